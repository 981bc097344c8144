- folder: Giants
  shared: { type: npc, creature: giant, alignment: chaotic evil }
  entries:
    Ogre:
      icon: ogre
      text: Nine feet of appetite and temper. Easy to fool, and dangerous once it notices.
      size: lg
      languages: Common, Giant
      cr: 2
      hp: 59
      hitDice: 7d10+21
      abilities: [19, 8, 16, 5, 7, 7]
      speed: { walk: 40 }
      senses: { darkvision: 60 }
      gear:
        Greatclub: { damage: 2d8 bludgeoning }
        Javelin: { damage: 2d6 piercing }
        Hide Armor:
    Troll:
      icon: troll
      text: A lanky, reeking glutton whose wounds close as you watch. Bring fire.
      size: lg
      languages: Giant
      cr: 5
      hp: 84
      hitDice: 8d10+40
      naturalArmor: 14
      abilities: [18, 13, 20, 7, 9, 7]
      skills: { prc: 1 }
      senses: { darkvision: 60 }
      attacks:
        Bite: { icon: fangs, damage: 1d6 piercing, text: A mouthful of crooked tusks. }
        Claw: { icon: claw-slashes, damage: 2d6 slashing, text: Filthy nails at the end of a very long arm. }
      features:
        Keen Smell: { icon: sniffing-dog, text: Perception by nose has advantage., bonuses: advantage when prc smell }
        Regeneration:
          icon: regeneration
          text: >-
            Heals 10 hit points as its turn starts, even from 0, unless acid or fire has hurt it since its last turn. It
            dies only by starting a turn at 0 hit points with this healing stopped.
          bonuses: [regeneration 10, regenerationStopped acid, regenerationStopped fire]
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it uses its bite, and its claws twice.
          bonuses: attacks 3
