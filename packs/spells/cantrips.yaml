- folder: Cantrips
  shared: { type: spell, level: 0 }
  entries:
    Acid Splash:
      icon: acid-blob
      school: con
      range: 60 feet
      classes: [sorcerer, wizard]
      actions: { save: dex, damage: 1d6 acid, scaling: 1d6 }
      text: >-
        Lob acid at one creature, or at two standing within 5 feet of each other. Each that fails a Dexterity save takes
        1d6 acid damage.

        The damage grows by 1d6 at levels 5, 11 and 17.
    Chill Touch:
      icon: skeletal-hand
      school: nec
      range: 120 feet
      duration: 1 round
      classes: [sorcerer, warlock, wizard]
      actions:
        - { attack: ranged, damage: 1d8 necrotic, scaling: 1d8, effects: { bonuses: noHealing, lasts: makerStart } }
        - {
            name: Chilled undead attacks you,
            pay: none,
            terms: only when undead,
            effects: { name: Chilled, bonuses: disadvantage when attack, lasts: bearerEnd },
          }
      text: >-
        A spectral hand makes a ranged spell attack for 1d8 necrotic damage. A hit stops all healing until your next
        turn starts. An undead that is hit also attacks you with disadvantage until your next turn ends.

        The damage grows by 1d8 at levels 5, 11 and 17.
    Dancing Lights:
      icon: sparkles
      school: evo
      range: 120 feet
      duration: 1 minute
      concentration: true
      material: phosphorus, wychwood or a glowworm
      classes: [bard, sorcerer, wizard]
      text: >-
        Four small lights hover where you choose, or merge into one Medium figure. Each gives dim light for 10 feet. A
        bonus action moves them 60 feet. Each must stay within 20 feet of another, and goes out beyond the spell's
        range.
    Druidcraft:
      icon: sprout
      school: trs
      range: 30 feet
      classes: [druid]
      text: >-
        Work one small natural wonder: show a sign of the coming day's local weather for a round; open a bud, flower or
        seed pod; make a brief, harmless sight, sound or smell within a 5-foot cube; or light or douse a flame up to a
        small campfire.
    Eldritch Blast:
      icon: rolling-energy
      school: evo
      range: 120 feet
      classes: [warlock]
      actions: { attack: ranged, damage: 1d10 force, countScaling: 1 }
      text: >-
        A crackling beam makes a ranged spell attack for 1d10 force damage.

        You gain another beam at levels 5, 11 and 17. Aim and roll each by itself.
    Fire Bolt:
      icon: fire-ray
      school: evo
      range: 120 feet
      classes: [sorcerer, wizard]
      actions: { attack: ranged, damage: 1d10 fire, scaling: 1d10 }
      text: >-
        A ranged spell attack on a creature or object, for 1d10 fire damage. Unattended things that can burn catch fire.

        The damage grows by 1d10 at levels 5, 11 and 17.
    Guidance:
      icon: compass
      school: div
      range: Touch
      duration: 1 minute
      concentration: true
      classes: [cleric, druid]
      actions: { effects: { bonuses: roll 1d4 when check, endsOn: roll } }
      text: >-
        A willing creature adds 1d4 to one ability check, choosing before or after the roll. That ends the spell.
    Light:
      icon: candle-light
      school: evo
      range: Touch
      duration: 1 hour
      components: V
      material: a firefly or glowing moss
      classes: [bard, cleric, sorcerer, wizard]
      actions:
        - {}
        - { name: Foe's object, save: dex, effects: {} }
      text: >-
        An object up to 10 feet across shines in a colour you pick: bright for 20 feet, dim for 20 more. Covering it
        hides the light. A foe holding or wearing the object avoids the spell with a Dexterity save. Recasting ends it,
        as does an action.
    Mage Hand:
      icon: glowing-hands
      school: con
      range: 30 feet
      duration: 1 minute
      classes: [bard, sorcerer, warlock, wizard]
      text: >-
        A ghostly hand appears. With an action you move it 30 feet and have it handle an object, open something
        unlocked, stow, fetch or pour. It lifts 10 pounds, and can neither attack nor activate magic items. It vanishes
        beyond 30 feet from you, when you recast the spell, or when you spend an action to dismiss it.
    Mending:
      icon: sewing-needle
      school: trs
      time: 1 minute
      range: Touch
      material: a pair of lodestones
      classes: [bard, cleric, druid, sorcerer, wizard]
      text: >-
        One break or tear up to a foot long closes without a mark. It works on the substance of a construct or magic
        item, but brings back no lost magic.
    Message:
      icon: conversation
      school: trs
      range: 120 feet
      duration: 1 round
      material: a snip of copper wire
      classes: [bard, sorcerer, wizard]
      text: >-
        Whisper to one creature, which can whisper back; nobody else hears either. The words bend round corners, and
        pass through barriers to someone familiar whom you know to be there. They are stopped by magical silence, lead
        sheet, an inch of other metal, a foot of stone or 3 feet of wood.
    Minor Illusion:
      icon: magic-hat
      school: ill
      range: 30 feet
      duration: 1 minute
      components: S
      material: a tuft of fleece
      classes: [bard, sorcerer, warlock, wizard]
      text: >-
        Make either a sound, from a whisper to a scream and steady or intermittent, or the silent image of an object
        within a 5-foot cube. Things pass through the image, which gives it away. So does an action spent on an
        Investigation check against your spell DC; the illusion then seems faint to that creature. Recasting ends it, as
        does an action.
    Poison Spray:
      icon: poison-gas
      school: con
      range: 10 feet
      classes: [druid, sorcerer, warlock, wizard]
      actions: { save: con, damage: 1d12 poison, scaling: 1d12 }
      text: >-
        A puff of foul gas deals 1d12 poison damage to a creature you see, unless it passes a Constitution save.

        The damage grows by 1d12 at levels 5, 11 and 17.
    Prestidigitation:
      icon: magick-trick
      school: trs
      range: 10 feet
      duration: 1 hour
      classes: [bard, sorcerer, warlock, wizard]
      text: >-
        Perform one trick: a brief, harmless sight, sound or smell; lighting or dousing a flame up to a small campfire;
        cleaning or dirtying an object of a cubic foot; warming, cooling or flavouring as much lifeless matter for an
        hour; a mark or colour on a surface for an hour; or a palm-sized trinket or image until your next turn ends.

        Three lasting tricks can run at once, and an action dismisses one.
    Produce Flame:
      icon: fire
      school: con
      range: Self
      duration: 10 minutes
      classes: [druid]
      actions:
        - { name: Hurl, attack: ranged, range: 30, damage: 1d8 fire, scaling: 1d8 }
        - { name: Hold, effects: {} }
      text: >-
        A harmless flame sits in your palm, bright for 10 feet and dim for 10 more. As you cast, or with a later action,
        you may throw it 30 feet as a ranged spell attack for 1d8 fire damage. Throwing, recasting or dismissing it with
        an action ends the spell.

        The damage grows by 1d8 at levels 5, 11 and 17.
    Ray of Frost:
      icon: ice-bolt
      school: evo
      range: 60 feet
      classes: [sorcerer, wizard]
      actions: { attack: ranged, damage: 1d8 cold, scaling: 1d8, effects: { bonuses: speed -10, lasts: makerStart } }
      text: >-
        A ranged spell attack for 1d8 cold damage. A hit also takes 10 feet off the target's speed until your next turn
        starts.

        The damage grows by 1d8 at levels 5, 11 and 17.
    Resistance:
      icon: cloak
      school: abj
      range: Touch
      duration: 1 minute
      concentration: true
      material: a doll-sized cloak
      classes: [cleric, druid]
      actions: { effects: { bonuses: roll 1d4 when save, endsOn: roll } }
      text: >-
        A willing creature adds 1d4 to one saving throw, choosing before or after the roll. That ends the spell.
    Sacred Flame:
      icon: holy-symbol
      school: evo
      range: 60 feet
      classes: [cleric]
      actions: { save: dex, damage: 1d8 radiant, scaling: 1d8 }
      text: >-
        Holy light falls on a creature you see, for 1d8 radiant damage unless it passes a Dexterity save. Cover does not
        help.

        The damage grows by 1d8 at levels 5, 11 and 17.
    Shillelagh:
      icon: wood-club
      school: trs
      time: 1 bonus action
      range: Touch
      duration: 1 minute
      material: mistletoe, shamrock, and a club or quarterstaff
      classes: [druid]
      actions:
        self: true
        effects:
          bonuses:
            - magical when bound
            - weaponDie 1d8 when bound
            - roll @mod - @abilities.str.mod when attack bound
            - damage @mod - @abilities.str.mod when bound
      text: >-
        The club or quarterstaff in your hand turns magical and rolls a d8 for damage. Its melee attacks may use your
        spellcasting ability in place of Strength, to hit and for damage. Letting go or recasting ends the spell.
    Shocking Grasp:
      icon: lightning-frequency
      school: evo
      range: Touch
      classes: [sorcerer, wizard]
      actions:
        - { attack: melee, damage: 1d8 lightning, scaling: 1d8, effects: { bonuses: noReactions, lasts: bearerStart } }
        - {
            name: Aim at metal armour,
            activation: free,
            pay: none,
            self: true,
            effects: { bonuses: advantage when attack melee cantrip, lasts: 1 round, endsOn: roll },
          }
      text: >-
        A melee spell attack for 1d8 lightning damage, with advantage against metal armour. A creature that is hit has
        no reactions until its next turn starts.

        The damage grows by 1d8 at levels 5, 11 and 17.
    Spare the Dying:
      icon: life-support
      school: nec
      range: Touch
      classes: [cleric]
      actions: { effects: { bonuses: stabilized, lasts: forever } }
      text: >-
        Your touch stabilises a living creature at 0 hit points. Constructs and the undead gain nothing.
    Thaumaturgy:
      icon: divided-spiral
      school: trs
      range: 30 feet
      duration: 1 minute
      components: V
      classes: [cleric]
      text: >-
        Show one sign of power. For a minute: triple your voice, change your eyes, make flames flicker or change in
        brightness or colour, or set the ground harmlessly trembling. For an instant: make a sound at a point you pick,
        or fling an unlocked door or window open or shut.

        Three lasting signs can run at once, and an action dismisses one.
    True Strike:
      icon: bullseye
      school: div
      range: 30 feet
      duration: 1 round
      concentration: true
      components: S
      classes: [bard, sorcerer, warlock, wizard]
      actions: { effects: { on: self, bonuses: advantage when attack, lasts: makerEnd, endsOn: roll } }
      text: >-
        Point at a target to glimpse its weak spot. If the spell holds until your next turn, your first attack on that
        target then has advantage.
    Vicious Mockery:
      icon: jester-hat
      school: enc
      range: 60 feet
      components: V
      classes: [bard]
      actions:
        {
          save: wis,
          damage: 1d4 psychic,
          scaling: 1d4,
          effects: { bonuses: disadvantage when attack, lasts: bearerEnd, endsOn: roll },
        }
      text: >-
        Insult a creature you see that can hear you, in any language. If it fails a Wisdom save it takes 1d4 psychic
        damage, and its first attack before its next turn ends has disadvantage.

        The damage grows by 1d4 at levels 5, 11 and 17.
