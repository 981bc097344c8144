- folder: Oozes
  shared: { type: npc, creature: ooze, alignment: unaligned }
  entries:
    Black Pudding:
      icon: gooey-daemon
      text: >-
        A heaving mass of tar that scours tunnels of flesh, wood and metal. Cutting it only makes more. It is blind
        beyond the reach of its blindsight.
      size: lg
      cr: 4
      hp: 85
      hitDice: 10d10+30
      abilities: [16, 5, 16, 1, 6, 1]
      legs: 0
      speed: { walk: 20, climb: 20 }
      senses: { blindsight: 60 }
      immune: [acid, cold, lightning, slashing]
      conditionImmune: [blinded, charmed, exhaustion, frightened, prone]
      attacks:
        Pseudopod:
          icon: goo-spurt
          damage: 1d6 bludgeoning, 4d8 acid
          text: >-
            Each hit eats 1 point of AC from the target's armour for good, unless it is magical. Armour worn down to AC
            10 falls apart.
      features:
        Amorphous: &amorphous { icon: slime, text: It flows through a gap of an inch with no squeezing. }
        Corrosive Form:
          icon: acid-blob
          text: >-
            Touching it, or hitting it in melee from within 5 feet, burns for 1d8 acid damage. In a round it eats
            through 2 inches of ordinary wood or metal.

            An ordinary wooden or metal weapon takes a lasting −1 to damage after each hit on it, and falls apart at −5.
            Such ammunition is destroyed by its hit.
          actions: { damage: 1d8 acid, activation: free }
        Spider Climb: &spider-climb { icon: long-legged-spider, text: Walls and ceilings take no check to climb. }
        Split: &split
          icon: split-body
          category: reaction
          text: >-
            Hit by lightning or slashing damage while at least Medium and on 10 hit points or more, it divides in two.
            Each is a size smaller and has half its hit points, rounded down.
          actions: { self: true }
    Gelatinous Cube:
      icon: transparent-slime
      text: >-
        A corridor-sized block of clear jelly, given away by the coins that hang in it. It is blind beyond the reach of
        its blindsight.
      size: lg
      cr: 2
      hp: 84
      hitDice: 8d10+40
      abilities: [14, 3, 20, 1, 6, 1]
      legs: 0
      speed: { walk: 15 }
      senses: { blindsight: 60 }
      conditionImmune: [blinded, charmed, deafened, exhaustion, frightened, prone]
      attacks:
        Pseudopod: { icon: goo-spurt, damage: 3d6 acid, addModifier: false, text: A stinging lobe reaches out. }
      features:
        Ooze Cube:
          icon: cube
          text: >-
            It fills its whole space, and holds one Large creature or four smaller, in plain view but with total cover.
            Anyone who walks in faces Engulf, and saves with disadvantage.

            From within 5 feet, an action and a DC 12 Strength check pulls someone or something out. Trying costs 3d6
            acid damage.
          actions:
            - { name: Reaching in, damage: 3d6 acid, activation: free }
            - {
                name: Walks in,
                activation: free,
                effects: { bonuses: disadvantage when save dex, lasts: 1 round, endsOn: roll },
              }
        Transparent:
          icon: transparent-slime
          text: >-
            Until it moves or attacks, noticing it takes a DC 15 Perception check even in the open. Whoever blunders
            into it unawares is surprised.
        Engulf:
          icon: transparent-slime
          category: action
          text: >-
            It moves its speed, through the spaces of Large or smaller creatures. Each may step 5 feet back or aside
            with a DC 12 Dexterity save. Any other takes 3d6 acid damage and is carried along inside, restrained and
            unable to breathe, for 6d6 acid damage every round.

            An action and a DC 12 Strength check gets a victim out, to a space within 5 feet.
          actions:
            save: dex
            dc: 12
            damage: 3d6 acid
            effects: { name: Engulfed (escape DC 12), conditions: restrained, bonuses: ongoing 6d6 acid }
    Gray Ooze:
      icon: dripping-goo
      text: A wet patch on the floor that rears up and ruins good steel. It is blind beyond the reach of its blindsight.
      cr: 0.5
      hp: 22
      hitDice: 3d8+9
      abilities: [12, 6, 16, 1, 6, 2]
      legs: 0
      skills: { ste: 2 }
      speed: { walk: 10, climb: 10 }
      senses: { blindsight: 60 }
      resistant: [acid, cold, fire]
      conditionImmune: [blinded, charmed, deafened, exhaustion, frightened, prone]
      attacks:
        Pseudopod:
          icon: goo-spurt
          damage: 1d6 bludgeoning, 2d6 acid
          text: >-
            Each hit eats 1 point of AC from the target's metal armour for good, unless it is magical. Armour worn down
            to AC 10 falls apart.
      features:
        Amorphous: *amorphous
        Corrode Metal:
          icon: rusty-sword
          text: >-
            An ordinary metal weapon takes a lasting −1 to damage after each hit on it, and falls apart at −5. Such
            ammunition is destroyed by its hit. In a round it eats through 2 inches of ordinary metal.
        False Appearance:
          icon: hidden
          text: So long as it keeps still, nothing tells it from an oily pool or wet rock.
    Ochre Jelly:
      icon: slime
      text: A yellow ooze that slides under doors in search of flesh. It is blind beyond the reach of its blindsight.
      size: lg
      cr: 2
      hp: 45
      hitDice: 6d10+12
      abilities: [15, 6, 14, 2, 6, 1]
      legs: 0
      speed: { walk: 10, climb: 10 }
      senses: { blindsight: 60 }
      resistant: [acid]
      immune: [lightning, slashing]
      conditionImmune: [blinded, charmed, exhaustion, frightened, prone]
      attacks:
        Pseudopod: { icon: goo-spurt, damage: "2d6 bludgeoning, 1d6 acid", text: A slap that keeps on burning. }
      features:
        Amorphous: *amorphous
        Spider Climb: *spider-climb
        Split: *split
