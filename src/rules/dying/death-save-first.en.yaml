GRIT:
  rule:
    death-save-first:
      name: Death save first
      hint: A dying character's turn opens with the death save, and one who gets up plays the turn.
      handout: While you are dying, your death save is the first thing on your turn. If it gets you up, you play that turn as usual.
      option:
        automatic: { label: Roll without asking }
