GRIT:
  field:
    growthKind: Handed out as
    growthLevel: Least level
    growthLevelHint: The party's level for a party perk, and otherwise the character's.
    growthNeeds: Needs first
    growthNeedsHint: Names of features or other items, with commas between.
    growthTask: Task to do first
    growthToolHint: Such as smiths-tools. A profession is proficient with it, and a specialization expert.
  refusal:
    dormant: "{name} does nothing now: it is not attuned, or its house rule is off."
    notGranted: No house rule in force hands out {name}.
    dmGrants: Only the DM can hand out {name}.
    hasAlready: "{item} has been given to {name} already."
    growthLevel: "{item} needs level {level}, which {name} has not reached."
    growthNeeds: "For {item}, {name} first needs: {needs}."
    growthTask: "{item} has a task to do first: {task} If it is done, drop the entry on the top of the sheet."
    growthNeeded: "{name} needs {item}, and must be taken away first."
    most:
      profession: "{name} cannot take {item}: the limit of professions is {count}."
      specialization: "{name} cannot take {item}: the limit of specializations is {count}."
      combination: "{name} cannot take {item}: the limit of combinations is {count}."
    locked: "{name} has not been unlocked in this campaign."
  growth:
    title: Career
    none: None yet. Drop one on the sheet from the Features pack.
    read: Read {name}
    revoke: Take away {name}
    granted: "{item} is given to {name}."
    revoked: "{name} loses {item}."
    taskDone: Has its task been done? {task}
    by: How much
    award: { renown: Award renown, soul-essence: Award soul essence }
    panel: { professions: Professions, perks: Perks, tributes: Tributes, magic-crafting: Formulas }
    kind:
      none: A plain feature
      profession: Profession
      specialization: Specialization
      combination: Combination
      perk: Perk
      partyPerk: Party perk
      faction: Faction
      domain: Silver City domain
      pact: Underworld pact
      archetypePerk: Archetype perk
      formula: Formula
