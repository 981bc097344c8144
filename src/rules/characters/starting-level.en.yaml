GRIT:
  rule:
    starting-level:
      name: Starting level
      hint: Characters start at level 3. Latecomers and replacements start one level below the party.
      handout: Characters who are there from the start begin at level {level}. One who joins later, or replaces the fallen, begins at the party's average level, rounded down, less {behind}.
      option:
        level: { label: Level at the start }
        behind: { label: Levels behind for latecomers }
