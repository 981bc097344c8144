GRIT:
  rule:
    sunder:
      name: Sunder
      hint: In place of one melee attack, strike something that the target holds or wears.
      handout: In place of one melee attack, name a thing that the target holds or wears, and roll d20 + Strength + proficiency against its Athletics or Acrobatics; a tie fails, and it gets an opportunity attack. Win, and your weapon's damage, less the thing's hardness, comes off its hit points. If that would leave none, you choose between destroying it and leaving it at 1.
  basic:
    sunder: { name: Sunder, hint: Strikes what the target holds or wears. }
  button: { destroy: Destroy it }
  public: { sundered: "{name} takes {amount} damage, past a hardness of {hardness}." }
  veil: { struck: "{name} takes the blow." }
