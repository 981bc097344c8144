- folder: People
  shared: { type: npc, creature: humanoid (any race), alignment: any alignment, languages: Common }
  entries:
    Bandit:
      icon: hooded-assassin
      text: A road robber who likes good odds and leaves when they turn.
      alignment: any non-lawful alignment
      cr: 0.125
      hp: 11
      hitDice: 2d8+2
      abilities: [11, 12, 12, 10, 10, 10]
      gear: { Scimitar, Light Crossbow, Leather Armor }
    Bandit Captain:
      icon: pirate-captain
      text: Holds a band together with charm, loot and the quickest blade in it.
      alignment: any non-lawful alignment
      languages: Common and one other
      cr: 2
      hp: 65
      hitDice: 10d8+20
      abilities: [15, 16, 14, 14, 11, 14]
      saves: [str, dex, wis]
      skills: { ath: 1, dec: 1 }
      gear: { Scimitar, Dagger, Studded Leather Armor }
      features:
        Multiattack:
          icon: crossed-swords
          category: action
          text: Two scimitar cuts and a dagger stab, or two thrown daggers.
        Parry:
          icon: sword-clash
          category: reaction
          text: With a melee weapon in hand, gains +2 AC against one melee hit from a foe it can see.
    Commoner:
      icon: farmer
      text: A farmhand, porter or shopkeeper who would rather be elsewhere.
      disposition: neutral
      hp: 4
      hitDice: 1d8
      abilities: [10, 10, 10, 10, 10, 10]
      gear: { Club }
    Cultist:
      icon: warlock-hood
      text: A neighbour by day, sworn by night to something best left unnamed.
      alignment: any non-good alignment
      cr: 0.125
      hp: 9
      hitDice: 2d8
      abilities: [11, 12, 10, 10, 11, 10]
      skills: { dec: 1, rel: 1 }
      gear: { Scimitar, Leather Armor }
      features:
        Dark Devotion: { icon: pentacle, text: Saves against charm and fear have advantage. }
    Guard:
      icon: guards
      text: Paid to watch a gate and to shout for the others.
      disposition: neutral
      cr: 0.125
      hp: 11
      hitDice: 2d8+2
      abilities: [13, 12, 12, 10, 11, 10]
      skills: { prc: 1 }
      gear: { Spear, Chain Shirt, Shield }
