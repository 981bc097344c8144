GRIT:
  rule:
    inter-action:
      name: Inter-action
      hint: One skill check a turn. A failure is free, and the DM sets what a success takes.
      handout: "Once on your turn you may try something with a skill check. If it fails, you have lost nothing. If it succeeds, the DM says what it took: nothing, your bonus action or your action."
  field: { skill: Skill }
  warning: { interAction: The skill check for this turn has been made already. }
  interAction:
    free: It is free
    bonus: Takes the bonus action
    action: Takes the action
    took: "Takes: {cost}."
