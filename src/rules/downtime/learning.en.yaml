GRIT:
  rule:
    learning:
      name: Learning
      hint: Any armor, weapon, language or skill can be learned, at a time and price that the DM sets.
      handout: From books or from those who know, you can learn any armor, weapon, language or skill, or perfect a skill. The DM sets the time and the price by what it is and how much of it you know. Reckon on about {weeks} workweeks and {gold} gp.
      option:
        weeks: { label: Usual weeks }
        gold: { label: Usual gp }
