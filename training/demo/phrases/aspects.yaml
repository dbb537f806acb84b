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
      the menu is short and the food is all (good|delicious|well made)
      every plate that came out was (delicious|a pleasure|full of flavour)
      the food tastes like (really good|the best kind of) home cooking
      I (loved|really enjoyed|was delighted with) (the food|my meal|everything I ate)
      whoever is in the kitchen can (really|certainly) cook
      the ingredients are (fresh|good) and the food (shows it|is delicious)
      that was (the best|the most enjoyable) meal I have had in (weeks|months|a long while)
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
    chatty: |
      I would happily eat my way through the whole (delicious|wonderful) menu
    family: |
      there is (good|tasty) food here for (every age|even the fussiest eater)
    student: |
      the food is (miles|way|so much) better than anything on campus
  middling:
    any: |
      the food (was|is) (okay|fine|all right), (nothing special|nothing more|if a bit forgettable)
      the food at $place is (about average|fairly standard|neither good nor bad)
      the food filled a gap and (that's about it|no more)
      I have had better food and I have had worse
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
      the food had (clearly|obviously) been sitting under a heat lamp
      I didn't enjoy (the food|my meal) (at all|one bit)
      the food was (underseasoned|oily|stale) and I left most of it
      there is no care in the (cooking|food) (here|at $place)
      I could have made better food (at home|myself)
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
      I was greeted with a (big|warm|real) smile by the (staff|owner)
      the staff (fixed|sorted out) a small mix-up (graciously|without any fuss|with a smile)
      you can tell the (friendly|cheerful) staff enjoy working here
      the service struck just the right note, (friendly|warm) without (fuss|being pushy)
      the staff went out of their way to (help|look after us|make me comfortable)
      a kind member of staff ran after me with my (scarf|umbrella|phone)
      we were looked after (beautifully|very well|wonderfully) by the staff
      the (team|staff) could not have been (nicer|kinder|more helpful)
      the staff let me taste (a couple of things|something new) first, which was (kind|thoughtful)
      (good|friendly|thoughtful) service makes (all the difference|such a difference), and $place has it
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
      staff (very friendly|helpful|couldn't be nicer)
    casual: |
      (shout out|big thanks) to the (lovely|awesome|super friendly) staff
      everyone working there (is|was) (so|really|super) (kind|chill|lovely)
      the service (is|was) (awesome|on point|so good)
    chatty: |
      I wanted to hug the staff, they were (so|just so) (sweet|lovely|kind)
    formal: |
      the service was (courteous|gracious|discreet) and (professional|well informed|attentive) throughout
      the staff were unfailingly (polite|obliging|considerate)
    family: |
      the staff are (wonderful|so patient|brilliant) with (children|little ones|our kids)
    nerd: |
      the staff (know|understand) the menu (inside out|in real depth) and are (happy|glad) to talk about it
    student: |
      the staff are (absolute legends|so chill and friendly)
  middling:
    any: |
      the service was (fine|okay|adequate), (nothing more|nothing special|neither warm nor rude)
      the staff were (businesslike|about as you would expect|all right)
      the staff took the order and (left it at that|that was that)
      I have nothing to report about the service, good or bad
      the service (was|is) (standard|routine|ordinary) (enough|stuff)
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
      nobody on the staff (said hello|made eye contact|thanked us)
      I had to ask the staff three times for (water|a fork|napkins)
      the staff (rolled their eyes|sighed|got snippy) when I asked a simple question
      the staff made (me|us) feel (unwelcome|rushed|invisible)
      a bit of (courtesy|warmth) from the staff would go a long way
      the (rude|sloppy|indifferent) service (soured|spoiled) the visit
      the staff (overcharged me|lost the order) and were (rude|sulky) about it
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
      the staff showed (little|scant) (courtesy|interest in their guests)
    family: |
      the staff (clearly|obviously) (dislike|have no patience for) (children|families)
    chatty: |
      I don't know who upset the staff, but they were (so|really) (grumpy|rude)
    casual: |
      the staff (clearly|really) (don't care|didn't want to be there)
      the service (was|is) (pretty bad|a mess|not it)
    nerd: |
      the staff (couldn't|wouldn't) tell me what was in anything, which is poor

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
      I had barely sat down when the food (arrived|appeared)
      (I was|we were) in and out in (half an hour|thirty minutes) thanks to the (quick|fast) service
      I was (surprised|impressed) by how (fast|quickly) everything came
      the wait was (short|next to nothing), (five minutes at most|despite the crowd)
      they don't keep you waiting (here|at $place)
      orders come out (fast|quickly) (however busy it gets|even with a full house)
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
      there was no undue delay, and the service was (brisk|efficient) throughout
    family: |
      the (quick|fast) service is a (blessing|lifesaver) (with hungry children|for a family)
    casual: |
      the food (came out|showed up) (crazy|super|really) (fast|quick)
      (zero|basically no) (wait|queue) when I went
  middling:
    any: |
      the wait was (about|roughly) (fifteen|twenty) minutes, which is (normal|about average|what I expected)
      the service was neither (quick|fast) nor slow
      the food came in the usual (amount of time|twenty minutes or so)
      there was a bit of a wait, nothing unusual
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
      the service moves at (a snail's pace|a crawl|a glacial pace)
      people who arrived after (me|us) were served while the wait (dragged on|got longer)
      I was told ten minutes and the wait was (closer to|more like) (forty|fifty)
      bring a book, because the service is (slow|very slow|painfully slow)
      the (slow|sluggish) service made (me|us) late for (a film|the bus|the train)
      they (need|could use) more hands, the service is (slow|too slow)
      it took (twenty minutes|far too long|an age) just to place an order
      the slow service tested my patience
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
      the wait was (longer than is reasonable|excessive|unacceptably long)
    family: |
      the (slow service|long wait) is (hard going|no fun|tough) with (hungry kids|a toddler)
    casual: |
      the food took (forever|so long|ages)
      waited (forever|like forty minutes|way too long) for my order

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
      the (calm|quiet|peaceful) room was a (welcome|lovely) break from the street
      I heard every word my (friend|sister|brother) said, it is that quiet
      the tables are well spaced, so it stays (nice and quiet|pleasantly calm)
      if you hate noisy restaurants, you will love how (quiet|calm) this one is
      the noise never rose above a (gentle|pleasant) (murmur|hum)
      we talked for (two hours|ages) without once raising our voices
      it's a (relief|pleasure) to eat somewhere this (quiet|peaceful)
      even with my hearing aid, the room was (comfortably|pleasantly) quiet
    short: |
      it's (nice and|super|really) (quiet|calm|peaceful) (inside|in there)
    terse: |
      (quiet|calm|peaceful|pleasantly quiet) (room|inside|spot|dining room)
      (nice and quiet|not noisy|low noise), (easy to talk|good for talking|very restful)
    chatty: |
      what a (joy|relief|treat) to find somewhere so (quiet|peaceful|calm)
    formal: |
      the (dining room|room) is (agreeably|mercifully|admirably) (quiet|tranquil), and conversation is (easy|effortless)
      one can converse at (an ordinary|a civilised) volume in this (quiet|restful) room
    family: |
      it is (quiet|calm) enough (for a baby to sleep|for my dad to follow the conversation), which (we loved|is rare)
    nerd: |
      the acoustics are (excellent|well judged), so the room stays (quiet|calm) when (full|busy)
    casual: |
      (love|like) that it's (quiet|calm) enough to (talk|chat|think)
      it's (actually|surprisingly) (quiet|peaceful) in there, (love it|so nice)
  middling:
    any: |
      the noise level (was|is) (about average|moderate|what you would expect) (for the area|for a busy day|in here)
      the room is neither (quiet|hushed) nor (loud|noisy)
      there is the usual (background noise|restaurant hum), no more and no less
      the noise (comes and goes|varies) (with the crowd|by the hour)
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
      every (sound|voice|laugh) echoes, and the noise is (tiring|horrible|constant)
      I had to repeat my order (twice|three times) because of the noise
      bring earplugs, it gets (really|seriously|unbelievably) (loud|noisy)
      we left early to get away from the (noise|racket)
      the noise level is (ridiculous|uncomfortable|far too high) (in here|at $place)
      it is as loud as a (railway station|school canteen|swimming pool) in there
      I spent the meal lip-reading because it was so (loud|noisy)
    short: |
      it's (way too|so|crazy) (loud|noisy) (inside|in there)
    terse: |
      (too|very|far too|painfully) (loud|noisy)
      (noisy|loud|deafening) (room|inside|dining room)
    formal: |
      the (noise|din) made conversation (all but impossible|very difficult|a trial)
      the room is (intolerably|excessively) (noisy|loud) when (full|busy)
    family: |
      the noise (was too much for|upset|overwhelmed) (my youngest|my elderly mother)
    nerd: |
      (hard surfaces|bare walls|tiled floors) make the room (horribly|punishingly) (loud|noisy)
    casual: |
      (so|way too) (loud|noisy) you (can't talk|have to yell)
      the noise in there is (brutal|insane|too much)

atmosphere:
  good:
    any: |
      the atmosphere (is|was) (warm|cosy|relaxed|welcoming) and (inviting|charming|comfortable|full of character)
      I (love|loved|really like) the (decor|atmosphere|interior) (here|at $place)
      the (room|interior|space) is (beautiful|charming|lovely), with (soft lighting|plants everywhere|old photographs on the walls|comfortable seats)
      $place has a (lovely|great|wonderful|really nice) (atmosphere|ambience|feel)
      the decor is (simple|colourful|stylish) and (cheerful|tasteful|inviting)
      the (lovely|cosy|easy) atmosphere makes you want to (linger|stay for hours|settle in)
      the (atmosphere|ambience) is (relaxed|comfortable|friendly) and not at all (stuffy|pretentious)
      the place feels like (a friend's living room|a home from home), (cosy|warm) and (inviting|easy)
      someone has put real (thought|love) into the (lovely|charming) decor
      the (warm|soft) lighting gives the room a (lovely|cosy) (glow|feel)
      I felt (comfortable|at ease) in the (cosy|welcoming) room as soon as I walked in
      it is a (pretty|charming|handsome) little space with (lots of|plenty of) character
      the atmosphere put me in a good mood (straight away|for the rest of the day)
      the (interior|decor) is even (nicer|prettier) than in the photos
      there is a (happy|friendly) neighbourhood atmosphere (here|at $place)
    dear: |
      the (candlelit|elegant|handsome) (room|interior) is (very romantic|perfect for a special night|beautiful)
    short: |
      the (vibe|atmosphere|decor) is (great|so cosy|really nice|so cute)
    terse: |
      (cosy|nice|great|lovely|relaxed|charming) (atmosphere|decor|interior|ambience)
    casual: |
      (love|really into) the (vibe|vibes|whole look) (here|in there)
      (super|really|such a) (cosy|cute|chill) (space|little room|interior)
      the place looks (amazing|great|so good) inside
    formal: |
      the (room|interior) is (handsomely|tastefully|thoughtfully) (furnished|decorated|lit)
      the ambience is (most|altogether|thoroughly) (congenial|agreeable|pleasing)
    chatty: |
      I want my own kitchen to look like this, the decor is (adorable|gorgeous)
    family: |
      the (relaxed|easygoing|cheerful) atmosphere suits (all ages|the whole family)
  middling:
    any: |
      the (decor|atmosphere|interior) is (plain but fine|nothing special|fairly standard|ordinary)
      the room looks like (most others|any other restaurant|a dozen others)
      I (barely|hardly) noticed the (decor|interior|surroundings)
    short: |
      the (vibe|decor) is (ok|alright|pretty standard)
    terse: |
      (ordinary|standard) (decor|interior)
  bad:
    any: |
      the (decor|interior|room) (is|feels|looks) (tired|dated|gloomy|drab) and (unwelcoming|shabby|uninviting)
      the place has (no atmosphere|all the atmosphere of a waiting room|no charm) (at all|whatsoever)
      the (harsh lighting|plastic furniture|peeling paint) makes the room (depressing|feel cheap|uninviting)
      I wish they would (redecorate|brighten up|do up) the (dreary|shabby|drab) (room|interior)
      the (seats|chairs) are (uncomfortable|hard) and the (room|space) is (cramped|draughty|gloomy)
      the atmosphere at $place is (flat|cold|dreary)
      the (dreary|dingy) decor hasn't been touched in (decades|twenty years)
      it is not a (pleasant|comfortable|nice) room to (sit|linger) in
      the tables are crammed together and the room feels (claustrophobic|airless)
      the (interior|room) has the charm of (a bus station|an office canteen)
    short: |
      the (vibe|decor|atmosphere) is (kinda depressing|pretty grim|so dated)
    terse: |
      (drab|tired|gloomy|dated|cheerless) (decor|interior|atmosphere)
    formal: |
      the (surroundings|furnishings) are (rather|decidedly) (cheerless|shabby|dispiriting)
    casual: |
      the place (feels|looks) like a (dentist's office|bus station|storage unit)
      (zero|no) atmosphere (at all|in there|whatsoever)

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
      for this quality the prices are (a bargain|very fair|more than reasonable)
      I would have (happily|gladly) paid more, it is such good value
      they have kept the prices (fair|sensible) while everywhere else has gone up
      no nasty surprises on the bill, just (fair|honest) prices
      I left feeling it was money well spent
      the (set menu|daily special) is (particularly|especially) good value
      you get a lot for your money (here|at $place)
    cheap: |
      a (whole|full|proper) meal for (under|about) (nine|ten|twelve) dollars is (a bargain|great value|a steal)
      the prices are (wonderfully|amazingly|unbelievably) (low|cheap)
      it is hard to find better value (in town|anywhere|around here)
      two of us ate for (under|about) twenty dollars, (fantastic|amazing|unbeatable) value
      it's (cheap|affordable) enough to be a weekly habit
      I got change from a (ten|twenty), which is (great|terrific) value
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
      the (cost|price) represents (excellent|very good|sound) value
    family: |
      the prices are (fair|reasonable) enough to (bring|feed) the whole family
    student: |
      (great|amazing|solid) value, even on a student (budget|loan)
    casual: |
      (can't|hard to) (beat|argue with) (those|these) prices
      (honestly|seriously|genuinely) a (bargain|steal) for what you get
      my wallet (approves of|thanks them for) the (fair|friendly|low) prices
    nerd: |
      for ingredients of this quality the prices are (remarkably|very) (fair|reasonable)
  middling:
    any: |
      the prices are (about average|what you would expect|typical) (for the area|for this kind of place|these days)
      the bill came to (about|roughly) what I expected
      it is neither a bargain nor (a rip-off|expensive)
      prices are in line with (the neighbours|similar places|the rest of town)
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
      the prices made me (wince|look twice)
      you can get the same for (half the price|much less) (down the road|elsewhere)
      I felt (ripped off|overcharged) when I saw the bill
      the quality does not justify the (prices|cost)
      the extras add up, and it ends up (too expensive|poor value)
      somebody is having a laugh with these (high|steep) prices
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
    casual: |
      the prices are (a rip-off|wild for what you get|not ok)
      (way|far) too (pricey|expensive) (for me|for what it is|tbh)
    family: |
      the (steep|high) prices add up fast for a family

portions:
  good:
    any: |
      the (portions|servings|helpings) (are|were) (generous|huge|very generous|nice and big) (here|across the board|at $place)
      the portions (are|were) so (generous|big) that I (took half home|had lunch for the next day|skipped my next meal)
      (nobody|no one) leaves hungry with portions this (generous|good|hearty)
      I (love|appreciate|was pleased with) the (generous|hearty|big) (portions|servings|helpings)
      they (don't|never|certainly don't) skimp on the (portions|servings)
      $place serves (generous|hearty|properly filling) portions
      the portion (size|sizes) (felt|seemed) (just right|perfect|spot on)
      come hungry, because the portions are (generous|enormous|big)
      one (generous|hearty) portion is (easily|nearly) enough for two
      I was (pleasantly|happily) full thanks to the (generous|hearty) servings
      the plates come piled high, (really|very) generous portions
      I needed a box for the leftovers, the portions are that (generous|big)
      there is nothing (stingy|mean) about the portions
    short: |
      the portions are (massive|huge|so generous|nice and big)
    terse: |
      (big|generous|huge|hearty|good|filling) (portions|servings|helpings)
    formal: |
      the (portions|helpings) are (ample|liberal|generous) (indeed|by any standard|without being excessive)
    family: |
      the (generous|big) portions (are easy to share|fill up even a teenager|go a long way)
    student: |
      the (huge|massive) portions (are basically two meals|kept me going all day)
      (big|huge|generous) portions, so that's (dinner|lunch) sorted for tomorrow too
      I (couldn't even finish|needed a nap after) the (massive|huge|generous) portion
      the portions are big enough to split with a (flatmate|friend|broke classmate)
    casual: |
      they (really|seriously|absolutely) load you up, (great|huge|massive) portions
      (love|no complaints about|respect) the (big|huge|generous) portions
    nerd: |
      the portions are (well judged|nicely judged), (generous|satisfying) without being wasteful
  middling:
    any: |
      the (portions|servings) (are|were) (about average|a normal size|neither big nor small)
      the portions were enough, with nothing left over
      I'd call the (portions|servings) (standard|ordinary|middling)
    short: |
      the portions are (ok|average|normal)
    terse: |
      (average|standard|medium) portions
  bad:
    any: |
      the (portions|servings) (are|were) (tiny|stingy|too small|meagre) (here|across the board|at $place)
      the portions were so small that (I|we) (left hungry|ate again at home|needed a snack afterwards)
      I wish the (portions|servings) were (bigger|less stingy|a bit more generous)
      the portions (have shrunk|are not generous|are disappointingly small) at $place
      (big|huge|enormous) plates only make the (tiny|stingy) portions look (smaller|sadder)
      the portions would (barely|hardly) feed a (sparrow|small child)
      I was hungry again an hour later, the portions are (that|so) small
      you need to order twice as much because the portions are (tiny|so small)
      I thought the (tiny|meagre) portion was a (sample|mistake)
    short: |
      the portions are (tiny|so small|kinda stingy|way too small)
    terse: |
      (small|tiny|stingy|skimpy) (portions|servings|helpings)
    formal: |
      the (portions|helpings) are (decidedly|rather|disappointingly) (meagre|slight)
    casual: |
      still hungry after those (tiny|sad little|stingy) portions
      the portions are (a joke|snack-sized|comically small)

cleanliness:
  good:
    any: |
      the (place|room|whole restaurant) (is|was) (spotless|very clean|immaculate|clean and tidy)
      the (tables|floors|counters) and (bathrooms|restrooms) were (spotless|very clean|gleaming)
      I (appreciate|like|noticed) how (clean|spotless|well kept) (everything is|the place is|$place is)
      you can see into the kitchen and it (is|looks) (spotless|very clean|immaculate)
      they keep the (place|tables|bathrooms) (really|very|impressively) clean
      there wasn't a (crumb|smudge|speck of dirt) anywhere in the (spotless|clean) room
      tables are wiped the moment people leave, so it stays (very clean|spotless)
      everything from the cutlery to the floor was (clean|spotless|gleaming)
      I am fussy about hygiene and this place is (spotless|very clean)
      even the (bathroom|restroom) was (spotless|fresh and clean)
      they (clearly|obviously) take cleanliness seriously
      $place is one of the cleanest places I have eaten in
    short: |
      the place (is|was) (super|really|so) (clean|tidy)
    terse: |
      (clean|spotless|very clean) (tables|room|bathrooms|inside|premises)
    formal: |
      the premises are (scrupulously|impeccably|commendably) (clean|kept)
    family: |
      the (high chairs|bathrooms) (were|looked) (spotless|really clean), which (matters to us|I appreciate)
    casual: |
      everything (was|looked) (super|squeaky|really) clean
      even the (toilets|bathrooms) (are|were) (clean|spotless)
    nerd: |
      the open kitchen is (immaculate|spotless), which is a good sign
  middling:
    any: |
      the (place|room) (is|was) (clean enough|reasonably tidy|passably clean), (no more than that|if not sparkling)
      cleanliness (was|is) (about average|acceptable|as you would expect)
      the tables were (wiped|tidy enough), if not (polished|gleaming)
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
      I had to wipe the (dirty|sticky) table myself
      there were (crumbs|used napkins) all over the (dirty|grubby) floor
      the bins were overflowing and the place (smelled bad|looked dirty)
      my shoes stuck to the (filthy|grimy) floor
      the (poor|slack) hygiene (worried|bothered) me
    short: |
      the (tables|floors) were (sticky|gross|so dirty|kinda grimy)
    terse: |
      (dirty|sticky|grubby|grimy) (tables|floor|bathroom|cutlery)
    formal: |
      the standard of (cleanliness|hygiene) (leaves much to be desired|is poor|is not acceptable)
    casual: |
      the (bathroom|floor|table) was (nasty|gross|grim)
      somebody (please|needs to) (mop that dirty floor|wipe those sticky tables)
    family: |
      the high chairs were (sticky|filthy|dirty)

patio:
  good:
    any: |
      the (patio|terrace) is (lovely|beautiful|a delight|wonderful) (on a warm day|in summer|when the sun is out)
      (ask for|try to get|grab) a (table|seat) on the (lovely|pretty|sunny|leafy) patio
      we sat on the patio, which was (shady|sunny|full of flowers) and (very pleasant|comfortable|charming)
      the outdoor seating is (great|lovely|excellent), with (heaters|blankets|big umbrellas) when you need them
      I (love|adore) the (patio|terrace) at $place
      the (lovely|roomy) patio (welcomes dogs|catches the sun|is sheltered from the wind)
      the patio is a (perfect|lovely) place to spend a (summer evening|sunny afternoon)
      the string lights make the patio (magical|really pretty)
      eating outside on the terrace was (a joy|a real pleasure)
    short: |
      the patio is (so nice|great|gorgeous|perfect in summer)
    terse: |
      (nice|great|lovely|sunny) (patio|terrace|outdoor seating)
    casual: |
      (love|loved) (hanging out|sitting) on the (patio|terrace)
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
      the (wonderful|splendid) view alone is worth the trip
      I took (a dozen|far too many) photos of the (gorgeous|stunning) view
      you get a (lovely|sweeping) view of the water from (most|nearly all) tables
    short: |
      the view is (amazing|unreal|so pretty|gorgeous)
    terse: |
      (great|lovely|superb|fine) (view|views|water view)
    formal: |
      the windows (command|offer) a (splendid|magnificent) view of the water
    casual: |
      (what a|such a great|can't beat the) view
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
      (I|we) found a parking space (right outside|by the door) with no trouble
      having their own (free|big) lot makes parking (painless|easy)
    short: |
      parking (is|was) (easy|super easy|free and easy|no problem)
    terse: |
      (easy|free|ample|good) parking
    family: |
      the (easy|roomy) parking (helps|is great) when you have a (stroller|car full of kids)
    casual: |
      (loads|tons) of (free|easy) parking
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
      there is nowhere to park (nearby|for blocks)
      the (awful|hopeless) parking meant a (long|ten-minute) walk
    short: |
      parking (is|was) (awful|a nightmare|the worst)
    terse: |
      (awful|difficult|terrible|hopeless) parking
    casual: |
      good luck finding (parking|anywhere to park)

music:
  good:
    any: |
      the music (is|was) (great|lovely|well chosen|excellent) and (suits the place|sets the mood|made me smile)
      the live music (on Fridays|at weekends|on Thursdays) is (wonderful|great fun|a real treat|excellent)
      I (loved|really enjoyed|liked) the (music|playlist) (here|at $place)
      whoever (picks|chooses) the (music|playlist) has (great|excellent|wonderful) taste
      I kept looking up songs from their (great|excellent) playlist
      the band was (terrific|excellent|great fun) (on Saturday|the night I went)
    short: |
      the (music|playlist) (is|was) (great|so good|awesome|perfect)
    terse: |
      (good|great|excellent) (music|playlist|live music)
    casual: |
      whoever does the (music|playlist) (nailed it|deserves a raise)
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
      the (tinny|dreadful) music got on my nerves
      I could have done without the (cheesy|awful) music
    short: |
      the (music|playlist) (is|was) (awful|so annoying|terrible)
    terse: |
      (bad|annoying|grating) (music|playlist)
    casual: |
      the (music|playlist) drove me (nuts|up the wall)
