GRIT:
  rule:
    overrun:
      name: Overrun
      hint: As an action, pass through the target's space, and perhaps knock it down.
      handout: As an action, roll d20 + Strength + proficiency against the target's Athletics or Acrobatics; a tie fails, and each leg past two counts {leg} in its favor. The target can be one size larger at most, gets an opportunity attack, and may step aside instead of resisting. Win, and you pass through its space. Win by {step}, and it falls prone.
      option:
        step: { label: Margin to knock prone }
        leg: { label: Bonus for each extra leg }
  basic:
    overrun: { name: Overrun, hint: Passes through the target's space. }
  source: { legs: The target's extra legs }
  public:
    overrun: The attacker passes through.
    noWayPast: There is no room, or too little movement, to get past.
    prone: Falls prone.
  field: { legs: Legs }
