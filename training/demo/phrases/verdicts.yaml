# Closing sentences, by stars.
5:
  any: |
    (I|we) will (definitely|certainly|absolutely) be back (soon|before long|with friends)
    $place is (now|easily|firmly) one of my favourites
    I (can't|couldn't) recommend (it|$place) (enough|highly enough)
    (already|I am already) (planning|looking forward to) (my|the) next visit
    (well|definitely|absolutely) worth (a trip|a walk|a drive) (across town|out of your way)
    (a real|an absolute|such a) (gem|find|treasure)
    I (wish I had|should have) (found|tried) $place (sooner|years ago)
    (an easy|a well-earned|a wholehearted) five stars (from me|for $place)
    if you haven't been to $place yet, (go|go soon|book now)
    $place is where I will (send|bring) visitors from now on
    I left $place with a (big|huge) smile
    (this town|the neighbourhood) is lucky to have $place
    $place deserves every bit of its reputation
    I hope $place (never changes|is here for years)
  terse: |
    (highly recommended|will return|five stars|a favourite|no notes|top marks)
    (excellent|superb|outstanding|terrific) (place|spot|all round|overall)
    (will be back|going back) (soon|next week|for sure)
  casual: |
    (new|current|all-time) favourite (spot|place), (no contest|hands down|for real)
    (just|seriously,) go to $place
  formal: |
    I recommend $place (without reservation|wholeheartedly|most warmly)
  family: |
    $place gets a thumbs up from (the whole family|all of us)
  student: |
    (10/10|11/10), (would go again|telling everyone|going back tomorrow)
  chatty: |
    run, don't walk, to $place
    (honestly|truly), I am (smitten with|a bit in love with) $place
  nerd: |
    serious eaters should put $place (high on|at the top of) their list
4:
  any: |
    (I|we) would (happily|gladly|certainly) (go back|come again|return) (sometime|when nearby|before long)
    a (good|solid|dependable) (choice|option|spot) (overall|in this part of town|all things considered)
    (overall|all in all|on the whole) I (liked|enjoyed|was pleased with) $place
    $place is (well worth|worth|certainly worth) a (visit|try|look)
    (not quite perfect|not flawless|just short of five stars), but (very good|I enjoyed it|I left happy) (overall|all the same|anyway)
    (glad|pleased|happy) (I|we) (tried|found|chose) $place
    I can see myself becoming a regular at $place
    (a good|an enjoyable|a pleasant) (visit|experience), and I would recommend $place
    $place gets (four solid|a comfortable four) stars from me
    I'll be back to try more of the menu at $place
    $place is a (handy|good) one to know about
    I'd (suggest|recommend) $place to a friend
  terse: |
    (good|solid|decent|reliable) (spot|place|choice|overall)
    (would return|worth a visit|happy enough)
  casual: |
    (pretty|really) (solid|good) (overall|all round), (would go again|I'll be back)
  formal: |
    a (creditable|thoroughly sound|most agreeable) (establishment|experience), (on the whole|all told)
  family: |
    $place is going on (our|the) family list
  student: |
    (solid|easy) 8/10, would (go again|bring friends)
3:
  any: |
    (a bit of|something of|very much) a mixed (bag|experience) (overall|for me|this time)
    I (might|may|could) give $place (another try|a second chance|one more go)
    (fine|okay|all right) if you are (nearby|passing|in the area), but not worth a (special trip|detour)
    I am (on the fence|undecided|in two minds) about $place
    three stars (feels|seems) (about right|fair) (for now|this time)
    $place has (promise|potential) but isn't there yet
    I wouldn't object to going back to $place, but I wouldn't suggest it
    $place is neither a favourite nor one to avoid
    I left $place with mixed feelings
  terse: |
    (so-so|mixed|middling|just okay|average) (overall|on balance|really)
  casual: |
    (kinda|pretty) (mid|average|meh) (overall|tbh)
  formal: |
    (on balance|all told), $place (is no more than satisfactory|leaves room for improvement)
  student: |
    (like|maybe) a (5|6)/10 (overall|for me)
2:
  any: |
    I (doubt|don't think|am not sure) (I|we) will (be back|return|bother again)
    there are (better|much better|far better) (options|places|choices) (nearby|in town|on the same street)
    I (wanted|expected|had hoped) to like $place (more|a lot more)
    (a disappointing|an underwhelming|a frustrating) (visit|experience) (overall|all round|on the whole)
    maybe (I|we) caught $place on (a bad|an off) day
    $place (needs to|has to|could) do (a lot|much) better
    I don't understand the good reviews of $place
    two stars is (as high as I can go|about all I can give)
  terse: |
    (disappointing|underwhelming|not great|below par) (overall|visit|really)
  casual: |
    (probably|likely) not going back (tbh|any time soon)
  formal: |
    I (shall not|am unlikely to) (hurry back|return) to $place
  student: |
    (3|4)/10, (expected better|not for me)
1:
  any: |
    (I|we) (will not|won't) be (back|returning|going again)
    (save|keep) your money and (go|eat) (elsewhere|somewhere else)
    I (cannot|can't|would never) recommend $place
    (a miserable|an awful|a dreadful) (visit|experience) (all round|overall)
    I wish I had (stayed home|gone anywhere else)
    once at $place was (enough|more than enough)
    one star, and that is being (kind|generous)
  terse: |
    (avoid|never again|not recommended|one star|go elsewhere)
  casual: |
    (never|not) (going back|doing that again), (sorry|ever)
  formal: |
    I (would advise|must advise) (others|readers) to (dine|look) elsewhere
