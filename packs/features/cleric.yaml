- folder: Class Features/Cleric
  shared: { type: feature }
  entries:
    Spellcasting (Cleric):
      icon: prayer-beads
      text: >-
        You cast cleric spells with Wisdom: save DC 8 + proficiency + its modifier, and proficiency + its modifier to
        hit. A holy symbol can be your focus, and any ritual you have prepared can be cast as one. You know three
        cantrips, four from 4th level and five from 10th.

        A long rest restores your slots and lets you prepare anew from the whole cleric list: your cleric level plus
        your Wisdom modifier (at least one spell), of levels you have slots for.
    Divine Domain:
      icon: greek-temple
      text: >-
        At 1st level, choose the side of your god that you serve. The Life Domain gives its domain spells, Bonus
        Proficiency and Disciple of Life at once, Preserve Life at 2nd level, Blessed Healer at 6th, Divine Strike at
        8th and Supreme Healing at 17th.
    Channel Divinity (Cleric):
      icon: holy-grail
      identifier: channel-divinity
      uses: "@scale.channelDivinity"
      per: short
      text: >-
        Call on your god to Turn Undead, or for a power of your domain. Saves are against your cleric spell DC. You have
        one use between rests, short or long: two from 6th level and three from 18th.
    "Channel Divinity: Turn Undead":
      icon: holy-symbol
      category: action
      actions:
        save: wis
        ability: wis
        area: 30 sphere
        pay: 1 from channel-divinity
        terms: only when undead
        effects: { name: Turned, bonuses: noReactions, lasts: 1 minute, endsOn: damage }
      text: >-
        Undead within 30 feet that see or hear you make a Wisdom save. One that fails is turned for 1 minute, or until
        damaged.

        It flees as far as it can, will not come within 30 feet of you, and has no reactions. Its only actions are to
        Dash or break free, or to Dodge if cornered.
    Destroy Undead:
      icon: broken-skull
      actions:
        name: Turn and destroy
        activation: action
        save: wis
        ability: wis
        area: 30 sphere
        pay: 1 from channel-divinity
        terms: only when undead
        effects:
          - { name: Turned, bonuses: noReactions, lasts: 1 minute, endsOn: damage }
          - { name: Destruction of the weak, bonuses: [challengeUpTo @scale.destroyUndead, slain] }
      text: >-
        Weak undead that fail against your Turn Undead crumble on the spot: those up to challenge 1/2 from 5th level, 1
        from 8th, 2 from 11th, 3 from 14th and 4 from 17th. Use this in place of Turn Undead.
    Divine Intervention:
      icon: angel-wings
      category: action
      uses: 1
      per: long
      actions: { self: true }
      text: >-
        Tell your god what help you need, and roll d100. On your cleric level or less it comes, in a form the DM picks,
        such as any cleric spell. At 20th level it always comes.

        After an answer, wait 7 days to ask again. After silence, wait for a long rest.

- folder: Class Features/Cleric/Life Domain
  shared: { type: feature }
  entries:
    Domain Spells:
      icon: scroll-quill
      text: >-
        These are cleric spells for you, always prepared and beyond your daily number.

        Level 1: Bless, Cure Wounds. Level 3: Lesser Restoration, Spiritual Weapon. Level 5: Beacon of Hope, Revivify.
        Level 7: Death Ward, Guardian of Faith. Level 9: Mass Cure Wounds, Raise Dead.
    Bonus Proficiency:
      icon: chest-armor
      text: >-
        You are trained in heavy armour.
    Disciple of Life:
      icon: life-in-the-balance
      bonuses: damage 2 + @level when healing spell
      text: >-
        Each creature that you heal with a spell, cantrips aside, regains more hit points: 3 for a 1st-level spell, and
        1 more for each level above that.
    "Channel Divinity: Preserve Life":
      icon: healing-shield
      category: action
      actions: { range: 30, healing: "@scale.preserveLife", pay: 1 from channel-divinity }
      text: >-
        Share out 5 hit points for each cleric level among creatures within 30 feet. It lifts nobody above half their
        maximum, and does nothing for undead or constructs.
    Blessed Healer:
      icon: heart-wings
      bonuses: sharedHealing 2 + @level
      text: >-
        Healing someone else with a spell, cantrips aside, heals you too: 3 hit points for a 1st-level spell, and 1 more
        for each level above that.
    Divine Strike:
      icon: flanged-mace
      actions: { when: weapon, oncePerTurn: true, damage: "@scale.divineStrike radiant" }
      text: >-
        One weapon hit on each of your turns may add 1d8 radiant damage, or 2d8 from 14th level.
    Supreme Healing:
      icon: health-increase
      bonuses: maximized when healing spell
      text: >-
        Do not roll the healing dice of your spells. Each counts as its highest face.
