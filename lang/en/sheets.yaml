GRIT:
  counter:
    less: "{label}: one less"
    more: "{label}: one more"
    marked: "{count} called in"
  dying:
    dying: Dying
    stable: Stable
    dead: Dead
    concealed: Down. Only the DM knows the tally.
    tally: "Successes: {success}. Failures: {failure}."
    stabilize: Stabilize
    reveal: Reveal the tally
  item:
    broken: Broken
    brokenHint: Below half its hit points. A weapon or tool takes a penalty, armor gives half its bonus, and charges cost double.
    destroyed: Destroyed
    destroyedHint: At 0 hit points, and of no use.
  pool:
    summary: "{count} of {size} d{faces}"
    chance: "{percent}% chance of trouble"
    add: Add a die
    addHint: The party spends time. A full pool is rolled instead.
    roll: Roll
    rollHint: The party draws attention. Any 1 is a complication.
    remove: Remove a die
    more: DM tools
    restHint: For every character that a player owns.
    requestHint: Asks the selected characters, or else the whole party.
    dieIn: Die in
    noScene: no active scene
    table: Complications
    defaultTable: The system's table

  ofRoll: { level: spell level, mod: ability modifier, steps: steps of scaling }
  tab:
    play: Play
    block: Stat block
    inventory: Inventory
    details: Details
    story: Story
    history: History
    description: Description
    actions: Actions
  group:
    attacks: Attacks
    ready: Tools and supplies
    features: Features
    traits: Senses and defenses
    skills: Skills
    skillBonuses: Skill bonuses
    identity: Identity
    scores: Ability scores
    saves: Saving throws
    health: Health and armor
    movement: Speeds, in feet
    senses: Senses, in feet
    defenses: Defenses
    weapon: Weapons
    armor: Armor
    gear: Gear
    tool: Tools
    consumable: Consumables
    container: Containers
    feature: Feature
    spell: Spell
    class: Class
    stock: Stock
    condition: Condition
    uses: Uses
    action: Actions
    bonus: Bonus actions
    reaction: Reactions
    legendary: Legendary actions
    feat: Feats
  field:
    level: Level
    class: Class
    race: Race
    background: Background
    alignment: Alignment
    type: Creature type
    cr: Challenge
    size: Size
    languages: Languages
    score: Score
    skillBonus: "{name} bonus"
    maxHP: Maximum hit points
    hpFormula: Hit point formula
    hitDice: Hit dice
    hitDie: Hit die
    hitDiceSpent: Hit dice spent
    exhaustion: Exhaustion
    naturalAC: Natural armor
    naturalACHint: Before Dexterity. Blank for none.
    acBonus: AC bonus
    flatAC: Fixed AC
    flatACHint: Replaces the whole sum. Leave it blank to work AC out from armor.
    initBonus: Initiative bonus
    speed: Speed
    walk: Walk
    burrow: Burrow
    climb: Climb
    fly: Fly
    swim: Swim
    hover: Hover
    senses: Senses
    darkvision: Darkvision
    blindsight: Blindsight
    tremorsense: Tremorsense
    truesight: Truesight
    dr: Resistances
    di: Immunities
    dv: Vulnerabilities
    ci: Condition immunities
    bypasses: Except from weapons that are
    category: Category
    magicalBonus: Magic bonus
    critical: Critical hit from
    ranged: Ranged weapon
    proficient: Proficient
    proficiency: Proficiency
    properties: Properties
    ac: Armor class
    acHint: A suit's base AC, or a shield's bonus.
    strength: Strength needed
    checkPenalty: Check penalty
    checkPenaltyHint: Taken off Strength and Dexterity checks while it is worn.
    stealthDisadvantage: Hampers Stealth
    ability: Ability
    identifier: Id for macros
    capacity: Holds, in lb
    weightlessContents: Weightless contents
    quantity: Quantity
    weight: Weight, in lb
    price: Price
    denomination: Coin
    equipped: Equipped
    magical: Magical
    itemHP: Item hit points
    hardness: Hardness
    material: Material
    fragile: Fragile
    maxUses: Uses
    maxUsesHint: 0 if they are not counted.
    usesSpent: Spent
    usesPer: Regained
    actionName: Name of this use
    kind: Kind
    range: Reach or range
    longRange: Long range
    attackBonus: Attack bonus
    addModifier: Ability to damage
    spell: Is a spell
    formula: Formula
    formulaHint: Dice, whole numbers and paths, added or subtracted, such as 2d6 + @prof.
    damageType: Damage type
  history:
    empty: Nothing has happened yet.
    damage: "{amount} damage"
    healing: "{amount} healing"
    temporary: "{amount} temporary hit points"
    hitPoints: Hit points set
    stabilize: Stabilized
    reveal: Death saves revealed
    counter: Changed by hand
    itemDamage: Condition changed
    quantity: Quantity changed
    rule: House rule
    scenePool: Time pool settings
    undo: Undone
    gains: now {status}
    loses: no longer {status}
  path:
    attributes_hp_value: Hit points
    attributes_hp_temp: Temporary hit points
    attributes_hd_spent: Hit dice spent
    attributes_exhaustion: Exhaustion
    attributes_death_success: Death save successes
    attributes_death_failure: Death save failures
    house_stress: Stress
    house_calledIn: Called in
    house_adversity: Adversity
    house_wounded: Wounded
    hp_value: Hit points
    quantity: Quantity
    uses_spent: Uses spent
  ui:
    sheet: Grit5e sheet
    table: The table
    unseen: Someone unseen
    noModifiers: No modifiers
    name: Name
    portrait: Picture
    level: Level {level}
    hitPoints: Hit points
    hpHint: Type -5 for damage, +5 for healing, or a new value.
    itemHPHint: Type -5 for damage, +5 to mend it, or a new value.
    coinHint: Type +5 or -5 to add or spend.
    temp: Temp
    ac: AC
    armorClass: Armor class
    initiative: Initiative
    spendHitDie: Spend a hit die
    save: Save
    passive: Passive
    passivePerception: passive Perception {value}
    proficiency: "{name}: {level}"
    otherSkills: Other skills
    feet: "{feet} ft"
    pounds: "{weight} lb"
    toHit: "{bonus} to hit"
    unless: "{types} (physical damage unless {bypasses})"
    challenge: "{cr} ({xp} XP)"
    carried: "{value} of {max} lb"
    count: Qty
    lb: lb
    worth: Worth
    dropHere: Drag one here from a compendium.
    add: Add
    newItem: New {type}
    open: Open
    delete: Delete
    deleteItem: Delete {name}? This cannot be undone.
    deleteContainer: Delete {name}? Its contents stay in the inventory. This cannot be undone.
    give: Give
    giveTitle: Give {name}
    giveTo: To
    addToSheet: Add to a sheet
    noText: Nothing is written here yet.
    arrange: Arrange
    arrangeAt: Put it
    arrangeStay: Where it is
    arrangeLast: Loose, at the end
    arrangeIn: In {name}
    arrangeBy: In the place of {name}
    arrangeSlot: Hotbar slot
    noActions: This item rolls nothing. Using it posts its description to the chat.
