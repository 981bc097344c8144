- folder: Humanoids/People
  shared: { type: npc, creature: humanoid (any race) }
  entries:
    Bandit:
      icon: hooded-assassin
      text: A road robber who likes good odds and leaves when they turn.
      alignment: any non-lawful alignment
      languages: Common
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
          bonuses: attacks 3
        Parry:
          icon: sword-clash
          category: reaction
          text: With a melee weapon in hand, gains +2 AC against one melee hit from a foe it can see.
          actions: { trigger: hit, self: true, effects: { bonuses: ac 2, lasts: instant } }
    Commoner:
      icon: farmer
      text: A farmhand, porter or shopkeeper who would rather be elsewhere.
      alignment: any alignment
      languages: Common
      disposition: neutral
      hp: 4
      hitDice: 1d8
      abilities: [10, 10, 10, 10, 10, 10]
      gear: { Club }
    Cultist:
      icon: warlock-hood
      text: A neighbour by day, sworn by night to something best left unnamed.
      alignment: any non-good alignment
      languages: Common
      cr: 0.125
      hp: 9
      hitDice: 2d8
      abilities: [11, 12, 10, 10, 11, 10]
      skills: { dec: 1, rel: 1 }
      gear: { Scimitar, Leather Armor }
      features:
        Dark Devotion:
          icon: pentacle
          text: Saves against charm and fear have advantage.
          bonuses: [advantage when save charmed, advantage when save frightened]
    Guard:
      icon: guards
      text: Paid to watch a gate and to shout for the others.
      alignment: any alignment
      languages: Common
      disposition: neutral
      cr: 0.125
      hp: 11
      hitDice: 2d8+2
      abilities: [13, 12, 12, 10, 11, 10]
      skills: { prc: 1 }
      gear: { Spear, Chain Shirt, Shield }
    Mage:
      icon: wizard-face
      text: A seasoned wizard, frail up close and ruinous from across the room. Mage Armor raises its AC to 15.
      alignment: any alignment
      languages: any four languages
      cr: 6
      hp: 40
      hitDice: 9d8
      abilities: [9, 14, 11, 17, 12, 11]
      saves: [int, wis]
      skills: { arc: 1, his: 1 }
      spellcasting: int
      casterLevel: 9
      gear: { Dagger }
      features:
        Spellcasting:
          icon: spell-book
          text: Casts wizard spells with Intelligence, using the slots of a level 9 caster.
      spells:
        Fire Bolt:
        Light:
        Mage Hand:
        Prestidigitation:
        Detect Magic:
        Mage Armor:
        Magic Missile:
        Shield:
        Misty Step:
        Suggestion:
        Counterspell:
        Fireball:
        Fly:
        Greater Invisibility:
        Ice Storm:
        Cone of Cold:
