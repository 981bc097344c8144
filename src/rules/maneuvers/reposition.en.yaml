GRIT:
  rule:
    reposition:
      name: Reposition
      hint: As an action, force the target to another spot within your reach.
      handout: As an action, roll d20 + Strength + proficiency against the target's Athletics or Acrobatics; a tie fails. The target can be one size larger at most, and gets an opportunity attack. Win, and you move it 5 feet, and 5 more for each {step} that you won by. It must stay within your reach until the last 5 feet, and you cannot put it in a place that is dangerous in itself.
      option:
        step: { label: Margin for 5 more feet }
  basic:
    reposition: { name: Reposition, hint: Moves the target to another spot within reach. }
  public: { mayMove: "Can be moved {feet} feet more." }
  way:
    nw: ↖ Up left
    n: ↑ Up
    ne: ↗ Up right
    w: ← Left
    e: → Right
    sw: ↙ Down left
    s: ↓ Down
    se: ↘ Down right
  refusal:
    spaceTaken: A wall or a creature is in the way.
    beyondReach: Only the last 5 feet may leave the attacker's reach.
