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
        Tusk: { icon: boar-tusks, damage: 1d6 slashing }
      features:
        Charge:
          icon: charging-bull
          text: A tusk hit after a straight run of 20 feet that turn deals 1d6 more damage, and floors a creature that
            fails a DC 11 Strength save.
          actions: [{ damage: 1d6 slashing }]
        Relentless:
          icon: heart-beats
          text: A blow of 7 damage or less that would drop it leaves it at 1 hit point.
          uses: 1
          per: short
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
          text: A bitten creature falls prone unless it passes a DC 13 Strength save.
      features: &wolf
        Keen Hearing and Smell: { icon: sniffing-dog, text: Perception by ear or nose has advantage. }
        Pack Tactics: &pack-tactics
          icon: backup
          text: Attacks have advantage while an ally able to act stands within 5 feet of the target.
    Giant Rat:
      icon: rat
      text: Dog-sized, and never the only one in the cellar.
      size: sm
      cr: 0.125
      hp: 7
      hitDice: 2d6
      abilities: [7, 15, 11, 2, 10, 4]
      senses: { darkvision: 60 }
      attacks:
        Bite: { icon: fangs, damage: 1d4 piercing, ability: dex }
      features:
        Keen Smell: { icon: sniffing-dog, text: Perception by nose has advantage. }
        Pack Tactics: *pack-tactics
    Giant Spider:
      icon: hanging-spider
      text: It waits overhead, one foot resting on a thread.
      size: lg
      cr: 1
      hp: 26
      hitDice: 4d10+4
      naturalArmor: 11
      abilities: [14, 16, 12, 2, 11, 4]
      skills: { ste: 2 }
      speed: { climb: 30 }
      senses: { blindsight: 10, darkvision: 60 }
      attacks:
        Bite:
          icon: spider-face
          damage: 1d8 piercing
          ability: dex
          text: The venom deals 2d8 poison damage, halved by a DC 11 Constitution save. A victim it brings to 0 hit
            points is stable, but lies poisoned and paralyzed for an hour even if healed.
          actions: [{ name: Venom, damage: 2d8 poison }]
        Web:
          icon: spider-web
          ranged: true
          range: 30/60
          text: Recharges on a 5 or 6. A hit restrains the target until it tears free (an action, DC 12 Strength check)
            or the strands are destroyed. They have AC 10 and 5 hit points, take double from fire, and ignore
            bludgeoning, poison and psychic damage.
      features:
        Spider Climb: { icon: long-legged-spider, text: Walls and ceilings take no check to climb. }
        Web Sense: { icon: spider-eye, text: "Touching a web, it can pinpoint everything else that touches it." }
        Web Walker: { icon: cobweb, text: Webs never slow it. }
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
          text: A bitten creature falls prone unless it passes a DC 11 Strength save.
      features: *wolf
