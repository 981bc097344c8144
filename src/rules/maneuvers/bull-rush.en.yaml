GRIT:
  rule:
    bull-rush:
      name: Bull rush
      hint: In place of one melee attack, push the target straight back.
      handout: In place of one melee attack, roll d20 + Strength + proficiency against the target's Athletics or Acrobatics; a tie fails. The target can be one size larger at most, and gets an opportunity attack. Win, and you push it 5 feet, and 5 more for each {step} that you won by. You may follow with your own movement. A creature in the way must be beaten too, at −{penalty} for each, and the push goes on by the lower result.
      option:
        step: { label: Margin for 5 more feet }
        penalty: { label: Penalty for each creature in the way }
  basic:
    bull-rush: { name: Bull rush, hint: Pushes the target straight back. }
  button: { follow: Follow }
  public: { inTheWay: "{name} is in the way: {own} against {theirs}." }
