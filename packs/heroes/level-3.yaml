- folder: Level 3
  shared: { type: character }
  entries:
    Grusha Ashmane:
      icon: barbarian
      text: >-
        Grusha pulled a river ferry by hand until the baron built a bridge. She is slow to anger, and slower to stop.
        She follows the Path of the Berserker.
      class: Barbarian
      race: Half-Orc
      background: Ferry hauler
      creature: humanoid (orc)
      alignment: chaotic good
      languages: Common, Orc
      senses: { darkvision: 60 }
      hp: 32
      classes: { Barbarian: 3 }
      abilities: [17, 13, 15, 8, 12, 10]
      saves: [str, con]
      skills: { ani: 1, ath: 1, itm: 1, prc: 1, sur: 1 }
      weapons: [simple, martial]
      armor: [light, medium, shield]
      coins: { gp: 15 }
      gear:
        Greataxe:
        Handaxe: { quantity: 2 }
        Javelin: { quantity: 4 }
        Potion of Healing:
        Traveler's Clothes: { equipped: true }
        Waterskin:
        Backpack:
        Bedroll:
        Rations (1 day): { quantity: 3, in: Backpack }
        Tinderbox: { in: Backpack }
        Torch: { quantity: 3, in: Backpack }
      features:
        Rage:
        Unarmored Defense (Barbarian):
        Reckless Attack:
        Danger Sense:
        Frenzy:
        Darkvision:
        Menacing:
        Relentless Endurance:
        Savage Attacks:
    Lio Farrow:
      icon: lyre
      text: >-
        Lio cried the news in three towns, and was run out of two for improving it. The College of Lore has taught him
        to check his sources.
      class: Bard
      race: Half-Elf
      background: Town crier
      creature: humanoid (elf, human)
      alignment: chaotic good
      languages: Common, Elvish, Halfling
      senses: { darkvision: 60 }
      hp: 24
      classes: { Bard: 3 }
      abilities: [8, 16, 14, 10, 12, 16]
      saves: [dex, cha]
      skills: { acr: 1, arc: 1, dec: 2, his: 1, ins: 1, prc: 1, prf: 1, per: 2, slt: 1, ste: 1 }
      tools: { Lute: 1, Flute: 1, Horn: 1 }
      weapons: [simple, hand-crossbow, longsword, rapier, shortsword]
      armor: [light]
      coins: { gp: 15 }
      gear:
        Rapier:
        Dagger:
        Leather Armor:
        Lute:
        Flute: { in: Backpack }
        Horn: { in: Backpack }
        Potion of Healing:
        Traveler's Clothes: { equipped: true }
        Waterskin:
        Backpack:
        Bedroll:
        Rations (1 day): { quantity: 3, in: Backpack }
        Tinderbox: { in: Backpack }
        Torch: { quantity: 3, in: Backpack }
      features:
        Spellcasting (Bard):
        Bardic Inspiration:
        Jack of All Trades:
        Song of Rest:
        Expertise:
        Bonus Proficiencies:
        Cutting Words:
        Darkvision:
        Fey Ancestry:
        Skill Versatility:
      spells:
        Vicious Mockery:
        Minor Illusion:
        Charm Person:
        Faerie Fire:
        Healing Word:
        Thunderwave:
        Invisibility:
        Shatter:
    Dagna Emberlode:
      icon: dwarf-face
      text: >-
        Dagna set bones at the bottom of a silver mine for forty years, and one day found her prayers working faster
        than her splints. She serves the Life Domain.
      class: Cleric
      race: Hill Dwarf
      background: Mine surgeon
      creature: humanoid (dwarf)
      alignment: lawful good
      languages: Common, Dwarvish
      senses: { darkvision: 60 }
      speed: { walk: 25 }
      hp: 27
      bonusHp: 3
      classes: { Cleric: 3 }
      abilities: [14, 8, 15, 10, 16, 12]
      saves: [wis, cha]
      skills: { his: 1, ins: 1, med: 1, rel: 1 }
      tools: { Mason's Tools: 1 }
      weapons: [simple, battleaxe, warhammer]
      armor: [light, medium, heavy, shield]
      coins: { gp: 15 }
      gear:
        Warhammer:
        Chain Mail:
        Shield:
        Amulet: { equipped: true }
        Healer's Kit: { in: Backpack }
        Mason's Tools: { in: Backpack }
        Potion of Healing:
        Traveler's Clothes: { equipped: true }
        Waterskin:
        Backpack:
        Bedroll:
        Rations (1 day): { quantity: 3, in: Backpack }
        Tinderbox: { in: Backpack }
        Torch: { quantity: 3, in: Backpack }
      features:
        Spellcasting (Cleric):
        Channel Divinity (Cleric):
        "Channel Divinity: Turn Undead":
        "Channel Divinity: Preserve Life":
        Domain Spells:
        Bonus Proficiency:
        Disciple of Life:
        Darkvision:
        Dwarven Resilience:
        Dwarven Combat Training:
        Tool Proficiency:
        Stonecunning:
        Dwarven Toughness:
      spells:
        Guidance:
        Sacred Flame:
        Spare the Dying:
        Bless:
        Cure Wounds:
        Lesser Restoration:
        Spiritual Weapon:
        Command: { prepared: true }
        Guiding Bolt: { prepared: true }
        Healing Word: { prepared: true }
        Shield of Faith: { prepared: true }
        Hold Person: { prepared: true }
        Prayer of Healing: { prepared: true }
    Wren Mossback:
      icon: oak-leaf
      text: >-
        Wren's bees left the wood all on one morning, and she has gone to learn what they knew. She belongs to the
        Circle of the Land.
      class: Druid
      race: Human
      background: Beekeeper
      creature: humanoid (human)
      alignment: neutral
      languages: Common, Druidic, Sylvan
      hp: 24
      classes: { Druid: 3 }
      abilities: [9, 14, 15, 13, 16, 11]
      saves: [int, wis]
      skills: { ani: 1, med: 1, nat: 1, prc: 1 }
      tools: { Herbalism Kit: 1 }
      weapons: [club, dagger, dart, javelin, mace, quarterstaff, scimitar, sickle, sling, spear]
      armor: [light, medium, shield]
      coins: { gp: 15 }
      gear:
        Scimitar:
        Club:
        Leather Armor:
        Shield:
        Sprig of Mistletoe:
        Herbalism Kit: { in: Backpack }
        Potion of Healing:
        Traveler's Clothes: { equipped: true }
        Waterskin:
        Backpack:
        Bedroll:
        Rations (1 day): { quantity: 3, in: Backpack }
        Tinderbox: { in: Backpack }
        Torch: { quantity: 3, in: Backpack }
      features:
        Spellcasting (Druid):
        Druidic:
        Wild Shape:
        "Circle of the Land: Forest":
        Bonus Cantrip:
        Natural Recovery:
        Circle Spells:
      spells:
        Druidcraft:
        Produce Flame:
        Shillelagh:
        Barkskin:
        Spider Climb:
        Cure Wounds: { prepared: true }
        Entangle: { prepared: true }
        Faerie Fire: { prepared: true }
        Thunderwave: { prepared: true }
        Flaming Sphere: { prepared: true }
        Moonbeam: { prepared: true }
    Korrash Vael:
      icon: dragon-head
      text: >-
        Korrash won his freedom in the arena, and still bows before a fight. He is a Champion in search of a cause.
      class: Fighter
      race: Dragonborn
      background: Pit fighter
      creature: humanoid (dragonborn)
      alignment: lawful neutral
      languages: Common, Draconic
      hp: 28
      classes: { Fighter: 3 }
      abilities: [17, 10, 14, 8, 13, 13]
      saves: [str, con]
      skills: { ath: 1, itm: 1, prc: 1, prf: 1 }
      weapons: [simple, martial]
      armor: [light, medium, heavy, shield]
      coins: { gp: 15 }
      gear:
        Greatsword:
        Javelin: { quantity: 3 }
        Chain Mail:
        Potion of Healing:
        Traveler's Clothes: { equipped: true }
        Waterskin:
        Backpack:
        Bedroll:
        Rations (1 day): { quantity: 3, in: Backpack }
        Tinderbox: { in: Backpack }
        Torch: { quantity: 3, in: Backpack }
      features:
        "Fighting Style: Great Weapon Fighting":
        Second Wind:
        Action Surge:
        Improved Critical:
        Draconic Ancestry (Bronze):
        Breath Weapon:
    Sefa Oru:
      icon: monk-face
      text: >-
        Sefa rang the hours at a mountain house until someone stole the bell. She follows the Way of the Open Hand, and
        some very deep cart tracks. She has no training in armour.
      class: Monk
      race: Human
      background: Bell ringer
      creature: humanoid (human)
      alignment: lawful good
      languages: Common, Celestial
      hp: 24
      classes: { Monk: 3 }
      abilities: [11, 16, 14, 13, 15, 9]
      saves: [str, dex]
      skills: { acr: 1, ins: 1, rel: 1, ste: 1 }
      tools: { Calligrapher's Supplies: 1 }
      weapons: [simple, shortsword]
      coins: { gp: 15 }
      gear:
        Quarterstaff:
        Dart: { quantity: 10 }
        Calligrapher's Supplies: { in: Backpack }
        Potion of Healing:
        Traveler's Clothes: { equipped: true }
        Waterskin:
        Backpack:
        Bedroll:
        Rations (1 day): { quantity: 3, in: Backpack }
        Tinderbox: { in: Backpack }
        Torch: { quantity: 3, in: Backpack }
      features:
        Unarmored Defense (Monk):
        Martial Arts:
        Ki:
        Flurry of Blows:
        Patient Defense:
        Step of the Wind:
        Unarmored Movement:
        Deflect Missiles:
        Open Hand Technique:
    Aldric Thorne:
      icon: templar-shield
      text: >-
        Aldric copied out unjust verdicts in a fair hand, until he could not. He swore the Oath of Devotion on the
        courthouse steps.
      class: Paladin
      race: Human
      background: Magistrate's clerk
      creature: humanoid (human)
      alignment: lawful good
      languages: Common, Elvish
      hp: 28
      classes: { Paladin: 3 }
      abilities: [16, 9, 14, 11, 13, 15]
      saves: [wis, cha]
      skills: { ath: 1, his: 1, ins: 1, per: 1 }
      weapons: [simple, martial]
      armor: [light, medium, heavy, shield]
      coins: { gp: 15 }
      gear:
        Longsword:
        Javelin: { quantity: 3, equipped: false }
        Chain Mail:
        Shield:
        Emblem: { equipped: true }
        Potion of Healing:
        Traveler's Clothes: { equipped: true }
        Waterskin:
        Backpack:
        Bedroll:
        Rations (1 day): { quantity: 3, in: Backpack }
        Tinderbox: { in: Backpack }
        Torch: { quantity: 3, in: Backpack }
      features:
        Divine Sense:
        Lay on Hands:
        "Fighting Style: Dueling":
        Spellcasting (Paladin):
        Divine Smite:
        Divine Health:
        Channel Divinity (Paladin):
        "Channel Divinity: Sacred Weapon":
        "Channel Divinity: Turn the Unholy":
        Oath Spells:
      spells:
        Protection from Evil and Good:
        Sanctuary: { ability: cha }
        Bless: { prepared: true }
        Cure Wounds: { prepared: true }
        Shield of Faith: { prepared: true }
    Ithil Greyfern:
      icon: bowman
      text: >-
        Ithil walked one border for sixty years, and has finally grown curious about the other side. He is a Hunter:
        giants are his favored enemy, and forest his terrain.
      class: Ranger
      race: High Elf
      background: Boundary warden
      creature: humanoid (elf)
      alignment: neutral good
      languages: Common, Elvish, Giant, Goblin
      senses: { darkvision: 60 }
      hp: 25
      classes: { Ranger: 3 }
      abilities: [12, 17, 13, 11, 14, 8]
      saves: [str, dex]
      skills: { ani: 1, ath: 1, nat: 1, prc: 1, ste: 1, sur: 1 }
      weapons: [simple, martial]
      armor: [light, medium, shield]
      coins: { gp: 15 }
      gear:
        Longbow:
        Shortsword: { quantity: 2 }
        Studded Leather Armor:
        Quiver:
        Arrow: { in: Quiver }
        Potion of Healing:
        Traveler's Clothes: { equipped: true }
        Waterskin:
        Backpack:
        Bedroll:
        Rations (1 day): { quantity: 3, in: Backpack }
        Tinderbox: { in: Backpack }
        Torch: { quantity: 3, in: Backpack }
      features:
        Favored Enemy:
        Natural Explorer:
        "Fighting Style: Archery":
        Spellcasting (Ranger):
        Primeval Awareness:
        "Hunter's Prey: Colossus Slayer":
        Darkvision:
        Keen Senses:
        Fey Ancestry:
        Trance:
        Elf Weapon Training:
        High Elf Cantrip:
        Extra Language:
      spells:
        Mage Hand: { ability: int }
        Cure Wounds:
        Hunter's Mark:
        Longstrider:
    Nessa Quill:
      icon: rogue
      text: >-
        Nessa fitted locks all over the upper town, and thinks of her visits as inspections. She is a Thief.
      class: Rogue
      race: Half-Elf
      background: Locksmith's apprentice
      creature: humanoid (elf, human)
      alignment: chaotic neutral
      languages: Common, Elvish, Gnomish, Thieves' Cant
      senses: { darkvision: 60 }
      hp: 24
      classes: { Rogue: 3 }
      abilities: [8, 16, 14, 12, 10, 16]
      saves: [dex, int]
      skills: { acr: 1, dec: 1, ins: 1, inv: 1, prc: 1, per: 1, slt: 1, ste: 2 }
      tools: { Thieves' Tools: 2 }
      weapons: [simple, hand-crossbow, longsword, rapier, shortsword]
      armor: [light]
      coins: { gp: 15 }
      gear:
        Rapier:
        Dagger: { quantity: 2 }
        Shortbow:
        Leather Armor:
        Thieves' Tools:
        Quiver:
        Arrow: { in: Quiver }
        Potion of Healing:
        Traveler's Clothes: { equipped: true }
        Waterskin:
        Backpack:
        Bedroll:
        Rations (1 day): { quantity: 3, in: Backpack }
        Tinderbox: { in: Backpack }
        Torch: { quantity: 3, in: Backpack }
      features:
        Expertise:
        Sneak Attack:
        Thieves' Cant:
        Cunning Action:
        Fast Hands:
        Second-Story Work: { bonuses: climb 30 }
        Darkvision:
        Fey Ancestry:
        Skill Versatility:
    Tansy Brightcoal:
      icon: fire-spell-cast
      text: >-
        Tansy never needed to light her ovens, and thought nothing of it until the scales came in. Her Draconic
        Bloodline goes back to a gold dragon. He has no training in armour.
      class: Sorcerer
      race: Lightfoot Halfling
      background: Baker
      creature: humanoid (halfling)
      alignment: neutral good
      languages: Common, Halfling, Draconic
      size: sm
      speed: { walk: 25 }
      hp: 20
      bonusHp: 3
      classes: { Sorcerer: 3 }
      abilities: [8, 16, 13, 10, 12, 16]
      saves: [con, cha]
      skills: { arc: 1, dec: 1, ins: 1, per: 1 }
      weapons: [dagger, dart, sling, quarterstaff, light-crossbow]
      coins: { gp: 15 }
      gear:
        Dagger: { quantity: 2 }
        Sling:
        Sling Bullet:
        Crystal:
        Potion of Healing:
        Traveler's Clothes: { equipped: true }
        Waterskin:
        Backpack:
        Bedroll:
        Rations (1 day): { quantity: 3, in: Backpack }
        Tinderbox: { in: Backpack }
        Torch: { quantity: 3, in: Backpack }
      features:
        Spellcasting (Sorcerer):
        Font of Magic:
        Flexible Casting:
        "Metamagic: Quickened Spell":
        "Metamagic: Twinned Spell":
        Dragon Ancestor:
        Draconic Resilience:
        Lucky:
        Brave:
        Halfling Nimbleness:
        Naturally Stealthy:
      spells:
        Fire Bolt:
        Light:
        Prestidigitation:
        Shocking Grasp:
        Burning Hands:
        Shield:
        Misty Step:
        Scorching Ray:
    Mordai Vesper:
      icon: warlock-hood
      text: >-
        Mordai called on the wrong debtor, and left with a new employer. His patron is the Fiend, and he reads the
        contract every night for a way out.
      class: Warlock
      race: Tiefling
      background: Debt collector
      creature: humanoid (tiefling)
      alignment: neutral
      languages: Common, Infernal
      senses: { darkvision: 60 }
      hp: 21
      classes: { Warlock: 3 }
      abilities: [8, 14, 13, 13, 10, 17]
      saves: [wis, cha]
      skills: { arc: 1, dec: 1, itm: 1, inv: 1 }
      weapons: [simple]
      armor: [light]
      coins: { gp: 15 }
      gear:
        Dagger: { quantity: 2 }
        Leather Armor:
        Rod:
        Book: { in: Backpack }
        Potion of Healing:
        Traveler's Clothes: { equipped: true }
        Waterskin:
        Backpack:
        Bedroll:
        Rations (1 day): { quantity: 3, in: Backpack }
        Tinderbox: { in: Backpack }
        Torch: { quantity: 3, in: Backpack }
      features:
        Pact Magic:
        Expanded Spell List:
        Dark One's Blessing:
        "Eldritch Invocation: Agonizing Blast":
        "Eldritch Invocation: Devil's Sight":
        Pact of the Tome:
        Darkvision:
        Hellish Resistance:
        Infernal Legacy:
        "Infernal Legacy: Hellish Rebuke":
      spells:
        Eldritch Blast: { actions: { attack: ranged, damage: 1d10 + @mod force, countScaling: 1 } } # with Agonizing Blast
        Mage Hand:
        Guidance: { ability: cha }
        Light: { ability: cha }
        Shocking Grasp: { ability: cha }
        Burning Hands: { ability: cha }
        Charm Person:
        Darkness:
        Scorching Ray: { ability: cha }
    Orrin Fizzwick:
      icon: pointy-hat
      text: >-
        Orrin took up magic to make a better alarm clock, and the neighbours paid for his travels. He studies the
        School of Evocation. He has no training in armour.
      class: Wizard
      race: Rock Gnome
      background: Clockmaker
      creature: humanoid (gnome)
      alignment: neutral good
      languages: Common, Gnomish
      size: sm
      senses: { darkvision: 60 }
      speed: { walk: 25 }
      hp: 20
      classes: { Wizard: 3 }
      abilities: [8, 14, 14, 17, 12, 10]
      saves: [int, wis]
      skills: { arc: 1, his: 1, inv: 1, slt: 1 }
      tools: { Tinker's Tools: 1 }
      weapons: [dagger, dart, sling, quarterstaff, light-crossbow]
      coins: { gp: 15 }
      gear:
        Dagger:
        Wand:
        Spellbook: { in: Backpack }
        Tinker's Tools: { in: Backpack }
        Potion of Healing:
        Traveler's Clothes: { equipped: true }
        Waterskin:
        Backpack:
        Bedroll:
        Rations (1 day): { quantity: 3, in: Backpack }
        Tinderbox: { in: Backpack }
        Torch: { quantity: 3, in: Backpack }
      features:
        Spellcasting (Wizard):
        Arcane Recovery:
        Evocation Savant:
        Sculpt Spells:
        Darkvision:
        Gnome Cunning:
        Artificer's Lore:
        Tinker:
      spells:
        Fire Bolt:
        Mage Hand:
        Ray of Frost:
        Burning Hands: { prepared: false }
        Detect Magic: { prepared: false }
        Identify: { prepared: false }
        Feather Fall: { prepared: false }
        Mage Armor: { prepared: true }
        Magic Missile: { prepared: true }
        Shield: { prepared: true }
        Sleep: { prepared: true }
        Misty Step: { prepared: true }
        Shatter: { prepared: true }
