- folder: Magic Items/Wondrous Items/Amulets and Jewelry
  shared: { type: gear, material: silver }
  entries:
    Amulet of Health:
      icon: heart-necklace
      rarity: rare
      attunement: true
      weight: 1
      bonuses: scoreAtLeast 19 when con
      text: Its wearer's Constitution is at least 19.
    Amulet of Proof against Detection and Location:
      icon: tribal-pendant
      rarity: uncommon
      attunement: true
      weight: 1
      text: Divination cannot target or find its wearer, and scrying sensors look straight past.
    Amulet of the Planes:
      icon: pendant-key
      rarity: veryRare
      attunement: true
      weight: 1
      actions:
        - { name: Name a place, self: true, check: int }
        - { casts: Plane Shift, activation: free }
      text: >-
        Action: name a place that you know on another plane, and make a DC 15 Intelligence check. Success casts Plane
        Shift. Failure flings you, and everyone and everything within 15 feet, astray: on a d100, 1–60 is somewhere on
        that plane, and 61–100 a random plane.
    Brooch of Shielding:
      icon: gem-pendant
      rarity: uncommon
      attunement: true
      bonuses: resistance force
      text: You resist force damage, and Magic Missile does you none at all.
    Medallion of Thoughts:
      icon: medal
      rarity: uncommon
      attunement: true
      weight: 1
      uses: 3
      per: dawn
      recovery: 1d3
      actions: { casts: Detect Thoughts, dc: 13 }
      text: An action and a charge cast Detect Thoughts (DC 13).
    Necklace of Adaptation:
      icon: primitive-necklace
      rarity: uncommon
      attunement: true
      weight: 1
      actions:
        name: Resist fumes
        activation: free
        self: true
        effects: { bonuses: advantage when save, lasts: 1 round, endsOn: roll }
      text: >-
        You breathe freely anywhere, and have advantage on saves against fumes of every kind, from inhaled poison to
        Cloudkill to a dragon's gas.
    Necklace of Fireballs:
      icon: gem-necklace
      rarity: rare
      weight: 1
      uses: 6
      actions: { casts: Fireball, dc: 15, pay: 1-7 uses }
      text: >-
        It is found with 1d6 + 3 beads. Action: pluck one and throw it up to 60 feet, where it bursts as a Fireball
        (DC 15). Each further bead in the same throw raises the spell a level.
    Necklace of Prayer Beads:
      icon: prayer-beads
      rarity: rare
      attunement: true
      weight: 1
      uses: 4
      per: dawn
      actions:
        - { casts: Bless, activation: bonus }
        - { casts: Cure Wounds, level: 2, activation: bonus }
        - { casts: Lesser Restoration, activation: bonus }
        - { casts: Greater Restoration, activation: bonus }
        - { casts: Branding Smite, activation: bonus }
        - { casts: Planar Ally, activation: bonus }
        - { casts: Wind Walk, activation: bonus }
      text: >-
        For a cleric, druid or paladin. It has 1d4 + 2 magic beads, which fail if taken off the string. Each casts its
        spell once a day, as a bonus action, at your DC.

        Roll a d20 for each bead: 1–6 Bless; 7–12 Lesser Restoration or a 2nd-level Cure Wounds; 13–16 Greater
        Restoration; 17–18 Branding Smite; 19 Planar Ally; 20 Wind Walk.
    Periapt of Health:
      icon: emerald-necklace
      rarity: uncommon
      bonuses: conditionImmunity disease
      text: Its wearer catches no disease, and any already caught lies dormant.
    Periapt of Proof against Poison:
      icon: gem-pendant
      rarity: rare
      bonuses: [immunity poison, conditionImmunity poisoned]
      text: A black gem on a fine chain. Its wearer cannot be poisoned, and takes no poison damage.
    Periapt of Wound Closure:
      icon: heart-necklace
      rarity: uncommon
      attunement: true
      bonuses: doubledHitDice
      actions: { name: Stabilize, activation: free, self: true, effects: { bonuses: stabilized } }
      text: If your turn begins with you dying, you become stable. Every Hit Die that you spend heals double.
    Scarab of Protection:
      icon: gold-scarab
      rarity: legendary
      attunement: true
      weight: 1
      uses: 12
      bonuses: advantage when save magic
      actions: { name: Ward, activation: reaction, self: true }
      text: >-
        Held for a round, this beetle shows writing that tells its powers. Carried, it gives advantage on saves
        against spells. A reaction and a charge turn a failed save against necromancy, or against any harm from the
        undead, into a success. It crumbles with its last charge.
    Talisman of Pure Good:
      icon: holy-symbol
      rarity: legendary
      attunement: true
      uses: 7
      bonuses: roll 2 when attack spell
      actions:
        - { name: Fissure, range: 120, save: dex, dc: 20 }
        - { name: Sear the neutral, activation: free, pay: none, damage: 6d6 radiant }
        - { name: Sear the evil, activation: free, pay: none, damage: 8d6 radiant }
      text: >-
        Only the good can attune to it. Touching it, or ending a turn with it, deals 6d6 radiant damage to the neutral
        and 8d6 to the evil. For a cleric or paladin who is good, it is a holy symbol that adds 2 to spell attacks.

        Action, 1 charge: the ground splits in flame under one evil creature in sight within 120 feet, which passes a
        DC 20 Dexterity save or is swallowed without trace. With the last charge, the talisman scatters in golden
        light.
    Talisman of the Sphere:
      icon: intricate-necklace
      rarity: legendary
      attunement: true
      weight: 1
      text: >-
        Holding it doubles your proficiency bonus on Arcana checks to control a Sphere of Annihilation. If your turn
        begins with one under your control, an action moves it 10 feet, plus 10 for each point of your Intelligence
        modifier.
    Talisman of Ultimate Evil:
      icon: pentagram-rose
      rarity: legendary
      attunement: true
      uses: 6
      bonuses: roll 2 when attack spell
      actions:
        - { name: Fissure, range: 120, save: dex, dc: 20 }
        - { name: Sear the neutral, activation: free, pay: none, damage: 6d6 necrotic }
        - { name: Sear the good, activation: free, pay: none, damage: 8d6 necrotic }
      text: >-
        Only the evil can attune to it. Touching it, or ending a turn with it, deals 6d6 necrotic damage to the
        neutral and 8d6 to the good. For a cleric or paladin who is evil, it is a holy symbol that adds 2 to spell
        attacks.

        Action, 1 charge: the ground splits in flame under one good creature in sight within 120 feet, which passes a
        DC 20 Dexterity save or is swallowed without trace. With the last charge, the talisman melts into reeking
        slime.

- folder: Magic Items/Wondrous Items/Belts
  shared: { type: gear, material: leather, weight: 1, attunement: true }
  entries:
    Belt of Dwarvenkind:
      icon: belt-buckles
      rarity: rare
      bonuses: [scoreUpTo20 2 when con, advantage when save poison, resistance poison, darkvision 60]
      text: >-
        Your Constitution rises by 2, to 20 at most, and you have advantage on Persuasion with dwarves. Each dawn has
        an even chance of giving you a full beard, or a thicker one, if you can grow any.

        If you are no dwarf, you also resist poison damage, save against poison with advantage, have darkvision to 60
        feet, and know Dwarvish.
    Belt of Hill Giant Strength:
      icon: belt-armor
      rarity: rare
      bonuses: scoreAtLeast 21 when str
      text: "It lends the might of a hill giant: your Strength is at least 21."
    Belt of Frost Giant Strength:
      icon: belt-armor
      rarity: veryRare
      bonuses: scoreAtLeast 23 when str
      text: "It lends the might of a frost giant: your Strength is at least 23."
    Belt of Stone Giant Strength:
      icon: belt-armor
      rarity: veryRare
      bonuses: scoreAtLeast 23 when str
      text: "It lends the might of a stone giant: your Strength is at least 23."
    Belt of Fire Giant Strength:
      icon: belt-armor
      rarity: veryRare
      bonuses: scoreAtLeast 25 when str
      text: "It lends the might of a fire giant: your Strength is at least 25."
    Belt of Cloud Giant Strength:
      icon: belt-armor
      rarity: legendary
      bonuses: scoreAtLeast 27 when str
      text: "It lends the might of a cloud giant: your Strength is at least 27."
    Belt of Storm Giant Strength:
      icon: belt-armor
      rarity: legendary
      bonuses: scoreAtLeast 29 when str
      text: "It lends the might of a storm giant: your Strength is at least 29."

- folder: Magic Items/Wondrous Items/Boots
  shared: { type: gear, material: leather, weight: 1 }
  entries:
    Boots of Elvenkind:
      icon: leather-boot
      rarity: uncommon
      bonuses: advantage when check ste
      text: Your footsteps are silent on any ground, so Stealth checks to go unheard have advantage.
    Boots of Levitation:
      icon: boots
      rarity: rare
      attunement: true
      actions: { casts: Levitate, self: true }
      text: An action casts Levitate on yourself, as often as you like.
    Boots of Speed:
      icon: sprint
      rarity: rare
      attunement: true
      uses: 10
      per: long
      actions:
        - name: Click heels
          activation: bonus
          self: true
          effects: { bonuses: speedDoubled, lasts: 1 minute }
        - {
            name: Provoke an attack,
            activation: free,
            pay: none,
            self: true,
            effects: { bonuses: guarded, lasts: 1 round, endsOn: roll },
          }
      text: >-
        A bonus action clicks the heels, to start or stop them. While they run, your walking speed doubles, and
        opportunity attacks on you are at disadvantage. They have 10 minutes in them between long rests, counted here
        as one use a minute.
    Boots of Striding and Springing:
      icon: walking-boot
      rarity: uncommon
      attunement: true
      bonuses: unburdened
      text: >-
        You walk at a speed of at least 30 feet, which neither load nor heavy armor reduces. Your jumps go three times
        as far, within the movement that you have left.
    Boots of the Winterlands:
      icon: fur-boot
      rarity: uncommon
      attunement: true
      bonuses: resistance cold
      text: >-
        You resist cold damage, and ice and snow do not slow you. You are comfortable down to −50 °F, or −100 °F in
        heavy clothing.
    Slippers of Spider Climbing:
      icon: slippers
      rarity: uncommon
      attunement: true
      bonuses: climb @attributes.movement.walk
      text: >-
        You walk on walls and ceilings at your usual speed, with no need of hands. They find no grip on ice, oil or
        the like.
    Winged Boots:
      icon: wingfoot
      rarity: uncommon
      attunement: true
      bonuses: fly @attributes.movement.walk
      text: >-
        You fly as fast as you walk, for 4 hours in all, each flight counting as a minute at least. Every 12 hours of
        rest gives back 2. If the time runs out aloft, you sink 30 feet a round.

- folder: Magic Items/Wondrous Items/Cloaks and Robes
  shared: { type: gear, material: cloth, weight: 1 }
  entries:
    Cape of the Mountebank:
      icon: cape
      rarity: rare
      uses: 1
      per: dawn
      actions: { casts: Dimension Door }
      text: >-
        Once a day, an action casts Dimension Door. Brimstone smoke lightly obscures both the space that you leave and
        the one that you reach, through your next turn or until any wind clears it.
    Cloak of Arachnida:
      icon: spider-web
      rarity: veryRare
      attunement: true
      uses: 1
      per: dawn
      bonuses: [resistance poison, climb @attributes.movement.walk]
      actions: { casts: Web, dc: 13 }
      text: >-
        You resist poison damage, and walk on walls and ceilings at your usual speed, with no need of hands. No web
        can hold you, and to you one is only difficult terrain. Once a day, an action casts Web (DC 13) over double
        the usual area.
    Cloak of Displacement:
      icon: double-face-mask
      rarity: rare
      attunement: true
      bonuses: guarded
      text: >-
        You seem to stand a little to one side, so attacks on you are at disadvantage. Damage dispels the image until
        your next turn begins, and it fails whenever you are incapacitated, restrained or cannot move.
    Cloak of Elvenkind:
      icon: hood
      rarity: uncommon
      attunement: true
      bonuses: advantage when check ste
      actions:
        - {
            name: Baffle a watcher,
            activation: free,
            pay: none,
            range: 300,
            effects: { bonuses: disadvantage when check prc sight, lasts: 1 round, endsOn: roll },
          }
      text: >-
        With the hood up, it takes on the colors around you: Stealth checks to hide have advantage, and Perception
        checks to see you disadvantage. Raising or lowering the hood is an action.
    Cloak of Protection:
      icon: cloak
      rarity: uncommon
      attunement: true
      bonuses: [ac 1, roll 1 when save]
      text: Wards in its weave add 1 to your AC and to every save.
    Cloak of the Bat:
      icon: vampire-cape
      rarity: rare
      attunement: true
      uses: 1
      per: dawn
      bonuses: advantage when check ste
      actions:
        - { name: Spread the cloak, activation: free, pay: none, self: true, effects: { bonuses: fly 40 } }
        - name: Become a bat
          self: true
          spell: true
          level: 4
          concentration: true
          creatures: { use: wildShape, names: Bat }
          effects: { name: Polymorph, lasts: 1 hour }
      text: >-
        Your Stealth checks have advantage. In dim light or darkness you fly at 40 feet, so long as both hands grip
        its hem. Once a day, in such gloom, an action casts Polymorph to make you a bat that keeps your Intelligence,
        Wisdom and Charisma.
    Cloak of the Manta Ray:
      icon: manta-ray
      rarity: uncommon
      bonuses: swim 60
      text: With the hood up, you breathe water and swim at 60 feet. Raising or lowering the hood is an action.
    Mantle of Spell Resistance:
      icon: cape-armor
      rarity: rare
      attunement: true
      bonuses: advantage when save magic
      text: "Spells slide off it: your saves against them have advantage."
    Robe of Eyes:
      icon: six-eyes
      rarity: rare
      attunement: true
      weight: 4
      bonuses: [advantage when check prc sight, darkvision 120]
      actions:
        - { name: Dazzled, activation: free, self: true, effects: { conditions: blinded, lasts: 1 minute } }
        - { name: Save against Light, activation: free, self: true, save: con, dc: 11 }
        - { name: Save against Daylight, activation: free, self: true, save: con, dc: 15 }
      text: >-
        You see all around you, with advantage on Perception by sight. Out to 120 feet you have darkvision, and see
        the invisible and the ethereal. You can never count as shutting or averting your eyes.

        Light cast on the robe, or Daylight within 5 feet of it, blinds you for a minute. A Constitution save as each
        of your turns ends clears it: DC 11 for Light, 15 for Daylight.
    Robe of Scintillating Colors:
      icon: robe
      rarity: veryRare
      attunement: true
      weight: 4
      uses: 3
      per: dawn
      recovery: 1d3
      actions:
        - { name: Dazzle, self: true, effects: { bonuses: guarded, lasts: makerEnd } }
        - name: Stun onlookers
          activation: free
          pay: none
          area: 30 sphere
          save: wis
          dc: 15
          effects: { name: Dazzled, conditions: stunned, lasts: makerEnd }
      text: >-
        Action, 1 charge: through your next turn it blazes with color, bright to 30 feet and dim to 60, and those who
        see you attack you at disadvantage. Any who see it flare from within 30 feet pass a DC 15 Wisdom save or are
        stunned for as long.
    Robe of Stars:
      icon: stars-stack
      rarity: veryRare
      attunement: true
      weight: 4
      uses: 6
      per: dawn
      recovery: 1d6
      bonuses: roll 1 when save
      actions:
        - { casts: Magic Missile, level: 5 }
        - { name: Astral step, pay: none, self: true }
      text: >-
        Adds 1 to your saves. An action plucks one of its six great stars to cast a 5th-level Magic Missile, and 1d6
        grow back each dusk.

        An action also takes you and your gear to the Astral Plane, and another brings you back where you left, or as
        near as there is room.
    Robe of the Archmagi:
      icon: robe
      rarity: legendary
      attunement: true
      weight: 4
      bonuses:
        - acBase 15 + @abilities.dex.mod when unarmored
        - advantage when save magic
        - spellDC 2
        - roll 2 when attack spell
      text: >-
        For a sorcerer, warlock or wizard whose alignment suits its color: white for good, gray for neutral, black for
        evil. Unarmored, your AC is 15 + Dexterity. You save against all magic with advantage, and add 2 to your spell
        attacks and spell DC.
    Robe of Useful Items:
      icon: sewing-needle
      rarity: uncommon
      weight: 4
      uses: 22
      actions: { name: Pull a patch }
      text: >-
        An action pulls off a patch, which becomes the thing that it shows. With none left, the robe is ordinary.
        There are two apiece of dagger, sack, steel mirror, 10-foot pole, 50-foot rope and lit bullseye lantern, and
        4d4 more by d100:

        01–08 100 gp in a bag. 09–15 A silver coffer worth 500 gp. 16–22 A barred iron door that fits itself to an
        opening of up to 10 feet square. 23–30 Ten 100 gp gems. 31–44 A 24-foot ladder. 45–51 A riding horse and
        saddlebags. 52–59 A 10-foot pit, placed within 10 feet. 60–68 Four Potions of Healing. 69–75 A 12-foot
        rowboat. 76–83 A scroll of level 1 to 3. 84–90 Two mastiffs. 91–96 A window, 2 by 4 feet, through up to 2 feet
        of wall. 97–00 A portable ram.
    Wings of Flying:
      icon: wing-cloak
      rarity: rare
      attunement: true
      uses: 1
      per: short
      actions: { name: Spread wings, self: true, effects: { bonuses: fly 60, lasts: 1 hour } }
      text: >-
        Action: the cloak becomes wings, and you fly at 60 feet for an hour, or until another action folds them. They
        then need 1d12 hours to recover, counted here as a rest.

- folder: Magic Items/Wondrous Items/Gloves and Bracers
  shared: { type: gear, material: leather, weight: 1, attunement: true }
  entries:
    Bracers of Archery:
      icon: bracer
      rarity: uncommon
      actions: { name: With a bow, when: ranged weapon, damage: 2 }
      text: You are proficient with shortbows and longbows, and your shots from them deal 2 more damage.
    Bracers of Defense:
      icon: bracers
      rarity: rare
      bonuses: ac 2 when unarmored noShield
      text: They add 2 to your AC so long as you have neither armor nor shield.
    Gauntlets of Ogre Power:
      icon: gauntlet
      rarity: uncommon
      material: steel
      bonuses: scoreAtLeast 19 when str
      text: Their wearer's Strength is at least 19.
    Gloves of Missile Snaring:
      icon: gloves
      rarity: uncommon
      actions:
        name: Snare
        trigger: hit
        self: true
        effects: { bonuses: reduceHit 1d10 + @abilities.dex.mod when ranged weapon, lasts: instant }
        when: ranged weapon
      text: >-
        Reaction, with a hand free: take 1d10 + Dexterity off the damage of a ranged weapon's hit on you. If none is
        left, you catch the missile, provided that it fits in your hand.
    Gloves of Swimming and Climbing:
      icon: winter-gloves
      rarity: uncommon
      bonuses: [climb @attributes.movement.walk, swim @attributes.movement.walk]
      actions:
        name: Climb or swim
        activation: free
        self: true
        effects: { bonuses: roll 5 when check ath, endsOn: roll }
      text: You climb and swim at your full speed, and add 5 to Athletics checks for either.

- folder: Magic Items/Wondrous Items/Headwear
  shared: { type: gear, material: steel }
  entries:
    Circlet of Blasting:
      icon: tiara
      rarity: uncommon
      material: silver
      uses: 1
      per: dawn
      actions: { casts: Scorching Ray, fixedAttack: 5 }
      text: Once a day, an action casts Scorching Ray, at +5 to hit.
    Eyes of Charming:
      icon: spectacle-lenses
      rarity: uncommon
      attunement: true
      material: glass
      uses: 3
      per: dawn
      actions: { casts: Charm Person, dc: 13 }
      text: >-
        Crystal lenses. An action and a charge cast Charm Person (DC 13) on a humanoid within 30 feet whose gaze you
        can meet.
    Eyes of Minute Seeing:
      icon: microscope-lens
      rarity: uncommon
      material: glass
      actions:
        name: Look closely
        activation: free
        self: true
        effects: { bonuses: advantage when check inv, endsOn: roll }
      text: >-
        Crystal lenses that show the finest detail within a foot of your face. Investigation by sight has advantage at
        that distance.
    Eyes of the Eagle:
      icon: eagle-head
      rarity: uncommon
      attunement: true
      material: glass
      bonuses: advantage when check prc sight
      text: >-
        Crystal lenses that give advantage on Perception by sight. In clear air, you can pick out something 2 feet
        wide from very far away.
    Goggles of Night:
      icon: steampunk-goggles
      rarity: uncommon
      material: glass
      bonuses: darkvision 60
      text: They give darkvision to 60 feet, or add 60 feet to what you have.
    Hat of Disguise:
      icon: pointy-hat
      rarity: uncommon
      attunement: true
      material: cloth
      actions: { casts: Disguise Self }
      text: An action casts Disguise Self, as often as you like. The disguise comes off with the hat.
    Headband of Intellect:
      icon: headband-knot
      rarity: uncommon
      attunement: true
      material: cloth
      bonuses: scoreAtLeast 19 when int
      text: Its wearer's Intelligence is at least 19.
    Helm of Brilliance:
      icon: crested-helmet
      rarity: veryRare
      attunement: true
      weight: 3
      uses: 55
      bonuses: resistance fire
      actions:
        - { casts: Daylight, dc: 18 }
        - { casts: Fireball, dc: 18 }
        - { casts: Wall of Fire, dc: 18 }
        - { casts: Prismatic Spray, dc: 18 }
        - { name: Flaming weapon, pay: none, self: true, effects: { bonuses: damage 1d6 fire when bound } }
        - { name: Sear undead, activation: free, pay: none, range: 30, damage: 1d6 radiant }
        - { name: Shatter, activation: free, pay: none, area: 60 sphere, save: dex, dc: 17 }
      text: >-
        An action destroys one of its gems to cast a spell at DC 18: Daylight from its 4d10 opals, Fireball from 3d10
        fire opals, Wall of Fire from 2d10 rubies, Prismatic Spray from 1d10 diamonds. A gem pried out turns to dust,
        and the magic ends with the last.

        With a ruby left, you resist fire. With a diamond, it glows dimly to 30 feet when undead are that near, and
        one that begins a turn there takes 1d6 radiant damage. With a fire opal, an action sets your weapon ablaze for
        1d6 extra fire damage (bright to 10 feet, dim to 20), until you let go of it or spend a bonus action.

        When a failed save against a spell deals you fire damage, roll a d20. On a 1 the helm bursts: all others
        within 60 feet pass a DC 17 Dexterity save or take 1 radiant damage per gem.
    Helm of Comprehending Languages:
      icon: light-helm
      rarity: uncommon
      weight: 3
      actions: { casts: Comprehend Languages }
      text: An action casts Comprehend Languages, as often as you like.
    Helm of Telepathy:
      icon: elf-helmet
      rarity: uncommon
      attunement: true
      weight: 3
      uses: 1
      per: dawn
      actions:
        - { casts: Detect Thoughts, pay: none, dc: 13 }
        - { casts: Suggestion, dc: 13 }
      text: >-
        An action casts Detect Thoughts (DC 13), at will. While you focus on a creature with it, either of you can
        send the other a thought as a bonus action. Once a day, an action casts Suggestion (DC 13) on that creature.
    Helm of Teleportation:
      icon: visored-helm
      rarity: rare
      attunement: true
      weight: 3
      uses: 3
      per: dawn
      recovery: 1d3
      actions: { casts: Teleport }
      text: An action and a charge cast Teleport.

- folder: Magic Items/Wondrous Items/Ioun Stones
  shared: { type: gear, material: stone, hp: 10, icon: orbital, attunement: true }
  entries:
    Ioun Stone of Absorption:
      rarity: veryRare
      uses: 20
      actions: { name: Absorb, activation: reaction, self: true, pay: 1-4 uses }
      text: >-
        A lavender ellipsoid. Reaction: cancel a spell of up to 4th level that a caster in sight aims at you alone. It
        can cancel 20 levels in all, never more than it has left, and then goes gray and dead.

        An action sets it circling your head, where it works, or stows it. It counts as worn, and has AC 24 and
        resistance to all damage. To snatch it takes an action, and a hit or a DC 24 Acrobatics check.
    Ioun Stone of Agility:
      rarity: veryRare
      bonuses: scoreUpTo20 2 when dex
      text: >-
        A deep red sphere that raises your Dexterity by 2, to 20 at most.

        An action sets it circling your head, where it works, or stows it. It counts as worn, and has AC 24 and
        resistance to all damage. To snatch it takes an action, and a hit or a DC 24 Acrobatics check.
    Ioun Stone of Awareness:
      rarity: rare
      text: >-
        A dark blue rhomboid. Nothing surprises you.

        An action sets it circling your head, where it works, or stows it. It counts as worn, and has AC 24 and
        resistance to all damage. To snatch it takes an action, and a hit or a DC 24 Acrobatics check.
    Ioun Stone of Fortitude:
      rarity: veryRare
      bonuses: scoreUpTo20 2 when con
      text: >-
        A pink rhomboid that raises your Constitution by 2, to 20 at most.

        An action sets it circling your head, where it works, or stows it. It counts as worn, and has AC 24 and
        resistance to all damage. To snatch it takes an action, and a hit or a DC 24 Acrobatics check.
    Ioun Stone of Greater Absorption:
      rarity: legendary
      uses: 50
      actions: { name: Absorb, activation: reaction, self: true, pay: 1-8 uses }
      text: >-
        A lavender and green ellipsoid. Reaction: cancel a spell of up to 8th level that a caster in sight aims at you
        alone. It can cancel 50 levels in all, never more than it has left, and then goes gray and dead.

        An action sets it circling your head, where it works, or stows it. It counts as worn, and has AC 24 and
        resistance to all damage. To snatch it takes an action, and a hit or a DC 24 Acrobatics check.
    Ioun Stone of Insight:
      rarity: veryRare
      bonuses: scoreUpTo20 2 when wis
      text: >-
        A glowing blue sphere that raises your Wisdom by 2, to 20 at most.

        An action sets it circling your head, where it works, or stows it. It counts as worn, and has AC 24 and
        resistance to all damage. To snatch it takes an action, and a hit or a DC 24 Acrobatics check.
    Ioun Stone of Intellect:
      rarity: veryRare
      bonuses: scoreUpTo20 2 when int
      text: >-
        A scarlet and blue sphere that raises your Intelligence by 2, to 20 at most.

        An action sets it circling your head, where it works, or stows it. It counts as worn, and has AC 24 and
        resistance to all damage. To snatch it takes an action, and a hit or a DC 24 Acrobatics check.
    Ioun Stone of Leadership:
      rarity: veryRare
      bonuses: scoreUpTo20 2 when cha
      text: >-
        A pink and green sphere that raises your Charisma by 2, to 20 at most.

        An action sets it circling your head, where it works, or stows it. It counts as worn, and has AC 24 and
        resistance to all damage. To snatch it takes an action, and a hit or a DC 24 Acrobatics check.
    Ioun Stone of Mastery:
      rarity: legendary
      bonuses: proficiencyBonus 1
      text: >-
        A pale green prism that raises your proficiency bonus by 1. Whatever you are proficient in gains by it.

        An action sets it circling your head, where it works, or stows it. It counts as worn, and has AC 24 and
        resistance to all damage. To snatch it takes an action, and a hit or a DC 24 Acrobatics check.
    Ioun Stone of Protection:
      rarity: rare
      bonuses: ac 1
      text: >-
        A dusty rose prism that adds 1 to your AC.

        An action sets it circling your head, where it works, or stows it. It counts as worn, and has AC 24 and
        resistance to all damage. To snatch it takes an action, and a hit or a DC 24 Acrobatics check.
    Ioun Stone of Regeneration:
      rarity: legendary
      actions: { name: An hour, activation: long, self: true, healing: 15 }
      text: >-
        A pearly spindle. Each full hour heals you by 15, so long as you have a hit point.

        An action sets it circling your head, where it works, or stows it. It counts as worn, and has AC 24 and
        resistance to all damage. To snatch it takes an action, and a hit or a DC 24 Acrobatics check.
    Ioun Stone of Reserve:
      rarity: rare
      uses: 3
      actions: { name: Release a spell, pay: 1-3 uses }
      text: >-
        A purple prism that holds up to 3 levels of spells, and is found with 1d4 − 1. Anyone touching it can cast a
        spell into it, which takes up its slot's level, or is lost if there is no room. You can cast what it holds,
        once, with the level, DC, attack bonus and ability of whoever stored it.

        An action sets it circling your head, where it works, or stows it. It counts as worn, and has AC 24 and
        resistance to all damage. To snatch it takes an action, and a hit or a DC 24 Acrobatics check.
    Ioun Stone of Strength:
      rarity: veryRare
      bonuses: scoreUpTo20 2 when str
      text: >-
        A pale blue rhomboid that raises your Strength by 2, to 20 at most.

        An action sets it circling your head, where it works, or stows it. It counts as worn, and has AC 24 and
        resistance to all damage. To snatch it takes an action, and a hit or a DC 24 Acrobatics check.
    Ioun Stone of Sustenance:
      rarity: rare
      text: >-
        A clear spindle. You need no food or water.

        An action sets it circling your head, where it works, or stows it. It counts as worn, and has AC 24 and
        resistance to all damage. To snatch it takes an action, and a hit or a DC 24 Acrobatics check.
