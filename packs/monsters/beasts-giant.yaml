- folder: Beasts
  shared: { type: npc, creature: beast, alignment: unaligned }
  entries:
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
        Bite: { icon: fangs, damage: 1d4 piercing, ability: dex, text: Yellow incisors as long as a finger. }
      features:
        Keen Smell: { icon: sniffing-dog, text: Perception by nose has advantage., bonuses: advantage when prc smell }
        Pack Tactics:
          icon: backup
          text: Attacks have advantage while an ally able to act stands within 5 feet of the target.
          bonuses: advantage when attack allyNear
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
          damage: 1d8 piercing, 2d8 poison saved
          ability: dex
          save: con half
          dc: 11
          text: >-
            The venom deals 2d8 poison damage, halved by a DC 11 Constitution save. A victim it brings to 0 hit points
            is stable, but lies poisoned and paralyzed for an hour even if healed.
          actions:
            name: Paralysis at 0 hit points
            activation: free
            effects: { conditions: [poisoned, paralyzed], lasts: 1 hour }
        Web:
          icon: spider-web
          ranged: true
          range: 30/60
          effects: { name: Webbed (escape DC 12), conditions: restrained }
          recharge: 5
          text: >-
            A hit restrains the target until it tears free (an action, DC 12 Strength check) or the strands are
            destroyed. They have AC 10 and 5 hit points, take double from fire, and ignore bludgeoning, poison and
            psychic damage.
      features:
        Spider Climb: { icon: long-legged-spider, text: Walls and ceilings take no check to climb. }
        Web Sense: { icon: spider-eye, text: "Touching a web, it can pinpoint everything else that touches it." }
        Web Walker: { icon: cobweb, text: Webs never slow it. }
