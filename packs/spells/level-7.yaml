- folder: Level 7
  shared: { type: spell, level: 7 }
  entries:
    Arcane Sword:
      icon: energy-sword
      school: evo
      range: 60 feet
      duration: 1 minute
      concentration: true
      material: a tiny platinum sword with a hilt of copper and zinc
      cost: 250
      classes: [bard, wizard]
      actions:
        - { attack: melee, damage: 3d10 force }
        - { name: Strike again, attack: melee, damage: 3d10 force, pay: none, activation: bonus }
      text: >-
        A hovering blade of force appears, and makes a melee spell attack on a target within 5 feet of it for 3d10 force
        damage. A bonus action on later turns moves it 20 feet to a spot you see and attacks again.
    Conjure Celestial:
      icon: pegasus
      school: con
      time: 1 minute
      range: 90 feet
      duration: 1 hour
      concentration: true
      classes: [cleric]
      actions:
        - { scaleEvery: 2, creatures: { type: celestial, limit: "16 + @steps + @steps + @steps + @steps" } }
      text: >-
        A celestial of challenge 4 or less appears in an empty space you see. It is friendly, has its own initiative and
        obeys spoken orders that suit its alignment, which take no action; without orders it only defends itself. It
        vanishes at 0 hit points or with the spell.

        A 9th-level slot allows challenge 5.
    Delayed Blast Fireball:
      icon: burning-dot
      school: evo
      range: 150 feet
      duration: 1 minute
      concentration: true
      material: a pellet of sulphur and bat dung
      classes: [sorcerer, wizard]
      actions:
        - {}
        - { name: Detonate, save: dex half, area: 20 sphere, damage: 12d6 fire, scaling: 1d6, pay: none }
        - { name: Touch the bead, save: dex, pay: none }
      text: >-
        A glowing bead waits at a point, and explodes when the spell ends for any reason. It deals 12d6 fire damage
        within 20 feet and round corners, halved by a Dexterity save, and 1d6 more for each of your turns that ended
        with it unexploded. Objects are damaged, and unattended ones that can burn catch fire.

        Touching the bead sets it off, unless the creature passes a Dexterity save; then it can throw the bead 40 feet,
        to burst on impact.

        Each slot level above 7th adds 1d6 damage.
    Divine Word:
      icon: sun-priest
      school: evo
      time: 1 bonus action
      range: 30 feet
      components: V
      classes: [cleric]
      actions:
        - save: cha
          effects:
            - { name: Divine Word (50 or fewer), conditions: deafened, bonuses: hitPointsUpTo 50, lasts: 1 minute }
            - name: Divine Word (40 or fewer)
              conditions: [deafened, blinded]
              bonuses: hitPointsUpTo 40
              lasts: 10 minutes
            - name: Divine Word (30 or fewer)
              conditions: [deafened, blinded, stunned]
              bonuses: hitPointsUpTo 30
              lasts: 1 hour
            - { name: Divine Word (20 or fewer), bonuses: [hitPointsUpTo 20, slain] }
        - { name: 50 or fewer, pay: none, effects: { conditions: deafened, lasts: 1 minute } }
        - { name: 40 or fewer, pay: none, effects: { conditions: [deafened, blinded], lasts: 10 minutes } }
        - { name: 30 or fewer, pay: none, effects: { conditions: [deafened, blinded, stunned], lasts: 1 hour } }
      text: >-
        Creatures you pick, which you see and which hear you, make a Charisma save. Those that fail suffer by their
        current hit points. At 50 or fewer: deafened for a minute. At 40: also blinded, both for 10 minutes. At 30: also
        stunned, all for an hour. At 20: dead.

        A celestial, elemental, fey or fiend that fails is also sent to its home plane, and only Wish can bring it back
        within 24 hours.
    Etherealness:
      icon: ghost-ally
      school: trs
      range: Self
      duration: 8 hours
      classes: [bard, cleric, sorcerer, warlock, wizard]
      actions: { effects: {} }
      text: >-
        You enter the edge of the Ethereal Plane, if your plane borders it, until the spell ends or you spend an action
        to return. You move in any direction, up and down at double cost, and through solid things. You perceive the
        world in grey to 60 feet, but only what is ethereal can affect or be affected by you. Returning inside something
        throws you to the nearest empty space, for 2 force damage a foot.

        Each slot level above 7th lets it take three willing creatures within 10 feet, counting you.
    Finger of Death:
      icon: pointing
      school: nec
      range: 60 feet
      classes: [sorcerer, warlock, wizard]
      actions: { save: con half, damage: 7d8 + 30 necrotic }
      text: >-
        A creature you see takes 7d8 + 30 necrotic damage, halved by a Constitution save. A humanoid that this kills
        rises as your next turn starts, a zombie that obeys your voice for ever.
    Fire Storm:
      icon: wildfires
      school: evo
      range: 150 feet
      classes: [cleric, druid, sorcerer]
      actions: { save: dex half, damage: 7d10 fire }
      text: >-
        Flame fills up to ten 10-foot cubes, joined face to face as you like, for 7d10 fire damage, halved by a
        Dexterity save. Objects are damaged, and unattended ones that can burn catch fire. You may spare plants.
    Forcecage:
      icon: cage
      school: evo
      range: 100 feet
      duration: 1 hour
      material: ruby dust
      cost: 1500
      classes: [bard, warlock, wizard]
      actions:
        - { name: Cage, area: 20 cube, effects: {} }
        - { name: Box, area: 10 cube, effects: {} }
        - { name: Escape by magic, save: cha, pay: none }
      text: >-
        Fixed, invisible force forms a cage of up to 20 feet with half-inch bars and gaps, or a solid box of up to 10
        feet that stops matter and spells. Creatures wholly inside are trapped, and others pushed out. Only teleporting
        or planar travel gets one free, and that is wasted unless it passes a Charisma save. The prison blocks the
        ethereal, and Dispel Magic does nothing to it.
    Magnificent Mansion:
      icon: family-house
      school: con
      time: 1 minute
      range: 300 feet
      duration: 24 hours
      material: a tiny ivory doorway, polished marble and a little silver spoon, of 5 gp each
      cost: 15
      classes: [bard, wizard]
      text: >-
        A doorway 5 feet by 10 opens on a dwelling outside space, of up to fifty 10-foot cubes laid out and furnished as
        you like. Only you and those you name can enter. From within 30 feet you can open it, or close it to
        invisibility.

        It holds a banquet for a hundred, and a hundred ghostly servants who do any chore but cannot harm anyone or
        leave. Whatever the spell made turns to smoke outside. When it ends, those within are set down by the entrance.
    Mirage Arcane:
      icon: oasis
      school: ill
      time: 10 minutes
      range: Sight
      duration: 10 days
      classes: [bard, druid, wizard]
      text: >-
        Up to a square mile of land takes on the look, sound, smell and feel of other terrain of the same general shape.
        You can alter or add buildings, but not creatures. The illusion is solid enough to make or remove difficult
        terrain and to bar the way, though pieces carried out vanish. Truesight shows the real land, but the illusion is
        just as solid.
    Plane Shift:
      icon: portal
      school: con
      range: Touch
      material: a metal fork tuned to the plane
      cost: 250
      classes: [cleric, druid, sorcerer, warlock, wizard]
      actions:
        - {}
        - { name: Banish, attack: melee, save: cha }
      text: >-
        You and up to eight willing creatures holding hands travel to another plane. You arrive at or near a place you
        describe, as the DM decides, or at a teleportation circle whose sigils you know.

        Or make a melee spell attack. A creature that is hit and fails a Charisma save is cast to a random spot on a
        plane you name, to find its own way back.
    Prismatic Spray:
      icon: prism
      school: evo
      range: Self
      classes: [sorcerer, wizard]
      actions:
        - { area: 60 cone }
        - { name: Red, save: dex half, range: 60, damage: 10d6 fire, pay: none }
        - { name: Orange, save: dex half, range: 60, damage: 10d6 acid, pay: none }
        - { name: Yellow, save: dex half, range: 60, damage: 10d6 lightning, pay: none }
        - { name: Green, save: dex half, range: 60, damage: 10d6 poison, pay: none }
        - { name: Blue, save: dex half, range: 60, damage: 10d6 cold, pay: none }
        - { name: Indigo, save: dex, range: 60, pay: none, effects: { conditions: restrained } }
        - { name: Violet, save: dex, range: 60, pay: none, effects: { conditions: blinded, lasts: makerStart } }
        - { name: Resist the stone, save: con, range: 60, pay: none }
        - { name: Resist the exile, save: wis, range: 60, pay: none }
      text: >-
        Each creature in a 60-foot cone makes a Dexterity save against the ray that a d8 picks for it. The first five
        deal 10d6 damage, halved by the save: 1 red, fire; 2 orange, acid; 3 yellow, lightning; 4 green, poison; 5 blue,
        cold.

        6, indigo: on a failure it is restrained, and makes a Constitution save as each of its turns ends. Three
        successes in all free it; three failures petrify it for good.

        7, violet: on a failure it is blinded until your next turn starts. It must then pass a Wisdom save or be sent to
        a plane that the DM picks, usually its home or the Astral or Ethereal.

        8: two rays. Roll twice, ignoring 8s.
    Project Image:
      icon: shadow-follower
      school: ill
      range: 500 miles
      duration: 24 hours
      concentration: true
      material: a little model of yourself
      cost: 5
      classes: [bard, wizard]
      actions:
        - { self: true, effects: {} }
        - name: Borrow its senses
          activation: bonus
          pay: none
          self: true
          effects: { name: Senses elsewhere, conditions: [blinded, deafened] }
      text: >-
        A bodiless double of you appears anywhere in range that you have seen. An action moves it twice your speed and
        has it speak and act just like you. A bonus action switches your sight and hearing to it or back; while there,
        your own body is blinded and deafened.

        Any damage ends it. Touch gives it away, as does an action spent on an Investigation check against your spell
        DC. To whoever knows it false it is transparent and sounds hollow.
    Regenerate:
      icon: regeneration
      school: trs
      time: 1 minute
      range: Touch
      duration: 1 hour
      material: a prayer wheel and holy water
      classes: [bard, cleric, druid]
      actions: { healing: 4d8 + 15, effects: { bonuses: regeneration 1 } }
      text: >-
        The creature you touch recovers 4d8 + 15 hit points, and 1 more as each of its turns starts: 10 a minute. Lost
        limbs regrow in 2 minutes, or rejoin at once if held in place.
    Resurrection:
      icon: enlightenment
      school: nec
      time: 1 hour
      range: Touch
      material: a diamond
      cost: 1000
      consumed: true
      classes: [bard, cleric]
      actions:
        - cures: [poisoned, disease]
          effects:
            - { name: Ordeal (one rest), bonuses: roll -1, lasts: long }
            - { name: Ordeal (two rests), bonuses: roll -1, lasts: 2 days }
            - { name: Ordeal (three rests), bonuses: roll -1, lasts: 3 days }
            - { name: Ordeal (four rests), bonuses: roll -1, lasts: 4 days }
        - { name: Strain, self: true, pay: none, effects: { bonuses: disadvantage, lasts: long } }
      text: >-
        A creature dead for a century or less, neither of old age nor undead, lives again whole and at full hit points
        if its soul is willing and free. Poisons and ordinary diseases go, but curses and magical diseases stay. It has
        -4 to attacks, saves and checks, which eases by 1 with each long rest.

        If it was dead a year or more, then until a long rest you cannot cast spells, and your attacks, saves and checks
        have disadvantage.
    Reverse Gravity:
      icon: gravitation
      school: trs
      range: 100 feet
      duration: 1 minute
      concentration: true
      material: a lodestone and iron filings
      classes: [druid, sorcerer, wizard]
      actions: { save: dex, area: 50 cylinder, effects: {} }
      text: >-
        In a column 50 feet in radius and 100 high, all that is loose falls upward. A creature with something fixed in
        reach holds on with a Dexterity save. Hitting a ceiling hurts as any fall does; otherwise things bob at the top.
        Everything drops when the spell ends.
    Sequester:
      icon: sarcophagus
      school: trs
      range: Touch
      duration: Until dispelled
      material: dust of diamond, emerald, ruby and sapphire
      cost: 5000
      consumed: true
      classes: [wizard]
      actions: { effects: { conditions: [invisible, incapacitated], bonuses: immobile, endsOn: damage } }
      text: >-
        An object or willing creature turns invisible, and is hidden from divination and scrying. For a creature, time
        stops. The spell ends if the target is damaged, or on a condition you set that happens or can be seen within a
        mile of it.
    Simulacrum:
      icon: snowman
      school: ill
      time: 12 hours
      range: Touch
      duration: Until dispelled
      material: a life-size figure of snow or ice, a piece of the original's body, and ruby dust
      cost: 1500
      consumed: true
      classes: [wizard]
      text: >-
        Shape a living copy of a beast or humanoid that stays in reach throughout. It has the original's looks and
        statistics, but half the maximum hit points and no gear. It is friendly to those you name, obeys your voice and
        acts on your turn. It never learns, advances or regains spell slots. Repairs take a laboratory and 100 gp a hit
        point. It melts at 0 hit points, or when you cast this again.
    Symbol:
      icon: triquetra
      school: abj
      time: 1 minute
      range: Touch
      duration: Until dispelled
      material: quicksilver, phosphorus, and dust of diamond and opal
      cost: 1000
      consumed: true
      classes: [bard, cleric, wizard]
      actions:
        - {}
        - { name: Death, save: con half, area: 60 sphere, damage: 10d10 necrotic, pay: none }
        - {
            name: Discord,
            save: con,
            area: 60 sphere,
            pay: none,
            effects: { bonuses: [disadvantage when attack, disadvantage when check], lasts: 1 minute },
          }
        - { name: Fear, save: wis, area: 60 sphere, pay: none, effects: { conditions: frightened, lasts: 1 minute } }
        - { name: Hopelessness, save: cha, area: 60 sphere, pay: none, effects: { lasts: 1 minute } }
        - {
            name: Insanity,
            save: int,
            area: 60 sphere,
            pay: none,
            effects: { conditions: incapacitated, lasts: 1 minute },
          }
        - { name: Pain, save: con, area: 60 sphere, pay: none, effects: { conditions: incapacitated, lasts: 1 minute } }
        - {
            name: Sleep,
            save: wis,
            area: 60 sphere,
            pay: none,
            effects: { conditions: unconscious, lasts: 10 minutes, endsOn: damage },
          }
        - { name: Stunning, save: wis, area: 60 sphere, pay: none, effects: { conditions: stunned, lasts: 1 minute } }
      text: >-
        Hide a glyph on up to 10 feet of surface, or inside something that closes; moving that more than 10 feet breaks
        it harmlessly. Finding it takes an Investigation check against your spell DC. Set a trigger, such as touch,
        approach or opening, which you may limit by build or creature kind, or lift with a password.

        Once set off it dimly lights 60 feet for 10 minutes, then ends. A creature saves if it is there at the start,
        first enters on a turn, or ends a turn there. Choose one effect as you cast; each lasts a minute unless noted.

        Death (Constitution): 10d10 necrotic damage, halved by the save.

        Discord (Constitution): it can only quarrel, with disadvantage on attacks and checks.

        Fear (Wisdom): frightened, it drops what it holds and flees at least 30 feet a turn.

        Hopelessness (Charisma): it cannot attack or aim anything harmful at anyone.

        Insanity (Intelligence): it cannot act, read, understand or talk sense, and the DM moves it.

        Pain (Constitution): incapacitated.

        Sleep (Wisdom): unconscious for 10 minutes, or until damaged or shaken with an action.

        Stunning (Wisdom): stunned.
    Teleport:
      icon: star-gate
      school: con
      range: 10 feet
      components: V
      classes: [bard, sorcerer, wizard]
      actions:
        - {}
        - { name: Mishap, damage: 3d10 force, pay: none }
      text: >-
        Send yourself and up to eight willing creatures you see, or one object within a 10-foot cube that nobody
        unwilling holds, to a place you know on this plane. A permanent circle whose sigils you know, or an object taken
        from the place in the last six months, makes arrival certain. Otherwise the DM rolls a d100; a roll above those
        listed is on target.

        Very familiar, or in sight: 1-5 mishap, 6-13 similar place, 14-24 off target.

        Seen a few times: 1-33 mishap, 34-43 similar place, 44-53 off target.

        Seen once, or described: 1-43 mishap, 44-53 similar place, 54-73 off target.

        No such place: 1-50 mishap, 51-100 similar place.

        Off target is 1d10 times 1d10 percent of the distance, in a random direction. A similar place is usually the
        nearest that looks or feels alike. A mishap deals each traveller 3d10 force damage, and the DM rolls again.
