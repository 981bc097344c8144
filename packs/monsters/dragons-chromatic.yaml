- folder: Dragons/Chromatic
  shared: { type: npc, creature: dragon, legs: 4 }
  entries:
    Adult Black Dragon:
      icon: dragon-head
      text: A tyrant of the fens, which keeps the relics of fallen kingdoms and strikes the weakest first.
      size: huge
      alignment: chaotic evil
      languages: Common, Draconic
      cr: 14
      hp: 195
      hitDice: 17d12+85
      naturalArmor: 17
      abilities: [23, 14, 21, 14, 13, 17]
      saves: [dex, con, wis, cha]
      skills: { prc: 2, ste: 1 }
      speed: { walk: 40, fly: 80, swim: 40 }
      senses: { blindsight: 60, darkvision: 120 }
      immune: [acid]
      legendaryActions: 3
      legendaryResistances: 3
      attacks:
        Bite: { icon: fangs, damage: "2d10 piercing, 1d8 acid", range: 10, text: Acid runs from its gums. }
        Claw: { icon: claw-slashes, damage: 2d6 slashing, text: Talons slick with bog slime. }
        Tail: { icon: reptile-tail, damage: 2d8 bludgeoning, range: 15, text: A lash like a sodden hawser. }
      features:
        Amphibious: &amphibious { icon: frog-foot, text: Air and water serve it equally for breath. }
        Legendary Resistance: &legendary-resistance
          icon: crowned-heart
          text: Three times a day, it may turn a failed save into a success.
        Multiattack: &multiattack
          icon: crossed-swords
          category: action
          text: In one action it bites and claws twice, and may open with Frightful Presence.
          bonuses: attacks 3
        Frightful Presence: &frightful-presence
          icon: terror
          category: action
          text: >-
            Those it picks within 120 feet who know it is there make a DC 16 Wisdom save. Failure means a minute of
            being frightened, with a new save as each of their turns ends. Whoever resists or recovers is proof against
            it for 24 hours.
          actions:
            save: wis
            dc: 16
            area: 120 sphere
            effects:
              - { conditions: frightened, lasts: 1 minute, repeatSave: true }
              - { name: Proof against Frightful Presence, bonuses: tried, lasts: 24 hours }
        Acid Breath:
          icon: acid-blob
          category: action
          text: "Acid sprays along a 60-foot line, 5 feet wide: 12d8 acid damage, halved by a DC 18 Dexterity save."
          recharge: 5
          actions: { save: dex half, dc: 18, area: 60x5 line, damage: 12d8 acid }
        Detect: &detect
          icon: eye-target
          category: legendary
          text: It looks and listens, with a Perception check.
          actions: { check: prc, self: true }
        Tail Attack: &tail-attack
          icon: reptile-tail
          category: legendary
          text: It lashes out once with its tail.
          actions: { attack: melee, damage: 2d8 bludgeoning, range: 15 }
        Wing Attack: &wing-attack
          icon: bat-wing
          category: legendary
          text: >-
            A wingbeat batters everyone within 10 feet. Those who fail a DC 19 Dexterity save take 2d6 + 6 bludgeoning
            damage and fall prone. It may then fly half its speed.
          actions:
            save: dex
            dc: 19
            area: 10 sphere
            damage: 2d6 + 6 bludgeoning
            effects: { conditions: prone }
            legendaryCost: 2
    Adult Blue Dragon:
      icon: dragon-head
      text: A lord of the wastes, which collects sapphires and talented servants and fights from far overhead.
      size: huge
      alignment: lawful evil
      languages: Common, Draconic
      cr: 16
      hp: 225
      hitDice: 18d12+108
      naturalArmor: 19
      abilities: [25, 10, 23, 16, 15, 19]
      saves: [dex, con, wis, cha]
      skills: { prc: 2, ste: 1 }
      speed: { walk: 40, burrow: 30, fly: 80 }
      senses: { blindsight: 60, darkvision: 120 }
      immune: [lightning]
      legendaryActions: 3
      legendaryResistances: 3
      attacks:
        Bite:
          icon: fangs
          damage: 2d10 piercing, 1d10 lightning
          range: 10
          text: Sparks jump from tooth to tooth.
        Claw: { icon: claw-slashes, damage: 2d6 slashing, text: Talons polished by sand. }
        Tail: { icon: reptile-tail, damage: 2d8 bludgeoning, range: 15, text: A crack like thunder. }
      features:
        Legendary Resistance: *legendary-resistance
        Multiattack: *multiattack
        Frightful Presence:
          icon: terror
          category: action
          text: >-
            Those it picks within 120 feet who know it is there make a DC 17 Wisdom save. Failure means a minute of
            being frightened, with a new save as each of their turns ends. Whoever resists or recovers is proof against
            it for 24 hours.
          actions:
            save: wis
            dc: 17
            area: 120 sphere
            effects:
              - { conditions: frightened, lasts: 1 minute, repeatSave: true }
              - { name: Proof against Frightful Presence, bonuses: tried, lasts: 24 hours }
        Lightning Breath:
          icon: lightning-shout
          category: action
          text: >-
            A bolt tears along a 90-foot line, 5 feet wide: 12d10 lightning damage, halved by a DC 19 Dexterity save.
          recharge: 5
          actions: { save: dex half, dc: 19, area: 90x5 line, damage: 12d10 lightning }
        Detect: *detect
        Tail Attack: *tail-attack
        Wing Attack:
          icon: bat-wing
          category: legendary
          text: >-
            A wingbeat batters everyone within 10 feet. Those who fail a DC 20 Dexterity save take 2d6 + 7 bludgeoning
            damage and fall prone. It may then fly half its speed.
          actions:
            save: dex
            dc: 20
            area: 10 sphere
            damage: 2d6 + 7 bludgeoning
            effects: { conditions: prone }
            legendaryCost: 2
    Adult Green Dragon:
      icon: dragon-head
      text: A schemer of the deep woods, which treasures the people it has corrupted above gold.
      size: huge
      alignment: lawful evil
      languages: Common, Draconic
      cr: 15
      hp: 207
      hitDice: 18d12+90
      naturalArmor: 18
      abilities: [23, 12, 21, 18, 15, 17]
      saves: [dex, con, wis, cha]
      skills: { dec: 1, ins: 1, prc: 2, per: 1, ste: 1 }
      speed: { walk: 40, fly: 80, swim: 40 }
      senses: { blindsight: 60, darkvision: 120 }
      immune: [poison]
      conditionImmune: [poisoned]
      legendaryActions: 3
      legendaryResistances: 3
      attacks:
        Bite: { icon: fangs, damage: "2d10 piercing, 2d6 poison", range: 10, text: Its spittle is venom. }
        Claw: { icon: claw-slashes, damage: 2d6 slashing, text: Talons curved like thorns. }
        Tail: { icon: reptile-tail, damage: 2d8 bludgeoning, range: 15, text: A sweep that flattens the undergrowth. }
      features:
        Amphibious: *amphibious
        Legendary Resistance: *legendary-resistance
        Multiattack: *multiattack
        Frightful Presence: *frightful-presence
        Poison Breath:
          icon: poison-cloud
          category: action
          text: "Choking gas fills a 60-foot cone: 16d6 poison damage, halved by a DC 18 Constitution save."
          recharge: 5
          actions: { save: con half, dc: 18, area: 60 cone, damage: 16d6 poison }
        Detect: *detect
        Tail Attack: *tail-attack
        Wing Attack: *wing-attack
    Adult Red Dragon:
      icon: spiked-dragon-head
      text: A vain tyrant of the volcanic peaks, which knows its hoard to the last coin and burns towns over one.
      size: huge
      alignment: chaotic evil
      languages: Common, Draconic
      cr: 17
      hp: 256
      hitDice: 19d12+133
      naturalArmor: 19
      abilities: [27, 10, 25, 16, 13, 21]
      saves: [dex, con, wis, cha]
      skills: { prc: 2, ste: 1 }
      speed: { walk: 40, climb: 40, fly: 80 }
      senses: { blindsight: 60, darkvision: 120 }
      immune: [fire]
      legendaryActions: 3
      legendaryResistances: 3
      attacks:
        Bite:
          icon: fangs
          damage: 2d10 piercing, 2d6 fire
          range: 10
          text: Flame leaks between the teeth as they close.
        Claw: { icon: claw-slashes, damage: 2d6 slashing, text: Talons blackened like pokers. }
        Tail: { icon: reptile-tail, damage: 2d8 bludgeoning, range: 15, text: A sweep that would fell a gatepost. }
      features:
        Legendary Resistance: *legendary-resistance
        Multiattack: *multiattack
        Frightful Presence: &frightful-presence-2
          icon: terror
          category: action
          text: >-
            Those it picks within 120 feet who know it is there make a DC 19 Wisdom save. Failure means a minute of
            being frightened, with a new save as each of their turns ends. Whoever resists or recovers is proof against
            it for 24 hours.
          actions:
            save: wis
            dc: 19
            area: 120 sphere
            effects:
              - { conditions: frightened, lasts: 1 minute, repeatSave: true }
              - { name: Proof against Frightful Presence, bonuses: tried, lasts: 24 hours }
        Fire Breath:
          icon: dragon-breath
          category: action
          text: "Flame fills a 60-foot cone: 18d6 fire damage, halved by a DC 21 Dexterity save."
          recharge: 5
          actions: { save: dex half, dc: 21, area: 60 cone, damage: 18d6 fire }
        Detect: *detect
        Tail Attack: *tail-attack
        Wing Attack:
          icon: bat-wing
          category: legendary
          text: >-
            A wingbeat batters everyone within 10 feet. Those who fail a DC 22 Dexterity save take 2d6 + 8 bludgeoning
            damage and fall prone. It may then fly half its speed.
          actions:
            save: dex
            dc: 22
            area: 10 sphere
            damage: 2d6 + 8 bludgeoning
            effects: { conditions: prone }
            legendaryCost: 2
    Adult White Dragon:
      icon: dragon-head
      text: A brute of the glaciers, which forgets no slight and keeps its enemies frozen on display.
      size: huge
      alignment: chaotic evil
      languages: Common, Draconic
      cr: 13
      hp: 200
      hitDice: 16d12+96
      naturalArmor: 18
      abilities: [22, 10, 22, 8, 12, 12]
      saves: [dex, con, wis, cha]
      skills: { prc: 2, ste: 1 }
      speed: { walk: 40, burrow: 30, fly: 80, swim: 40 }
      senses: { blindsight: 60, darkvision: 120 }
      immune: [cold]
      legendaryActions: 3
      legendaryResistances: 3
      attacks:
        Bite: { icon: fangs, damage: "2d10 piercing, 1d8 cold", range: 10, text: The wound freezes as it is made. }
        Claw: { icon: claw-slashes, damage: 2d6 slashing, text: Talons like ice picks. }
        Tail: { icon: reptile-tail, damage: 2d8 bludgeoning, range: 15, text: A blow like a calving glacier. }
      features:
        Ice Walk: &ice-walk
          icon: ice-skate
          text: It crosses and climbs ice without a check, and neither ice nor snow slows it.
        Legendary Resistance: *legendary-resistance
        Multiattack: *multiattack
        Frightful Presence:
          icon: terror
          category: action
          text: >-
            Those it picks within 120 feet who know it is there make a DC 14 Wisdom save. Failure means a minute of
            being frightened, with a new save as each of their turns ends. Whoever resists or recovers is proof against
            it for 24 hours.
          actions:
            save: wis
            dc: 14
            area: 120 sphere
            effects:
              - { conditions: frightened, lasts: 1 minute, repeatSave: true }
              - { name: Proof against Frightful Presence, bonuses: tried, lasts: 24 hours }
        Cold Breath:
          icon: icicles-aura
          category: action
          text: "Bitter cold fills a 60-foot cone: 12d8 cold damage, halved by a DC 19 Constitution save."
          recharge: 5
          actions: { save: con half, dc: 19, area: 60 cone, damage: 12d8 cold }
        Detect: *detect
        Tail Attack: *tail-attack
        Wing Attack: *wing-attack
    Ancient Black Dragon:
      icon: dragon-head
      text: A horror older than its marsh. The land has rotted for miles around its lair.
      size: grg
      alignment: chaotic evil
      languages: Common, Draconic
      cr: 21
      hp: 367
      hitDice: 21d20+147
      naturalArmor: 20
      abilities: [27, 14, 25, 16, 15, 19]
      saves: [dex, con, wis, cha]
      skills: { prc: 2, ste: 1 }
      speed: { walk: 40, fly: 80, swim: 40 }
      senses: { blindsight: 60, darkvision: 120 }
      immune: [acid]
      legendaryActions: 3
      legendaryResistances: 3
      attacks:
        Bite: { icon: fangs, damage: "2d10 piercing, 2d8 acid", range: 15, text: Acid runs from its gums. }
        Claw: { icon: claw-slashes, damage: 2d6 slashing, range: 10, text: Talons slick with bog slime. }
        Tail: { icon: reptile-tail, damage: 2d8 bludgeoning, range: 20, text: A lash like a sodden hawser. }
      features:
        Amphibious: *amphibious
        Legendary Resistance: *legendary-resistance
        Multiattack: *multiattack
        Frightful Presence: *frightful-presence-2
        Acid Breath:
          icon: acid-blob
          category: action
          text: "Acid sprays along a 90-foot line, 10 feet wide: 15d8 acid damage, halved by a DC 22 Dexterity save."
          recharge: 5
          actions: { save: dex half, dc: 22, area: 90x10 line, damage: 15d8 acid }
        Detect: *detect
        Tail Attack: &tail-attack-2
          icon: reptile-tail
          category: legendary
          text: It lashes out once with its tail.
          actions: { attack: melee, damage: 2d8 bludgeoning, range: 20 }
        Wing Attack: &wing-attack-2
          icon: bat-wing
          category: legendary
          text: >-
            A wingbeat batters everyone within 15 feet. Those who fail a DC 23 Dexterity save take 2d6 + 8 bludgeoning
            damage and fall prone. It may then fly half its speed.
          actions:
            save: dex
            dc: 23
            area: 15 sphere
            damage: 2d6 + 8 bludgeoning
            effects: { conditions: prone }
            legendaryCost: 2
    Ancient Blue Dragon:
      icon: dragon-head
      text: A storm with a name, to which whole desert nations pay toll.
      size: grg
      alignment: lawful evil
      languages: Common, Draconic
      cr: 23
      hp: 481
      hitDice: 26d20+208
      naturalArmor: 22
      abilities: [29, 10, 27, 18, 17, 21]
      saves: [dex, con, wis, cha]
      skills: { prc: 2, ste: 1 }
      speed: { walk: 40, burrow: 40, fly: 80 }
      senses: { blindsight: 60, darkvision: 120 }
      immune: [lightning]
      legendaryActions: 3
      legendaryResistances: 3
      attacks:
        Bite:
          icon: fangs
          damage: 2d10 piercing, 2d10 lightning
          range: 15
          text: Sparks jump from tooth to tooth.
        Claw: { icon: claw-slashes, damage: 2d6 slashing, range: 10, text: Talons polished by sand. }
        Tail: { icon: reptile-tail, damage: 2d8 bludgeoning, range: 20, text: A crack like thunder. }
      features:
        Legendary Resistance: *legendary-resistance
        Multiattack: *multiattack
        Frightful Presence:
          icon: terror
          category: action
          text: >-
            Those it picks within 120 feet who know it is there make a DC 20 Wisdom save. Failure means a minute of
            being frightened, with a new save as each of their turns ends. Whoever resists or recovers is proof against
            it for 24 hours.
          actions:
            save: wis
            dc: 20
            area: 120 sphere
            effects:
              - { conditions: frightened, lasts: 1 minute, repeatSave: true }
              - { name: Proof against Frightful Presence, bonuses: tried, lasts: 24 hours }
        Lightning Breath:
          icon: lightning-shout
          category: action
          text: >-
            A bolt tears along a 120-foot line, 10 feet wide: 16d10 lightning damage, halved by a DC 23 Dexterity save.
          recharge: 5
          actions: { save: dex half, dc: 23, area: 120x10 line, damage: 16d10 lightning }
        Detect: *detect
        Tail Attack: *tail-attack-2
        Wing Attack:
          icon: bat-wing
          category: legendary
          text: >-
            A wingbeat batters everyone within 15 feet. Those who fail a DC 24 Dexterity save take 2d6 + 9 bludgeoning
            damage and fall prone. It may then fly half its speed.
          actions:
            save: dex
            dc: 24
            area: 15 sphere
            damage: 2d6 + 9 bludgeoning
            effects: { conditions: prone }
            legendaryCost: 2
    Ancient Green Dragon:
      icon: dragon-head
      text: The mind behind a century of plots, coiled in a forest of poisoned mist.
      size: grg
      alignment: lawful evil
      languages: Common, Draconic
      cr: 22
      hp: 385
      hitDice: 22d20+154
      naturalArmor: 20
      abilities: [27, 12, 25, 20, 17, 19]
      saves: [dex, con, wis, cha]
      skills: { dec: 1, ins: 1, prc: 2, per: 1, ste: 1 }
      speed: { walk: 40, fly: 80, swim: 40 }
      senses: { blindsight: 60, darkvision: 120 }
      immune: [poison]
      conditionImmune: [poisoned]
      legendaryActions: 3
      legendaryResistances: 3
      attacks:
        Bite: { icon: fangs, damage: "2d10 piercing, 3d6 poison", range: 15, text: Its spittle is venom. }
        Claw: { icon: claw-slashes, damage: 4d6 slashing, range: 10, text: Talons curved like thorns. }
        Tail: { icon: reptile-tail, damage: 2d8 bludgeoning, range: 20, text: A sweep that flattens the undergrowth. }
      features:
        Amphibious: *amphibious
        Legendary Resistance: *legendary-resistance
        Multiattack: *multiattack
        Frightful Presence: *frightful-presence-2
        Poison Breath:
          icon: poison-cloud
          category: action
          text: "Choking gas fills a 90-foot cone: 22d6 poison damage, halved by a DC 22 Constitution save."
          recharge: 5
          actions: { save: con half, dc: 22, area: 90 cone, damage: 22d6 poison }
        Detect: *detect
        Tail Attack: *tail-attack-2
        Wing Attack: *wing-attack-2
    Ancient Red Dragon:
      icon: spiked-dragon-head
      text: "The dragon of the oldest tales: a mountain of fire and pride on a kingdom's worth of gold."
      size: grg
      alignment: chaotic evil
      languages: Common, Draconic
      cr: 24
      hp: 546
      hitDice: 28d20+252
      naturalArmor: 22
      abilities: [30, 10, 29, 18, 15, 23]
      saves: [dex, con, wis, cha]
      skills: { prc: 2, ste: 1 }
      speed: { walk: 40, climb: 40, fly: 80 }
      senses: { blindsight: 60, darkvision: 120 }
      immune: [fire]
      legendaryActions: 3
      legendaryResistances: 3
      attacks:
        Bite:
          icon: fangs
          damage: 2d10 piercing, 4d6 fire
          range: 15
          text: Flame leaks between the teeth as they close.
        Claw: { icon: claw-slashes, damage: 2d6 slashing, range: 10, text: Talons blackened like pokers. }
        Tail: { icon: reptile-tail, damage: 2d8 bludgeoning, range: 20, text: A sweep that would fell a gatepost. }
      features:
        Legendary Resistance: *legendary-resistance
        Multiattack: *multiattack
        Frightful Presence:
          icon: terror
          category: action
          text: >-
            Those it picks within 120 feet who know it is there make a DC 21 Wisdom save. Failure means a minute of
            being frightened, with a new save as each of their turns ends. Whoever resists or recovers is proof against
            it for 24 hours.
          actions:
            save: wis
            dc: 21
            area: 120 sphere
            effects:
              - { conditions: frightened, lasts: 1 minute, repeatSave: true }
              - { name: Proof against Frightful Presence, bonuses: tried, lasts: 24 hours }
        Fire Breath:
          icon: dragon-breath
          category: action
          text: "Flame fills a 90-foot cone: 26d6 fire damage, halved by a DC 24 Dexterity save."
          recharge: 5
          actions: { save: dex half, dc: 24, area: 90 cone, damage: 26d6 fire }
        Detect: *detect
        Tail Attack: *tail-attack-2
        Wing Attack:
          icon: bat-wing
          category: legendary
          text: >-
            A wingbeat batters everyone within 15 feet. Those who fail a DC 25 Dexterity save take 2d6 + 10 bludgeoning
            damage and fall prone. It may then fly half its speed.
          actions:
            save: dex
            dc: 25
            area: 15 sphere
            damage: 2d6 + 10 bludgeoning
            effects: { conditions: prone }
            legendaryCost: 2
    Ancient White Dragon:
      icon: dragon-head
      text: Winter itself, grown old and savage in a cave of ice and ivory.
      size: grg
      alignment: chaotic evil
      languages: Common, Draconic
      cr: 20
      hp: 333
      hitDice: 18d20+144
      naturalArmor: 20
      abilities: [26, 10, 26, 10, 13, 14]
      saves: [dex, con, wis, cha]
      skills: { prc: 2, ste: 1 }
      speed: { walk: 40, burrow: 40, fly: 80, swim: 40 }
      senses: { blindsight: 60, darkvision: 120 }
      immune: [cold]
      legendaryActions: 3
      legendaryResistances: 3
      attacks:
        Bite: { icon: fangs, damage: "2d10 piercing, 2d8 cold", range: 15, text: The wound freezes as it is made. }
        Claw: { icon: claw-slashes, damage: 2d6 slashing, range: 10, text: Talons like ice picks. }
        Tail: { icon: reptile-tail, damage: 2d8 bludgeoning, range: 20, text: A blow like a calving glacier. }
      features:
        Ice Walk: *ice-walk
        Legendary Resistance: *legendary-resistance
        Multiattack: *multiattack
        Frightful Presence: *frightful-presence
        Cold Breath:
          icon: icicles-aura
          category: action
          text: "Bitter cold fills a 90-foot cone: 16d8 cold damage, halved by a DC 22 Constitution save."
          recharge: 5
          actions: { save: con half, dc: 22, area: 90 cone, damage: 16d8 cold }
        Detect: *detect
        Tail Attack: *tail-attack-2
        Wing Attack:
          icon: bat-wing
          category: legendary
          text: >-
            A wingbeat batters everyone within 15 feet. Those who fail a DC 22 Dexterity save take 2d6 + 8 bludgeoning
            damage and fall prone. It may then fly half its speed.
          actions:
            save: dex
            dc: 22
            area: 15 sphere
            damage: 2d6 + 8 bludgeoning
            effects: { conditions: prone }
            legendaryCost: 2
    Black Dragon Wyrmling:
      icon: dragon-head
      text: A glossy little sadist that pulls the legs off frogs.
      alignment: chaotic evil
      languages: Draconic
      cr: 2
      hp: 33
      hitDice: 6d8+6
      naturalArmor: 15
      abilities: [15, 14, 13, 10, 11, 13]
      saves: [dex, con, wis, cha]
      skills: { prc: 2, ste: 1 }
      speed: { fly: 60, swim: 30 }
      senses: { blindsight: 10, darkvision: 60 }
      immune: [acid]
      attacks:
        Bite: { icon: fangs, damage: "1d10 piercing, 1d4 acid", text: Acid runs from its gums. }
      features:
        Amphibious: *amphibious
        Acid Breath:
          icon: acid-blob
          category: action
          text: "Acid sprays along a 15-foot line, 5 feet wide: 5d8 acid damage, halved by a DC 11 Dexterity save."
          recharge: 5
          actions: { save: dex half, dc: 11, area: 15x5 line, damage: 5d8 acid }
    Blue Dragon Wyrmling:
      icon: dragon-head
      text: A crackling hatchling that lies under the sand with only its horn showing.
      alignment: lawful evil
      languages: Draconic
      cr: 3
      hp: 52
      hitDice: 8d8+16
      naturalArmor: 17
      abilities: [17, 10, 15, 12, 11, 15]
      saves: [dex, con, wis, cha]
      skills: { prc: 2, ste: 1 }
      speed: { burrow: 15, fly: 60 }
      senses: { blindsight: 10, darkvision: 60 }
      immune: [lightning]
      attacks:
        Bite: { icon: fangs, damage: "1d10 piercing, 1d6 lightning", text: Sparks jump from tooth to tooth. }
      features:
        Lightning Breath:
          icon: lightning-shout
          category: action
          text: >-
            A bolt tears along a 30-foot line, 5 feet wide: 4d10 lightning damage, halved by a DC 12 Dexterity save.
          recharge: 5
          actions: { save: dex half, dc: 12, area: 30x5 line, damage: 4d10 lightning }
    Green Dragon Wyrmling:
      icon: dragon-head
      text: A leaf-coloured hatchling, already a fluent liar.
      alignment: lawful evil
      languages: Draconic
      cr: 2
      hp: 38
      hitDice: 7d8+7
      naturalArmor: 16
      abilities: [15, 12, 13, 14, 11, 13]
      saves: [dex, con, wis, cha]
      skills: { prc: 2, ste: 1 }
      speed: { fly: 60, swim: 30 }
      senses: { blindsight: 10, darkvision: 60 }
      immune: [poison]
      conditionImmune: [poisoned]
      attacks:
        Bite: { icon: fangs, damage: "1d10 piercing, 1d6 poison", text: Its spittle is venom. }
      features:
        Amphibious: *amphibious
        Poison Breath:
          icon: poison-cloud
          category: action
          text: "Choking gas fills a 15-foot cone: 6d6 poison damage, halved by a DC 11 Constitution save."
          recharge: 5
          actions: { save: con half, dc: 11, area: 15 cone, damage: 6d6 poison }
    Red Dragon Wyrmling:
      icon: spiked-dragon-head
      text: A greedy hatchling, convinced from the egg that it rules the world.
      alignment: chaotic evil
      languages: Draconic
      cr: 4
      hp: 75
      hitDice: 10d8+30
      naturalArmor: 17
      abilities: [19, 10, 17, 12, 11, 15]
      saves: [dex, con, wis, cha]
      skills: { prc: 2, ste: 1 }
      speed: { climb: 30, fly: 60 }
      senses: { blindsight: 10, darkvision: 60 }
      immune: [fire]
      attacks:
        Bite: { icon: fangs, damage: "1d10 piercing, 1d6 fire", text: Flame leaks between the teeth as they close. }
      features:
        Fire Breath:
          icon: dragon-breath
          category: action
          text: "Flame fills a 15-foot cone: 7d6 fire damage, halved by a DC 13 Dexterity save."
          recharge: 5
          actions: { save: dex half, dc: 13, area: 15 cone, damage: 7d6 fire }
    White Dragon Wyrmling:
      icon: dragon-head
      text: A pale, snapping hatchling that thinks only of food.
      alignment: chaotic evil
      languages: Draconic
      cr: 2
      hp: 32
      hitDice: 5d8+10
      naturalArmor: 16
      abilities: [14, 10, 14, 5, 10, 11]
      saves: [dex, con, wis, cha]
      skills: { prc: 2, ste: 1 }
      speed: { burrow: 15, fly: 60, swim: 30 }
      senses: { blindsight: 10, darkvision: 60 }
      immune: [cold]
      attacks:
        Bite: { icon: fangs, damage: "1d10 piercing, 1d4 cold", text: The wound freezes as it is made. }
      features:
        Cold Breath:
          icon: icicles-aura
          category: action
          text: "Bitter cold fills a 15-foot cone: 5d8 cold damage, halved by a DC 12 Constitution save."
          recharge: 5
          actions: { save: con half, dc: 12, area: 15 cone, damage: 5d8 cold }
    Young Black Dragon:
      icon: dragon-head
      text: A skull-faced ambusher, staking out its first stretch of swamp.
      size: lg
      alignment: chaotic evil
      languages: Common, Draconic
      cr: 7
      hp: 127
      hitDice: 15d10+45
      naturalArmor: 16
      abilities: [19, 14, 17, 12, 11, 15]
      saves: [dex, con, wis, cha]
      skills: { prc: 2, ste: 1 }
      speed: { walk: 40, fly: 80, swim: 40 }
      senses: { blindsight: 30, darkvision: 120 }
      immune: [acid]
      attacks:
        Bite: { icon: fangs, damage: "2d10 piercing, 1d8 acid", range: 10, text: Acid runs from its gums. }
        Claw: { icon: claw-slashes, damage: 2d6 slashing, text: Talons slick with bog slime. }
      features:
        Amphibious: *amphibious
        Multiattack: &multiattack-2
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its bite and twice with its claws.
          bonuses: attacks 3
        Acid Breath:
          icon: acid-blob
          category: action
          text: "Acid sprays along a 30-foot line, 5 feet wide: 11d8 acid damage, halved by a DC 14 Dexterity save."
          recharge: 5
          actions: { save: dex half, dc: 14, area: 30x5 line, damage: 11d8 acid }
    Young Blue Dragon:
      icon: dragon-head
      text: A vain desert raider that has learned to follow caravans.
      size: lg
      alignment: lawful evil
      languages: Common, Draconic
      cr: 9
      hp: 152
      hitDice: 16d10+64
      naturalArmor: 18
      abilities: [21, 10, 19, 14, 13, 17]
      saves: [dex, con, wis, cha]
      skills: { prc: 2, ste: 1 }
      speed: { walk: 40, burrow: 20, fly: 80 }
      senses: { blindsight: 30, darkvision: 120 }
      immune: [lightning]
      attacks:
        Bite:
          icon: fangs
          damage: 2d10 piercing, 1d10 lightning
          range: 10
          text: Sparks jump from tooth to tooth.
        Claw: { icon: claw-slashes, damage: 2d6 slashing, text: Talons polished by sand. }
      features:
        Multiattack: *multiattack-2
        Lightning Breath:
          icon: lightning-shout
          category: action
          text: >-
            A bolt tears along a 60-foot line, 5 feet wide: 10d10 lightning damage, halved by a DC 16 Dexterity save.
          recharge: 5
          actions: { save: dex half, dc: 16, area: 60x5 line, damage: 10d10 lightning }
    Young Green Dragon:
      icon: dragon-head
      text: A forest stalker that enjoys a talk with its prey beforehand.
      size: lg
      alignment: lawful evil
      languages: Common, Draconic
      cr: 8
      hp: 136
      hitDice: 16d10+48
      naturalArmor: 17
      abilities: [19, 12, 17, 16, 13, 15]
      saves: [dex, con, wis, cha]
      skills: { dec: 1, prc: 2, ste: 1 }
      speed: { walk: 40, fly: 80, swim: 40 }
      senses: { blindsight: 30, darkvision: 120 }
      immune: [poison]
      conditionImmune: [poisoned]
      attacks:
        Bite: { icon: fangs, damage: "2d10 piercing, 2d6 poison", range: 10, text: Its spittle is venom. }
        Claw: { icon: claw-slashes, damage: 2d6 slashing, text: Talons curved like thorns. }
      features:
        Amphibious: *amphibious
        Multiattack: *multiattack-2
        Poison Breath:
          icon: poison-cloud
          category: action
          text: "Choking gas fills a 30-foot cone: 12d6 poison damage, halved by a DC 14 Constitution save."
          recharge: 5
          actions: { save: con half, dc: 14, area: 30 cone, damage: 12d6 poison }
    Young Red Dragon:
      icon: spiked-dragon-head
      text: A swaggering fire-raiser, in a hurry to build a hoard and a name.
      size: lg
      alignment: chaotic evil
      languages: Common, Draconic
      cr: 10
      hp: 178
      hitDice: 17d10+85
      naturalArmor: 18
      abilities: [23, 10, 21, 14, 11, 19]
      saves: [dex, con, wis, cha]
      skills: { prc: 2, ste: 1 }
      speed: { walk: 40, climb: 40, fly: 80 }
      senses: { blindsight: 30, darkvision: 120 }
      immune: [fire]
      attacks:
        Bite:
          icon: fangs
          damage: 2d10 piercing, 1d6 fire
          range: 10
          text: Flame leaks between the teeth as they close.
        Claw: { icon: claw-slashes, damage: 2d6 slashing, text: Talons blackened like pokers. }
      features:
        Multiattack: *multiattack-2
        Fire Breath:
          icon: dragon-breath
          category: action
          text: "Flame fills a 30-foot cone: 16d6 fire damage, halved by a DC 17 Dexterity save."
          recharge: 5
          actions: { save: dex half, dc: 17, area: 30 cone, damage: 16d6 fire }
    Young White Dragon:
      icon: dragon-head
      text: A feral hunter of the snowfields, with no interest in parley.
      size: lg
      alignment: chaotic evil
      languages: Common, Draconic
      cr: 6
      hp: 133
      hitDice: 14d10+56
      naturalArmor: 17
      abilities: [18, 10, 18, 6, 11, 12]
      saves: [dex, con, wis, cha]
      skills: { prc: 2, ste: 1 }
      speed: { walk: 40, burrow: 20, fly: 80, swim: 40 }
      senses: { blindsight: 30, darkvision: 120 }
      immune: [cold]
      attacks:
        Bite: { icon: fangs, damage: "2d10 piercing, 1d8 cold", range: 10, text: The wound freezes as it is made. }
        Claw: { icon: claw-slashes, damage: 2d6 slashing, text: Talons like ice picks. }
      features:
        Ice Walk: *ice-walk
        Multiattack: *multiattack-2
        Cold Breath:
          icon: icicles-aura
          category: action
          text: "Bitter cold fills a 30-foot cone: 10d8 cold damage, halved by a DC 15 Constitution save."
          recharge: 5
          actions: { save: con half, dc: 15, area: 30 cone, damage: 10d8 cold }
