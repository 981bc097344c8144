GRIT:
  activation:
    {
      action: Action,
      bonus: Bonus action,
      reaction: Reaction,
      legendary: Legendary action,
      free: No action,
      long: A minute or more,
    }
  trigger: { hit: When hit by an attack, spell: To counter a spell, failure: To roll again }
  pay: { uses: Its own uses, slot: A spell slot, pool: Another item's uses, once: One use of its own }
  period: { turn: Each turn, short: Short rest, long: Long rest, dawn: At dawn }
  shape: { sphere: sphere, cylinder: cylinder, cube: cube, cone: cone, line: line }
  cover: { none: No cover, x2: Half cover, x5: Three-quarters cover, x99: Total cover }
  ammunition: { arrow: Arrows, bolt: Bolts, bullet: Sling bullets, needle: Needles }
  rarity:
    { common: Common, uncommon: Uncommon, rare: Rare, veryRare: Very rare, legendary: Legendary, artifact: Artifact }
  school:
    {
      abj: Abjuration,
      con: Conjuration,
      div: Divination,
      enc: Enchantment,
      evo: Evocation,
      ill: Illusion,
      nec: Necromancy,
      trs: Transmutation,
    }
  spellMode: { prepared: Must be prepared, known: Always ready, innate: Innate }
  caster: { full: Full caster, half: Half caster, third: Third caster, pact: Pact magic }
  rituals: { ready: Spells that are ready, any: Any spell it has }
  list:
    actions: { label: Actions, add: Add an action }
    parts: { label: Formulas, add: Add a formula }
    effects: { label: Effects, add: Add an effect }
    bonuses: { label: Bonuses, add: Add a bonus }
    tools: { label: Tool training, add: Add a tool }
  basic:
    unarmed: { name: Unarmed strike, hint: "A punch, kick or head-butt." }
    dash: { name: Dash, hint: Move your speed once more this turn. }
    disengage: { name: Disengage, hint: Your movement this turn provokes no opportunity attack. }
    dodge:
      {
        name: Dodge,
        hint: "Until your next turn, attacks on you have disadvantage and your Dexterity saves advantage.",
      }
    hide: { name: Hide, hint: "A Stealth check. If the DM marks it a success, you are hidden until you attack." }
    ready: { name: Ready, hint: "Name a trigger, and act on it with your reaction." }
    stabilize: { name: Stabilize, hint: A DC 10 Medicine check makes the dying creature you target stable. }
    grapple: { name: Grapple, hint: In place of one attack. Athletics against Athletics or Acrobatics. }
    shove: { name: Shove prone, hint: In place of one attack. Athletics against Athletics or Acrobatics. }
    push: { name: Shove away, hint: "In place of one attack. If you win, move the target 5 feet." }
    escape: { name: Escape, hint: "Target the grappler for a contest. With no target, the DM marks success." }
  cost: { bonus: Bonus, reaction: Reaction, legendary: "Legendary {count}" }
  spells:
    cantrip: Cantrip
    cantrips: Cantrips
    dc: Save DC
    attack: Attack
    prepared: Prepared
    slots: Spell slots
    slotsOf: Level {level} slots
    pactSlots: Pact slots
    spendSlot: Spend a slot
    regainSlot: Regain a slot
    castAt: Cast at level {level}
    asRitual: Cast as a ritual
    ritualShort: Ritual
    concentrationShort: Conc.
    scrollOf: Scroll of {name}
  turn:
    short: { action: A, bonus: B, reaction: R, legendary: "L {left}" }
    ready: ready
    spent: spent
    attacksLeft: "{count} attacks left"
    attacksLeftOne: one attack left
    legendary: "Legendary actions: {used} of {max} used"
    moved: Moved {moved} of {speed} feet
  warning:
    action: The action for this turn is spent already.
    bonus: The bonus action for this turn is spent already.
    reaction: The reaction is spent already.
    legendary: Too few legendary actions are left.
    incapacitated: An incapacitated creature cannot act.
    range: A target is out of range.
    charmed: A charmed creature cannot attack its charmer.
    armor: Spells cannot be cast in armor that the caster is not trained in.
    size: The target is more than one size larger.
  party:
    notLeading: "The table panel and the house rules go by the older party, {name}."
    split: Split the coin
    empty: The DM adds members, or drags actors here.
    add: Add a member
    who: Who
  source:
    cover: Cover
    saved: Saved
    pending: Save not yet rolled
    longRange: long range
    foeNear: a foe is adjacent
    untrainedArmor: untrained in this armor
  damage: { temporary: temporary hit points }
  title:
    ray: No. {number}
    concentration: Concentration save
    opportunity: "{mover} leaves the reach of {name}"
    allow: "{name} asks to use {what}"
    saveAgainst:
      str: Strength save against {name}
      dex: Dexterity save against {name}
      con: Constitution save against {name}
      int: Intelligence save against {name}
      wis: Wisdom save against {name}
      cha: Charisma save against {name}
  card:
    level: Level {level}
    countered: Countered
    fails: "{source}: it fails whatever the die."
    lucky: "{source}: a 1 was rolled again."
    again: "{source}: rolled again."
    taken: Done
    waitingFor: waiting
  button:
    saves: Roll for the NPCs
    everyone: Roll for the rest
    inspiration: Add the inspiration die
    legendary: Legendary resistance
    riderAt: "{name}, level {level}"
    allow: Allow
    retry: "Roll again: {name}"
  dialog:
    use: Use
    slot: Slot
    slotLevel: Level {level} ({count} left)
    pactSlot: Pact, level {level} ({count} left)
    charges: Uses to spend
    ammunition: Ammunition
    cover: Cover
    activation: Takes
    sense: Sense
    share: Share out {count}
    allow: Allow it, with nothing spent?
    askDM: Ask the DM to allow it?
    askTitle: Ask for a roll
    ask: Ask
    what: Check or save
  note:
    split: Coin split
    turn: { start: "{name}'s turn", end: "End of {name}'s turn" }
  event:
    effect: "{name} takes hold."
    effectEnds: "{name} ends."
    concentrates: Concentrating on {name}.
    concentrationEnds: Concentration on {name} ends.
    lapsed: "{name} has ended already."
    immune: "Immune: not {name}."
    noHealing: Cannot regain hit points now.
    legendary: Chooses to succeed, with a legendary resistance.
    on: "On {name}:"
    recharged: "{name} recharges on a {face}."
    notRecharged: "{name} does not recharge on a {face}."
    regenerates: "Regains {amount} hit points, from {name}."
    shielded: "{name}: {amount} temporary hit points."
    ongoing: "{name}: {amount} damage."
    shares: "{names}: {coins} each."
    spent: { slot: "A level {level} slot is spent.", power: Spent until it returns. }
    endures: "{name}: stays on 1 hit point."
    fortitudeHolds: "{name}: {total} against DC {dc}, and stays on 1 hit point."
    fortitudeFails: "{name}: {total} against DC {dc} fails."
    drained: The hit point maximum falls by {amount}.
    sapped: "{name} falls by {amount}."
    dropped: "{name} is dropped."
    chipped: "{name} takes {amount} damage."
    regains:
      hitPoints: "+{count} hit points."
      hitDice: "+{count} hit dice."
      hitDiceOne: +1 hit die.
      exhaustion: "−{count} exhaustion."
      slot: "+1 slot of level {level}."
      slots: "+{count} spell slots."
      slotsOne: +1 spell slot.
      uses: "{name} +{count}."
  tab: { spells: Spells, effects: Effects, members: Members }
  group: { classes: Classes, training: Training, casting: Spellcasting, scale: Table }
  history:
    {
      uses: Uses changed,
      coin: Coin changed,
      slot: Spell slots changed,
      exhaustion: Exhaustion changed,
      condition: Condition,
      effect: Effect,
      review: Concentration,
      expire: Time ran out,
      turn: Turn,
    }
  path:
    {
      hitDiceSpent: Hit dice spent,
      resources_legres_spent: Legendary resistances spent,
      currency_pp: Platinum,
      currency_gp: Gold,
      currency_ep: Electrum,
      currency_sp: Silver,
      currency_cp: Copper,
    }
  ui:
    offHand: Off-hand
    area: "{feet} ft {shape}"
    recharge: Recharge {faces}
    perRound: "{count} a round"
    saveAgainst: "{save} save"
    automatic: Automatic
    always: Always
    anyType: Any or none
    remove: Remove
    addOne: Add…
    addColumn: Add a column
  setting:
    groupInitiative:
      name: Monsters of a kind share initiative
      hint: Tokens of the same NPC roll once between them.
  field:
    activation: Takes
    legendaryCost: Legendary cost
    trigger: Offered
    pay: Paid with
    pool: That item's id
    payAmount: Uses it costs
    payMost: Most that can be paid
    payMostHint: Each further use or slot level is a step of scaling. 0 for none.
    area: Area
    areaSize: Size, in feet
    areaWidth: Width, in feet
    style: Melee or ranged
    fixedAttack: Fixed attack bonus
    fixedAttackHint: Replaces ability, proficiency and magic. Blank to work it out.
    count: Rays or darts
    countScaling: More for each step
    scaleEvery: Levels in a step
    scaling: Added for each step
    scalingHint: For each slot level or charge above the least, or a cantrip's levels 5, 11 and 17.
    saved: Against the save
    contest: Is a contest
    save: Target's save
    repeatedSave: Save each turn
    saveDC: DC
    saveDCHint: Blank for 8 + proficiency + the ability.
    half: Half on a success
    self: On its user
    concentration: Concentration
    oncePerTurn: Once a turn
    when: Only when
    cures: Ends these conditions
    conditions: Conditions
    effectName: Name of the effect
    effectOn: Put on
    lasts: Lasts
    lastsAmount: How many
    endsOn: Also ends
    repeatSave: Save again each turn
    bonusKind: Bonus
    bonusValue: Amount
    ammunition: Shoots
    ammunitionKind: Is ammunition
    base: Counts as weapon
    baseHint: For proficiency, the id of the plain weapon, such as longsword.
    rarity: Rarity
    attunement: Needs attunement
    attuned: Attuned
    usesFormula: Uses by formula
    recovery: Regains
    recoveryHint: A formula. Blank for all.
    recharge: Recharges on a d6 of
    spellLevel: Spell level
    spellMode: Held as
    spellAbility: Casting ability
    castingTime: Casting time
    reach: Range
    duration: Duration
    classes: On the lists of
    ritual: Ritual
    component:
      { verbal: Verbal, somatic: Somatic, material: Material, cost: "Its cost, in gp", consumed: It is used up }
    levels: Levels
    caster: Spell slots
    rituals: Rituals
    prepares: Prepares spells
    scaleId: Id, for @scale
    scaleValues: Levels 1 to 20
    restores:
      {
        slot: Gives a slot of level,
        spent: Only a spent one,
        pact: Gives back pact slots,
        pool: Gives uses to the id,
        amount: That many uses,
      }
    casterLevel: Caster level
    slots: Slots
    slotsHint: Blank to follow the classes or the caster level.
    legendaryActions: Legendary actions
    legendaryResistances: Legendary resistances
    legendarySpent: Resistances spent
    weaponTraining: Weapons (with nothing listed here or under armor, all count)
    armorTraining: Armor
    toolTraining: Tools
    trainedTool: Tool
  refusal:
    cannotStabilize: "{name} cannot act. It takes another creature's Medicine check or healer's kit, or the DM."
    noSlot: "{name} has no level {level} spell slot left."
    slotTooLow: "{name} takes a slot of level {level} or higher."
    notPrepared: "{name} is not prepared."
    noRitual: "{name} cannot be cast as a ritual by this caster."
    noAmmunition: There is no ammunition left for {name}.
    noPool: "{name} is paid from “{pool}”, which this actor does not have."
    poolFull: "{name} has all its uses already."
    powerSpent: "{name} is spent, and has not returned yet."
    slotsFull: "{name} has spent no such slot."
    noLegendary: "{name} has no legendary resistance left."
    notAttuned: "{name} works only for one who is attuned to it."
    attunement: "{name} is attuned to {count} items already."
    riderAlone: "{name} is added to a hit: attack, and the card offers it."
    rayCount: There are {count} to share out, not {given}.
    immune: "{name} is immune to the condition {condition}."
    knownSpell: "{name} has {spell} already."
    nobodyAsked: Tick at least one creature to ask.
    noCharacter: Select a token of yours to roll with.
    noScene: Open a scene first.
    nobodyLeft: This world has no other character or NPC.
    noMembers: The party has no members.
    notAMember: "{name} cannot join: members are characters and NPCs of this world."
    nothingToSplit: There is too little coin to split {count} ways.
    linkRoll: "“{body}” names no ability or skill that this roll can use."
