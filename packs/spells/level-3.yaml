- folder: Level 3
  shared: { type: spell, level: 3 }
  entries:
    Animate Dead:
      icon: raise-skeleton
      school: nec
      time: 1 minute
      range: 10 feet
      material: blood, flesh and bone dust
      classes: [cleric, wizard]
      actions:
        - { creatures: { names: [Skeleton, Zombie], more: 2 } }
      text: >-
        The bones of a Small or Medium humanoid rise as a skeleton, or its corpse as a zombie. A bonus action gives one
        silent order to any of your risen within 60 feet, which they follow until it is done; without orders they only
        defend themselves. Control lapses after 24 hours. A casting before then can renew it over four of them, in place
        of raising another.

        Each slot level above 3rd adds two creatures raised or renewed.
    Beacon of Hope:
      icon: lighthouse
      school: abj
      range: 30 feet
      duration: 1 minute
      concentration: true
      classes: [cleric]
      actions: { effects: { bonuses: [advantage when save wis, advantage when death, fullyHealed] } }
      text: >-
        Any creatures you choose have advantage on Wisdom saves and death saves, and all healing they receive is at its
        maximum.
    Bestow Curse:
      icon: voodoo-doll
      school: nec
      range: Touch
      duration: 1 minute
      concentration: true
      classes: [bard, cleric, wizard]
      actions:
        - { name: Wounding, save: wis, effects: { bonuses: marked 1d8 necrotic } }
        - { name: Faltering, save: wis, effects: {} }
        - { name: Stupor, save: wis, effects: {} }
        - { name: Strength, save: wis, effects: { bonuses: [disadvantage when check str, disadvantage when save str] } }
        - {
            name: Dexterity,
            save: wis,
            effects: { bonuses: [disadvantage when check dex, disadvantage when save dex] },
          }
        - {
            name: Constitution,
            save: wis,
            effects: { bonuses: [disadvantage when check con, disadvantage when save con] },
          }
        - {
            name: Intelligence,
            save: wis,
            effects: { bonuses: [disadvantage when check int, disadvantage when save int] },
          }
        - { name: Wisdom, save: wis, effects: { bonuses: [disadvantage when check wis, disadvantage when save wis] } }
        - { name: Charisma, save: wis, effects: { bonuses: [disadvantage when check cha, disadvantage when save cha] } }
      text: >-
        The creature you touch passes a Wisdom save or bears one curse, which Remove Curse lifts. Wounding: your attacks
        and spells deal it 1d8 necrotic damage on top. Faltering: it attacks you with disadvantage. Stupor: it loses its
        action on any turn that it starts by failing a Wisdom save. An ability: its checks and saves with that one have
        disadvantage. The DM may allow another curse of like strength.

        From a 4th-level slot it lasts 10 minutes. Higher slots need no concentration: 8 hours from 5th, 24 hours from
        7th, and until dispelled from 9th.
    Blink:
      icon: teleport
      school: trs
      range: Self
      duration: 1 minute
      classes: [sorcerer, wizard]
      actions: { effects: {} }
      text: >-
        Roll a d20 as each of your turns ends. On 11 or more you slip into the Ethereal Plane until your next turn
        starts or the spell ends, and come back to an empty space you see within 10 feet of where you left, or else the
        nearest. Meanwhile you perceive the world in grey to 60 feet, and only ethereal creatures can affect or be
        affected by you. The spell fails if cast on that plane. An action dismisses it.
    Call Lightning:
      icon: lightning-storm
      school: con
      range: 120 feet
      duration: 10 minutes
      concentration: true
      classes: [druid]
      actions:
        - { save: dex half, area: 5 sphere, damage: 3d10 lightning, scaling: 1d10 }
        - {
            name: Another bolt,
            save: dex half,
            area: 5 sphere,
            damage: 3d10 lightning,
            scaling: 1d10,
            pay: none,
            activation: action,
          }
        - {
            name: Bolt in a storm,
            save: dex half,
            area: 5 sphere,
            damage: 4d10 lightning,
            scaling: 1d10,
            pay: none,
            activation: action,
          }
      text: >-
        A thundercloud 60 feet in radius and 10 deep forms 100 feet overhead; you must see room for it. As you cast, and
        with an action on later turns, a bolt strikes a point you see in range. It deals 3d10 lightning damage within 5
        feet, halved by a Dexterity save. Outdoors in a real storm you command that instead, for 1d10 more.

        Each slot level above 3rd adds 1d10 damage.
    Clairvoyance:
      icon: all-seeing-eye
      school: div
      time: 10 minutes
      range: 1 mile
      duration: 10 minutes
      concentration: true
      material: a jewelled horn to hear, or a glass eye to see
      cost: 100
      classes: [bard, cleric, sorcerer, wizard]
      actions: { self: true, effects: {} }
      text: >-
        Set an invisible, untouchable sensor somewhere you have seen, or somewhere obvious such as beyond a door. You
        either see or hear as if standing there, and an action switches between them. Those who see the invisible notice
        a fist-sized glowing orb.
    Conjure Animals:
      icon: wolf-howl
      school: con
      range: 60 feet
      duration: 1 hour
      concentration: true
      classes: [druid, ranger]
      actions:
        - { name: One, scaleEvery: 2, creatures: { type: beast, limit: "8", count: 1, more: 1 } }
        - { name: Two, scaleEvery: 2, creatures: { type: beast, limit: "4", count: 2, more: 2 } }
        - { name: Four, scaleEvery: 2, creatures: { type: beast, limit: "2", count: 4, more: 4 } }
        - { name: Eight, scaleEvery: 2, creatures: { type: beast, limit: "1", count: 8, more: 8 } }
      text: >-
        Fey spirits appear as beasts in empty spaces you see: one of challenge 2, two of 1, four of 1/2 or eight of 1/4,
        or weaker. They are friendly, share one initiative and obey your spoken orders, which take no action; without
        orders they only defend themselves. Each vanishes at 0 hit points or with the spell.

        A 5th-level slot doubles their number, a 7th triples it, and a 9th quadruples it.
    Counterspell:
      icon: interdiction
      school: abj
      time: 1 reaction
      range: 60 feet
      components: S
      classes: [sorcerer, warlock, wizard]
      actions: { trigger: spell }
      text: >-
        Cast when you see a creature in range casting a spell. That spell fails if its level is no higher than the slot
        you spend. Otherwise it fails if you pass a check of your spellcasting ability, at DC 10 plus its level.
    Create Food and Water:
      icon: bread
      school: con
      range: 30 feet
      classes: [cleric, druid, paladin]
      text: >-
        You conjure 45 pounds of plain food and 30 gallons of clean water: a day's needs for fifteen people or five
        mounts. The food spoils after 24 hours.
    Daylight:
      icon: sun
      school: evo
      range: 60 feet
      duration: 1 hour
      classes: [cleric, druid, paladin, ranger, sorcerer]
      actions: { area: 60 sphere }
      text: >-
        Light shines from a point, bright for 60 feet and dim for 60 more, and dispels overlapping darkness from spells
        of 3rd level or lower. Cast on an object that you hold or nobody does, it travels with the object and is shut
        off by covering it.
    Dispel Magic:
      icon: magic-palm
      school: abj
      range: 120 feet
      classes: [bard, cleric, druid, paladin, sorcerer, warlock, wizard]
      actions:
        - {}
        - { name: Against a higher spell, kind: check, pay: none }
        - {
            name: Against an animated thing,
            save: con,
            pay: none,
            effects: { name: Dispelled, conditions: unconscious, lasts: 1 minute },
          }
      text: >-
        Pick a creature, object or magical effect. Every spell on it ends whose level is no higher than the slot you
        spend. Each higher one ends if you pass a check of your spellcasting ability, at DC 10 plus its level.
    Fear:
      icon: terror
      school: ill
      range: Self
      duration: 1 minute
      concentration: true
      material: a white feather or a hen's heart
      classes: [bard, sorcerer, warlock, wizard]
      actions:
        - { save: wis, area: 30 cone, effects: { conditions: frightened } }
        - { name: Out of sight, save: wis, pay: none }
      text: >-
        Creatures in a 30-foot cone that fail a Wisdom save drop what they hold and are frightened. Each turn they must
        Dash away from you by the safest way, if there is one. One that ends a turn unable to see you saves again to
        recover.
    Fireball:
      icon: fireball
      school: evo
      range: 150 feet
      material: a pellet of sulphur and bat dung
      classes: [sorcerer, wizard]
      actions: { save: dex half, area: 20 sphere, damage: 8d6 fire, scaling: 1d6 }
      text: >-
        A spark bursts into flame that reaches 20 feet from a point, and round corners. It deals 8d6 fire damage, halved
        by a Dexterity save. Unattended things that can burn catch fire.

        Each slot level above 3rd adds 1d6 damage.
    Fly:
      icon: feathered-wing
      school: trs
      range: Touch
      duration: 10 minutes
      concentration: true
      material: a flight feather
      classes: [sorcerer, warlock, wizard]
      actions: { effects: { bonuses: fly 60 } }
      text: >-
        A willing creature gains a flying speed of 60 feet. If it is in the air when the spell ends, it falls.

        Each slot level above 3rd adds a target.
    Gaseous Form:
      icon: steam
      school: trs
      range: Touch
      duration: 1 hour
      concentration: true
      material: gauze and a curl of smoke
      classes: [sorcerer, warlock, wizard]
      actions:
        {
          effects:
            {
              bonuses:
                [
                  fly 10,
                  advantage when save str,
                  advantage when save dex,
                  advantage when save con,
                  mundaneResistance bludgeoning,
                  mundaneResistance piercing,
                  mundaneResistance slashing,
                ],
            },
        }
      text: >-
        A willing, corporeal creature and its gear become mist, until it drops to 0 hit points. It moves only by flying
        10 feet, never falls, shares others' spaces and seeps through cracks, but cannot enter liquid. It resists
        nonmagical damage and has advantage on Strength, Dexterity and Constitution saves. It cannot speak, attack, cast
        spells or handle anything.
    Glyph of Warding:
      icon: rune-stone
      school: abj
      time: 1 hour
      range: Touch
      duration: Until dispelled
      material: incense and diamond dust
      cost: 200
      consumed: true
      classes: [bard, cleric, wizard]
      actions:
        - {}
        - { name: Acid runes, save: dex half, area: 20 sphere, damage: 5d8 acid, scaling: 1d8, pay: none }
        - { name: Cold runes, save: dex half, area: 20 sphere, damage: 5d8 cold, scaling: 1d8, pay: none }
        - { name: Fire runes, save: dex half, area: 20 sphere, damage: 5d8 fire, scaling: 1d8, pay: none }
        - { name: Lightning runes, save: dex half, area: 20 sphere, damage: 5d8 lightning, scaling: 1d8, pay: none }
        - { name: Thunder runes, save: dex half, area: 20 sphere, damage: 5d8 thunder, scaling: 1d8, pay: none }
      text: >-
        Hide a glyph on up to 10 feet of surface, or inside something that closes; moving that more than 10 feet breaks
        it harmlessly. Finding it takes an Investigation check against your spell DC. It fires once, on a trigger you
        set, such as touch, approach or opening. You may limit it by build, creature kind or alignment, or give a
        password. Choose its form as you cast.

        Runes: 5d8 acid, cold, fire, lightning or thunder damage within 20 feet and round corners, halved by a Dexterity
        save.

        Spell: cast into it a prepared spell, no higher than the glyph's slot, that targets one creature or an area. It
        is released on the intruder, anything it summons attacks them, and it runs its full duration without
        concentration.

        Each slot level above 3rd adds 1d8 to the runes.
    Haste:
      icon: wingfoot
      school: trs
      range: 30 feet
      duration: 1 minute
      concentration: true
      material: a sliver of liquorice root
      classes: [sorcerer, wizard]
      actions:
        - { effects: { bonuses: [speedDoubled, extraAction, ac 2, advantage when save dex] } }
        - name: Lethargy
          pay: none
          effects: { name: Lethargy, conditions: incapacitated, bonuses: immobile, lasts: bearerEnd }
      text: >-
        A willing creature you see has double speed, +2 AC and advantage on Dexterity saves. Each turn it also has an
        extra action, good only for one weapon attack, Dash, Disengage, Hide or Use an Object. When the spell ends, it
        can neither move nor act until its next turn is over.
    Hypnotic Pattern:
      icon: spiral-bloom
      school: ill
      range: 120 feet
      duration: 1 minute
      concentration: true
      components: S
      material: smouldering incense, or a vial of something that glows
      classes: [bard, sorcerer, warlock, wizard]
      actions:
        {
          save: wis,
          area: 30 cube,
          effects: { conditions: [charmed, incapacitated], bonuses: immobile, endsOn: damage },
        }
      text: >-
        Colours swirl for a moment in a 30-foot cube. Creatures there that see them and fail a Wisdom save are charmed,
        and so incapacitated with a speed of 0. Damage frees one, as does an action spent shaking it.
    Lightning Bolt:
      icon: lightning-arc
      school: evo
      range: Self
      material: fur, and a rod of amber, crystal or glass
      classes: [sorcerer, wizard]
      actions: { save: dex half, area: 100x5 line, damage: 8d6 lightning, scaling: 1d6 }
      text: >-
        Lightning leaps from you in a line 100 feet long and 5 wide, for 8d6 lightning damage, halved by a Dexterity
        save. Unattended things that can burn catch fire.

        Each slot level above 3rd adds 1d6 damage.
    Magic Circle:
      icon: pentacle
      school: abj
      time: 1 minute
      range: 10 feet
      duration: 1 hour
      material: holy water, or filings of silver and iron
      cost: 100
      consumed: true
      classes: [cleric, paladin, warlock, wizard]
      actions:
        - { area: 10 cylinder }
        - { name: Crossing by magic, save: cha, pay: none }
        - {
            name: Shelter,
            pay: none,
            effects:
              {
                bonuses:
                  [
                    guarded when otherworldly,
                    conditionImmunity charmed when otherworldly,
                    conditionImmunity frightened when otherworldly,
                  ],
              },
          }
      text: >-
        Runes bound a column 10 feet in radius and 20 high against any of celestials, elementals, fey, fiends and the
        undead. They cannot walk in, and need a Charisma save to enter by teleport or from another plane. They attack
        those inside with disadvantage, and cannot charm, frighten or possess them. You may invert the circle, to hold
        them in and protect those outside.

        Each slot level above 3rd adds an hour.
    Major Image:
      icon: drama-masks
      school: ill
      range: 120 feet
      duration: 10 minutes
      concentration: true
      material: a tuft of fleece
      classes: [bard, sorcerer, warlock, wizard]
      actions: { area: 20 cube }
      text: >-
        Make an image within a 20-foot cube, with sound, smell and warmth, none strong enough to harm. While in range
        you can spend an action to move it anywhere in range, lifelike and even conversing. Things pass through it,
        which gives it away. So does an action spent on an Investigation check against your spell DC. To whoever knows
        it false it is faint and transparent.

        From a 6th-level slot it needs no concentration and lasts until dispelled.
    Mass Healing Word:
      icon: hearts
      school: evo
      time: 1 bonus action
      range: 60 feet
      components: V
      classes: [cleric]
      actions: { healing: 1d4 + @mod, scaling: 1d4 }
      text: >-
        Up to six creatures you see each recover 1d4 hit points plus your spellcasting modifier. Constructs and the
        undead gain nothing.

        Each slot level above 3rd adds 1d4.
    Meld Into Stone:
      icon: stone-bust
      school: trs
      range: Touch
      duration: 8 hours
      ritual: true
      classes: [cleric]
      actions:
        - { self: true, effects: { bonuses: disadvantage when check prc hearing } }
        - {
            name: Stone reshaped,
            self: true,
            damage: 6d6 bludgeoning,
            pay: none,
            effects: { name: Prone, conditions: prone, lasts: forever },
          }
        - {
            name: Stone destroyed,
            self: true,
            damage: 50 bludgeoning,
            pay: none,
            effects: { name: Prone, conditions: prone, lasts: forever },
          }
      text: >-
        You and your gear sink into stone big enough to hold you, beyond all ordinary senses. You cannot see out, and
        listen with disadvantage, but keep track of time and can cast spells on yourself. Your only move is to step out
        where you entered, ending the spell.

        If the stone is broken or reshaped so that you no longer fit, you are thrown out prone with 6d6 bludgeoning
        damage; if it is destroyed or transmuted, with 50.
    Nondetection:
      icon: hidden
      school: abj
      range: Touch
      duration: 8 hours
      material: diamond dust
      cost: 25
      consumed: true
      classes: [bard, ranger, wizard]
      actions: { effects: {} }
      text: >-
        Divination cannot target, nor scrying sensors perceive, a willing creature, or a place or object up to 10 feet
        across.
    Phantom Steed:
      icon: horse-head
      school: ill
      time: 1 minute
      range: 30 feet
      duration: 1 hour
      ritual: true
      classes: [wizard]
      actions:
        - { creatures: { names: Riding Horse } }
      text: >-
        A Large, half-real mount appears with tack that fades if taken 10 feet from it. It carries you or someone you
        pick, and is a riding horse with a speed of 100 feet: 10 miles an hour, or 13 at a fast pace. Any damage ends
        the spell, as does your action. The rider then has a minute to dismount.
    Plant Growth:
      icon: tree-growth
      school: trs
      range: 150 feet
      classes: [bard, druid, ranger]
      actions:
        - { name: Overgrow, area: 100 sphere }
        - { name: Enrich, activation: long }
      text: >-
        As an action, ordinary plants within 100 feet of a point grow so thick that each foot of movement costs 4. You
        may leave any parts clear.

        Cast over 8 hours, it instead doubles the harvest within half a mile for a year.
    Protection From Energy:
      icon: bubble-field
      school: abj
      range: Touch
      duration: 1 hour
      concentration: true
      classes: [cleric, druid, ranger, sorcerer, wizard]
      actions:
        - { name: Acid, effects: { bonuses: resistance acid } }
        - { name: Cold, effects: { bonuses: resistance cold } }
        - { name: Fire, effects: { bonuses: resistance fire } }
        - { name: Lightning, effects: { bonuses: resistance lightning } }
        - { name: Thunder, effects: { bonuses: resistance thunder } }
      text: >-
        Pick acid, cold, fire, lightning or thunder. A willing creature resists that damage.
    Remove Curse:
      icon: breaking-chain
      school: abj
      range: Touch
      classes: [cleric, paladin, warlock, wizard]
      text: >-
        Your touch lifts every curse from a creature or object. A cursed magic item stays cursed, but its owner's
        attunement breaks, so that it can be put aside.
    Revivify:
      icon: heart-beats
      school: con
      range: Touch
      material: diamonds
      cost: 300
      consumed: true
      classes: [cleric, paladin]
      actions: { healing: 1 }
      text: >-
        A creature dead for a minute or less, and not of old age, lives again with 1 hit point. Lost body parts stay
        lost.
    Sending:
      icon: envelope
      school: evo
      range: Unlimited
      duration: 1 round
      material: a snip of thin copper wire
      classes: [bard, cleric, wizard]
      text: >-
        Someone familiar to you, with Intelligence 1 or more, hears and understands up to 25 of your words at any
        distance, knows you if you have met, and can reply in kind at once. Between planes the message is lost 5 percent
        of the time.
    Sleet Storm:
      icon: snowing
      school: con
      range: 150 feet
      duration: 1 minute
      concentration: true
      material: dust and a little water
      classes: [druid, sorcerer, wizard]
      actions:
        - { area: 40 cylinder }
        - { name: Slip, save: dex, pay: none, effects: { conditions: prone, lasts: forever } }
        - { name: Keep concentration, save: con, pay: none }
      text: >-
        Sleet fills a column 40 feet in radius and 20 high. It is heavily obscured and difficult terrain, and bare
        flames go out. A creature that starts its turn there, or first enters on a turn, falls prone unless it passes a
        Dexterity save. Concentrating there takes a Constitution save against your spell DC.
    Slow:
      icon: snail
      school: trs
      range: 120 feet
      duration: 1 minute
      concentration: true
      material: a drop of treacle
      classes: [sorcerer, wizard]
      actions:
        {
          save: wis,
          area: 40 cube,
          effects: { bonuses: [speedHalved, ac -2, roll -2 when save dex, noReactions], repeatSave: true },
        }
      text: >-
        Up to six creatures in a 40-foot cube make a Wisdom save, and again as each of their turns ends if they fail. A
        slowed creature has half speed, -2 to AC and Dexterity saves, and no reactions. On its turn it gets an action or
        a bonus action, and one attack at most. When it casts a one-action spell, 11 or more on a d20 means that it must
        spend its next turn's action to finish, or lose the spell.
    Speak with Dead:
      icon: dead-head
      school: nec
      range: 10 feet
      duration: 10 minutes
      material: lit incense
      classes: [bard, cleric]
      text: >-
        A corpse that has a mouth, is not undead and has not had this spell in 10 days answers five questions. It has
        only the knowledge and languages it had in life, and neither learns nor guesses. It tends to be short and
        cryptic, and may lie to an enemy.
    Speak with Plants:
      icon: plant-roots
      school: trs
      range: Self
      duration: 10 minutes
      classes: [bard, druid, ranger]
      actions: { effects: {} }
      text: >-
        Plants within 30 feet can tell you what happened there in the last day, and follow simple orders without
        uprooting. They can make their ground difficult terrain or ease it, let go of a victim of Entangle, or do what
        else the DM allows. You can also talk with plant creatures, though you have no hold over them.
    Spirit Guardians:
      icon: angel-outfit
      school: con
      range: Self
      duration: 10 minutes
      concentration: true
      material: a holy symbol
      classes: [cleric]
      actions:
        - { effects: {} }
        - { name: Radiant, save: wis half, range: 15, damage: 3d8 radiant, scaling: 1d8, pay: none }
        - { name: Necrotic, save: wis half, range: 15, damage: 3d8 necrotic, scaling: 1d8, pay: none }
        - {
            name: Hinder,
            range: 15,
            pay: none,
            effects: { name: Among spirits, bonuses: speedHalved, lasts: bearerEnd },
          }
      text: >-
        Spirits circle you to 15 feet, sparing any creatures you see and name as you cast. Others have half speed there.
        One that starts its turn there, or first enters on a turn, takes 3d8 damage, halved by a Wisdom save: necrotic
        if you are evil, and otherwise radiant.

        Each slot level above 3rd adds 1d8 damage.
    Stinking Cloud:
      icon: fluffy-cloud
      school: con
      range: 90 feet
      duration: 1 minute
      concentration: true
      material: a bad egg or skunk cabbage
      classes: [bard, sorcerer, wizard]
      actions:
        - { area: 20 sphere }
        - { name: Retch, save: con, pay: none, effects: { lasts: bearerEnd } }
      text: >-
        Yellow gas heavily obscures a sphere of 20-foot radius, flowing round corners. A creature that starts its turn
        wholly inside loses its action unless it passes a Constitution save against poison. Those that do not breathe or
        are immune to poison pass. A wind of 10 miles an hour clears it in 4 rounds, and one of 20 in 1.
    Tiny Hut:
      icon: igloo
      school: evo
      time: 1 minute
      range: Self
      duration: 8 hours
      ritual: true
      material: a crystal bead
      classes: [bard, wizard]
      actions: { area: 10 sphere }
      text: >-
        A fixed dome of 10-foot radius shelters you and up to nine creatures of Medium size or less; with more or larger
        inside, the spell fails. What was inside at the casting passes freely. Nothing else does, nor any magic. Within,
        it is dry and mild, and dim or dark as you wish. You can see out, while outsiders see a colour you pick. It ends
        if you leave.
    Tongues:
      icon: talk
      school: div
      range: Touch
      duration: 1 hour
      components: V
      material: a little clay ziggurat
      classes: [bard, cleric, sorcerer, warlock, wizard]
      actions: { effects: {} }
      text: >-
        The creature you touch understands all speech, and is understood by any listener that has a language.
    Vampiric Touch:
      icon: vampire-dracula
      school: nec
      range: Self
      duration: 1 minute
      concentration: true
      classes: [warlock, wizard]
      actions:
        - &vampiric-touch
          attack: melee
          range: 5
          damage: 3d6 necrotic
          scaling: 1d6
          effects: { on: self, bonuses: stealsHalf necrotic, lasts: instant }
        - { <<: *vampiric-touch, name: Touch again, pay: none, activation: action }
      text: >-
        Make a melee spell attack for 3d6 necrotic damage, and heal by half of what it deals. An action on each later
        turn repeats the attack.

        Each slot level above 3rd adds 1d6 damage.
    Water Breathing:
      icon: bubbles
      school: trs
      range: 30 feet
      duration: 24 hours
      ritual: true
      material: a length of reed or straw
      classes: [druid, ranger, sorcerer, wizard]
      actions: { effects: {} }
      text: >-
        Up to ten willing creatures you see can breathe water as well as they do air.
    Water Walk:
      icon: wave-surfer
      school: trs
      range: 30 feet
      duration: 1 hour
      ritual: true
      material: a cork
      classes: [cleric, druid, ranger, sorcerer]
      actions: { effects: {} }
      text: >-
        Up to ten willing creatures you see tread any liquid, mud or snow as firm ground, though lava's heat still
        burns. One that is submerged rises 60 feet a round to the surface.
    Wind Wall:
      icon: windy-stripes
      school: evo
      range: 120 feet
      duration: 1 minute
      concentration: true
      material: a little fan and a rare feather
      classes: [druid, ranger]
      actions: { save: str half, area: 50x1 line, damage: 3d8 bludgeoning }
      text: >-
        An updraught 15 feet high and a foot thick follows any unbroken path of up to 50 feet. Creatures in it as it
        rises take 3d8 bludgeoning damage, halved by a Strength save. It stops gas, smoke, gaseous creatures and fliers
        of Small size or less, and flings light things upward. Arrows and like missiles shot through it miss; boulders
        do not.
