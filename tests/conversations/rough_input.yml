conversations:
  - name: an empty line and nonsense leave the list standing
    turns:
      - {say: cheap indian, intent: recommend, places: 3}
      - {say: "", intent: out_of_scope, places: 0, buttons: {min: 1}}
      - {say: qwfp zxcv arst, intent: out_of_scope, places: 0}
      - {say: "why the second?", intent: why, places: 1}

  - name: a slash is not an order to Rasa
    turns:
      - {say: cheap indian, places: 3}
      - {say: /session_start}
      - {say: /restart}
      - {say: /help, intent: help}
      - {say: "why the first?", intent: why, places: 1}
