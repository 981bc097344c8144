- folder: Celestials
  shared: { type: npc, creature: celestial }
  entries:
    Couatl:
      icon: sea-dragon
      text: A rainbow-winged serpent that keeps an old divine trust, and cannot lie.
      alignment: lawful good
      languages: all, telepathy 120 ft.
      disposition: neutral
      cr: 4
      hp: 97
      hitDice: 13d8+39
      naturalArmor: 14
      abilities: [16, 20, 17, 18, 20, 18]
      legs: 0
      saves: [con, wis, cha]
      speed: { fly: 90 }
      senses: { truesight: 120 }
      resistant: [radiant]
      immune: [psychic, bludgeoning, piercing, slashing]
      bypasses: [mgc]
      spellcasting: cha
      attacks:
        Bite:
          icon: fangs
          damage: 1d6 piercing
          ability: dex
          bonus: 1
          save: con
          dc: 13
          effects:
            - { conditions: poisoned, lasts: 24 hours }
            - { name: Asleep, conditions: unconscious, lasts: 24 hours }
          magical: true
          text: >-
            A victim who fails a DC 13 Constitution save is poisoned for 24 hours and sleeps through them, unless
            someone spends an action to wake it.
        Constrict:
          icon: snake-spiral
          damage: 2d6 bludgeoning
          bonus: 1
          range: 10
          effects: { name: Grappled (escape DC 15), conditions: [grappled, restrained] }
          magical: true
          text: Its coils grapple and restrain a Medium or smaller creature (escape DC 15), one at a time.
      features:
        Innate Spellcasting: &innate-spellcasting
          icon: magic-swirl
          text: "Its spells are inborn: they use Charisma and take no slots. It needs only its voice to cast."
        Magic Weapons: &magic-weapons
          icon: shining-sword
          text: Every weapon attack it makes counts as magical.
          bonuses: magical when weapon
        Shielded Mind:
          icon: brain
          text: It cannot be scried on or located, and nothing can read its thoughts or feelings.
        Change Shape:
          icon: transform
          category: action
          text: >-
            It takes the shape of a humanoid or beast of its own challenge or lower, or returns to its own, as it does
            on death. Its gear merges or is worn, as it likes.

            It keeps its statistics and speech, but uses that shape's AC, movement, Strength, Dexterity and actions, and
            can use its own bite if the shape has one. It gains whatever else the shape has, short of class features and
            legendary or lair actions.
          actions: { self: true }
      spells:
        Detect Evil and Good: { mode: innate }
        Detect Magic: { mode: innate }
        Detect Thoughts: { mode: innate }
        Bless: { uses: 3 }
        Create Food and Water: { uses: 3 }
        Cure Wounds: { uses: 3 }
        Lesser Restoration: { uses: 3 }
        Protection from Poison: { uses: 3 }
        Sanctuary: { uses: 3 }
        Shield: { uses: 3 }
        Dream: { uses: 1 }
        Greater Restoration: { uses: 1 }
        Scrying: { uses: 1 }
    Deva:
      icon: angel-outfit
      text: A messenger of the gods, often walking the world in a humbler shape.
      alignment: lawful good
      languages: all, telepathy 120 ft.
      disposition: neutral
      cr: 10
      hp: 136
      hitDice: 16d8+64
      naturalArmor: 13
      abilities: [18, 18, 18, 17, 20, 20]
      saves: [wis, cha]
      skills: { ins: 1, prc: 1 }
      speed: { fly: 90 }
      senses: { darkvision: 120 }
      resistant: [radiant, bludgeoning, piercing, slashing]
      bypasses: [mgc]
      conditionImmune: [charmed, exhaustion, frightened]
      spellcasting: cha
      gear:
        Mace: { extraDamage: 4d8 radiant, magical: true }
      features:
        Angelic Weapons:
          icon: winged-sword
          text: Any weapon it wields is magical and deals 4d8 more radiant damage, already counted in its attacks.
          bonuses: magical when weapon
        Innate Spellcasting: *innate-spellcasting
        Magic Resistance: &magic-resistance
          icon: magic-shield
          text: Saves against magic of any kind have advantage.
          bonuses: advantage when save magic
        Multiattack: &multiattack
          icon: crossed-swords
          category: action
          text: In one action it strikes twice in melee.
          bonuses: attacks 2
        Healing Touch:
          icon: healing
          category: action
          text: >-
            Another creature that it touches regains 4d8 + 2 hit points, and is rid of curses, diseases, poison,
            blindness and deafness.
          uses: 3
          per: long
          actions: { healing: 4d8 + 2, cures: [poisoned, blinded, deafened, disease] }
        Change Shape:
          icon: transform
          category: action
          text: >-
            It takes the shape of a humanoid or beast of its own challenge or lower, or returns to its own, as it does
            on death. Its gear merges or is worn, as it likes.

            It keeps its statistics and speech, but uses that shape's AC, movement, Strength, Dexterity and special
            senses. It gains whatever else the shape has, short of class features and legendary or lair actions.
          actions: { self: true }
      spells:
        Detect Evil and Good: { mode: innate }
        Commune: { uses: 1 }
        Raise Dead: { uses: 1 }
    Pegasus:
      icon: pegasus
      text: A winged horse that bears only riders it thinks well of.
      size: lg
      alignment: chaotic good
      languages: understands Celestial, Common, Elvish, and Sylvan but can't speak
      disposition: neutral
      cr: 2
      hp: 59
      hitDice: 7d10+21
      abilities: [18, 15, 16, 10, 15, 13]
      legs: 4
      saves: [dex, wis, cha]
      skills: { prc: 2 }
      speed: { walk: 60, fly: 90 }
      attacks:
        Hooves: { icon: hoof, damage: 2d6 bludgeoning, text: A kick from above. }
    Planetar:
      icon: angel-wings
      text: A towering green-skinned angel, sent when the time for messages is over.
      size: lg
      alignment: lawful good
      languages: all, telepathy 120 ft.
      disposition: neutral
      cr: 16
      hp: 200
      hitDice: 16d10+112
      naturalArmor: 14
      abilities: [24, 20, 24, 19, 22, 25]
      saves: [con, wis, cha]
      skills: { prc: 1 }
      speed: { walk: 40, fly: 120 }
      senses: { truesight: 120 }
      resistant: [radiant, bludgeoning, piercing, slashing]
      bypasses: [mgc]
      conditionImmune: [charmed, exhaustion, frightened]
      spellcasting: cha
      gear:
        Greatsword: { damage: 4d6 slashing, extraDamage: 5d8 radiant, magical: true }
      features:
        Angelic Weapons:
          icon: winged-sword
          text: Any weapon it wields is magical and deals 5d8 more radiant damage, already counted in its attacks.
          bonuses: magical when weapon
        Divine Awareness: &divine-awareness { icon: all-seeing-eye, text: No lie gets past its ears unnoticed. }
        Innate Spellcasting: &innate-spellcasting-2
          icon: magic-swirl
          text: >-
            Its spells are inborn: they use Charisma and take no slots. It needs no materials. Invisibility: on itself
            only.
        Magic Resistance: *magic-resistance
        Multiattack: *multiattack
        Healing Touch:
          icon: healing
          category: action
          text: >-
            Another creature that it touches regains 6d8 + 3 hit points, and is rid of curses, diseases, poison,
            blindness and deafness.
          uses: 4
          per: long
          actions: { healing: 6d8 + 3, cures: [poisoned, blinded, deafened, disease] }
      spells:
        Detect Evil and Good: { mode: innate }
        Invisibility: { mode: innate }
        Blade Barrier: { uses: 3 }
        Dispel Evil and Good: { uses: 3 }
        Flame Strike: { uses: 3 }
        Raise Dead: { uses: 3 }
        Commune: { uses: 1 }
        Control Weather: { uses: 1 }
        Insect Plague: { uses: 1 }
    Solar:
      icon: winged-sword
      text: The mightiest of angels, at whose name demon princes lower their voices.
      size: lg
      alignment: lawful good
      languages: all, telepathy 120 ft.
      disposition: neutral
      cr: 21
      hp: 243
      hitDice: 18d10+144
      naturalArmor: 15
      abilities: [26, 22, 26, 25, 25, 30]
      saves: [int, wis, cha]
      skills: { prc: 1 }
      speed: { walk: 50, fly: 150 }
      senses: { truesight: 120 }
      resistant: [radiant, bludgeoning, piercing, slashing]
      immune: [necrotic, poison]
      bypasses: [mgc]
      conditionImmune: [charmed, exhaustion, frightened, poisoned]
      legendaryActions: 3
      spellcasting: cha
      gear:
        Greatsword: { damage: 4d6 slashing, extraDamage: 6d8 radiant, magical: true }
        Slaying Longbow:
          base: Longbow
          damage: 2d8 piercing
          save: con
          dc: 15
          extraDamage: 6d8 radiant
          magical: true
          text: A creature with 100 hit points or fewer dies of the hit unless it passes a DC 15 Constitution save.
      features:
        Angelic Weapons:
          icon: winged-sword
          text: Any weapon it wields is magical and deals 6d8 more radiant damage, already counted in its attacks.
          bonuses: magical when weapon
        Divine Awareness: *divine-awareness
        Innate Spellcasting: *innate-spellcasting-2
        Magic Resistance: *magic-resistance
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it strikes twice with its greatsword.
          bonuses: attacks 2
        Flying Sword:
          icon: spinning-sword
          category: action
          text: >-
            It sets its greatsword hovering within 5 feet. While it sees the blade, a bonus action flies it up to 50
            feet, to attack once or to come back to hand. The sword counts as held against any effect, and drops if the
            solar dies.
          actions:
            - {
                magical: true,
                attack: melee,
                damage: "4d6 slashing, 6d8 radiant",
                name: Strike,
                activation: bonus,
                range: 50,
              }
            - { name: Release, self: true }
        Healing Touch:
          icon: healing
          category: action
          text: >-
            Another creature that it touches regains 8d8 + 4 hit points, and is rid of curses, diseases, poison,
            blindness and deafness.
          uses: 4
          per: long
          actions: { healing: 8d8 + 4, cures: [poisoned, blinded, deafened, disease] }
        Teleport:
          icon: teleport
          category: legendary
          text: It vanishes with all it carries and appears in a free space that it can see within 120 feet.
          actions: { self: true }
        Searing Burst:
          icon: sun-radiations
          category: legendary
          text: >-
            Holy fire strikes those it picks within 10 feet for 4d6 fire and 4d6 radiant damage, halved by a DC 23
            Dexterity save.
          actions:
            save: dex half
            dc: 23
            area: 10 sphere
            damage: 4d6 fire, 4d6 radiant
            spell: true
            pay: none
            legendaryCost: 2
        Blinding Gaze:
          icon: sunbeams
          category: legendary
          text: >-
            A creature within 30 feet that meets its eyes makes a DC 15 Constitution save, or is blind until cured by
            magic such as Lesser Restoration.
          actions: { save: con, dc: 15, range: 30, effects: { conditions: blinded }, legendaryCost: 3 }
      spells:
        Detect Evil and Good: { mode: innate }
        Invisibility: { mode: innate }
        Blade Barrier: { uses: 3 }
        Dispel Evil and Good: { uses: 3 }
        Resurrection: { uses: 3 }
        Commune: { uses: 1 }
        Control Weather: { uses: 1 }
    Unicorn:
      icon: unicorn
      text: The holy guardian of a forest, whose horn heals as readily as it wounds.
      size: lg
      alignment: lawful good
      languages: Celestial, Elvish, Sylvan, telepathy 60 ft.
      disposition: neutral
      cr: 5
      hp: 67
      hitDice: 9d10+18
      abilities: [18, 14, 15, 11, 17, 16]
      legs: 4
      speed: { walk: 50 }
      senses: { darkvision: 60 }
      immune: [poison]
      conditionImmune: [charmed, paralyzed, poisoned]
      legendaryActions: 3
      spellcasting: cha
      attacks:
        Hooves: { icon: hoof, damage: 2d6 bludgeoning, magical: true, text: "Silver, and very quick." }
        Horn: { icon: unicorn, damage: 1d8 piercing, magical: true, text: A spiral of living light. }
      features:
        Charge:
          icon: charging-bull
          text: >-
            A hit with its horn after a straight run of 20 feet that turn deals 2d8 more damage, and floors a creature
            that fails a DC 15 Strength save.
          actions: { when: melee weapon, save: str, dc: 15, damage: 2d8, effects: { conditions: prone } }
        Innate Spellcasting:
          icon: magic-swirl
          text: "Its spells are inborn: they use Charisma and take no slots. It needs no words, gestures or materials."
        Magic Resistance: *magic-resistance
        Magic Weapons: *magic-weapons
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its hooves and once with its horn.
          bonuses: attacks 2
        Healing Touch:
          icon: healing
          category: action
          text: Another creature touched by its horn regains 2d8 + 2 hit points, and is rid of every disease and poison.
          uses: 3
          per: long
          actions: { healing: 2d8 + 2, cures: [poisoned, disease] }
        Teleport:
          icon: teleport
          category: action
          text: >-
            It carries itself, and up to three willing creatures it sees within 5 feet, to a place it knows within a
            mile. Their gear goes with them.
          uses: 1
          per: long
          actions: { self: true }
        Hooves (Legendary):
          icon: hoof
          category: legendary
          text: It kicks once.
          actions: { magical: true, attack: melee, damage: 2d6 bludgeoning }
        Shimmering Shield:
          icon: energy-shield
          category: legendary
          text: It gives itself, or a creature it sees within 60 feet, +2 AC until its own next turn ends.
          actions: { range: 60, effects: { bonuses: ac 2, lasts: makerEnd }, legendaryCost: 2 }
        Heal Self:
          icon: heart-plus
          category: legendary
          text: Its own magic restores 2d8 + 2 of its hit points.
          actions: { healing: 2d8 + 2, self: true, legendaryCost: 3 }
      spells:
        Detect Evil and Good: { mode: innate }
        Druidcraft: { mode: innate }
        Pass Without Trace: { mode: innate }
        Calm Emotions: { uses: 1 }
        Dispel Evil and Good: { uses: 1 }
        Entangle: { uses: 1 }
