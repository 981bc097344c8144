- folder: Beasts/Swarms
  shared: { type: npc, creature: swarm of Tiny beasts, alignment: unaligned }
  entries:
    Swarm of Bats:
      icon: moon-bats
      text: A whole cave roof, taking wing at once.
      cr: 0.25
      hp: 22
      hitDice: 5d8
      abilities: [5, 15, 10, 2, 12, 4]
      speed: { walk: 0, fly: 30 }
      senses: { blindsight: 60 }
      resistant: [bludgeoning, piercing, slashing]
      conditionImmune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
      attacks:
        Bites:
          icon: fangs-circle
          damage: 2d4 piercing
          ability: dex
          addModifier: false
          range: 0
          text: It attacks whatever shares its space. Once the swarm is down to half its hit points, the damage is 1d4.
          actions:
            name: At half hit points
            attack: melee
            damage: 1d4 piercing
            ability: dex
            addModifier: false
            range: 0
      features:
        Echolocation: { icon: echo-ripples, text: "Its blindsight works by sound, and fails while it is deafened." }
        Keen Hearing: { icon: human-ear, text: Perception by ear has advantage., bonuses: advantage when prc hearing }
        Swarm: &swarm
          icon: ants
          text: >-
            It can share a space with other creatures, and passes any gap that one of its members could. It never heals
            or gains temporary hit points.
          bonuses: [noHealing, noTemporary]
    Swarm of Beetles:
      icon: beetle-shell
      text: A clicking, glossy tide that wells up from the soil.
      cr: 0.5
      hp: 22
      hitDice: 5d8
      naturalArmor: 11
      abilities: [3, 13, 10, 1, 7, 1]
      legs: 6
      speed: { walk: 20, burrow: 5, climb: 20 }
      senses: { blindsight: 10 }
      resistant: [bludgeoning, piercing, slashing]
      conditionImmune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
      attacks:
        Bites:
          icon: fangs-circle
          damage: 4d4 piercing
          ability: dex
          addModifier: false
          range: 0
          text: It attacks whatever shares its space. Once the swarm is down to half its hit points, the damage is 2d4.
          actions:
            name: At half hit points
            attack: melee
            damage: 2d4 piercing
            ability: dex
            addModifier: false
            range: 0
      features:
        Swarm: *swarm
    Swarm of Centipedes:
      icon: centipede
      text: A knot of venomous legs that finds every gap in armour.
      cr: 0.5
      hp: 22
      hitDice: 5d8
      naturalArmor: 11
      abilities: [3, 13, 10, 1, 7, 1]
      legs: 30
      speed: { walk: 20, climb: 20 }
      senses: { blindsight: 10 }
      resistant: [bludgeoning, piercing, slashing]
      conditionImmune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
      attacks:
        Bites:
          icon: fangs-circle
          damage: 4d4 piercing
          ability: dex
          addModifier: false
          range: 0
          text: >-
            It bites whatever shares its space, for 2d4 once it is down to half its hit points. A victim it drops to 0
            is stable, but lies poisoned and paralyzed for an hour even if healed.
          actions:
            - name: At half hit points
              attack: melee
              damage: 2d4 piercing
              ability: dex
              addModifier: false
              range: 0
            - name: Paralysis at 0 hit points
              activation: free
              effects: { conditions: [poisoned, paralyzed], lasts: 1 hour }
      features:
        Swarm: *swarm
    Swarm of Insects:
      icon: ants
      text: A crawling carpet of small, biting things.
      cr: 0.5
      hp: 22
      hitDice: 5d8
      naturalArmor: 11
      abilities: [3, 13, 10, 1, 7, 1]
      legs: 6
      speed: { walk: 20, climb: 20 }
      senses: { blindsight: 10 }
      resistant: [bludgeoning, piercing, slashing]
      conditionImmune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
      attacks:
        Bites:
          icon: fangs-circle
          damage: 4d4 piercing
          ability: dex
          addModifier: false
          range: 0
          text: It attacks whatever shares its space. Once the swarm is down to half its hit points, the damage is 2d4.
          actions:
            name: At half hit points
            attack: melee
            damage: 2d4 piercing
            ability: dex
            addModifier: false
            range: 0
      features:
        Swarm: *swarm
    Swarm of Poisonous Snakes:
      icon: snake-jar
      text: A pit's worth of vipers, all awake.
      cr: 2
      hp: 36
      hitDice: 8d8
      abilities: [8, 18, 11, 1, 10, 3]
      legs: 0
      speed: { swim: 30 }
      senses: { blindsight: 10 }
      resistant: [bludgeoning, piercing, slashing]
      conditionImmune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
      attacks:
        Bites:
          icon: fangs-circle
          damage: 2d6 piercing, 4d6 poison saved
          ability: dex
          addModifier: false
          range: 0
          save: con half
          dc: 10
          text: >-
            It bites whatever shares its space, for 1d6 piercing once it is down to half its hit points. The venom adds
            4d6 poison damage, halved by a DC 10 Constitution save.
          actions:
            name: At half hit points
            attack: melee
            damage: 1d6 piercing, 4d6 poison saved
            ability: dex
            addModifier: false
            range: 0
            save: con half
            dc: 10
      features:
        Swarm: *swarm
    Swarm of Quippers:
      icon: school-of-fish
      text: The water boils for a minute, and then there are bones.
      cr: 1
      hp: 28
      hitDice: 8d8-8
      abilities: [13, 16, 9, 1, 7, 2]
      legs: 0
      speed: { walk: 0, swim: 40 }
      senses: { darkvision: 60 }
      resistant: [bludgeoning, piercing, slashing]
      conditionImmune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
      attacks:
        Bites:
          icon: fangs-circle
          damage: 4d6 piercing
          ability: dex
          addModifier: false
          range: 0
          text: It attacks whatever shares its space. Once the swarm is down to half its hit points, the damage is 2d6.
          actions:
            name: At half hit points
            attack: melee
            damage: 2d6 piercing
            ability: dex
            addModifier: false
            range: 0
      features:
        Blood Frenzy:
          icon: shark-bite
          text: Its melee attacks have advantage against anyone who is missing hit points.
          bonuses: advantage when attack melee hurt
        Swarm: *swarm
        Water Breathing: { icon: bubbles, text: "It breathes water, and cannot breathe air." }
    Swarm of Rats:
      icon: rat
      text: A squealing flood from the sewers.
      cr: 0.25
      hp: 24
      hitDice: 7d8-7
      abilities: [9, 11, 9, 2, 10, 3]
      legs: 4
      senses: { darkvision: 30 }
      resistant: [bludgeoning, piercing, slashing]
      conditionImmune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
      attacks:
        Bites:
          icon: fangs-circle
          damage: 2d6 piercing
          ability: dex
          range: 0
          text: It attacks whatever shares its space. Once the swarm is down to half its hit points, the damage is 1d6.
          actions: { name: At half hit points, attack: melee, damage: 1d6 piercing, ability: dex, range: 0 }
      features:
        Keen Smell: { icon: sniffing-dog, text: Perception by nose has advantage., bonuses: advantage when prc smell }
        Swarm: *swarm
    Swarm of Ravens:
      icon: crow-dive
      text: A black storm of wings that goes for the eyes.
      cr: 0.25
      hp: 24
      hitDice: 7d8-7
      abilities: [6, 14, 8, 3, 12, 6]
      skills: { prc: 2 }
      speed: { walk: 10, fly: 50 }
      resistant: [bludgeoning, piercing, slashing]
      conditionImmune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
      attacks:
        Beaks:
          icon: triple-beak
          damage: 2d6 piercing
          ability: dex
          addModifier: false
          text: It attacks whatever shares its space. Once the swarm is down to half its hit points, the damage is 1d6.
          actions: { name: At half hit points, attack: melee, damage: 1d6 piercing, ability: dex, addModifier: false }
      features:
        Swarm: *swarm
    Swarm of Spiders:
      icon: cobweb
      text: Thousands of spiders, pouring down the walls.
      cr: 0.5
      hp: 22
      hitDice: 5d8
      naturalArmor: 11
      abilities: [3, 13, 10, 1, 7, 1]
      legs: 8
      speed: { walk: 20, climb: 20 }
      senses: { blindsight: 10 }
      resistant: [bludgeoning, piercing, slashing]
      conditionImmune: [charmed, frightened, paralyzed, petrified, prone, restrained, stunned]
      attacks:
        Bites:
          icon: fangs-circle
          damage: 4d4 piercing
          ability: dex
          addModifier: false
          range: 0
          text: It attacks whatever shares its space. Once the swarm is down to half its hit points, the damage is 2d4.
          actions:
            name: At half hit points
            attack: melee
            damage: 2d4 piercing
            ability: dex
            addModifier: false
            range: 0
      features:
        Swarm: *swarm
        Spider Climb: { icon: long-legged-spider, text: Walls and ceilings take no check to climb. }
        Web Sense: { icon: spider-eye, text: "Touching a web, it can pinpoint everything else that touches it." }
        Web Walker: { icon: cobweb, text: Webs never slow it. }
    Swarm of Wasps:
      icon: bee
      text: A furious cloud from a broken nest.
      cr: 0.5
      hp: 22
      hitDice: 5d8
      naturalArmor: 11
      abilities: [3, 13, 10, 1, 7, 1]
      legs: 6
      speed: { walk: 5, fly: 30 }
      senses: { blindsight: 10 }
      resistant: [bludgeoning, piercing, slashing]
      conditionImmune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
      attacks:
        Bites:
          icon: fangs-circle
          damage: 4d4 piercing
          ability: dex
          addModifier: false
          range: 0
          text: It attacks whatever shares its space. Once the swarm is down to half its hit points, the damage is 2d4.
          actions:
            name: At half hit points
            attack: melee
            damage: 2d4 piercing
            ability: dex
            addModifier: false
            range: 0
      features:
        Swarm: *swarm
