# A key that ends in "One" is used in place of its plural when {count} is 1.
TYPES:
  Actor: { character: Character, npc: NPC, party: Party }
  Item:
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
  proficiency: { x0: None, x0_5: Half, x1: Proficient, x2: Expertise }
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
    feat: Feat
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
  kind:
    {
      attack: Attack,
      save: Saving throw,
      check: Check,
      damage: Damage,
      healing: Healing,
      temporary: Temporary hit points,
      utility: Effect only,
      rider: Added to a hit,
    }
  rest: { short: Short rest, full: Full rest }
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
    rerolled: With one reroll,
    floor: Never below 0
    immunity: Immune to {name}
    resistance: Resists {name}
    vulnerability: Vulnerable to {name}
    pushed: Pushed
    adversity: Adversity
