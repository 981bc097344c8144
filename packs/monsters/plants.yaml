- folder: Plants
  shared: { type: npc, creature: plant }
  entries:
    Awakened Shrub:
      icon: berry-bush
      text: A bush that magic has given a mind, a voice and a dread of goats.
      size: sm
      alignment: unaligned
      languages: one language known by its creator
      hp: 10
      hitDice: 3d6
      abilities: [3, 8, 11, 10, 10, 6]
      speed: { walk: 20 }
      resistant: [piercing]
      vulnerable: [fire]
      attacks:
        Rake: { icon: tree-branch, damage: 1d4 slashing, ability: dex, text: A scratchy swipe of twigs. }
      features:
        False Appearance: { icon: hidden, text: "So long as it keeps still, nothing tells it from a normal shrub." }
    Awakened Tree:
      icon: tree-face
      text: A tree roused by magic, slow to speak and slower to step aside.
      size: huge
      alignment: unaligned
      languages: one language known by its creator
      cr: 2
      hp: 59
      hitDice: 7d12+14
      naturalArmor: 15
      abilities: [19, 6, 15, 10, 10, 7]
      speed: { walk: 20 }
      resistant: [bludgeoning, piercing]
      vulnerable: [fire]
      attacks:
        Slam: { icon: punch, damage: 3d6 bludgeoning, range: 10, text: A bough comes down. }
      features:
        False Appearance: &false-appearance
          icon: hidden
          text: So long as it keeps still, nothing tells it from a normal tree.
    Shambling Mound:
      icon: shambling-mound
      text: A walking heap of swamp rot that thrives on lightning. It is blind beyond the reach of its blindsight.
      size: lg
      alignment: unaligned
      cr: 5
      hp: 136
      hitDice: 16d10+48
      naturalArmor: 16
      abilities: [18, 8, 16, 5, 10, 5]
      skills: { ste: 1 }
      speed: { walk: 20, swim: 20 }
      senses: { blindsight: 60 }
      resistant: [cold, fire]
      immune: [lightning]
      conditionImmune: [blinded, exhaustion]
      attacks:
        Slam: { icon: punch, damage: 2d8 bludgeoning, text: A sodden limb of roots. }
      features:
        Lightning Absorption:
          icon: embrassed-energy
          bonuses: absorption lightning
          text: Whatever lightning damage it would take heals it by that much instead.
        Multiattack:
          icon: crossed-swords
          category: action
          text: It slams twice. A Medium or smaller target hit by both is grappled (escape DC 14) and engulfed.
          bonuses: attacks 2
        Engulf:
          icon: shambling-mound
          category: action
          text: >-
            It draws in one Medium or smaller creature that it holds, and carries it along blinded, restrained and
            unable to breathe. As each of the mound's turns starts, the victim takes 2d8 + 4 bludgeoning damage unless
            it passes a DC 14 Constitution save.
          actions:
            - { effects: { name: Engulfed (escape DC 14), conditions: [grappled, blinded, restrained] } }
            - { name: Crush, activation: free, save: con, dc: 14, damage: 2d8 + 4 bludgeoning }
    Shrieker:
      icon: spotted-mushroom
      text: A tall mushroom that serves the underworld as a doorbell. It is blind beyond the reach of its blindsight.
      alignment: unaligned
      hp: 13
      hitDice: 3d8
      abilities: [1, 1, 10, 1, 3, 1]
      legs: 0
      speed: { walk: 0 }
      senses: { blindsight: 30 }
      conditionImmune: [blinded, frightened]
      features:
        False Appearance: &false-appearance-2
          icon: hidden
          text: So long as it keeps still, nothing tells it from an ordinary fungus.
        Shriek:
          icon: sonic-screech
          category: reaction
          text: >-
            Bright light or a creature within 30 feet sets off a scream that carries 300 feet. It goes on until 1d4 of
            its turns after the cause has gone.
          actions: { self: true }
    Treant:
      icon: ent-mouth
      text: An ancient shepherd of trees, slow to anger and terrible towards axes.
      size: huge
      alignment: chaotic good
      languages: Common, Druidic, Elvish, Sylvan
      disposition: neutral
      cr: 9
      hp: 138
      hitDice: 12d12+60
      naturalArmor: 17
      abilities: [23, 8, 21, 12, 16, 12]
      resistant: [bludgeoning, piercing]
      vulnerable: [fire]
      attacks:
        Slam: { icon: punch, damage: 3d6 bludgeoning, text: A limb as thick as a mast. }
        Rock:
          icon: falling-boulder
          ranged: true
          damage: 4d10 bludgeoning
          ability: str
          range: 60/180
          text: A boulder prised up by the roots.
      features:
        False Appearance: *false-appearance
        Siege Monster: { icon: demolish, text: Objects and buildings take double damage from it. }
        Multiattack: { icon: crossed-swords, category: action, text: In one action it slams twice., bonuses: attacks 2 }
        Animate Trees:
          icon: evil-tree
          category: action
          text: >-
            It wakes one or two trees that it sees within 60 feet. They fight for it as treants that can only slam, mute
            and with Intelligence and Charisma 1.

            A tree takes root again after a day, if either of them dies, if they are over 120 feet apart, or when the
            treant spends a bonus action.
          uses: 1
          per: long
          actions: { range: 60, creatures: { names: Treant, count: 2 } }
    Violet Fungus:
      icon: mushroom-gills
      text: A purple toadstool that creeps about, feeling for meat. It is blind beyond the reach of its blindsight.
      alignment: unaligned
      cr: 0.25
      hp: 18
      hitDice: 4d8
      abilities: [3, 1, 10, 1, 3, 1]
      legs: 0
      speed: { walk: 5 }
      senses: { blindsight: 30 }
      conditionImmune: [blinded, frightened]
      attacks:
        Rotting Touch:
          icon: mushroom-gills
          damage: 1d8 necrotic
          ability: none
          range: 10
          text: Flesh blackens where a frond brushes it.
      features:
        False Appearance: *false-appearance-2
        Multiattack:
          icon: crossed-swords
          category: action
          text: Roll a d4 for how many times it uses Rotting Touch.
          bonuses: attacks 4
