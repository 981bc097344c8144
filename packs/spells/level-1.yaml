- folder: Level 1
  shared: { type: spell, level: 1 }
  entries:
    Alarm:
      icon: ringing-bell
      school: abj
      time: 1 minute
      range: 30 feet
      duration: 8 hours
      ritual: true
      material: a little bell and silver wire
      classes: [ranger, wizard]
      actions: { area: 20 cube }
      text: >-
        Ward a door, a window or up to a 20-foot cube. Any creature of Tiny size or more that touches or enters it, save
        those you exempt, sets off the alarm you chose: a mental ping that reaches and wakes you within a mile, or ten
        seconds of ringing heard for 60 feet.
    Animal Friendship:
      icon: paw-heart
      school: enc
      range: 30 feet
      duration: 24 hours
      material: a scrap of food
      classes: [bard, druid, ranger]
      actions: { save: wis, effects: { conditions: charmed } }
      text: >-
        A beast with Intelligence 3 or less, which you see and which sees and hears you, is charmed unless it passes a
        Wisdom save. Harm from you or your companions ends the spell.

        Each slot level above 1st adds a target.
    Bane:
      icon: cursed-star
      school: enc
      range: 30 feet
      duration: 1 minute
      concentration: true
      material: a drop of blood
      classes: [bard, cleric]
      actions: { save: cha, effects: { bonuses: [roll -1d4 when attack, roll -1d4 when save] } }
      text: >-
        Three creatures you see each make a Charisma save. Those that fail take 1d4 off their attack rolls and saves.

        Each slot level above 1st adds a target.
    Bless:
      icon: prayer
      school: enc
      range: 30 feet
      duration: 1 minute
      concentration: true
      material: a splash of holy water
      classes: [cleric, paladin]
      actions: { effects: { bonuses: [roll 1d4 when attack, roll 1d4 when save] } }
      text: >-
        Up to three creatures add 1d4 to their attack rolls and saves.

        Each slot level above 1st adds a target.
    Burning Hands:
      icon: fire-wave
      school: evo
      range: Self
      classes: [sorcerer, wizard]
      actions: { save: dex half, area: 15 cone, damage: 3d6 fire, scaling: 1d6 }
      text: >-
        Flame fans from your fingers in a 15-foot cone, for 3d6 fire damage, halved by a Dexterity save. Unattended
        things that can burn catch fire.

        Each slot level above 1st adds 1d6 damage.
    Charm Person:
      icon: charm
      school: enc
      range: 30 feet
      duration: 1 hour
      classes: [bard, druid, sorcerer, warlock, wizard]
      actions: { save: wis, terms: saveAdvantage when fighting, effects: { conditions: charmed } }
      text: >-
        A humanoid you see makes a Wisdom save, with advantage if your side is fighting it. On a failure it is charmed
        and treats you as a friendly acquaintance, until your side harms it. Afterwards it knows what you did.

        Each slot level above 1st adds a target, all within 30 feet of one another.
    Color Spray:
      icon: rainbow-star
      school: ill
      range: Self
      duration: 1 round
      material: red, yellow and blue sand
      classes: [sorcerer, wizard]
      actions:
        area: 15 cone
        pool: 6d10
        scaling: 2d10
        terms: spares when blinded
        effects: { conditions: blinded, lasts: makerEnd }
      text: >-
        Colours flash across a 15-foot cone. Roll 6d10 for a pool of hit points. Going from the fewest current hit
        points to the most, each creature that the pool can still cover in full is blinded, and its hit points come off
        the pool. Skip the unconscious and the sightless.

        Each slot level above 1st adds 2d10 to the pool.
    Command:
      icon: shouting
      school: enc
      range: 60 feet
      duration: 1 round
      components: V
      classes: [cleric, paladin]
      actions:
        - { save: wis, effects: { lasts: bearerEnd } }
        - { name: Grovel, pay: none, effects: { conditions: prone, lasts: forever } }
      text: >-
        Give a one-word order to a creature you see. If it fails a Wisdom save, it obeys on its next turn. The spell
        fails on the undead, on one who does not understand, and if the order is impossible or directly harmful.

        Approach: it comes straight to you, and stops within 5 feet. Drop: it lets go of what it holds and ends its
        turn. Flee: it runs from you as fast as it can. Grovel: it falls prone and ends its turn. Halt: it neither moves
        nor acts, beyond staying aloft. The DM judges other words.

        Each slot level above 1st adds a target, all within 30 feet of one another.
    Comprehend Languages:
      icon: open-book
      school: div
      range: Self
      duration: 1 hour
      ritual: true
      material: soot and salt
      classes: [bard, sorcerer, warlock, wizard]
      actions: { effects: {} }
      text: >-
        You grasp the literal sense of any speech you hear, and of any writing you touch, at a page a minute. Ciphers
        and symbols that belong to no language stay opaque.
    Create or Destroy Water:
      icon: water-drop
      school: trs
      range: 30 feet
      material: a drop of water to create, or sand to destroy
      classes: [cleric, druid]
      actions:
        - {}
        - { name: Rain or fog, area: 30 cube }
      text: >-
        Fill an open vessel with up to 10 gallons of clean water, or empty as much from one. Or else make rain fall, or
        clear fog, in a 30-foot cube.

        Each slot level above 1st adds 10 gallons, or 5 feet to the cube.
    Cure Wounds:
      icon: healing
      school: evo
      range: Touch
      classes: [bard, cleric, druid, paladin, ranger]
      actions: { healing: 1d8 + @mod, scaling: 1d8 }
      text: >-
        Your touch restores 1d8 hit points plus your spellcasting modifier. Constructs and the undead gain nothing.

        Each slot level above 1st adds 1d8.
    Detect Evil and Good:
      icon: yin-yang
      school: div
      range: Self
      duration: 10 minutes
      concentration: true
      classes: [cleric, paladin]
      actions: { effects: {} }
      text: >-
        Within 30 feet you can place every aberration, celestial, elemental, fey, fiend and undead, and anything
        magically consecrated or desecrated. Lead sheet, an inch of other metal, a foot of stone or 3 feet of wood or
        earth blocks the sense.
    Detect Magic:
      icon: third-eye
      school: div
      range: Self
      duration: 10 minutes
      concentration: true
      ritual: true
      classes: [bard, cleric, druid, paladin, ranger, sorcerer, wizard]
      actions: { effects: {} }
      text: >-
        You feel any magic within 30 feet. An action then shows you an aura round each visible creature or object that
        bears it, and tells you its school. Lead sheet, an inch of other metal, a foot of stone or 3 feet of wood or
        earth blocks the sense.
    Detect Poison and Disease:
      icon: poison
      school: div
      range: Self
      duration: 10 minutes
      concentration: true
      ritual: true
      material: a leaf of yew
      classes: [cleric, druid, paladin, ranger]
      actions: { effects: {} }
      text: >-
        Within 30 feet you can place and name every poison, venomous creature and disease. Lead sheet, an inch of other
        metal, a foot of stone or 3 feet of wood or earth blocks the sense.
    Disguise Self:
      icon: domino-mask
      school: ill
      range: Self
      duration: 1 hour
      classes: [bard, sorcerer, wizard]
      actions: { effects: {} }
      text: >-
        You and your gear look as you wish, up to a foot taller or shorter and of any build, but with the same
        arrangement of limbs. Touch finds the truth. So does an action spent on an Investigation check against your
        spell DC. An action dismisses the disguise.
    Divine Favor:
      icon: shining-sword
      school: evo
      time: 1 bonus action
      range: Self
      duration: 1 minute
      concentration: true
      classes: [paladin]
      actions: { effects: { bonuses: damage 1d4 radiant when weapon } }
      text: >-
        Each of your weapon hits deals 1d4 radiant damage on top.
    Entangle:
      icon: curling-vines
      school: con
      range: 90 feet
      duration: 1 minute
      concentration: true
      classes: [druid]
      actions: { save: str, area: 20 cube, effects: { conditions: restrained } }
      text: >-
        Clutching plants make a 20-foot square difficult terrain. Creatures there as you cast are restrained unless they
        pass a Strength save. One that is caught can spend an action on a Strength check against your spell DC to tear
        free.
    Expeditious Retreat:
      icon: sprint
      school: trs
      time: 1 bonus action
      range: Self
      duration: 10 minutes
      concentration: true
      classes: [sorcerer, warlock, wizard]
      actions:
        - { effects: {} }
        - { name: Dash, pay: none, activation: bonus }
      text: >-
        You Dash as part of the casting, and may Dash as a bonus action on each later turn.
    Faerie Fire:
      icon: fairy
      school: evo
      range: 60 feet
      duration: 1 minute
      concentration: true
      components: V
      classes: [druid]
      actions: { save: dex, area: 20 cube, effects: { bonuses: [exposed, conditionImmunity invisible] } }
      text: >-
        Blue, green or violet light outlines the objects in a 20-foot cube, and each creature there that fails a
        Dexterity save. What is outlined glows dimly for 10 feet and gains nothing from invisibility, and attackers who
        see it have advantage.
    False Life:
      icon: heart-bottle
      school: nec
      range: Self
      duration: 1 hour
      material: a dram of strong drink
      classes: [sorcerer, wizard]
      actions: { temporary: 1d4 + 4, scaling: 5 }
      text: >-
        A semblance of vigour gives you 1d4 + 4 temporary hit points while the spell lasts.

        Each slot level above 1st adds 5.
    Feather Fall:
      icon: feather
      school: trs
      time: 1 reaction
      range: 60 feet
      duration: 1 minute
      components: V
      material: a feather or a wisp of down
      classes: [bard, sorcerer, wizard]
      actions: { effects: {} }
      text: >-
        Cast when you or a creature in range falls. Up to five falling creatures sink at 60 feet a round. One that lands
        in time is unhurt and on its feet, and the spell ends for it.
    Find Familiar:
      icon: owl
      school: con
      time: 1 hour
      range: 10 feet
      ritual: true
      material: charcoal, incense and herbs, burnt in a brass brazier
      cost: 10
      consumed: true
      classes: [wizard]
      actions:
        - {
            creatures:
              {
                names:
                  [
                    Bat,
                    Cat,
                    Crab,
                    Frog,
                    Hawk,
                    Lizard,
                    Octopus,
                    Owl,
                    Poisonous Snake,
                    Quipper,
                    Rat,
                    Raven,
                    Sea Horse,
                    Spider,
                    Weasel,
                  ],
              },
          }
      text: >-
        A celestial, fey or fiendish spirit serves you with the statistics of a bat, cat, crab, frog, hawk, lizard,
        octopus, owl, poisonous snake, quipper, rat, raven, sea horse, spider or weasel. It obeys you and has its own
        initiative, but cannot attack. At 0 hit points it vanishes until you cast this again. You have only one;
        recasting changes its form.

        Within 100 feet you share thoughts, it can spend its reaction to deliver your touch spells with your attack
        bonus, and an action lets you use its senses in place of your sight and hearing until your next turn starts.

        An action sends it to a pocket dimension, recalls it to within 30 feet, or releases it for good.
    Floating Disk:
      icon: flying-target
      school: con
      range: 30 feet
      duration: 1 hour
      ritual: true
      material: a bead of quicksilver
      classes: [wizard]
      text: >-
        A disk of force a yard wide hovers at waist height and bears 500 pounds. It rests while you are within 20 feet,
        and otherwise follows, over rough ground and stairs but not a rise or drop of 10 feet. It vanishes if overloaded
        or left more than 100 feet behind.
    Fog Cloud:
      icon: fog
      school: con
      range: 120 feet
      duration: 1 hour
      concentration: true
      classes: [druid, ranger, sorcerer, wizard]
      actions: { area: 20 sphere }
      text: >-
        Fog heavily obscures a sphere of 20-foot radius, flowing round corners. A wind of 10 miles an hour clears it.

        Each slot level above 1st adds 20 feet to the radius.
    Goodberry:
      icon: berries-bowl
      school: trs
      range: Touch
      material: a mistletoe sprig
      classes: [druid, ranger]
      actions:
        - { self: true }
        - { name: Eat a berry, healing: 1, pay: none, activation: action }
      text: >-
        Ten berries appear in your hand and keep their power for 24 hours. Eating one takes an action, restores 1 hit
        point and is food for a day.
    Grease:
      icon: dripping-goo
      school: con
      range: 60 feet
      duration: 1 minute
      material: butter or pork rind
      classes: [wizard]
      actions:
        - { save: dex, area: 10 cube, effects: { conditions: prone, lasts: forever } }
        - { name: Slip, save: dex, pay: none, effects: { conditions: prone, lasts: forever } }
      text: >-
        A 10-foot square turns slick and is difficult terrain. A creature falls prone unless it passes a Dexterity save
        when the grease appears under it, when it enters, and when it ends a turn there.
    Guiding Bolt:
      icon: sunbeams
      school: evo
      range: 120 feet
      duration: 1 round
      classes: [cleric]
      actions:
        {
          attack: ranged,
          damage: 4d6 radiant,
          scaling: 1d6,
          effects: { bonuses: exposed, lasts: makerEnd, endsOn: roll },
        }
      text: >-
        A ranged spell attack for 4d6 radiant damage. A hit leaves the target glittering: the first attack on it before
        your next turn ends has advantage.

        Each slot level above 1st adds 1d6 damage.
    Healing Word:
      icon: heart-plus
      school: evo
      time: 1 bonus action
      range: 60 feet
      components: V
      classes: [bard, cleric, druid]
      actions: { healing: 1d4 + @mod, scaling: 1d4 }
      text: >-
        A word restores 1d4 hit points plus your spellcasting modifier to a creature you see. Constructs and the undead
        gain nothing.

        Each slot level above 1st adds 1d4.
    Hellish Rebuke:
      icon: devil-mask
      school: evo
      time: 1 reaction
      range: 60 feet
      classes: [warlock]
      actions: { save: dex half, damage: 2d10 fire, scaling: 1d10 }
      text: >-
        Cast when a creature you see in range damages you. Hellfire wraps it for 2d10 fire damage, halved by a Dexterity
        save.

        Each slot level above 1st adds 1d10 damage.
    Heroism:
      icon: laurel-crown
      school: enc
      range: Touch
      duration: 1 minute
      concentration: true
      classes: [bard, paladin]
      actions: { cures: frightened, effects: { bonuses: [conditionImmunity frightened, temporaryEachTurn @mod] } }
      text: >-
        A willing creature cannot be frightened, and starts each of its turns with temporary hit points equal to your
        spellcasting modifier. They go when the spell does.

        Each slot level above 1st adds a target.
    Hideous Laughter:
      icon: clown
      school: enc
      range: 30 feet
      duration: 1 minute
      concentration: true
      material: little tarts and a waved feather
      classes: [bard, wizard]
      actions:
        {
          save: wis,
          effects:
            [{ conditions: incapacitated, repeatSave: true }, { name: Prone, conditions: prone, lasts: forever }],
        }
      text: >-
        A creature you see with Intelligence 5 or more makes a Wisdom save. On a failure it collapses laughing: prone,
        incapacitated and unable to rise. It saves again as each of its turns ends, and with advantage whenever it is
        damaged; a success ends the spell.
    Hunter's Mark:
      icon: archery-target
      school: div
      time: 1 bonus action
      range: 90 feet
      duration: 1 hour
      concentration: true
      components: V
      classes: [ranger]
      actions:
        - { effects: { bonuses: marked 1d6 when weapon } }
        - { name: Move the mark, pay: none, activation: bonus, effects: { bonuses: marked 1d6 when weapon } }
        - name: Track
          activation: free
          pay: none
          self: true
          effects: { name: Tracking, bonuses: [advantage when prc, advantage when sur], lasts: 1 round, endsOn: roll }
      text: >-
        Mark a creature you see. Your weapon hits on it deal 1d6 more damage, and your Perception and Survival checks to
        find it have advantage. Once it drops to 0 hit points, a bonus action on a later turn moves the mark.

        It lasts up to 8 hours from a 3rd-level slot, and 24 hours from a 5th.
    Identify:
      icon: magnifying-glass
      school: div
      time: 1 minute
      range: Touch
      ritual: true
      material: a pearl and an owl's feather
      cost: 100
      classes: [bard, wizard]
      text: >-
        Handle an object throughout the casting to learn its magical properties, their use, its charges, whether it
        needs attunement, and any spells that made or affect it. Touch a creature instead to learn which spells are on
        it.
    Illusory Script:
      icon: quill-ink
      school: ill
      time: 1 minute
      range: Touch
      duration: 10 days
      ritual: true
      components: S
      material: leaded ink
      cost: 10
      consumed: true
      classes: [bard, warlock, wizard]
      text: >-
        What you write reads truly to you, to those you name and to anyone with truesight. Others see either an unknown
        script or a different message, in any hand and any language you know. Dispelling erases both texts.
    Inflict Wounds:
      icon: evil-hand
      school: nec
      range: Touch
      classes: [cleric]
      actions: { attack: melee, damage: 3d10 necrotic, scaling: 1d10 }
      text: >-
        Your touch rots flesh: a melee spell attack for 3d10 necrotic damage.

        Each slot level above 1st adds 1d10 damage.
    Jump:
      icon: jump-across
      school: trs
      range: Touch
      duration: 1 minute
      material: the back leg of a grasshopper
      classes: [druid, ranger, sorcerer, wizard]
      actions: { effects: {} }
      text: >-
        The creature you touch jumps three times as far.
    Longstrider:
      icon: walking-boot
      school: trs
      range: Touch
      duration: 1 hour
      material: a little earth
      classes: [bard, druid, ranger, wizard]
      actions: { effects: { bonuses: speed 10 } }
      text: >-
        The creature you touch gains 10 feet of speed.

        Each slot level above 1st adds a target.
    Mage Armor:
      icon: energy-shield
      school: abj
      range: Touch
      duration: 8 hours
      material: a scrap of cured leather
      classes: [sorcerer, wizard]
      actions: { effects: { bonuses: acBase 13 + @abilities.dex.mod when unarmored } }
      text: >-
        A willing, unarmoured creature has a base AC of 13 plus its Dexterity modifier. Putting on armour ends the
        spell, as does your action.
    Magic Missile:
      icon: missile-swarm
      school: evo
      range: 120 feet
      classes: [sorcerer, wizard]
      actions: { damage: 1d4 + 1 force, count: 3, countScaling: 1 }
      text: >-
        Three darts strike at once and never miss, each for 1d4 + 1 force damage. Share them as you like among creatures
        you see.

        Each slot level above 1st adds a dart.
    Protection from Evil and Good:
      icon: magic-shield
      school: abj
      range: Touch
      duration: 10 minutes
      concentration: true
      material: holy water, or filings of silver and iron
      consumed: true
      classes: [cleric, paladin, warlock, wizard]
      actions:
        {
          effects:
            {
              bonuses:
                [
                  guarded when otherworldly,
                  conditionImmunity charmed when otherworldly,
                  conditionImmunity frightened when otherworldly,
                  advantage when save charmed otherworldly,
                  advantage when save frightened otherworldly,
                ],
            },
        }
      text: >-
        Aberrations, celestials, elementals, fey, fiends and the undead attack the willing target with disadvantage, and
        cannot charm, frighten or possess it. If one already has, further saves against that have advantage.
    Purify Food and Drink:
      icon: pouring-chalice
      school: trs
      range: 10 feet
      ritual: true
      classes: [cleric, druid, paladin]
      actions: { area: 5 sphere }
      text: >-
        Ordinary food and drink within 5 feet of a point lose all poison and disease.
    Sanctuary:
      icon: church
      school: abj
      time: 1 bonus action
      range: 30 feet
      duration: 1 minute
      material: a little silver mirror
      classes: [cleric]
      actions:
        - { effects: {} }
        - { name: Attacker's save, save: wis, pay: none }
      text: >-
        Whoever aims an attack or harmful spell at the warded creature first makes a Wisdom save, and on a failure must
        pick another target or waste it. Areas are not hindered. The ward ends if its bearer attacks, or casts a spell
        that affects a foe.
    Shield:
      icon: shield-reflect
      school: abj
      time: 1 reaction
      range: Self
      duration: 1 round
      classes: [sorcerer, wizard]
      actions: { trigger: hit, effects: { bonuses: ac 5, lasts: makerStart } }
      text: >-
        Cast when an attack hits you or Magic Missile targets you. Until your next turn starts you have +5 AC, against
        that attack too, and Magic Missile cannot hurt you.
    Shield of Faith:
      icon: templar-shield
      school: abj
      time: 1 bonus action
      range: 60 feet
      duration: 10 minutes
      concentration: true
      material: a slip of scripture
      classes: [cleric, paladin]
      actions: { effects: { bonuses: ac 2 } }
      text: >-
        A shimmer round one creature gives it +2 AC.
    Silent Image:
      icon: ghost
      school: ill
      range: 60 feet
      duration: 10 minutes
      concentration: true
      material: a tuft of fleece
      classes: [bard, sorcerer, wizard]
      actions: { area: 15 cube }
      text: >-
        Make a purely visual image within a 15-foot cube. An action moves it anywhere in range, with lifelike motion.
        Things pass through it, which gives it away. So does an action spent on an Investigation check against your
        spell DC. Whoever knows it false can see through it.
    Sleep:
      icon: night-sleep
      school: enc
      range: 90 feet
      duration: 1 minute
      material: sand, rose petals or a cricket
      classes: [bard, sorcerer, wizard]
      actions:
        area: 20 sphere
        pool: 5d8
        scaling: 2d8
        terms: [spares when undead, spares when charmed, spares when unconscious]
        effects: { conditions: unconscious, endsOn: damage }
      text: >-
        Roll 5d8 for a pool of hit points. Among creatures within 20 feet of a point, going from the fewest current hit
        points to the most, each that the pool can still cover in full falls unconscious, and its hit points come off
        the pool. Skip the undead, the unconscious and those immune to charm. Damage wakes a sleeper, as does an action
        spent shaking it.

        Each slot level above 1st adds 2d8 to the pool.
    Speak with Animals:
      icon: parrot-head
      school: div
      range: Self
      duration: 10 minutes
      ritual: true
      classes: [bard, druid, ranger]
      actions: { effects: {} }
      text: >-
        You can talk with beasts. However dim, they can tell you of nearby places and monsters and of what they noticed
        in the last day. The DM may let you coax a small favour from one.
    Thunderwave:
      icon: sonic-boom
      school: evo
      range: Self
      classes: [bard, druid, sorcerer, wizard]
      actions: { save: con half, area: 15 cube, damage: 2d8 thunder, scaling: 1d8 }
      text: >-
        A boom heard for 300 feet fills a 15-foot cube next to you. Creatures there take 2d8 thunder damage and are
        shoved 10 feet away; a Constitution save halves the damage and holds their ground. Loose objects wholly inside
        are shoved too.

        Each slot level above 1st adds 1d8 damage.
    Unseen Servant:
      icon: broom
      school: con
      range: 60 feet
      duration: 1 hour
      ritual: true
      material: string and a sliver of wood
      classes: [bard, warlock, wizard]
      text: >-
        An invisible, mindless force does a servant's chores. It has AC 10, 1 hit point and Strength 2, and cannot
        attack. Once a turn, a bonus action moves it 15 feet and sets it a simple task, which it keeps at until done. It
        ends at 0 hit points, or if sent more than 60 feet from you.
