- folder: Dragons
  shared: { type: npc, creature: dragon }
  entries:
    Dragon Turtle:
      icon: sea-turtle
      text: An island that surfaces under ships and takes their cargo as tribute.
      size: grg
      alignment: neutral
      languages: Aquan, Draconic
      cr: 17
      hp: 341
      hitDice: 22d20+110
      naturalArmor: 20
      abilities: [25, 10, 20, 10, 12, 12]
      legs: 4
      saves: [dex, con, wis]
      speed: { walk: 20, swim: 40 }
      senses: { darkvision: 120 }
      resistant: [fire]
      attacks:
        Bite: { icon: fangs, damage: 3d12 piercing, range: 15, text: A beak that shears through keels. }
        Claw: { icon: claw-slashes, damage: 2d8 slashing, range: 10, text: A flipper edged with talons. }
        Tail:
          icon: reptile-tail
          damage: 3d12 bludgeoning
          range: 15
          save: str
          dc: 20
          effects: { conditions: prone }
          text: A creature that fails a DC 20 Strength save is thrown up to 10 feet back and lands prone.
      features:
        Amphibious: { icon: frog-foot, text: Air and water serve it equally for breath. }
        Multiattack:
          icon: crossed-swords
          category: action
          text: A bite, and either two claws or one blow of the tail.
          bonuses: attacks 3
        Steam Breath:
          icon: steam-blast
          category: action
          text: >-
            Steam fills a 60-foot cone: 15d6 fire damage, halved by a DC 18 Constitution save. It scalds just as badly
            underwater.
          recharge: 5
          actions: { save: con half, dc: 18, area: 60 cone, damage: 15d6 fire }
    Pseudodragon:
      icon: dragon-spiral
      text: A cat-sized dragon with a cat's manners, and a sleepy sting.
      size: tiny
      alignment: neutral good
      languages: understands Common and Draconic but can't speak
      disposition: neutral
      cr: 0.25
      hp: 7
      hitDice: 2d4+2
      naturalArmor: 11
      abilities: [6, 15, 13, 10, 12, 10]
      legs: 4
      skills: { prc: 1, ste: 1 }
      speed: { walk: 15, fly: 60 }
      senses: { blindsight: 10, darkvision: 60 }
      attacks:
        Bite: { icon: fangs, damage: 1d4 piercing, ability: dex, text: A reproachful nip. }
        Sting:
          icon: wasp-sting
          damage: 1d4 piercing
          ability: dex
          save: con
          dc: 11
          effects: { conditions: poisoned, lasts: 1 hour }
          text: >-
            A victim who fails a DC 11 Constitution save is poisoned for an hour. One who misses by 5 or more also
            sleeps for that hour, until hurt or shaken awake with an action.
          actions:
            name: Failed by 5
            activation: free
            effects: { conditions: unconscious, lasts: 1 hour, endsOn: damage }
      features:
        Keen Senses:
          icon: awareness
          text: Perception by eye, ear or nose has advantage.
          bonuses: [advantage when prc sight, advantage when prc hearing, advantage when prc smell]
        Magic Resistance:
          icon: magic-shield
          text: Saves against magic of any kind have advantage.
          bonuses: advantage when save magic
        Limited Telepathy:
          icon: telepathy
          text: It can share simple notions, feelings and pictures with any mind within 100 feet that knows a language.
    Wyvern:
      icon: wyvern
      text: A two-legged, dull-witted cousin of dragons, with death in its tail.
      size: lg
      alignment: unaligned
      cr: 6
      hp: 110
      hitDice: 13d10+39
      naturalArmor: 13
      abilities: [19, 10, 16, 5, 12, 6]
      skills: { prc: 1 }
      speed: { walk: 20, fly: 80 }
      senses: { darkvision: 60 }
      attacks:
        Bite: { icon: fangs, damage: 2d6 piercing, range: 10, text: A lunge on a long neck. }
        Claws: { icon: claw-slashes, damage: 2d8 slashing, text: A snatch on the wing. }
        Stinger:
          icon: scorpion-tail
          damage: 2d6 piercing, 7d6 poison saved
          range: 10
          save: con half
          dc: 15
          text: The poison deals 7d6 more damage, halved by a DC 15 Constitution save.
      features:
        Multiattack:
          icon: crossed-swords
          category: action
          text: A bite and a sting. In the air, its claws may replace either.
          bonuses: attacks 2
