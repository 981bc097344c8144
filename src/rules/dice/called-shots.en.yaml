GRIT:
  rule:
    called-shots:
      name: Called shots
      hint: An attack may name a body part, and the DM says what a hit does to it. Shift-click the attack to aim.
      handout: You may aim an attack at a body part, at no cost. If it hits, the DM may wound or disable that part, or give the target a condition for {rounds} round(s), or let it be a hit like any other.
      option:
        rounds: { label: Rounds that a condition lasts }
  option:
    aim: { label: Aim at, decline: No part in particular }
  event: { calledShot: "Aimed at: {part}." }
  public:
    part: { wounded: "{part}: wounded.", disabled: "{part}: disabled." }
  shot:
    menu: What the shot does…
    nothing: Nothing more
    wounded: Wounds the part
    disabled: Disables the part
