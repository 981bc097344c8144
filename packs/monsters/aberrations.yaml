- folder: Aberrations
  shared: { type: npc, creature: aberration }
  entries:
    Aboleth:
      icon: angler-fish
      text: An ancient lord of the drowned deeps, which forgets nothing and collects slaves.
      size: lg
      alignment: lawful evil
      languages: Deep Speech, telepathy 120 ft.
      cr: 10
      hp: 135
      hitDice: 18d10+36
      naturalArmor: 18
      abilities: [21, 9, 15, 18, 15, 18]
      legs: 0
      saves: [con, int, wis]
      skills: { his: 2, prc: 2 }
      speed: { walk: 10, swim: 40 }
      senses: { darkvision: 120 }
      legendaryActions: 3
      attacks:
        Tentacle:
          icon: curled-tentacle
          damage: 2d6 bludgeoning
          range: 10
          save: con
          dc: 14
          effects: { name: Aboleth's disease }
          text: >-
            A creature that fails a DC 14 Constitution save is diseased. For the first minute nothing shows, and any
            magic against disease cures it. After that its skin turns clear and slimy, and only Heal or a like spell of
            6th level or more will do.

            Out of water the victim cannot regain hit points, and takes 1d12 acid damage for each 10 minutes that its
            skin goes unwetted.
          actions:
            { name: Dry skin, activation: free, damage: 1d12 acid, effects: { name: Dry skin, bonuses: noHealing } }
        Tail:
          icon: reptile-tail
          damage: 3d6 bludgeoning
          range: 10
          text: A slab of cold muscle, swung like a sail boom.
      features:
        Amphibious: &amphibious { icon: frog-foot, text: Air and water serve it equally for breath. }
        Mucous Cloud:
          icon: mucous-pillar
          text: >-
            Underwater it trails slime. Whoever touches it, or hits it in melee from within 5 feet, must pass a DC 14
            Constitution save or be diseased for 1d4 hours, able to breathe nothing but water.
          actions: { save: con, dc: 14, effects: { name: Breathes only water }, activation: free }
        Probing Telepathy:
          icon: telepathy
          text: It learns the dearest wishes of anyone in sight who speaks to it mind to mind.
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it lashes out with three tentacles.
          bonuses: attacks 3
        Enslave:
          icon: puppet
          category: action
          text: >-
            A creature it sees within 30 feet makes a DC 14 Wisdom save or is charmed into full obedience. The thrall
            has no reactions, and the two share thoughts at any distance.

            The hold ends if the aboleth dies or they are on different planes. The thrall saves again whenever it is
            hurt, and once a day while a mile or more away.
          uses: 3
          per: long
          actions:
            { magical: true, save: wis, dc: 14, range: 30, effects: { conditions: charmed, bonuses: noReactions } }
        Detect:
          icon: eye-target
          category: legendary
          text: It looks and listens, with a Perception check.
          actions: { check: prc, self: true }
        Tail Swipe:
          icon: reptile-tail
          category: legendary
          text: It lashes out once with its tail.
          actions: { attack: melee, damage: 3d6 bludgeoning, range: 10 }
        Psychic Drain:
          icon: brain-leak
          category: legendary
          text: It deals 3d6 psychic damage to a creature it has charmed, and heals by as much as was taken.
          actions:
            damage: 3d6 psychic
            range: 5280
            legendaryCost: 2
            effects: { on: self, bonuses: stealsLife, lasts: instant }
    Chuul:
      icon: crab-claw
      text: A huge lobster-thing that still gathers magic for masters long gone.
      size: lg
      alignment: chaotic evil
      languages: understands Deep Speech but can't speak
      cr: 4
      hp: 93
      hitDice: 11d10+33
      naturalArmor: 16
      abilities: [19, 10, 16, 5, 11, 5]
      legs: 4
      skills: { prc: 2 }
      speed: { swim: 30 }
      senses: { darkvision: 60 }
      immune: [poison]
      conditionImmune: [poisoned]
      attacks:
        Pincer:
          icon: crab-claw
          damage: 2d6 bludgeoning
          range: 10
          effects: { name: Grappled (escape DC 14), conditions: grappled }
          text: A hit grapples a Large or smaller creature (escape DC 14). It can hold two at once.
      features:
        Amphibious: *amphibious
        Sense Magic:
          icon: third-eye
          text: It always feels magic within 120 feet, as Detect Magic would, though the sense is not magical.
        Multiattack:
          icon: crossed-swords
          category: action
          text: Two pincer attacks, and its Tentacles as well if it is holding someone.
          bonuses: attacks 2
        Tentacles:
          icon: interlaced-tentacles
          category: action
          text: >-
            A creature in its grip makes a DC 13 Constitution save or is poisoned and paralyzed for a minute, saving
            again as each of its turns ends.
          actions:
            save: con
            dc: 13
            range: 10
            effects: { conditions: [poisoned, paralyzed], lasts: 1 minute, repeatSave: true }
    Cloaker:
      icon: manta-ray
      text: A flying ray of the caverns that hangs on a wall like a forgotten cape.
      size: lg
      alignment: chaotic neutral
      languages: Deep Speech, Undercommon
      cr: 8
      hp: 78
      hitDice: 12d10+12
      naturalArmor: 12
      abilities: [17, 15, 12, 13, 12, 14]
      legs: 0
      skills: { ste: 1 }
      speed: { walk: 10, fly: 40 }
      senses: { darkvision: 60 }
      attacks:
        Bite:
          icon: fangs
          damage: 2d6 piercing
          effects: { name: Cloaker attached }
          text: >-
            It fastens on to a Large or smaller target. If the attack had advantage it wraps the head, so that the
            victim is blinded and cannot breathe. While fastened it bites only that victim, with advantage.

            It lets go for 5 feet of movement. Anyone can tear it off with an action and a DC 16 Strength check.
          actions:
            - { name: Wrap the head, activation: free, effects: { conditions: blinded } }
            - {
                name: Hold fast,
                activation: free,
                self: true,
                effects: { name: Holding fast, bonuses: advantage when attack bound, lasts: makerEnd },
              }
        Tail: { icon: reptile-tail, damage: 1d8 slashing, range: 10, text: A bony whip. }
      features:
        Damage Transfer:
          icon: body-swapping
          text: Damage to it is split with any creature it is fastened to. Its own half is rounded down.
        False Appearance:
          icon: hidden
          text: Hanging still with its belly hidden, it passes perfectly for a cloak of dark leather.
        Light Sensitivity:
          icon: sun
          text: Bright light gives it disadvantage to attack, and on Perception by sight.
          actions:
            name: In bright light
            self: true
            effects: { name: In bright light, bonuses: [disadvantage when attack, disadvantage when prc sight] }
            activation: free
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its bite and once with its tail.
          bonuses: attacks 2
        Moan:
          icon: screaming
          category: action
          text: >-
            All who hear it within 60 feet, save aberrations, make a DC 13 Wisdom save or are frightened until its next
            turn ends. A success is proof against the moan for 24 hours.
          actions:
            {
              save: wis,
              dc: 13,
              area: 60 sphere,
              effects:
                [
                  { conditions: frightened, lasts: makerEnd },
                  { name: Proof against Moan, bonuses: proof, lasts: 24 hours },
                ],
            }
        Phantasms:
          icon: two-shadows
          category: action
          text: >-
            Out of bright light, it conjures three doubles that move as it does. Each attack or harmful spell aimed at
            it goes at random to it or to a double, unless the attacker does not rely on sight.

            A double shares its AC and saves, and vanishes when hit or when it fails a save against damage. Bright light
            banishes them all.
          uses: 1
          per: short
          actions: { self: true, effects: { name: Phantasms } }
    Gibbering Mouther:
      icon: fleshy-mass
      text: A puddle of eyes and mouths, all talking in the voices of those it ate.
      alignment: neutral
      cr: 2
      hp: 67
      hitDice: 9d8+27
      abilities: [10, 8, 16, 3, 10, 6]
      legs: 0
      speed: { walk: 10, swim: 10 }
      senses: { darkvision: 60 }
      conditionImmune: [prone]
      attacks:
        Bites:
          icon: fangs-circle
          damage: 5d6 piercing
          save: str
          dc: 10
          effects: { conditions: prone }
          text: >-
            A Medium or smaller target falls prone unless it passes a DC 10 Strength save. Whatever the bites kill
            becomes part of the mouther.
      features:
        Aberrant Ground:
          icon: quicksand
          text: >-
            The ground within 10 feet goes soft and is difficult terrain. Whoever starts a turn on it makes a DC 10
            Strength save or has speed 0 until its next turn starts.
          actions:
            save: str
            dc: 10
            area: 10 sphere
            effects: { bonuses: immobile, lasts: bearerStart }
            activation: free
        Gibbering:
          icon: shouting
          text: >-
            It babbles while it can act and sees anyone. Whoever starts a turn in earshot within 20 feet makes a DC 10
            Wisdom save, or loses its reactions until its next turn and rolls a d8 for this one.

            On 1–4 it stands idle. On 5–6 it only moves, at full speed in a random direction. On 7–8 it makes one melee
            attack on a random creature in reach, if there is one.
          actions:
            save: wis
            dc: 10
            area: 20 sphere
            effects: { bonuses: noReactions, lasts: bearerStart }
            activation: free
        Multiattack:
          icon: crossed-swords
          category: action
          text: It bites once, and adds Blinding Spittle if that is ready.
          bonuses: attacks 1
        Blinding Spittle:
          icon: goo-spurt
          category: action
          text: >-
            It spits at a point in sight within 15 feet, and the gob bursts in a flash. All within 5 feet of it make a
            DC 13 Dexterity save or are blinded until the mouther's next turn ends.
          recharge: 5
          actions: { save: dex, dc: 13, area: 5 sphere, range: 15, effects: { conditions: blinded, lasts: makerEnd } }
    Otyugh:
      icon: tentacles-barrier
      text: A three-legged mouth that lives in the midden, with its eyes on a stalk.
      size: lg
      alignment: neutral
      languages: Otyugh
      cr: 5
      hp: 114
      hitDice: 12d10+48
      naturalArmor: 14
      abilities: [16, 11, 19, 6, 13, 6]
      legs: 3
      saves: [con]
      senses: { darkvision: 120 }
      attacks:
        Bite:
          icon: fangs
          damage: 2d8 piercing
          save: con
          dc: 15
          effects: { name: Diseased, conditions: poisoned }
          text: >-
            A victim who fails a DC 15 Constitution save is diseased, and poisoned until cured. It saves again each day:
            a failure takes 1d10 from its hit point maximum until the cure, and it dies at 0. A success is the cure.
        Tentacle:
          icon: curled-tentacle
          damage: 1d8 bludgeoning, 1d8 piercing
          range: 10
          effects: { name: Grappled (escape DC 13), conditions: [grappled, restrained] }
          text: >-
            A hit grapples and restrains a Medium or smaller target (escape DC 13). Each of the two tentacles can hold
            one.
      features:
        Limited Telepathy:
          icon: telepathy
          text: >-
            It can send simple notions and pictures to any mind within 120 feet that knows a language. No answer comes
            back that way.
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its bite and twice with its tentacles.
          bonuses: attacks 3
        Tentacle Slam:
          icon: tentacle-strike
          category: action
          text: >-
            It dashes those it holds against the ground or each other for 2d6 + 3 bludgeoning damage, and they are
            stunned until its next turn ends. A DC 14 Constitution save halves the damage and avoids the stun.
          actions:
            save: con half
            dc: 14
            damage: 2d6 + 3 bludgeoning
            range: 10
            effects: { conditions: stunned, lasts: makerEnd }
