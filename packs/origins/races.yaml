- folder: Races
  shared: { type: race }
  entries:
    Dragonborn:
      icon: dragon-head
      features: { 1: [Draconic Ancestry, Breath Weapon, Damage Resistance] }
      grants:
        - { size: med }
        - { speed: 30 }
        - { language: [Common, Draconic] }
        - { score: str, by: 2 }
        - { score: cha, by: 1 }
        - name: Draconic Ancestry
          pick: 1
          at: 1
          feature:
            - Draconic Ancestry (Black)
            - Draconic Ancestry (Blue)
            - Draconic Ancestry (Brass)
            - Draconic Ancestry (Bronze)
            - Draconic Ancestry (Copper)
            - Draconic Ancestry (Gold)
            - Draconic Ancestry (Green)
            - Draconic Ancestry (Red)
            - Draconic Ancestry (Silver)
            - Draconic Ancestry (White)
      text: >-
        Tall, scaled and proud of their clans, with a dragon's breath in their throats.

        Strength +2, Charisma +1. Medium, speed 30 feet. Common and Draconic. Your ancestry sets your breath weapon and
        the damage you resist.
    Dwarf:
      icon: dwarf-face
      bonuses: unburdened
      features: { 1: [Darkvision, Dwarven Resilience, Dwarven Combat Training, Tool Proficiency, Stonecunning] }
      grants:
        - { size: med }
        - { speed: 25 }
        - { language: [Common, Dwarvish] }
        - { score: con, by: 2 }
        - { weapon: [battleaxe, handaxe, light-hammer, warhammer] }
        - { tool: [Smith's Tools, Brewer's Supplies, Mason's Tools], pick: 1 }
      text: >-
        Short, broad and long-lived, with a memory for stonework and for grudges.

        Constitution +2. Medium, speed 25 feet, which heavy armour never lowers. Common and Dwarvish. You see in the
        dark, shrug off poison, and are trained with axes, hammers and one craft's tools.
    Elf:
      icon: woman-elf-face
      features: { 1: [Darkvision, Keen Senses, Fey Ancestry, Trance] }
      grants:
        - { size: med }
        - { speed: 30 }
        - { language: [Common, Elvish] }
        - { score: dex, by: 2 }
      text: >-
        Slight, sharp-eyed people who count their lives in centuries and never sleep.

        Dexterity +2. Medium, speed 30 feet. Common and Elvish. You see in the dark, are trained in Perception, resist
        charms, and rest in a four-hour trance.
    Gnome:
      icon: bad-gnome
      features: { 1: [Darkvision, Gnome Cunning] }
      grants:
        - { size: sm }
        - { speed: 25 }
        - { language: [Common, Gnomish] }
        - { score: int, by: 2 }
      text: >-
        Small, curious and hard to fool with magic.

        Intelligence +2. Small, speed 25 feet. Common and Gnomish. You see in the dark, and have advantage on mental
        saves against magic.
    Half-Elf:
      icon: elf-ear
      features: { 1: [Darkvision, Fey Ancestry, Skill Versatility] }
      grants:
        - { size: med }
        - { speed: 30 }
        - { language: [Common, Elvish] }
        - { score: cha, by: 2 }
        - { score: [str, dex, con, int, wis], by: 1, pick: 2 }
        - { skill: any, pick: 2 }
        - { language: any, pick: 1 }
      text: >-
        At ease in two worlds and native to neither.

        Charisma +2, and +1 to two other scores. Medium, speed 30 feet. Common, Elvish and one more language. You see in
        the dark, resist charms, and learn any two skills.
    Half-Orc:
      icon: orc-head
      features: { 1: [Darkvision, Menacing, Relentless Endurance, Savage Attacks] }
      grants:
        - { size: med }
        - { speed: 30 }
        - { language: [Common, Orc] }
        - { score: str, by: 2 }
        - { score: con, by: 1 }
      text: >-
        Big, tusked and very hard to put down.

        Strength +2, Constitution +1. Medium, speed 30 feet. Common and Orc. You see in the dark, are trained in
        Intimidation, land heavier critical hits, and once a day stay up when you should fall.
    Halfling:
      icon: hobbit-door
      features: { 1: [Lucky, Brave, Halfling Nimbleness] }
      grants:
        - { size: sm }
        - { speed: 25 }
        - { language: [Common, Halfling] }
        - { score: dex, by: 2 }
      text: >-
        Half a human's height, with twice the luck.

        Dexterity +2. Small, speed 25 feet. Common and Halfling. You reroll natural 1s, stand up to fear, and slip
        between the legs of larger folk.
    Human:
      icon: person
      grants:
        - { size: med }
        - { speed: 30 }
        - { language: [Common] }
        - { score: any, by: 1 }
        - { language: any, pick: 1 }
      text: >-
        Short-lived, restless and found everywhere.

        Every score +1. Medium, speed 30 feet. Common and one more language.
    Tiefling:
      icon: devil-mask
      features:
        1: [Darkvision, Hellish Resistance, Infernal Legacy]
        3: "Infernal Legacy: Hellish Rebuke"
        5: "Infernal Legacy: Darkness"
      grants:
        - { size: med }
        - { speed: 30 }
        - { language: [Common, Infernal] }
        - { score: cha, by: 2 }
        - { score: int, by: 1 }
      text: >-
        Horned heirs to a bargain that someone else struck.

        Charisma +2, Intelligence +1. Medium, speed 30 feet. Common and Infernal. You see in the dark, resist fire, and
        come into a little infernal magic at levels 1, 3 and 5.

- folder: Races/Subraces
  shared: { type: race }
  entries:
    Hill Dwarf:
      icon: dwarf-helmet
      of: dwarf
      features: { 1: Dwarven Toughness }
      grants:
        - { score: wis, by: 1 }
      text: >-
        Dwarves of the uplands, shrewd and hardy even by their kin's measure.

        Wisdom +1, and one more hit point for each level.
    High Elf:
      icon: elf-helmet
      of: elf
      features: { 1: [Elf Weapon Training, High Elf Cantrip, Extra Language] }
      grants:
        - { score: int, by: 1 }
        - { weapon: [longsword, shortsword, longbow, shortbow] }
        - { cantrip: any, list: wizard, pick: 1 }
        - { language: any, pick: 1 }
      text: >-
        Elves schooled from childhood in blade, bow and book.

        Intelligence +1. You are trained with long and short swords and bows, and learn a wizard cantrip and one more
        language.
    Lightfoot Halfling:
      icon: barefoot
      of: halfling
      features: { 1: Naturally Stealthy }
      grants:
        - { score: cha, by: 1 }
      text: >-
        Sociable wanderers who are easily overlooked.

        Charisma +1, and you can hide behind anyone bigger than you.
    Rock Gnome:
      icon: gears
      of: gnome
      features: { 1: [Artificer's Lore, Tinker] }
      grants:
        - { score: con, by: 1 }
        - { tool: Tinker's Tools }
      text: >-
        Gnomes of the workshop, never without a half-built toy.

        Constitution +1. You know the history of devices, and make small clockwork ones with tinker's tools.
