- folder: Humanoids
  shared: { type: npc }
  entries:
    Bugbear:
      icon: troll
      text: A shaggy bully that moves far more quietly than its bulk suggests.
      creature: humanoid (goblinoid)
      alignment: chaotic evil
      languages: Common, Goblin
      cr: 1
      hp: 27
      hitDice: 5d8+5
      abilities: [15, 14, 13, 8, 11, 9]
      skills: { ste: 2, sur: 1 }
      senses: { darkvision: 60 }
      gear:
        Morningstar: { damage: 2d8 piercing }
        Javelin: { damage: 2d6 piercing, thrownDamage: 1d6 }
        Hide Armor:
        Shield:
      features:
        Brute: { icon: biceps, text: "Its melee weapons roll one more damage die, already counted in its attacks." }
        Surprise Attack:
          icon: backstab
          text: In a fight's first round, its hits on anyone it has surprised deal 2d6 more damage.
          actions: { when: weapon, damage: 2d6 }
    Deep Gnome (Svirfneblin):
      icon: miner
      text: A grey, wary gem-cutter of the deep places, easily taken for a rock.
      size: sm
      creature: humanoid (gnome)
      alignment: neutral good
      languages: Gnomish, Terran, Undercommon
      disposition: neutral
      cr: 0.5
      hp: 16
      hitDice: 3d6+6
      abilities: [15, 14, 14, 12, 10, 9]
      skills: { inv: 1, prc: 1, ste: 1 }
      speed: { walk: 20 }
      senses: { darkvision: 120 }
      spellcasting: int
      gear:
        War Pick:
        Poisoned Dart:
          base: Dart
          range: 30/120
          save: con
          dc: 12
          effects: { conditions: poisoned, lasts: 1 minute, repeatSave: true }
          text: >-
            A victim who fails a DC 12 Constitution save is poisoned for a minute, and saves again as each of its turns
            ends.
        Chain Shirt:
      features:
        Stone Camouflage: &stone-camouflage
          icon: stone-pile
          text: Stealth has advantage when it hides among rocks.
          actions:
            activation: free
            self: true
            effects: { bonuses: advantage when ste, lasts: 1 round, endsOn: roll }
        Gnome Cunning:
          icon: brain
          text: Against magic, its three mental saves have advantage.
          bonuses: [advantage when save magic int, advantage when save magic wis, advantage when save magic cha]
        Innate Spellcasting:
          icon: magic-swirl
          text: >-
            Its spells are inborn: they use Intelligence and take no slots. It needs no materials. Nondetection: on
            itself only.
      spells:
        Nondetection: { mode: innate }
        Blindness/Deafness: { uses: 1 }
        Blur: { uses: 1 }
        Disguise Self: { uses: 1 }
    Drow:
      icon: elf-helmet
      text: An elf of the lightless realms, who raids by night and likes prisoners alive.
      creature: humanoid (elf)
      alignment: neutral evil
      languages: Elvish, Undercommon
      cr: 0.25
      hp: 13
      hitDice: 3d8
      abilities: [10, 14, 10, 11, 11, 12]
      skills: { prc: 1, ste: 1 }
      senses: { darkvision: 120 }
      spellcasting: cha
      gear:
        Shortsword:
        Hand Crossbow:
          save: con
          dc: 13
          effects: { conditions: poisoned, lasts: 1 hour }
          text: >-
            The bolts are drugged. A victim who fails a DC 13 Constitution save is poisoned for an hour. One who misses
            by 5 or more also sleeps for that hour, until hurt or shaken awake with an action.
          actions:
            name: Failed by 5
            activation: free
            effects: { conditions: unconscious, lasts: 1 hour, endsOn: damage }
        Chain Shirt:
      features:
        Fey Ancestry:
          icon: elf-ear
          text: Saves against charm have advantage, and no magic sends it to sleep.
          bonuses: [advantage when save charmed, conditionImmunity unconscious when magic]
        Innate Spellcasting:
          icon: magic-swirl
          text: "Its spells are inborn: they use Charisma and take no slots. It needs no materials."
        Sunlight Sensitivity: &sunlight-sensitivity
          icon: sun
          text: Sunlight gives it disadvantage to attack, and on Perception by sight.
          actions:
            name: In sunlight
            self: true
            effects: { name: In sunlight, bonuses: [disadvantage when attack, disadvantage when prc sight] }
            activation: free
      spells:
        Dancing Lights: { mode: innate }
        Darkness: { uses: 1 }
        Faerie Fire: { uses: 1 }
    Duergar:
      icon: dwarf-helmet
      text: A joyless grey dwarf of the depths, who can swell to twice its height or vanish.
      creature: humanoid (dwarf)
      alignment: lawful evil
      languages: Dwarvish, Undercommon
      cr: 1
      hp: 26
      hitDice: 4d8+8
      abilities: [14, 11, 14, 11, 10, 9]
      speed: { walk: 25 }
      senses: { darkvision: 120 }
      resistant: [poison]
      gear:
        War Pick:
          text: Its damage dice are doubled while it is enlarged.
          actions: { name: Enlarged, attack: melee, damage: 2d8 piercing }
        Javelin:
          text: Its damage dice are doubled while it is enlarged.
          actions:
            - { name: Enlarged, attack: melee, damage: 2d6 piercing }
            - { name: Enlarged throw, attack: ranged, damage: 2d6 piercing, range: 30/120 }
        Scale Mail:
        Shield:
      features:
        Duergar Resilience:
          icon: dwarf-helmet
          text: Saves have advantage against spells, illusions, poison, charm and paralysis.
          bonuses: [advantage when save magic, advantage when save poison, advantage when save charmed]
        Sunlight Sensitivity: *sunlight-sensitivity
        Enlarge:
          icon: growth
          category: action
          text: >-
            It and its gear grow Large for a minute, or as near as there is room for. Strength checks and saves have
            advantage, and its Strength weapons use their Enlarged attacks, with doubled dice.
          uses: 1
          per: short
          actions:
            self: true
            effects: { bonuses: [advantage when check str, advantage when save str], lasts: 1 minute }
        Invisibility:
          icon: invisible
          category: action
          text: >-
            It and its gear vanish for up to an hour while it concentrates, until it attacks, casts a spell or enlarges
            itself.
          uses: 1
          per: short
          actions:
            { self: true, concentration: true, effects: { conditions: invisible, endsOn: attack, lasts: 1 hour } }
    Gnoll:
      icon: hyena-head
      text: A hyena-headed marauder, always hungry and laughing as it closes in.
      creature: humanoid (gnoll)
      alignment: chaotic evil
      languages: Gnoll
      cr: 0.5
      hp: 22
      hitDice: 5d8
      abilities: [14, 12, 11, 6, 10, 7]
      senses: { darkvision: 60 }
      attacks:
        Bite: { icon: fangs, damage: 1d4 piercing, text: Jaws that crack marrow bones. }
      gear: { Spear, Longbow, Hide Armor, Shield }
      features:
        Rampage:
          icon: bestial-fangs
          category: bonus
          text: >-
            After felling a creature in melee on its own turn, it may spend a bonus action to move half its speed and
            bite.
          actions: { attack: melee, damage: 1d4 piercing }
    Goblin:
      icon: goblin-head
      text: Small, spiteful and brave only in numbers. It shoots, ducks away and shoots again.
      size: sm
      creature: humanoid (goblinoid)
      alignment: neutral evil
      languages: Common, Goblin
      cr: 0.25
      hp: 7
      hitDice: 2d6
      abilities: [8, 14, 10, 10, 8, 8]
      skills: { ste: 2 }
      senses: { darkvision: 60 }
      gear: { Scimitar, Shortbow, Leather Armor, Shield }
      features:
        Nimble Escape:
          icon: sprint
          category: bonus
          text: Disengaging or hiding costs it only a bonus action.
          actions:
            - { name: Disengage, self: true, effects: { name: Disengaged, bonuses: disengaged, lasts: makerStart } }
            - { name: Hide, check: ste, self: true }
    Grimlock:
      icon: caveman
      text: >-
        An eyeless cave cannibal that tracks by sound and scent. It is blind beyond the reach of its blindsight, which
        shrinks to 10 feet while it is deafened.
      creature: humanoid (grimlock)
      alignment: neutral evil
      languages: Undercommon
      cr: 0.25
      hp: 11
      hitDice: 2d8+2
      abilities: [16, 12, 12, 9, 8, 6]
      skills: { ath: 1, prc: 2, ste: 1 }
      senses: { blindsight: 30 }
      conditionImmune: [blinded]
      gear:
        Spiked Bone Club: { base: Club, extraDamage: 1d4 piercing }
      features:
        Blind Senses: { icon: nose-side, text: It loses its blindsight only when it can neither hear nor smell. }
        Keen Hearing and Smell:
          icon: sniffing-dog
          text: Perception by ear or nose has advantage.
          bonuses: [advantage when prc hearing, advantage when prc smell]
        Stone Camouflage: *stone-camouflage
    Half-Red Dragon Veteran:
      icon: dragon-shield
      text: A scarred soldier with red scales and a dragon's fire in its throat.
      creature: humanoid (human)
      alignment: any alignment
      languages: Common, Draconic
      cr: 5
      hp: 65
      hitDice: 10d8+20
      abilities: [16, 13, 14, 10, 11, 10]
      skills: { prc: 1 }
      skillBonuses: { prc: -1 }
      senses: { blindsight: 10, darkvision: 60 }
      resistant: [fire]
      gear:
        Longsword: { bonus: -1 }
        Shortsword: { bonus: -1 }
        Heavy Crossbow: { bonus: -1 }
        Plate Armor:
      features:
        Multiattack:
          icon: crossed-swords
          category: action
          text: Two longsword cuts, and a shortsword stab if that is drawn.
          bonuses: attacks 3
        Fire Breath:
          icon: dragon-breath
          category: action
          text: "Flame fills a 15-foot cone: 7d6 fire damage, halved by a DC 15 Dexterity save."
          recharge: 5
          actions: { save: dex half, dc: 15, area: 15 cone, damage: 7d6 fire }
    Hobgoblin:
      icon: brutal-helm
      text: A drilled soldier that keeps its line and expects you to break yours.
      creature: humanoid (goblinoid)
      alignment: lawful evil
      languages: Common, Goblin
      cr: 0.5
      hp: 11
      hitDice: 2d8+2
      abilities: [13, 12, 12, 10, 10, 9]
      senses: { darkvision: 60 }
      gear: { Longsword, Longbow, Chain Mail, Shield }
      features:
        Martial Advantage:
          icon: swords-emblem
          text: One weapon hit a turn deals 2d6 more damage, if an ally able to act stands within 5 feet of the target.
          actions: { when: weapon allyNear, oncePerTurn: true, damage: 2d6 }
    Kobold:
      icon: horned-reptile
      text: A scaly tunneller that trusts in traps and in plenty of relatives.
      size: sm
      creature: humanoid (kobold)
      alignment: lawful evil
      languages: Common, Draconic
      cr: 0.125
      hp: 5
      hitDice: 2d6-2
      abilities: [7, 15, 9, 8, 7, 8]
      senses: { darkvision: 60 }
      gear: { Dagger, Sling }
      features:
        Sunlight Sensitivity: *sunlight-sensitivity
        Pack Tactics:
          icon: backup
          text: Attacks have advantage while an ally able to act stands within 5 feet of the target.
          bonuses: advantage when attack allyNear
    Lizardfolk:
      icon: lizardman
      text: A cold-eyed marsh dweller that sorts strangers into threats and food.
      creature: humanoid (lizardfolk)
      alignment: neutral
      languages: Draconic
      cr: 0.5
      hp: 22
      hitDice: 4d8+4
      naturalArmor: 13
      abilities: [15, 10, 13, 7, 12, 7]
      skills: { prc: 1, ste: 2, sur: 2 }
      speed: { swim: 30 }
      attacks:
        Bite: { icon: fangs, damage: 1d6 piercing, text: "A long jaw, used without ceremony." }
        Spiked Shield: { icon: spiked-shield, damage: 1d6 piercing, text: A shove with the thorny face of its shield. }
      gear:
        Heavy Club: { base: Club, damage: 1d6 bludgeoning }
        Javelin:
        Shield:
      features:
        Hold Breath: { icon: lungs, text: One breath lasts it 15 minutes. }
        Multiattack:
          icon: crossed-swords
          category: action
          text: Two melee attacks, never with the same weapon.
          bonuses: attacks 2
    Merfolk:
      icon: mermaid
      text: A fish-tailed wanderer of the sunlit sea, wary of nets and of those who cast them.
      creature: humanoid (merfolk)
      alignment: neutral
      languages: Aquan, Common
      cr: 0.125
      hp: 11
      hitDice: 2d8+2
      abilities: [10, 13, 12, 11, 11, 12]
      legs: 0
      skills: { prc: 1 }
      speed: { walk: 10, swim: 40 }
      gear: { Spear }
      features:
        Amphibious: { icon: frog-foot, text: Air and water serve it equally for breath. }
    Orc:
      icon: orc-head
      text: A raider who crosses the field before the second arrow is nocked.
      creature: humanoid (orc)
      alignment: chaotic evil
      languages: Common, Orc
      cr: 0.5
      hp: 15
      hitDice: 2d8+6
      abilities: [16, 12, 16, 7, 11, 10]
      skills: { itm: 1 }
      senses: { darkvision: 60 }
      gear: { Greataxe, Javelin, Hide Armor }
      features:
        Aggressive:
          icon: enrage
          category: bonus
          text: A bonus action carries it up to its speed closer to an enemy in sight.
          actions: { self: true }
    Sahuagin:
      icon: fish-monster
      text: A shark-loving raider that comes ashore on moonless nights.
      creature: humanoid (sahuagin)
      alignment: lawful evil
      languages: Sahuagin
      cr: 0.5
      hp: 22
      hitDice: 4d8+4
      naturalArmor: 12
      abilities: [13, 11, 12, 12, 13, 9]
      skills: { prc: 2 }
      speed: { swim: 40 }
      senses: { darkvision: 120 }
      attacks:
        Bite: { icon: fangs, damage: 1d4 piercing, text: Teeth in several rows. }
        Claws: { icon: claw-slashes, damage: 1d4 slashing, text: A rake of webbed fingers. }
      gear: { Spear }
      features:
        Blood Frenzy:
          icon: shark-bite
          text: Its melee attacks have advantage against anyone who is missing hit points.
          bonuses: advantage when attack melee hurt
        Limited Amphibiousness:
          icon: frog-foot
          text: It breathes both air and water, but starts to suffocate after 4 hours without a soaking.
        Shark Telepathy: { icon: shark-fin, text: Sharks within 120 feet obey its thoughts. }
        Multiattack:
          icon: crossed-swords
          category: action
          text: A bite, and then its claws or its spear.
          bonuses: attacks 2
