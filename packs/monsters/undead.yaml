- folder: Undead
  shared: { type: npc }
  entries:
    Ghast:
      icon: half-dead
      text: An older, cleverer ghoul that leads the pack and smells of the pit.
      creature: undead
      alignment: chaotic evil
      languages: Common
      cr: 2
      hp: 36
      hitDice: 8d8
      abilities: [16, 17, 10, 11, 10, 8]
      senses: { darkvision: 60 }
      resistant: [necrotic]
      immune: [poison]
      conditionImmune: [charmed, exhaustion, poisoned]
      attacks:
        Bite: { icon: fangs, damage: 2d8 piercing, proficient: false, text: "A long tongue, and longer teeth." }
        Claws:
          icon: claw-slashes
          damage: 2d6 slashing
          save: con
          dc: 10
          effects: { conditions: paralyzed, lasts: 1 minute, repeatSave: true }
          text: >-
            A clawed creature that fails a DC 10 Constitution save is paralyzed for a minute, and saves again as each of
            its turns ends. The undead are unaffected.
      features:
        Stench:
          icon: fluffy-swirl
          text: >-
            Whoever starts a turn within 5 feet makes a DC 10 Constitution save or is poisoned until its next turn
            starts. A success is proof against the reek for 24 hours.
          actions:
            save: con
            dc: 10
            area: 5 sphere
            effects:
              - { conditions: poisoned, lasts: bearerStart }
              - { name: Proof against Stench, bonuses: proof, lasts: 24 hours }
            activation: free
        Turn Defiance:
          icon: broken-tablet
          text: Saves against being turned have advantage, for it and for ghouls within 30 feet.
          actions:
            activation: free
            self: true
            effects: { bonuses: advantage when save wis, lasts: 1 round, endsOn: roll }
    Ghost:
      icon: ghost
      text: A soul tied to one place by something it left undone.
      creature: undead
      alignment: any alignment
      languages: any languages it knew in life
      cr: 4
      hp: 45
      hitDice: 10d8
      abilities: [7, 13, 10, 10, 12, 17]
      speed: { walk: 0, fly: 40 }
      hover: true
      senses: { darkvision: 60 }
      resistant: [acid, fire, lightning, thunder, bludgeoning, piercing, slashing]
      immune: [cold, necrotic, poison]
      bypasses: [mgc]
      conditionImmune: [charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
      attacks:
        Withering Touch:
          icon: skeletal-hand
          damage: 4d6 necrotic
          ability: cha
          text: Flesh ages where its fingers pass.
      features:
        Ethereal Sight:
          icon: third-eye
          text: From the Material or the Ethereal Plane, it sees 60 feet into the other.
        Incorporeal Movement: &incorporeal-movement
          icon: floating-ghost
          text: >-
            Creatures and objects are merely difficult terrain to it. Ending its turn inside an object deals it 1d10
            force damage.
          actions: { name: Inside an object, self: true, damage: 1d10 force, activation: free }
        Etherealness:
          icon: magic-portal
          category: action
          text: >-
            It crosses between the Material and Ethereal Planes. From the border of one it can be seen in the other, but
            nothing passes between the two.
          actions: { self: true }
        Horrifying Visage:
          icon: terror
          category: action
          text: >-
            All who see it within 60 feet, save the undead, make a DC 13 Wisdom save or are frightened for a minute,
            with a new save as each of their turns ends. Whoever resists or recovers is proof against it for 24 hours.

            Missing by 5 or more also ages the victim 1d4 decades, which Greater Restoration can undo within a day.
          actions:
            save: wis
            dc: 13
            area: 60 sphere
            effects:
              - { conditions: frightened, lasts: 1 minute, repeatSave: true }
              - { name: Proof against Horrifying Visage, bonuses: tried, lasts: 24 hours }
        Possession:
          icon: puppet
          category: action
          text: >-
            It vanishes into a humanoid it sees within 5 feet that fails a DC 13 Charisma save. The host is aware but
            incapacitated. The ghost drives the body with the host's statistics, but none of its knowledge, class
            features or proficiencies. It keeps its own alignment, mental scores and immunity to charm and fear, and
            only turning can target it.

            It comes out within 5 feet when the body drops to 0 hit points, when it spends a bonus action, or when it is
            turned or expelled, as by Dispel Evil and Good. Whoever resists or is freed is proof against it for 24
            hours.
          recharge: 6
          actions:
            {
              save: cha,
              dc: 13,
              effects:
                [
                  { name: Possessed, conditions: incapacitated },
                  { name: Proof against Possession, bonuses: tried, lasts: 24 hours },
                ],
            }
    Ghoul:
      icon: grasping-claws
      text: A grave robber in the worst sense, whose touch locks the limbs.
      creature: undead
      alignment: chaotic evil
      languages: Common
      cr: 1
      hp: 22
      hitDice: 5d8
      abilities: [13, 15, 10, 7, 10, 6]
      senses: { darkvision: 60 }
      immune: [poison]
      conditionImmune: [charmed, exhaustion, poisoned]
      attacks:
        Bite:
          icon: fangs
          damage: 2d6 piercing
          ability: dex
          proficient: false
          text: It prefers to feed on what has stopped moving.
        Claws:
          icon: claw-slashes
          damage: 2d4 slashing
          ability: dex
          save: con
          dc: 10
          effects: { conditions: paralyzed, lasts: 1 minute, repeatSave: true }
          text: >-
            A clawed creature that fails a DC 10 Constitution save is paralyzed for a minute, and saves again as each of
            its turns ends. Elves and the undead are unaffected.
    Lich:
      icon: crowned-skull
      text: A great wizard who hid its soul in a box, and has had centuries since to study.
      creature: undead
      alignment: any evil alignment
      languages: Common plus up to five other languages
      cr: 21
      hp: 135
      hitDice: 18d8+54
      naturalArmor: 14
      abilities: [11, 16, 16, 20, 14, 16]
      saves: [con, int, wis]
      skills: { arc: 1, his: 1, ins: 1, prc: 1 }
      skillBonuses: { arc: 6 }
      senses: { truesight: 120 }
      resistant: [cold, lightning, necrotic]
      immune: [poison, bludgeoning, piercing, slashing]
      bypasses: [mgc]
      conditionImmune: [charmed, exhaustion, frightened, paralyzed, poisoned]
      legendaryActions: 3
      legendaryResistances: 3
      spellcasting: int
      casterLevel: 18
      features:
        Legendary Resistance: &legendary-resistance
          icon: crowned-heart
          text: Three times a day, it may turn a failed save into a success.
        Rejuvenation:
          icon: soul-vessel
          text: While its phylactery survives, it forms a new, unharmed body beside it 1d10 days after being destroyed.
        Spellcasting: { icon: spell-book, text: "Casts wizard spells with Intelligence, as a caster of level 18." }
        Turn Resistance:
          icon: broken-tablet
          text: Saves against being turned have advantage.
          actions:
            activation: free
            self: true
            effects: { bonuses: advantage when save wis, lasts: 1 round, endsOn: roll }
        Paralyzing Touch:
          icon: skeletal-hand
          category: action
          text: >-
            The chill paralyzes a victim who fails a DC 18 Constitution save for a minute. It saves again as each of its
            turns ends.
          actions:
            attack: melee
            damage: 3d6 cold
            ability: int
            save: con
            dc: 18
            effects: { conditions: paralyzed, lasts: 1 minute, repeatSave: true }
            spell: true
            pay: none
        Cantrip:
          icon: magic-palm
          category: legendary
          text: It casts any one of its cantrips.
          actions: { self: true }
        Paralyzing Touch (Legendary):
          icon: skeletal-hand
          category: legendary
          text: It reaches out with its Paralyzing Touch.
          actions:
            attack: melee
            damage: 3d6 cold
            ability: int
            save: con
            dc: 18
            effects: { conditions: paralyzed, lasts: 1 minute, repeatSave: true }
            spell: true
            pay: none
            legendaryCost: 2
        Frightening Gaze:
          icon: evil-eyes
          category: legendary
          text: >-
            A creature it sees within 10 feet makes a DC 18 Wisdom save or is frightened for a minute, with a new save
            as each of its turns ends. Whoever resists or recovers is proof against it for 24 hours.
          actions:
            save: wis
            dc: 18
            range: 10
            effects:
              - { conditions: frightened, lasts: 1 minute, repeatSave: true }
              - { name: Proof against Frightening Gaze, bonuses: tried, lasts: 24 hours }
            spell: true
            pay: none
            legendaryCost: 2
        Disrupt Life:
          icon: death-zone
          category: legendary
          text: Everything alive within 20 feet takes 6d6 necrotic damage, halved by a DC 18 Constitution save.
          actions:
            save: con half
            dc: 18
            area: 20 sphere
            damage: 6d6 necrotic
            spell: true
            pay: none
            legendaryCost: 3
      spells:
        Mage Hand:
        Prestidigitation:
        Ray of Frost:
        Detect Magic:
        Magic Missile:
        Shield:
        Thunderwave:
        Acid Arrow:
        Detect Thoughts:
        Invisibility:
        Mirror Image:
        Animate Dead:
        Counterspell:
        Dispel Magic:
        Fireball:
        Blight:
        Dimension Door:
        Cloudkill:
        Scrying:
        Disintegrate:
        Globe of Invulnerability:
        Finger of Death:
        Plane Shift:
        Dominate Monster:
        Power Word Stun:
        Power Word Kill:
    Minotaur Skeleton:
      icon: animal-skull
      text: Great horned bones that still patrol the labyrinth.
      size: lg
      creature: undead
      alignment: lawful evil
      languages: understands Abyssal but can't speak
      cr: 2
      hp: 67
      hitDice: 9d10+18
      naturalArmor: 12
      abilities: [18, 11, 15, 6, 8, 5]
      speed: { walk: 40 }
      senses: { darkvision: 60 }
      immune: [poison]
      vulnerable: [bludgeoning]
      conditionImmune: [exhaustion, poisoned]
      attacks:
        Gore: { icon: bull-horns, damage: 2d8 piercing, text: The horns have outlasted the hide. }
      gear:
        Greataxe: { damage: 2d12 slashing }
      features:
        Charge:
          icon: charging-bull
          text: >-
            A gore after a straight run of 10 feet that turn deals 2d8 more damage. A creature that fails a DC 14
            Strength save is also tossed up to 10 feet and lands prone.
          actions: { when: melee weapon, save: str, dc: 14, damage: 2d8, effects: { conditions: prone } }
    Mummy:
      icon: mummy-head
      text: An embalmed guardian that wakes to curse those who rob its tomb.
      creature: undead
      alignment: lawful evil
      languages: the languages it knew in life
      cr: 3
      hp: 58
      hitDice: 9d8+18
      naturalArmor: 12
      abilities: [16, 8, 15, 6, 10, 12]
      saves: [wis]
      speed: { walk: 20 }
      senses: { darkvision: 60 }
      resistant: [bludgeoning, piercing, slashing]
      immune: [necrotic, poison]
      vulnerable: [fire]
      bypasses: [mgc]
      conditionImmune: [charmed, exhaustion, frightened, paralyzed, poisoned]
      attacks:
        Rotting Fist:
          icon: mailed-fist
          damage: 2d6 bludgeoning, 3d6 necrotic
          save: con
          dc: 12
          effects: { name: Mummy rot, bonuses: noHealing }
          actions: { name: A day of rot, activation: free, effects: { name: Rotted, bonuses: sapped 3d6 } }
          text: >-
            A victim who fails a DC 12 Constitution save has mummy rot until magic such as Remove Curse lifts it. It
            cannot heal, and loses 3d6 from its hit point maximum each day. At 0 it dies and crumbles to dust.
      features:
        Multiattack: &multiattack
          icon: crossed-swords
          category: action
          text: One blow of its rotting fist, and Dreadful Glare as well if it likes.
          bonuses: attacks 1
        Dreadful Glare:
          icon: evil-eyes
          category: action
          text: >-
            A creature within 60 feet that meets its eyes makes a DC 11 Wisdom save or is frightened until the mummy's
            next turn ends, and paralyzed too if it misses by 5 or more. A success is proof for 24 hours against the
            glare of any mummy short of a lord.
          actions:
            - save: wis
              dc: 11
              range: 60
              effects: { conditions: frightened, lasts: makerEnd }
              spell: true
              pay: none
            - { name: Failed by 5, activation: free, range: 60, effects: { conditions: paralyzed, lasts: makerEnd } }
    Mummy Lord:
      icon: pharoah
      text: A priest-king in its wrappings, with its power, its pride and its heart all preserved.
      creature: undead
      alignment: lawful evil
      languages: the languages it knew in life
      cr: 15
      hp: 97
      hitDice: 13d8+39
      naturalArmor: 17
      abilities: [18, 10, 17, 11, 18, 16]
      saves: [con, int, wis, cha]
      skills: { his: 1, rel: 1 }
      speed: { walk: 20 }
      senses: { darkvision: 60 }
      immune: [necrotic, poison, bludgeoning, piercing, slashing]
      vulnerable: [fire]
      bypasses: [mgc]
      conditionImmune: [charmed, exhaustion, frightened, paralyzed, poisoned]
      legendaryActions: 3
      spellcasting: wis
      casterLevel: 10
      slots: { 6: 1 }
      attacks:
        Rotting Fist:
          icon: mailed-fist
          damage: 3d6 bludgeoning, 6d6 necrotic
          save: con
          dc: 16
          effects: { name: Mummy rot, bonuses: noHealing }
          actions: { name: A day of rot, activation: free, effects: { name: Rotted, bonuses: sapped 3d6 } }
          text: >-
            A victim who fails a DC 16 Constitution save has mummy rot until magic such as Remove Curse lifts it. It
            cannot heal, and loses 3d6 from its hit point maximum each day. At 0 it dies and crumbles to dust.
      features:
        Magic Resistance:
          icon: magic-shield
          text: Saves against magic of any kind have advantage.
          bonuses: advantage when save magic
        Rejuvenation:
          icon: egyptian-urns
          text: While its heart survives, it forms a new, unharmed body beside it a day after being destroyed.
        Spellcasting: { icon: spell-book, text: "Casts cleric spells with Wisdom, as a caster of level 10." }
        Multiattack: *multiattack
        Dreadful Glare:
          icon: evil-eyes
          category: action
          text: >-
            A creature within 60 feet that meets its eyes makes a DC 16 Wisdom save or is frightened until the mummy's
            next turn ends, and paralyzed too if it misses by 5 or more. A success is proof for 24 hours against the
            glare of any mummy, lord or not.
          actions:
            - save: wis
              dc: 16
              range: 60
              effects: { conditions: frightened, lasts: makerEnd }
              spell: true
              pay: none
            - { name: Failed by 5, activation: free, range: 60, effects: { conditions: paralyzed, lasts: makerEnd } }
        Attack:
          icon: mailed-fist
          category: legendary
          text: It strikes once with its rotting fist, or glares.
          actions:
            - name: Rotting Fist
              attack: melee
              damage: 3d6 bludgeoning, 6d6 necrotic
              save: con
              dc: 16
              effects: { name: Mummy rot, bonuses: noHealing }
            - name: Dreadful Glare
              save: wis
              dc: 16
              range: 60
              effects: { name: Dreadful Glare, conditions: frightened, lasts: makerEnd }
              spell: true
              pay: none
        Blinding Dust:
          icon: sandstorm
          category: legendary
          text: >-
            Sand whips round it. All within 5 feet make a DC 16 Constitution save or are blinded until their own next
            turn ends.
          actions:
            save: con
            dc: 16
            area: 5 sphere
            effects: { conditions: blinded, lasts: bearerEnd }
            spell: true
            pay: none
        Blasphemous Word:
          icon: shouting
          category: legendary
          text: >-
            All who hear it within 10 feet, save the undead, make a DC 16 Constitution save or are stunned until its
            next turn ends.
          actions:
            save: con
            dc: 16
            area: 10 sphere
            effects: { conditions: stunned, lasts: makerEnd }
            spell: true
            pay: none
            legendaryCost: 2
        Channel Negative Energy:
          icon: death-zone
          category: legendary
          text: Until its next turn ends, nobody within 60 feet can heal, whatever walls lie between.
          actions: { area: 60 sphere, effects: { bonuses: noHealing, lasts: makerEnd }, legendaryCost: 2 }
        Whirlwind of Sand:
          icon: tornado
          category: legendary
          text: >-
            It dissolves into sand, blows up to 60 feet and forms again with all its gear. On the way nothing can
            damage, grapple, restrain, stun, petrify or trip it.
          actions: { self: true, legendaryCost: 2 }
      spells:
        Sacred Flame:
        Thaumaturgy:
        Command:
        Guiding Bolt:
        Shield of Faith:
        Hold Person:
        Silence:
        Spiritual Weapon:
        Animate Dead:
        Dispel Magic:
        Divination:
        Guardian of Faith:
        Contagion:
        Insect Plague:
        Harm:
    Ogre Zombie:
      icon: shambling-zombie
      text: A dead ogre, no slower of wit than before and much harder to stop.
      size: lg
      creature: undead
      alignment: neutral evil
      languages: understands Common and Giant but can't speak
      cr: 2
      hp: 85
      hitDice: 9d10+36
      abilities: [19, 6, 18, 3, 6, 5]
      saves: [wis]
      senses: { darkvision: 60 }
      immune: [poison]
      conditionImmune: [poisoned]
      gear:
        Morningstar: { damage: 2d8 bludgeoning }
      features:
        Undead Fortitude: &undead-fortitude
          icon: raise-zombie
          text: >-
            When a blow would drop it, a Constitution save (DC 5 plus the damage) leaves it at 1 hit point. Radiant
            damage and critical hits allow no save.
          bonuses: fortitude radiant
    Shadow:
      icon: shadow-follower
      text: A patch of darkness cast by nobody, which feeds on the strength of the living.
      creature: undead
      alignment: chaotic evil
      cr: 0.5
      hp: 16
      hitDice: 3d8+3
      abilities: [6, 14, 13, 6, 10, 8]
      skills: { ste: 1 }
      speed: { walk: 40 }
      senses: { darkvision: 60 }
      resistant: [acid, cold, fire, lightning, thunder, bludgeoning, piercing, slashing]
      immune: [necrotic, poison]
      vulnerable: [radiant]
      bypasses: [mgc]
      conditionImmune: [exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
      attacks:
        Strength Drain:
          icon: shadow-grasp
          damage: 2d6 necrotic
          ability: dex
          effects: { name: Strength drained, bonuses: sapped 1d4 when str, lasts: short }
          text: >-
            Each hit also saps 1d4 Strength until the victim's next short or long rest, and Strength 0 is death. A
            humanoid killed this way, unless it was evil, gives rise to a shadow in 1d4 hours.
      features:
        Amorphous: { icon: slime, text: It flows through a gap of an inch with no squeezing. }
        Shadow Stealth:
          icon: shadow-follower
          category: bonus
          text: In dim light or darkness it hides as a bonus action, and its Stealth is +6.
          actions:
            - { name: Hide, check: ste, self: true }
            - { name: In the gloom, activation: free, self: true, effects: { bonuses: roll 2 when ste } }
        Sunlight Weakness:
          icon: sun
          text: Sunlight gives it disadvantage on every attack, check and save.
          actions:
            name: In sunlight
            self: true
            effects: { name: In sunlight, bonuses: disadvantage }
            activation: free
    Skeleton:
      icon: skeleton
      text: Old bones, still following the last order they were given.
      creature: undead
      alignment: lawful evil
      languages: understands those it had in life, but is mute
      cr: 0.25
      hp: 13
      hitDice: 2d8+4
      abilities: [10, 14, 15, 6, 8, 5]
      senses: { darkvision: 60 }
      immune: [poison]
      vulnerable: [bludgeoning]
      conditionImmune: [exhaustion, poisoned]
      gear:
        Shortsword:
        Shortbow:
        Armor Scraps:
          type: armor
          icon: spiked-shoulder-armor
          category: light
          ac: 11
          weight: 5
          material: leather
          text: Whatever has not yet rotted off.
    Specter:
      icon: spectre
      text: A spirit with nothing left of its life but hatred for the living.
      creature: undead
      alignment: chaotic evil
      languages: understands all languages it knew in life but can't speak
      cr: 1
      hp: 22
      hitDice: 5d8
      abilities: [1, 14, 11, 10, 10, 11]
      speed: { walk: 0, fly: 50 }
      hover: true
      senses: { darkvision: 60 }
      resistant: [acid, cold, fire, lightning, thunder, bludgeoning, piercing, slashing]
      immune: [necrotic, poison]
      bypasses: [mgc]
      conditionImmune: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
      features:
        Incorporeal Movement: *incorporeal-movement
        Sunlight Sensitivity: &sunlight-sensitivity
          icon: sun
          text: Sunlight gives it disadvantage to attack, and on Perception by sight.
          actions:
            name: In sunlight
            self: true
            effects: { name: In sunlight, bonuses: [disadvantage when attack, disadvantage when prc sight] }
            activation: free
        Life Drain:
          icon: life-tap
          category: action
          text: >-
            A victim who fails a DC 10 Constitution save loses the damage from its hit point maximum too, until a long
            rest. It dies if that reaches 0.
          actions:
            attack: melee
            damage: 3d6 necrotic
            ability: dex
            save: con
            dc: 10
            effects: { name: Hit point maximum reduced, bonuses: drained, lasts: long }
            spell: true
            pay: none
    Vampire, Vampire Form:
      icon: vampire-dracula
      text: An undying aristocrat, all courtesy and thirst, chained to its grave by day.
      creature: undead (shapechanger)
      alignment: lawful evil
      languages: the languages it knew in life
      cr: 13
      hp: 144
      hitDice: 17d8+68
      naturalArmor: 12
      abilities: [18, 18, 18, 17, 15, 18]
      saves: [dex, wis, cha]
      skills: { prc: 1, ste: 1 }
      senses: { darkvision: 120 }
      resistant: [necrotic, bludgeoning, piercing, slashing]
      bypasses: [mgc]
      legendaryActions: 3
      legendaryResistances: 3
      attacks:
        Unarmed Strike:
          icon: punch
          damage: 1d8 bludgeoning
          text: On a hit it may give up the damage and seize the target (escape DC 18).
          actions: { name: Grab, attack: melee, effects: { name: Grappled (escape DC 18), conditions: grappled } }
        Bite:
          icon: fangs
          damage: 1d6 piercing, 3d6 necrotic
          effects:
            - { name: Hit point maximum reduced, bonuses: drained necrotic, lasts: long }
            - { name: Bite, on: self, bonuses: stealsLife necrotic, lasts: instant }
          text: >-
            It bites only someone willing, incapacitated, restrained or in its grip. It heals by the necrotic damage,
            which also comes off the victim's hit point maximum until a long rest. The victim dies if that reaches 0.

            A humanoid drained to death and buried rises the next night as a spawn in its service.
      features:
        Shapechanger: &shapechanger
          icon: transform
          text: >-
            Clear of sunlight and running water, an action shifts it between its own form, a Tiny bat and a Medium mist,
            each of which has its own entry. Hit points carry over. Clothes change with it and carried things do not.
            Death restores its own form.

            The bat cannot speak. The mist cannot speak, act or handle things. It weighs nothing, can share a foe's
            space, and goes wherever air does but not through water. It has advantage on Strength, Dexterity and
            Constitution saves, and only magic and sunlight harm it.
          actions: { activation: action, self: true }
        Legendary Resistance: *legendary-resistance
        Misty Escape: &misty-escape
          icon: fog
          actions:
            - {
                name: Lie in its resting place,
                activation: free,
                self: true,
                effects: { conditions: paralyzed, lasts: 1 hour },
              }
          text: >-
            At 0 hit points away from its resting place it turns to mist and stays conscious, or is destroyed if
            sunlight or running water prevents that. It must get home within 2 hours or perish. There it takes its own
            form, paralyzed until it has a hit point, which an hour's rest gives it.
        Regeneration: &regeneration
          icon: regeneration
          text: >-
            Heals 20 hit points as its turn starts, provided that it has any left and is clear of sunlight and running
            water. Radiant damage or holy water stops the next healing.
          bonuses: [regeneration 20, regenerationStopped radiant]
        Spider Climb: &spider-climb { icon: long-legged-spider, text: Walls and ceilings take no check to climb. }
        Vampire Weaknesses: &vampire-weaknesses
          icon: heart-stake
          text: >-
            It enters no home uninvited. Ending its turn in running water deals it 20 acid damage. Starting its turn in
            sunlight deals it 20 radiant damage, and the sun gives it disadvantage on attacks and checks.

            A wooden stake through the heart, while it lies incapacitated in its resting place, paralyzes it until drawn
            out.
          actions:
            - { name: Running water, self: true, damage: 20 acid, activation: free }
            - name: In sunlight
              self: true
              effects:
                name: In sunlight
                bonuses: [ongoing 20 radiant, disadvantage when attack, disadvantage when check]
              activation: free
        Multiattack: &multiattack-2
          icon: crossed-swords
          category: action
          text: Two attacks, with the bite making one at most.
          bonuses: attacks 2
        Charm: &charm
          icon: charm
          category: action
          text: >-
            A humanoid within 30 feet, each seeing the other, makes a DC 17 Wisdom save or is charmed for 24 hours, and
            offers its neck willingly. It is not controlled, but trusts and protects its new friend and reads every
            request kindly. Harm from that friend's side allows a new save.

            It ends early if the vampire is destroyed, leaves the plane or spends a bonus action.
          actions:
            save: wis
            dc: 17
            range: 30
            effects: { conditions: charmed, lasts: 24 hours }
            spell: true
            pay: none
        Children of the Night: &children-of-the-night
          icon: moon-bats
          category: action
          text: >-
            With the sun down, it calls 2d4 swarms of bats or rats, or 3d6 wolves if outdoors. They come in 1d4 rounds
            and obey its voice for an hour, or until it dies or sends them off with a bonus action.
          uses: 1
          per: long
          actions:
            - { name: Swarms, range: 30, creatures: { names: [Swarm of Bats, Swarm of Rats], count: 5 } }
            - { name: Wolves, range: 30, creatures: { names: Wolf, count: 10 } }
        Move: &move
          icon: vampire-cape
          category: legendary
          text: It covers its speed, and draws no opportunity attacks on the way.
          actions: { self: true }
        Unarmed Strike (Legendary):
          icon: punch
          category: legendary
          text: In its own form, it strikes once with a bare hand.
          actions: { attack: melee, damage: 1d8 bludgeoning }
        Bite (Legendary): &bite
          icon: neck-bite
          category: legendary
          text: In its own form or a bat's, it bites once.
          actions:
            attack: melee
            damage: 1d6 piercing, 3d6 necrotic
            effects:
              - { name: Hit point maximum reduced, bonuses: drained necrotic, lasts: long }
              - { name: Bite, on: self, bonuses: stealsLife necrotic, lasts: instant }
            legendaryCost: 2
    Vampire, Bat Form:
      icon: evil-bat
      text: A vampire on the wing, as the small bat at the bedroom window.
      creature: undead (shapechanger)
      alignment: lawful evil
      languages: the languages it knew in life
      cr: 13
      hp: 144
      hitDice: 17d8+68
      naturalArmor: 12
      abilities: [18, 18, 18, 17, 15, 18]
      saves: [dex, wis, cha]
      skills: { prc: 1, ste: 1 }
      speed: { walk: 5, fly: 30 }
      senses: { darkvision: 120 }
      resistant: [necrotic, bludgeoning, piercing, slashing]
      bypasses: [mgc]
      legendaryActions: 3
      legendaryResistances: 3
      attacks:
        Bite:
          icon: fangs
          damage: 1d6 piercing, 3d6 necrotic
          effects:
            - { name: Hit point maximum reduced, bonuses: drained necrotic, lasts: long }
            - { name: Bite, on: self, bonuses: stealsLife necrotic, lasts: instant }
          text: >-
            It bites only someone willing, incapacitated, restrained or in its grip. It heals by the necrotic damage,
            which also comes off the victim's hit point maximum until a long rest. The victim dies if that reaches 0.

            A humanoid drained to death and buried rises the next night as a spawn in its service.
      features:
        Shapechanger: *shapechanger
        Legendary Resistance: *legendary-resistance
        Misty Escape: *misty-escape
        Regeneration: *regeneration
        Spider Climb: *spider-climb
        Vampire Weaknesses: *vampire-weaknesses
        Charm: *charm
        Children of the Night: *children-of-the-night
        Move: *move
        Unarmed Strike: &unarmed-strike
          icon: punch
          category: legendary
          text: In its own form, it strikes once with a bare hand.
          actions: { self: true }
        Bite (Legendary): *bite
    Vampire, Mist Form:
      icon: fog
      text: A vampire as a creeping fog, which cannot strike and which only magic or sunlight can hurt.
      creature: undead (shapechanger)
      alignment: lawful evil
      languages: the languages it knew in life
      cr: 13
      hp: 144
      hitDice: 17d8+68
      naturalArmor: 12
      abilities: [18, 18, 18, 17, 15, 18]
      legs: 0
      saves: [dex, wis, cha]
      skills: { prc: 1, ste: 1 }
      speed: { walk: 0, fly: 20 }
      senses: { darkvision: 120 }
      resistant: [necrotic, bludgeoning, piercing, slashing]
      bypasses: [mgc]
      legendaryActions: 3
      legendaryResistances: 3
      features:
        Shapechanger:
          icon: transform
          text: >-
            Clear of sunlight and running water, an action shifts it between its own form, a Tiny bat and a Medium mist,
            each of which has its own entry. Hit points carry over. Clothes change with it and carried things do not.
            Death restores its own form.

            The bat cannot speak. The mist cannot speak, act or handle things. It weighs nothing, can share a foe's
            space, and goes wherever air does but not through water. It has advantage on Strength, Dexterity and
            Constitution saves, and only magic and sunlight harm it.
          bonuses: [advantage when save str, advantage when save dex, advantage when save con]
          actions: { activation: action, self: true }
        Legendary Resistance: *legendary-resistance
        Misty Escape: *misty-escape
        Regeneration: *regeneration
        Spider Climb: *spider-climb
        Vampire Weaknesses: *vampire-weaknesses
        Move: *move
        Unarmed Strike: *unarmed-strike
        Bite:
          icon: neck-bite
          category: legendary
          text: In its own form or a bat's, it bites once.
          actions: { self: true, legendaryCost: 2 }
    Vampire Spawn:
      icon: female-vampire
      text: A vampire's drained victim, risen hungry and bound to its maker.
      creature: undead
      alignment: neutral evil
      languages: the languages it knew in life
      cr: 5
      hp: 82
      hitDice: 11d8+33
      naturalArmor: 12
      abilities: [16, 16, 16, 11, 10, 12]
      saves: [dex, wis]
      skills: { prc: 1, ste: 1 }
      senses: { darkvision: 60 }
      resistant: [necrotic, bludgeoning, piercing, slashing]
      bypasses: [mgc]
      attacks:
        Bite:
          icon: fangs
          damage: 1d6 piercing, 2d6 necrotic
          effects:
            - { name: Hit point maximum reduced, bonuses: drained necrotic, lasts: long }
            - { name: Bite, on: self, bonuses: stealsLife necrotic, lasts: instant }
          text: >-
            It bites only someone willing, incapacitated, restrained or in its grip. It heals by the necrotic damage,
            which also comes off the victim's hit point maximum until a long rest. The victim dies if that reaches 0.
        Claws:
          icon: claw-slashes
          damage: 2d4 slashing
          text: On a hit it may give up the damage and seize the target (escape DC 13).
          actions: { name: Grab, attack: melee, effects: { name: Grappled (escape DC 13), conditions: grappled } }
      features:
        Regeneration:
          icon: regeneration
          text: >-
            Heals 10 hit points as its turn starts, provided that it has any left and is clear of sunlight and running
            water. Radiant damage or holy water stops the next healing.
          bonuses: [regeneration 10, regenerationStopped radiant]
        Spider Climb: *spider-climb
        Vampire Weaknesses:
          icon: heart-stake
          text: >-
            It enters no home uninvited. Ending its turn in running water deals it 20 acid damage. Starting its turn in
            sunlight deals it 20 radiant damage, and the sun gives it disadvantage on attacks and checks.

            A wooden stake through the heart, while it lies incapacitated in its resting place, destroys it.
          actions:
            - { name: Running water, self: true, damage: 20 acid, activation: free }
            - name: In sunlight
              self: true
              effects:
                name: In sunlight
                bonuses: [ongoing 20 radiant, disadvantage when attack, disadvantage when check]
              activation: free
        Multiattack: *multiattack-2
    Warhorse Skeleton:
      icon: animal-skull
      text: A dead charger that never tires or shies.
      size: lg
      creature: undead
      alignment: lawful evil
      cr: 0.5
      hp: 22
      hitDice: 3d10+6
      abilities: [18, 12, 15, 2, 8, 5]
      legs: 4
      speed: { walk: 60 }
      senses: { darkvision: 60 }
      immune: [poison]
      vulnerable: [bludgeoning]
      conditionImmune: [exhaustion, poisoned]
      attacks:
        Hooves: { icon: hoof, damage: 2d6 bludgeoning, text: Bare bone in rusted shoes. }
      gear:
        Barding Scraps:
          type: armor
          icon: spiked-shoulder-armor
          category: medium
          ac: 12
          weight: 20
          material: leather
          text: Rusted plates on rotten straps.
    Wight:
      icon: dread-skull
      text: A dead warrior that kept its wits and weapons, and recruits from those it kills.
      creature: undead
      alignment: neutral evil
      languages: the languages it knew in life
      cr: 3
      hp: 45
      hitDice: 6d8+18
      abilities: [15, 14, 16, 10, 13, 15]
      skills: { prc: 1, ste: 1 }
      senses: { darkvision: 60 }
      resistant: [necrotic, bludgeoning, piercing, slashing]
      immune: [poison]
      bypasses: [mgc, sil]
      conditionImmune: [exhaustion, poisoned]
      attacks:
        Life Drain:
          icon: life-tap
          damage: 1d6 necrotic
          save: con
          dc: 13
          effects: { name: Hit point maximum reduced, bonuses: drained, lasts: long }
          text: >-
            A victim who fails a DC 13 Constitution save loses the damage from its hit point maximum too, until a long
            rest. It dies if that reaches 0.

            A humanoid it kills this way gets up a day later as its zombie, unless revived or destroyed first. It
            commands twelve at most.
      gear: { Longsword, Longbow, Studded Leather Armor }
      features:
        Sunlight Sensitivity: *sunlight-sensitivity
        Multiattack:
          icon: crossed-swords
          category: action
          text: Two longsword cuts or two longbow shots. Life Drain may replace one of the cuts.
          bonuses: attacks 2
    Will-o'-Wisp:
      icon: spark-spirit
      text: A friendly-looking lantern on the marsh, which feeds on last breaths.
      size: tiny
      creature: undead
      alignment: chaotic evil
      languages: the languages it knew in life
      cr: 2
      hp: 22
      hitDice: 9d4
      abilities: [1, 28, 10, 13, 14, 11]
      legs: 0
      speed: { walk: 0, fly: 50 }
      hover: true
      senses: { darkvision: 120 }
      resistant: [acid, cold, fire, necrotic, thunder, bludgeoning, piercing, slashing]
      immune: [lightning, poison]
      bypasses: [mgc]
      conditionImmune: [exhaustion, grappled, paralyzed, poisoned, prone, restrained, unconscious]
      features:
        Consume Life:
          icon: soul
          category: bonus
          text: >-
            As a bonus action, it feeds on a living creature at 0 hit points that it sees within 5 feet. On a failed DC
            10 Constitution save the victim dies, and the wisp heals 3d6 hit points.
          actions:
            - { save: con, dc: 10, spell: true, pay: none }
            - { name: Feed, activation: free, self: true, healing: 3d6 }
        Ephemeral: { icon: spark-spirit, text: It has no body with which to wear or carry things. }
        Incorporeal Movement: *incorporeal-movement
        Variable Illumination:
          icon: candle-light
          category: bonus
          text: It gives bright light for 5 to 20 feet, and dim light as far again. A bonus action changes the distance.
          actions: { self: true }
        Shock:
          icon: lightning-arc
          category: action
          text: A spark leaps from it to whatever is near.
          actions: { attack: melee, damage: 2d8 lightning, ability: wis, spell: true, pay: none }
        Invisibility:
          icon: invisible
          category: action
          text: It goes dark and unseen while it concentrates, until it attacks or uses Consume Life.
          actions:
            {
              self: true,
              spell: true,
              pay: none,
              concentration: true,
              effects: { conditions: invisible, endsOn: attack },
            }
    Wraith:
      icon: grim-reaper
      text: Malice without a body. Grass withers under it, and its victims rise to follow.
      creature: undead
      alignment: neutral evil
      languages: the languages it knew in life
      cr: 5
      hp: 67
      hitDice: 9d8+27
      abilities: [6, 16, 16, 12, 14, 15]
      speed: { walk: 0, fly: 60 }
      hover: true
      senses: { darkvision: 60 }
      resistant: [acid, cold, fire, lightning, thunder, bludgeoning, piercing, slashing]
      immune: [necrotic, poison]
      bypasses: [mgc, sil]
      conditionImmune: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained]
      attacks:
        Life Drain:
          icon: life-tap
          damage: 4d8 necrotic
          ability: dex
          save: con
          dc: 14
          effects: { name: Hit point maximum reduced, bonuses: drained, lasts: long }
          text: >-
            A victim who fails a DC 14 Constitution save loses the damage from its hit point maximum too, until a long
            rest. It dies if that reaches 0.
      features:
        Incorporeal Movement: *incorporeal-movement
        Sunlight Sensitivity: *sunlight-sensitivity
        Create Specter:
          icon: haunting
          category: action
          text: >-
            From a humanoid within 10 feet that died by violence in the last minute, it raises a specter at or beside
            the corpse. It commands seven at most.
          actions: { range: 10, creatures: { names: Specter } }
    Zombie:
      icon: shambling-zombie
      text: A slow corpse that takes a great deal of convincing to stay down.
      creature: undead
      alignment: neutral evil
      languages: understands those it had in life, but is mute
      cr: 0.25
      hp: 22
      hitDice: 3d8+9
      abilities: [13, 6, 16, 3, 6, 5]
      saves: [wis]
      speed: { walk: 20 }
      senses: { darkvision: 60 }
      immune: [poison]
      conditionImmune: [poisoned]
      attacks:
        Slam: { icon: punch, damage: 1d6 bludgeoning, text: A clumsy blow with the whole dead weight behind it. }
      features:
        Undead Fortitude: *undead-fortitude
