- folder: Level 2
  shared: { type: spell, level: 2 }
  entries:
    Acid Arrow:
      icon: chemical-arrow
      school: evo
      range: 90 feet
      material: ground rhubarb leaf and an adder's stomach
      classes: [wizard]
      actions:
        - { attack: ranged, damage: 4d4 acid, scaling: 1d4 }
        - { name: Lingering acid, damage: 2d4 acid, scaling: 1d4, pay: none }
      text: >-
        A ranged spell attack for 4d4 acid damage, and 2d4 more as the target's next turn ends. A miss still deals half
        of the first roll, with nothing to follow.

        Each slot level above 2nd adds 1d4 to both rolls.
    Aid:
      icon: health-increase
      school: abj
      range: 30 feet
      duration: 8 hours
      material: a shred of white cloth
      classes: [cleric, paladin]
      actions:
        { healing: 5, scaling: 5, effects: { bonuses: hitPointMaximum 5 + @steps + @steps + @steps + @steps + @steps } }
      text: >-
        Up to three creatures each gain 5 hit points, both current and maximum.

        Each slot level above 2nd adds 5.
    Alter Self:
      icon: body-swapping
      school: trs
      range: Self
      duration: 1 hour
      concentration: true
      classes: [sorcerer, wizard]
      actions:
        - { name: Aquatic, effects: { bonuses: swim @attributes.movement.walk } }
        - { name: Appearance, effects: {} }
        - name: Natural weapons
          effects:
            bonuses:
              - magical when unarmed
              - weaponDie 1d6 when unarmed
              - roll 1 when attack unarmed
              - damage 1 when unarmed
      text: >-
        Reshape yourself in one of three ways. An action switches to another.

        Aquatic: you breathe water and swim at your walking speed.

        Appearance: you take any looks and voice, even of another race, keeping your size, basic shape and statistics.
        An action changes them again.

        Natural weapons: claws, horns or the like make your unarmed strikes magical and proficient. They deal 1d6
        bludgeoning, piercing or slashing damage, with +1 to hit and to damage.
    Animal Messenger:
      icon: dove
      school: enc
      range: 30 feet
      duration: 24 hours
      ritual: true
      material: a scrap of food
      classes: [bard, druid, ranger]
      actions: { effects: {} }
      text: >-
        A Tiny beast you see carries up to 25 words to a place you have been, and speaks them in your voice to someone
        who fits your description. It covers 25 miles a day, or 50 on the wing. If time runs out first, the message is
        lost and the beast comes back.

        Each slot level above 2nd adds 48 hours.
    Arcane Lock:
      icon: padlock
      school: abj
      range: Touch
      duration: Until dispelled
      material: gold dust
      cost: 25
      consumed: true
      classes: [wizard]
      text: >-
        A closed door, lid or other way in locks against all but you and those you name. You may set a password that,
        said within 5 feet, lifts the spell for a minute; Knock lifts it for ten. The DC to force it or pick its locks
        rises by 10.
    Arcanist's Magic Aura:
      icon: aura
      school: ill
      range: Touch
      duration: 24 hours
      material: a patch of silk
      classes: [wizard]
      text: >-
        A willing creature or unattended object misleads divination in one or both ways. Thirty daily castings of the
        same effect make it last until dispelled.

        False aura: it seems magical, mundane, or of a school you pick. An object's false magic can be made plain to
        whoever handles it.

        Mask: magic that senses creature type or alignment reads the one you pick.
    Augury:
      icon: rune-stone
      school: div
      time: 1 minute
      range: Self
      ritual: true
      material: marked sticks, bones or other lots
      cost: 25
      classes: [cleric]
      text: >-
        Ask about something you mean to do in the next half hour. The DM answers weal, woe, both or neither, taking no
        account of later changes in circumstance. Each casting after the first between long rests adds a 25 percent
        chance, rolled in secret, of a random answer.
    Barkskin:
      icon: oak
      school: trs
      range: Touch
      duration: 1 hour
      concentration: true
      material: some oak bark
      classes: [druid, ranger]
      actions: { effects: { bonuses: acAtLeast 16 } }
      text: >-
        A willing creature's skin roughens, and its AC is at least 16 whatever it wears.
    Blindness/Deafness:
      icon: sight-disabled
      school: nec
      range: 30 feet
      duration: 1 minute
      components: V
      classes: [bard, cleric, sorcerer, wizard]
      actions:
        - { name: Blind, save: con, effects: { conditions: blinded, repeatSave: true } }
        - { name: Deafen, save: con, effects: { conditions: deafened, repeatSave: true } }
      text: >-
        A creature you see is blinded or deafened, as you choose, unless it passes a Constitution save. It saves again
        as each of its turns ends.

        Each slot level above 2nd adds a target.
    Blur:
      icon: shadow-follower
      school: ill
      range: Self
      duration: 1 minute
      concentration: true
      components: V
      classes: [sorcerer, wizard]
      actions: { effects: { bonuses: guarded } }
      text: >-
        Your outline swims, and attacks on you have disadvantage. Attackers who need no sight, or who see through
        illusions, ignore this.
    Branding Smite:
      icon: flaming-trident
      school: evo
      time: 1 bonus action
      range: Self
      duration: 1 minute
      concentration: true
      components: V
      classes: [paladin]
      actions:
        - { effects: {} }
        - {
            name: Brand,
            when: weapon,
            damage: 2d6 radiant,
            scaling: 1d6,
            pay: none,
            effects: { bonuses: conditionImmunity invisible },
          }
      text: >-
        Your next weapon hit deals 2d6 radiant damage on top. For the rest of the spell its victim glows dimly for 5
        feet and cannot be invisible.

        Each slot level above 2nd adds 1d6 damage.
    Calm Emotions:
      icon: meditation
      school: enc
      range: 60 feet
      duration: 1 minute
      concentration: true
      classes: [bard, cleric]
      actions:
        - {
            name: Steady,
            save: cha,
            area: 20 sphere,
            effects: { bonuses: [conditionImmunity charmed, conditionImmunity frightened] },
          }
        - { name: Pacify, save: cha, area: 20 sphere, effects: { endsOn: damage } }
      text: >-
        Humanoids within 20 feet of a point make a Charisma save, which they may choose to fail. For each that fails,
        either suspend any charm and fear on it while the spell lasts, or make it indifferent to enemies you name.
        Indifference breaks if it is attacked, hurt by a spell, or sees a friend harmed.
    Continual Flame:
      icon: torch
      school: evo
      range: Touch
      duration: Until dispelled
      material: ruby dust
      cost: 50
      consumed: true
      classes: [cleric, wizard]
      text: >-
        An object bears a flame as bright as a torch, which gives no heat and needs no air. It can be covered but never
        put out.
    Darkness:
      icon: eclipse
      school: evo
      range: 60 feet
      duration: 10 minutes
      concentration: true
      components: V
      material: bat fur, and pitch or coal
      classes: [sorcerer, warlock, wizard]
      actions: { area: 15 sphere }
      text: >-
        Blackness fills a sphere of 15-foot radius and flows round corners. Neither darkvision nor ordinary light
        pierces it, and it dispels overlapping light from spells of 2nd level or lower. Cast on an object that you hold
        or nobody does, it travels with the object and is shut off by covering it.
    Darkvision:
      icon: night-vision
      school: trs
      range: Touch
      duration: 8 hours
      material: dried carrot or an agate
      classes: [druid, ranger, sorcerer, wizard]
      actions: { effects: { bonuses: darkvision 60 } }
      text: >-
        A willing creature gains darkvision to 60 feet.
    Detect Thoughts:
      icon: brain
      school: div
      range: Self
      duration: 1 minute
      concentration: true
      material: a copper piece
      classes: [bard, sorcerer, wizard]
      actions:
        - { effects: {} }
        - { name: Probe, save: wis, range: 30, pay: none, activation: action }
      text: >-
        As you cast, and with an action on later turns, read the surface thoughts of a creature you see within 30 feet,
        or sweep that distance for unseen minds, which you can then read. Minds with no language or Intelligence 3 or
        less are blank to you. Lead sheet, 2 inches of other metal or 2 feet of rock blocks a sweep. Questions steer
        what a subject thinks of.

        An action probes deeper. If the subject fails a Wisdom save you learn its reasoning, its mood and something that
        weighs on it; if it passes, the spell ends. It notices either way, and while you stay on it may spend an action
        on an Intelligence contest with you to end the spell.
    Enhance Ability:
      icon: muscle-up
      school: trs
      range: Touch
      duration: 1 hour
      concentration: true
      material: a beast's fur or feather
      classes: [bard, cleric, druid, sorcerer]
      actions:
        - { name: Bear's Endurance, temporary: 2d6, effects: { bonuses: advantage when check con } }
        - { name: Bull's Strength, effects: { bonuses: advantage when check str } }
        - { name: Cat's Grace, effects: { bonuses: advantage when check dex } }
        - { name: Eagle's Splendor, effects: { bonuses: advantage when check cha } }
        - { name: Fox's Cunning, effects: { bonuses: advantage when check int } }
        - { name: Owl's Wisdom, effects: { bonuses: advantage when check wis } }
      text: >-
        The creature you touch has advantage on checks of one ability that you pick. Constitution also gives 2d6
        temporary hit points while the spell lasts. Strength also doubles carrying capacity. Dexterity also makes falls
        of up to 20 feet harmless unless it is incapacitated.

        Each slot level above 2nd adds a target.
    Enlarge/Reduce:
      icon: growth
      school: trs
      range: 30 feet
      duration: 1 minute
      concentration: true
      material: powdered iron
      classes: [sorcerer, wizard]
      actions:
        - {
            name: Enlarge,
            effects: { bonuses: [advantage when check str, advantage when save str, damage 1d4 when weapon] },
          }
        - {
            name: Reduce,
            save: con,
            effects: { bonuses: [disadvantage when check str, disadvantage when save str, damage -1d4 when weapon] },
          }
      text: >-
        A creature with its gear, or an unattended object, grows or shrinks by one size. An unwilling creature resists
        with a Constitution save. Dropped items revert.

        Enlarge: twice the height if there is room, eight times the weight, advantage on Strength checks and saves, and
        1d4 more weapon damage.

        Reduce: half the height, an eighth of the weight, disadvantage on Strength checks and saves, and 1d4 less weapon
        damage, to no less than 1.
    Enthrall:
      icon: public-speaker
      school: enc
      range: 60 feet
      duration: 1 minute
      classes: [bard, warlock]
      actions:
        {
          save: wis,
          terms: [saveAdvantage when fighting, spares when charmed],
          effects: { bonuses: disadvantage when check prc },
        }
      text: >-
        Creatures you pick, which you see and which hear you, make a Wisdom save: with advantage if your side is
        fighting them, and passing outright if immune to charm. Those that fail have disadvantage on Perception checks
        to notice anyone but you, while they can hear you. The spell ends if you are incapacitated or silenced.
    Find Steed:
      icon: horse-head
      school: con
      time: 10 minutes
      range: 30 feet
      classes: [paladin]
      actions:
        - { creatures: { names: [Warhorse, Pony, Camel, Elk, Mastiff] } }
      text: >-
        A celestial, fey or fiendish spirit becomes your loyal mount, with the statistics of a warhorse, pony, camel,
        elk, mastiff or another animal the DM allows. It has Intelligence 6 or more, understands one of your languages,
        and shares thoughts with you within a mile. While you ride, spells that target only you can affect it too.

        It vanishes at 0 hit points or when you spend an action to dismiss it; recasting brings it back healed. You have
        one steed at a time, and an action frees it for good.
    Find Traps:
      icon: wolf-trap
      school: div
      range: 120 feet
      classes: [cleric, druid, ranger]
      text: >-
        You learn whether any trap lies in range and in your line of sight, and roughly what danger it poses, but not
        where it is. A trap is anything, magical or mechanical, made on purpose to do sudden harm; natural hazards do
        not count.
    Flame Blade:
      icon: flaming-sheet
      school: evo
      time: 1 bonus action
      range: Self
      duration: 10 minutes
      concentration: true
      material: a sumac leaf
      classes: [druid]
      actions:
        - { effects: {} }
        - {
            name: Strike,
            attack: melee,
            range: 5,
            damage: 3d6 fire,
            scaling: 1d6,
            scaleEvery: 2,
            pay: none,
            activation: action,
          }
      text: >-
        A scimitar of fire fills your free hand, bright for 10 feet and dim for 10 more. With an action it makes a melee
        spell attack for 3d6 fire damage. It vanishes if dropped, and a bonus action brings it back.

        Every two slot levels above 2nd add 1d6 damage.
    Flaming Sphere:
      icon: burning-round-shot
      school: con
      range: 60 feet
      duration: 1 minute
      concentration: true
      material: tallow, brimstone and iron dust
      classes: [druid, wizard]
      actions:
        - {}
        - { name: Ram, save: dex half, damage: 2d6 fire, scaling: 1d6, pay: none, activation: bonus }
        - { name: Scorch, save: dex half, damage: 2d6 fire, scaling: 1d6, pay: none }
      text: >-
        A ball of fire 5 feet wide appears in an empty space. A creature that ends its turn within 5 feet takes 2d6 fire
        damage, halved by a Dexterity save. A bonus action rolls it 30 feet, over 5-foot walls and 10-foot gaps; ramming
        a creature stops it and deals the same damage, with the same save. It lights unattended things that can burn,
        and is bright for 20 feet and dim for 20 more.

        Each slot level above 2nd adds 1d6 damage.
    Gentle Repose:
      icon: coffin
      school: nec
      range: Touch
      duration: 10 days
      ritual: true
      material: salt, and a copper coin left on each eye
      classes: [cleric, wizard]
      text: >-
        The remains you touch neither rot nor rise as undead. These days do not count towards the time limits of magic
        that raises the dead.
    Gust of Wind:
      icon: wind-slap
      school: evo
      range: Self
      duration: 1 minute
      concentration: true
      material: a bean or pea
      classes: [druid, sorcerer, wizard]
      actions:
        - { area: 60x10 line }
        - { name: Push, save: str, range: 60, pay: none }
        - { name: Redirect, area: 60x10 line, pay: none, activation: bonus }
      text: >-
        A gale blows from you in a line 60 feet long and 10 wide. A creature that starts its turn there is blown 15 feet
        along it unless it passes a Strength save, and moving towards you costs double. It clears gas and snuffs bare
        flames, and sheltered ones half the time. A bonus action turns the line.
    Heat Metal:
      icon: melting-metal
      school: trs
      range: 60 feet
      duration: 1 minute
      concentration: true
      material: iron and a flame
      classes: [bard, druid]
      actions:
        - { damage: 2d8 fire, scaling: 1d8 }
        - { name: Sear again, damage: 2d8 fire, scaling: 1d8, pay: none, activation: bonus }
        - { name: Keep hold, save: con, pay: none }
        - {
            name: Still holding,
            pay: none,
            effects: { bonuses: [disadvantage when attack, disadvantage when check], lasts: makerStart },
          }
      text: >-
        A worked metal object you see glows red, and deals 2d8 fire damage to whoever touches it. A bonus action on each
        later turn deals the damage again. A burnt holder or wearer must drop it, if able, on failing a Constitution
        save. One who keeps it has disadvantage on attacks and checks until your next turn starts.

        Each slot level above 2nd adds 1d8 damage.
    Hold Person:
      icon: frozen-body
      school: enc
      range: 60 feet
      duration: 1 minute
      concentration: true
      material: a straight bit of iron
      classes: [bard, cleric, druid, sorcerer, warlock, wizard]
      actions: { save: wis, effects: { conditions: paralyzed, repeatSave: true } }
      text: >-
        A humanoid you see is paralyzed unless it passes a Wisdom save. It saves again as each of its turns ends.

        Each slot level above 2nd adds a target, all within 30 feet of one another.
    Invisibility:
      icon: invisible
      school: ill
      range: Touch
      duration: 1 hour
      concentration: true
      material: an eyelash set in gum arabic
      classes: [bard, sorcerer, warlock, wizard]
      actions: { effects: { conditions: invisible, endsOn: attack } }
      text: >-
        The creature you touch turns invisible, with all it keeps on its person, until it attacks or casts a spell.

        Each slot level above 2nd adds a target.
    Knock:
      icon: key
      school: trs
      range: 60 feet
      components: V
      classes: [bard, sorcerer, wizard]
      text: >-
        With a bang heard for 300 feet, one lock, bar or jam on an object you see gives way. An Arcane Lock is lifted
        for 10 minutes instead.
    Lesser Restoration:
      icon: medicines
      school: abj
      range: Touch
      classes: [bard, cleric, druid, paladin, ranger]
      actions:
        - { name: Poisoned, cures: poisoned }
        - { name: Paralyzed, cures: paralyzed }
        - { name: Blinded, cures: blinded }
        - { name: Deafened, cures: deafened }
        - { name: Disease, cures: disease }
      text: >-
        Your touch ends one disease, or one of these conditions: blinded, deafened, paralyzed, poisoned.
    Levitate:
      icon: air-balloon
      school: trs
      range: 60 feet
      duration: 10 minutes
      concentration: true
      material: a leather loop, or gold wire bent like a ladle
      classes: [sorcerer, wizard]
      actions:
        - { effects: {} }
        - { name: Unwilling, save: con, effects: {} }
      text: >-
        A creature or object you see, of up to 500 pounds, rises as much as 20 feet and hangs there. An unwilling
        creature resists with a Constitution save. It moves only by pulling itself along fixed things, as if climbing.
        Once a turn you can raise or lower it 20 feet within range: with an action, or as part of your move if it is
        you. It drifts down when the spell ends.
    Locate Animals or Plants:
      icon: paw-print
      school: div
      range: Self
      ritual: true
      material: a bloodhound's hair
      classes: [bard, druid, ranger]
      text: >-
        Name a kind of beast or plant. You learn how far off the nearest one is, and which way, if any is within 5
        miles.
    Locate Object:
      icon: treasure-map
      school: div
      range: Self
      duration: 10 minutes
      concentration: true
      material: a dowsing twig
      classes: [bard, cleric, druid, paladin, ranger, wizard]
      actions: { effects: {} }
      text: >-
        Within 1,000 feet you sense the bearing and motion of one object that you have seen from 30 feet or nearer, or
        of the closest object of a kind you name. Any lead in between blocks the sense.
    Magic Mouth:
      icon: lips
      school: ill
      time: 1 minute
      range: 30 feet
      duration: Until dispelled
      ritual: true
      material: honeycomb and jade dust
      cost: 10
      consumed: true
      classes: [bard, wizard]
      text: >-
        Store up to 25 words, spread over as much as 10 minutes, in an unattended object you see. When a trigger you
        describe is seen or heard within 30 feet of it, a mouth appears and says them in your voice. You choose whether
        it speaks once or every time.
    Magic Weapon:
      icon: magic-axe
      school: trs
      time: 1 bonus action
      range: Touch
      duration: 1 hour
      concentration: true
      classes: [paladin, wizard]
      actions:
        pay: 1-7 slot
        scaleEvery: 2
        effects: { bonuses: [magical when bound, roll 1 + @steps when attack bound, damage 1 + @steps when bound] }
      text: >-
        An ordinary weapon turns magical, with +1 to hit and to damage.

        The bonus is +2 from a 4th-level slot, and +3 from a 6th.
    Mirror Image:
      icon: mirror-mirror
      school: ill
      range: Self
      duration: 1 minute
      classes: [sorcerer, warlock, wizard]
      actions: { effects: {} }
      text: >-
        Three doubles weave around you. When you are attacked, roll a d20: the attack goes to a double on 6 or more with
        three left, 8 with two, and 11 with one. A double has AC 10 plus your Dexterity modifier, and only a hit
        destroys it. Attackers who do not rely on sight, or who see through illusions, are not fooled. An action
        dismisses the doubles.
    Misty Step:
      icon: teleport
      school: con
      time: 1 bonus action
      range: Self
      components: V
      classes: [sorcerer, warlock, wizard]
      text: >-
        You vanish in silver mist and reappear in an empty space you see within 30 feet.
    Moonbeam:
      icon: moon
      school: evo
      range: 120 feet
      duration: 1 minute
      concentration: true
      material: moonseed seeds and a piece of milky feldspar
      classes: [druid]
      actions:
        - { area: 5 cylinder }
        - { name: Sear, save: con half, damage: 2d10 radiant, scaling: 1d10, pay: none }
        - { name: Move, area: 5 cylinder, pay: none, activation: action }
        - {
            name: Mark as a shapechanger,
            activation: free,
            pay: none,
            effects: { bonuses: disadvantage when save con magic, lasts: 1 round, endsOn: roll },
          }
      text: >-
        Dim light fills a column 5 feet in radius and 40 high. A creature that starts its turn there, or first enters on
        a turn, takes 2d10 radiant damage, halved by a Constitution save. A shapechanger saves with disadvantage, and on
        a failure is held in its true form until it leaves. An action on a later turn moves the beam 60 feet.

        Each slot level above 2nd adds 1d10 damage.
    Pass Without Trace:
      icon: footsteps
      school: abj
      range: Self
      duration: 1 hour
      concentration: true
      material: mistletoe ash and a spruce twig
      classes: [druid, ranger]
      actions: { range: 30, effects: { bonuses: roll 10 when check ste } }
      text: >-
        You and those you choose within 30 feet of you have +10 to Stealth checks, leave no trail, and can be tracked
        only by magic.
    Prayer of Healing:
      icon: prayer-beads
      school: evo
      time: 10 minutes
      range: 30 feet
      components: V
      classes: [cleric]
      actions: { healing: 2d8 + @mod, scaling: 1d8 }
      text: >-
        Up to six creatures you see each recover 2d8 hit points plus your spellcasting modifier. Constructs and the
        undead gain nothing.

        Each slot level above 2nd adds 1d8.
    Protection from Poison:
      icon: potion-ball
      school: abj
      range: Touch
      duration: 1 hour
      classes: [cleric, druid, paladin, ranger]
      actions: { cures: poisoned, effects: { bonuses: [advantage when save poison, resistance poison] } }
      text: >-
        Your touch neutralises one poison in a creature: one you know of, or else one at random. While the spell lasts
        it resists poison damage, and its saves against being poisoned have advantage.
    Ray of Enfeeblement:
      icon: broken-bone
      school: nec
      range: 60 feet
      duration: 1 minute
      concentration: true
      classes: [warlock, wizard]
      actions:
        - { attack: ranged, effects: {} }
        - { name: Shake it off, save: con, pay: none }
      text: >-
        Make a ranged spell attack. A creature that is hit deals half damage with Strength-based weapon attacks. A
        Constitution save as each of its turns ends throws off the spell.
    Rope Trick:
      icon: rope-coil
      school: trs
      range: Touch
      duration: 1 hour
      material: corn powder and a twisted parchment loop
      classes: [wizard]
      text: >-
        A rope of up to 60 feet stands on end, leading to a hidden pocket of space that holds eight creatures of up to
        Medium size. They can pull the rope in, and look out through a window 3 feet by 5, but no attack or spell passes
        either way. All inside falls out when the spell ends.
    Scorching Ray:
      icon: fire-dash
      school: evo
      range: 120 feet
      classes: [sorcerer, wizard]
      actions: { attack: ranged, damage: 2d6 fire, count: 3, countScaling: 1 }
      text: >-
        Share three rays among targets as you like. Each is a ranged spell attack for 2d6 fire damage.

        Each slot level above 2nd adds a ray.
    See Invisibility:
      icon: eye-target
      school: div
      range: Self
      duration: 1 hour
      material: talc and silver dust
      classes: [bard, sorcerer, wizard]
      actions: { effects: {} }
      text: >-
        Invisible creatures and objects are plain to you, and you see into the Ethereal Plane, where things look
        ghostly.
    Shatter:
      icon: shatter
      school: evo
      range: 60 feet
      material: a flake of mica
      classes: [bard, sorcerer, warlock, wizard]
      actions:
        - { save: con half, area: 10 sphere, damage: 3d8 thunder, scaling: 1d8 }
        - {
            name: Mark as stone or metal,
            activation: free,
            pay: none,
            range: 70,
            effects: { bonuses: disadvantage when save con magic, lasts: 1 round, endsOn: roll },
          }
      text: >-
        A piercing note deals 3d8 thunder damage within 10 feet of a point, halved by a Constitution save. Creatures of
        stone, crystal, metal or the like save with disadvantage. Unattended ordinary objects are damaged too.

        Each slot level above 2nd adds 1d8 damage.
    Silence:
      icon: silence
      school: ill
      range: 120 feet
      duration: 10 minutes
      concentration: true
      ritual: true
      classes: [bard, cleric, ranger]
      actions:
        - { area: 20 sphere }
        - { name: Inside, pay: none, effects: { conditions: deafened, bonuses: immunity thunder } }
      text: >-
        No sound arises in or crosses a sphere of 20-foot radius. Whatever is wholly inside is deafened and immune to
        thunder damage, and nobody there can cast a spell with a verbal component.
    Spider Climb:
      icon: hanging-spider
      school: trs
      range: Touch
      duration: 1 hour
      concentration: true
      material: bitumen and a spider
      classes: [sorcerer, warlock, wizard]
      actions: { effects: { bonuses: climb @attributes.movement.walk } }
      text: >-
        A willing creature walks on walls and ceilings with its hands free, and climbs at its walking speed.
    Spike Growth:
      icon: thorny-vine
      school: trs
      range: 150 feet
      duration: 10 minutes
      concentration: true
      material: seven thorns or sharpened twigs
      classes: [druid, ranger]
      actions:
        - { area: 20 sphere }
        - { name: Spikes, damage: 2d4 piercing, pay: none }
      text: >-
        Ground within 20 feet of a point bristles with thorns. It is difficult terrain, and deals 2d4 piercing damage
        for each 5 feet moved into or across it. Anyone who missed the casting needs a Perception check against your
        spell DC to spot the danger.
    Spiritual Weapon:
      icon: winged-sword
      school: evo
      time: 1 bonus action
      range: 60 feet
      duration: 1 minute
      classes: [cleric]
      actions:
        - { attack: melee, damage: 1d8 + @mod force, scaling: 1d8, scaleEvery: 2 }
        - {
            name: Strike again,
            attack: melee,
            damage: 1d8 + @mod force,
            scaling: 1d8,
            scaleEvery: 2,
            pay: none,
            activation: bonus,
          }
      text: >-
        A floating weapon of any shape appears, and makes a melee spell attack on a creature within 5 feet of it for 1d8
        force damage plus your spellcasting modifier. A bonus action on later turns moves it 20 feet and attacks again.
        Recasting ends it.

        Every two slot levels above 2nd add 1d8 damage.
    Suggestion:
      icon: convince
      school: enc
      range: 30 feet
      duration: 8 hours
      concentration: true
      components: V
      material: a snake's tongue, and honeycomb or sweet oil
      classes: [bard, sorcerer, warlock, wizard]
      actions: { save: wis, effects: {} }
      text: >-
        Propose something reasonable-sounding, in a sentence or two, to a creature you see that hears and understands
        you. If it fails a Wisdom save it does its best to comply, at once or on a condition you set. Those immune to
        charm are unmoved. The spell ends when the task is done, if it is plainly self-harming, or if your side damages
        the creature.
    Warding Bond:
      icon: linked-rings
      school: abj
      range: Touch
      duration: 1 hour
      material: two platinum rings of 50 gp each, worn by you and the target
      cost: 100
      classes: [cleric]
      actions: { effects: { bonuses: [ac 1, roll 1 when save, resistance] } }
      text: >-
        A willing creature has +1 to AC and saves and resists all damage, but whatever damage it takes, you take too.
        The bond breaks if you drop to 0 hit points, if you two are ever more than 60 feet apart, if either receives
        this spell again, or with your action.
    Web:
      icon: spider-web
      school: con
      range: 60 feet
      duration: 1 hour
      concentration: true
      material: a wisp of cobweb
      classes: [sorcerer, wizard]
      actions:
        - { area: 20 cube }
        - { name: Caught, save: dex, pay: none, effects: { conditions: restrained } }
        - { name: Burning web, damage: 2d4 fire, pay: none }
      text: >-
        Webs fill a 20-foot cube, which is lightly obscured and difficult terrain. They need two anchors, or a surface
        to coat 5 feet deep, or they collapse as your next turn starts. A creature that starts its turn there, or enters
        on its turn, is restrained unless it passes a Dexterity save. An action and a Strength check against your spell
        DC frees it.

        Fire burns away a 5-foot cube in a round, dealing 2d4 fire damage to anyone who starts a turn in it.
    Zone of Truth:
      icon: scales
      school: enc
      range: 60 feet
      duration: 10 minutes
      classes: [bard, cleric, paladin]
      actions:
        - { area: 15 sphere }
        - { name: Compel, save: cha, pay: none, effects: {} }
      text: >-
        A creature that starts its turn within 15 feet of a point, or first enters on a turn, makes a Charisma save, and
        you know the result. One that fails cannot knowingly lie there. It is aware of this, and may evade or stay
        silent.
