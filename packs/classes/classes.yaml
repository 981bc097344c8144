- shared: { type: class }
  entries:
    Barbarian:
      icon: barbarian
      hitDie: 12
      scale:
        rages: { 1: 2, 3: 3, 6: 4, 12: 5, 17: 6, 20: 99 }
        rageDamage: { 1: 2, 9: 3, 16: 4 }
        brutalCritical: { 9: 1, 13: 2, 17: 3 }
      text: >-
        A warrior who wins by fury and toughness.

        Hit points: 12 at 1st level, then 1d12 (or 7) a level, each plus your Constitution modifier. Saves: Strength and
        Constitution.

        Training: light and medium armour, shields, simple and martial weapons.

        Skills: two of Animal Handling, Athletics, Intimidation, Nature, Perception, Survival.

        Level 1: Rage, Unarmored Defense. Level 2: Reckless Attack, Danger Sense. Level 3: Primal Path, with more at 6,
        10 and 14. Level 5: Extra Attack, Fast Movement. Level 7: Feral Instinct. Level 9: Brutal Critical. Level 11:
        Relentless Rage. Level 15: Persistent Rage. Level 18: Indomitable Might. Level 20: Primal Champion.

        At levels 4, 8, 12, 16 and 19, add 2 to one ability score or 1 to each of two, up to 20.
    Bard:
      icon: lyre
      hitDie: 8
      caster: full
      spellAbility: cha
      rituals: ready
      scale:
        bardicDie: { 1: 1d6, 5: 1d8, 10: 1d10, 15: 1d12 }
        songOfRest: { 2: 1d6, 9: 1d8, 13: 1d10, 17: 1d12 }
        cantripsKnown: { 1: 2, 4: 3, 10: 4 }
        spellsKnown: [4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15, 15, 16, 18, 19, 19, 20, 22, 22, 22]
      text: >-
        A performer whose words and music are magic, and who is handy at everything.

        Hit points: 8 at 1st level, then 1d8 (or 5) a level, each plus your Constitution modifier. Saves: Dexterity and
        Charisma.

        Training: light armour, simple weapons, hand crossbows, longswords, rapiers, shortswords, any three instruments.

        Skills: any three.

        Level 1: Spellcasting, Bardic Inspiration. Level 2: Jack of All Trades, Song of Rest. Level 3: Expertise, again
        at 10, and Bard College, with more at 6 and 14. Level 5: Font of Inspiration. Level 6: Countercharm. Level 10:
        Magical Secrets, again at 14 and 18. Level 20: Superior Inspiration.

        At levels 4, 8, 12, 16 and 19, add 2 to one ability score or 1 to each of two, up to 20.
    Cleric:
      icon: holy-symbol
      hitDie: 8
      caster: full
      spellAbility: wis
      prepares: true
      rituals: ready
      scale:
        channelDivinity: { 2: 1, 6: 2, 18: 3 }
        divineStrike: { 8: 1d8, 14: 2d8 }
        preserveLife: [0, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 95, 100]
        cantripsKnown: { 1: 3, 4: 4, 10: 5 }
      text: >-
        A god's servant, who heals, protects and drives off the dead.

        Hit points: 8 at 1st level, then 1d8 (or 5) a level, each plus your Constitution modifier. Saves: Wisdom and
        Charisma.

        Training: light and medium armour, shields, simple weapons.

        Skills: two of History, Insight, Medicine, Persuasion, Religion.

        Level 1: Spellcasting, and Divine Domain, with more at 2, 6, 8 and 17. Level 2: Channel Divinity, Turn Undead.
        Level 5: Destroy Undead. Level 10: Divine Intervention, which is certain at 20.

        At levels 4, 8, 12, 16 and 19, add 2 to one ability score or 1 to each of two, up to 20.
    Druid:
      icon: oak-leaf
      hitDie: 8
      caster: full
      spellAbility: wis
      prepares: true
      rituals: ready
      scale:
        wildShapes: { 2: 2, 20: 99 }
        cantripsKnown: { 1: 2, 4: 3, 10: 4 }
      text: >-
        A keeper of the wild, who commands its weather and wears the shapes of its beasts.

        Hit points: 8 at 1st level, then 1d8 (or 5) a level, each plus your Constitution modifier. Saves: Intelligence
        and Wisdom.

        Training: light and medium armour and shields (none of metal), clubs, daggers, darts, javelins, maces,
        quarterstaffs, scimitars, sickles, slings, spears, the herbalism kit.

        Skills: two of Animal Handling, Arcana, Insight, Medicine, Nature, Perception, Religion, Survival.

        Level 1: Druidic, Spellcasting. Level 2: Wild Shape, and Druid Circle, with more at 6, 10 and 14. Level 18:
        Timeless Body, Beast Spells. Level 20: Archdruid.

        At levels 4, 8, 12, 16 and 19, add 2 to one ability score or 1 to each of two, up to 20.
    Fighter:
      icon: swordman
      hitDie: 10
      bonuses: attacks @scale.attacks
      scale:
        attacks: { 1: 1, 5: 2, 11: 3, 20: 4 }
        actionSurges: { 2: 1, 17: 2 }
        indomitable: { 9: 1, 13: 2, 17: 3 }
      text: >-
        A professional of arms, at home with any weapon and in any armour.

        Hit points: 10 at 1st level, then 1d10 (or 6) a level, each plus your Constitution modifier. Saves: Strength and
        Constitution.

        Training: all armour, shields, simple and martial weapons.

        Skills: two of Acrobatics, Animal Handling, Athletics, History, Insight, Intimidation, Perception, Survival.

        Level 1: Fighting Style, Second Wind. Level 2: Action Surge. Level 3: Martial Archetype, with more at 7, 10, 15
        and 18. Level 5: Extra Attack, with a third attack at 11 and a fourth at 20. Level 9: Indomitable.

        At levels 4, 6, 8, 12, 14, 16 and 19, add 2 to one ability score or 1 to each of two, up to 20.
    Monk:
      icon: monk-face
      hitDie: 8
      scale:
        martialArts: { 1: 1d4, 5: 1d6, 11: 1d8, 17: 1d10 }
        ki: [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]
        unarmoredMovement: { 2: 10, 6: 15, 10: 20, 14: 25, 18: 30 }
        slowFall: [0, 0, 0, 20, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 95, 100]
        wholenessOfBody: [0, 0, 0, 0, 0, 18, 21, 24, 27, 30, 33, 36, 39, 42, 45, 48, 51, 54, 57, 60]
      text: >-
        An ascetic whose trained body is weapon and armour both.

        Hit points: 8 at 1st level, then 1d8 (or 5) a level, each plus your Constitution modifier. Saves: Strength and
        Dexterity.

        Training: simple weapons, shortswords, one instrument or kind of artisan's tools, no armour.

        Skills: two of Acrobatics, Athletics, History, Insight, Religion, Stealth.

        Level 1: Unarmored Defense, Martial Arts. Level 2: Ki, Flurry of Blows, Patient Defense, Step of the Wind,
        Unarmored Movement. Level 3: Deflect Missiles, and Monastic Tradition, with more at 6, 11 and 17. Level 4: Slow
        Fall. Level 5: Extra Attack, Stunning Strike. Level 6: Ki-Empowered Strikes. Level 7: Evasion, Stillness of
        Mind. Level 10: Purity of Body. Level 13: Tongue of the Sun and Moon. Level 14: Diamond Soul. Level 15: Timeless
        Body. Level 18: Empty Body. Level 20: Perfect Self.

        At levels 4, 8, 12, 16 and 19, add 2 to one ability score or 1 to each of two, up to 20.
    Paladin:
      icon: templar-shield
      hitDie: 10
      caster: half
      spellAbility: cha
      prepares: true
      scale:
        layOnHands: [5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 95, 100]
        auraRange: { 6: 10, 18: 30 }
      text: >-
        A sworn champion, whose oath gives power to smite and to heal.

        Hit points: 10 at 1st level, then 1d10 (or 6) a level, each plus your Constitution modifier. Saves: Wisdom and
        Charisma.

        Training: all armour, shields, simple and martial weapons.

        Skills: two of Athletics, Insight, Intimidation, Medicine, Persuasion, Religion.

        Level 1: Divine Sense, Lay on Hands. Level 2: Fighting Style, Spellcasting, Divine Smite. Level 3: Divine
        Health, Channel Divinity, Oath Spells, and Sacred Oath, with more at 7, 15 and 20. Level 5: Extra Attack. Level
        6: Aura of Protection. Level 10: Aura of Courage. Level 11: Improved Divine Smite. Level 14: Cleansing Touch.
        Level 18: Aura Improvements.

        At levels 4, 8, 12, 16 and 19, add 2 to one ability score or 1 to each of two, up to 20.
    Ranger:
      icon: bowman
      hitDie: 10
      caster: half
      spellAbility: wis
      scale:
        favoredEnemies: { 1: 1, 6: 2, 14: 3 }
        favoredTerrains: { 1: 1, 6: 2, 10: 3 }
        spellsKnown: { 2: 2, 3: 3, 5: 4, 7: 5, 9: 6, 11: 7, 13: 8, 15: 9, 17: 10, 19: 11 }
      text: >-
        A hunter of the borderlands, with a little of their magic.

        Hit points: 10 at 1st level, then 1d10 (or 6) a level, each plus your Constitution modifier. Saves: Strength and
        Dexterity.

        Training: light and medium armour, shields, simple and martial weapons.

        Skills: three of Animal Handling, Athletics, Insight, Investigation, Nature, Perception, Stealth, Survival.

        Level 1: Favored Enemy, again at 6 and 14, and Natural Explorer, again at 6 and 10. Level 2: Fighting Style,
        Spellcasting. Level 3: Primeval Awareness, and Ranger Archetype, with more at 7, 11 and 15. Level 5: Extra
        Attack. Level 8: Land's Stride. Level 10: Hide in Plain Sight. Level 14: Vanish. Level 18: Feral Senses. Level
        20: Foe Slayer.

        At levels 4, 8, 12, 16 and 19, add 2 to one ability score or 1 to each of two, up to 20.
    Rogue:
      icon: rogue
      hitDie: 8
      scale:
        sneakAttack: { 1: 1d6, 3: 2d6, 5: 3d6, 7: 4d6, 9: 5d6, 11: 6d6, 13: 7d6, 15: 8d6, 17: 9d6, 19: 10d6 }
      text: >-
        A specialist in stealth, locks and the one well-placed blow.

        Hit points: 8 at 1st level, then 1d8 (or 5) a level, each plus your Constitution modifier. Saves: Dexterity and
        Intelligence.

        Training: light armour, simple weapons, hand crossbows, longswords, rapiers, shortswords, thieves' tools.

        Skills: four of Acrobatics, Athletics, Deception, Insight, Intimidation, Investigation, Perception, Performance,
        Persuasion, Sleight of Hand, Stealth.

        Level 1: Sneak Attack, Thieves' Cant, and Expertise, again at 6. Level 2: Cunning Action. Level 3: Roguish
        Archetype, with more at 9, 13 and 17. Level 5: Uncanny Dodge. Level 7: Evasion. Level 11: Reliable Talent. Level
        14: Blindsense. Level 15: Slippery Mind. Level 18: Elusive. Level 20: Stroke of Luck.

        At levels 4, 8, 10, 12, 16 and 19, add 2 to one ability score or 1 to each of two, up to 20.
    Sorcerer:
      icon: fire-spell-cast
      hitDie: 6
      caster: full
      spellAbility: cha
      scale:
        sorceryPoints: [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]
        metamagicKnown: { 3: 2, 10: 3, 17: 4 }
        cantripsKnown: { 1: 4, 4: 5, 10: 6 }
        spellsKnown: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 12, 13, 13, 14, 14, 15, 15, 15, 15]
      text: >-
        A caster born with magic, who knows few spells and bends them freely.

        Hit points: 6 at 1st level, then 1d6 (or 4) a level, each plus your Constitution modifier. Saves: Constitution
        and Charisma.

        Training: daggers, darts, slings, quarterstaffs, light crossbows, no armour.

        Skills: two of Arcana, Deception, Insight, Intimidation, Persuasion, Religion.

        Level 1: Spellcasting, and Sorcerous Origin, with more at 6, 14 and 18. Level 2: Font of Magic, Flexible
        Casting. Level 3: Metamagic, again at 10 and 17. Level 20: Sorcerous Restoration.

        At levels 4, 8, 12, 16 and 19, add 2 to one ability score or 1 to each of two, up to 20.
    Warlock:
      icon: warlock-hood
      hitDie: 8
      caster: pact
      spellAbility: cha
      scale:
        invocationsKnown: { 2: 2, 5: 3, 7: 4, 9: 5, 12: 6, 15: 7, 18: 8 }
        cantripsKnown: { 1: 2, 4: 3, 10: 4 }
        spellsKnown: [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15]
      text: >-
        A caster whose power is on loan from something great and strange.

        Hit points: 8 at 1st level, then 1d8 (or 5) a level, each plus your Constitution modifier. Saves: Wisdom and
        Charisma.

        Training: light armour, simple weapons.

        Skills: two of Arcana, Deception, History, Intimidation, Investigation, Nature, Religion.

        Level 1: Pact Magic, and Otherworldly Patron, with more at 6, 10 and 14. Level 2: Eldritch Invocations. Level 3:
        Pact Boon. Level 11: Mystic Arcanum, again at 13, 15 and 17. Level 20: Eldritch Master.

        At levels 4, 8, 12, 16 and 19, add 2 to one ability score or 1 to each of two, up to 20.
    Wizard:
      icon: pointy-hat
      hitDie: 6
      caster: full
      spellAbility: int
      prepares: true
      rituals: any
      scale:
        arcaneRecovery: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10]
        cantripsKnown: { 1: 3, 4: 4, 10: 5 }
      text: >-
        A scholar of magic, whose spellbook can hold an answer to anything.

        Hit points: 6 at 1st level, then 1d6 (or 4) a level, each plus your Constitution modifier. Saves: Intelligence
        and Wisdom.

        Training: daggers, darts, slings, quarterstaffs, light crossbows, no armour.

        Skills: two of Arcana, History, Insight, Investigation, Medicine, Religion.

        Level 1: Spellcasting, Arcane Recovery. Level 2: Arcane Tradition, with more at 6, 10 and 14. Level 18: Spell
        Mastery. Level 20: Signature Spells.

        At levels 4, 8, 12, 16 and 19, add 2 to one ability score or 1 to each of two, up to 20.
