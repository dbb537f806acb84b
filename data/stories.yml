version: "3.1"

stories:
  - story: ask, understand, choose and order
    steps:
      - intent: recommend
      - action: action_recommend
      - intent: why
      - action: action_why
      - intent: choose
      - action: action_choose
      - intent: tips
      - action: action_tips
      - intent: thanks_bye
      - action: action_thanks_bye

  - story: push back on a list
    steps:
      - intent: recommend
      - action: action_recommend
      - intent: refine
      - action: action_refine
      - intent: more
      - action: action_more
      - intent: why_not
      - action: action_why_not
      - intent: compare
      - action: action_compare

  - story: see what is remembered, then erase it
    steps:
      - intent: profile
      - action: action_profile
      - intent: forget
      - action: action_forget
      - intent: affirm
      - action: action_affirm
