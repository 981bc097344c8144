- folder: Tributes
  shared: { type: feature }
  entries:
    The Ferryman's Thanks:
      icon: canoe
      bonuses: swim 30
      house: { growthKind: tribute }
      text: >-
        For bringing a drowned son home. While you are attuned to it, you have a swimming speed of 30 feet.
    Miners' Lamplight:
      icon: lantern-flame
      bonuses: darkvision 60
      house: { growthKind: tribute }
      text: >-
        For digging until the last of them was out. While you are attuned to it, you have darkvision to 60 feet.
    Hearth of the Saved Village:
      icon: fireplace
      bonuses: resistance cold
      house: { growthKind: tribute }
      text: >-
        For holding the palisade through a winter night. While you are attuned to it, you resist cold damage.
    The Watch's Salute:
      icon: guards
      bonuses: advantage when initiative
      house: { growthKind: tribute }
      text: >-
        For naming a traitor within the walls. While you are attuned to it, you have advantage on initiative.
    A Widow's Prayer:
      icon: prayer
      bonuses: advantage when death
      house: { growthKind: tribute }
      text: >-
        For a debt forgiven when it could have been collected. While you are attuned to it, you have advantage on death
        saves.
    The Archivist's Regard:
      icon: bookshelf
      bonuses: [roll 1d4 when arc, roll 1d4 when his, roll 1d4 when rel]
      house: { growthKind: tribute }
      text: >-
        For returning a book that you could have sold. While you are attuned to it, you add 1d4 to Arcana, History and
        Religion checks.
    Favor of the Green:
      icon: oak-leaf
      bonuses: resistance poison
      house: { growthKind: tribute }
      text: >-
        For driving the blight from an old wood. While you are attuned to it, you resist poison damage.
    The Guild's Good Word:
      icon: wax-seal
      bonuses: [roll 1d4 when per, roll 1d4 when ins]
      house: { growthKind: tribute }
      text: >-
        For seeing a caravan through whole. While you are attuned to it, you add 1d4 to Persuasion and Insight checks.
