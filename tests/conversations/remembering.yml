conversations:
  - name: a diet holds in later requests and tips
    turns:
      - say: I'm vegetarian
        intent: state_preference
      - say: indian
        has: vegetarian
      - say: what should I order at Saffron Room?
        tips: {lacks: try lamb}
        quotes: {lacks: lamb}

  - name: a place is never called safe for an allergy
    turns:
      - say: thai food, I'm allergic to peanuts
        has: [nut allergy, ask the staff]

  - name: a rating counts in the next turn, and erasing needs a yes
    turns:
      - say: I loved Dosa Corner
        intent: rate
        has: How many stars
      - say: "5"
        has: ★5 for Dosa Corner
      - say: recommend something
        has: Picked from your ratings
        places: {lacks: Dosa Corner}
      - say: forget everything about me
        intent: forget
      - say: "no"
      - say: what do you know about me?
        has: Dosa Corner ★5
      - say: forget everything about me
      - say: "yes"
        has: erased
      - say: what do you know about me?
        has: I know nothing about you
