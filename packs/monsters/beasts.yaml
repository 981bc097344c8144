- folder: Beasts
  shared: { type: npc, creature: beast, alignment: unaligned }
  entries:
    Boar:
      icon: boar
      text: Bristle, tusk and a bad temper, coming out of the undergrowth at knee height.
      cr: 0.25
      hp: 11
      hitDice: 2d8+2
      naturalArmor: 11
      abilities: [13, 11, 12, 2, 9, 5]
      speed: { walk: 40 }
      attacks:
        Tusk: { icon: boar-tusks, damage: 1d6 slashing, text: An upward rip at the legs. }
      features:
        Charge:
          icon: charging-bull
          text: >-
            A hit with its tusk after a straight run of 20 feet that turn deals 1d6 more damage, and floors a creature
            that fails a DC 11 Strength save.
          actions:
            - { when: melee weapon, damage: 1d6 }
            - { name: Knock down, save: str, dc: 11, effects: { conditions: prone }, activation: free }
        Relentless:
          icon: heart-beats
          text: A blow of 7 damage or less that would drop it leaves it at 1 hit point.
          uses: 1
          per: short
          actions: { self: true, healing: 1, activation: free }
    Dire Wolf:
      icon: direwolf
      text: A wolf as tall as a pony, with the same patience and the same friends.
      size: lg
      cr: 1
      hp: 37
      hitDice: 5d10+10
      naturalArmor: 12
      abilities: [17, 15, 15, 3, 12, 7]
      skills: { prc: 1, ste: 1 }
      speed: { walk: 50 }
      attacks:
        Bite:
          icon: fangs
          damage: 2d6 piercing
          save: str
          dc: 13
          effects: { conditions: prone }
          text: A creature it hits falls prone unless it passes a DC 13 Strength save.
      features:
        Keen Hearing and Smell: &keen-hearing-and-smell
          icon: sniffing-dog
          text: Perception by ear or nose has advantage.
          bonuses: [advantage when prc hearing, advantage when prc smell]
        Pack Tactics: &pack-tactics
          icon: backup
          text: Attacks have advantage while an ally able to act stands within 5 feet of the target.
          bonuses: advantage when attack allyNear
    Wolf:
      icon: wolf-head
      text: One holds your eye while the others circle.
      cr: 0.25
      hp: 11
      hitDice: 2d8+2
      naturalArmor: 11
      abilities: [12, 15, 12, 3, 12, 6]
      skills: { prc: 1, ste: 1 }
      speed: { walk: 40 }
      attacks:
        Bite:
          icon: fangs
          damage: 2d4 piercing
          ability: dex
          save: str
          dc: 11
          effects: { conditions: prone }
          text: A creature it hits falls prone unless it passes a DC 11 Strength save.
      features:
        Keen Hearing and Smell: *keen-hearing-and-smell
        Pack Tactics: *pack-tactics
