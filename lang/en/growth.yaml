GRIT:
  window: { material: Unlocked material }
  field:
    growthKind: Handed out as
    growthLevel: Least level
    growthLevelHint: The party's level for a party perk, and otherwise the character's.
    growthNeeds: Needs first
    growthNeedsHint: Names of features or other items, with commas between.
    growthTask: Task to do first
    growthEssence: Soul essence it costs
    growthTool: Tool (identifier)
    growthToolHint: Such as smiths-tools. A profession is proficient with it, and a specialization expert.
  refusal:
    dormant: "{name} does nothing now: it is not attuned, or its house rule is off."
    notGranted: No house rule in force hands out {name}.
    dmGrants: Only the DM can hand out {name}.
    hasAlready: "{item} has been given to {name} already."
    growthLevel: "{item} needs level {level}, which {name} has not reached."
    partyLevel: "{item} needs a party of level {least}, and this one is of level {level}."
    growthNeeds: "For {item}, {name} first needs: {needs}."
    growthTask: "{item} has a task to do first: {task} If it is done, drop the entry on the top of the sheet."
    growthNeeded: "{name} needs {item}, and must be taken away first."
    most:
      profession: "{name} cannot take {item}: the limit of professions is {count}."
      specialization: "{name} cannot take {item}: the limit of specializations is {count}."
      combination: "{name} cannot take {item}: the limit of combinations is {count}."
    noProfession: "For {item}, {name} needs a profession that is not specialized yet."
    twoSpecializations: "For {item}, {name} needs two specializations."
    oneArchetype: "{name} belongs to {item}, and can have only one archetype."
    noArchetype: "For {item}, {name} needs an archetype."
    noEssence: "{item} costs {cost} soul essence, and {name} has {count}."
    locked: "{name} has not been unlocked in this campaign."
    lockItems: "Only items can be locked: races, classes, spells, gear and the like."
    notLocked: "{name} is not locked."
    unlockedForGood: "{name} has been unlocked, and that is for good."
    materialList: That is not an exported list of material. Nothing was changed.
  growth:
    title: Career
    none: None yet. Drop one on the sheet from the Features pack.
    read: Read {name}
    revoke: Take away {name}
    granted: "{item} is given to {name}."
    revoked: "{name} loses {item}."
    taskDone: "Has its task been done? {task}"
    by: How much
    award: { renown: Award renown, soul-essence: Award soul essence }
    renown: "Party level {level}: renown {renown} of {next}"
    renownNow: The party's renown is {renown}, and its level {level}.
    essence: "{count} soul essence"
    essenceNow: "{name} has {count} soul essence."
    attune: Attune
    attuned: Attuned
    attunes: "{name} attunes to {item}."
    nextTribute: Attune at the next long rest
    panel:
      professions: Professions
      perks: Perks
      renown: Renown
      tributes: Tributes
      archetypes: Archetype
      magic-crafting: Formulas
    kind:
      none: A plain feature
      profession: Profession
      specialization: Specialization
      combination: Combination
      perk: Perk
      partyPerk: Party perk
      tribute: Tribute
      faction: Faction
      domain: Silver City domain
      pact: Underworld pact
      archetypePerk: Archetype perk
      formula: Formula
  material:
    locked: Locked
    unlocked: Unlocked for good
    drop: Drop or pick an entry to lock it, or press its padlock in the compendium browser.
    lock: Lock {name}
    unlock: Unlock {name}
    unlockIt: Unlock
    forGood: "{name} cannot be locked again. Unlock it?"
    isLocked: "{name} is locked."
    isUnlocked: "{name} is unlocked, for good."
    type:
      {
        weapon: Weapon,
        armor: Armor,
        gear: Gear,
        tool: Tool,
        consumable: Consumable,
        container: Container,
        feature: Feature,
        spell: Spell,
        class: Class,
        race: Race,
        background: Background,
        subclass: Subclass,
      }
    export: Export
    import: Import
    list: The list
    copy: Copy this list, and paste it under Import in the next world.
    paste: Paste an exported list. It is added to this one, and whatever either has unlocked stays so.
    imported: "Imported: {locked} locked, {unlocked} unlocked."
  rule:
    professions:
      name: Professions
      hint: Up to three trades, two of them specialized, and a combination of those two.
      handout: >-
        You can have up to {profession} professions, and specialize in {specialization} of them. A profession makes you
        proficient with its tool, and its specialization doubles that proficiency. Two specializations can join in a
        combination, once you have the level for it and the DM has unlocked it. Tell the DM what you want, who hands it
        out.
      option:
        profession: { label: Most professions }
        specialization: { label: Most specializations }
        combination: { label: Most combinations }
    perks:
      name: Perks
      hint: The DM grants perks to a character, or to the party as its renown grows.
      handout: >-
        Now and then the DM grants a perk beyond what your class gives, and you can work one out together. Some need a
        level, a task or another perk first. The party earns renown by its deeds, and each {renown} points raise its level
        by one. Party perks need such a level, and everyone in the party gets them.
      option:
        renown: { label: Renown for a party level }
    tributes:
      name: Tributes
      hint: Passive rewards with an attunement slot of their own, swapped in a long rest.
      handout: >-
        A tribute is a passive reward for a finished quest or a favor done. It works only while you are attuned to it,
        and you have slots for {slots} of them, apart from those for magic items. You can fill a free slot at once. To
        swap, mark the new tribute on your Career tab and finish a long rest.
      option:
        slots: { label: Slots }
    archetypes:
      name: Archetypes
      hint: A faction, a Silver City domain or an Underworld pact, with perks and soul essence from the DM.
      handout: >-
        You may belong to one archetype: a faction, a domain of the Silver City as a fallen angel, or a pact of the
        Underworld. The DM names those of this campaign. As the story moves on, the DM hands out soul essence and your
        archetype's perks, some of which cost essence.
    unlocked-material:
      name: Unlocked material
      hint: The DM locks compendium entries until the campaign unlocks them, which is for good.
      handout: >-
        Some races, classes, spells and other material are locked, and are not among your choices. Exploring,
        experimenting or developing something can unlock them. What is unlocked stays so, in later campaigns too.
