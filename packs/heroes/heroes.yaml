- folder: Level 2
  shared: { type: character }
  entries:
    Brenna Holt:
      icon: swordwoman
      text: |
        Brenna walked beside other people's wagons for nine years, and buried one caravan too many. She counts heads at every halt and sleeps nearest the door.
        She is trained in all armour, shields, and simple and martial weapons.
      class: Fighter
      race: Human
      background: Caravan guard
      creature: humanoid (human)
      alignment: lawful good
      languages: Common, Dwarvish
      hp: 20
      classes: { Fighter: 2 }
      abilities: [16, 14, 15, 9, 13, 11]
      saves: [str, con]
      skills: { ani: 1, ath: 1, prc: 1, sur: 1 }
      weapons: [simple, martial]
      armor: [light, medium, heavy, shield]
      coins: { gp: 12, sp: 5 }
      gear:
        Battleaxe:
        Handaxe: { quantity: 2 }
        Scale Mail:
        Shield:
        Potion of Healing:
        Traveler's Clothes: { equipped: true }
        Waterskin:
        Backpack:
        Bedroll:
        Hempen Rope (50 feet):
        Rations (1 day): { quantity: 5, in: Backpack }
        Tinderbox: { in: Backpack }
        Torch: { quantity: 5, in: Backpack }
      features:
        Second Wind:
        Action Surge:
        "Fighting Style: Protection":
    Pip Tallow:
      icon: hooded-figure
      text: |
        Pip delivered candles to the best houses in town, and learned which windows did not latch. He means to pay it all back, once he is ahead.
        He is trained in light armour, simple weapons, hand crossbows, longswords, rapiers and shortswords.
      class: Rogue
      race: Lightfoot Halfling
      background: Chandler's runner
      creature: humanoid (halfling)
      alignment: chaotic good
      languages: Common, Halfling, Thieves' Cant
      size: sm
      speed: { walk: 25 }
      hp: 15
      classes: { Rogue: 2 }
      abilities: [8, 17, 13, 12, 10, 15]
      saves: [dex, int]
      skills: { acr: 1, dec: 1, inv: 1, prc: 1, slt: 1, ste: 2 }
      tools: { Thieves' Tools: 2 }
      weapons: [simple, hand-crossbow, longsword, rapier, shortsword]
      armor: [light]
      coins: { gp: 18, cp: 7 }
      gear:
        Rapier:
        Dagger: { quantity: 2 }
        Shortbow:
        Leather Armor:
        Thieves' Tools:
        Potion of Healing:
        Common Clothes: { equipped: true }
        Quiver:
        Arrow: { in: Quiver }
        Waterskin:
        Backpack:
        Candle: { quantity: 5, in: Backpack }
        Crowbar: { in: Backpack }
        Rations (1 day): { quantity: 3, in: Backpack }
        Tinderbox: { in: Backpack }
      features:
        Expertise:
        Sneak Attack:
        Thieves' Cant:
        Cunning Action:
        Lucky:
        Brave:
        Halfling Nimbleness:
        Naturally Stealthy:
