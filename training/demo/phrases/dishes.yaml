# Opinions of a dish or drink. Only `food` and `drink` patterns may assume which it is.
grammar:
  singular: {was: was, is: is, it: it, them: it, has: has}
  plural: {was: were, is: are, it: they, them: them, has: have}

good:
  any: |
    the $dish $was $reason, (just delicious|really lovely|absolutely wonderful)
    (loved|really enjoyed|thoroughly enjoyed) the $dish, which $was $reason
    the $dish $was $reason and (altogether|just|simply) (excellent|superb|fantastic|delicious)
    (get|order|try) the $dish, $it $is (wonderful|so good|excellent)
    I (loved|adored|really liked) the $dish
    the $dish here $is (outstanding|terrific|first class|a real treat)
    I'd (happily|gladly|definitely) order the $dish again
    you can't go wrong with the $dish
    the $dish $was (even better than|every bit as good as) I had hoped
    (top marks|full marks|high praise) for the $dish, which $was $reason
    I can (highly|warmly|definitely) recommend the $dish
    their $dish $is (great|excellent|lovely), $reason
    I was (really|very|so) impressed by the $dish
    the $dish did not disappoint, $it $was $reason
    we (both|all) loved the $dish
    I had the $dish and $it $was (perfect|delicious|great), $reason
    a (real|definite) highlight was the $dish, which $was $reason
    don't (miss|skip|overlook) the $dish, $it $is (superb|delicious|brilliant)
    (easily|probably|surely) the best $dish I have had (in years|in this town|around here)
    the $dish $was $reason and I (loved|really enjoyed) $them
    no complaints at all about the $dish, which $was $reason
    they (really|clearly) know what they are doing with the $dish
    the $dish $was (wonderful|lovely|brilliant), $reason
    (very|really|seriously) good $dish, $reason
    the $dish more than lived up to the (hype|praise|reviews)
    I was so (glad|pleased) I chose the $dish, which $was $reason
    it is hard to fault the $dish, which $was $reason
    I took a chance on the $dish and $it $was (marvellous|delicious|spot on)
    what stood out most was the (superb|excellent|wonderful) $dish
    the $dish $was just how I like $them, $reason
    the $dish $is good enough to cross town for
    if in doubt, the $dish $is a (safe and delicious|very good|great) bet
    my friend insisted I try the $dish, and $it $was (wonderful|excellent|terrific)
    the $dish $was a (lovely|happy|very pleasant) surprise
    there is a reason everyone orders the $dish, $it $is (delicious|superb|fantastic)
    I have nothing but praise for the $dish
    the $dish $was $reason, exactly as $it should be
    I liked how the $dish $was $reason
    for me the $dish $was the (star|high point) of the visit
    whatever else you order, get the (excellent|wonderful|delicious) $dish
    the $dish $has never let me down, always $reason
    I didn't expect much from the $dish, but $it $was (excellent|delicious|wonderful)
    the $dish $is (simply|just|truly) (delicious|wonderful|superb)
    I was delighted with the $dish, which $was $reason
    the $dish at $place $is (excellent|a treat|hard to beat)
    they should be proud of the $dish, $it $was $reason
    the $dish $was (very|really) (good|tasty|nice) indeed
    I have a (soft spot|real weakness) for their (lovely|delicious) $dish
    the $dish $was $reason, and I (savoured|enjoyed) $them to the very end
    what I loved about the $dish was that $it $was $reason
    I rate the $dish (very|extremely) highly
    one taste of the $dish and I was (hooked|sold|won over)
  food: |
    the $dish $was so good that I (cleaned|scraped) the plate
    every (bite|mouthful) of the $dish was (delicious|a pleasure|wonderful)
    we fought over the last of the (delicious|wonderful) $dish
    the $dish came out $reason, (just perfect|exactly right)
    I could (happily|easily) eat the $dish every (day|week)
    save room for the $dish, which $is (delicious|glorious|excellent)
    the kitchen (nails|does a great job with) the $dish
    we shared the $dish and $it $was (delicious|terrific), $reason
    I wish I had ordered more of the (excellent|delicious) $dish
    the $dish arrived $reason and tasted (wonderful|amazing|great)
    there was nothing left of the (delicious|excellent) $dish within (minutes|five minutes)
    the $dish smelled (wonderful|amazing) and tasted even better
    I meant to share the $dish, but $it $was far too good
    the $dish looked (beautiful|lovely) and $was $reason
    I liked the $dish so much that I ordered more to take home
    the $dish $was so tasty that the table went silent
    I had to stop myself from ordering a second helping of the (wonderful|delicious) $dish
    come hungry and order the $dish, $it $is (terrific|delicious|great)
    the $dish $was $reason, (delicious|tasty|wonderful) to the last bite
    I polished off the (lovely|excellent) $dish in record time
  drink: |
    the $dish $was so good that I ordered (another|a second round)
    to drink I had the $dish, which $was (lovely|excellent), $reason
    I enjoyed every (sip|drop) of the $dish
    the $dish went down (a treat|beautifully|very well)
    wash it all down with the $dish, which $is (excellent|lovely|very good)
    the $dish $was $reason and just what I needed
    I could (sip|drink) the (lovely|delicious) $dish all day
    as for drinks, the $dish $is (excellent|the one to get|a treat)
  short: |
    the $dish $was (great|so good|amazing|perfect)
    (loved|really liked) the $dish
    the $dish $is (delicious|excellent), $reason
    (great|really good|amazing) $dish
    the $dish $was $reason and (really|so) good
    (definitely|absolutely) get the $dish
    had the $dish and loved $them
    the $dish $is (a must|a winner|so worth it)
  terse: |
    (great|excellent|superb|very good) $dish
    $dish $was (great|excellent|spot on), $reason
    $dish: (excellent|superb|delicious)
    (loved|liked|enjoyed) the $dish
    (lovely|tasty|fine) $dish, $reason
    get the $dish, $it $is (great|good|excellent)
    $dish (highly|strongly) recommended
    top-notch $dish
    $dish $is (a must|a winner|the thing to order)
    first-rate $dish, $reason
    had the $dish, (very good|excellent|no complaints)
    $dish (very|really) (good|tasty)
    can't fault the $dish
  casual: |
    the $dish $is (unreal|insanely good|ridiculously good)
    (obsessed with|in love with|big fan of) the $dish
    the $dish $was (so so|crazy|stupidly) good
    the $dish totally hit the spot
    the $dish $was (awesome|amazing), $reason
    can't stop thinking about how good the $dish $was
    the $dish blew (my mind|me away)
    wow, the $dish $was (good|great|amazing)
    ok the $dish $is (legit|actually amazing|the real deal)
    the $dish made my (day|week)
  chatty: |
    oh my goodness, the $dish $was (heavenly|gorgeous|divine)
    let me tell you, the $dish $is (something special|a thing of beauty)
    I am still dreaming about the (gorgeous|amazing) $dish
    I've been telling everyone how (good|wonderful) the $dish $is
    do yourself a favour and get the $dish, $it $is $reason
    I don't usually go for $dish, but I loved $them here
    I actually (beamed|grinned) at the $dish, $it $was that good
    can we talk about how (good|delicious|gorgeous) the $dish $is?
    I may have (cheered|done a little dance) when I tasted the (glorious|wonderful) $dish
    hand on heart, the $dish $was the best thing I had all (week|month)
    you have to, have to try the (amazing|gorgeous) $dish
    I went on about the (wonderful|heavenly) $dish the whole way home
    the $dish $was $reason and I was in heaven
  formal: |
    the $dish, which $was $reason, $was (exemplary|admirable|quite excellent)
    I must (commend|compliment them on) the $dish, which $was $reason
    the $dish proved (an excellent|a most rewarding) choice
    I found the $dish $reason, and altogether (delightful|excellent)
    particular praise is due to the $dish
    the $dish $was prepared with (evident|considerable) skill
    the $dish $was beyond reproach, being $reason
    the $dish $was among the finest I have encountered
    the $dish $is worthy of (special|honourable) mention for being $reason
    the $dish could scarcely be bettered
    the $dish gave (great|considerable) pleasure
  family: |
    my $partner (loved|raved about) the $dish, which $was $reason
    the $dish $was a (big|huge) hit at our table
    even my (fussy|hard-to-please) (mother|father|sister) loved the $dish
    the $dish $has become a firm favourite of ours
    everyone wanted a taste of my (delicious|lovely) $dish
    the $dish got a thumbs up from (all of us|the whole table)
    my (dad|mum), who complains about everything, (loved|praised) the $dish
    we (all agreed|both said) the $dish $was (delicious|excellent|lovely)
  student: |
    the $dish $is (elite|top tier|a solid ten)
    not gonna lie, the $dish $was (incredible|amazing)
    my (flatmate|lab partner) was right, the $dish $is (amazing|so good)
    would skip a lecture for the $dish, $it $is that good
    the (amazing|glorious) $dish got me through (finals|deadline week)
    the $dish $is (lowkey|honestly) (incredible|the best)
    10/10 for the $dish, $reason
  nerd: |
    textbook $dish, $reason
    there is real (technique|craft|care) behind the (excellent|superb) $dish
    I have tried $dish all over and the version here is among the (best|finest)
    the $dish $is $reason, which is (hard|rare) to get so right
    the balance of flavours in the $dish is (superb|spot on|beautiful)
    good ingredients (shine|really show) in the $dish, which $is $reason
    the $dish $was (impeccably|beautifully|expertly) made, $reason
    I have tried to make $dish at home and never got close to this standard
    no shortcuts in the $dish, which $was (excellent|superb), $reason
    the $dish $is a benchmark for the town, $reason
    I admired the (restraint|precision|depth of flavour) in the $dish
    the $dish showed (a sure hand|real skill), $it $was $reason

middling:
  any: |
    the $dish $was (okay|fine|all right), nothing (special|memorable)
    the $dish $was (about average|fairly ordinary|middle of the road)
    I had the $dish, which $was (okay|acceptable|fine I suppose)
    I could take or leave the $dish
    the $dish $was neither good nor bad
    no strong feelings about the $dish
    the $dish $was much the same as anywhere else
    the $dish did the job, no more and no less
    I tried the $dish and (can barely remember|have little to say about) $them
    the $dish $was (okay|fine), though I wouldn't (rush|go out of my way) for $them
    I'd call the $dish (average|ordinary|standard)
    the $dish $was about what you would expect
  short: |
    the $dish $was (just ok|alright|kind of average)
  terse: |
    $dish $was (okay|average|passable)
    (average|ordinary|standard) $dish
  formal: |
    the $dish $was (adequate|competent|acceptable), if unremarkable
  casual: |
    the $dish $was (meh|whatever|fine I guess)
  nerd: |
    the $dish $was (correct|conventional|by the book) and no more

bad:
  any: |
    the $dish $was $reason
    the $dish $was (disappointing|a letdown|poor), $reason
    (skip|avoid) the $dish, $it $was $reason
    I (didn't like|didn't enjoy|didn't care for) the $dish, which $was $reason
    I wouldn't order the $dish again, $it $was $reason
    my $dish $was $reason
    the $dish $was not good (at all|on this visit), $reason
    I (regretted|regret) ordering the $dish, which $was $reason
    I had high hopes for the $dish, but $it $was $reason
    we (both|all) thought the $dish $was $reason
    I can't recommend the $dish, $it $was $reason
    the $dish $was $reason, which was a (shame|pity|disappointment)
    I found the $dish $reason and (left most of|gave up on) $them
    don't bother with the $dish, $it $is $reason
    the $dish let the meal down, $it $was $reason
    (a shame|pity) about the $dish, which $was $reason
    I wish I had skipped the $dish, which $was $reason
    steer clear of the $dish, which $was $reason
    the $dish $was the low point, $reason
    what spoiled it for me was the $dish, which $was $reason
    I ordered the $dish and $it $was $reason
    give the $dish a miss, $it $was $reason
    I was (not impressed|let down|put off) by the $dish, which $was $reason
    the $dish (really|badly) needed work, $it $was $reason
    people rave about the $dish, but I found $them $reason
    the $dish $was $reason, so (order|choose|pick) something else
    I should have passed on the $dish, which $was $reason
    the $dish just didn't work for me, $it $was $reason
    nobody should have to pay for such (poor|disappointing) $dish
    the $dish at $place $was $reason
    I couldn't finish the $dish because $it $was $reason
  food: |
    the $dish (arrived|came out|turned up) $reason
    I gave up on the (awful|dreadful|disappointing) $dish after (two|three|a few) bites
    we sent the $dish back because $it $was $reason
    I've had better $dish from a (supermarket|canteen|service station)
    the kitchen needs to rethink the $dish, which $was $reason
    most of the $dish stayed on the plate, $it $was $reason
    the $dish looked promising but $was $reason
    I pushed the (disappointing|dismal) $dish around the plate and gave up
    even hungry as I was, I didn't enjoy the $dish
  drink: |
    one sip of the $dish was enough, $it $was $reason
    I couldn't drink the $dish, $it $was $reason
    stick to water, the $dish $was $reason
    to drink I had the $dish, which $was $reason
    I left half of the $dish, $it $was $reason
  short: |
    the $dish $was $reason
    didn't like the $dish, $it $was $reason
    the $dish $was (bad|not good), $reason
  terse: |
    $dish $was $reason
    (poor|bad|disappointing) $dish, $reason
    (skip|avoid) the $dish, $reason
    $dish: $reason
    $dish not good, $reason
    didn't rate the $dish, $reason
  casual: |
    the $dish $was (pretty bad|kinda gross|a miss), $reason
    hard pass on the $dish, $it $was $reason
    not a fan of the $dish, $reason
    yeah, don't get the $dish, $it $was $reason
    the $dish $was $reason, no thanks
  chatty: |
    I really wanted to like the $dish, but $it $was $reason
    oh dear, the $dish $was $reason
    I hate to say it, but the $dish $was $reason
    I don't know what went wrong with the $dish, but $it $was $reason
  formal: |
    I regret to say that the $dish $was $reason
    the $dish fell (well|rather) short, being $reason
    the $dish, alas, $was $reason
    I cannot commend the $dish, which $was $reason
    the $dish left much to be desired, being $reason
    it is a pity that the $dish $was $reason
  family: |
    my $partner's $dish $was $reason
    nobody at our table liked the $dish, $it $was $reason
  student: |
    the $dish $was (tragic|rough|a waste of my loan), $reason
    ngl the $dish $was $reason
  nerd: |
    the $dish $was $reason, a (basic|careless) mistake
    the $dish $was poorly (executed|judged), $reason
    well-made $dish should never be $reason, as $it $was here
    nobody can have tasted the $dish before serving, $it $was $reason
    the $dish missed the mark, $it $was $reason
