- shared: { type: character }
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
      hitDice: 2d10
      abilities: [16, 14, 15, 9, 13, 11]
      saves: [str, con]
      skills: { ani: 1, ath: 1, prc: 1, sur: 1 }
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
          icon: healing
          category: bonus
          text: Catch your breath and recover 1d10 hit points, plus one for each fighter level.
          uses: 1
          per: short
          actions: [{ healing: 1d10 + @details.level }]
        Action Surge: { icon: sword-spin, text: Take a second action this turn., uses: 1, per: short }
        Protection:
          icon: shield-reflect
          category: reaction
          text: Your fighting style. With a shield up, give disadvantage to an attack on someone else within 5 feet of
            you, if you can see the attacker.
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
      hitDice: 2d8
      abilities: [8, 17, 13, 12, 10, 15]
      saves: [dex, int]
      skills: { acr: 1, dec: 1, inv: 1, prc: 1, slt: 1, ste: 2 }
      coins: { gp: 18, cp: 7 }
      gear:
        Rapier:
        Dagger: { quantity: 2 }
        Shortbow:
        Leather Armor:
        Thieves' Tools: { proficient: 2 }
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
        Sneak Attack:
          icon: backstab
          text: One hit a turn with a finesse or ranged weapon deals 1d6 more damage. You need advantage, or else no
            disadvantage and another of the target's enemies, able to act, within 5 feet of it.
          actions: [{ damage: 1d6 piercing }]
        Cunning Action: { icon: sprint, category: bonus, text: "Dash, Disengage or Hide." }
        Lucky: { icon: clover, text: "Reroll a natural 1 on an attack, check or save, and keep the second die." }
        Brave: { icon: lion, text: Your saves against fear have advantage. }
        Halfling Nimbleness: { icon: dodging, text: You can slip through the space of anyone bigger than you. }
        Naturally Stealthy: { icon: hidden, text: Someone bigger than you is cover enough to try to hide. }
