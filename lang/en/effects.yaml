GRIT:
  effect:
    concentrating: Concentrating on {name}
    hidden: Hidden
    noRegeneration: No regeneration
    new: New effect
    put: Put it on
    end: End
    off: Switched off
    none: No effects.
    passive: From features and gear
    foreign: Made outside this system, and worked by Foundry.
    repeats: "{name} each turn"
    until: { start: "Until {name}'s next turn", end: "Until the end of {name}'s next turn" }
    left:
      round: "{count} rounds left"
      roundOne: 1 round left
      minute: "{count} minutes left"
      hour: "{count} hours left"
      day: "{count} days left"
  source: { unaffected: Unaffected }
  damage: { pool: hit points }
  event:
    withstands: Withstands {name}.
    bolstered: The hit point maximum rises by {amount}.
  effectOn: { target: The target, self: The user }
  endsOn: { roll: After one roll, damage: On taking damage, attack: On attacking or casting }
  lasts:
    blank: Until removed
    instant: For one hit
    round: Rounds
    minute: Minutes
    hour: Hours
    day: Days
    makerStart: Until its maker's next turn
    makerEnd: Until the end of its maker's next turn
    bearerStart: Until the bearer's next turn
    bearerEnd: Until the end of the bearer's next turn
    short: Until a rest
    long: Until a long rest
  conditionHint:
    blinded: Its attacks have disadvantage, attacks on it advantage, and checks by sight fail.
    charmed: It cannot attack its charmer.
    deafened: Checks by hearing fail.
    frightened: Its attacks and checks have disadvantage.
    grappled: Its speed is 0.
    incapacitated: It takes no actions or reactions, and loses its concentration.
    invisible: Its attacks have advantage, and attacks on it disadvantage.
    paralyzed: As stunned, and a hit from within 5 feet is critical.
    petrified: As stunned, resistant to all damage, and immune to poison.
    poisoned: Its attacks and checks have disadvantage.
    prone: Its attacks have disadvantage. Attacks on it have advantage within 5 feet, and disadvantage beyond.
    restrained: Its speed is 0. Its attacks and Dexterity saves have disadvantage, and attacks on it advantage.
    stunned: Incapacitated and still. Strength and Dexterity saves fail, and attacks on it have advantage.
    unconscious: As paralyzed, and prone.
  exhaustion:
    less: "Exhaustion: one less"
    more: "Exhaustion: one more"
    x1: Checks have disadvantage.
    x2: Speed is halved.
    x3: Attacks and saves have disadvantage.
    x4: The hit point maximum is halved.
    x5: Speed is 0.
    x6: Death.
  tag:
    attack: Attack
    save: Saving throw
    check: Check
    initiative: Initiative
    death: Death save
    concentration: Concentration
    melee: Melee
    ranged: Ranged
    weapon: Weapon
    spell: Spell
    unarmed: Unarmed
    healing: Healing
    twoHanded: In two hands
    dueling: One weapon in one hand
    sneak: A sneak attack's opening
    allyNear: An ally beside the target
    near: Within 5 feet
    far: Beyond 5 feet
    unholy: Against a fiend or undead
    aberration: Against an aberration
    beast: Against a beast
    celestial: Against a celestial
    construct: Against a construct
    dragon: Against a dragon
    elemental: Against an elemental
    fey: Against a fey
    fiend: Against a fiend
    giant: Against a giant
    humanoid: Against a humanoid
    monstrosity: Against a monstrosity
    ooze: Against an ooze
    plant: Against a plant
    undead: Against undead
    living: Against the living
    hurt: Against the hurt
    otherworldly: By one from another plane, or undead
    twenty: On a natural 20
    bound: With the weapon it lies on
    pact: With the pact weapon
    cantrip: Cantrip
    magic: Against magic
    poison: Against poison
    charmed: Against charm
    frightened: Against fear
    blinded: Against blindness
    deafened: Against deafness
    stunned: Against stunning
    unconscious: Against sleep or a knockout
    spellDamage: A spell's damage
    fighting: The target is in combat
    sight: Sight
    hearing: Hearing
    smell: Smell
    armored: In armor
    unarmored: Without armor
    noShield: Without a shield
    noHeavyArmor: Without heavy armor
  bonus:
    roll: Bonus to the d20
    advantage: Advantage
    disadvantage: Disadvantage
    fail: Fails outright
    halfProficiency: Half proficiency
    proficiency: Proficiency
    expertise: Expertise
    reliable: Trained checks roll at least
    lucky: Rerolls a natural 1
    inspiration: Inspiration die
    critical: Critical hit from
    brutal: Extra critical dice
    damage: Extra damage
    marked: Takes more from its maker
    rerollDamage: Rerolls weapon dice up to
    offHand: Off-hand adds its modifier
    martialArts: Martial arts die
    weaponDie: Weapon die at least
    attacks: Attacks in an action
    spellDC: Bonus to spell DC
    ac: Bonus to AC
    acBase: Base AC
    acAtLeast: AC at least
    exposed: Attacked with advantage
    guarded: Attacked with disadvantage
    helpless: Hits on it are critical
    resistance: Resistance
    mundaneResistance: Resistance to the nonmagical
    immunity: Immunity
    vulnerability: Vulnerability
    conditionImmunity: Immune to condition
    evasion: Evasion
    halveHit: Halves the hit
    reduceHit: Reduces the hit by
    score: Bonus to a score
    scoreAtLeast: Score at least
    hitPointMaximum: Bonus to maximum hit points
    speed: Bonus to speed
    fly: Flying speed
    swim: Swimming speed
    climb: Climbing speed
    darkvision: Darkvision
    unburdened: Not slowed by armor
    speedDoubled: Speed doubled
    speedHalved: Speed halved
    immobile: Speed 0
    noReactions: No reactions
    disengaged: Provokes no opportunity attack
    regeneration: Regeneration
    temporaryEachTurn: Temporary hit points each turn
    ongoing: Damage each turn
    regenerationStopped: Regeneration stopped by
    noHealing: Cannot be healed
    halfProficiencyUp: Half proficiency, rounded up
    totalAtLeast: Checks total at least
    magical: Counts as magical
    pact: Pact weapon
    potent: Half damage on a save
    sharedHealing: Healed on healing others
    extraAction: One more action
    elusive: Never attacked with advantage
    scoreUpTo20: Bonus to a score, up to 20
    drained: Damage drains maximum hit points
    undying: Regenerates from 0
    endure: Stays on 1 hit point
    fortitude: Saves to stay up, but for
    dropped: Drops the weapon
    chipped: Damage to the weapon
    dieAtLeast: Any check's die at least
    succeeds: The failed roll succeeds
    proficiencyBonus: Adds to the proficiency bonus
    maximized: Dice at their highest
    unresisted: Ignores resistance to
    stealsLife: Heals by the damage
    stealsHalf: Heals by half the damage
    stealsTemporary: Damage gives temporary hit points
    noCritical: Takes no critical hits
    absorption: Healed by
    sapped: Saps a score or maximum hit points
    fullyHealed: Healed at the highest
    doubledHitDice: Hit Dice heal double
    stabilized: Becomes stable
    quickened: Spells take a bonus action
    subtle: Spells cannot be countered
    distant: Spells reach further
    extended: Spells last twice as long
    twinned: Spells take a second target
    empowered: Rerolls this many low damage dice
    only: Affects only
    spares: Does not affect
    saveAdvantage: Targets save with advantage
    saveDisadvantage: Targets save with disadvantage
    fullDamage: Targets take the highest damage
    pool: The roll is a pool of hit points
    leavesOne: Leaves at least 1 hit point
    proof: Safe from it after a successful save
    tried: Safe from it after any save
    sculpted: Spared by its maker's spells
    hitPointsUpTo: Only with hit points up to
    challengeUpTo: Only with quarters of a challenge up to
    slain: Dies
    bolstered: Healing raises maximum hit points
    unslowed: Not slowed by magic
    noTemporary: Gains no temporary hit points
    shortRecovery: A short rest restores the id
