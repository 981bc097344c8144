- folder: Dragons/Metallic
  shared: { type: npc, creature: dragon, legs: 4 }
  entries:
    Adult Brass Dragon:
      icon: dragon-spiral
      text: A genial talker, not above burying a guest to the neck to prolong the visit.
      size: huge
      alignment: chaotic good
      languages: Common, Draconic
      disposition: neutral
      cr: 13
      hp: 172
      hitDice: 15d12+75
      naturalArmor: 18
      abilities: [23, 10, 21, 14, 13, 17]
      saves: [dex, con, wis, cha]
      skills: { his: 1, prc: 2, per: 1, ste: 1 }
      speed: { walk: 40, burrow: 40, fly: 80 }
      senses: { blindsight: 60, darkvision: 120 }
      immune: [fire]
      legendaryActions: 3
      legendaryResistances: 3
      attacks:
        Bite: { icon: fangs, damage: 2d10 piercing, range: 10, text: It would much rather use its mouth for talking. }
        Claw: { icon: claw-slashes, damage: 2d6 slashing, text: Talons warm from the dunes. }
        Tail: { icon: reptile-tail, damage: 2d8 bludgeoning, range: 15, text: A slap that raises a sandstorm. }
      features:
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
        Breath Weapons:
          icon: dragon-breath
          category: action
          text: >-
            It has two breaths, which share one recharge.

            Fire Breath. Flame fills a 60-foot line, 5 feet wide: 13d6 fire damage, halved by a DC 18 Dexterity save.

            Sleep Breath. Those in a 60-foot cone who fail a DC 18 Constitution save sleep for 10 minutes, until hurt or
            woken with an action.
          recharge: 5
          actions:
            - { name: Fire Breath, save: dex half, dc: 18, area: 60x5 line, damage: 13d6 fire }
            - name: Sleep Breath
              save: con
              dc: 18
              area: 60 cone
              effects: { name: Asleep, conditions: unconscious, lasts: 10 minutes, endsOn: damage }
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
    Adult Bronze Dragon:
      icon: sea-dragon
      text: A student of war that salvages wrecks and takes the field against tyrants.
      size: huge
      alignment: lawful good
      languages: Common, Draconic
      disposition: neutral
      cr: 15
      hp: 212
      hitDice: 17d12+102
      naturalArmor: 19
      abilities: [25, 10, 23, 16, 15, 19]
      saves: [dex, con, wis, cha]
      skills: { ins: 1, prc: 2, ste: 1 }
      speed: { walk: 40, fly: 80, swim: 40 }
      senses: { blindsight: 60, darkvision: 120 }
      immune: [lightning]
      legendaryActions: 3
      legendaryResistances: 3
      attacks:
        Bite: { icon: fangs, damage: 2d10 piercing, range: 10, text: Jaws that smell of brine and storms. }
        Claw: { icon: claw-slashes, damage: 2d6 slashing, text: "Webbed talons, green at the edges." }
        Tail:
          icon: reptile-tail
          damage: 2d8 bludgeoning
          range: 15
          text: A stroke like a galley's whole bank of oars.
      features:
        Amphibious: &amphibious { icon: frog-foot, text: Air and water serve it equally for breath. }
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
        Breath Weapons:
          icon: dragon-breath
          category: action
          text: >-
            It has two breaths, which share one recharge.

            Lightning Breath. A bolt tears along a 90-foot line, 5 feet wide: 12d10 lightning damage, halved by a DC 19
            Dexterity save.

            Repulsion Breath. Those in a 30-foot cone who fail a DC 19 Strength save are driven 60 feet back.
          recharge: 5
          actions:
            - { name: Lightning Breath, save: dex half, dc: 19, area: 90x5 line, damage: 12d10 lightning }
            - { name: Repulsion Breath, save: str, dc: 19, area: 30 cone }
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
    Adult Copper Dragon:
      icon: dragon-spiral
      text: A witty, miserly host that pays well for a riddle it has not heard.
      size: huge
      alignment: chaotic good
      languages: Common, Draconic
      disposition: neutral
      cr: 14
      hp: 184
      hitDice: 16d12+80
      naturalArmor: 17
      abilities: [23, 12, 21, 18, 15, 17]
      saves: [dex, con, wis, cha]
      skills: { dec: 1, prc: 2, ste: 1 }
      speed: { walk: 40, climb: 40, fly: 80 }
      senses: { blindsight: 60, darkvision: 120 }
      immune: [acid]
      legendaryActions: 3
      legendaryResistances: 3
      attacks:
        Bite: { icon: fangs, damage: 2d10 piercing, range: 10, text: "Its last resort, when wit has failed." }
        Claw: { icon: claw-slashes, damage: 2d6 slashing, text: Talons made for sheer rock. }
        Tail: { icon: reptile-tail, damage: 2d8 bludgeoning, range: 15, text: "A flick, timed like a punchline." }
      features:
        Legendary Resistance: *legendary-resistance
        Multiattack: *multiattack
        Frightful Presence: *frightful-presence
        Breath Weapons:
          icon: dragon-breath
          category: action
          text: >-
            It has two breaths, which share one recharge.

            Acid Breath. Acid sprays along a 60-foot line, 5 feet wide: 12d8 acid damage, halved by a DC 18 Dexterity
            save.

            Slowing Breath. Those in a 60-foot cone who fail a DC 18 Constitution save are slowed for a minute. They
            have half speed, no reactions, one attack at most, and only one of an action and a bonus action. They save
            again as each of their turns ends.
          recharge: 5
          actions:
            - { name: Acid Breath, save: dex half, dc: 18, area: 60x5 line, damage: 12d8 acid }
            - name: Slowing Breath
              save: con
              dc: 18
              area: 60 cone
              effects: { name: Slowed, bonuses: [speedHalved, noReactions], lasts: 1 minute, repeatSave: true }
        Detect: *detect
        Tail Attack: *tail-attack
        Wing Attack: *wing-attack
    Adult Gold Dragon:
      icon: dragon-orb
      text: A reserved and tireless foe of evil, which dines on pearls.
      size: huge
      alignment: lawful good
      languages: Common, Draconic
      disposition: neutral
      cr: 17
      hp: 256
      hitDice: 19d12+133
      naturalArmor: 17
      abilities: [27, 14, 25, 16, 15, 24]
      saves: [dex, con, wis, cha]
      skills: { ins: 1, prc: 2, per: 1, ste: 1 }
      speed: { walk: 40, fly: 80, swim: 40 }
      senses: { blindsight: 60, darkvision: 120 }
      immune: [fire]
      legendaryActions: 3
      legendaryResistances: 3
      attacks:
        Bite: { icon: fangs, damage: 2d10 piercing, range: 10, text: "Delivered gravely, and after fair warning." }
        Claw: { icon: claw-slashes, damage: 2d6 slashing, text: Talons like gilded sabres. }
        Tail: { icon: reptile-tail, damage: 2d8 bludgeoning, range: 15, text: A sweep as stately as a banner's. }
      features:
        Amphibious: *amphibious
        Legendary Resistance: *legendary-resistance
        Multiattack: *multiattack
        Frightful Presence: &frightful-presence-2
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
        Breath Weapons:
          icon: dragon-breath
          category: action
          text: >-
            It has two breaths, which share one recharge.

            Fire Breath. Flame fills a 60-foot cone: 12d10 fire damage, halved by a DC 21 Dexterity save.

            Weakening Breath. Those in a 60-foot cone who fail a DC 21 Strength save have disadvantage on every attack,
            check and save that uses Strength. It lasts a minute, with a new save as each of their turns ends.
          recharge: 5
          actions:
            - { name: Fire Breath, save: dex half, dc: 21, area: 60 cone, damage: 12d10 fire }
            - name: Weakening Breath
              save: str
              dc: 21
              area: 60 cone
              effects: { name: Weakened, bonuses: disadvantage when str, lasts: 1 minute, repeatSave: true }
        Detect: *detect
        Tail Attack: *tail-attack
        Wing Attack: &wing-attack-2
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
    Adult Silver Dragon:
      icon: dragon-orb
      text: A lover of history and of mortal company, which hoards keepsakes of both.
      size: huge
      alignment: lawful good
      languages: Common, Draconic
      disposition: neutral
      cr: 16
      hp: 243
      hitDice: 18d12+126
      naturalArmor: 19
      abilities: [27, 10, 25, 16, 13, 21]
      saves: [dex, con, wis, cha]
      skills: { arc: 1, his: 1, prc: 2, ste: 1 }
      speed: { walk: 40, fly: 80 }
      senses: { blindsight: 60, darkvision: 120 }
      immune: [cold]
      legendaryActions: 3
      legendaryResistances: 3
      attacks:
        Bite: { icon: fangs, damage: 2d10 piercing, range: 10, text: Jaws as cold as a mountain spring. }
        Claw: { icon: claw-slashes, damage: 2d6 slashing, text: Talons bright as mirrors. }
        Tail: { icon: reptile-tail, damage: 2d8 bludgeoning, range: 15, text: A sweep like a gust off the summit. }
      features:
        Legendary Resistance: *legendary-resistance
        Multiattack: *multiattack
        Frightful Presence: &frightful-presence-3
          icon: terror
          category: action
          text: >-
            Those it picks within 120 feet who know it is there make a DC 18 Wisdom save. Failure means a minute of
            being frightened, with a new save as each of their turns ends. Whoever resists or recovers is proof against
            it for 24 hours.
          actions:
            save: wis
            dc: 18
            area: 120 sphere
            effects:
              - { conditions: frightened, lasts: 1 minute, repeatSave: true }
              - { name: Proof against Frightful Presence, bonuses: tried, lasts: 24 hours }
        Breath Weapons:
          icon: dragon-breath
          category: action
          text: >-
            It has two breaths, which share one recharge.

            Cold Breath. Bitter cold fills a 60-foot cone: 13d8 cold damage, halved by a DC 20 Constitution save.

            Paralyzing Breath. Those in a 60-foot cone who fail a DC 20 Constitution save are paralyzed for a minute,
            with a new save as each of their turns ends.
          recharge: 5
          actions:
            - { name: Cold Breath, save: con half, dc: 20, area: 60 cone, damage: 13d8 cold }
            - name: Paralyzing Breath
              save: con
              dc: 20
              area: 60 cone
              effects: { name: Paralyzed, conditions: paralyzed, lasts: 1 minute, repeatSave: true }
        Detect: *detect
        Tail Attack: *tail-attack
        Wing Attack: *wing-attack-2
    Ancient Brass Dragon:
      icon: dragon-spiral
      text: It has conversed with everyone of note for a thousand years, and will tell you about it.
      size: grg
      alignment: chaotic good
      languages: Common, Draconic
      disposition: neutral
      cr: 20
      hp: 297
      hitDice: 17d20+119
      naturalArmor: 20
      abilities: [27, 10, 25, 16, 15, 19]
      saves: [dex, con, wis, cha]
      skills: { his: 1, prc: 2, per: 1, ste: 1 }
      speed: { walk: 40, burrow: 40, fly: 80 }
      senses: { blindsight: 60, darkvision: 120 }
      immune: [fire]
      legendaryActions: 3
      legendaryResistances: 3
      attacks:
        Bite: { icon: fangs, damage: 2d10 piercing, range: 15, text: It would much rather use its mouth for talking. }
        Claw: { icon: claw-slashes, damage: 2d6 slashing, range: 10, text: Talons warm from the dunes. }
        Tail: { icon: reptile-tail, damage: 2d8 bludgeoning, range: 20, text: A slap that raises a sandstorm. }
      features:
        Legendary Resistance: *legendary-resistance
        Multiattack: *multiattack
        Frightful Presence: *frightful-presence-3
        Breath Weapons:
          icon: dragon-breath
          category: action
          text: >-
            It has two breaths, which share one recharge.

            Fire Breath. Flame fills a 90-foot line, 10 feet wide: 16d6 fire damage, halved by a DC 21 Dexterity save.

            Sleep Breath. Those in a 90-foot cone who fail a DC 21 Constitution save sleep for 10 minutes, until hurt or
            woken with an action.
          recharge: 5
          actions:
            - { name: Fire Breath, save: dex half, dc: 21, area: 90x10 line, damage: 16d6 fire }
            - name: Sleep Breath
              save: con
              dc: 21
              area: 90 cone
              effects: { name: Asleep, conditions: unconscious, lasts: 10 minutes, endsOn: damage }
        Change Shape: &change-shape
          icon: transform
          category: action
          text: >-
            It takes the shape of a humanoid or beast of its own challenge or lower, or returns to its own, as it does
            on death. Its gear merges or is worn, as it likes.

            It keeps its mental scores, hit points, Hit Dice, alignment, speech, proficiencies, Legendary Resistance,
            lair actions and this action. All else is the new shape's, short of class features and legendary actions.
          actions: { self: true }
        Detect: *detect
        Tail Attack: &tail-attack-2
          icon: reptile-tail
          category: legendary
          text: It lashes out once with its tail.
          actions: { attack: melee, damage: 2d8 bludgeoning, range: 20 }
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
    Ancient Bronze Dragon:
      icon: sea-dragon
      text: An admiral of the ages, which has ended wars by surfacing between the fleets.
      size: grg
      alignment: lawful good
      languages: Common, Draconic
      disposition: neutral
      cr: 22
      hp: 444
      hitDice: 24d20+192
      naturalArmor: 22
      abilities: [29, 10, 27, 18, 17, 21]
      saves: [dex, con, wis, cha]
      skills: { ins: 1, prc: 2, ste: 1 }
      speed: { walk: 40, fly: 80, swim: 40 }
      senses: { blindsight: 60, darkvision: 120 }
      immune: [lightning]
      legendaryActions: 3
      legendaryResistances: 3
      attacks:
        Bite: { icon: fangs, damage: 2d10 piercing, range: 15, text: Jaws that smell of brine and storms. }
        Claw: { icon: claw-slashes, damage: 2d6 slashing, range: 10, text: "Webbed talons, green at the edges." }
        Tail:
          icon: reptile-tail
          damage: 2d8 bludgeoning
          range: 20
          text: A stroke like a galley's whole bank of oars.
      features:
        Amphibious: *amphibious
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
        Breath Weapons:
          icon: dragon-breath
          category: action
          text: >-
            It has two breaths, which share one recharge.

            Lightning Breath. A bolt tears along a 120-foot line, 10 feet wide: 16d10 lightning damage, halved by a DC
            23 Dexterity save.

            Repulsion Breath. Those in a 30-foot cone who fail a DC 23 Strength save are driven 60 feet back.
          recharge: 5
          actions:
            - { name: Lightning Breath, save: dex half, dc: 23, area: 120x10 line, damage: 16d10 lightning }
            - { name: Repulsion Breath, save: str, dc: 23, area: 30 cone }
        Change Shape: *change-shape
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
    Ancient Copper Dragon:
      icon: dragon-spiral
      text: An old trickster whose jokes take generations to land.
      size: grg
      alignment: chaotic good
      languages: Common, Draconic
      disposition: neutral
      cr: 21
      hp: 350
      hitDice: 20d20+140
      naturalArmor: 20
      abilities: [27, 12, 25, 20, 17, 19]
      saves: [dex, con, wis, cha]
      skills: { dec: 1, prc: 2, ste: 1 }
      speed: { walk: 40, climb: 40, fly: 80 }
      senses: { blindsight: 60, darkvision: 120 }
      immune: [acid]
      legendaryActions: 3
      legendaryResistances: 3
      attacks:
        Bite: { icon: fangs, damage: 2d10 piercing, range: 15, text: "Its last resort, when wit has failed." }
        Claw: { icon: claw-slashes, damage: 2d6 slashing, range: 10, text: Talons made for sheer rock. }
        Tail: { icon: reptile-tail, damage: 2d8 bludgeoning, range: 20, text: "A flick, timed like a punchline." }
      features:
        Legendary Resistance: *legendary-resistance
        Multiattack: *multiattack
        Frightful Presence:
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
        Breath Weapons:
          icon: dragon-breath
          category: action
          text: >-
            It has two breaths, which share one recharge.

            Acid Breath. Acid sprays along a 90-foot line, 10 feet wide: 14d8 acid damage, halved by a DC 22 Dexterity
            save.

            Slowing Breath. Those in a 90-foot cone who fail a DC 22 Constitution save are slowed for a minute. They
            have half speed, no reactions, one attack at most, and only one of an action and a bonus action. They save
            again as each of their turns ends.
          recharge: 5
          actions:
            - { name: Acid Breath, save: dex half, dc: 22, area: 90x10 line, damage: 14d8 acid }
            - name: Slowing Breath
              save: con
              dc: 22
              area: 90 cone
              effects: { name: Slowed, bonuses: [speedHalved, noReactions], lasts: 1 minute, repeatSave: true }
        Change Shape: *change-shape
        Detect: *detect
        Tail Attack: *tail-attack-2
        Wing Attack:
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
    Ancient Gold Dragon:
      icon: dragon-orb
      text: The wisest of dragons, seldom seen in its own shape and never without cause.
      size: grg
      alignment: lawful good
      languages: Common, Draconic
      disposition: neutral
      cr: 24
      hp: 546
      hitDice: 28d20+252
      naturalArmor: 20
      abilities: [30, 14, 29, 18, 17, 28]
      saves: [dex, con, wis, cha]
      skills: { ins: 1, prc: 2, per: 1, ste: 1 }
      speed: { walk: 40, fly: 80, swim: 40 }
      senses: { blindsight: 60, darkvision: 120 }
      immune: [fire]
      legendaryActions: 3
      legendaryResistances: 3
      attacks:
        Bite: { icon: fangs, damage: 2d10 piercing, range: 15, text: "Delivered gravely, and after fair warning." }
        Claw: { icon: claw-slashes, damage: 2d6 slashing, range: 10, text: Talons like gilded sabres. }
        Tail: { icon: reptile-tail, damage: 2d8 bludgeoning, range: 20, text: A sweep as stately as a banner's. }
      features:
        Amphibious: *amphibious
        Legendary Resistance: *legendary-resistance
        Multiattack: *multiattack
        Frightful Presence:
          icon: terror
          category: action
          text: >-
            Those it picks within 120 feet who know it is there make a DC 24 Wisdom save. Failure means a minute of
            being frightened, with a new save as each of their turns ends. Whoever resists or recovers is proof against
            it for 24 hours.
          actions:
            save: wis
            dc: 24
            area: 120 sphere
            effects:
              - { conditions: frightened, lasts: 1 minute, repeatSave: true }
              - { name: Proof against Frightful Presence, bonuses: tried, lasts: 24 hours }
        Breath Weapons:
          icon: dragon-breath
          category: action
          text: >-
            It has two breaths, which share one recharge.

            Fire Breath. Flame fills a 90-foot cone: 13d10 fire damage, halved by a DC 24 Dexterity save.

            Weakening Breath. Those in a 90-foot cone who fail a DC 24 Strength save have disadvantage on every attack,
            check and save that uses Strength. It lasts a minute, with a new save as each of their turns ends.
          recharge: 5
          actions:
            - { name: Fire Breath, save: dex half, dc: 24, area: 90 cone, damage: 13d10 fire }
            - name: Weakening Breath
              save: str
              dc: 24
              area: 90 cone
              effects: { name: Weakened, bonuses: disadvantage when str, lasts: 1 minute, repeatSave: true }
        Change Shape: *change-shape
        Detect: *detect
        Tail Attack: *tail-attack-2
        Wing Attack: &wing-attack-3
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
    Ancient Silver Dragon:
      icon: dragon-orb
      text: A gentle elder that has been friend to one family for thirty generations.
      size: grg
      alignment: lawful good
      languages: Common, Draconic
      disposition: neutral
      cr: 23
      hp: 487
      hitDice: 25d20+225
      naturalArmor: 22
      abilities: [30, 10, 29, 18, 15, 23]
      saves: [dex, con, wis, cha]
      skills: { arc: 1, his: 1, prc: 2, ste: 1 }
      speed: { walk: 40, fly: 80 }
      senses: { blindsight: 60, darkvision: 120 }
      immune: [cold]
      legendaryActions: 3
      legendaryResistances: 3
      attacks:
        Bite: { icon: fangs, damage: 2d10 piercing, range: 15, text: Jaws as cold as a mountain spring. }
        Claw: { icon: claw-slashes, damage: 2d6 slashing, range: 10, text: Talons bright as mirrors. }
        Tail: { icon: reptile-tail, damage: 2d8 bludgeoning, range: 20, text: A sweep like a gust off the summit. }
      features:
        Legendary Resistance: *legendary-resistance
        Multiattack: *multiattack
        Frightful Presence: *frightful-presence-2
        Breath Weapons:
          icon: dragon-breath
          category: action
          text: >-
            It has two breaths, which share one recharge.

            Cold Breath. Bitter cold fills a 90-foot cone: 15d8 cold damage, halved by a DC 24 Constitution save.

            Paralyzing Breath. Those in a 90-foot cone who fail a DC 24 Constitution save are paralyzed for a minute,
            with a new save as each of their turns ends.
          recharge: 5
          actions:
            - { name: Cold Breath, save: con half, dc: 24, area: 90 cone, damage: 15d8 cold }
            - name: Paralyzing Breath
              save: con
              dc: 24
              area: 90 cone
              effects: { name: Paralyzed, conditions: paralyzed, lasts: 1 minute, repeatSave: true }
        Change Shape: *change-shape
        Detect: *detect
        Tail Attack: *tail-attack-2
        Wing Attack: *wing-attack-3
    Brass Dragon Wyrmling:
      icon: dragon-spiral
      text: A chattering hatchling that follows travellers with questions.
      alignment: chaotic good
      languages: Draconic
      disposition: neutral
      cr: 1
      hp: 16
      hitDice: 3d8+3
      naturalArmor: 16
      abilities: [15, 10, 13, 10, 11, 13]
      saves: [dex, con, wis, cha]
      skills: { prc: 2, ste: 1 }
      speed: { burrow: 15, fly: 60 }
      senses: { blindsight: 10, darkvision: 60 }
      immune: [fire]
      attacks:
        Bite: { icon: fangs, damage: 1d10 piercing, text: It would much rather use its mouth for talking. }
      features:
        Breath Weapons:
          icon: dragon-breath
          category: action
          text: >-
            It has two breaths, which share one recharge.

            Fire Breath. Flame fills a 20-foot line, 5 feet wide: 4d6 fire damage, halved by a DC 11 Dexterity save.

            Sleep Breath. Those in a 15-foot cone who fail a DC 11 Constitution save sleep for 1 minute, until hurt or
            woken with an action.
          recharge: 5
          actions:
            - { name: Fire Breath, save: dex half, dc: 11, area: 20x5 line, damage: 4d6 fire }
            - name: Sleep Breath
              save: con
              dc: 11
              area: 15 cone
              effects: { name: Asleep, conditions: unconscious, lasts: 1 minute, endsOn: damage }
    Bronze Dragon Wyrmling:
      icon: sea-dragon
      text: A bold hatchling that plays in the surf and salutes passing ships.
      alignment: lawful good
      languages: Draconic
      disposition: neutral
      cr: 2
      hp: 32
      hitDice: 5d8+10
      naturalArmor: 17
      abilities: [17, 10, 15, 12, 11, 15]
      saves: [dex, con, wis, cha]
      skills: { prc: 2, ste: 1 }
      speed: { fly: 60, swim: 30 }
      senses: { blindsight: 10, darkvision: 60 }
      immune: [lightning]
      attacks:
        Bite: { icon: fangs, damage: 1d10 piercing, text: Jaws that smell of brine and storms. }
      features:
        Amphibious: *amphibious
        Breath Weapons:
          icon: dragon-breath
          category: action
          text: >-
            It has two breaths, which share one recharge.

            Lightning Breath. A bolt tears along a 40-foot line, 5 feet wide: 3d10 lightning damage, halved by a DC 12
            Dexterity save.

            Repulsion Breath. Those in a 30-foot cone who fail a DC 12 Strength save are driven 30 feet back.
          recharge: 5
          actions:
            - { name: Lightning Breath, save: dex half, dc: 12, area: 40x5 line, damage: 3d10 lightning }
            - { name: Repulsion Breath, save: str, dc: 12, area: 30 cone }
    Copper Dragon Wyrmling:
      icon: dragon-spiral
      text: A mischievous hatchling that hides things and giggles.
      alignment: chaotic good
      languages: Draconic
      disposition: neutral
      cr: 1
      hp: 22
      hitDice: 4d8+4
      naturalArmor: 15
      abilities: [15, 12, 13, 14, 11, 13]
      saves: [dex, con, wis, cha]
      skills: { prc: 2, ste: 1 }
      speed: { climb: 30, fly: 60 }
      senses: { blindsight: 10, darkvision: 60 }
      immune: [acid]
      attacks:
        Bite: { icon: fangs, damage: 1d10 piercing, text: "Its last resort, when wit has failed." }
      features:
        Breath Weapons:
          icon: dragon-breath
          category: action
          text: >-
            It has two breaths, which share one recharge.

            Acid Breath. Acid sprays along a 20-foot line, 5 feet wide: 4d8 acid damage, halved by a DC 11 Dexterity
            save.

            Slowing Breath. Those in a 15-foot cone who fail a DC 11 Constitution save are slowed for a minute. They
            have half speed, no reactions, one attack at most, and only one of an action and a bonus action. They save
            again as each of their turns ends.
          recharge: 5
          actions:
            - { name: Acid Breath, save: dex half, dc: 11, area: 20x5 line, damage: 4d8 acid }
            - name: Slowing Breath
              save: con
              dc: 11
              area: 15 cone
              effects: { name: Slowed, bonuses: [speedHalved, noReactions], lasts: 1 minute, repeatSave: true }
    Gold Dragon Wyrmling:
      icon: dragon-orb
      text: A solemn, whiskered hatchling with a firm sense of right.
      alignment: lawful good
      languages: Draconic
      disposition: neutral
      cr: 3
      hp: 60
      hitDice: 8d8+24
      naturalArmor: 15
      abilities: [19, 14, 17, 14, 11, 16]
      saves: [dex, con, wis, cha]
      skills: { prc: 2, ste: 1 }
      speed: { fly: 60, swim: 30 }
      senses: { blindsight: 10, darkvision: 60 }
      immune: [fire]
      attacks:
        Bite: { icon: fangs, damage: 1d10 piercing, text: "Delivered gravely, and after fair warning." }
      features:
        Amphibious: *amphibious
        Breath Weapons:
          icon: dragon-breath
          category: action
          text: >-
            It has two breaths, which share one recharge.

            Fire Breath. Flame fills a 15-foot cone: 4d10 fire damage, halved by a DC 13 Dexterity save.

            Weakening Breath. Those in a 15-foot cone who fail a DC 13 Strength save have disadvantage on every attack,
            check and save that uses Strength. It lasts a minute, with a new save as each of their turns ends.
          recharge: 5
          actions:
            - { name: Fire Breath, save: dex half, dc: 13, area: 15 cone, damage: 4d10 fire }
            - name: Weakening Breath
              save: str
              dc: 13
              area: 15 cone
              effects: { name: Weakened, bonuses: disadvantage when str, lasts: 1 minute, repeatSave: true }
    Silver Dragon Wyrmling:
      icon: dragon-orb
      text: A friendly hatchling, fascinated by people and their cooking.
      alignment: lawful good
      languages: Draconic
      disposition: neutral
      cr: 2
      hp: 45
      hitDice: 6d8+18
      naturalArmor: 17
      abilities: [19, 10, 17, 12, 11, 15]
      saves: [dex, con, wis, cha]
      skills: { prc: 2, ste: 1 }
      speed: { fly: 60 }
      senses: { blindsight: 10, darkvision: 60 }
      immune: [cold]
      attacks:
        Bite: { icon: fangs, damage: 1d10 piercing, text: Jaws as cold as a mountain spring. }
      features:
        Breath Weapons:
          icon: dragon-breath
          category: action
          text: >-
            It has two breaths, which share one recharge.

            Cold Breath. Bitter cold fills a 15-foot cone: 4d8 cold damage, halved by a DC 13 Constitution save.

            Paralyzing Breath. Those in a 15-foot cone who fail a DC 13 Constitution save are paralyzed for a minute,
            with a new save as each of their turns ends.
          recharge: 5
          actions:
            - { name: Cold Breath, save: con half, dc: 13, area: 15 cone, damage: 4d8 cold }
            - name: Paralyzing Breath
              save: con
              dc: 13
              area: 15 cone
              effects: { name: Paralyzed, conditions: paralyzed, lasts: 1 minute, repeatSave: true }
    Young Brass Dragon:
      icon: dragon-spiral
      text: A sun-loving gossip that swaps desert news for more news.
      size: lg
      alignment: chaotic good
      languages: Common, Draconic
      disposition: neutral
      cr: 6
      hp: 110
      hitDice: 13d10+39
      naturalArmor: 17
      abilities: [19, 10, 17, 12, 11, 15]
      saves: [dex, con, wis, cha]
      skills: { prc: 2, per: 1, ste: 1 }
      speed: { walk: 40, burrow: 20, fly: 80 }
      senses: { blindsight: 30, darkvision: 120 }
      immune: [fire]
      attacks:
        Bite: { icon: fangs, damage: 2d10 piercing, range: 10, text: It would much rather use its mouth for talking. }
        Claw: { icon: claw-slashes, damage: 2d6 slashing, text: Talons warm from the dunes. }
      features:
        Multiattack: &multiattack-2
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its bite and twice with its claws.
          bonuses: attacks 3
        Breath Weapons:
          icon: dragon-breath
          category: action
          text: >-
            It has two breaths, which share one recharge.

            Fire Breath. Flame fills a 40-foot line, 5 feet wide: 12d6 fire damage, halved by a DC 14 Dexterity save.

            Sleep Breath. Those in a 30-foot cone who fail a DC 14 Constitution save sleep for 5 minutes, until hurt or
            woken with an action.
          recharge: 5
          actions:
            - { name: Fire Breath, save: dex half, dc: 14, area: 40x5 line, damage: 12d6 fire }
            - name: Sleep Breath
              save: con
              dc: 14
              area: 30 cone
              effects: { name: Asleep, conditions: unconscious, lasts: 5 minutes, endsOn: damage }
    Young Bronze Dragon:
      icon: sea-dragon
      text: A coastal sentry, eager for a just cause and a pirate to sink.
      size: lg
      alignment: lawful good
      languages: Common, Draconic
      disposition: neutral
      cr: 8
      hp: 142
      hitDice: 15d10+60
      naturalArmor: 18
      abilities: [21, 10, 19, 14, 13, 17]
      saves: [dex, con, wis, cha]
      skills: { ins: 1, prc: 2, ste: 1 }
      speed: { walk: 40, fly: 80, swim: 40 }
      senses: { blindsight: 30, darkvision: 120 }
      immune: [lightning]
      attacks:
        Bite: { icon: fangs, damage: 2d10 piercing, range: 10, text: Jaws that smell of brine and storms. }
        Claw: { icon: claw-slashes, damage: 2d6 slashing, text: "Webbed talons, green at the edges." }
      features:
        Amphibious: *amphibious
        Multiattack: *multiattack-2
        Breath Weapons:
          icon: dragon-breath
          category: action
          text: >-
            It has two breaths, which share one recharge.

            Lightning Breath. A bolt tears along a 60-foot line, 5 feet wide: 10d10 lightning damage, halved by a DC 15
            Dexterity save.

            Repulsion Breath. Those in a 30-foot cone who fail a DC 15 Strength save are driven 40 feet back.
          recharge: 5
          actions:
            - { name: Lightning Breath, save: dex half, dc: 15, area: 60x5 line, damage: 10d10 lightning }
            - { name: Repulsion Breath, save: str, dc: 15, area: 30 cone }
    Young Copper Dragon:
      icon: dragon-spiral
      text: A prankster of the hills, offended by anyone who fails to laugh.
      size: lg
      alignment: chaotic good
      languages: Common, Draconic
      disposition: neutral
      cr: 7
      hp: 119
      hitDice: 14d10+42
      naturalArmor: 16
      abilities: [19, 12, 17, 16, 13, 15]
      saves: [dex, con, wis, cha]
      skills: { dec: 1, prc: 2, ste: 1 }
      speed: { walk: 40, climb: 40, fly: 80 }
      senses: { blindsight: 30, darkvision: 120 }
      immune: [acid]
      attacks:
        Bite: { icon: fangs, damage: 2d10 piercing, range: 10, text: "Its last resort, when wit has failed." }
        Claw: { icon: claw-slashes, damage: 2d6 slashing, text: Talons made for sheer rock. }
      features:
        Multiattack: *multiattack-2
        Breath Weapons:
          icon: dragon-breath
          category: action
          text: >-
            It has two breaths, which share one recharge.

            Acid Breath. Acid sprays along a 40-foot line, 5 feet wide: 9d8 acid damage, halved by a DC 14 Dexterity
            save.

            Slowing Breath. Those in a 30-foot cone who fail a DC 14 Constitution save are slowed for a minute. They
            have half speed, no reactions, one attack at most, and only one of an action and a bonus action. They save
            again as each of their turns ends.
          recharge: 5
          actions:
            - { name: Acid Breath, save: dex half, dc: 14, area: 40x5 line, damage: 9d8 acid }
            - name: Slowing Breath
              save: con
              dc: 14
              area: 30 cone
              effects: { name: Slowed, bonuses: [speedHalved, noReactions], lasts: 1 minute, repeatSave: true }
    Young Gold Dragon:
      icon: dragon-orb
      text: An earnest young champion, out looking for wrongs.
      size: lg
      alignment: lawful good
      languages: Common, Draconic
      disposition: neutral
      cr: 10
      hp: 178
      hitDice: 17d10+85
      naturalArmor: 16
      abilities: [23, 14, 21, 16, 13, 20]
      saves: [dex, con, wis, cha]
      skills: { ins: 1, prc: 2, per: 1, ste: 1 }
      speed: { walk: 40, fly: 80, swim: 40 }
      senses: { blindsight: 30, darkvision: 120 }
      immune: [fire]
      attacks:
        Bite: { icon: fangs, damage: 2d10 piercing, range: 10, text: "Delivered gravely, and after fair warning." }
        Claw: { icon: claw-slashes, damage: 2d6 slashing, text: Talons like gilded sabres. }
      features:
        Amphibious: *amphibious
        Multiattack: *multiattack-2
        Breath Weapons:
          icon: dragon-breath
          category: action
          text: >-
            It has two breaths, which share one recharge.

            Fire Breath. Flame fills a 30-foot cone: 10d10 fire damage, halved by a DC 17 Dexterity save.

            Weakening Breath. Those in a 30-foot cone who fail a DC 17 Strength save have disadvantage on every attack,
            check and save that uses Strength. It lasts a minute, with a new save as each of their turns ends.
          recharge: 5
          actions:
            - { name: Fire Breath, save: dex half, dc: 17, area: 30 cone, damage: 10d10 fire }
            - name: Weakening Breath
              save: str
              dc: 17
              area: 30 cone
              effects: { name: Weakened, bonuses: disadvantage when str, lasts: 1 minute, repeatSave: true }
    Young Silver Dragon:
      icon: dragon-orb
      text: A kindly dweller in the clouds that watches over the valley villages.
      size: lg
      alignment: lawful good
      languages: Common, Draconic
      disposition: neutral
      cr: 9
      hp: 168
      hitDice: 16d10+80
      naturalArmor: 18
      abilities: [23, 10, 21, 14, 11, 19]
      saves: [dex, con, wis, cha]
      skills: { arc: 1, his: 1, prc: 2, ste: 1 }
      speed: { walk: 40, fly: 80 }
      senses: { blindsight: 30, darkvision: 120 }
      immune: [cold]
      attacks:
        Bite: { icon: fangs, damage: 2d10 piercing, range: 10, text: Jaws as cold as a mountain spring. }
        Claw: { icon: claw-slashes, damage: 2d6 slashing, text: Talons bright as mirrors. }
      features:
        Multiattack: *multiattack-2
        Breath Weapons:
          icon: dragon-breath
          category: action
          text: >-
            It has two breaths, which share one recharge.

            Cold Breath. Bitter cold fills a 30-foot cone: 12d8 cold damage, halved by a DC 17 Constitution save.

            Paralyzing Breath. Those in a 30-foot cone who fail a DC 17 Constitution save are paralyzed for a minute,
            with a new save as each of their turns ends.
          recharge: 5
          actions:
            - { name: Cold Breath, save: con half, dc: 17, area: 30 cone, damage: 12d8 cold }
            - name: Paralyzing Breath
              save: con
              dc: 17
              area: 30 cone
              effects: { name: Paralyzed, conditions: paralyzed, lasts: 1 minute, repeatSave: true }
