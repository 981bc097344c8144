- folder: Class Features/Warlock
  shared: { type: feature }
  entries:
    Otherworldly Patron:
      icon: evil-hand
      text: >-
        At 1st level, choose the being you bargained with. The Fiend gives Dark One's Blessing and an Expanded Spell
        List at once, Dark One's Own Luck at 6th level, Fiendish Resilience at 10th and Hurl Through Hell at 14th.
    Pact Magic:
      icon: pentacle
      text: >-
        You cast warlock spells with Charisma: save DC 8 + proficiency + its modifier, and proficiency + its modifier to
        hit. You can use an arcane focus.

        You have one slot, two from 2nd level, three from 11th and four from 17th, and a short or long rest restores
        them. All are of one level: half your warlock level rounded up, to at most 5th.

        You know two cantrips, three from 4th level and four from 10th. You start with two spells and learn one at each
        of levels 2 to 9 and each odd level after, no higher than your slots. At each new level you may also swap one.
    Pact Boon:
      icon: shaking-hands
      text: >-
        At 3rd level, your patron gives you one of three: a familiar (Pact of the Chain), a weapon (Pact of the Blade)
        or a book of cantrips (Pact of the Tome).
    Pact of the Chain:
      icon: imp
      actions: { casts: Find Familiar, ability: cha, pay: none }
      text: >-
        You gain Find Familiar as a ritual, beyond your spells known. Besides the usual forms, it may be an imp,
        pseudodragon, quasit or sprite. In your Attack action, you can give up an attack so that it makes one with its
        reaction.
    Pact of the Blade:
      icon: rune-sword
      category: action
      actions:
        - { name: Summon, self: true, effects: { bonuses: [pact, magical when pact, proficiency when attack pact] } }
        - name: Bond a magic weapon
          activation: long
          self: true
          effects: { bonuses: [pact, magical when pact, proficiency when attack pact] }
      text: >-
        Call a melee weapon of any form into your empty hand. You are proficient with it, and it counts as magical. It
        vanishes after a minute more than 5 feet from you, or when you dismiss it, call another or die.

        An hour's ritual, which fits in a short rest, makes a magic weapon the one you call, unless it is sentient or an
        artifact. It waits outside the world when dismissed. Your death or another such ritual ends the bond, and drops
        it at your feet.
    Pact of the Tome:
      icon: evil-book
      text: >-
        Your Book of Shadows holds three cantrips from any lists. While you carry it they are warlock cantrips for you,
        beyond your number known. An hour's ceremony, which fits in a rest, replaces the book and destroys the old one.
        It burns away at your death.
    Mystic Arcanum:
      icon: book-aura
      text: >-
        Choose a 6th-level warlock spell at 11th level, a 7th-level one at 13th, an 8th-level one at 15th and a
        9th-level one at 17th. Cast each once between long rests, with no slot: keep it as an innate spell with one use.
    Eldritch Master:
      icon: crowned-skull
      uses: 1
      per: long
      actions: { activation: long, self: true, restores: { pact: true } }
      text: >-
        Once between long rests, a minute's plea to your patron restores all your Pact Magic slots.

- folder: Class Features/Warlock/The Fiend
  shared: { type: feature }
  entries:
    Expanded Spell List:
      icon: burning-book
      text: >-
        You may also choose these when you learn a warlock spell.

        1st: Burning Hands, Command. 2nd: Blindness/Deafness, Scorching Ray. 3rd: Fireball, Stinking Cloud. 4th: Fire
        Shield, Wall of Fire. 5th: Flame Strike, Hallow.
    Dark One's Blessing:
      icon: horned-skull
      actions: { activation: free, self: true, temporary: "@abilities.cha.mod + @classes.warlock.levels" }
      text: >-
        Each foe that you bring to 0 hit points gives you temporary ones: your warlock level plus your Charisma
        modifier, and at least 1.
    Dark One's Own Luck:
      icon: dice-fire
      uses: 1
      per: short
      actions:
        activation: free
        self: true
        effects: { bonuses: [inspiration 1d10 when check, inspiration 1d10 when save], lasts: 1 round }
      text: >-
        Once between rests, short or long, add 1d10 to a check or save. You may see the d20 first, but not what comes of
        it.
    Fiendish Resilience:
      icon: devil-mask
      uses: 1
      per: short
      actions:
        - { name: Resist acid, activation: free, self: true, effects: { bonuses: resistance acid } }
        - name: Resist bludgeoning
          activation: free
          self: true
          effects: { bonuses: resistance bludgeoning }
        - { name: Resist cold, activation: free, self: true, effects: { bonuses: resistance cold } }
        - { name: Resist fire, activation: free, self: true, effects: { bonuses: resistance fire } }
        - { name: Resist force, activation: free, self: true, effects: { bonuses: resistance force } }
        - { name: Resist lightning, activation: free, self: true, effects: { bonuses: resistance lightning } }
        - { name: Resist necrotic, activation: free, self: true, effects: { bonuses: resistance necrotic } }
        - { name: Resist piercing, activation: free, self: true, effects: { bonuses: resistance piercing } }
        - { name: Resist poison, activation: free, self: true, effects: { bonuses: resistance poison } }
        - { name: Resist psychic, activation: free, self: true, effects: { bonuses: resistance psychic } }
        - { name: Resist radiant, activation: free, self: true, effects: { bonuses: resistance radiant } }
        - { name: Resist slashing, activation: free, self: true, effects: { bonuses: resistance slashing } }
        - { name: Resist thunder, activation: free, self: true, effects: { bonuses: resistance thunder } }
      text: >-
        After any rest you may name a damage type, which you resist until you name another. Magical and silvered weapons
        get through it.
    Hurl Through Hell:
      icon: magic-portal
      uses: 1
      per: long
      actions:
        - name: Banish
          activation: free
          range: 120
          effects: { conditions: incapacitated, lasts: makerEnd }
        - { name: Return, activation: free, range: 120, pay: none, damage: 10d10 psychic }
      text: >-
        Once between long rests, a creature that your attack hits vanishes into the lower planes. As your next turn ends
        it is back where it was, or in the nearest free space, and takes 10d10 psychic damage unless it is a fiend.

- folder: Class Features/Warlock/Eldritch Invocations
  shared: { type: feature }
  entries:
    Eldritch Invocations:
      icon: warlock-eye
      text: >-
        Learn two invocations at 2nd level, and another at 5th, 7th, 9th, 12th, 15th and 18th. At each new level you may
        swap one. You must meet what each needs, and a level there means your warlock level.
    "Eldritch Invocation: Agonizing Blast":
      icon: rolling-energy
      category: action
      actions:
        name: Eldritch Blast
        attack: ranged
        ability: cha
        range: 120
        spell: true
        damage: 1d10 + @abilities.cha.mod force
        countScaling: 1
      text: >-
        Needs Eldritch Blast. Each of its beams that hits adds your Charisma modifier to the damage.
    "Eldritch Invocation: Armor of Shadows":
      icon: energy-shield
      actions: { casts: Mage Armor, ability: cha, pay: none, self: true }
      text: >-
        As often as you like, cast Mage Armor on yourself, with no slot or materials.
    "Eldritch Invocation: Ascendant Step":
      icon: air-balloon
      actions: { casts: Levitate, ability: cha, pay: none, self: true }
      text: >-
        Needs 9th level. As often as you like, cast Levitate on yourself, with no slot or materials.
    "Eldritch Invocation: Beast Speech":
      icon: wolf-head
      actions: { casts: Speak with Animals, ability: cha, pay: none }
      text: >-
        As often as you like, cast Speak with Animals, with no slot.
    "Eldritch Invocation: Beguiling Influence":
      icon: charm
      bonuses:
        - proficiency when dec
        - proficiency when per
      text: >-
        You are trained in Deception and Persuasion.
    "Eldritch Invocation: Bewitching Whispers":
      icon: lips
      uses: 1
      per: long
      actions:
        - { casts: Compulsion, ability: cha, pay: uses }
        - { name: Spend the slot, activation: free, self: true, pay: slot }
      text: >-
        Needs 7th level. Once between long rests, you can spend a warlock slot to cast Compulsion.
    "Eldritch Invocation: Book of Ancient Secrets":
      icon: spell-book
      text: >-
        Needs Pact of the Tome. Write two 1st-level rituals from any lists in your book, beyond your spells known.
        Holding it, you cast them as rituals only, and can also cast your known warlock rituals that way.

        You may copy in rituals you find, up to half your warlock level rounded up, at 2 hours and 50 gp a spell level.
    "Eldritch Invocation: Chains of Carceri":
      icon: crossed-chains
      actions:
        name: Hold Monster
        spell: true
        level: 5
        concentration: true
        activation: action
        pay: none
        range: 90
        save: wis
        ability: cha
        terms: [only when celestial, only when fiend, only when elemental]
        effects:
          - { name: Hold Monster, conditions: paralyzed, lasts: 1 minute, repeatSave: true }
          - { name: Proof against Chains of Carceri, bonuses: tried, lasts: long }
      text: >-
        Needs 15th level and Pact of the Chain. As often as you like, cast Hold Monster on a celestial, fiend or
        elemental, with no slot or materials. The same creature cannot be its target again before your next long rest.
    "Eldritch Invocation: Devil's Sight":
      icon: evil-eyes
      bonuses: darkvision 120
      text: >-
        Within 120 feet, no darkness hinders your sight, even if it is magical.
    "Eldritch Invocation: Dreadful Word":
      icon: screaming
      uses: 1
      per: long
      actions:
        - { casts: Confusion, ability: cha, pay: uses }
        - { name: Spend the slot, activation: free, self: true, pay: slot }
      text: >-
        Needs 7th level. Once between long rests, you can spend a warlock slot to cast Confusion.
    "Eldritch Invocation: Eldritch Sight":
      icon: magic-swirl
      actions: { casts: Detect Magic, ability: cha, pay: none }
      text: >-
        As often as you like, cast Detect Magic, with no slot.
    "Eldritch Invocation: Eldritch Spear":
      icon: ice-spear
      category: action
      actions:
        name: Eldritch Blast
        attack: ranged
        ability: cha
        range: 300
        spell: true
        damage: 1d10 force
        countScaling: 1
      text: >-
        Needs Eldritch Blast, which now reaches 300 feet.
    "Eldritch Invocation: Eyes of the Rune Keeper":
      icon: rune-stone
      text: >-
        No script or language is unreadable to you.
    "Eldritch Invocation: Fiendish Vigor":
      icon: heart-bottle
      actions: { casts: False Life, ability: cha, pay: none }
      text: >-
        As often as you like, cast False Life at 1st level, with no slot or materials.
    "Eldritch Invocation: Gaze of Two Minds":
      icon: duality-mask
      category: action
      actions: { effects: { on: self, conditions: [blinded, deafened], lasts: makerEnd } }
      text: >-
        Touch a willing humanoid to share its senses, special ones too, through your next turn. Your action on each
        later turn keeps the link for one more, anywhere on the same plane. Meanwhile your own body is blinded and
        deafened.
    "Eldritch Invocation: Lifedrinker":
      icon: bleeding-heart
      bonuses: damage @abilities.cha.mod necrotic when pact
      text: >-
        Needs 12th level and Pact of the Blade. Hits with your pact weapon add your Charisma modifier, at least 1, as
        necrotic damage.
    "Eldritch Invocation: Mask of Many Faces":
      icon: drama-masks
      actions: { casts: Disguise Self, ability: cha, pay: none }
      text: >-
        As often as you like, cast Disguise Self, with no slot.
    "Eldritch Invocation: Master of Myriad Forms":
      icon: transform
      actions: { casts: Alter Self, ability: cha, pay: none }
      text: >-
        Needs 15th level. As often as you like, cast Alter Self, with no slot.
    "Eldritch Invocation: Minions of Chaos":
      icon: ifrit
      uses: 1
      per: long
      actions:
        - { casts: Conjure Elemental, ability: cha, pay: uses }
        - { name: Spend the slot, activation: free, self: true, pay: slot }
      text: >-
        Needs 9th level. Once between long rests, you can spend a warlock slot to cast Conjure Elemental.
    "Eldritch Invocation: Mire the Mind":
      icon: snail
      uses: 1
      per: long
      actions:
        - { casts: Slow, ability: cha, pay: uses }
        - { name: Spend the slot, activation: free, self: true, pay: slot }
      text: >-
        Needs 5th level. Once between long rests, you can spend a warlock slot to cast Slow.
    "Eldritch Invocation: Misty Visions":
      icon: fog
      actions: { casts: Silent Image, ability: cha, pay: none }
      text: >-
        As often as you like, cast Silent Image, with no slot or materials.
    "Eldritch Invocation: One with Shadows":
      icon: shadow-grasp
      category: action
      actions: { self: true, effects: { conditions: invisible, endsOn: attack } }
      text: >-
        Needs 5th level. In dim light or darkness, turn invisible until you move, act or react.
    "Eldritch Invocation: Otherworldly Leap":
      icon: jump-across
      actions: { casts: Jump, ability: cha, pay: none, self: true }
      text: >-
        Needs 9th level. As often as you like, cast Jump on yourself, with no slot or materials.
    "Eldritch Invocation: Repelling Blast":
      icon: push
      text: >-
        Needs Eldritch Blast. Each beam that hits may drive its target up to 10 feet straight back.
    "Eldritch Invocation: Sculptor of Flesh":
      icon: frog
      uses: 1
      per: long
      actions:
        - { casts: Polymorph, ability: cha, pay: uses }
        - { name: Spend the slot, activation: free, self: true, pay: slot }
      text: >-
        Needs 7th level. Once between long rests, you can spend a warlock slot to cast Polymorph.
    "Eldritch Invocation: Sign of Ill Omen":
      icon: raven
      uses: 1
      per: long
      actions:
        - { casts: Bestow Curse, ability: cha, pay: uses }
        - { name: Spend the slot, activation: free, self: true, pay: slot }
      text: >-
        Needs 5th level. Once between long rests, you can spend a warlock slot to cast Bestow Curse.
    "Eldritch Invocation: Thief of Five Fates":
      icon: cursed-star
      uses: 1
      per: long
      actions:
        - { casts: Bane, ability: cha, pay: uses }
        - { name: Spend the slot, activation: free, self: true, pay: slot }
      text: >-
        Once between long rests, you can spend a warlock slot to cast Bane.
    "Eldritch Invocation: Thirsting Blade":
      icon: dripping-blade
      bonuses: attacks 2 when pact
      text: >-
        Needs 5th level and Pact of the Blade. Your Attack action holds two attacks with your pact weapon.
    "Eldritch Invocation: Visions of Distant Realms":
      icon: crystal-ball
      actions: { casts: Arcane Eye, ability: cha, pay: none }
      text: >-
        Needs 15th level. As often as you like, cast Arcane Eye, with no slot.
    "Eldritch Invocation: Voice of the Chain Master":
      icon: imp-laugh
      text: >-
        Needs Pact of the Chain. Anywhere on the same plane, you can talk mind to mind with your familiar and borrow its
        senses. While you do, your voice can come from its mouth.
    "Eldritch Invocation: Whispers of the Grave":
      icon: tombstone
      actions: { casts: Speak with Dead, ability: cha, pay: none }
      text: >-
        Needs 9th level. As often as you like, cast Speak with Dead, with no slot.
    "Eldritch Invocation: Witch Sight":
      icon: eye-target
      text: >-
        Needs 15th level. Within 30 feet and in your line of sight, shapechangers and creatures masked by illusion or
        transmutation appear as they truly are.
