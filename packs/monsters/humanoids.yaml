- folder: Humanoids
  shared: { type: npc }
  entries:
    Bugbear:
      icon: troll
      text: A shaggy bully that moves far more quietly than its bulk suggests.
      creature: humanoid (goblinoid)
      alignment: chaotic evil
      languages: Common, Goblin
      cr: 1
      hp: 27
      hitDice: 5d8+5
      abilities: [15, 14, 13, 8, 11, 9]
      skills: { ste: 2, sur: 1 }
      senses: { darkvision: 60 }
      gear:
        Morningstar: { damage: 2d8 piercing }
        Javelin: { damage: 2d6 piercing, thrownDamage: 1d6 }
        Hide Armor:
        Shield:
      features:
        Brute: { icon: biceps, text: "Its melee weapons roll one more damage die, already counted in its attacks." }
        Surprise Attack:
          icon: backstab
          text: In a fight's first round, its hits on anyone it has surprised deal 2d6 more damage.
          actions: { when: weapon, damage: 2d6 }
    Gnoll:
      icon: hyena-head
      text: A hyena-headed marauder, always hungry and laughing as it closes in.
      creature: humanoid (gnoll)
      alignment: chaotic evil
      languages: Gnoll
      cr: 0.5
      hp: 22
      hitDice: 5d8
      abilities: [14, 12, 11, 6, 10, 7]
      senses: { darkvision: 60 }
      attacks:
        Bite: { icon: fangs, damage: 1d4 piercing, text: Jaws that crack marrow bones. }
      gear: { Spear, Longbow, Hide Armor, Shield }
      features:
        Rampage:
          icon: bestial-fangs
          category: bonus
          text: >-
            After felling a creature in melee on its own turn, it may spend a bonus action to move half its speed and
            bite.
          actions: { attack: melee, damage: 1d4 piercing }
    Goblin:
      icon: goblin-head
      text: Small, spiteful and brave only in numbers. It shoots, ducks away and shoots again.
      size: sm
      creature: humanoid (goblinoid)
      alignment: neutral evil
      languages: Common, Goblin
      cr: 0.25
      hp: 7
      hitDice: 2d6
      abilities: [8, 14, 10, 10, 8, 8]
      skills: { ste: 2 }
      senses: { darkvision: 60 }
      gear: { Scimitar, Shortbow, Leather Armor, Shield }
      features:
        Nimble Escape:
          icon: sprint
          category: bonus
          text: Disengaging or hiding costs it only a bonus action.
          actions:
            - { name: Disengage, self: true, effects: { name: Disengaged, bonuses: disengaged, lasts: makerStart } }
            - { name: Hide, check: ste, self: true }
    Hobgoblin:
      icon: brutal-helm
      text: A drilled soldier that keeps its line and expects you to break yours.
      creature: humanoid (goblinoid)
      alignment: lawful evil
      languages: Common, Goblin
      cr: 0.5
      hp: 11
      hitDice: 2d8+2
      abilities: [13, 12, 12, 10, 10, 9]
      senses: { darkvision: 60 }
      gear: { Longsword, Longbow, Chain Mail, Shield }
      features:
        Martial Advantage:
          icon: swords-emblem
          text: One weapon hit a turn deals 2d6 more damage, if an ally able to act stands within 5 feet of the target.
          actions: { when: weapon allyNear, oncePerTurn: true, damage: 2d6 }
    Kobold:
      icon: horned-reptile
      text: A scaly tunneller that trusts in traps and in plenty of relatives.
      size: sm
      creature: humanoid (kobold)
      alignment: lawful evil
      languages: Common, Draconic
      cr: 0.125
      hp: 5
      hitDice: 2d6-2
      abilities: [7, 15, 9, 8, 7, 8]
      senses: { darkvision: 60 }
      gear: { Dagger, Sling }
      features:
        Sunlight Sensitivity:
          icon: sun
          text: Sunlight gives it disadvantage to attack, and on Perception by sight.
          actions:
            name: In sunlight
            self: true
            effects: { name: In sunlight, bonuses: [disadvantage when attack, disadvantage when prc sight] }
            activation: free
        Pack Tactics:
          icon: backup
          text: Attacks have advantage while an ally able to act stands within 5 feet of the target.
          bonuses: advantage when attack allyNear
    Orc:
      icon: orc-head
      text: A raider who crosses the field before the second arrow is nocked.
      creature: humanoid (orc)
      alignment: chaotic evil
      languages: Common, Orc
      cr: 0.5
      hp: 15
      hitDice: 2d8+6
      abilities: [16, 12, 16, 7, 11, 10]
      skills: { itm: 1 }
      senses: { darkvision: 60 }
      gear: { Greataxe, Javelin, Hide Armor }
      features:
        Aggressive:
          icon: enrage
          category: bonus
          text: A bonus action carries it up to its speed closer to an enemy in sight.
          actions: { self: true }
