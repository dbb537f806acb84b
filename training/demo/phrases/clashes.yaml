# Words that would contradict the rest of a review that carries the tag.
alone: [we, us, our, partner, other half, sister, brother, mother, father, dad, mum, everyone wanted, the table went]
grown-ups: [kids, children, toddler, baby, youngest, little ones, high chairs, stroller, teenager]
one visit: [always, every time, never let me down, last time, remembered, consistently, reliably, downhill, have shrunk,
  gone up, rarely, firm favourite, soft spot, weakness, got me through, never have]
