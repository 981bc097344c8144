- folder: Racial Traits/Shared
  shared: { type: feature }
  entries:
    Darkvision:
      icon: night-vision
      bonuses: darkvision 60
      text: >-
        Out to 60 feet, dim light is as good as bright to you, and darkness as good as dim, though all in grey. Dwarves,
        elves, gnomes, half-elves, half-orcs and tieflings have this.
    Fey Ancestry:
      icon: fairy
      bonuses: [advantage when save charmed, conditionImmunity unconscious when magic]
      text: >-
        Your saves against charm have advantage, and no magic sends you to sleep. Elves and half-elves have this.

- folder: Racial Traits/Dwarf
  shared: { type: feature }
  entries:
    Dwarven Resilience:
      icon: dwarf-face
      bonuses:
        - advantage when save poison
        - resistance poison
      text: >-
        You resist poison damage, and your saves against poison have advantage.
    Dwarven Combat Training:
      icon: battle-axe
      text: >-
        You are trained in battleaxes, handaxes, light hammers and warhammers.
    Tool Proficiency:
      icon: anvil
      text: >-
        You are trained in one craft's tools: the smith's, the brewer's or the mason's.
    Stonecunning:
      icon: stone-block
      actions:
        activation: free
        self: true
        effects: { bonuses: expertise when his, lasts: 1 minute, endsOn: roll }
      text: >-
        A History check on where stonework came from adds twice your proficiency bonus, trained or not.

- folder: Racial Traits/Dwarf/Hill Dwarf
  shared: { type: feature }
  entries:
    Dwarven Toughness:
      icon: dwarf-helmet
      bonuses: hitPointMaximum @details.level
      text: >-
        You have an extra hit point for each of your levels.

- folder: Racial Traits/Elf
  shared: { type: feature }
  entries:
    Keen Senses:
      icon: elf-ear
      bonuses: proficiency when prc
      text: >-
        You are trained in Perception.
    Trance:
      icon: meditation
      text: >-
        You do not sleep. Four hours of half-aware reverie rest you as well as eight hours in bed rest a human.

- folder: Racial Traits/Elf/High Elf
  shared: { type: feature }
  entries:
    Elf Weapon Training:
      icon: bow-arrow
      text: >-
        You are trained in longswords, shortswords, longbows and shortbows.
    High Elf Cantrip:
      icon: sparkles
      text: >-
        Learn any one wizard cantrip, which you cast with Intelligence.
    Extra Language:
      icon: talk
      text: >-
        You are fluent and literate in one more language.

- folder: Racial Traits/Halfling
  shared: { type: feature }
  entries:
    Lucky:
      icon: clover
      bonuses: lucky
      text: >-
        Reroll a natural 1 on an attack, check or save, and keep the second die.
    Brave:
      icon: lion
      bonuses: advantage when save frightened
      text: >-
        Your saves against fear have advantage.
    Halfling Nimbleness:
      icon: acrobatic
      text: >-
        You can slip through the space of anyone bigger than you.

- folder: Racial Traits/Halfling/Lightfoot
  shared: { type: feature }
  entries:
    Naturally Stealthy:
      icon: hidden
      text: >-
        Someone bigger than you is cover enough to try to hide.

- folder: Racial Traits/Gnome
  shared: { type: feature }
  entries:
    Gnome Cunning:
      icon: bad-gnome
      bonuses:
        - advantage when save int magic
        - advantage when save wis magic
        - advantage when save cha magic
      text: >-
        Against magic, your saves with Intelligence, Wisdom or Charisma are made with advantage.

- folder: Racial Traits/Gnome/Rock Gnome
  shared: { type: feature }
  entries:
    Artificer's Lore:
      icon: gears
      actions:
        activation: free
        self: true
        effects: { bonuses: expertise when his, lasts: 1 minute, endsOn: roll }
      text: >-
        A History check about a magic item, an alchemical product or a machine adds twice your proficiency bonus,
        trained or not.
    Tinker:
      icon: clockwork
      actions: { name: Build a device, activation: long, self: true }
      text: >-
        You are trained in tinker's tools. With them, an hour and 10 gp of parts make a Tiny device (AC 5, 1 hit point).
        It runs for 24 hours, and an hour's upkeep renews that. An action takes it apart and recovers the parts. You can
        keep three going.

        It is a toy that walks 5 feet at random on each of your turns, making its creature's noise; a lighter that
        kindles a candle, torch or campfire as an action; or a box that plays one tune until it ends or is shut.

- folder: Racial Traits/Half-Elf
  shared: { type: feature }
  entries:
    Skill Versatility:
      icon: skills
      text: >-
        You are trained in any two skills.

- folder: Racial Traits/Half-Orc
  shared: { type: feature }
  entries:
    Menacing:
      icon: orc-head
      bonuses: proficiency when itm
      text: >-
        You are trained in Intimidation.
    Relentless Endurance:
      icon: heart-armor
      uses: 1
      per: long
      bonuses: endure
      text: >-
        Once between long rests, damage that would leave you on 0 hit points without killing you leaves you on 1.
    Savage Attacks:
      icon: saber-slash
      bonuses: brutal 1 when melee weapon
      text: >-
        Your critical hits with melee weapons roll one more of the weapon's damage dice.

- folder: Racial Traits/Tiefling
  shared: { type: feature }
  entries:
    Hellish Resistance:
      icon: fire-shield
      bonuses: resistance fire
      text: >-
        You resist fire, taking half its damage.
    Infernal Legacy:
      icon: devil-mask
      actions: { casts: Thaumaturgy, ability: cha, pay: none }
      text: >-
        You know Thaumaturgy. From 3rd level you can cast Hellish Rebuke as a 2nd-level spell, and from 5th Darkness,
        each once between long rests. All three use Charisma.
    "Infernal Legacy: Hellish Rebuke":
      icon: flame
      uses: 1
      per: long
      actions: { casts: Hellish Rebuke, level: 2, ability: cha, pay: uses }
      text: >-
        From 3rd level, cast Hellish Rebuke with Charisma once between long rests. A creature you see within 60 feet
        that has just damaged you takes 3d10 fire damage, halved by a Dexterity save.
    "Infernal Legacy: Darkness":
      icon: night-sky
      uses: 1
      per: long
      actions: { casts: Darkness, ability: cha, pay: uses }
      text: >-
        From 5th level, cast Darkness with Charisma once between long rests: a 15-foot radius within 60 feet that
        darkvision cannot pierce, while you concentrate for up to 10 minutes.

- folder: Racial Traits/Dragonborn
  shared: { type: feature }
  entries:
    Draconic Ancestry:
      icon: dragon-head
      text: >-
        Choose your kind of dragon, which sets the damage that you breathe and resist: black or copper for acid, blue or
        bronze for lightning, brass, gold or red for fire, green for poison, silver or white for cold.
    Breath Weapon:
      icon: dragon-breath
      category: action
      identifier: breath-weapon
      uses: 1
      per: short
      text: >-
        Once between rests, short or long, breathe your ancestry's element for 2d6 damage: 3d6 from 6th level, 4d6 from
        11th and 5d6 from 16th. A save halves it (DC 8 + proficiency + Constitution modifier).

        Black, blue, brass, bronze and copper breathe a line 30 feet by 5, and gold and red a 15-foot cone, against
        Dexterity. Green, silver and white breathe a 15-foot cone against Constitution.
    Damage Resistance:
      icon: scale-mail
      text: >-
        You take half damage from the element that you breathe.
    Draconic Ancestry (Black):
      icon: acid-blob
      category: action
      bonuses: resistance acid
      actions:
        - name: Breath
          save: dex half
          ability: con
          area: 30x5 line
          damage: "@scale.breathWeapon acid"
          pay: 1 from breath-weapon
      text: >-
        You resist acid damage. Your Breath Weapon fills a line 30 feet by 5 for 2d6 acid damage, halved by a Dexterity
        save. It gains 1d6 at 6th, 11th and 16th level.
    Draconic Ancestry (Blue):
      icon: lightning-arc
      category: action
      bonuses: resistance lightning
      actions:
        - name: Breath
          save: dex half
          ability: con
          area: 30x5 line
          damage: "@scale.breathWeapon lightning"
          pay: 1 from breath-weapon
      text: >-
        You resist lightning damage. Your Breath Weapon fills a line 30 feet by 5 for 2d6 lightning damage, halved by a
        Dexterity save. It gains 1d6 at 6th, 11th and 16th level.
    Draconic Ancestry (Brass):
      icon: fire-breath
      category: action
      bonuses: resistance fire
      actions:
        - name: Breath
          save: dex half
          ability: con
          area: 30x5 line
          damage: "@scale.breathWeapon fire"
          pay: 1 from breath-weapon
      text: >-
        You resist fire damage. Your Breath Weapon fills a line 30 feet by 5 for 2d6 fire damage, halved by a Dexterity
        save. It gains 1d6 at 6th, 11th and 16th level.
    Draconic Ancestry (Bronze):
      icon: lightning-arc
      category: action
      bonuses: resistance lightning
      actions:
        - name: Breath
          save: dex half
          ability: con
          area: 30x5 line
          damage: "@scale.breathWeapon lightning"
          pay: 1 from breath-weapon
      text: >-
        You resist lightning damage. Your Breath Weapon fills a line 30 feet by 5 for 2d6 lightning damage, halved by a
        Dexterity save. It gains 1d6 at 6th, 11th and 16th level.
    Draconic Ancestry (Copper):
      icon: acid-blob
      category: action
      bonuses: resistance acid
      actions:
        - name: Breath
          save: dex half
          ability: con
          area: 30x5 line
          damage: "@scale.breathWeapon acid"
          pay: 1 from breath-weapon
      text: >-
        You resist acid damage. Your Breath Weapon fills a line 30 feet by 5 for 2d6 acid damage, halved by a Dexterity
        save. It gains 1d6 at 6th, 11th and 16th level.
    Draconic Ancestry (Gold):
      icon: fire-breath
      category: action
      bonuses: resistance fire
      actions:
        - name: Breath
          save: dex half
          ability: con
          area: 15 cone
          damage: "@scale.breathWeapon fire"
          pay: 1 from breath-weapon
      text: >-
        You resist fire damage. Your Breath Weapon fills a 15-foot cone for 2d6 fire damage, halved by a Dexterity save.
        It gains 1d6 at 6th, 11th and 16th level.
    Draconic Ancestry (Green):
      icon: poison-cloud
      category: action
      bonuses: resistance poison
      actions:
        - name: Breath
          save: con half
          ability: con
          area: 15 cone
          damage: "@scale.breathWeapon poison"
          pay: 1 from breath-weapon
      text: >-
        You resist poison damage. Your Breath Weapon fills a 15-foot cone for 2d6 poison damage, halved by a
        Constitution save. It gains 1d6 at 6th, 11th and 16th level.
    Draconic Ancestry (Red):
      icon: fire-breath
      category: action
      bonuses: resistance fire
      actions:
        - name: Breath
          save: dex half
          ability: con
          area: 15 cone
          damage: "@scale.breathWeapon fire"
          pay: 1 from breath-weapon
      text: >-
        You resist fire damage. Your Breath Weapon fills a 15-foot cone for 2d6 fire damage, halved by a Dexterity save.
        It gains 1d6 at 6th, 11th and 16th level.
    Draconic Ancestry (Silver):
      icon: snowflake-2
      category: action
      bonuses: resistance cold
      actions:
        - name: Breath
          save: con half
          ability: con
          area: 15 cone
          damage: "@scale.breathWeapon cold"
          pay: 1 from breath-weapon
      text: >-
        You resist cold damage. Your Breath Weapon fills a 15-foot cone for 2d6 cold damage, halved by a Constitution
        save. It gains 1d6 at 6th, 11th and 16th level.
    Draconic Ancestry (White):
      icon: snowflake-2
      category: action
      bonuses: resistance cold
      actions:
        - name: Breath
          save: con half
          ability: con
          area: 15 cone
          damage: "@scale.breathWeapon cold"
          pay: 1 from breath-weapon
      text: >-
        You resist cold damage. Your Breath Weapon fills a 15-foot cone for 2d6 cold damage, halved by a Constitution
        save. It gains 1d6 at 6th, 11th and 16th level.
