GRIT:
  rule:
    perks:
      name: Perks
      hint: The DM grants perks to a character, or to the party as its renown grows.
      handout: Now and then the DM grants a perk beyond what your class gives, and you can work one out together. Some need a level, a task or another perk first. The party earns renown by its deeds, and each {renown} points raise its level by one. Party perks need such a level, and everyone in the party gets them.
      option:
        renown: { label: Renown for a party level }
  refusal: { partyLevel: "{item} needs a party of level {least}, and this one is of level {level}." }
  growth:
    renown: "Party level {level}: renown {renown} of {next}"
    renownNow: The party's renown is {renown}, and its level {level}.
    panel: { renown: Renown }
