- folder: Level 5
  shared: { type: spell, level: 5 }
  entries:
    Animate Objects:
      icon: magic-broom
      school: trs
      range: 120 feet
      duration: 1 minute
      concentration: true
      classes: [bard, sorcerer, wizard]
      actions:
        - {}
        - { name: Tiny slam, attack: melee, fixedAttack: 8, damage: 1d4 + 4 bludgeoning, pay: none }
        - { name: Small slam, attack: melee, fixedAttack: 6, damage: 1d8 + 2 bludgeoning, pay: none }
        - { name: Medium slam, attack: melee, fixedAttack: 5, damage: 2d6 + 1 bludgeoning, pay: none }
        - { name: Large slam, attack: melee, fixedAttack: 6, damage: 2d10 + 2 bludgeoning, pay: none }
        - { name: Huge slam, attack: melee, fixedAttack: 8, damage: 2d12 + 4 bludgeoning, pay: none }
      text: >-
        Ten unattended, ordinary objects come alive; a Medium one counts as two, a Large as four and a Huge as eight. A
        bonus action gives one silent order to any of them within 500 feet, which they follow until it is done; without
        orders they only defend themselves. At 0 hit points one is an object again, and takes any damage left over.

        Each is a construct with Constitution 10, Intelligence and Wisdom 3, Charisma 1 and only blindsight, to 30 feet.
        It walks 30 feet, or hovers and flies as far if legless, unless fixed in place. It makes one melee attack,
        bludgeoning unless its shape suggests otherwise.

        Tiny: 20 hit points, AC 18, Strength 4, Dexterity 18, +8 for 1d4 + 4.

        Small: 25 hit points, AC 16, Strength 6, Dexterity 14, +6 for 1d8 + 2.

        Medium: 40 hit points, AC 13, Strength 10, Dexterity 12, +5 for 2d6 + 1.

        Large: 50 hit points, AC 10, Strength 14, Dexterity 10, +6 for 2d10 + 2.

        Huge: 80 hit points, AC 10, Strength 18, Dexterity 6, +8 for 2d12 + 4.

        Each slot level above 5th adds two objects.
    Antilife Shell:
      icon: rosa-shield
      school: abj
      range: Self
      duration: 1 hour
      concentration: true
      classes: [druid]
      actions: { effects: {} }
      text: >-
        A barrier of 10-foot radius moves with you. Only constructs and the undead can step or reach through it, though
        spells, missiles and reach weapons pass. It ends if your movement forces another creature through.
    Arcane Hand:
      icon: fist
      school: evo
      range: 120 feet
      duration: 1 minute
      concentration: true
      material: an eggshell and a glove of snakeskin
      classes: [wizard]
      actions:
        - {}
        - { name: Fist, attack: melee, damage: 4d8 force, scaling: 2d8, pay: none, activation: bonus }
        - { name: Grasp, pay: none, activation: bonus, effects: { conditions: grappled } }
        - { name: Crush, damage: 2d6 + @mod bludgeoning, scaling: 2d6, pay: none, activation: bonus }
      text: >-
        A Large hand of force appears, with AC 20, your maximum hit points, Strength 26 and Dexterity 10. It does not
        fill its space. As you cast, and with a bonus action on later turns, move it 60 feet and use it on something
        within 5 feet of it.

        Fist: a melee spell attack for 4d8 force damage.

        Push: its Strength (+8) contests the target's Athletics. A win shoves the target 5 feet, and 5 more for each
        point of your spellcasting modifier, and the hand follows.

        Grasp: it grapples a creature of up to Huge size with its own Strength. A bonus action then crushes for 2d6
        bludgeoning damage plus your spellcasting modifier. Pushing and grasping have advantage against Medium or
        smaller creatures.

        Shield: it keeps between you and one creature, giving you half cover. That creature cannot pass without Strength
        above 26, and then only as difficult terrain.

        Each slot level above 5th adds 2d8 to the fist and 2d6 to the crush.
    Awaken:
      icon: evil-tree
      school: trs
      time: 8 hours
      range: Touch
      material: an agate
      cost: 1000
      consumed: true
      classes: [bard, druid]
      actions: { effects: { conditions: charmed, lasts: 30 days } }
      text: >-
        A beast or plant of up to Huge size, with Intelligence 3 or less, gains Intelligence 10 and one of your
        languages. A plant also gains movement and human senses, with statistics that the DM picks. It is charmed for 30
        days, or until your side harms it, and then judges you by how it was treated.
    Cloudkill:
      icon: poison-cloud
      school: con
      range: 120 feet
      duration: 10 minutes
      concentration: true
      classes: [sorcerer, wizard]
      actions:
        - { area: 20 sphere }
        - { name: Poison, save: con half, damage: 5d8 poison, scaling: 1d8, pay: none }
      text: >-
        Sickly fog heavily obscures a sphere of 20-foot radius, flowing round corners. A creature that starts its turn
        there, or first enters on a turn, takes 5d8 poison damage, halved by a Constitution save, whether it breathes or
        not. As each of your turns starts the fog rolls 10 feet away from you, sinking into low places. A strong wind
        ends it.

        Each slot level above 5th adds 1d8 damage.
    Commune:
      icon: holy-grail
      school: div
      time: 1 minute
      range: Self
      duration: 1 minute
      ritual: true
      material: incense, and holy or unholy water
      classes: [cleric]
      text: >-
        Put three yes-or-no questions to your god or its agent. The answers are true, though one may be "unclear" if the
        god does not know, or a phrase if one word would mislead. Each casting after the first between long rests adds a
        25 percent chance, rolled in secret, of silence.
    Commune With Nature:
      icon: forest
      school: div
      time: 1 minute
      range: Self
      ritual: true
      classes: [druid, ranger]
      text: >-
        Learn three facts about the land within 3 miles, or 300 feet in natural caves. Ask about terrain and water;
        common plants, minerals, animals or peoples; mighty celestials, elementals, fey, fiends or undead; planar
        influence; or buildings. It fails in towns, dungeons and other built places.
    Cone of Cold:
      icon: snowflake-2
      school: evo
      range: Self
      material: a little cone of crystal or glass
      classes: [sorcerer, wizard]
      actions: { save: con half, area: 60 cone, damage: 8d8 cold, scaling: 1d8 }
      text: >-
        Freezing air fills a 60-foot cone, for 8d8 cold damage, halved by a Constitution save. Those it kills stand
        frozen until they thaw.

        Each slot level above 5th adds 1d8 damage.
    Conjure Elemental:
      icon: ifrit
      school: con
      time: 1 minute
      range: 90 feet
      duration: 1 hour
      concentration: true
      material: lit incense for air, clay for earth, sulphur and phosphorus for fire, or wet sand for water
      classes: [druid, wizard]
      actions:
        - { creatures: { type: elemental, limit: "20 + @steps + @steps + @steps + @steps" } }
      text: >-
        From a 10-foot cube of air, earth, fire or water comes a matching elemental of challenge 5 or less, within 10
        feet of it. It is friendly, has its own initiative and obeys your spoken orders, which take no action; without
        orders it only defends itself. It vanishes at 0 hit points or with the spell. If your concentration breaks, it
        turns hostile and stays until an hour after it came.

        Each slot level above 5th adds 1 to the challenge.
    Contact Other Plane:
      icon: psychic-waves
      school: div
      time: 1 minute
      range: Self
      duration: 1 minute
      ritual: true
      components: V
      classes: [warlock, wizard]
      actions:
        { save: int, dc: 15, damage: 6d6 psychic, effects: { name: Insane, conditions: incapacitated, lasts: long } }
      text: >-
        Touch the mind of something from another plane, and make a DC 15 Intelligence save. If you pass, it answers five
        questions with a word each, or a phrase where a word would mislead; it may not know.

        If you fail, you take 6d6 psychic damage and cannot act, read, understand speech or talk sense until a long rest
        or Greater Restoration.
    Contagion:
      icon: vomiting
      school: nec
      range: Touch
      duration: 7 days
      classes: [cleric, druid]
      actions:
        - {
            name: Blinding Sickness,
            attack: melee,
            effects: { conditions: blinded, bonuses: [disadvantage when check wis, disadvantage when save wis] },
          }
        - { name: Filth Fever, attack: melee, effects: { bonuses: disadvantage when str } }
        - { name: Flesh Rot, attack: melee, effects: { bonuses: [disadvantage when check cha, vulnerability] } }
        - {
            name: Mindfire,
            attack: melee,
            effects: { bonuses: [disadvantage when check int, disadvantage when save int] },
          }
        - { name: Seizure, attack: melee, effects: { bonuses: disadvantage when dex } }
        - {
            name: Slimy Doom,
            attack: melee,
            effects: { bonuses: [disadvantage when check con, disadvantage when save con] },
          }
        - { name: Slimy Doom bleeds, pay: none, effects: { name: Bleeding, conditions: stunned, lasts: bearerEnd } }
        - { name: Fight it off, save: con, pay: none }
      text: >-
        A melee spell attack infects a creature with a natural disease of your choice. It makes a Constitution save as
        each of its turns ends: three successes cure it, and three failures fix the disease for the duration.

        Blinding Sickness: blinded, with disadvantage on Wisdom checks and saves.

        Filth Fever: disadvantage on Strength checks, saves and attacks.

        Flesh Rot: vulnerable to all damage, with disadvantage on Charisma checks.

        Mindfire: disadvantage on Intelligence checks and saves, and in a fight it behaves as under Confusion.

        Seizure: disadvantage on Dexterity checks, saves and attacks.

        Slimy Doom: disadvantage on Constitution checks and saves, and any damage stuns it until its next turn ends.
    Creation:
      icon: materials-science
      school: ill
      time: 1 minute
      range: 30 feet
      duration: Special
      material: a speck of the material to be made
      classes: [sorcerer, wizard]
      text: >-
        Spin shadow into a lifeless object within a 5-foot cube, of a form and material you have seen. It lasts as its
        briefest material does: plant matter a day, stone or crystal 12 hours, precious metal an hour, gems 10 minutes,
        adamantine or mithral a minute. A spell that uses it as a component fails.

        Each slot level above 5th adds 5 feet to the cube.
    Dispel Evil and Good:
      icon: holy-water
      school: abj
      range: Self
      duration: 1 minute
      concentration: true
      material: holy water, or filings of silver and iron
      classes: [cleric, paladin]
      actions:
        - { effects: { bonuses: guarded when otherworldly } }
        - { name: Break enchantment, range: 5, cures: [charmed, frightened], pay: none, activation: action }
        - { name: Dismissal, attack: melee, range: 5, save: cha, pay: none, activation: action }
      text: >-
        Celestials, elementals, fey, fiends and the undead attack you with disadvantage. You may end the spell with
        either of two actions.

        Break enchantment: your touch frees someone charmed, frightened or possessed by such a being.

        Dismissal: make a melee spell attack on such a being. If it is hit and fails a Charisma save, it returns to its
        home plane: the Shadowfell for undead, the Feywild for fey.
    Dominate Person:
      icon: overmind
      school: enc
      range: 60 feet
      duration: 1 minute
      concentration: true
      classes: [bard, sorcerer, wizard]
      actions:
        - { save: wis, terms: saveAdvantage when fighting, effects: { conditions: charmed } }
        - { name: Save after damage, save: wis, pay: none }
      text: >-
        A humanoid you see is charmed unless it passes a Wisdom save, with advantage if your side is fighting it. It
        saves again whenever it is damaged. While you are conscious and on its plane, it obeys simple telepathic orders,
        which take no action, and otherwise looks after itself. An action gives you exact control until your next turn
        ends, and lets you spend your reaction to use its own.

        It lasts 10 minutes from a 6th-level slot, an hour from a 7th, and 8 hours from an 8th.
    Dream:
      icon: dream-catcher
      school: ill
      time: 1 minute
      range: Special
      duration: 8 hours
      material: sand, ink and a quill taken from a sleeping bird
      classes: [bard, warlock, wizard]
      actions:
        - {}
        - { name: Nightmare, save: wis, damage: 3d6 psychic, pay: none }
        - {
            name: Hold a part of it,
            activation: free,
            pay: none,
            effects: { bonuses: disadvantage when save wis magic, lasts: 1 round, endsOn: roll },
          }
      text: >-
        You, or a willing creature you touch, enter a trance, aware but unable to move or act, and visit the dreams of a
        creature you know on this plane. The visitor can talk and shape the dream, wait for a waking target to sleep,
        and leave at will. The dreamer remembers it all. Those who never sleep cannot be reached.

        The visitor may instead come as a horror, with ten words at most. If the dreamer fails a Wisdom save, it gains
        nothing from that rest and wakes to 3d6 psychic damage. It saves with disadvantage if you hold its hair, nail or
        the like.
    Flame Strike:
      icon: fire-spell-cast
      school: evo
      range: 60 feet
      material: a little sulphur
      classes: [cleric]
      actions:
        - { save: dex half, area: 10 cylinder, damage: "4d6 fire, 4d6 radiant", scaling: 1d6 }
        - { name: More radiant, save: dex half, area: 10 cylinder, damage: "4d6 radiant, 4d6 fire", scaling: 1d6 }
      text: >-
        Holy fire falls in a column 10 feet in radius and 40 high, for 4d6 fire and 4d6 radiant damage, halved by a
        Dexterity save.

        Each slot level above 5th adds 1d6 of either type.
    Geas:
      icon: imprisoned
      school: enc
      time: 1 minute
      range: 60 feet
      duration: 30 days
      components: V
      classes: [bard, cleric, druid, paladin, wizard]
      actions:
        - { save: wis, effects: { conditions: charmed } }
        - { name: Disobedience, damage: 5d10 psychic, pay: none }
      text: >-
        Lay a task or a ban, short of certain death, on a creature you see that understands you. If it fails a Wisdom
        save it is charmed, and takes 5d10 psychic damage when it directly disobeys, at most once a day. Your action,
        Remove Curse, Greater Restoration or Wish ends it.

        It lasts a year from a 7th-level slot, and until so ended from a 9th.
    Greater Restoration:
      icon: health-normal
      school: abj
      range: Touch
      material: diamond dust
      cost: 100
      consumed: true
      classes: [bard, cleric, druid]
      actions:
        - {}
        - { name: Charmed, cures: charmed }
        - { name: Petrified, cures: petrified }
        - { name: Exhaustion, cures: exhaustion }
      text: >-
        Your touch removes one of these: a level of exhaustion; an effect that charms or petrifies; a curse, or
        attunement to a cursed item; all loss to one ability score; or an effect that lowers maximum hit points.
    Hallow:
      icon: star-altar
      school: evo
      time: 24 hours
      range: Touch
      duration: Until dispelled
      material: herbs, oils and incense
      cost: 1000
      consumed: true
      classes: [cleric]
      actions:
        - { area: 60 sphere }
        - { name: Resist, save: cha, range: 60, pay: none }
        - { name: Courage, range: 60, pay: none, effects: { name: Courage, bonuses: conditionImmunity frightened } }
      text: >-
        Consecrate or defile ground up to 60 feet around a point, none of it already hallowed. Celestials, elementals,
        fey, fiends and the undead, save kinds you exempt, cannot enter, and cannot charm, frighten or possess anyone
        inside; entering ends such a hold.

        Add one more effect, for all creatures or those of one faith, leader or kind. One that starts its turn there, or
        first enters on a turn, can make a Charisma save to ignore it until it leaves.

        The choices: immunity to fear; being frightened; darkness, or bright light, that only a spell of this slot's
        level or higher overcomes; resistance, or vulnerability, to one damage type other than bludgeoning, piercing and
        slashing; no undeath for those buried there; no teleporting or planar travel; no sound in or out; understanding
        across all languages; or another that the DM offers.
    Hold Monster:
      icon: manacles
      school: enc
      range: 90 feet
      duration: 1 minute
      concentration: true
      material: a bit of iron
      classes: [bard, sorcerer, warlock, wizard]
      actions: { save: wis, terms: spares when undead, effects: { conditions: paralyzed, repeatSave: true } }
      text: >-
        A creature you see, unless undead, is paralyzed if it fails a Wisdom save. It saves again as each of its turns
        ends.

        Each slot level above 5th adds a target, all within 30 feet of one another.
    Insect Plague:
      icon: wasp-sting
      school: con
      range: 300 feet
      duration: 10 minutes
      concentration: true
      material: sugar, grain and a dab of fat
      classes: [cleric, druid, sorcerer]
      actions:
        - { save: con half, area: 20 sphere, damage: 4d10 piercing, scaling: 1d10 }
        - { name: Swarm, save: con half, damage: 4d10 piercing, scaling: 1d10, pay: none }
      text: >-
        Locusts fill a sphere of 20-foot radius, round corners too, making it lightly obscured and difficult terrain. A
        creature takes 4d10 piercing damage, halved by a Constitution save, if it is there as they appear, first enters
        on a turn, or ends a turn there.

        Each slot level above 5th adds 1d10 damage.
    Legend Lore:
      icon: scroll-unfurled
      school: div
      time: 10 minutes
      range: Self
      material: incense worth 250 gp, which is used up, and four ivory strips of 50 gp each, which are not
      cost: 450
      consumed: true
      classes: [bard, cleric, wizard]
      text: >-
        Name or describe a person, place or thing. If it is the stuff of legend, you learn the gist of its tales,
        forgotten and secret ones included. The lore is true, though it may be figurative, and the more you already know
        the sharper it is.
    Mass Cure Wounds:
      icon: healing-shield
      school: con
      range: 60 feet
      classes: [bard, cleric, druid]
      actions: { area: 30 sphere, healing: 3d8 + @mod, scaling: 1d8 }
      text: >-
        Up to six creatures within 30 feet of a point each recover 3d8 hit points plus your spellcasting modifier.
        Constructs and the undead gain nothing.

        Each slot level above 5th adds 1d8.
    Mislead:
      icon: two-shadows
      school: ill
      range: Self
      duration: 1 hour
      concentration: true
      components: S
      classes: [bard, wizard]
      actions:
        - { effects: { conditions: invisible, endsOn: attack } }
        - name: Borrow its senses
          activation: bonus
          pay: none
          self: true
          effects: { name: Senses elsewhere, conditions: [blinded, deafened] }
      text: >-
        You turn invisible until you attack or cast a spell, leaving an illusory double that stays for the duration. An
        action moves it twice your speed and has it speak and act as you wish. A bonus action switches your sight and
        hearing to it or back; while there, your own body is blinded and deafened.
    Modify Memory:
      icon: brain-leak
      school: enc
      range: 30 feet
      duration: 1 minute
      concentration: true
      classes: [bard, wizard]
      actions:
        {
          save: wis,
          terms: saveAdvantage when fighting,
          effects: { conditions: [charmed, incapacitated], endsOn: damage },
        }
      text: >-
        A creature you see makes a Wisdom save, with advantage if you are fighting it. On a failure it is charmed,
        incapacitated and aware only of your voice. Damage or another spell aimed at it ends this with nothing changed.

        In a language it knows, describe how it recalls up to 10 minutes of the last 24 hours: erased, sharpened,
        altered or invented. If you finish, the memory sets as the spell ends. One that is absurd or against its nature
        may be shrugged off. Remove Curse or Greater Restoration restores the truth.

        You reach back 7 days from a 6th-level slot, 30 from a 7th, a year from an 8th, and a lifetime from a 9th.
    Passwall:
      icon: secret-door
      school: trs
      range: 30 feet
      duration: 1 hour
      material: a few sesame seeds
      classes: [wizard]
      text: >-
        A tunnel up to 5 feet wide, 8 high and 20 deep opens in wood, plaster or stone that you see, weakening nothing.
        When it closes, whatever is inside is set down unharmed by the surface you opened.
    Planar Binding:
      icon: crossed-chains
      school: abj
      time: 1 hour
      range: 60 feet
      duration: 24 hours
      material: a jewel
      cost: 1000
      consumed: true
      classes: [bard, cleric, druid, wizard]
      actions: { save: cha, effects: {} }
      text: >-
        A celestial, elemental, fey or fiend that stays in range for the whole casting must serve you unless it passes a
        Charisma save. A spell that summoned it is stretched to match. It obeys to the letter, twisting your words if
        hostile. Done early, it comes to report, or if you are on another plane waits where it was bound.

        It lasts 10 days from a 6th-level slot, 30 from a 7th, 180 from an 8th, and a year and a day from a 9th.
    Raise Dead:
      icon: tombstone
      school: nec
      time: 1 hour
      range: Touch
      material: a diamond
      cost: 500
      consumed: true
      classes: [bard, cleric, paladin]
      actions:
        healing: 1
        cures: [poisoned, disease]
        effects:
          - { name: Ordeal (one rest), bonuses: roll -1, lasts: long }
          - { name: Ordeal (two rests), bonuses: roll -1, lasts: 2 days }
          - { name: Ordeal (three rests), bonuses: roll -1, lasts: 3 days }
          - { name: Ordeal (four rests), bonuses: roll -1, lasts: 4 days }
      text: >-
        A creature dead for 10 days or less, and not undead, lives again with 1 hit point if its soul is willing and
        free. Wounds close and poisons and ordinary diseases go, but curses and magical diseases stay. Lost parts do not
        regrow, and the spell fails without a vital one.

        It has -4 to attacks, saves and checks, which eases by 1 with each long rest.
    Reincarnate:
      icon: butterfly
      school: trs
      time: 1 hour
      range: Touch
      material: rare oils and salves
      cost: 1000
      consumed: true
      classes: [druid]
      text: >-
        Touch any part of a humanoid dead for 10 days or less. If its soul is willing and free, it wakes in a new adult
        body with its memories and skills, and trades its racial traits for the new ones. The DM picks the race or rolls
        a d100.

        1-4 dragonborn, 5-13 hill dwarf, 14-21 mountain dwarf, 22-25 dark elf, 26-34 high elf, 35-42 wood elf, 43-46
        forest gnome, 47-52 rock gnome, 53-56 half-elf, 57-60 half-orc, 61-68 lightfoot halfling, 69-76 stout halfling,
        77-96 human, 97-100 tiefling.
    Scrying:
      icon: crystal-eye
      school: div
      time: 10 minutes
      range: Self
      duration: 10 minutes
      concentration: true
      material: a crystal ball, silver mirror, font of holy water or like focus
      cost: 1000
      classes: [bard, cleric, druid, warlock, wizard]
      actions:
        - { save: wis, self: false, effects: { name: Proof against Scrying, bonuses: proof, lasts: 24 hours } }
        - { name: A place, effects: {} }
      text: >-
        A creature on your plane makes a Wisdom save, which it may knowingly fail. It has +5 if you have only heard of
        it, and -5 if you know it well; also -2 if you hold its likeness, -4 a belonging, or -10 a part of its body.
        Success protects it from your scrying for 24 hours.

        On a failure you see and hear through an invisible sensor that follows within 10 feet of it. You may instead fix
        the sensor in a place you have seen. Those who see the invisible notice a fist-sized glowing orb.
    Seeming:
      icon: duality-mask
      school: ill
      range: 30 feet
      duration: 8 hours
      classes: [bard, sorcerer, wizard]
      actions:
        - { effects: {} }
        - { name: Unwilling, save: cha, effects: {} }
      text: >-
        Any creatures you see look as you wish, gear and all, up to a foot taller or shorter and of any build, but with
        the same arrangement of limbs. The unwilling resist with a Charisma save. Touch finds the truth. So does an
        action spent on an Investigation check against your spell DC. An action dismisses the spell.
    Telekinesis:
      icon: juggler
      school: trs
      range: 60 feet
      duration: 10 minutes
      concentration: true
      classes: [sorcerer, wizard]
      actions:
        - {}
        - { name: Contest, kind: check, pay: none, activation: action }
        - { name: Grip, pay: none, effects: { conditions: restrained, lasts: makerEnd } }
      text: >-
        As you cast, and with an action on later turns, move one thing you see up to 30 feet in any direction within
        range. Taking a new target frees the last.

        A creature of up to Huge size contests your spellcasting ability with Strength. If you win, it is moved and then
        restrained, even in the air, until your next turn ends. Holding on takes a new contest.

        An object can weigh 1,000 pounds, and needs that contest only if someone wears or carries it. Your grip is fine
        enough to work tools, open things and pour.
    Telepathic Bond:
      icon: telepathy
      school: div
      range: 30 feet
      duration: 1 hour
      ritual: true
      material: eggshell from two kinds of creature
      classes: [wizard]
      actions: { effects: {} }
      text: >-
        Up to eight willing creatures with Intelligence 3 or more share thoughts, whatever their languages, at any
        distance on the same plane.
    Teleportation Circle:
      icon: magic-gate
      school: con
      time: 1 minute
      range: 10 feet
      duration: 1 round
      components: V
      material: chalks and inks ground with gems
      cost: 50
      consumed: true
      classes: [bard, sorcerer, wizard]
      text: >-
        Draw a circle 10 feet across, linked to a permanent one on this plane whose sigils you know. Until your next
        turn ends, whoever steps in arrives within 5 feet of that one, or as near as there is room.

        You start out knowing two destinations of the DM's choice, and a minute's study memorises another. A year of
        daily castings on one spot makes a permanent circle.
    Tree Stride:
      icon: holy-oak
      school: con
      range: Self
      duration: 1 minute
      concentration: true
      classes: [druid, ranger]
      actions: { effects: {} }
      text: >-
        Once a round, spend 5 feet of movement to enter a living tree at least your size. You sense all trees of its
        kind within 500 feet, and for 5 more feet step out beside any such tree, or the same one. With no movement left
        you come out where you went in. You cannot end a turn inside.
    Wall of Force:
      icon: shield-echoes
      school: evo
      range: 120 feet
      duration: 10 minutes
      concentration: true
      material: dust of a clear gem
      classes: [wizard]
      text: >-
        An invisible wall a quarter of an inch thick appears at any angle, with or without support: ten adjoining
        10-foot squares, or a dome or globe of up to 10-foot radius. Creatures in its way are pushed to the side you
        pick. Nothing physical or ethereal passes. Damage and Dispel Magic do nothing to it, but Disintegrate destroys
        it.
    Wall of Stone:
      icon: stone-wall
      school: evo
      range: 120 feet
      duration: 10 minutes
      concentration: true
      material: a chip of granite
      classes: [druid, sorcerer, wizard]
      actions:
        - {}
        - { name: Slip out, save: dex, pay: none }
      text: >-
        Real stone forms in ten adjoining panels, each 10 feet square and 6 inches thick, or 10 by 20 and 3 inches. It
        takes any rough shape, a bridge or ramp included, but must grow from existing stone; a span over 20 feet halves
        the panels to make supports. A panel has AC 15 and 30 hit points an inch, and losing one may topple others.

        Creatures in its way are pushed to the side you pick. One about to be enclosed can, on a Dexterity save, spend
        its reaction to move its speed and get out. Concentrate for the full duration and the wall is permanent, beyond
        dispelling.
