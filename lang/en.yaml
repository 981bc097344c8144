# A key that ends in "One" is used in place of its plural when {count} is 1.
TYPES:
  Actor: { character: Character, npc: NPC }
  Item:
    {
      weapon: Weapon,
      armor: Armor,
      gear: Gear,
      tool: Tool,
      consumable: Consumable,
      container: Container,
      feature: Feature,
    }
  ChatMessage: { roll: Roll, note: Note, request: Request }

GRIT:
  ability: { str: STR, dex: DEX, con: CON, int: INT, wis: WIS, cha: CHA }
  skill:
    acr: Acrobatics
    ani: Animal Handling
    arc: Arcana
    ath: Athletics
    dec: Deception
    his: History
    ins: Insight
    itm: Intimidation
    inv: Investigation
    med: Medicine
    nat: Nature
    prc: Perception
    prf: Performance
    per: Persuasion
    rel: Religion
    slt: Sleight of Hand
    ste: Stealth
    sur: Survival
  damage:
    acid: acid
    bludgeoning: bludgeoning
    cold: cold
    fire: fire
    force: force
    lightning: lightning
    necrotic: necrotic
    piercing: piercing
    poison: poison
    psychic: psychic
    radiant: radiant
    slashing: slashing
    thunder: thunder
    healing: healing
    none: damage
  bypass: { mgc: magical, sil: silvered, ada: adamantine }
  condition:
    blinded: Blinded
    bloodied: Bloodied
    charmed: Charmed
    concentrating: Concentrating
    dead: Dead
    deafened: Deafened
    exhaustion: Exhaustion
    frightened: Frightened
    grappled: Grappled
    incapacitated: Incapacitated
    invisible: Invisible
    paralyzed: Paralyzed
    petrified: Petrified
    poisoned: Poisoned
    prone: Prone
    restrained: Restrained
    stunned: Stunned
    unconscious: Unconscious
  size: { tiny: Tiny, sm: Small, med: Medium, lg: Large, huge: Huge, grg: Gargantuan }
  coin: { pp: Platinum, gp: Gold, ep: Electrum, sp: Silver, cp: Copper }
  proficiency: { "0": None, "0_5": Half, "1": Proficient, "2": Expertise }
  category:
    simple: Simple
    martial: Martial
    natural: Natural
    light: Light
    medium: Medium
    heavy: Heavy
    shield: Shield
    trait: Trait
    action: Action
    bonus: Bonus action
    reaction: Reaction
    legendary: Legendary action
  property:
    amm: Ammunition
    fin: Finesse
    hvy: Heavy
    lgt: Light
    lod: Loading
    rch: Reach
    spc: Special
    thr: Thrown
    two: Two-handed
    ver: Versatile
  material:
    paper: Paper
    cloth: Cloth
    rope: Rope
    glass: Glass
    leather: Leather
    wood: Wood
    bone: Bone
    stone: Stone
    steel: Iron or steel
    silver: Silver
    mithral: Mithral
    adamantine: Adamantine
    other: Other
  kind: { attack: Attack, damage: Damage, healing: Healing }
  rest: { blank: Never, short: Short rest, long: Long rest, full: Full rest }
  mode: { public: Everyone, gm: The DM and me, blind: The DM alone, self: Only me }

  source:
    str: Strength
    dex: Dexterity
    con: Constitution
    int: Intelligence
    wis: Wisdom
    cha: Charisma
    proficiency: Proficiency
    halfProficiency: Half proficiency
    expertise: Expertise
    base: Base
    bonus: Bonus
    situational: Situational
    item: "{name}"
    magic: Magic
    fixed: Fixed
    unarmored: Unarmored
    natural: Natural armor
    armor: armor
    heavy: heavy weapon
    chosen: chosen
    dm: the DM
    critical: Critical
    criticalMaximum: Critical, maximum of the dice
    criticalModifiers: Critical, modifiers again
    criticalDoubled: Critical, dice doubled
    rerolled: With one reroll,
    floor: Never below 0
    immunity: Immune to {name}
    resistance: Resists {name}
    vulnerability: Vulnerable to {name}
    glancing-blow: Glancing blow
    crushing-blow: Crushing blow
    broken-items: Broken {name}
    calledIn: Stress called in
    bottled: Bottled up
    pushed: Pushed
    adversity: Adversity
    stressSave: Stress save failed
    overcame: Succeeded under stress

  title:
    check:
      str: Strength check
      dex: Dexterity check
      con: Constitution check
      int: Intelligence check
      wis: Wisdom check
      cha: Charisma check
    save:
      str: Strength save
      dex: Dexterity save
      con: Constitution save
      int: Intelligence save
      wis: Wisdom save
      cha: Charisma save
    tool: "{name} check"
    item: "{name}"
    action: "{name}: {action}"
    death: Death save
    luck: Luck check
    hitDie: Hit die
    stress: Stress save

  card:
    ac: AC {ac}
    dc: DC {dc}
    advantage: "Advantage: {sources}."
    disadvantage: "Disadvantage: {sources}."
    cancelled: They cancel out.
    swapped: "{source}: the {from} counts as {to}."
    verdict: { miss: Miss, hit: Hit, critical: Critical }
    success: Success
    failure: Failure
    plainCritical: A broken weapon's critical hit rolls its dice twice, whatever the house rule.
    waiting: Nothing follows from the 1 until it is pushed or kept.
    applied: Applied
    undone: Undone
    overrule: Overrule
    overruled: The DM's ruling
    outcome: Outcome
    asRolled: As rolled
    amount: Amount
    requested: Asked for
    notYet: not yet rolled
  button:
    apply: Apply
    applySelected: Apply to selected
    undo: Undo
    refund: Take back all
    push: Push to 10
    keep: Keep the 1
    adversity: Spend Adversity
    reroll: Reroll the worst die
    advantage: Advantage
    disadvantage: Disadvantage
    straight: As first rolled
    success: Success
    failure: Failure
  dialog:
    roll: Roll
    advantage: Advantage
    disadvantage: Disadvantage
    otherDisadvantage: Disadvantage for another reason
    bonus: Bonus
    dc: DC
    mode: Shown to
  option:
    bottle:
      question: The DM has called in a stress token. Roll with disadvantage and be rid of it, or bottle it up and gain another.
      label: Bottle it up
      decline: Take disadvantage
    adversity:
      label: Spend Adversity for advantage

  event:
    absorbed: Temporary hit points absorb {amount}.
    falls: Drops to 0 hit points.
    dies: Dies.
    instantDeath: Dies outright from the size of the blow.
    failures: "{count} failed death saves."
    failuresOne: 1 failed death save.
    successes: "{count} successful death saves."
    successesOne: 1 successful death save.
    stable: Is stable.
    revives: Regains 1 hit point and can act.
    getsUp: Comes round.
    beyondHealing: The dead regain no hit points.
    gone: No longer exists.
    hitDie: One hit die spent.
    spent:
      quantity: "{count} used up."
      uses: "{count} uses spent."
      usesOne: 1 use spent.
    stress: { gained: +1 stress., lost: −1 stress. }
    adversity: { gained: +1 Adversity., lost: one token spent. }
    calledIn: "{name}'s next check, attack or save has disadvantage, unless they bottle it up."
    relaxed: "{name} relaxes for {hours} hours and sheds {count} stress."
    rests: "{name} rests."
    cannotRest: "{name} is in no state to gain from it."
    poolShrinks: One die leaves the pool.
    poolReset: "The pool was full: it empties, and an hour passes."
    poolEmptied: The time pool empties.
    gives: "{giver} gives {count} × {name} to {receiver}."
    givesOne: "{giver} gives {name} to {receiver}."
  note:
    calledIn: Stress called in
    relax: Relaxing
    poolRolled: Time pool
    give: Handed over
    quiet: No 1s. All is quiet.
    complication: A complication ({count} dice show 1)
    complicationOne: A complication
    drawnFrom: Drawn from {table}. Players see only that something happens.
    nothingDrawn: The table had no row for the roll, so the complication is yours to invent.

  counter:
    less: "{label}: one less"
    more: "{label}: one more"
    marked: "{count} called in"
    stress: { label: Stress, hint: The DM can call in a token to put a roll at disadvantage. }
    adversity: { label: Adversity, hint: Earned by succeeding under stress. A token buys advantage. }
    wounded: { label: Wounded, hint: Death saves start with this many failures. Wounded 3 is death. }
  action:
    stress-save: { label: Stress save, hint: A Wisdom save. Failing it brings a stress token. }
    call-in: { label: Call in stress, hint: "The next check, attack or save has disadvantage." }
    relax: { label: Relax, hint: "Some hours of leisure, which remove stress and are no rest." }
    luck: { label: Luck, hint: A bare d20. Higher is better. }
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
    more: Rests, requests and settings
    restHint: For every character that a player owns.
    requestHint: Asks the selected characters, or else the whole party.
    dieIn: Die in
    noScene: no active scene
    table: Complications
    defaultTable: The system's table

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
    stock: Stock
    condition: Condition
    uses: Uses
    action: Actions
    bonus: Bonus actions
    reaction: Reactions
    legendary: Legendary actions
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
    hint: The last ten changes to each document are kept. One that a card made is undone on that card.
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
    byWeapon: By weapon
    noActions: This item rolls nothing. Using it posts its description to the chat.
    addAction: Add an action
    removeAction: Remove this action
    addPart: Add a formula
    removePart: Remove this formula

  setting:
    apply:
      name: Who applies damage and healing
      hint: The owner of a target can always apply a card to it.
      dm: The DM
      roller: The DM, or whoever rolled
      auto: "Nobody: it lands at once"
  preset: { all: All books, srd: SRD only, orcon: Orcon, fiberverse: FiberVERSE, tribute: Tribute, scenes: Scenes }
  rules:
    title: House rules
    open: Choose house rules
    hint: Pick a rulebook, or switch rules one by one.
    presets: Presets
    departures: "{count} rules differ from the preset."
    departuresOne: One rule differs from the preset.
    saved: Changes take effect at once. Switching a rule off keeps what it has stored.
    topic: { table: At the table, combat: Combat, dying: Dying, gear: Gear }
  rule:
    stress:
      name: Stress and Adversity
      hint: The DM calls in stress tokens for disadvantage. Players can bottle it up, push a natural 1 to a 10, and earn Adversity, which buys advantage.
      option:
        dc: { label: Stress save DC }
        relaxHours: { label: Hours to relax }
        relaxRemoves: { label: Relaxing removes, all: All tokens, one: One token }
    time-pool:
      name: Time pool
      hint: Dice gather as the party spends time. When they are rolled, any 1 brings a complication.
      option:
        size: { label: Dice when full }
        faces: { label: Usual die }
        restDice: { label: Dice for a short rest }
    luck-checks:
      name: Luck checks
      hint: A bare d20 for what skill has no say in.
    critical-damage:
      name: Critical damage
      value:
        srd: { name: As in the SRD, hint: The damage dice are rolled twice. }
        max-dice: { name: Add the maximum, hint: "Normal damage, plus the most that the dice could show." }
        max-plus-roll:
          name: Maximum and a roll
          hint: A weapon deals its maximum and then a full roll, each with modifiers. A spell maximizes half its dice and may reroll one of the rest.
        doubled-roll: { name: Double the roll, hint: The dice are rolled once and count twice. Modifiers count once. }
    glancing-blow:
      name: Glancing blow
      hint: An attack that meets AC exactly deals half damage.
    crushing-blow:
      name: Crushing blow
      hint: An attack far over AC rolls its damage dice once more.
      option:
        margin: { label: Over AC by }
    wounded:
      name: Wounded
      hint: Each fall after the first adds a level, and death saves start with that many failures.
      option:
        clearedBy: { label: Cleared by, long: A long or full rest, full: A full rest only }
    death-save-first:
      name: Death save first
      hint: A dying character's turn opens with the death save, and one who gets up plays the turn.
      option:
        automatic: { label: Roll without asking }
    death-thresholds:
      name: Death thresholds
      hint: The size of a hit on the dying decides whether it is one, two or three failures.
      option:
        two: { label: Two failures from }
        three: { label: Three failures from }
    broken-items:
      name: Broken items
      hint: Below half its hit points an item is broken, and at 0 destroyed.
      option:
        penalty: { label: Weapon and tool penalty }
        worth: { label: "Worth, in percent" }

  refusal:
    input: "{name} must be {expected}, but is {received}."
    notANumber: "{label} must be a number, and “{typed}” is not one."
    notWhole: "{label} must be a whole number, not {value}."
    tooLow: "{label} must be at least {min}, not {value}."
    tooHigh: "{label} must be at most {max}, not {value}."
    noName: The name cannot be blank.
    formulaEmpty: The formula is empty.
    formulaLong: A formula can have {limit} characters at most.
    formulaUnfinished: The formula “{formula}” ends with a sign and nothing after it.
    formulaTerm: "In the formula “{formula}”, “{term}” is not dice, a whole number or an @path."
    formulaPath: "@{path} in the formula is not a number on this actor."
    formulaDice: The formula “{formula}” has more than {limit} dice.
    formulaFaces: In the formula “{formula}”, a die must have 1 to {limit} faces.
    formulaNumber: The numbers in the formula “{formula}” come to more than {limit}.
    checkOfWhat: A check needs an ability, a skill or a tool.
    noTool: "{name} carries no tool called “{tool}”."
    noAction: "{name} has no action “{action}”."
    destroyed: "{name} is destroyed."
    noneLeft: No {name} is left.
    noUses: "{name} has {left} uses left, and this takes {count}."
    noHitDice: "{name} has no hit dice left."
    noAdversity: "{name} has no Adversity to spend."
    noStress: "{name} has no stress token for that."
    notDying: "{name} is not dying."
    cannotRest: "{name} cannot gain from this rest: the dead never do, and a long one takes at least 1 hit point."
    noParty: No player owns a character yet.
    noItemHitPoints: "{name} has no hit points. Give it a maximum on its sheet first."
    poolEmpty: The time pool is empty, so there is nothing to roll.
    ruleOff: No house rule in force offers that.
    unknownRule: "There is no rule “{id}”. The rules are: {known}."
    unknownPreset: "There is no preset “{name}”. The presets are: {known}."
    ruleValue: "The rule {id} cannot be “{value}”. It can be: {known}."
    unknownOption: "The rule {id} has no option “{name}”. Its options are: {known}."
    optionRange: The option {name} of {id} must be a whole number from {min} to {max}, not {value}.
    optionValue: "The option {name} of {id} cannot be “{value}”. It can be: {known}."
    tooManyTargets: A card can have {limit} targets at most.
    noTarget: Select the tokens to apply this to.
    notATarget: A target must be a character or NPC in this world, and a row must be on this card.
    noButton: This card has no “{id}” button now.
    gone: That actor or item no longer exists, or is not in this world.
    cardGone: That card has been deleted.
    cardUnreadable: This card's data is damaged, so it cannot be shown.
    notPosted: A module stopped the card from being posted.
    unowned: "{name} must be on an actor to be used."
    inCompendium: "{name} is in a compendium. Import it first."
    notYours: You do not own {name}.
    dmOnly: Only a DM can do that.
    dmApplies: Only a DM or the target's owner can apply that.
    noDM: That needs a DM to be online. Nothing was changed.
    dmSilent: The DM's browser did not answer. Check whether it happened before you try again.
    failed: "The change could not be completed: {cause}"
    cannotGive: "{name} is not a thing that can be handed over."
    giveToSelf: "{name} is there already."
    notEnough: "There is not that much to give: {count} × {name}."
    nobodyToGiveTo: Target the token that you want to give this to.
    insideItself: "{name} cannot go inside itself."
    foreignItem: "{name} is a “{type}”, which this sheet cannot hold."
    badDrop: "{name} ({kind}) does not belong on this sheet. Only items do."
    dropOnItem: An item holds nothing by itself. To fill a container, drop things on its row in an actor's inventory.
    noMacros: A hotbar button is a script macro, and your role may not use those.
    noCombat: There is no encounter yet. The DM starts one in the combat tracker.
    noToken: "{name} has no token in this scene."
    hasInitiative: "{name} has rolled initiative already."
