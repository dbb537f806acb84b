# Opinions of everything but single dishes. `service` is about manner and `waiting` about speed, so the two never clash.
food:
  good:
    any: |
      the food (was|is) (delicious|excellent|wonderful|really good) (from start to finish|across the board|every time)
      everything (I|we) (ordered|tried|ate) was (delicious|fresh and tasty|full of flavour|beautifully cooked)
      (really|very|seriously) (good|tasty|impressive) (food|cooking) (here|at $place)
      the food at $place is (consistently|reliably|always) (good|excellent|delicious)
      you can (tell|taste) that the food is (fresh|made with care|cooked from scratch)
      I (couldn't|can't) fault the (food|cooking) (at all|in any way|one bit)
      the food was (even|much|far) better than I (expected|had hoped|remembered)
      $place serves some of the (best|tastiest) food (in town|around here|for miles)
      not one dish was (bland|disappointing|a letdown)
    vegetarian: |
      the vegetarian (food|dishes|options) (tasted wonderful|impressed me|really stood out)
      as a vegetarian I ate (very|really|wonderfully) well at $place
    short: |
      the food (is|was) (so|really|super) (good|tasty|fresh)
      everything (tasted|was) (great|amazing|delicious)
    terse: |
      (great|excellent|tasty|very good|fresh|delicious) (food|cooking|grub)
      food (was|is) (great|excellent|spot on|very tasty|first rate|reliably good)
      (good|great|tasty) food at $place
    casual: |
      the food at $place (is|was) (unreal|amazing|so good)
    formal: |
      the (cooking|food) is of a (very|consistently|commendably) high standard
    nerd: |
      the (cooking|food) is (precise|confident|thoughtful) and (well seasoned|full of flavour|never fussy)
  middling:
    any: |
      the food (was|is) (okay|fine|all right), (nothing special|nothing more|if a bit forgettable)
      the food at $place is (about average|fairly standard|neither good nor bad)
    short: |
      the food (was|is) (just ok|alright|pretty average)
    terse: |
      (average|ordinary|passable|okay) (food|cooking)
  bad:
    any: |
      the food was (bland|greasy|lukewarm) and (forgettable|disappointing|badly cooked|tired)
      (most|much) of the food (tasted|seemed) (reheated|microwaved|like it came from a freezer)
      nothing (I|we) (ordered|tried) had (any|much) flavour
      the food at $place (has gone downhill|is not good|was a real disappointment)
      I (expected|had hoped for) (much|far) better (food|cooking) than this
      I wish the food (had some flavour|tasted as good as it looks|were fresher)
    short: |
      the food (was|is) (bland|pretty bad|not good|greasy|so disappointing)
    terse: |
      (bland|poor|greasy|tired|disappointing) (food|cooking)
      food was (cold|bad|tasteless|not fresh)
    formal: |
      the cooking was (careless|indifferent|well below standard) (throughout|on this occasion)

service:
  good:
    any: |
      the staff were (friendly|warm|cheerful|welcoming) and (helpful|attentive|kind|easy to talk to)
      the service (was|is) (excellent|wonderful|lovely|first class) (from start to finish|every time|here)
      the staff (made|always make) (me|us|everyone) feel (welcome|at home|like family)
      the (owner|manager) came over to (say hello|check on us|thank us), which was (lovely|a nice touch|kind)
      the staff (happily|patiently|cheerfully) (talked me through the menu|answered all my questions|changed my order)
      I (can't|couldn't) (fault|say enough good things about) the (service|staff)
      nothing was too much trouble for the (lovely |friendly |)(staff|team)
      the staff at $place are (so|really|genuinely) (nice|kind|helpful)
      the staff remembered (my name|my usual order|me from last time), which (made my day|I loved)
      the staff were (careful|helpful|reassuring) about my (nut|sesame) allergy
    table: |
      (our|my) (waiter|waitress|server) was (charming|attentive|funny|knowledgeable) and never (pushy|intrusive|in the way)
      (our|my) (server|waiter|waitress) gave (great|spot-on|honest) (advice|recommendations)
      the (attentive|friendly) (servers|waiters) kept the water topped up without being asked
    counter: |
      the (woman|man|guy|person) at the counter was (so|really|very) (friendly|helpful|patient)
    vegetarian: |
      the staff were (really|very) (helpful|good) about pointing out what was vegetarian
    short: |
      the (staff|people) (are|were) (so|really|super) (nice|friendly|sweet|helpful)
    terse: |
      (friendly|great|helpful|attentive|polite|cheerful) (staff|service)
      (staff were|service was) (lovely|excellent|warm|very good|welcoming)
    casual: |
      (shout out|big thanks) to the (lovely|awesome|super friendly) staff
    chatty: |
      I wanted to hug the staff, they were (so|just so) (sweet|lovely|kind)
    formal: |
      the service was (courteous|gracious|discreet) and (professional|well informed|attentive) throughout
    family: |
      the staff are (wonderful|so patient|brilliant) with (children|little ones|our kids)
    nerd: |
      the staff (know|understand) the menu (inside out|in real depth) and are (happy|glad) to talk about it
  middling:
    any: |
      the service was (fine|okay|adequate), (nothing more|nothing special|neither warm nor rude)
      the staff were (businesslike|about as you would expect|all right)
    short: |
      the service was (ok|alright|whatever)
    terse: |
      service (okay|average|adequate)
  bad:
    any: |
      the staff (were|seemed) (rude|bored|unfriendly|dismissive) and (unhelpful|uninterested|careless)
      the service (was|is) (poor|cold|careless|offhand) (from start to finish|here|at $place)
      the staff got (my|our) order wrong and (didn't apologise|argued about it|just shrugged)
      (I|we) felt like a nuisance to the (staff|people working there)
      the staff were more interested in (their phones|chatting|closing up) than in (customers|us)
      I wish the staff (would smile occasionally|were friendlier|cared a little more)
      the manager was (rude|defensive|no help) when I (raised a problem|asked a question|queried the bill)
      the service was not (friendly|welcoming|helpful) (at all|in the slightest)
    table: |
      (our|my) (waiter|waitress|server) (was curt with us|ignored us|was rude and impatient|forgot half the order)
    counter: |
      the (guy|woman|person) at the counter was (rude|surly|impatient) (with me|for no reason)
    short: |
      the staff (were|are) (so|kinda|really) (rude|unfriendly|grumpy)
    terse: |
      (rude|poor|surly|careless|unhelpful) (staff|service)
    formal: |
      the service was (brusque|inattentive|perfunctory) to the point of (rudeness|discourtesy)
    family: |
      the staff (clearly|obviously) (dislike|have no patience for) (children|families)

waiting:
  good:
    any: |
      the service was (quick|fast|prompt|speedy), even (on a busy day|at the weekend|at peak time)
      (our|my) (order|food) (came|arrived|was ready) (quickly|promptly), in (under|about) (five|ten) minutes
      there was (no|hardly any|almost no) wait (at all|when I went|even at the weekend)
      (I was|we were) served (straight away|right away|in no time)
      the (kitchen|service) is (impressively|remarkably|reliably) (fast|quick|efficient)
      I (never|rarely) have to wait long at $place
      the service is (fast|quick) enough for (a lunch break|anyone in a hurry|a tight schedule)
    table: |
      we were seated (immediately|straight away|at once) and (served quickly|never kept waiting)
    counter: |
      the (line|queue) (moves|moved) (really|very|surprisingly) (fast|quickly)
    short: |
      the service (is|was) (super|really|so) (fast|quick)
      (barely had to|didn't have to) wait at all
    terse: |
      (fast|quick|prompt|speedy|very quick|efficient) service
      (no|short|hardly any) (wait|queue)
    formal: |
      the service was (commendably|admirably|pleasingly) (prompt|swift|punctual)
    family: |
      the (quick|fast) service is a (blessing|lifesaver) (with hungry children|for a family)
  middling:
    any: |
      the wait was (about|roughly) (fifteen|twenty) minutes, which is (normal|about average|what I expected)
      the service was neither (quick|fast) nor slow
    short: |
      the wait was (ok|average|about normal)
    terse: |
      (average|normal|usual) wait
  bad:
    any: |
      the service (was|is) (slow|rather slow|on the slow side|very slow), (even on a weekday|so allow plenty of time|so don't go in a hurry)
      (we|I) waited (nearly an hour|forty minutes|over half an hour|far too long) for (the food|the order to arrive)
      the food took (ages|forever|a very long time|too long) to (arrive|come out|appear)
      the wait (was|is) (too long|frustrating|tedious) (at weekends|at busy times|even midweek)
      I wish the service (were|was) (a bit|a little|a lot) (quicker|faster)
      (expect|be ready for|be prepared for) (slow service|a long wait) (here|at $place)
      the service is not (quick|fast), to put it (mildly|kindly|politely)
      the kitchen (was|seemed) (slow|overwhelmed) and the wait (dragged|went on and on)
    table: |
      the service was so slow that the bill alone took (twenty|twenty-five|thirty) minutes
      we waited (ages|half an hour|far too long) for a table, even with a (booking|reservation)
    counter: |
      the (line|queue) (crawled|barely moved) for (twenty minutes|half an hour|ages)
    short: |
      the service (was|is) (so|really|pretty|kinda) slow
      the wait was (way too long|painful|ridiculous)
    terse: |
      (slow|very slow|sluggish|slowish) (service|kitchen)
      (long|tedious|overlong) (wait|wait for food|queue)
    chatty: |
      the service was so slow that I (nearly dozed off|learned the menu by heart|aged a year)
    formal: |
      the service was (unduly|regrettably|noticeably) slow, with (long|lengthy) (delays|pauses)
    family: |
      the (slow service|long wait) is (hard going|no fun|tough) with (hungry kids|a toddler)

noise:
  good:
    any: |
      the (room|place|dining room) (is|was) (pleasantly|wonderfully|blissfully|nice and) (quiet|calm|peaceful)
      it was (quiet|calm) enough that we could (actually|easily) (hear each other|talk|have a proper conversation)
      the noise level (is|was|stays) (nice and low|pleasantly low|comfortable), even when (it is full|it gets busy)
      we could actually hear each other (talk|speak|across the table)
      I (love|like|appreciate) how (quiet|calm|peaceful) (it is here|the room is|$place is)
      $place is a (lovely|good|rare) quiet (spot|place) for (a conversation|a proper talk|catching up)
      it is never (too loud|noisy) in here, which (I appreciate|is a relief|I love)
      nobody has to (shout|raise their voice) in this (lovely|calm|pleasant) quiet room
      the room is (quiet|calm) enough to (read|think|talk softly), which (I love|is rare|is a treat)
      there is (very little|hardly any) (noise|background noise), so (talking|conversation) is (easy|a pleasure)
    short: |
      it's (nice and|super|really) (quiet|calm|peaceful) (inside|in there)
    terse: |
      (quiet|calm|peaceful|pleasantly quiet) (room|inside|spot|dining room)
      (nice and quiet|not noisy|low noise), (easy to talk|good for talking|very restful)
    chatty: |
      what a (joy|relief|treat) to find somewhere so (quiet|peaceful|calm)
    formal: |
      the (dining room|room) is (agreeably|mercifully|admirably) (quiet|tranquil), and conversation is (easy|effortless)
    family: |
      it is (quiet|calm) enough (for a baby to sleep|for my dad to follow the conversation), which (we loved|is rare)
    nerd: |
      the acoustics are (excellent|well judged), so the room stays (quiet|calm) when (full|busy)
  middling:
    any: |
      the noise level (was|is) (about average|moderate|what you would expect) (for the area|for a busy day|in here)
      the room is neither (quiet|hushed) nor (loud|noisy)
    short: |
      the noise was (ok|average|about normal)
    terse: |
      (moderate|average|normal) noise
  bad:
    any: |
      the (room|place|dining room) (is|was) (far too|much too|painfully|unbearably) (loud|noisy)
      it was so (loud|noisy) that we (had to shout|couldn't hear each other|gave up talking)
      the noise (was|is) (deafening|exhausting|overwhelming|awful) (when it fills up|at weekends|in there)
      I left with (a headache|a sore throat|my ears ringing) from (the noise|all the noise|the din)
      I could (barely|hardly) hear myself think over the (noise|din|racket)
      I wish they would do something about the (terrible |dreadful |awful |)(noise|din|echo)
      $place is (too|much too|far too) (loud|noisy) for (a conversation|me|a proper talk)
      don't come here for a quiet (meal|chat), it is (very|extremely|horribly) (loud|noisy)
      the noise from the (kitchen|next table|crowd) (drowned out everything|was relentless|spoiled things)
    short: |
      it's (way too|so|crazy) (loud|noisy) (inside|in there)
    terse: |
      (too|very|far too|painfully) (loud|noisy)
      (noisy|loud|deafening) (room|inside|dining room)
    formal: |
      the (noise|din) made conversation (all but impossible|very difficult|a trial)
    family: |
      the noise (was too much for|upsets|overwhelmed) (my youngest|my elderly mother)
    nerd: |
      (hard surfaces|bare walls|tiled floors) make the room (horribly|punishingly) (loud|noisy)

atmosphere:
  good:
    any: |
      the atmosphere (is|was) (warm|cosy|relaxed|welcoming) and (inviting|charming|comfortable|full of character)
      I (love|loved|really like) the (decor|atmosphere|interior|feel of the place) (here|at $place)
      the (room|interior|space) is (beautiful|charming|lovely), with (soft lighting|plants everywhere|old photographs on the walls|comfortable seats)
      $place has a (lovely|great|wonderful|really nice) (atmosphere|ambience|feel)
      the decor is (simple|colourful|stylish) and (cheerful|tasteful|inviting)
      the (lovely|cosy|easy) atmosphere makes you want to (linger|stay for hours|settle in)
      the (atmosphere|ambience) is (relaxed|comfortable|friendly) and not at all (stuffy|pretentious)
    dear: |
      the (candlelit|elegant|handsome) (room|interior) is (very romantic|perfect for a special night|beautiful)
    short: |
      the (vibe|atmosphere|decor) is (great|so cosy|really nice|so cute)
    terse: |
      (cosy|nice|great|lovely|relaxed|charming) (atmosphere|decor|interior|ambience)
    casual: |
      (love|really into) the (vibe|vibes|whole look) (here|in there)
    formal: |
      the (room|interior) is (handsomely|tastefully|thoughtfully) (furnished|decorated|lit)
  middling:
    any: |
      the (decor|atmosphere|interior) is (plain but fine|nothing special|fairly standard|ordinary)
    short: |
      the (vibe|decor) is (ok|alright|pretty standard)
    terse: |
      (ordinary|standard) (decor|interior)
  bad:
    any: |
      the (decor|interior|room) (is|feels|looks) (tired|dated|gloomy|drab) and (unwelcoming|shabby|cramped)
      the place has (no atmosphere|all the atmosphere of a waiting room|no charm) (at all|whatsoever)
      the (harsh lighting|plastic furniture|peeling paint) makes the room (depressing|feel cheap|uninviting)
      I wish they would (redecorate|brighten up|do up) the (dreary|shabby|drab) (room|interior)
      the (seats|chairs) are (uncomfortable|hard) and the (room|space) is (cramped|draughty|gloomy)
      the atmosphere at $place is (flat|cold|dreary)
    short: |
      the (vibe|decor|atmosphere) is (kinda depressing|pretty grim|so dated)
    terse: |
      (drab|tired|gloomy|dated|cheerless) (decor|interior|atmosphere)
    formal: |
      the (surroundings|furnishings) are (rather|decidedly) (cheerless|shabby|dispiriting)

value:
  good:
    any: |
      the prices are (very|really|more than) (fair|reasonable) (for what you get|for this part of town|these days)
      it is (great|excellent|very good|terrific) value (for money|for what you get|by any measure)
      the bill was (less|lower|smaller) than I expected, (a nice surprise|which was great|so great value)
      $place is (great|excellent|really good) value
      you (really|certainly|definitely) get your money's worth (here|at $place)
      I (can't|couldn't) (complain about|argue with) the (fair|reasonable|sensible) prices
      the prices are not at all (steep|greedy|unreasonable)
    cheap: |
      a (whole|full|proper) meal for (under|about) (nine|ten|twelve) dollars is (a bargain|great value|a steal)
      the prices are (wonderfully|amazingly|unbelievably) (low|cheap)
      it is hard to find better value (in town|anywhere|around here)
      two of us ate for (under|about) twenty dollars, (fantastic|amazing|unbeatable) value
    dear: |
      it isn't cheap, but it is worth (every cent|the price|the money)
    short: |
      the prices are (great|really fair|so reasonable|really good)
      it's (such|really|super) good value
    terse: |
      (great|good|excellent|very good) (value|prices|value for money)
      (fair|reasonable|sensible) prices
    formal: |
      the (bill|pricing) (was|seemed) (entirely|eminently|perfectly) (reasonable|fair)
    family: |
      the prices are (fair|reasonable) enough to (bring|feed) the whole family
    student: |
      (great|amazing|solid) value, even on a student (budget|loan)
  middling:
    any: |
      the prices are (about average|what you would expect|typical) (for the area|for this kind of place|these days)
    short: |
      the prices are (ok|average|about normal)
    terse: |
      (average|standard|typical) prices
  bad:
    any: |
      the prices are (too high|steep|hard to justify) (for what you get|for what it is|even for this area)
      it is (overpriced|poor value|too expensive), (plain and simple|in my opinion|frankly)
      the bill was (a shock|far too high|much more than it should have been)
      $place is (overpriced|not worth the money|poor value)
      I wish the prices (were lower|hadn't gone up so much|were more reasonable)
      (I|we) paid (far|way|much) too much for what (arrived|was served)
      they charge (too much|silly prices) for (every extra|sides|drinks)
    dear: |
      (nearly|over) (seventy|eighty|ninety) dollars a head is (far too expensive|poor value|too much)
    short: |
      it's (way|so|kinda|pretty) (overpriced|expensive for what it is)
    terse: |
      (overpriced|poor value|too expensive|steep prices|not worth the price)
      prices (too high|are steep|keep climbing)
    formal: |
      the prices (struck me as|are) (excessive|immoderate|difficult to defend)
    student: |
      the (steep|high|silly) prices (wrecked|destroyed) my budget for the week

portions:
  good:
    any: |
      the (portions|servings|helpings) (are|were) (generous|huge|very generous|nice and big) (here|across the board|as always)
      the portions (are|were) so (generous|big) that I (took half home|had lunch for the next day|skipped my next meal)
      (nobody|no one) leaves hungry with portions this (generous|good|hearty)
      I (love|appreciate|was pleased with) the (generous|hearty|big) (portions|servings|helpings)
      they (don't|never|certainly don't) skimp on the (portions|servings)
      $place serves (generous|hearty|properly filling) portions
      the portion (size|sizes) (felt|seemed) (just right|perfect|spot on)
    short: |
      the portions are (massive|huge|so generous|nice and big)
    terse: |
      (big|generous|huge|hearty|good|filling) (portions|servings|helpings)
    formal: |
      the (portions|helpings) are (ample|liberal|handsome) (indeed|by any standard|without being excessive)
    family: |
      the (generous|big) portions (are easy to share|fill up even a teenager|go a long way)
    student: |
      the (huge|massive) portions (are basically two meals|kept me going all day)
  middling:
    any: |
      the (portions|servings) (are|were) (about average|a normal size|neither big nor small)
    short: |
      the portions are (ok|average|normal)
    terse: |
      (average|standard|medium) portions
  bad:
    any: |
      the (portions|servings) (are|were) (tiny|stingy|too small|meagre) (here|across the board|these days)
      the portions were so small that (I|we) (left hungry|ate again at home|needed a snack afterwards)
      I wish the (portions|servings) were (bigger|less stingy|a bit more generous)
      the portions (have shrunk|are not generous|are disappointingly small) at $place
      (big|huge|enormous) plates only make the (tiny|stingy) portions look (smaller|sadder)
    short: |
      the portions are (tiny|so small|kinda stingy|way too small)
    terse: |
      (small|tiny|stingy|skimpy) (portions|servings|helpings)
    formal: |
      the (portions|helpings) are (decidedly|rather|disappointingly) (meagre|slight)

cleanliness:
  good:
    any: |
      the (place|room|whole restaurant) (is|was) (spotless|very clean|immaculate|clean and tidy)
      the (tables|floors|counters) and (bathrooms|restrooms) were (spotless|very clean|gleaming)
      I (appreciate|like|noticed) how (clean|spotless|well kept) (everything is|the place is|$place is)
      you can see into the kitchen and it (is|looks) (spotless|very clean|immaculate)
      they keep the (place|tables|bathrooms) (really|very|impressively) clean
      there wasn't a (crumb|smudge|speck of dirt) anywhere in the (spotless|clean) room
    short: |
      the place (is|was) (super|really|so) (clean|tidy)
    terse: |
      (clean|spotless|very clean) (tables|room|bathrooms|inside|premises)
    formal: |
      the premises are (scrupulously|impeccably|commendably) (clean|kept)
    family: |
      the (high chairs|bathrooms) (were|looked) (spotless|really clean), which (matters to us|I appreciate)
  middling:
    any: |
      the (place|room) (is|was) (clean enough|reasonably tidy|passably clean), (no more than that|if not sparkling)
    short: |
      the place was (clean enough|tidy enough) I guess
    terse: |
      (clean|tidy) enough
  bad:
    any: |
      the (tables|menus|floors) were (sticky|dirty|greasy) and (nobody wiped them|clearly hadn't been cleaned)
      the (bathroom|restroom) was (filthy|dirty|disgusting) (when I went|and out of soap|and smelled bad)
      my (glass|fork|plate) was (dirty|greasy|not clean), which (put me off|was unpleasant)
      the (place|whole room|floor) (needs|could do with) a (deep|proper|good) clean
      I wish they would (wipe|clean) the (sticky|dirty) tables
      $place is not as clean as it (should|ought to) be
    short: |
      the (tables|floors) were (sticky|gross|so dirty|kinda grimy)
    terse: |
      (dirty|sticky|grubby|grimy) (tables|floor|bathroom|cutlery)
    formal: |
      the standard of (cleanliness|hygiene) (leaves much to be desired|is poor|is not acceptable)

patio:
  good:
    any: |
      the (patio|terrace) is (lovely|beautiful|a delight|wonderful) (on a warm day|in summer|when the sun is out)
      (ask for|try to get|grab) a (table|seat) on the (lovely|pretty|sunny|leafy) patio
      we sat on the patio, which was (shady|sunny|full of flowers) and (very pleasant|comfortable|charming)
      the outdoor seating is (great|lovely|excellent), with (heaters|blankets|big umbrellas) when you need them
      I (love|adore) the (patio|terrace) at $place
      the (lovely|roomy) patio (welcomes dogs|catches the sun|is sheltered from the wind)
    short: |
      the patio is (so nice|great|gorgeous|perfect in summer)
    terse: |
      (nice|great|lovely|sunny) (patio|terrace|outdoor seating)
  middling:
    any: |
      there is (a small|a basic|an ordinary) patio (out back|at the side)
    short: |
      the patio is (ok|alright)
    terse: |
      patio is (okay|average)
  bad:
    any: |
      the patio (is|was) (cramped|windy|scruffy) and (has no shade|too close to the road|uncomfortable)
    short: |
      the patio is (cramped|too windy)
    terse: |
      (cramped|windy) patio

view:
  good:
    any: |
      the view (over|of|across) the water is (stunning|beautiful|gorgeous|spectacular|wonderful)
      (ask for|try to get) a window (seat|table), the view is (superb|lovely|breathtaking)
      we (loved|enjoyed) the view, (watching the boats go by|especially at sunset|with the lights on the water)
      $place has (a wonderful|a fantastic|a glorious) view
      I could (look|stare) at that (lovely|gorgeous|beautiful) view (all day|for hours)
    short: |
      the view is (amazing|unreal|so pretty|gorgeous)
    terse: |
      (great|lovely|superb|fine) (view|views|water view)
    formal: |
      the windows (command|offer) a (splendid|magnificent) view of the water
  middling:
    any: |
      (some|a few) tables have a (partial|limited) view of the water
    short: |
      the view is (ok|alright)
    terse: |
      view is (okay|average)
  bad:
    any: |
      the view from (our|my) table was (disappointing|poor), (just a wall|mostly bins|blocked by a van)
    short: |
      the view was (a letdown|blocked)
    terse: |
      (poor|disappointing) view

parking:
  good:
    any: |
      parking (is|was) (easy|free and easy|no trouble|simple), with (plenty of spaces|a big lot|spaces) (out front|round the back|next door)
      there is (plenty of|lots of|ample) (free|convenient|easy) parking (outside|nearby|right by the door)
      I (never|rarely) have (trouble|a problem) parking at $place
      the (free|easy|handy) parking is a (real|big|welcome) (plus|bonus|help)
    short: |
      parking (is|was) (easy|super easy|free and easy|no problem)
    terse: |
      (easy|free|ample|good) parking
    family: |
      the (easy|roomy) parking (helps|is great) when you have a (stroller|car full of kids)
  middling:
    any: |
      parking is (on the street|metered|in the public lot), (as usual around here|like everywhere else)
    short: |
      parking is (ok|alright)
    terse: |
      (street|metered) parking
  bad:
    any: |
      parking (is|was) (a nightmare|terrible|a real pain|nearly impossible) (around here|at weekends|nearby)
      (I|we) (circled|drove around) for (fifteen|twenty|twenty-five) minutes looking for parking
      I wish $place had (some|proper|better) parking
      (walk|cycle|take the bus) if you can, the parking is (awful|hopeless|dreadful)
    short: |
      parking (is|was) (awful|a nightmare|the worst)
    terse: |
      (awful|difficult|terrible|hopeless) parking

music:
  good:
    any: |
      the music (is|was) (great|lovely|well chosen|excellent) and (suits the place|sets the mood|made me smile)
      the live music (on Fridays|at weekends|on Thursdays) is (wonderful|great fun|a real treat|excellent)
      I (loved|really enjoyed|liked) the (music|playlist) (here|at $place)
      whoever (picks|chooses) the (music|playlist) has (great|excellent|wonderful) taste
    short: |
      the (music|playlist) (is|was) (great|so good|awesome|perfect)
    terse: |
      (good|great|excellent) (music|playlist|live music)
  middling:
    any: |
      the music is (the usual|ordinary|standard) background (stuff|fare)
    short: |
      the music is (ok|alright)
    terse: |
      music (okay|average)
  bad:
    any: |
      the music (is|was) (awful|grating|irritating) and (repetitive|all wrong for the place|relentless)
      I wish they would (change|rethink) the (dreadful|annoying|tired) (music|playlist)
      the same (four|five|six) (annoying|awful) songs played on a loop
    short: |
      the (music|playlist) (is|was) (awful|so annoying|terrible)
    terse: |
      (bad|annoying|grating) (music|playlist)
