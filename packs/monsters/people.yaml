- folder: Humanoids/People
  shared: { type: npc, creature: humanoid (any race) }
  entries:
    Acolyte:
      icon: prayer
      text: A junior of the temple, who knows a few prayers that get answered.
      alignment: any alignment
      languages: any one language (usually Common)
      disposition: neutral
      cr: 0.25
      hp: 9
      hitDice: 2d8
      abilities: [10, 10, 10, 10, 14, 11]
      skills: { med: 1, rel: 1 }
      spellcasting: wis
      casterLevel: 1
      slots: { 1: 3 }
      gear: { Club }
      features:
        Spellcasting: { icon: spell-book, text: "Casts cleric spells with Wisdom, as a caster of level 1." }
      spells: { Light, Sacred Flame, Thaumaturgy, Bless, Cure Wounds, Sanctuary }
    Archmage:
      icon: wizard-staff
      text: A master of the art, with a plan for this very meeting. Mage Armor raises its AC to 15.
      alignment: any alignment
      languages: any six languages
      cr: 12
      hp: 99
      hitDice: 18d8+18
      abilities: [10, 14, 12, 20, 15, 16]
      saves: [int, wis]
      skills: { arc: 2, his: 2 }
      spellcasting: int
      casterLevel: 18
      gear: { Dagger }
      features:
        Magic Resistance:
          icon: magic-shield
          text: Saves against magic of any kind have advantage, and it takes half damage from spells.
          bonuses: advantage when save magic
        Spellcasting:
          icon: spell-book
          text: >-
            Casts wizard spells with Intelligence, as a caster of level 18. Disguise Self and Invisibility cost no slot.
            Before a fight it casts Mage Armor, Stoneskin and Mind Blank on itself.
      spells:
        Fire Bolt:
        Light:
        Mage Hand:
        Prestidigitation:
        Shocking Grasp:
        Detect Magic:
        Identify:
        Mage Armor:
        Magic Missile:
        Detect Thoughts:
        Mirror Image:
        Misty Step:
        Counterspell:
        Fly:
        Lightning Bolt:
        Banishment:
        Fire Shield:
        Stoneskin:
        Cone of Cold:
        Scrying:
        Wall of Force:
        Globe of Invulnerability:
        Teleport:
        Mind Blank:
        Time Stop:
        Disguise Self: { mode: innate }
        Invisibility: { mode: innate }
    Assassin:
      icon: cloak-dagger
      text: A patient professional, who means the first blow to be the only one.
      alignment: any non-good alignment
      languages: Thieves' cant plus any two languages
      cr: 8
      hp: 78
      hitDice: 12d8+24
      abilities: [11, 16, 14, 13, 11, 10]
      saves: [dex, int]
      skills: { acr: 1, dec: 1, prc: 1, ste: 2 }
      resistant: [poison]
      gear:
        Shortsword:
          damage: 1d6 piercing, 7d6 poison saved
          save: con half
          dc: 15
          text: The poison deals 7d6 more damage, halved by a DC 15 Constitution save.
        Light Crossbow:
          damage: 1d8 piercing, 7d6 poison saved
          save: con half
          dc: 15
          text: The poison deals 7d6 more damage, halved by a DC 15 Constitution save.
        Studded Leather Armor:
      features:
        Assassinate:
          icon: backstab
          text: >-
            On its first turn it has advantage against anyone who has yet to act. Its hits on a surprised creature are
            critical.
          actions:
            activation: free
            self: true
            effects: { bonuses: advantage when attack, lasts: 1 round, endsOn: roll }
        Evasion:
          icon: dodging
          text: Where a Dexterity save would halve damage, it takes none on a success and half on a failure.
          bonuses: evasion
        Sneak Attack (1/Turn):
          icon: cloak-dagger
          text: >-
            One weapon hit a turn deals 4d6 more damage. It needs advantage, or else no disadvantage and an able ally
            within 5 feet of the target.
          actions: { when: sneak, oncePerTurn: true, damage: 4d6 }
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it strikes twice with its shortsword.
          bonuses: attacks 2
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
        Parry: &parry
          icon: sword-clash
          category: reaction
          text: With a melee weapon in hand, gains +2 AC against one melee hit from a foe it can see.
          actions: { trigger: hit, self: true, effects: { bonuses: ac 2, lasts: instant }, when: melee }
    Berserker:
      icon: barbarian
      text: A warrior who trades all thought of defence for one more swing.
      alignment: any chaotic alignment
      languages: any one language (usually Common)
      cr: 2
      hp: 67
      hitDice: 9d8+27
      abilities: [16, 12, 17, 9, 11, 9]
      gear: { Greataxe, Hide Armor }
      features:
        Reckless:
          icon: enrage
          text: >-
            As its turn starts it may drop its guard. Its melee weapon attacks that turn have advantage, and so do
            attacks on it until its next turn.
          actions:
            self: true
            effects: { bonuses: [advantage when attack melee weapon, exposed], lasts: makerStart }
            activation: free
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
    Cult Fanatic:
      icon: cultist
      text: A preacher whose dark patron has begun to answer.
      alignment: any non-good alignment
      languages: any one language (usually Common)
      cr: 2
      hp: 22
      hitDice: 6d8-5
      abilities: [11, 14, 12, 10, 13, 14]
      skills: { dec: 1, per: 1, rel: 1 }
      spellcasting: wis
      casterLevel: 4
      gear: { Dagger, Leather Armor }
      features:
        Dark Devotion: &dark-devotion
          icon: pentacle
          text: Saves against charm and fear have advantage.
          bonuses: [advantage when save charmed, advantage when save frightened]
        Spellcasting: { icon: spell-book, text: "Casts cleric spells with Wisdom, as a caster of level 4." }
        Multiattack: &multiattack
          icon: crossed-swords
          category: action
          text: In one action it strikes twice in melee.
          bonuses: attacks 2
      spells:
        Light:
        Sacred Flame:
        Thaumaturgy:
        Command:
        Inflict Wounds:
        Shield of Faith:
        Hold Person:
        Spiritual Weapon:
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
        Dark Devotion: *dark-devotion
    Druid:
      icon: oak-leaf
      text: A keeper of some wild place, on speaking terms with all that lives there. Barkskin raises its AC to 16.
      alignment: any alignment
      languages: Druidic plus any two languages
      disposition: neutral
      cr: 2
      hp: 27
      hitDice: 5d8+5
      abilities: [10, 12, 13, 12, 15, 11]
      skills: { med: 1, nat: 1, prc: 1 }
      spellcasting: wis
      casterLevel: 4
      gear:
        Quarterstaff:
          text: Under Shillelagh it rolls a d8, and hits and deals damage with its spellcasting ability.
          actions: { name: Shillelagh, attack: melee, damage: 1d8 bludgeoning, ability: wis }
      features:
        Spellcasting: { icon: spell-book, text: "Casts druid spells with Wisdom, as a caster of level 4." }
      spells:
        Druidcraft:
        Produce Flame:
        Shillelagh:
        Entangle:
        Longstrider:
        Speak with Animals:
        Thunderwave:
        Animal Messenger:
        Barkskin:
    Gladiator:
      icon: spartan
      text: A champion of the arena, who fights to win and to be seen winning.
      alignment: any alignment
      languages: any one language (usually Common)
      cr: 5
      hp: 112
      hitDice: 15d8+45
      abilities: [18, 15, 16, 10, 12, 15]
      saves: [str, dex, con]
      skills: { ath: 2, itm: 1 }
      attacks:
        Shield Bash:
          icon: shield-bash
          damage: 2d4 bludgeoning
          save: str
          dc: 15
          effects: { conditions: prone }
          text: A Medium or smaller creature that it hits falls prone unless it passes a DC 15 Strength save.
      gear:
        Spear: { damage: 2d6 piercing, versatile: 2d8 }
        Studded Leather Armor:
        Shield:
      features:
        Brave: &brave { icon: lion, text: Saves against fear have advantage., bonuses: advantage when save frightened }
        Brute: { icon: biceps, text: "Its melee weapons roll one more damage die, already counted in its attacks." }
        Multiattack:
          icon: crossed-swords
          category: action
          text: Three attacks in melee, or two at range.
          bonuses: attacks 3
        Parry:
          icon: sword-clash
          category: reaction
          text: With a melee weapon in hand, gains +3 AC against one melee hit from a foe it can see.
          actions: { trigger: hit, self: true, effects: { bonuses: ac 3, lasts: instant }, when: melee }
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
    Knight:
      icon: visored-helm
      text: A sworn warrior in full plate, whose voice steadies those nearby.
      alignment: any alignment
      languages: any one language (usually Common)
      cr: 3
      hp: 52
      hitDice: 8d8+16
      abilities: [16, 11, 14, 11, 11, 15]
      saves: [con, wis]
      gear: { Greatsword, Heavy Crossbow, Plate Armor }
      features:
        Brave: *brave
        Multiattack: *multiattack
        Leadership:
          icon: knight-banner
          category: action
          text: >-
            For a minute, or until it is incapacitated, it calls out to friends it sees within 30 feet. Those who hear
            and understand add a d4 to attacks and saves. Dice from several leaders do not add up.
          uses: 1
          per: short
          actions: { range: 30, effects: { bonuses: [roll 1d4 when attack, roll 1d4 when save], lasts: 1 minute } }
        Parry: *parry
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
        Spellcasting: { icon: spell-book, text: "Casts wizard spells with Intelligence, as a caster of level 9." }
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
    Noble:
      icon: crown
      text: Someone born to rank, well dressed and tutored in fencing.
      alignment: any alignment
      languages: any two languages
      disposition: neutral
      cr: 0.125
      hp: 9
      hitDice: 2d8
      abilities: [11, 12, 11, 12, 14, 16]
      skills: { dec: 1, ins: 1, per: 1 }
      gear: { Rapier, Breastplate }
      features:
        Parry: *parry
    Priest:
      icon: sun-priest
      text: The head of a temple, able to mend the faithful and smite the rest.
      alignment: any alignment
      languages: any two languages
      disposition: neutral
      cr: 2
      hp: 27
      hitDice: 5d8+5
      abilities: [10, 10, 12, 13, 16, 13]
      skills: { med: 2, per: 1, rel: 1 }
      skillBonuses: { rel: 1 }
      speed: { walk: 25 }
      spellcasting: wis
      casterLevel: 5
      gear: { Mace, Chain Shirt }
      features:
        Divine Eminence:
          icon: holy-symbol
          category: bonus
          text: >-
            For a bonus action and a spell slot, its melee weapon hits deal 3d6 more radiant damage for the rest of the
            turn. Each slot level above 1st adds 1d6.
          actions: { when: melee weapon, activation: bonus, pay: slot, damage: 3d6 radiant, scaling: 1d6 }
        Spellcasting: { icon: spell-book, text: "Casts cleric spells with Wisdom, as a caster of level 5." }
      spells:
        Light:
        Sacred Flame:
        Thaumaturgy:
        Cure Wounds:
        Guiding Bolt:
        Sanctuary:
        Lesser Restoration:
        Spiritual Weapon:
        Dispel Magic:
        Spirit Guardians:
    Scout:
      icon: archer
      text: A tracker and guide, who sees the enemy first and keeps it so.
      alignment: any alignment
      languages: any one language (usually Common)
      cr: 0.5
      hp: 16
      hitDice: 3d8+3
      abilities: [11, 14, 12, 11, 13, 11]
      skills: { nat: 2, prc: 2, ste: 2, sur: 2 }
      gear: { Shortsword, Longbow, Leather Armor }
      features:
        Keen Hearing and Sight:
          icon: hunter-eyes
          text: Perception by ear or eye has advantage.
          bonuses: [advantage when prc hearing, advantage when prc sight]
        Multiattack:
          icon: crossed-swords
          category: action
          text: Two attacks, both in melee or both at range.
          bonuses: attacks 2
    Spy:
      icon: spy
      text: Someone forgettable, who has been listening for some time.
      alignment: any alignment
      languages: any two languages
      cr: 1
      hp: 27
      hitDice: 6d8
      abilities: [10, 15, 10, 12, 14, 16]
      skills: { dec: 1, ins: 1, inv: 2, prc: 2, per: 1, ste: 1 }
      gear: { Shortsword, Hand Crossbow }
      features:
        Cunning Action:
          icon: sprint
          category: bonus
          text: Dashing, disengaging or hiding costs it only a bonus action.
          actions:
            - { name: Dash, self: true }
            - { name: Disengage, self: true, effects: { name: Disengaged, bonuses: disengaged, lasts: makerStart } }
            - { name: Hide, check: ste, self: true }
        Sneak Attack (1/Turn):
          icon: cloak-dagger
          text: >-
            One weapon hit a turn deals 2d6 more damage. It needs advantage, or else no disadvantage and an able ally
            within 5 feet of the target.
          actions: { when: sneak, oncePerTurn: true, damage: 2d6 }
        Multiattack: *multiattack
    Thug:
      icon: brute
      text: Hired muscle that asks no questions and prefers a crowd on its side.
      alignment: any non-good alignment
      languages: any one language (usually Common)
      cr: 0.5
      hp: 32
      hitDice: 5d8+10
      abilities: [15, 11, 14, 10, 10, 11]
      skills: { itm: 1 }
      gear: { Mace, Heavy Crossbow, Leather Armor }
      features:
        Pack Tactics: &pack-tactics
          icon: backup
          text: Attacks have advantage while an ally able to act stands within 5 feet of the target.
          bonuses: advantage when attack allyNear
        Multiattack: *multiattack
    Tribal Warrior:
      icon: tribal-mask
      text: A hunter of the wild lands, who fights shoulder to shoulder with kin.
      alignment: any alignment
      languages: any one language
      cr: 0.125
      hp: 11
      hitDice: 2d8+2
      abilities: [13, 11, 12, 8, 11, 8]
      gear: { Spear, Hide Armor }
      features:
        Pack Tactics: *pack-tactics
    Veteran:
      icon: swordman
      text: A soldier who has lasted many campaigns, and not by luck.
      alignment: any alignment
      languages: any one language (usually Common)
      cr: 3
      hp: 58
      hitDice: 9d8+18
      abilities: [16, 13, 14, 10, 11, 10]
      skills: { ath: 1, prc: 1 }
      gear: { Longsword, Shortsword, Heavy Crossbow, Splint Armor }
      features:
        Multiattack:
          icon: crossed-swords
          category: action
          text: Two longsword cuts, and a shortsword stab if that is drawn.
          bonuses: attacks 3
