- folder: Constructs
  shared: { type: npc, creature: construct }
  entries:
    Animated Armor:
      icon: black-knight-helm
      text: >-
        An empty suit of plate that stands its watch until someone takes one step too many. It is blind beyond the reach
        of its blindsight.
      alignment: unaligned
      cr: 1
      hp: 33
      hitDice: 6d8+6
      naturalArmor: 18
      abilities: [14, 11, 13, 1, 3, 1]
      speed: { walk: 25 }
      senses: { blindsight: 60 }
      immune: [poison, psychic]
      conditionImmune: [blinded, charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
      attacks:
        Slam: { icon: punch, damage: 1d6 bludgeoning, text: "A hollow gauntlet, ringing as it lands." }
      features:
        Antimagic Susceptibility: &antimagic-susceptibility
          icon: shield-disabled
          text: >-
            An antimagic field leaves it incapacitated. Dispel Magic knocks it unconscious for a minute, unless it
            passes a Constitution save against the caster's DC.
          actions:
            - { name: Dispelled, activation: free, self: true, effects: { conditions: unconscious, lasts: 1 minute } }
            - { name: In an antimagic field, activation: free, self: true, effects: { conditions: incapacitated } }
        False Appearance:
          icon: hidden
          text: So long as it keeps still, nothing tells it from a normal suit of armour.
        Multiattack: &multiattack
          icon: crossed-swords
          category: action
          text: In one action it strikes twice in melee.
          bonuses: attacks 2
    Clay Golem:
      icon: golem-head
      text: A crude giant of consecrated clay, whose bound spirit sometimes slips the leash.
      size: lg
      alignment: unaligned
      languages: understands the languages of its creator but can't speak
      cr: 9
      hp: 133
      hitDice: 14d10+56
      naturalArmor: 15
      abilities: [20, 9, 18, 3, 8, 1]
      speed: { walk: 20 }
      senses: { darkvision: 60 }
      immune: [acid, poison, psychic, bludgeoning, piercing, slashing]
      bypasses: [mgc, ada]
      conditionImmune: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
      attacks:
        Slam:
          icon: punch
          damage: 2d10 bludgeoning
          bonus: -1
          save: con
          dc: 15
          effects: { name: Hit point maximum reduced, bonuses: drained }
          magical: true
          text: >-
            A victim who fails a DC 15 Constitution save loses the damage from its hit point maximum too, and dies if
            that reaches 0. It takes magic such as Greater Restoration to get it back.
      features:
        Acid Absorption:
          icon: embrassed-energy
          bonuses: absorption acid
          text: Whatever acid damage it would take heals it by that much instead.
        Berserk:
          icon: enrage
          text: >-
            Roll a d6 when it starts a turn on 60 hit points or fewer. A 6 sends it berserk until it is destroyed or
            fully healed. Each turn it then attacks the nearest creature in sight, or failing that an object, by choice
            a smaller one.
        Immutable Form: &immutable-form { icon: stone-block, text: No spell or effect can change its shape. }
        Magic Resistance: &magic-resistance
          icon: magic-shield
          text: Saves against magic of any kind have advantage.
          bonuses: advantage when save magic
        Magic Weapons: &magic-weapons
          icon: shining-sword
          text: Every weapon attack it makes counts as magical.
          bonuses: magical when weapon
        Multiattack: &multiattack-2
          icon: crossed-swords
          category: action
          text: In one action it slams twice.
          bonuses: attacks 2
        Haste:
          icon: sprint
          category: action
          text: Until its next turn ends it has +2 AC and advantage on Dexterity saves, and may slam as a bonus action.
          recharge: 5
          actions: { self: true, effects: { bonuses: [ac 2, advantage when save dex], lasts: makerEnd } }
    Flesh Golem:
      icon: frankenstein-creature
      text: Corpses stitched together and shocked into obedience, mostly.
      alignment: neutral
      languages: understands the languages of its creator but can't speak
      cr: 5
      hp: 93
      hitDice: 11d8+44
      abilities: [19, 9, 18, 6, 10, 5]
      senses: { darkvision: 60 }
      immune: [lightning, poison, bludgeoning, piercing, slashing]
      bypasses: [mgc, ada]
      conditionImmune: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
      attacks:
        Slam: { icon: punch, damage: 2d8 bludgeoning, magical: true, text: A dead man's fist on another's arm. }
      features:
        Berserk:
          icon: enrage
          text: >-
            Roll a d6 when it starts a turn on 40 hit points or fewer. A 6 sends it berserk until it is destroyed or
            fully healed. Each turn it then attacks the nearest creature in sight, or failing that an object, by choice
            a smaller one.

            Its maker, heard from within 60 feet, can calm it with an action and a DC 15 Persuasion check. More damage
            at 40 or fewer may set it off again.
        Aversion of Fire:
          icon: small-fire
          text: After fire hurts it, its attacks and ability checks have disadvantage until its next turn ends.
          actions:
            name: Burned
            self: true
            effects: { bonuses: [disadvantage when attack, disadvantage when check], lasts: bearerEnd }
            activation: free
        Immutable Form: *immutable-form
        Lightning Absorption:
          icon: embrassed-energy
          bonuses: absorption lightning
          text: Whatever lightning damage it would take heals it by that much instead.
        Magic Resistance: *magic-resistance
        Magic Weapons: *magic-weapons
        Multiattack: *multiattack-2
    Flying Sword:
      icon: spinning-sword
      text: A blade that fences with nobody holding it. It is blind beyond the reach of its blindsight.
      size: sm
      alignment: unaligned
      cr: 0.25
      hp: 17
      hitDice: 5d6
      naturalArmor: 15
      abilities: [12, 15, 11, 1, 5, 1]
      legs: 0
      saves: [dex]
      speed: { walk: 0, fly: 50 }
      hover: true
      senses: { blindsight: 60 }
      immune: [poison, psychic]
      conditionImmune: [blinded, charmed, frightened, paralyzed, petrified, poisoned]
      attacks:
        Longsword: { icon: broadsword, damage: 1d8 slashing, text: It cuts with its whole length. }
      features:
        Antimagic Susceptibility: *antimagic-susceptibility
        False Appearance: { icon: hidden, text: "Lying still, it passes perfectly for any other sword." }
    Homunculus:
      icon: imp-laugh
      text: A squirrel-sized servant of clay and its maker's blood, which shares the maker's mind.
      size: tiny
      alignment: neutral
      languages: understands the languages of its creator but can't speak
      hp: 5
      hitDice: 2d4
      naturalArmor: 11
      abilities: [4, 15, 11, 10, 10, 7]
      speed: { walk: 20, fly: 40 }
      senses: { darkvision: 60 }
      immune: [poison]
      conditionImmune: [charmed, poisoned]
      attacks:
        Bite:
          icon: fangs
          damage: 1 piercing
          ability: dex
          addModifier: false
          save: con
          dc: 10
          effects: { conditions: poisoned, lasts: 1 minute }
          text: >-
            A victim who fails a DC 10 Constitution save is poisoned for a minute. One who misses by 5 or more is
            poisoned and unconscious for 1d10 minutes.
          actions: { name: Failed by 5, activation: free, effects: { conditions: [poisoned, unconscious] } }
      features:
        Telepathic Bond:
          icon: telepathy
          text: On the same plane, it and its master talk mind to mind, and it can pass on all that it senses.
    Iron Golem:
      icon: metal-golem-head
      text: A towering statue of iron, which fire only mends.
      size: lg
      alignment: unaligned
      languages: understands the languages of its creator but can't speak
      cr: 16
      hp: 210
      hitDice: 20d10+100
      naturalArmor: 21
      abilities: [24, 9, 20, 3, 11, 1]
      senses: { darkvision: 120 }
      immune: [fire, poison, psychic, bludgeoning, piercing, slashing]
      bypasses: [mgc, ada]
      conditionImmune: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
      attacks:
        Slam: { icon: punch, damage: 3d8 bludgeoning, bonus: 1, magical: true, text: A fist like a battering ram. }
        Sword:
          icon: broadsword
          damage: 3d10 slashing
          bonus: 1
          range: 10
          magical: true
          text: A blade cast in one piece with its arm.
      features:
        Fire Absorption:
          icon: embrassed-energy
          bonuses: absorption fire
          text: Whatever fire damage it would take heals it by that much instead.
        Immutable Form: *immutable-form
        Magic Resistance: *magic-resistance
        Magic Weapons: *magic-weapons
        Multiattack: *multiattack
        Poison Breath:
          icon: poison-cloud
          category: action
          text: "Choking gas fills a 15-foot cone: 10d8 poison damage, halved by a DC 19 Constitution save."
          recharge: 5
          actions: { save: con half, dc: 19, area: 15 cone, damage: 10d8 poison }
    Rug of Smothering:
      icon: red-carpet
      text: >-
        A handsome carpet, enchanted to embrace whoever treads on it. It is blind beyond the reach of its blindsight.
      size: lg
      alignment: unaligned
      cr: 2
      hp: 33
      hitDice: 6d10
      abilities: [17, 14, 10, 1, 3, 1]
      legs: 0
      speed: { walk: 10 }
      senses: { blindsight: 60 }
      immune: [poison, psychic]
      conditionImmune: [blinded, charmed, frightened, paralyzed, petrified, poisoned]
      attacks:
        Smother:
          icon: rolled-cloth
          effects:
            name: Smothered (escape DC 13)
            conditions: [grappled, restrained, blinded]
            bonuses: ongoing 2d6 + 3 bludgeoning
          text: >-
            It wraps one Medium or smaller creature at a time (escape DC 13). The victim is grappled, restrained,
            blinded and starts to suffocate, and takes 2d6 + 3 bludgeoning damage as each of its turns starts.
      features:
        Antimagic Susceptibility: *antimagic-susceptibility
        Damage Transfer: { icon: body-swapping, text: Damage to it is split evenly with any creature it has wrapped. }
        False Appearance: { icon: hidden, text: "So long as it keeps still, nothing tells it from a normal rug." }
    Shield Guardian:
      icon: robot-golem
      text: A mage's bodyguard of wood and metal, which takes its master's wounds.
      size: lg
      alignment: unaligned
      languages: understands commands given in any language but can't speak
      cr: 7
      hp: 142
      hitDice: 15d10+60
      naturalArmor: 18
      abilities: [18, 8, 18, 7, 10, 3]
      senses: { blindsight: 10, darkvision: 60 }
      immune: [poison]
      conditionImmune: [charmed, exhaustion, frightened, paralyzed, poisoned]
      attacks:
        Fist: { icon: fist, damage: 2d6 bludgeoning, text: "A measured, riveted punch." }
      features:
        Bound:
          icon: gem-pendant
          text: >-
            It serves whoever wears its amulet. On the same plane it knows where the amulet lies, and the wearer can
            summon it by thought. Within 60 feet it takes half of the wearer's damage, rounded up, in the wearer's
            place.
        Regeneration:
          icon: regeneration
          text: Heals 10 hit points as its turn starts, provided that it has any left.
          bonuses: regeneration 10
        Spell Storing:
          icon: rune-stone
          text: >-
            The amulet's wearer can cast a spell of up to 4th level into it, replacing any that it held. It casts that
            spell once, as the caster set it up and with no components, on command or when a chosen event occurs.
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it punches twice.
          bonuses: attacks 2
        Shield:
          icon: shield-echoes
          category: reaction
          text: Standing within 5 feet of its amulet's wearer, it gives the wearer +2 AC against one attack.
          actions: { self: true }
    Stone Golem:
      icon: rock-golem
      text: A statue that has kept one order for a thousand years. Time drags in its presence.
      size: lg
      alignment: unaligned
      languages: understands the languages of its creator but can't speak
      cr: 10
      hp: 178
      hitDice: 17d10+85
      naturalArmor: 18
      abilities: [22, 9, 20, 3, 11, 1]
      senses: { darkvision: 120 }
      immune: [poison, psychic, bludgeoning, piercing, slashing]
      bypasses: [mgc, ada]
      conditionImmune: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
      attacks:
        Slam: { icon: punch, damage: 3d8 bludgeoning, magical: true, text: "A carved fist, with a ton behind it." }
      features:
        Immutable Form: *immutable-form
        Magic Resistance: *magic-resistance
        Magic Weapons: *magic-weapons
        Multiattack: *multiattack-2
        Slow:
          icon: snail
          category: action
          text: >-
            Those it picks in sight within 10 feet make a DC 17 Wisdom save or are slowed for a minute. They have half
            speed, no reactions, one attack at most, and only one of an action and a bonus action. They save again as
            each of their turns ends.
          recharge: 5
          actions:
            magical: true
            save: wis
            dc: 17
            range: 10
            effects: { name: Slowed, bonuses: [speedHalved, noReactions], lasts: 1 minute, repeatSave: true }
