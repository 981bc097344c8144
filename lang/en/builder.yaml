TYPES:
  Item: { race: Race, background: Background, subclass: Subclass }

GRIT:
  group: { race: Race, background: Background, subclass: Subclass }
  list:
    grants: { label: Gives by level, add: Add a grant }
  grantKind:
    size: Size
    speed: Speed
    score: Ability scores
    save: Saving throws
    weapon: Weapon training
    armor: Armor training
    feature: Features
    note: Words under a feature
    skill: Skills
    tool: Tools
    language: Languages
    expertise: Expertise
    improvement: Ability increase
    spell: "Spells, always ready"
    cantrip: Cantrips
    book: Spells to prepare
    arcanum: A spell once a day
    equipment: Equipment
    gold: Gold
    subclass: Subclass
    offer: More options
  grantOnly: { blank: Always, first: As the first class, later: As a later class }
  field:
    grant:
      level: At level
      kind: Gives
      values: Which
      valuesHint: "With commas between: the names of features, spells, tools and languages, or ids such as ath, str, heavy and martial."
      count: How many to pick
      countHint: 0 gives them all.
      name: Heading of the pick
      needs: Only with
      needsHint: Features or spells that the character must have, or with ! in front must lack.
      amount: Amount
      amountHint: Points of a score, feet of speed, gold pieces, or the level of the spell.
      list: From the list of
      listHint: A class's identifier, or “any”. Blank is the class's own list.
      only: When
    requires: Scores needed, as in str 13
    of: { race: Subrace of (identifier), subclass: Subclass of (identifier) }
  refusal:
    highestLevel: "{name} is at level 20, the highest."
    levelChanged: "{name}'s level has changed since this window was opened. Cancel, and open it again."
    notBuilt: "Some of the new items were refused, so {name} was left unchanged."
    subclassGone: That subclass has been deleted. The DM can drop another on the sheet.
    onlyCharacters: "{name} can only be given to a character."
  rules:
    topic: { characters: Characters }
  builder:
    build: Build character
    stillOpen: Has choices left to make
    up: Level up
    down: Level down
    grant: Grant a level
    grantHint: Marks a new level as earned for the whole party. Each player then levels up.
    takeUp: New subclass
    xp: XP
    experience: Experience points
    hp: HP
    ac: AC
    title:
      create: "Build {name}"
      up: "Level up: {name}"
      down: "Level down: {name}"
      race: "New race: {name}"
      background: "New background: {name}"
      feat: "New feat: {name}"
      subclass: "New subclass: {name}"
    blank: Type a name above. Everything else is a click.
    step:
      scores: Scores
      race: Race
      class: Class
      subclass: Subclass
      background: Background
      skills: Skills
      spells: Spells
      equipment: Equipment
      feat: Feat
      review: Review
    cancel: Cancel
    back: Back
    next: Next
    finish: Finish
    suggest: Choose for me
    tally: "{chosen} of {of}"
    optional: Optional
    needs: "Needs {scores}"
    missing: "Still to choose: {steps}."
    scores: Ability scores
    points: "{left} of {of} points left"
    follows: Until you move one, they arrange themselves to suit your class.
    method:
      array: { label: Standard array, hint: "Hand out 15, 14, 13, 12, 10 and 8." }
      buy:
        {
          label: Point buy,
          hint: "Scores run from 8 to 15. Each step costs a point, and the steps to 14 and 15 cost two.",
        }
      roll: { label: Rolled, hint: "Six times, roll 4d6 and drop the lowest die. Then hand out the totals." }
      keep: { label: As on the sheet, hint: The scores stay as they are. Your race adds to them. }
    roll:
      scores: Roll scores
      first: "Roll d{faces}"
      smaller: "Reroll as d{faces}"
      destiny: "Reroll d{faces} for a Destiny Point"
    hitDie:
      title: Hit points
      hint: Each plus Constitution
      level: "Level {level}, {name}"
      maximum: "The most that a d{faces} shows"
      average: "The average of a d{faces}"
    ask:
      named: "{name}"
      race: Race
      subrace: Subrace
      background: Background
      class: Class
      level: Starting level
      gainClass: Class to gain a level in
      giveUp: "{name} to give up"
      replace: "A spell in place of {name}"
      loseClass: Class to lose a level in
      score: Scores to raise
      save: Saving throws
      feature: Features
      note: Choice
      skill: Skills
      spareSkill: Skills in place of those you have already
      expertise: Expertise
      tool: Tools
      language: Languages
      improvement: Ability increase or feat
      firstPoint: First point
      secondPoint: Second point
      feat: Feat
      startingFeat: Starting feat
      spell: Spells known
      cantrip: Cantrips
      book: Spellbook
      arcanum: Mystic Arcanum
      prepare: Prepared spells
      tradeSpell: Give up a spell for another
      trade: "{name}: give up one for another"
      equipment: Take one
      whichWeapon: Which weapon
    option: { increase: Ability increase, feat: A feat }
    any:
      simple: Any simple weapon
      simpleMelee: Any simple melee weapon
      martial: Any martial weapon
      martialMelee: Any martial melee weapon
    note:
      missing: "{name} is in no compendium that you can see, and is left out."
      unrecorded: This level was not given by the builder. Its features and average hit points go; check scores, skills and spells yourself.
      byHand: "{name} was entered by hand, so what it gave stays on the sheet. Check the scores and features afterwards."
      unmet: "Multiclassing as a {name} needs higher scores."
      early:
        experience: You do not have the experience for this level yet.
        dm: The DM has not granted this level yet.
    gains: Gains
    loses: Loses
    line:
      origins: Class and origins
      features: Features
      saves: Saving throws
      skills: Skills
      expertise: Expertise
      tools: Tools
      weapons: Weapons
      armor: Armor
      languages: Languages
      spells: Spells
      equipment: Equipment
