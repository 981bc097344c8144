- folder: Class Features/Shared
  shared: { type: feature }
  entries:
    Extra Attack:
      icon: crossed-swords
      bonuses: attacks 2
      text: >-
        Your Attack action holds two attacks. A fighter's holds three from 11th level and four at 20th. Gaining this
        from a second class adds nothing.
    Evasion:
      icon: dodging
      bonuses: evasion
      text: >-
        Where a Dexterity save would halve damage, you take none on a success and half on a failure.
    Uncanny Dodge:
      icon: dodge
      category: reaction
      actions: { trigger: hit, self: true, effects: { bonuses: halveHit, lasts: instant } }
      text: >-
        Hit by an attacker you can see, you may spend your reaction to take half the damage.
    Expertise:
      icon: diploma
      text: >-
        Pick two skills you are trained in, and count your proficiency bonus twice for them. A rogue may pick thieves'
        tools in place of a skill.

        A rogue picks at 1st and 6th level, a bard at 3rd and 10th.
    Land's Stride:
      icon: thorny-vine
      actions:
        name: Resist plants
        activation: free
        self: true
        effects: { bonuses: advantage when save, lasts: 1 round, endsOn: roll }
      text: >-
        Difficult terrain that is not magical does not slow you, and ordinary plants neither hinder nor scratch you. You
        save with advantage against magical plants that would hold you back, such as those of Entangle.

- folder: Class Features/Fighting Styles
  shared: { type: feature }
  entries:
    Fighting Style:
      icon: sword-brandish
      text: >-
        Specialise in one way of fighting. No style can be taken twice.

        A fighter chooses at 1st level from Archery, Defense, Dueling, Great Weapon Fighting, Protection and Two-Weapon
        Fighting. A paladin chooses at 2nd from Defense, Dueling, Great Weapon Fighting and Protection; a ranger at 2nd
        from Archery, Defense, Dueling and Two-Weapon Fighting.
    "Fighting Style: Archery":
      icon: archer
      bonuses: roll 2 when attack ranged weapon
      text: >-
        Ranged weapons have +2 to hit in your hands.
    "Fighting Style: Defense":
      icon: breastplate
      bonuses: ac 1 when armored
      text: >-
        In any armour, your AC is 1 higher.
    "Fighting Style: Dueling":
      icon: fencer
      bonuses: damage 2 when melee weapon dueling
      text: >-
        A melee weapon held in one hand deals 2 more damage, provided you hold no other weapon. A shield is allowed.
    "Fighting Style: Great Weapon Fighting":
      icon: two-handed-sword
      bonuses: rerollDamage 2 when melee weapon twoHanded
      text: >-
        Swinging a two-handed or versatile melee weapon in both hands, you may reroll each damage die that shows 1 or 2.
        The second roll stands.
    "Fighting Style: Protection":
      icon: shield-reflect
      category: reaction
      actions: { effects: { bonuses: guarded, lasts: 1 round, endsOn: roll } }
      text: >-
        With a shield up, spend your reaction to give disadvantage to one attack on someone else within 5 feet of you.
        You must see the attacker.
    "Fighting Style: Two-Weapon Fighting":
      icon: dervish-swords
      bonuses: offHand
      text: >-
        Your off-hand attack adds your ability modifier to its damage.
