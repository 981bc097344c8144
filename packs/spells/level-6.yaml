- folder: Level 6
  shared: { type: spell, level: 6 }
  entries:
    Blade Barrier:
      icon: spinning-blades
      school: evo
      range: 90 feet
      duration: 10 minutes
      concentration: true
      classes: [cleric]
      actions:
        - { area: 100x5 line }
        - { name: Blades, save: dex half, damage: 6d10 slashing, pay: none }
      text: >-
        Whirling blades 20 feet high and 5 thick form a 100-foot wall or a ring 60 feet across. It is difficult terrain
        and gives three-quarters cover. A creature that starts its turn there, or first enters on a turn, takes 6d10
        slashing damage, halved by a Dexterity save.
    Chain Lightning:
      icon: chain-lightning
      school: evo
      range: 150 feet
      material: fur, three silver pins, and amber, glass or a crystal rod
      classes: [sorcerer, wizard]
      actions: { save: dex half, damage: 10d8 lightning }
      text: >-
        Lightning strikes a creature or object you see, then forks to as many as three others within 30 feet of it. Each
        takes 10d8 lightning damage, halved by a Dexterity save.

        Each slot level above 6th adds a fork.
    Circle of Death:
      icon: death-zone
      school: nec
      range: 150 feet
      material: a crushed black pearl
      cost: 500
      classes: [sorcerer, warlock, wizard]
      actions: { save: con half, area: 60 sphere, damage: 8d6 necrotic, scaling: 2d6 }
      text: >-
        Deathly cold spreads 60 feet from a point, for 8d6 necrotic damage, halved by a Constitution save.

        Each slot level above 6th adds 2d6 damage.
    Conjure Fey:
      icon: unicorn
      school: con
      time: 1 minute
      range: 90 feet
      duration: 1 hour
      concentration: true
      classes: [druid, warlock]
      actions:
        - { name: Fey, creatures: { type: fey, limit: "24 + @steps + @steps + @steps + @steps" } }
        - { name: Beast, creatures: { type: beast, limit: "24 + @steps + @steps + @steps + @steps" } }
      text: >-
        A fey, or a fey spirit in a beast's shape, of challenge 6 or less appears in an empty space you see. It is
        friendly, has its own initiative and obeys spoken orders that suit its alignment, which take no action; without
        orders it only defends itself. It vanishes at 0 hit points or with the spell. If your concentration breaks, it
        turns hostile and stays until an hour after it came.

        Each slot level above 6th adds 1 to the challenge.
    Contingency:
      icon: time-trap
      school: evo
      time: 10 minutes
      range: Self
      duration: 10 days
      material: a jewelled ivory figurine of yourself
      cost: 1500
      classes: [wizard]
      actions: { effects: {} }
      text: >-
        With this, cast a one-action spell of 5th level or lower that can target you, paying both slots, and describe a
        circumstance. The first time it arises, that spell takes effect on you alone, like it or not. The contingency
        ends then, or if you recast it or part with the figurine.
    Create Undead:
      icon: shambling-zombie
      school: nec
      time: 1 minute
      range: 10 feet
      material: clay pots of grave dirt and brackish water, and a 150 gp black onyx for each corpse
      cost: 150
      classes: [cleric, warlock, wizard]
      actions:
        - { creatures: { names: Ghoul, count: 3, more: 1 } }
      text: >-
        At night only, up to three Small or Medium humanoid corpses rise as ghouls. A bonus action gives one silent
        order to any of them within 120 feet, which they follow until it is done; without orders they only defend
        themselves. Control lapses after 24 hours. A casting before then can renew it over as many, in place of raising
        more.

        A 7th-level slot serves for four ghouls. An 8th serves for five, or two ghasts or wights. A 9th serves for six,
        three ghasts or wights, or two mummies.
    Disintegrate:
      icon: disintegrate
      school: trs
      range: 60 feet
      material: a lodestone and dust
      classes: [sorcerer, wizard]
      actions: { save: dex, damage: 10d6 + 40 force, scaling: 3d6 }
      text: >-
        A green ray deals 10d6 + 40 force damage to a creature you see, unless it passes a Dexterity save. At 0 hit
        points it crumbles to dust with all but its magic items, and only True Resurrection or Wish brings it back. An
        ordinary object or creation of force is simply destroyed, or a 10-foot cube of it if Huge or larger.

        Each slot level above 6th adds 3d6 damage.
    Eyebite:
      icon: evil-eyes
      school: nec
      range: Self
      duration: 1 minute
      concentration: true
      classes: [bard, sorcerer, warlock, wizard]
      actions:
        - { effects: {} }
        - {
            name: Asleep,
            save: wis,
            range: 60,
            pay: none,
            activation: action,
            effects: { conditions: unconscious, endsOn: damage },
          }
        - { name: Panicked, save: wis, range: 60, pay: none, activation: action, effects: { conditions: frightened } }
        - {
            name: Sickened,
            save: wis,
            range: 60,
            pay: none,
            activation: action,
            effects: { bonuses: [disadvantage when attack, disadvantage when check], repeatSave: true },
          }
      text: >-
        As you cast, and with an action on later turns, fix your black gaze on a creature you see within 60 feet. If it
        passes a Wisdom save it is safe from this casting. Otherwise pick one.

        Asleep: unconscious until damaged, or shaken with an action.

        Panicked: frightened, and must Dash away by the safest short route each turn, until it is 60 feet off and cannot
        see you.

        Sickened: disadvantage on attacks and checks, with a new save as each of its turns ends.
    Find the Path:
      icon: path-distance
      school: div
      time: 1 minute
      range: Self
      duration: 24 hours
      concentration: true
      material: divining tools, and something from the place you seek
      cost: 100
      classes: [bard, cleric, druid]
      actions: { effects: {} }
      text: >-
        Name a specific, fixed place on this plane that is familiar to you. While you stay on the plane you know its
        distance and bearing, and at each fork the shortest way there, which need not be the safest.
    Flesh to Stone:
      icon: stoned-skull
      school: trs
      range: 60 feet
      duration: 1 minute
      concentration: true
      material: lime, water and earth
      classes: [warlock, wizard]
      actions:
        - { save: con, effects: { conditions: restrained } }
        - { name: Struggle, save: con, pay: none }
        - { name: Petrify, pay: none, effects: { conditions: petrified, lasts: forever } }
      text: >-
        A creature of flesh that you see is restrained unless it passes a Constitution save. It saves again as each of
        its turns ends: three successes in all free it, and three failures petrify it for the duration. If you
        concentrate for the full minute, it stays stone until cured. Breaks in the statue carry over to the body.
    Forbiddance:
      icon: closed-doors
      school: abj
      time: 10 minutes
      range: Touch
      duration: 24 hours
      ritual: true
      material: holy water, rare incense and ruby dust
      cost: 1000
      classes: [cleric]
      actions:
        - {}
        - { name: Radiant, damage: 5d10 radiant, pay: none }
        - { name: Necrotic, damage: 5d10 necrotic, pay: none }
      text: >-
        Up to 40,000 square feet of floor, to a height of 30 feet, cannot be entered by teleport, portal or another
        plane. It may not overlap another such ward.

        Pick radiant or necrotic, and any of celestials, elementals, fey, fiends and the undead. One that starts its
        turn there, or first enters on a turn, takes 5d10 of that damage, unless it gave your password on entering.
        Thirty daily castings make the ward last until dispelled, and the last uses up the components.
    Freezing Sphere:
      icon: frozen-orb
      school: evo
      range: 300 feet
      material: a little crystal ball
      classes: [wizard]
      actions: { save: con half, area: 60 sphere, damage: 10d6 cold, scaling: 1d6 }
      text: >-
        An icy globe bursts for 10d6 cold damage within 60 feet of a point, halved by a Constitution save. On water it
        makes ice 30 feet square and 6 inches deep for a minute; a swimmer caught in it needs an action and a Strength
        check against your spell DC to break out.

        You may keep the globe instead. Anyone can throw it 40 feet or sling it to burst on impact, or set it down. It
        bursts by itself after a minute.

        Each slot level above 6th adds 1d6 damage.
    Globe of Invulnerability:
      icon: bubble-field
      school: abj
      range: Self
      duration: 1 minute
      concentration: true
      material: a bead of glass or crystal, which breaks as the spell ends
      classes: [sorcerer, wizard]
      actions: { area: 10 sphere }
      text: >-
        A fixed shimmer of 10-foot radius forms around you. Spells of 5th level or lower cast from outside do nothing
        within it, whatever slot they use.

        Each slot level above 6th adds 1 to the level that it stops.
    Guards and Wards:
      icon: castle
      school: abj
      time: 10 minutes
      range: Touch
      duration: 24 hours
      material: lit incense, brimstone, oil, knotted string, a monster's blood and a little silver rod
      cost: 10
      classes: [bard, wizard]
      text: >-
        Ward 2,500 square feet of connected floor, 20 feet high, in any shape that you can walk as you cast. You may
        exempt individuals, or set a password.

        Fog heavily obscures the corridors, and at each junction others go the opposite way half the time. Every door
        has an Arcane Lock, and ten can be made to look like wall. Stairs fill with Web, which regrows in 10 minutes.

        Add one of these: Dancing Lights on a routine in four corridors; two Magic Mouths; two Stinking Clouds, which
        return in 10 minutes; a constant Gust of Wind in one room or corridor; or a Suggestion in one 5-foot square.

        The whole area reads as magical, and Dispel Magic removes one effect at a time. A year of daily castings makes
        it permanent.
    Harm:
      icon: broken-heart
      school: nec
      range: 60 feet
      classes: [cleric]
      actions: { save: con half, damage: 14d6 necrotic, effects: { bonuses: [drained, leavesOne], lasts: 1 hour } }
      text: >-
        Disease racks a creature you see for 14d6 necrotic damage, halved by a Constitution save, but leaves it at least
        1 hit point. On a failure its maximum hit points drop by the damage taken, for an hour or until a disease is
        cured.
    Heal:
      icon: heart-wings
      school: evo
      range: 60 feet
      classes: [cleric, druid]
      actions: { healing: 70, scaling: 10, cures: [blinded, deafened, disease] }
      text: >-
        A creature you see recovers 70 hit points and is rid of blindness, deafness and disease. Constructs and the
        undead gain nothing.

        Each slot level above 6th adds 10 hit points.
    Heroes' Feast:
      icon: hot-meal
      school: con
      time: 10 minutes
      range: 30 feet
      material: a jewelled bowl
      cost: 1000
      consumed: true
      classes: [cleric, druid]
      actions:
        healing: 2d10
        cures: [poisoned, frightened, disease]
        effects:
          bonuses:
            [
              bolstered,
              immunity poison,
              conditionImmunity poisoned,
              conditionImmunity frightened,
              advantage when save wis,
            ]
          lasts: 24 hours
      text: >-
        A banquet appears for you and twelve others, and takes an hour to eat. Each diner is then cured of disease and
        poison. For 24 hours it is immune to poison and fear, has advantage on Wisdom saves, and gains 2d10 hit points,
        both current and maximum.
    Instant Summons:
      icon: gem-pendant
      school: con
      time: 1 minute
      range: Touch
      duration: Until dispelled
      ritual: true
      material: a sapphire, a new one each time
      cost: 1000
      classes: [wizard]
      text: >-
        Invisibly link the sapphire to an object of up to 10 pounds and 6 feet. Later, an action to name the object and
        crush the gem brings it to your hand from any distance or plane. If someone has it, you learn who and roughly
        where instead. Dispelling the sapphire breaks the link.
    Irresistible Dance:
      icon: ballerina-shoes
      school: enc
      range: 30 feet
      duration: 1 minute
      concentration: true
      components: V
      classes: [bard, wizard]
      actions:
        - { effects: { bonuses: [immobile, disadvantage when attack, disadvantage when save dex, exposed] } }
        - { name: Regain control, save: wis, pay: none }
      text: >-
        A creature you see, unless immune to charm, spends all its movement capering on the spot. Its attacks and
        Dexterity saves have disadvantage, and attacks on it have advantage. It can spend an action on a Wisdom save to
        stop.
    Magic Jar:
      icon: magic-lamp
      school: nec
      time: 1 minute
      range: Self
      duration: Until dispelled
      material: a gem, reliquary or other fine vessel
      cost: 500
      classes: [wizard]
      actions:
        - { effects: {} }
        - {
            name: Possess,
            save: cha,
            range: 100,
            pay: none,
            activation: action,
            effects: [{ name: Possessed }, { name: Proof against Magic Jar, bonuses: proof, lasts: 24 hours }],
          }
      text: >-
        Your body lies senseless while your soul enters the vessel, aware but unable to move or react. Your only actions
        are to return to your body within 100 feet, ending the spell, or to possess a humanoid you see within 100 feet.
        Protection from Evil and Good or a Magic Circle bars this, and a Charisma save resists it for 24 hours.

        A victim's soul goes into the vessel, aware and helpless. You use its statistics, but your own alignment, mental
        scores and class features in place of its own. Within 100 feet, an action swaps you back. If the host dies, you
        die too unless the vessel is within 100 feet and you pass a Charisma save against your own spell DC.

        When the vessel breaks or the spell ends, which destroys it, each displaced soul returns to its body if that is
        alive and within 100 feet, and otherwise dies.
    Mass Suggestion:
      icon: podium
      school: enc
      range: 60 feet
      duration: 24 hours
      components: V
      material: a snake's tongue, and honeycomb or sweet oil
      classes: [bard, sorcerer, warlock, wizard]
      actions: { save: wis, effects: {} }
      text: >-
        Propose something reasonable-sounding, in a sentence or two, to as many as twelve creatures you see that hear
        and understand you. Each that fails a Wisdom save does its best to comply, at once or on a condition you set.
        Those immune to charm are unmoved, and a plainly self-harming task fails. One is freed when it finishes, or when
        your side damages it.

        It lasts 10 days from a 7th-level slot, 30 from an 8th, and a year and a day from a 9th.
    Move Earth:
      icon: dig-hole
      school: trs
      range: 120 feet
      duration: 2 hours
      concentration: true
      material: an iron blade and a pouch of clay, loam and sand
      classes: [druid, sorcerer, wizard]
      actions: { area: 40 cube }
      text: >-
        Over 10 minutes, earth, sand or clay in a square of up to 40 feet rises, sinks or forms trenches, walls and
        pillars, by up to half the area's width. You may then pick a new area. It is too slow to trap or hurt anyone.
        Stone is not shaped; rocks, plants and buildings ride along, and undermined ones may fall.
    Planar Ally:
      icon: angel-wings
      school: con
      time: 10 minutes
      range: 60 feet
      classes: [cleric]
      text: >-
        A cosmic power known to you sends a loyal celestial, elemental or fiend, perhaps the one you name. It owes you
        nothing, so you must be able to bargain. The usual price, in treasure, sacrifice or service, is 100 gp a minute,
        1,000 an hour, or 10,000 a day for up to 10 days. That may be halved for safe work, halved or waived for a cause
        it shares, and raised for danger; it rarely accepts suicide.

        It goes home when talks fail or the work is over, reporting first if it can. While with the party it takes a
        full share of experience.
    Programmed Illusion:
      icon: theater-curtains
      school: ill
      range: 120 feet
      duration: Until dispelled
      material: fleece and jade dust
      cost: 25
      classes: [bard, wizard]
      actions: { area: 30 cube }
      text: >-
        Script up to 5 minutes of image and sound within a 30-foot cube. It plays whenever a trigger you describe is
        seen or heard within 30 feet, then rests for 10 minutes. Things pass through it, which gives it away. So does an
        action spent on an Investigation check against your spell DC. To whoever knows it false it is transparent and
        sounds hollow.
    Sunbeam:
      icon: sun-spear
      school: evo
      range: Self
      duration: 1 minute
      concentration: true
      material: a lens
      classes: [druid, sorcerer, wizard]
      actions:
        - {
            save: con half,
            area: 60x5 line,
            damage: 6d8 radiant,
            terms: [saveDisadvantage when undead, saveDisadvantage when ooze],
            effects: { conditions: blinded, lasts: makerStart },
          }
        - {
            name: Another beam,
            save: con half,
            area: 60x5 line,
            damage: 6d8 radiant,
            terms: [saveDisadvantage when undead, saveDisadvantage when ooze],
            pay: none,
            activation: action,
            effects: { conditions: blinded, lasts: makerStart },
          }
      text: >-
        As you cast, and with an action on later turns, a beam 60 feet long and 5 wide deals 6d8 radiant damage and
        blinds until your next turn. A Constitution save halves the damage and spares the eyes; oozes and the undead
        have disadvantage on it. Meanwhile your hand sheds sunlight, bright for 30 feet and dim for 30 more.
    Transport via Plants:
      icon: tree-door
      school: con
      range: 10 feet
      duration: 1 round
      classes: [druid]
      text: >-
        Link a Large or bigger inanimate plant to another that you have seen or touched, anywhere on this plane. For 5
        feet of movement, any creature can step into the first and out of the second.
    True Seeing:
      icon: eye-of-horus
      school: div
      range: Touch
      duration: 1 hour
      material: an eye salve of mushroom, saffron and fat
      cost: 25
      consumed: true
      classes: [bard, cleric, sorcerer, warlock, wizard]
      actions: { effects: {} }
      text: >-
        To 120 feet, a willing creature has truesight, spots magically hidden doors and sees into the Ethereal Plane.
    Wall of Ice:
      icon: ice-shield
      school: evo
      range: 120 feet
      duration: 10 minutes
      concentration: true
      material: a chip of quartz
      classes: [wizard]
      actions:
        - { save: dex half, damage: 10d6 cold, scaling: 2d6 }
        - { name: Frigid air, save: con half, damage: 5d6 cold, scaling: 1d6, pay: none }
      text: >-
        Ice a foot thick forms on a solid surface: ten adjoining 10-foot squares, or a dome or globe of up to 10-foot
        radius. Creatures in its way are pushed aside and take 10d6 cold damage, halved by a Dexterity save.

        A section has AC 12 and 30 hit points, and is vulnerable to fire. Broken, it leaves freezing air: the first
        crossing on a turn deals 5d6 cold damage, halved by a Constitution save.

        Each slot level above 6th adds 2d6 to the first damage and 1d6 to the second.
    Wall of Thorns:
      icon: crown-of-thorns
      school: con
      range: 120 feet
      duration: 10 minutes
      concentration: true
      material: a fistful of thorns
      classes: [druid]
      actions:
        - { save: dex half, area: 60x5 line, damage: 7d8 piercing, scaling: 1d8 }
        - { name: Push through, save: dex half, damage: 7d8 slashing, scaling: 1d8, pay: none }
      text: >-
        A hedge 5 feet thick that blocks sight grows from a solid surface: 60 feet long and 10 high, or a ring 20 feet
        across and 20 high. Creatures in it as it appears take 7d8 piercing damage. Each foot through it costs 4, and
        first entering on a turn or ending a turn there deals 7d8 slashing damage. A Dexterity save halves either.

        Each slot level above 6th adds 1d8 to both.
    Wind Walk:
      icon: cloud-ring
      school: trs
      time: 1 minute
      range: 30 feet
      duration: 8 hours
      material: fire and holy water
      classes: [druid]
      actions:
        {
          effects:
            {
              bonuses: [fly 300, mundaneResistance bludgeoning, mundaneResistance piercing, mundaneResistance slashing],
            },
        }
      text: >-
        You and up to ten willing creatures you see become wisps of cloud, which fly 300 feet and resist nonmagical
        weapons. A wisp can only Dash or change back. Changing either way takes a minute, spent incapacitated and still.
        One aloft when the spell ends sinks safely at 60 feet a round for a minute, and then falls.
    Word of Recall:
      icon: holy-oak
      school: con
      range: 5 feet
      components: V
      classes: [cleric]
      text: >-
        You and up to five willing creatures within 5 feet teleport to your sanctuary, as near its chosen spot as there
        is room. You must first have set that spot by casting this spell in a place sacred to your god.
