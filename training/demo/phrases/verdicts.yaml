# Closing sentences, by stars.
5:
  any: |
    (I|we) will (definitely|certainly|absolutely) be back (soon|before long|with friends)
    $place is (now|easily|firmly) one of my favourites
    I (can't|couldn't) recommend (it|$place) (enough|highly enough)
    (already|I am already) (planning|looking forward to) (my|the) next visit
    (well|definitely|absolutely) worth (a trip|the walk|a detour) (across town|from anywhere in town)
    (a real|an absolute|such a) (gem|find|treasure)
    I (wish I had|should have) (found|tried) $place (sooner|years ago)
    (an easy|a well-earned|a wholehearted) five stars (from me|for $place)
  terse: |
    (go|recommended|will return|five stars|a favourite|no notes|excellent|top marks)
  casual: |
    (new|current|all-time) favourite (spot|place), (no contest|hands down|for real)
    (just|seriously,) go to $place
  formal: |
    I recommend $place (without reservation|wholeheartedly|most warmly)
  family: |
    $place gets a thumbs up from (the whole family|all of us)
  student: |
    (10/10|11/10), (would go again|telling everyone|going back tomorrow)
4:
  any: |
    (I|we) would (happily|gladly|certainly) (go back|come again|return) (sometime|when nearby|before long)
    a (good|solid|dependable) (choice|option|spot) (overall|in this part of town|all things considered)
    (overall|all in all|on the whole) I (liked|enjoyed|was pleased with) $place
    $place is (well worth|worth|certainly worth) a (visit|try|look)
    (not quite perfect|just short of five stars), but (very good|close|I left happy)
    (glad|pleased|happy) (I|we) (tried|found|gave a chance to) $place
  terse: |
    (good|solid|decent|reliable) (spot|place|choice|overall)
    (would return|worth a visit|happy enough)
  casual: |
    (pretty|really) (solid|good) (overall|all round), (would go again|I'll be back)
  formal: |
    a (creditable|thoroughly sound|most agreeable) (establishment|experience), (on the whole|all told)
  family: |
    $place is going on (our|the) family list
3:
  any: |
    (a bit of|something of|very much) a mixed (bag|experience) (overall|for me|this time)
    I (might|may|could) give $place (another try|a second chance|one more go)
    (fine|okay|all right) if you are (nearby|passing|in the area), but not worth a (special trip|detour)
    I am (on the fence|undecided|in two minds) about $place
    three stars (feels|seems) (about right|fair) (for now|this time)
  terse: |
    (so-so|mixed|middling|just okay|average) (overall|on balance|really)
  casual: |
    (kinda|pretty) (mid|average|meh) (overall|tbh)
  formal: |
    (on balance|all told), $place (is no more than satisfactory|leaves room for improvement)
2:
  any: |
    I (doubt|don't think|am not sure) (I|we) will (be back|return|bother again)
    there are (better|much better|far better) (options|places|choices) (nearby|in town|on the same street)
    I (wanted|expected|had hoped) to like $place (more|a lot more)
    (a disappointing|an underwhelming|a frustrating) (visit|experience) (overall|all round|on the whole)
    maybe (I|we) caught $place on (a bad|an off) day
  terse: |
    (disappointing|underwhelming|not great|below par) (overall|visit|really)
  casual: |
    (probably|likely) not going back (tbh|any time soon)
  formal: |
    I (shall not|am unlikely to) (hurry back|return) to $place
1:
  any: |
    (I|we) (will not|won't) be (back|returning|going again)
    (save|keep) your money and (go|eat) (elsewhere|somewhere else)
    I (cannot|can't|would never) recommend $place
    (a miserable|an awful|a dreadful) (visit|experience) (all round|overall)
  terse: |
    (avoid|never again|not recommended|one star|go elsewhere)
  casual: |
    (never|not) (going back|doing that again), (sorry|ever)
  formal: |
    I (would advise|must advise) (others|readers) to (dine|look) elsewhere
