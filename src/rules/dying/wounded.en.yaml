GRIT:
  rule:
    wounded:
      name: Wounded
      hint: Each fall after the first adds a level, and death saves start with that many failures.
      handout: Your first fall to 0 hit points leaves no mark, and each later one adds a level of Wounded. Your death saves start with one failure for each level, so Wounded 3 is death. Damage while you are down is not a new fall. The levels and the count of falls are cleared by {clearedBy}.
      option:
        clearedBy: { label: Cleared by, long: A long or full rest, full: A full rest only }
      counter:
        wounded: { label: Wounded, hint: Death saves start with this many failures. Wounded 3 is death. }
