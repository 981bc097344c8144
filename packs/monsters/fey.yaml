- folder: Fey
  shared: { type: npc, creature: fey }
  entries:
    Blink Dog:
      icon: jumping-dog
      text: A clever, loyal fey hound that is seldom where you last saw it.
      alignment: lawful good
      languages: Blink Dog, understands Sylvan but can't speak it
      disposition: neutral
      cr: 0.25
      hp: 22
      hitDice: 4d8+4
      abilities: [12, 17, 12, 10, 13, 11]
      legs: 4
      skills: { prc: 1, ste: 1 }
      speed: { walk: 40 }
      attacks:
        Bite: { icon: fangs, damage: 1d6 piercing, text: A snap from an unexpected side. }
      features:
        Keen Hearing and Smell:
          icon: sniffing-dog
          text: Perception by ear or nose has advantage.
          bonuses: [advantage when prc hearing, advantage when prc smell]
        Teleport:
          icon: teleport
          category: action
          text: >-
            It blinks with all it carries to a free space that it can see within 40 feet, and may bite once just before
            or after.
          recharge: 4
          actions: { self: true }
    Dryad:
      icon: willow-tree
      text: The shy spirit of one tree, who would rather beguile than fight. Barkskin raises her AC to 16.
      alignment: neutral
      languages: Elvish, Sylvan
      cr: 1
      hp: 22
      hitDice: 5d8
      abilities: [10, 12, 11, 14, 15, 18]
      skills: { prc: 1, ste: 2 }
      senses: { darkvision: 60 }
      spellcasting: cha
      gear:
        Club:
          text: Under Shillelagh it rolls a d8, and hits and deals damage with its spellcasting ability.
          actions: { name: Shillelagh, attack: melee, damage: 1d8 bludgeoning, ability: cha }
      features:
        Innate Spellcasting: &innate-spellcasting
          icon: magic-swirl
          text: "Its spells are inborn: they use Charisma and take no slots. It needs no materials."
        Magic Resistance: &magic-resistance
          icon: magic-shield
          text: Saves against magic of any kind have advantage.
          bonuses: advantage when save magic
        Speak with Beasts and Plants: { icon: sprout, text: "Animals and plants understand her, and she them." }
        Tree Stride:
          icon: tree-door
          text: >-
            Once a turn, for 10 feet of movement, she steps into a living tree and out beside another within 60 feet of
            it. Each must be at least Large.
        Fey Charm:
          icon: charm
          category: action
          text: >-
            A humanoid or beast within 30 feet, each seeing the other, makes a DC 14 Wisdom save or is charmed for 24
            hours. It is not controlled, but trusts and protects its new friend and reads every request kindly. Harm
            from that friend's side allows a new save. A success is proof against it for 24 hours.

            It ends early if she dies, leaves the plane or spends a bonus action. She can hold one humanoid and three
            beasts.
          actions:
            save: wis
            dc: 14
            range: 30
            effects:
              - { conditions: charmed, lasts: 24 hours }
              - { name: Proof against Fey Charm, bonuses: proof, lasts: 24 hours }
            spell: true
            pay: none
      spells:
        Druidcraft: { mode: innate }
        Entangle: { uses: 3 }
        Goodberry: { uses: 3 }
        Barkskin: { uses: 1 }
        Pass Without Trace: { uses: 1 }
        Shillelagh: { uses: 1 }
    Green Hag:
      icon: witch-face
      text: A swamp crone who trades in bargains and savours the grief that follows.
      alignment: neutral evil
      languages: Common, Draconic, Sylvan
      cr: 3
      hp: 82
      hitDice: 11d8+33
      naturalArmor: 16
      abilities: [18, 12, 16, 13, 14, 14]
      skills: { arc: 1, dec: 1, prc: 1, ste: 1 }
      senses: { darkvision: 60 }
      spellcasting: cha
      attacks:
        Claws: { icon: claw-slashes, damage: 2d8 slashing, text: Nails like blackthorn. }
      features:
        Amphibious: &amphibious { icon: frog-foot, text: Air and water serve it equally for breath. }
        Innate Spellcasting: *innate-spellcasting
        Mimicry:
          icon: sound-waves
          text: She can copy the calls of beasts and the voices of people. A DC 14 Insight check sees through them.
        Illusory Appearance:
          icon: duality-mask
          category: action
          text: >-
            A glamour makes her and her gear look like someone else of about her size and shape, until she dies or drops
            it with a bonus action. A touch gives it away, as does an action and a DC 20 Investigation check.
          actions: { self: true }
        Invisible Passage:
          icon: invisible
          category: action
          text: >-
            She and her gear vanish while she concentrates, until she attacks or casts a spell. Meanwhile she leaves no
            trail that anything but magic could follow.
          actions:
            {
              self: true,
              spell: true,
              pay: none,
              concentration: true,
              effects: { conditions: invisible, endsOn: attack },
            }
      spells:
        Dancing Lights: { mode: innate }
        Minor Illusion: { mode: innate }
        Vicious Mockery: { mode: innate }
    Satyr:
      icon: pan-flute
      text: A goat-legged reveller, always on the way to a better party.
      alignment: chaotic neutral
      languages: Common, Elvish, Sylvan
      cr: 0.5
      hp: 31
      hitDice: 7d8
      abilities: [12, 16, 11, 12, 10, 14]
      skills: { prc: 1, prf: 2, ste: 1 }
      speed: { walk: 40 }
      attacks:
        Ram: { icon: ram-profile, damage: 2d4 bludgeoning, text: A cheerful headbutt. }
      gear: { Shortsword, Shortbow, Leather Armor }
      features:
        Magic Resistance: *magic-resistance
    Sea Hag:
      icon: witch-face
      text: A weed-haired horror of the shoals, who hates all that is beautiful.
      alignment: chaotic evil
      languages: Aquan, Common, Giant
      cr: 2
      hp: 52
      hitDice: 7d8+21
      naturalArmor: 13
      abilities: [16, 13, 16, 12, 12, 13]
      speed: { swim: 40 }
      senses: { darkvision: 60 }
      attacks:
        Claws: { icon: claw-slashes, damage: 2d6 slashing, text: Nails crusted with barnacles. }
      features:
        Amphibious: *amphibious
        Horrific Appearance:
          icon: terror
          text: >-
            A humanoid that starts its turn within 30 feet and sees her true form makes a DC 11 Wisdom save or is
            frightened for a minute. It saves again as each of its turns ends, with disadvantage while she is in view.
            Whoever resists or recovers is proof against it for 24 hours.

            One not caught off guard can look away and skip the first save, but attacks her with disadvantage until its
            next turn.
          actions:
            save: wis
            dc: 11
            area: 30 sphere
            effects:
              - {
                  conditions: frightened,
                  bonuses: disadvantage when save frightened,
                  lasts: 1 minute,
                  repeatSave: true,
                }
              - { name: Proof against Horrific Appearance, bonuses: tried, lasts: 24 hours }
            activation: free
        Death Glare:
          icon: evil-eyes
          category: action
          text: >-
            A frightened creature within 30 feet that meets her eyes drops to 0 hit points, unless it passes a DC 11
            Wisdom save.
          actions: { save: wis, dc: 11, range: 30, spell: true, pay: none }
        Illusory Appearance:
          icon: duality-mask
          category: action
          text: >-
            A glamour makes her and her gear look like some other ugly creature of about her size and shape, until she
            dies or drops it with a bonus action. A touch gives it away, as does an action and a DC 16 Investigation
            check.
          actions: { self: true }
    Sprite:
      icon: fairy
      text: A stern, finger-high warden of the woods, who can tell a wicked heart by touch.
      size: tiny
      alignment: neutral good
      languages: Common, Elvish, Sylvan
      disposition: neutral
      cr: 0.25
      hp: 2
      hitDice: 1d4
      abilities: [3, 18, 10, 14, 13, 11]
      skills: { prc: 1, ste: 2 }
      speed: { walk: 10, fly: 40 }
      gear:
        Longsword:
          type: weapon
          category: martial
          icon: broadsword
          price: 15 gp
          weight: 3
          material: steel
          damage: 1 slashing
          ability: none
          text: Made to the measure of its owner.
        Shortbow:
          damage: 1 piercing
          addModifier: false
          range: 40/160
          save: con
          dc: 10
          effects: { conditions: poisoned, lasts: 1 minute }
          text: >-
            The arrows are drugged. A victim who fails a DC 10 Constitution save is poisoned for a minute. On a total of
            5 or less it also sleeps for that minute, until hurt or shaken awake with an action.
          actions:
            name: Saved with 5 or less
            activation: free
            effects: { conditions: unconscious, lasts: 1 minute, endsOn: damage }
        Leather Armor:
      features:
        Heart Sight:
          icon: heart-inside
          category: action
          text: >-
            A touch tells it what a creature feels, and its alignment too on a failed DC 10 Charisma save. Celestials,
            fiends and undead always fail.
          actions: { magical: true, save: cha, dc: 10 }
        Invisibility:
          icon: invisible
          category: action
          text: It and its gear vanish while it concentrates, until it attacks or casts a spell.
          actions:
            {
              self: true,
              spell: true,
              pay: none,
              concentration: true,
              effects: { conditions: invisible, endsOn: attack },
            }
