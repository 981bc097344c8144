- shared: { type: class }
  entries:
    Barbarian:
      icon: barbarian
      hitDie: 12
      scale:
        rages: { 1: 2, 3: 3, 6: 4, 12: 5, 17: 6, 20: 99 }
        rageDamage: { 1: 2, 9: 3, 16: 4 }
        brutalCritical: { 9: 1, 13: 2, 17: 3 }
      requires: str 13
      suggests: [str, con, dex, wis, cha, ath, prc, sur, Greataxe, 2 Handaxe, Soldier of Fortune, Thick-Skinned]
      features:
        1: Rage
        2: [Reckless Attack, Danger Sense]
        3: Primal Path
        5: [Extra Attack, Fast Movement]
        7: Feral Instinct
        9: Brutal Critical
        11: Relentless Rage
        15: Persistent Rage
        18: Indomitable Might
        20: Primal Champion
      grants:
        - { feature: Unarmored Defense (Barbarian), needs: "!Unarmored Defense (Monk)" }
        - { save: [str, con], only: first }
        - { weapon: [simple, martial] }
        - { armor: [light, medium], only: first }
        - { armor: shield }
        - { skill: [ani, ath, itm, nat, prc, sur], pick: 2, only: first }
        - { subclass: any, name: Primal Path, at: 3 }
        - &improvements { improvement: any, at: [4, 8, 12, 16, 19] }
        - { equipment: [Greataxe, any martial melee], pick: 1 }
        - { equipment: [2 Handaxe, any simple], pick: 1 }
        - { equipment: [Explorer's Pack, 4 Javelin] }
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
      requires: cha 13
      suggests:
        [
          cha,
          dex,
          con,
          wis,
          int,
          per,
          prf,
          dec,
          ins,
          prc,
          Lute,
          Rapier,
          Wandering Player,
          Silver Tongue,
          Vicious Mockery,
          Minor Illusion,
          Healing Word,
          Faerie Fire,
          Thunderwave,
          Sleep,
          Shatter,
          Hypnotic Pattern,
        ]
      features:
        1: [Spellcasting (Bard), Bardic Inspiration]
        2: [Jack of All Trades, Song of Rest]
        3: [Expertise, Bard College]
        5: Font of Inspiration
        6: Countercharm
        10: Magical Secrets
        20: Superior Inspiration
      grants:
        - { save: [dex, cha], only: first }
        - { weapon: [simple, hand-crossbow, longsword, rapier, shortsword], only: first }
        - { armor: light }
        - { skill: any, pick: 3, only: first }
        - { skill: any, pick: 1, only: later }
        - {
            tool: &instruments [Bagpipes, Drum, Dulcimer, Flute, Horn, Lute, Lyre, Pan Flute, Shawm, Viol],
            pick: 3,
            only: first,
          }
        - { tool: *instruments, pick: 1, only: later }
        - { expertise: any, pick: 2, at: [3, 10] }
        - { subclass: any, name: Bard College, at: 3 }
        - *improvements
        - { spell: any, name: Magical Secrets, list: any, pick: 2, at: [10, 14, 18] }
        - { equipment: [Rapier, Longsword, any simple], pick: 1 }
        - { equipment: [Diplomat's Pack, Entertainer's Pack], pick: 1 }
        - { equipment: *instruments, pick: 1 }
        - { equipment: [Leather Armor, Dagger] }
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
        destroyUndead: { 5: 2, 8: 4, 11: 8, 14: 12, 17: 16 } # quarters of a challenge
        divineStrike: { 8: 1d8, 14: 2d8 }
        preserveLife: [0, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 95, 100]
        cantripsKnown: { 1: 3, 4: 4, 10: 5 }
      requires: wis 13
      suggests:
        [
          wis,
          con,
          str,
          dex,
          cha,
          med,
          ins,
          rel,
          Mace,
          Scale Mail,
          Priest's Pack,
          Acolyte,
          Field Surgeon,
          Sacred Flame,
          Guidance,
          Spare the Dying,
          Healing Word,
          Guiding Bolt,
          Shield of Faith,
          Sanctuary,
          Aid,
          Hold Person,
          Spirit Guardians,
        ]
      features:
        1: [Spellcasting (Cleric), Divine Domain]
        2: [Channel Divinity (Cleric), "Channel Divinity: Turn Undead"]
        5: Destroy Undead
        10: Divine Intervention
      grants:
        - { save: [wis, cha], only: first }
        - { weapon: simple, only: first }
        - { armor: [light, medium, shield] }
        - { skill: [his, ins, med, per, rel], pick: 2, only: first }
        - { subclass: any, name: Divine Domain }
        - *improvements
        - { equipment: [Mace, Warhammer], pick: 1 }
        - { equipment: [Scale Mail, Leather Armor, Chain Mail], pick: 1 }
        - &crossbow { equipment: [Light Crossbow + 20 Crossbow Bolt, any simple], pick: 1 }
        - &priest { equipment: [Priest's Pack, Explorer's Pack], pick: 1 }
        - &symbol { equipment: [Amulet, Emblem, Reliquary], name: Holy symbol, pick: 1 }
        - { equipment: Shield }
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
        naturalRecovery: [0, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10]
        cantripsKnown: { 1: 2, 4: 3, 10: 4 }
      requires: wis 13
      suggests:
        [
          wis,
          con,
          dex,
          int,
          cha,
          nat,
          prc,
          ani,
          Marsh Guide,
          Unbroken Focus,
          Produce Flame,
          Guidance,
          Shillelagh,
          Healing Word,
          Entangle,
          Faerie Fire,
          Thunderwave,
          Cure Wounds,
          Moonbeam,
          Call Lightning,
        ]
      features:
        1: [Spellcasting (Druid), Druidic]
        2: [Wild Shape, Druid Circle]
        18: [Timeless Body (Druid), Beast Spells]
        20: Archdruid
      grants:
        - { save: [int, wis], only: first }
        - { weapon: [club, dagger, dart, javelin, mace, quarterstaff, scimitar, sickle, sling, spear], only: first }
        - { armor: [light, medium, shield] }
        - { skill: [ani, arc, ins, med, nat, prc, rel, sur], pick: 2, only: first }
        - { tool: Herbalism Kit, only: first }
        - { language: Druidic }
        - { subclass: any, name: Druid Circle, at: 2 }
        - *improvements
        - { equipment: [Shield, any simple], pick: 1 }
        - { equipment: [Scimitar, any simple melee], pick: 1 }
        - { equipment: [Sprig of Mistletoe, Totem, Wooden Staff, Yew Wand], name: Druidic focus, pick: 1 }
        - { equipment: [Leather Armor, Explorer's Pack] }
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
      requires: str/dex 13
      suggests:
        [str, con, dex, wis, cha, ath, prc, "Fighting Style: Defense", Longsword, Soldier of Fortune, Shield Wall]
      features:
        1: [Fighting Style, Second Wind]
        2: Action Surge
        3: Martial Archetype
        5: Extra Attack
        9: Indomitable
      grants:
        - name: Fighting Style
          pick: 1
          feature:
            - &archery "Fighting Style: Archery"
            - &defense "Fighting Style: Defense"
            - &dueling "Fighting Style: Dueling"
            - &greatWeapon "Fighting Style: Great Weapon Fighting"
            - &protection "Fighting Style: Protection"
            - &twoWeapon "Fighting Style: Two-Weapon Fighting"
        - { save: [str, con], only: first }
        - { weapon: [simple, martial] }
        - { armor: [light, medium, shield] }
        - { armor: heavy, only: first }
        - { skill: [acr, ani, ath, his, ins, itm, prc, sur], pick: 2, only: first }
        - { subclass: any, name: Martial Archetype, at: 3 }
        - { improvement: any, at: [4, 6, 8, 12, 14, 16, 19] }
        - { equipment: [Chain Mail, Leather Armor + Longbow + 20 Arrow], pick: 1 }
        - &arms { equipment: [any martial + Shield, any martial + any martial], pick: 1 }
        - { equipment: [Light Crossbow + 20 Crossbow Bolt, 2 Handaxe], pick: 1 }
        - &pack { equipment: [Dungeoneer's Pack, Explorer's Pack], pick: 1 }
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
      requires: [dex 13, wis 13]
      suggests: [dex, wis, con, str, int, acr, ste, ins, Courier, Long Strider]
      features:
        1: Martial Arts
        2: [Ki, Flurry of Blows, Patient Defense, Step of the Wind, Unarmored Movement]
        3: [Monastic Tradition, Deflect Missiles]
        4: Slow Fall
        5: [Extra Attack, Stunning Strike]
        6: Ki-Empowered Strikes
        7: [Evasion, Stillness of Mind]
        10: Purity of Body
        13: Tongue of the Sun and Moon
        14: Diamond Soul
        15: Timeless Body (Monk)
        18: Empty Body
        20: Perfect Self
      grants:
        - { feature: Unarmored Defense (Monk), needs: "!Unarmored Defense (Barbarian)" }
        - { save: [str, dex], only: first }
        - { weapon: [simple, shortsword] }
        - { skill: [acr, ath, his, ins, rel, ste], pick: 2, only: first }
        - pick: 1
          only: first
          tool:
            [
              Alchemist's Supplies,
              Brewer's Supplies,
              Calligrapher's Supplies,
              Carpenter's Tools,
              Cartographer's Tools,
              Cobbler's Tools,
              Cook's Utensils,
              Glassblower's Tools,
              Jeweler's Tools,
              Leatherworker's Tools,
              Mason's Tools,
              Painter's Supplies,
              Potter's Tools,
              Smith's Tools,
              Tinker's Tools,
              Weaver's Tools,
              Woodcarver's Tools,
              Bagpipes,
              Drum,
              Dulcimer,
              Flute,
              Horn,
              Lute,
              Lyre,
              Pan Flute,
              Shawm,
              Viol,
            ]
        - { subclass: any, name: Monastic Tradition, at: 3 }
        - *improvements
        - { equipment: [Shortsword, any simple], pick: 1 }
        - *pack
        - { equipment: 10 Dart }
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
      requires: [str 13, cha 13]
      suggests:
        [
          str,
          cha,
          con,
          wis,
          dex,
          ath,
          per,
          "Fighting Style: Defense",
          Longsword,
          Soldier of Fortune,
          Shield Wall,
          Bless,
          Cure Wounds,
          Shield of Faith,
          Divine Favor,
          Aid,
        ]
      features:
        1: [Divine Sense, Lay on Hands]
        2: [Fighting Style, Spellcasting (Paladin), Divine Smite]
        3: [Divine Health, Sacred Oath, Channel Divinity (Paladin)]
        5: Extra Attack
        6: Aura of Protection
        10: Aura of Courage
        11: Improved Divine Smite
        14: Cleansing Touch
        18: Aura Improvements
      grants:
        - { feature: [*defense, *dueling, *greatWeapon, *protection], name: Fighting Style, pick: 1, at: 2 }
        - { save: [wis, cha], only: first }
        - { weapon: [simple, martial] }
        - { armor: [light, medium, shield] }
        - { armor: heavy, only: first }
        - { skill: [ath, ins, itm, med, per, rel], pick: 2, only: first }
        - { subclass: any, name: Sacred Oath, at: 3 }
        - *improvements
        - *arms
        - { equipment: [5 Javelin, any simple melee], pick: 1 }
        - *priest
        - *symbol
        - { equipment: Chain Mail }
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
      requires: [dex 13, wis 13]
      suggests:
        [
          dex,
          wis,
          con,
          str,
          int,
          prc,
          ste,
          sur,
          Beasts,
          Forest,
          Leather Armor,
          Marsh Guide,
          Steady Aim,
          Hunter's Mark,
          Cure Wounds,
          Goodberry,
          Pass Without Trace,
        ]
      features:
        1: [Favored Enemy, Natural Explorer]
        2: [Fighting Style, Spellcasting (Ranger)]
        3: [Ranger Archetype, Primeval Awareness]
        5: Extra Attack
        8: Land's Stride
        10: Hide in Plain Sight
        14: Vanish
        18: Feral Senses
        20: Foe Slayer
      grants:
        - { feature: [*archery, *defense, *dueling, *twoWeapon], name: Fighting Style, pick: 1, at: 2 }
        - name: Favored Enemy
          pick: 1
          at: [1, 6, 14]
          note:
            [
              Aberrations,
              Beasts,
              Celestials,
              Constructs,
              Dragons,
              Elementals,
              Fey,
              Fiends,
              Giants,
              Monstrosities,
              Oozes,
              Plants,
              Undead,
              Gnolls and orcs,
              Goblinoids and kobolds,
              Humans and elves,
            ]
        - { language: any, name: A favored enemy's language, pick: 1, at: [1, 6, 14] }
        - {
            note: [Arctic, Coast, Desert, Forest, Grassland, Mountain, Swamp],
            name: Natural Explorer,
            pick: 1,
            at: [1, 6, 10],
          }
        - { save: [str, dex], only: first }
        - { weapon: [simple, martial] }
        - { armor: [light, medium, shield] }
        - { skill: &rangerSkills [ani, ath, ins, inv, nat, prc, ste, sur], pick: 3, only: first }
        - { skill: *rangerSkills, pick: 1, only: later }
        - { subclass: any, name: Ranger Archetype, at: 3 }
        - *improvements
        - { equipment: [Scale Mail, Leather Armor], pick: 1 }
        - { equipment: [2 Shortsword, any simple melee + any simple melee], pick: 1 }
        - *pack
        - { equipment: [Longbow, 20 Arrow] }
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
      requires: dex 13
      suggests: [dex, con, int, wis, cha, ste, prc, acr, inv, slt, Smuggler, Hair Trigger]
      features:
        1: [Expertise, Sneak Attack, Thieves' Cant]
        2: Cunning Action
        3: Roguish Archetype
        5: Uncanny Dodge
        7: Evasion
        11: Reliable Talent
        14: Blindsense
        15: Slippery Mind
        18: Elusive
        20: Stroke of Luck
      grants:
        - { save: [dex, int], only: first }
        - { weapon: [simple, hand-crossbow, longsword, rapier, shortsword], only: first }
        - { armor: light }
        - { skill: &rogueSkills [acr, ath, dec, ins, itm, inv, prc, prf, per, slt, ste], pick: 4, only: first }
        - { skill: *rogueSkills, pick: 1, only: later }
        - { tool: Thieves' Tools }
        - { language: Thieves' Cant }
        - { expertise: Thieves' Tools, pick: 2, at: [1, 6] }
        - { subclass: any, name: Roguish Archetype, at: 3 }
        - { improvement: any, at: [4, 8, 10, 12, 16, 19] }
        - { equipment: [Rapier, Shortsword], pick: 1 }
        - { equipment: [Shortbow + Quiver + 20 Arrow, Shortsword], pick: 1 }
        - { equipment: [Burglar's Pack, Dungeoneer's Pack, Explorer's Pack], pick: 1 }
        - { equipment: [Leather Armor, 2 Dagger, Thieves' Tools] }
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
      requires: cha 13
      suggests:
        [
          cha,
          con,
          dex,
          wis,
          int,
          arc,
          per,
          Wandering Player,
          Unbroken Focus,
          Fire Bolt,
          Ray of Frost,
          Light,
          Mage Hand,
          Magic Missile,
          Shield,
          Burning Hands,
          Scorching Ray,
          Misty Step,
          Fireball,
        ]
      features:
        1: [Spellcasting (Sorcerer), Sorcerous Origin]
        2: [Font of Magic, Flexible Casting]
        3: Metamagic
        20: Sorcerous Restoration
      grants:
        - name: Metamagic
          pick: 2
          at: 3
          feature: &metamagic
            - "Metamagic: Careful Spell"
            - "Metamagic: Distant Spell"
            - "Metamagic: Empowered Spell"
            - "Metamagic: Extended Spell"
            - "Metamagic: Heightened Spell"
            - "Metamagic: Quickened Spell"
            - "Metamagic: Subtle Spell"
            - "Metamagic: Twinned Spell"
        - { feature: *metamagic, name: Metamagic, pick: 1, at: [10, 17] }
        - { save: [con, cha], only: first }
        - &mageWeapons { weapon: [dagger, dart, sling, quarterstaff, light-crossbow], only: first }
        - { skill: [arc, dec, ins, itm, per, rel], pick: 2, only: first }
        - { subclass: any, name: Sorcerous Origin }
        - *improvements
        - *crossbow
        - &focus { equipment: [Component Pouch, Crystal, Orb, Rod, Staff, Wand], name: Pouch or arcane focus, pick: 1 }
        - *pack
        - { equipment: 2 Dagger }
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
      requires: cha 13
      suggests:
        [
          cha,
          con,
          dex,
          wis,
          int,
          arc,
          dec,
          Gravedigger,
          Unbroken Focus,
          Eldritch Blast,
          Minor Illusion,
          Hellish Rebuke,
          Burning Hands,
          Command,
          Scorching Ray,
          Misty Step,
          Fireball,
          "Eldritch Invocation: Agonizing Blast",
          "Eldritch Invocation: Devil's Sight",
          Pact of the Tome,
        ]
      features:
        1: [Otherworldly Patron, Pact Magic]
        2: Eldritch Invocations
        3: Pact Boon
        11: Mystic Arcanum
        20: Eldritch Master
      grants:
        - { save: [wis, cha], only: first }
        - { weapon: simple }
        - { armor: light }
        - { skill: [arc, dec, his, itm, inv, nat, rel], pick: 2, only: first }
        - { subclass: any, name: Otherworldly Patron }
        - *improvements
        - { feature: [Pact of the Blade, Pact of the Chain, Pact of the Tome], name: Pact Boon, pick: 1, at: 3 }
        - { cantrip: any, name: Book of Shadows, list: any, pick: 3, at: 3, needs: Pact of the Tome }
        - { arcanum: 6, pick: 1, at: 11 }
        - { arcanum: 7, pick: 1, at: 13 }
        - { arcanum: 8, pick: 1, at: 15 }
        - { arcanum: 9, pick: 1, at: 17 }
        - *crossbow
        - *focus
        - { equipment: [Scholar's Pack, Dungeoneer's Pack], pick: 1 }
        - { equipment: [Leather Armor, any simple, 2 Dagger] }
        - { feature: any, name: Eldritch Invocations, pick: 2, at: 2 }
        - { feature: any, name: Eldritch Invocations, pick: 1, at: [5, 7, 9, 12, 15, 18] }
        - name: Eldritch Invocations
          at: 2
          offer:
            - "Eldritch Invocation: Armor of Shadows"
            - "Eldritch Invocation: Beast Speech"
            - "Eldritch Invocation: Beguiling Influence"
            - "Eldritch Invocation: Devil's Sight"
            - "Eldritch Invocation: Eldritch Sight"
            - "Eldritch Invocation: Eyes of the Rune Keeper"
            - "Eldritch Invocation: Fiendish Vigor"
            - "Eldritch Invocation: Gaze of Two Minds"
            - "Eldritch Invocation: Mask of Many Faces"
            - "Eldritch Invocation: Misty Visions"
            - "Eldritch Invocation: Thief of Five Fates"
        - name: Eldritch Invocations
          at: 2
          needs: Eldritch Blast
          offer:
            - "Eldritch Invocation: Agonizing Blast"
            - "Eldritch Invocation: Eldritch Spear"
            - "Eldritch Invocation: Repelling Blast"
        - name: Eldritch Invocations
          at: 3
          needs: Pact of the Tome
          offer: "Eldritch Invocation: Book of Ancient Secrets"
        - name: Eldritch Invocations
          at: 3
          needs: Pact of the Chain
          offer: "Eldritch Invocation: Voice of the Chain Master"
        - name: Eldritch Invocations
          at: 5
          offer:
            - "Eldritch Invocation: Mire the Mind"
            - "Eldritch Invocation: One with Shadows"
            - "Eldritch Invocation: Sign of Ill Omen"
        - name: Eldritch Invocations
          at: 5
          needs: Pact of the Blade
          offer: "Eldritch Invocation: Thirsting Blade"
        - name: Eldritch Invocations
          at: 7
          offer:
            - "Eldritch Invocation: Bewitching Whispers"
            - "Eldritch Invocation: Dreadful Word"
            - "Eldritch Invocation: Sculptor of Flesh"
        - name: Eldritch Invocations
          at: 9
          offer:
            - "Eldritch Invocation: Ascendant Step"
            - "Eldritch Invocation: Minions of Chaos"
            - "Eldritch Invocation: Otherworldly Leap"
            - "Eldritch Invocation: Whispers of the Grave"
        - name: Eldritch Invocations
          at: 12
          needs: Pact of the Blade
          offer: "Eldritch Invocation: Lifedrinker"
        - name: Eldritch Invocations
          at: 15
          offer:
            - "Eldritch Invocation: Master of Myriad Forms"
            - "Eldritch Invocation: Visions of Distant Realms"
            - "Eldritch Invocation: Witch Sight"
        - name: Eldritch Invocations
          at: 15
          needs: Pact of the Chain
          offer: "Eldritch Invocation: Chains of Carceri"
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
      requires: int 13
      suggests:
        [
          int,
          con,
          dex,
          wis,
          cha,
          arc,
          inv,
          his,
          Copyist,
          Unbroken Focus,
          Fire Bolt,
          Mage Hand,
          Light,
          Ray of Frost,
          Fireball,
          Counterspell,
          Scorching Ray,
          Misty Step,
          Magic Missile,
          Shield,
          Mage Armor,
          Sleep,
          Burning Hands,
          Detect Magic,
          Thunderwave,
          Find Familiar,
        ]
      features:
        1: [Spellcasting (Wizard), Arcane Recovery]
        2: Arcane Tradition
        18: Spell Mastery
        20: Signature Spells
      grants:
        - { save: [int, wis], only: first }
        - *mageWeapons
        - { skill: [arc, his, ins, inv, med, rel], pick: 2, only: first }
        - { subclass: any, name: Arcane Tradition, at: 2 }
        - *improvements
        - { book: any, pick: 6 }
        - { book: any, pick: 2, at: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20] }
        - { equipment: [Quarterstaff, Dagger], pick: 1 }
        - *focus
        - { equipment: [Scholar's Pack, Explorer's Pack], pick: 1 }
        - { equipment: Spellbook }
      text: >-
        A scholar of magic, whose spellbook can hold an answer to anything.

        Hit points: 6 at 1st level, then 1d6 (or 4) a level, each plus your Constitution modifier. Saves: Intelligence
        and Wisdom.

        Training: daggers, darts, slings, quarterstaffs, light crossbows, no armour.

        Skills: two of Arcana, History, Insight, Investigation, Medicine, Religion.

        Level 1: Spellcasting, Arcane Recovery. Level 2: Arcane Tradition, with more at 6, 10 and 14. Level 18: Spell
        Mastery. Level 20: Signature Spells.

        At levels 4, 8, 12, 16 and 19, add 2 to one ability score or 1 to each of two, up to 20.
