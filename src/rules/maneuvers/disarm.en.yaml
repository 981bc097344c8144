GRIT:
  rule:
    disarm:
      name: Disarm
      hint: In place of one melee attack, make the target drop something that it holds.
      handout: In place of one melee attack, name a thing that the target holds, and roll d20 + Strength + proficiency against its Athletics or Acrobatics; a tie fails, and it gets an opportunity attack. Win, and the thing falls at its feet.
  basic:
    disarm: { name: Disarm, hint: Makes the target drop what it holds. }
  public: { dropped: "Drops {name}." }
