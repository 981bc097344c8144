GRIT:
  rule:
    hit-die-rerolls:
      counter:
        destiny:
          label: Destiny
          hint: Awarded by the DM. A point rerolls a new level's hit die at the same size.
      name: Hit die rerolls
      hint: A 1 on a new level's hit die is rerolled. Any other roll may be rerolled a size down, or at the same size for a Destiny Point.
      handout: When you roll hit points for a new level, a roll of {upTo} or less is always rolled again. You may reroll any other result with the next smaller die, down to a d4, or spend a Destiny Point to reroll the same die. The last roll stands. The DM awards Destiny Points.
      option:
        upTo: { label: Always reroll up to }
