# Opening sentences. They pass no judgement, so they fit any stars. `voices` limits who has such an occasion.
date:
  tags: [grown-ups]
  voices: [plain, chatty, formal, family, nerd]
  bank:
    any: |
      my $partner and I (came|went|booked) for (date night|a date|our anniversary) (last week|on Friday|on Saturday)
      (took|brought) my $partner to $place for (date night|our anniversary|a romantic dinner)
      we (picked|chose) $place for (a date|date night|an evening for two)
      this was (a long overdue|our monthly|a last-minute) date night (for us|with my $partner)
      my $partner surprised me with (dinner|a table|an evening) at $place
    formal: |
      my $partner and I dined (here|at $place) (to mark|on) our (tenth|twentieth|thirtieth) anniversary
    family: |
      we (finally|actually) got a (babysitter|night off) and (came here|tried $place) for a date
celebration:
  tags: []
  bank:
    any: &celebration |
      we (came|booked|were here) for my (sister's|brother's|mother's|best friend's|dad's) birthday
      (went to|booked|chose) $place to celebrate (a new job|a graduation|an engagement|a promotion)
      it was my birthday, so (my friends|the family|my $partner) (took me to|booked) $place
      we wanted somewhere for a (special occasion|family celebration) and (settled on|tried) $place
    short: *celebration
business:
  tags: [grown-ups]
  voices: [plain, formal, nerd, chatty]
  bank:
    any: |
      I (took|brought) (a client|two clients|some visiting colleagues) (here|to $place) for (dinner|a business dinner)
      (our team|the office|my department) (booked|chose) $place for a work dinner
      I was (here|at $place) for a business (dinner|meal) (on Tuesday|last week|midweek)
dinner:
  tags: []
  bank:
    any: |
      (came|went|stopped in) for dinner with (a friend|my sister|my brother|an old colleague|my parents) (on Thursday|on Saturday|last week|at the weekend)
      (a neighbour|a colleague|my cousin|a friend) (suggested|told us about) $place, so we (gave it a try|went along|booked a table)
      we (had dinner|ate) at $place (before a film|after a concert|before the theatre|after a long walk)
      neither of us (felt like cooking|had been shopping), so we (walked|headed) (over|down) to $place
      this was (my|our) (first|second|third) dinner at $place
      (met|caught up with) (an old friend|my cousin|a former neighbour) over dinner (here|at $place)
    short: |
      (got|grabbed) dinner (here|at $place) with (my flatmate|a friend|my parents)
    chatty: |
      okay, so I have been meaning to try $place for (ages|months|about a year) and finally (did|made it)
      it was (pouring|freezing|blowing a gale) and we were starving, so in we (went|dived)
    formal: |
      we dined at $place on a (weekday|Saturday|Thursday) evening, (at a friend's suggestion|as a party of four)
    nerd: |
      I am (slowly|methodically) eating my way through (this street|the whole town), and $place was next
lunch:
  tags: [alone, grown-ups]
  bank:
    any: |
      (stopped in|dropped in|popped in|came by) for (lunch|a solo lunch|a late lunch) (on Wednesday|on Friday|between meetings|last week)
      I work (nearby|around the corner|up the road) and (tried|went to) $place on my lunch break
      I had (lunch|an early lunch) on my own at $place (today|yesterday|this week)
      I (forgot|left behind) my packed lunch and (ended up at|tried) $place
    short: |
      (grabbed|got) lunch (here|at $place) (today|yesterday|by myself)
    formal: |
      I took lunch (here|at $place) while (in town for the day|waiting for a train|between appointments)
passing:
  tags: []
  bank:
    any: |
      (I|we) (happened on|came across|noticed) $place while (running errands|out for a walk|waiting for a bus)
      (first|second|third) (time at|visit to) $place
      I (moved|started working) nearby (recently|last month|this year) and am trying the (local places|neighbourhood)
      (I|we) had walked past $place (for months|a hundred times|for years) before going in
      we were (visiting friends|in town for the weekend|passing through) and (tried|stopped at) $place
    short: |
      (finally|randomly|just) (tried|went to|checked out) $place
    vegetarian: |
      I (don't eat meat|am vegetarian), so I (checked|read) the menu at $place before going
kids:
  tags: []
  voices: [family]
  bank:
    any: |
      (took|brought) (the kids|our two boys|the children|our daughters) (here|to $place) after (swimming|football|school|the park)
      we came with (two|three) (kids|children) and (a stroller|a baby|their grandparents)
      it was (our son's|our daughter's|the kids') turn to choose, so we went to $place
      a family (meal|outing) with (a toddler|the kids|three children) (on Saturday|in the holidays|after school)
group:
  tags: []
  bank:
    any: &group |
      (came|went) with a (big|large) group of (eight|ten|twelve) (friends|colleagues|relatives)
      there were (seven|nine|eleven) of us (here|at $place) for a (leaving do|reunion|birthday|team night out)
      our (book club|running club|quiz team|choir) (met|ended up) at $place (last week|on Thursday|this month)
      we (booked|took over) a long table for a (big group|party of ten) (on Friday|on Saturday)
    short: *group
game:
  tags: [grown-ups]
  bank:
    any: &game |
      (came|went|turned up) to watch the (game|match|playoffs|final) with (friends|my brother|the usual crowd)
      we (watched|caught) the (game|match|second half) on the big (screen|screens) at $place
      (game day|match night) at $place with (a few|five|some) friends
    short: *game
class:
  tags: []
  voices: [student]
  bank:
    short: |
      (came|went|ran over) (here|to $place) (between lectures|after class|after an exam|after the library)
      (me and my flatmates|our study group) (tried|ended up at) $place (this week|during finals|after a deadline)
      needed (a break from|fuel for) (revision|my essay|my thesis), so I (tried|hit) $place
      everyone (in my dorm|on my course) talks about $place, so I went
laptop:
  tags: [alone, grown-ups]
  bank:
    any: &laptop |
      (spent|was here for) (the morning|the afternoon|a couple of hours) working on my laptop
      I (brought|took) my laptop to $place to (get some work done|finish a report|answer emails|study)
      (came|stopped in) to (work|study|write) for (an hour|a few hours) and use the wifi
    short: *laptop
brunch:
  tags: []
  bank:
    any: &brunch |
      (came|went|stopped in) for (brunch|breakfast|a late breakfast) (on Sunday|on Saturday|before work|after a run)
      met (a friend|my sister|my mum|a neighbour) at $place for (brunch|breakfast|a catch-up)
      (a lazy|an early) (Sunday|Saturday) (brunch|breakfast) at $place
    short: *brunch
