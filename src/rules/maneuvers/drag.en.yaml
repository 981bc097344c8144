GRIT:
  rule:
    drag:
      name: Drag
      hint: As an action, move straight back and pull the target along.
      handout: As an action, roll d20 + Strength + proficiency against the target's Athletics or Acrobatics; a tie fails. The target can be one size larger at most, and gets an opportunity attack. Win, and you both move 5 feet straight back, and 5 more for each {step} that you won by, as far as your movement and the way behind you allow.
      option:
        step: { label: Margin for 5 more feet }
  basic:
    drag: { name: Drag, hint: Pulls the target straight back with you. }
