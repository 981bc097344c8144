- folder: Undead
  shared: { type: npc, creature: undead }
  entries:
    Ghoul:
      icon: grasping-claws
      text: A grave robber in the worst sense, whose touch locks the limbs.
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
    Skeleton:
      icon: skeleton
      text: Old bones, still following the last order they were given.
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
    Zombie:
      icon: shambling-zombie
      text: A slow corpse that takes a great deal of convincing to stay down.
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
        Undead Fortitude:
          icon: raise-zombie
          text: >-
            When a blow would drop it, a Constitution save (DC 5 plus the damage) leaves it at 1 hit point. Radiant
            damage and critical hits allow no save.
