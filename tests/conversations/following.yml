conversations:
  - name: more shows other places, until there are none
    turns:
      - say: cheap indian
        places: {count: 3, has: [Dosa Corner, Tiffin House, Bombay Chaat]}
      - say: more
        intent: more
        places: 0
        has: That is everything
      - say: find me an indian restaurant
        places: {count: 3, has: Saffron Room}
      - say: show me more
        places: {min: 2, lacks: Saffron Room}

  - name: what the bot cannot do it says, and gives what it has
    turns:
      - say: reserve a table for four at Dosa Corner
        intent: details
        has: [I can't book, Address, Hours]

  - name: a place that the reviewer disliked is left out, and the bot says so
    user: maya
    turns:
      - say: thai
        places: 2
        has: I left out 2 that you rated poorly
        buttons: {lacks: more}

  - name: positions, and one past the end
    turns:
      - say: cheap indian
      - say: why the second?
        intent: why
        places: 1
      - say: and the third?
        places: 1
        tips: {min: 1}
      - say: why the fifth?
        has: only 3
        places: 0
      - say: compare the first two
        intent: compare
        places: 2

  - name: a question with no place, an unknown one, or several of one name
    turns:
      - say: why this?
        has: Which restaurant
      - say: what should I order at Zorblax Grill?
        has: I don't know a restaurant called Zorblax Grill
        tips: 0
      - say: what should I order at Patty Shack?
        has: Which one
        buttons: {count: 3}
      - say: Patty Shack (Harbour)
        has: Patty Shack (Harbour)
        tips: {min: 1}

  - name: a rejected place stays out
    turns:
      - say: indian
        places: {has: Saffron Room}
      - say: not Saffron Room
        places: {count: 3, lacks: Saffron Room}

  - name: with no result, the bot says what blocked it and a yes lifts that
    turns:
      - say: upmarket ethiopian
        places: 0
        has: Shall I drop the price?
      - say: "yes"
        places: [Addis Table]

  - name: a group's limits hold for everyone
    turns:
      - say: Sam loves sushi, I want pizza and Jo is vegetarian
        intent: group
        has: [For all of you, vegetarian]
        lacks: couldn't check
        places: 3
