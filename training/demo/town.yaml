# Wrenhaven, an invented town. Its coordinates lie in open sea.
areas:
  Old Town: {latitude: 40.800, longitude: -70.500, streets: [Candle Lane, Market Square, Guild Street, Bell Row]}
  Harbour: {latitude: 40.787, longitude: -70.492, streets: [Ferry Road, Netmakers Quay, Beacon Parade]}
  Midtown: {latitude: 40.810, longitude: -70.511, streets: [Station Avenue, Exchange Street, Linden Boulevard]}
  University: {latitude: 40.817, longitude: -70.487, streets: [College Road, Scholars Walk, Observatory Street]}
  Riverside: {latitude: 40.798, longitude: -70.526, streets: [Mill Street, Willow Bank, Towpath Lane]}
  Northgate: {latitude: 40.830, longitude: -70.514, streets: [Orchard Road, Tollhouse Way, Quarry Street]}

# Every place has these. Patio, view, parking and music exist only where a place's traits name them.
aspects: [service, waiting, noise, atmosphere, value, portions, cleanliness]

price_tags: {$: [cheap], $$: [], $$$: [dear], $$$$: [dear]}

styles:
  smart:
    tags: [table, grown-ups]
    occasions: [date, date, celebration, business, dinner]
    hours: [Tue-Sun 17:30-22:30, Mon-Sat 17:00-23:00, Tue-Sat 12:00-22:30; Sun 12:00-21:00]
  casual:
    tags: [table]
    occasions: [dinner, dinner, lunch, kids, group, passing]
    hours: [Mon-Sat 11:30-22:00; Sun 12:00-21:00, Mon-Sun 12:00-22:00, Tue-Sun 11:30-22:30, Mon-Thu 12:00-22:00; Fri-Sun 12:00-23:00]
  counter:
    tags: [counter]
    occasions: [lunch, lunch, passing, class, kids]
    hours: [Mon-Sun 11:00-21:00, Mon-Sat 10:30-21:30, Mon-Fri 11:00-22:00; Sat-Sun 12:00-22:00]
  cafe:
    tags: [counter]
    occasions: [brunch, brunch, passing]
    hours: [Mon-Fri 07:00-17:00; Sat-Sun 08:00-16:00, Mon-Sun 07:30-18:00]
  bar:
    tags: [table, grown-ups]
    occasions: [group, group, dinner]
    hours: [Mon-Sun 12:00-23:30, Mon-Fri 16:00-23:30; Sat-Sun 11:00-23:30]
