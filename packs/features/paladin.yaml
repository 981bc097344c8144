- folder: Class Features/Paladin
  shared: { type: feature }
  entries:
    Divine Sense:
      icon: all-seeing-eye
      category: action
      uses: 1 + @abilities.cha.mod
      per: long
      actions: { self: true, effects: { lasts: makerEnd } }
      text: >-
        Through your next turn you sense where each celestial, fiend and undead within 60 feet is, and which of the
        three it is, unless it has total cover. Hallowed and desecrated places and things show too.

        Between long rests you have one use, plus your Charisma modifier.
    Lay on Hands:
      icon: glowing-hands
      category: action
      uses: "@scale.layOnHands"
      per: long
      actions:
        - { name: Heal, healing: 1, scaling: 1, pay: 1-100 uses }
        - { name: Cure, pay: 5 uses, cures: poisoned }
        - { name: Cure disease, pay: 5 uses, cures: disease }
      text: >-
        You hold 5 points of healing for each paladin level, refilled by a long rest. With a touch, spend any number to
        restore that many hit points, or 5 for each disease or poison that you end. Undead and constructs gain nothing.
    Spellcasting (Paladin):
      icon: prayer
      text: >-
        From 2nd level you cast paladin spells with Charisma: save DC 8 + proficiency + its modifier, and proficiency +
        its modifier to hit. A holy symbol can be your focus.

        A long rest restores your slots and lets you prepare anew from the whole paladin list: half your paladin level,
        rounded down, plus your Charisma modifier (at least one spell), of levels you have slots for.
    Divine Smite:
      icon: sunbeams
      actions: { when: melee weapon, pay: 1-4 slot, damage: "2d8 radiant scaling 1d8, 1d8 radiant when unholy" }
      text: >-
        On a melee weapon hit, spend a spell slot to add 2d8 radiant damage. Each slot level above 1st adds 1d8, up to
        5d8. A fiend or undead takes a further 1d8.
    Divine Health:
      icon: caduceus
      bonuses: conditionImmunity disease
      text: >-
        No disease can take hold in you.
    Sacred Oath:
      icon: winged-sword
      text: >-
        At 3rd level, swear the oath that binds you for life. The Oath of Devotion gives its oath spells, Sacred Weapon
        and Turn the Unholy at once, Aura of Devotion at 7th level, Purity of Spirit at 15th and Holy Nimbus at 20th. It
        asks honesty, courage, compassion, honour and duty.
    Channel Divinity (Paladin):
      icon: holy-grail
      identifier: channel-divinity
      uses: 1
      per: short
      text: >-
        Once between rests, short or long, call on one of your oath's powers, such as Sacred Weapon or Turn the Unholy.
        Saves are against your paladin spell DC. If you are also a cleric, you have the powers of both but only the
        cleric's uses.
    Aura of Protection:
      icon: beams-aura
      bonuses: roll @abilities.cha.mod when save
      actions:
        name: Shelter allies
        activation: free
        range: 10
        effects: { bonuses: roll @abilities.cha.mod when save, lasts: makerStart }
      text: >-
        While you are conscious, you and friends within 10 feet add your Charisma modifier, at least 1, to every save.
        It reaches 30 feet from 18th level.
    Aura of Courage:
      icon: lion
      bonuses: conditionImmunity frightened
      actions:
        name: Shelter allies
        activation: free
        range: 10
        effects: { bonuses: conditionImmunity frightened, lasts: makerStart }
      text: >-
        While you are conscious, nothing frightens you or friends within 10 feet. It reaches 30 feet from 18th level.
    Improved Divine Smite:
      icon: shining-sword
      bonuses: damage 1d8 radiant when melee weapon
      text: >-
        Every hit of yours with a melee weapon adds 1d8 radiant damage, on top of any Divine Smite.
    Cleansing Touch:
      icon: magic-palm
      category: action
      uses: "@abilities.cha.mod"
      per: long
      actions: {}
      text: >-
        Touch a willing creature, or yourself, and one spell on it ends. Between long rests you have as many uses as
        your Charisma modifier, and at least one.
    Aura Improvements:
      icon: expanded-rays
      text: >-
        From 18th level, each of your paladin auras reaches 30 feet in place of 10.

- folder: Class Features/Paladin/Oath of Devotion
  shared: { type: feature }
  entries:
    Oath Spells:
      icon: scroll-quill
      text: >-
        These are paladin spells for you, always prepared and beyond your daily number.

        Level 3: Protection from Evil and Good, Sanctuary. Level 5: Lesser Restoration, Zone of Truth. Level 9: Beacon
        of Hope, Dispel Magic. Level 13: Freedom of Movement, Guardian of Faith. Level 17: Commune, Flame Strike.
    "Channel Divinity: Sacred Weapon":
      icon: zeus-sword
      category: action
      actions:
        self: true
        pay: 1 from channel-divinity
        effects:
          name: Sacred Weapon
          bonuses: [roll @abilities.cha.mod when attack bound, magical when bound]
          lasts: 1 minute
      text: >-
        For 1 minute, one weapon in your hand is magical and adds your Charisma modifier, at least 1, to hit. It sheds
        20 feet of bright light and 20 more of dim. This ends if you part with it, fall unconscious, or so choose on
        your turn.
    "Channel Divinity: Turn the Unholy":
      icon: holy-symbol
      category: action
      actions:
        save: wis
        ability: cha
        area: 30 sphere
        pay: 1 from channel-divinity
        terms: only when unholy
        effects: { name: Turned, bonuses: noReactions, lasts: 1 minute, endsOn: damage }
      text: >-
        Fiends and undead within 30 feet that see or hear you make a Wisdom save. One that fails is turned for 1 minute,
        or until damaged.

        It flees as far as it can, will not come within 30 feet of you, and has no reactions. Its only actions are to
        Dash or break free, or to Dodge if cornered.
    Aura of Devotion:
      icon: heart-shield
      bonuses: conditionImmunity charmed
      actions:
        name: Shelter allies
        activation: free
        range: 10
        effects: { bonuses: conditionImmunity charmed, lasts: makerStart }
      text: >-
        While you are conscious, nothing charms you or friends within 10 feet. It reaches 30 feet from 18th level.
    Purity of Spirit:
      icon: angel-outfit
      bonuses:
        [
          guarded when otherworldly,
          conditionImmunity charmed when otherworldly,
          conditionImmunity frightened when otherworldly,
          advantage when save charmed otherworldly,
          advantage when save frightened otherworldly,
        ]
      text: >-
        Protection from Evil and Good is always on you. Aberrations, celestials, elementals, fey, fiends and the undead
        attack you with disadvantage, and cannot charm, frighten or possess you.
    Holy Nimbus:
      icon: sun
      category: action
      uses: 1
      per: long
      actions:
        - { name: Shine, self: true, effects: { lasts: 1 minute } }
        - { name: Sear, activation: free, pay: none, range: 30, damage: 10 radiant }
        - name: Resist an unholy spell
          activation: free
          pay: none
          self: true
          effects: { name: Holy light, bonuses: advantage when save magic, lasts: 1 round, endsOn: roll }
      text: >-
        Once between long rests, shine with sunlight for 1 minute: bright for 30 feet and dim for 30 more. A foe
        starting its turn in the bright light takes 10 radiant damage. Meanwhile you save with advantage against the
        spells of fiends and undead.
