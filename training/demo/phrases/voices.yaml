# How each kind of diner writes: which patterns, [fewest, most] opinions, the chance of setting the scene, of giving a
# verdict and of an exclamation mark, and the words that turn to a good or a bad point. `same` joins run-on sentences.
plain:
  tags: [any]
  opinions: [2, 4]
  occasion: 0.35
  verdict: 0.35
  exclaims: 0.1
  turns: {good: "(On the plus side,|To be fair,|Still,)", bad: "(That said,|Unfortunately,|On the downside,)"}
terse:
  tags: [terse]
  opinions: [1, 3]
  occasion: 0
  verdict: 0.3
  exclaims: 0
  turns: {good: "", bad: ""}
lowercase:
  tags: [short, casual]
  opinions: [1, 2]
  occasion: 0
  verdict: 0
  unpunctuated: true
  turns: {good: "(but|although)", bad: "(but|only thing is)", same: "(and|also)"}
chatty:
  tags: [any, chatty, chatty, chatty, casual]
  opinions: [3, 6]
  occasion: 0.75
  verdict: 0.6
  exclaims: 0.6
  turns: {good: "(In fairness,|Happily,|On the bright side,)", bad: "(Sadly,|Annoyingly,|Mind you,)"}
formal:
  tags: [any, formal, formal, formal, formal, formal, formal]
  opinions: [3, 5]
  occasion: 0.55
  verdict: 0.55
  exclaims: 0
  turns: {good: "(In fairness,|Nevertheless,|By contrast,)", bad: "(However,|Regrettably,|Less happily,)"}
family:
  tags: [any, family, family, family, family]
  opinions: [2, 5]
  occasion: 0.65
  verdict: 0.4
  exclaims: 0.4
  turns: {good: "(To be fair,|On the plus side,)", bad: "(Unfortunately,|Be warned,|That said,)"}
student:
  tags: [short, casual, casual, student, student]
  opinions: [2, 3]
  occasion: 0.4
  verdict: 0.4
  exclaims: 0.4
  turns: {good: "(Ok but|Then again,)", bad: "(But|Annoyingly,)"}
nerd:
  tags: [any, nerd, nerd, nerd, nerd, nerd]
  opinions: [3, 6]
  occasion: 0.4
  verdict: 0.4
  exclaims: 0.05
  turns: {good: "(To their credit,|By contrast,)", bad: "(On the other hand,|Less impressively,|That said,)"}
