- folder: Level 9
  shared: { type: spell, level: 9 }
  entries:
    Astral Projection:
      icon: star-swirl
      school: nec
      time: 1 hour
      range: 10 feet
      duration: Special
      material: for each traveller, a 1,000 gp jacinth and a carved 100 gp silver bar
      cost: 1100
      consumed: true
      classes: [cleric, warlock, wizard]
      actions: { effects: {} }
      text: >-
        You and up to eight willing creatures leave your bodies unconscious and unageing, and enter the Astral Plane as
        copies with the same statistics and gear. The spell fails if cast there. Harm to a copy does not carry back.
        Each trails a silver cord, and dies if an effect that can cut it does so. Passing a portal to another plane
        draws body and gear along.

        Your action ends the spell for all. It ends for one traveller if either of its forms drops to 0 hit points or is
        dispelled, and it wakes in its body. If that is you, the others must find their own way back.
    Foresight:
      icon: sands-of-time
      school: div
      time: 1 minute
      range: Touch
      duration: 8 hours
      material: a hummingbird's feather
      classes: [bard, druid, warlock, wizard]
      actions: { effects: { bonuses: [advantage, guarded] } }
      text: >-
        A willing creature sees a moment ahead. It cannot be surprised, its attacks, saves and checks have advantage,
        and attacks on it have disadvantage. Recasting ends the spell.
    Gate:
      icon: heaven-gate
      school: con
      range: 60 feet
      duration: 1 minute
      concentration: true
      material: a diamond
      cost: 5000
      classes: [cleric, sorcerer, wizard]
      text: >-
        A round portal 5 to 20 feet across, facing any way, joins an empty space you see to an exact spot on another
        plane. Whatever enters its front comes out in the nearest empty space beyond. Gods and planar rulers can forbid
        it in their realm or presence.

        If you speak the true name of a creature on another plane, the portal opens beside it and pulls it through. You
        have no power over it.
    Imprisonment:
      icon: prisoner
      school: abj
      time: 1 minute
      range: 30 feet
      duration: Until dispelled
      material: a likeness of the target, and the prison's token, worth 500 gp for each of its hit dice
      cost: 500
      classes: [warlock, wizard]
      actions:
        - { save: wis, effects: {} }
        - { name: Chains, save: wis, effects: { conditions: restrained } }
        - { name: Slumber, save: wis, effects: { conditions: unconscious } }
      text: >-
        A creature you see makes a Wisdom save, and if it passes is for ever proof against your castings. Otherwise it
        is held, without ageing or needing food or air, and hidden from divination. Choose a prison and its token.

        Burial (a mithral orb): sealed in a globe of force deep underground. Hedge (a jade model): shut in a tiny
        demiplane of your design. Gem (a large clear jewel): shrunk to an inch inside it; it cannot be broken, and only
        light passes. No teleport or planar travel breaches these three.

        Chains (a fine chain of precious metal): restrained and immovable. Slumber (rare herbs): asleep beyond waking.

        You may set a condition for release that the DM finds plausible, resting on name, identity, god or things
        observable. Otherwise only a 9th-level Dispel Magic on prison or token frees it, or your using the token again.
    Mass Heal:
      icon: glowing-artifact
      school: con
      range: 60 feet
      classes: [cleric]
      actions: { healing: 700, cures: [blinded, deafened, disease] }
      text: >-
        Share 700 hit points of healing as you like among creatures you see. Each is also rid of blindness, deafness and
        disease. Constructs and the undead gain nothing.
    Meteor Swarm:
      icon: meteor-impact
      school: evo
      range: 1 mile
      classes: [sorcerer, wizard]
      actions:
        - { save: dex half, area: 40 sphere, damage: "20d6 fire, 20d6 bludgeoning" }
        - { name: Another meteor, save: dex half, area: 40 sphere, damage: "20d6 fire, 20d6 bludgeoning", pay: none }
      text: >-
        Four meteors strike points you see, each bursting for 40 feet and round corners. A creature in any of them takes
        20d6 fire and 20d6 bludgeoning damage, once only, halved by a Dexterity save. Objects are damaged, and
        unattended ones that can burn catch fire.
    Power Word Kill:
      icon: grim-reaper
      school: enc
      range: 60 feet
      components: V
      classes: [bard, sorcerer, warlock, wizard]
      actions: { effects: { bonuses: [hitPointsUpTo 100, slain] } }
      text: >-
        At your word, a creature you see dies if it has 100 hit points or fewer. One with more is unharmed.
    Prismatic Wall:
      icon: rainbow-star
      school: abj
      range: 60 feet
      duration: 10 minutes
      classes: [wizard]
      actions:
        - { area: 90x1 line }
        - { name: Dazzle, save: con, pay: none, effects: { conditions: blinded, lasts: 1 minute } }
        - { name: Red, save: dex half, damage: 10d6 fire, pay: none }
        - { name: Orange, save: dex half, damage: 10d6 acid, pay: none }
        - { name: Yellow, save: dex half, damage: 10d6 lightning, pay: none }
        - { name: Green, save: dex half, damage: 10d6 poison, pay: none }
        - { name: Blue, save: dex half, damage: 10d6 cold, pay: none }
        - { name: Indigo, save: dex, pay: none, effects: { conditions: restrained, lasts: forever } }
        - { name: Violet, save: dex, pay: none, effects: { conditions: blinded, lasts: makerStart } }
        - { name: Resist the stone, save: con, pay: none }
        - { name: Resist the exile, save: wis, pay: none }
      text: >-
        Opaque colours an inch thick form a wall 90 feet by 30, or a globe 30 feet across; the spell is wasted if it
        would cross a creature. It is bright for 100 feet and dim for 100 more, and harmless to you and those you name.
        Anyone else who sees it, on coming within 20 feet or starting a turn there, is blinded for a minute unless they
        pass a Constitution save.

        Reaching or passing through takes a Dexterity save against each layer. The first five deal 10d6 damage, halved
        by the save. Layers can be destroyed only in order. A Rod of Cancellation ends the wall, but Antimagic Field
        does not.

        Red: fire. Stops ordinary ranged attacks. Destroyed by 25 cold damage.

        Orange: acid. Stops magical ranged attacks. Destroyed by strong wind.

        Yellow: lightning. Destroyed by 60 force damage.

        Green: poison. Destroyed by Passwall, or a like spell as high.

        Blue: cold. Destroyed by 25 fire damage.

        Indigo: restrains, with a Constitution save as each of the victim's turns ends. Three successes in all free it;
        three failures petrify it for good. Stops spells. Destroyed by Daylight, or a like spell as high.

        Violet: blinds until your next turn starts, when the victim passes a Wisdom save or is sent to a plane that the
        DM picks. Destroyed by Dispel Magic, or a like spell as high.
    Shapechange:
      icon: transform
      school: trs
      range: Self
      duration: 1 hour
      concentration: true
      material: a jade circlet, worn as you cast
      cost: 1500
      classes: [druid, wizard]
      actions: { effects: {} }
      text: >-
        Become a typical creature of a kind you have seen, with a challenge up to your level: no construct or undead,
        and without class levels, Spellcasting, or legendary or lair actions. You take its statistics, hit points, hit
        dice, senses and power of speech. You keep your alignment, mental scores and whatever features its body can use,
        and have the better of its skills and saves or yours. Each piece of gear drops, melds uselessly or is worn if it
        fits.

        An action changes form again, without raising your current hit points. On reverting you have the hit points you
        had before, less any damage left over from dropping to 0.
    Storm of Vengeance:
      icon: lightning-dissipation
      school: con
      range: Sight
      duration: 1 minute
      concentration: true
      classes: [druid]
      actions:
        - {
            save: con,
            range: 5280,
            area: 360 cylinder,
            damage: 2d6 thunder,
            effects: { conditions: deafened, lasts: 5 minutes },
          }
        - { name: Acid rain, range: 5280, damage: 1d6 acid, pay: none }
        - { name: Lightning, save: dex half, range: 5280, damage: 10d6 lightning, pay: none }
        - { name: Hail, range: 5280, damage: 2d6 bludgeoning, pay: none }
        - { name: Freezing rain, range: 5280, damage: 1d6 cold, pay: none }
      text: >-
        A storm 360 feet in radius gathers at a point you see. Creatures up to 5,000 feet below that fail a Constitution
        save take 2d6 thunder damage and are deafened for 5 minutes. It worsens on each of your turns.

        Round 2: 1d6 acid damage to every creature and object. Round 3: six different targets you pick take 10d6
        lightning damage, halved by a Dexterity save. Round 4: 2d6 bludgeoning damage to every creature.

        Rounds 5 to 10: 1d6 cold damage to every creature. The area is heavily obscured and difficult terrain, ranged
        weapons are useless, concentration is severely tested, and all fog blows away.
    Time Stop:
      icon: stopwatch
      school: trs
      range: Self
      components: V
      classes: [sorcerer, wizard]
      text: >-
        The world freezes while you take 1d4 + 1 turns. Time resumes early if anything you do affects another creature
        or what it wears or carries, or if you go over 1,000 feet from where you began.
    True Polymorph:
      icon: frog-prince
      school: trs
      range: 30 feet
      duration: 1 hour
      concentration: true
      material: quicksilver, gum arabic and smoke
      classes: [bard, warlock, wizard]
      actions:
        - { save: wis, effects: {}, creatures: { use: transform } }
        - { name: Willing, effects: {}, creatures: { use: transform } }
      text: >-
        Transform a creature or an unattended, ordinary object that you see. The unwilling resist with a Wisdom save,
        and shapechangers are immune. It reverts at 0 hit points or death, with the hit points it had before, less any
        damage left over. Concentrate for the full hour and the change is permanent.

        Creature to creature: any kind with a challenge up to its own challenge or level. It takes all the new
        statistics, keeping alignment and personality, and can do only what that body can. Its gear melds into it.

        Object to creature: one no larger, of challenge 9 or less. It is friendly and acts as you direct on your turn,
        until the change is permanent.

        Creature to object: its gear changes with it, and it remembers nothing of that time.
    True Resurrection:
      icon: egyptian-bird
      school: nec
      time: 1 hour
      range: Touch
      material: holy water and diamonds
      cost: 25000
      consumed: true
      classes: [cleric, druid]
      actions: { cures: [poisoned, disease] }
      text: >-
        A creature dead for 200 years or less, and not of old age, lives again at full hit points if its soul is willing
        and free. It is whole, and rid of every poison, disease and curse. If no body remains, speak its name and it
        appears in a new one within 10 feet.
    Weird:
      icon: screaming
      school: ill
      range: 120 feet
      duration: 1 minute
      concentration: true
      classes: [wizard]
      actions:
        - { save: wis, area: 30 sphere, effects: { conditions: frightened } }
        - { name: Nightmare, save: wis, damage: 4d10 psychic, pay: none }
      text: >-
        Creatures within 30 feet of a point each face a private horror, and are frightened unless they pass a Wisdom
        save. A victim saves again as each of its turns starts: failure deals 4d10 psychic damage, and success frees it.
    Wish:
      icon: falling-star
      school: con
      range: Self
      components: V
      classes: [sorcerer, wizard]
      actions:
        - {}
        - { name: Stress for one spell level, pay: none, damage: 1d10 necrotic pure }
      text: >-
        Reproduce any spell of 8th level or lower, with none of its requirements or components. Or do one of the
        following.

        Create a nonmagical object worth up to 25,000 gp and up to 300 feet across, on open ground you see. Fully heal
        twenty creatures you see, ending all that Greater Restoration could. Give ten creatures you see resistance to
        one damage type, or 8 hours' immunity to one spell or magical effect. Have any roll of the last round made
        again, with advantage or disadvantage if you like, and keep either result. Or ask for anything else, in exact
        words: the greater the wish, the likelier the DM is to let it fail, fall short or twist.

        Any use but reproducing a spell strains you. Until a long rest, each spell you cast deals you 1d10 unpreventable
        necrotic damage for each of its levels. Your Strength is at most 3 for 2d4 days, and each day of rest takes 2
        days off that. There is also a 33 percent chance that you can never cast Wish again.
