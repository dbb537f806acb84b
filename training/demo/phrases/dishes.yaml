# Opinions of a dish or drink. Only `food` and `drink` patterns may assume which it is.
grammar:
  singular: {was: was, is: is, it: it, them: it, has: has}
  plural: {was: were, is: are, it: they, them: them, has: have}

good:
  any: |
    the $dish $was $reason, (just delicious|really lovely|absolutely wonderful)
    (loved|really enjoyed|thoroughly enjoyed) the $dish, which $was $reason
    the $dish $was (excellent|superb|fantastic|delicious): $reason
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
    the $dish $was a (real|definite) highlight, $reason
    don't (miss|skip|overlook) the $dish, $it $is (superb|delicious|brilliant)
    I haven't had better $dish (in years|in this town|anywhere nearby)
    the $dish $was $reason and I (loved|really enjoyed) $them
    no complaints at all about the $dish, which $was $reason
    they (really|clearly) know what they are doing with the $dish
    the $dish $was (wonderful|lovely|brilliant), $reason
    (such|really|seriously) good $dish, $reason
    the $dish more than lived up to the (hype|praise|reviews)
    I was so (glad|pleased) I chose the $dish, which $was $reason
    the $dish $was hard to fault, $reason
    I took a chance on the $dish and $it $was (marvellous|delicious|spot on)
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
  drink: |
    the $dish $was so good that I ordered (another|a second round)
    to drink I had the $dish, which $was (lovely|excellent), $reason
    I enjoyed every (sip|drop) of the $dish
    the $dish went down (a treat|beautifully|very well)
  short: |
    the $dish $was (great|so good|amazing|perfect)
    (loved|really liked) the $dish
    the $dish $is (delicious|excellent), $reason
    (great|really good|amazing) $dish
  terse: |
    (great|excellent|superb|very good) $dish
    $dish $was (great|excellent|spot on), $reason
    $dish: (excellent|superb|delicious)
    (loved|liked|enjoyed) the $dish
    (lovely|tasty|fine) $dish, $reason
    get the $dish, $it $is (great|good|excellent)
    $dish (highly|strongly) recommended
    top-notch $dish
  casual: |
    the $dish $is (unreal|insanely good|ridiculously good)
    (obsessed with|in love with|big fan of) the $dish
    the $dish $was (so so|crazy|stupidly) good
    the $dish totally hit the spot
    the $dish $was (awesome|amazing), $reason
    can't stop thinking about how good the $dish $was
  chatty: |
    oh my goodness, the $dish $was (heavenly|gorgeous|divine)
    let me tell you, the $dish $is (something special|a thing of beauty)
    I am still dreaming about the (gorgeous|amazing) $dish
    I've been telling everyone how (good|wonderful) the $dish $is
    do yourself a favour and get the $dish, $it $is $reason
    I don't usually go for $dish, but I loved $them here
    I actually (sighed|grinned) at the $dish, $it $was that good
  formal: |
    the $dish $was (exemplary|admirable|quite excellent), $reason
    I must (commend|compliment them on) the $dish, which $was $reason
    the $dish proved (an excellent|a most rewarding) choice
    I found the $dish $reason, and altogether (delightful|excellent)
    particular praise is due to the $dish
    the $dish $was prepared with (evident|considerable) skill
  family: |
    my $partner (loved|raved about) the $dish, which $was $reason
    the $dish $was a (big|huge) hit at our table
    even my (fussy|hard-to-please) (mother|father|sister) loved the $dish
    the $dish $has become a firm favourite of ours
  student: |
    the $dish $is (elite|top tier|a solid ten)
    not gonna lie, the $dish $was (incredible|amazing)
    my (flatmate|lab partner) was right, the $dish $is (amazing|so good)
    would skip a lecture for the $dish, $it $is that good
  nerd: |
    the $dish $was textbook, $reason
    there is real (technique|craft|care) behind the (excellent|superb) $dish
    I have tried $dish all over and this version is among the (best|finest)
    the $dish $is $reason, which is (hard|rare) to get so right
    the balance of flavours in the $dish is (superb|spot on|beautiful)
    good ingredients (shine|really show) in the $dish, which $is $reason

middling:
  any: |
    the $dish $was (okay|fine|all right), nothing (special|memorable)
    the $dish $was (about average|fairly ordinary|middle of the road)
    I had the $dish, which $was (okay|acceptable|fine I suppose)
    I could take or leave the $dish
    the $dish $was neither good nor bad
    no strong feelings about the $dish
    the $dish $was much the same as anywhere else
  short: |
    the $dish $was (just ok|alright|kind of average)
  terse: |
    $dish $was (okay|average|passable)
    (average|ordinary|standard) $dish
  formal: |
    the $dish $was (adequate|competent|acceptable), if unremarkable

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
    I wish the $dish hadn't been (so disappointing|such a letdown)
    steer clear of the $dish, which $was $reason
  food: |
    the $dish (arrived|came out|turned up) $reason
    I gave up on the (awful|dreadful|disappointing) $dish after (two|three|a few) bites
    we sent the $dish back because $it $was $reason
    I've had better $dish from a (supermarket|canteen|service station)
    the kitchen needs to rethink the $dish, which $was $reason
    most of the $dish stayed on the plate, $it $was $reason
  drink: |
    one sip of the $dish was enough, $it $was $reason
    I couldn't drink the $dish, $it $was $reason
    stick to water, the $dish $was $reason
  short: |
    the $dish $was $reason
    didn't like the $dish, $it $was $reason
    the $dish $was (bad|not good), $reason
  terse: |
    $dish $was $reason
    (poor|bad|disappointing) $dish, $reason
    (skip|avoid) the $dish, $reason
    $dish: $reason
  casual: |
    the $dish $was (pretty bad|kinda gross|a miss), $reason
    hard pass on the $dish, $it $was $reason
    not a fan of the $dish, $reason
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
