- folder: Fiends
  shared: { type: npc }
  entries:
    Balor:
      icon: ifrit
      text: A general of the Abyss, winged and wrapped in flame. Even killing it is dangerous.
      size: huge
      creature: fiend (demon)
      alignment: chaotic evil
      languages: Abyssal, telepathy 120 ft.
      cr: 19
      hp: 262
      hitDice: 21d12+126
      naturalArmor: 17
      abilities: [26, 15, 22, 20, 16, 22]
      saves: [str, con, wis, cha]
      speed: { walk: 40, fly: 80 }
      senses: { truesight: 120 }
      resistant: [cold, lightning, bludgeoning, piercing, slashing]
      immune: [fire, poison]
      bypasses: [mgc]
      conditionImmune: [poisoned]
      gear:
        Longsword:
          type: weapon
          category: martial
          icon: broadsword
          price: 15 gp
          weight: 3
          material: steel
          damage: 3d8 slashing
          range: 10
          extraDamage: 3d8 lightning
          magical: true
          text: A blade shaped like a lightning bolt. A critical hit rolls all its damage dice three times.
        Whip:
          damage: 2d6 slashing
          range: 30
          save: str
          dc: 20
          extraDamage: 3d6 fire
          magical: true
          text: A lash of flame. A target that fails a DC 20 Strength save is hauled up to 25 feet closer.
      features:
        Death Throes:
          icon: bright-explosion
          text: >-
            It explodes when it dies. All within 30 feet take 20d6 fire damage, halved by a DC 20 Dexterity save. Its
            weapons are destroyed, and unattended things there catch light.
          actions: { save: dex half, dc: 20, area: 30 sphere, damage: 20d6 fire, activation: free }
        Fire Aura:
          icon: fire-ring
          text: >-
            As its turn starts, all within 5 feet take 3d6 fire damage and unattended things there catch light. Touching
            it, or hitting it in melee from that close, burns for as much.
          actions:
            - { name: Aura, area: 5 sphere, damage: 3d6 fire, activation: free }
            - { name: Burn an attacker, damage: 3d6 fire, activation: free }
        Magic Resistance: &magic-resistance
          icon: magic-shield
          text: Saves against magic of any kind have advantage.
          bonuses: advantage when save magic
        Magic Weapons: &magic-weapons
          icon: shining-sword
          text: Every weapon attack it makes counts as magical.
          bonuses: magical when weapon
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its longsword and once with its whip.
          bonuses: attacks 2
        Teleport: &teleport
          icon: teleport
          category: action
          text: It vanishes with all it carries and appears in a free space that it can see within 120 feet.
          actions: { self: true }
    Barbed Devil:
      icon: spiked-armor
      text: A jailer of the Hells, covered in hooks and never caught dozing.
      creature: fiend (devil)
      alignment: lawful evil
      languages: Infernal, telepathy 120 ft.
      cr: 5
      hp: 110
      hitDice: 13d8+52
      naturalArmor: 12
      abilities: [16, 17, 18, 12, 14, 14]
      saves: [str, con, wis, cha]
      skills: { dec: 1, ins: 1, prc: 2 }
      senses: { darkvision: 120 }
      resistant: [cold, bludgeoning, piercing, slashing]
      immune: [fire, poison]
      bypasses: [mgc, sil]
      conditionImmune: [poisoned]
      attacks:
        Claw: { icon: claw-slashes, damage: 1d6 piercing, text: Fingers that end in fish-hooks. }
        Tail: { icon: reptile-tail, damage: 2d6 piercing, text: A lash set with spines. }
      features:
        Barbed Hide:
          icon: spiked-armor
          text: As its turn starts, anyone grappling it takes 1d10 piercing damage.
          actions: { damage: 1d10 piercing, activation: free }
        Devil's Sight: &devils-sight { icon: evil-eyes, text: Its darkvision pierces even magical darkness. }
        Magic Resistance: *magic-resistance
        Multiattack:
          icon: crossed-swords
          category: action
          text: Its tail and two claws, or else Hurl Flame twice.
          bonuses: attacks 3
        Hurl Flame:
          icon: fireball
          category: action
          text: It throws a gobbet of hellfire, which sets light to an unattended object that can burn.
          actions: { attack: ranged, damage: 3d6 fire, ability: cha, range: 150, spell: true, pay: none }
    Bearded Devil:
      icon: devil-mask
      text: Infantry of the Hells, with a saw-edged glaive and a chin full of writhing stingers.
      creature: fiend (devil)
      alignment: lawful evil
      languages: Infernal, telepathy 120 ft.
      cr: 3
      hp: 52
      hitDice: 8d8+16
      naturalArmor: 11
      abilities: [16, 15, 15, 9, 11, 11]
      saves: [str, con, wis]
      senses: { darkvision: 120 }
      resistant: [cold, bludgeoning, piercing, slashing]
      immune: [fire, poison]
      bypasses: [mgc, sil]
      conditionImmune: [poisoned]
      attacks:
        Beard:
          icon: beard
          damage: 1d8 + 2 piercing
          addModifier: false
          save: con
          dc: 12
          effects: { conditions: poisoned, bonuses: noHealing, lasts: 1 minute, repeatSave: true }
          text: >-
            A victim who fails a DC 12 Constitution save is poisoned for a minute, and cannot heal meanwhile. It saves
            again as each of its turns ends.
      gear:
        Glaive:
          save: con
          dc: 12
          effects: { name: Infernal wound, bonuses: ongoing 1d10 slashing }
          text: >-
            A victim who fails a DC 12 Constitution save bleeds for 1d10 hit points as each of its turns starts, and
            each further hit adds 1d10 to that. Undead and constructs do not bleed. Magical healing closes the wound, as
            does an action and a DC 12 Medicine check.
      features:
        Devil's Sight: *devils-sight
        Magic Resistance: *magic-resistance
        Steadfast:
          icon: rally-the-troops
          text: Nothing frightens it while it sees an ally within 30 feet.
          actions:
            name: Ally in sight
            self: true
            cures: frightened
            effects: { bonuses: conditionImmunity frightened }
            activation: free
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its beard and once with its glaive.
          bonuses: attacks 2
    Bone Devil:
      icon: horned-skull
      text: An overseer of the Hells, all dry skin and joints, with a scorpion's tail.
      size: lg
      creature: fiend (devil)
      alignment: lawful evil
      languages: Infernal, telepathy 120 ft.
      cr: 9
      hp: 142
      hitDice: 15d10+60
      naturalArmor: 16
      abilities: [18, 16, 18, 13, 14, 16]
      saves: [int, wis, cha]
      skills: { dec: 1, ins: 1 }
      speed: { walk: 40, fly: 40 }
      senses: { darkvision: 120 }
      resistant: [cold, bludgeoning, piercing, slashing]
      immune: [fire, poison]
      bypasses: [mgc, sil]
      conditionImmune: [poisoned]
      attacks:
        Claw: { icon: claw-slashes, damage: 1d8 slashing, range: 10, text: Fingers like flensing knives. }
        Sting:
          icon: wasp-sting
          damage: 2d8 piercing, 5d6 poison
          range: 10
          save: con
          dc: 14
          effects: { conditions: poisoned, lasts: 1 minute, repeatSave: true }
          text: >-
            A victim who fails a DC 14 Constitution save is poisoned for a minute, and saves again as each of its turns
            ends.
      features:
        Devil's Sight: *devils-sight
        Magic Resistance: *magic-resistance
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its sting and twice with its claws.
          bonuses: attacks 3
    Chain Devil:
      icon: crossed-chains
      text: A torturer of the Hells, dressed in chains that move by themselves.
      creature: fiend (devil)
      alignment: lawful evil
      languages: Infernal, telepathy 120 ft.
      cr: 8
      hp: 85
      hitDice: 10d8+40
      naturalArmor: 14
      abilities: [18, 15, 18, 11, 12, 14]
      saves: [con, wis, cha]
      senses: { darkvision: 120 }
      resistant: [cold, bludgeoning, piercing, slashing]
      immune: [fire, poison]
      bypasses: [mgc, sil]
      conditionImmune: [poisoned]
      attacks:
        Chain:
          icon: crossed-chains
          damage: 2d6 slashing
          bonus: 1
          range: 10
          effects: { name: Chained (escape DC 14), conditions: [grappled, restrained], bonuses: ongoing 2d6 piercing }
          text: >-
            Unless it already holds someone, a hit grapples and restrains the target (escape DC 14). The barbs deal 2d6
            piercing damage as each of the victim's turns starts.
      features:
        Devil's Sight: *devils-sight
        Magic Resistance: *magic-resistance
        Multiattack:
          icon: crossed-swords
          category: action
          text: It lashes twice with its chains.
          bonuses: attacks 2
        Animate Chains:
          icon: wavy-chains
          category: action
          text: >-
            Up to four unattended chains it sees within 60 feet grow barbs and obey it. Each adds a chain attack to its
            Multiattack, unless that chain is grappling someone of its own.

            A chain has AC 20 and 20 hit points, resists piercing, and ignores psychic and thunder damage. It falls limp
            at 0, or when the devil dies or is incapacitated.
          uses: 1
          per: short
          actions: { self: true, effects: { bonuses: attacks 6 } }
        Unnerving Mask:
          icon: duality-mask
          category: reaction
          text: >-
            When a creature starts its turn within 30 feet, each seeing the other, it wears the face of someone that
            creature lost or hates. A failed DC 14 Wisdom save leaves the creature frightened for that turn.
          actions: { save: wis, dc: 14, range: 30, effects: { conditions: frightened, lasts: bearerStart } }
    Dretch:
      icon: evil-minion
      text: The least of demons, a stinking, grumbling lump that is herded into battle.
      size: sm
      creature: fiend (demon)
      alignment: chaotic evil
      languages: Abyssal, telepathy 60 ft. (works only with creatures that understand Abyssal)
      cr: 0.25
      hp: 18
      hitDice: 4d6+4
      naturalArmor: 11
      abilities: [11, 11, 12, 5, 8, 3]
      speed: { walk: 20 }
      senses: { darkvision: 60 }
      resistant: [cold, fire, lightning]
      immune: [poison]
      conditionImmune: [poisoned]
      attacks:
        Bite: { icon: fangs, damage: 1d6 piercing, text: "A slack, wet gnaw." }
        Claws: { icon: claw-slashes, damage: 2d4 slashing, text: Ragged nails on dangling arms. }
      features:
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its bite and once with its claws.
          bonuses: attacks 2
        Fetid Cloud:
          icon: poison-cloud
          category: action
          text: >-
            Foul gas spreads 10 feet from it, round corners, and lightly obscures the area for a minute or until a
            strong wind blows. Whoever starts a turn inside makes a DC 11 Constitution save or is poisoned until its
            next turn starts, with no reactions and only one of an action and a bonus action.
          uses: 1
          per: long
          actions:
            save: con
            dc: 11
            area: 10 sphere
            effects: { conditions: poisoned, bonuses: noReactions, lasts: bearerStart }
    Erinyes:
      icon: evil-wings
      text: A fallen angel in black plate, sent after those who break infernal bargains.
      creature: fiend (devil)
      alignment: lawful evil
      languages: Infernal, telepathy 120 ft.
      cr: 12
      hp: 153
      hitDice: 18d8+72
      abilities: [18, 16, 18, 14, 14, 18]
      saves: [dex, con, wis, cha]
      speed: { fly: 60 }
      senses: { truesight: 120 }
      resistant: [cold, bludgeoning, piercing, slashing]
      immune: [fire, poison]
      bypasses: [mgc, sil]
      conditionImmune: [poisoned]
      gear:
        Longsword: { extraDamage: 3d8 poison, magical: true }
        Longbow:
          save: con
          dc: 14
          effects: { conditions: poisoned }
          extraDamage: 3d8 poison
          magical: true
          text: >-
            A victim who fails a DC 14 Constitution save stays poisoned until magic such as Lesser Restoration cures it.
        Plate Armor:
      features:
        Hellish Weapons:
          icon: dripping-sword
          text: Any weapon it wields is magical and deals 3d8 more poison damage, already counted in its attacks.
          bonuses: magical when weapon
        Magic Resistance: *magic-resistance
        Multiattack:
          icon: crossed-swords
          category: action
          text: Three attacks, with sword or bow.
          bonuses: attacks 3
        Parry:
          icon: sword-clash
          category: reaction
          text: With a melee weapon in hand, gains +4 AC against one melee hit from a foe it can see.
          actions: { trigger: hit, self: true, effects: { bonuses: ac 4, lasts: instant }, when: melee }
    Glabrezu:
      icon: pincers
      text: A four-armed demon that would sooner ruin you with a gift than with its pincers.
      size: lg
      creature: fiend (demon)
      alignment: chaotic evil
      languages: Abyssal, telepathy 120 ft.
      cr: 9
      hp: 157
      hitDice: 15d10+75
      naturalArmor: 15
      abilities: [20, 15, 21, 19, 17, 16]
      saves: [str, con, wis, cha]
      speed: { walk: 40 }
      senses: { truesight: 120 }
      resistant: [cold, fire, lightning, bludgeoning, piercing, slashing]
      immune: [poison]
      bypasses: [mgc]
      conditionImmune: [poisoned]
      spellcasting: int
      attacks:
        Pincer:
          icon: crab-claw
          damage: 2d10 bludgeoning
          range: 10
          effects: { name: Grappled (escape DC 15), conditions: grappled }
          text: A hit grapples a Medium or smaller creature (escape DC 15). Each of the two pincers can hold one.
        Fist:
          icon: fist
          damage: 2d4 + 2 bludgeoning
          addModifier: false
          text: A jab from one of the small inner arms.
      features:
        Innate Spellcasting:
          icon: magic-swirl
          text: "Its spells are inborn: they use Intelligence and take no slots. It needs no materials."
        Magic Resistance: *magic-resistance
        Multiattack:
          icon: crossed-swords
          category: action
          text: Two pincer attacks, followed by two fists or by a spell.
          bonuses: attacks 4
      spells:
        Darkness: { mode: innate }
        Detect Magic: { mode: innate }
        Dispel Magic: { mode: innate }
        Confusion: { uses: 1 }
        Fly: { uses: 1 }
        Power Word Stun: { uses: 1 }
    Hell Hound:
      icon: hound
      text: A coal-black dog with a furnace inside, which hunts in disciplined packs.
      creature: fiend
      alignment: lawful evil
      languages: understands Infernal but can't speak it
      cr: 3
      hp: 45
      hitDice: 7d8+14
      naturalArmor: 14
      abilities: [17, 12, 14, 6, 13, 6]
      legs: 4
      skills: { prc: 2 }
      speed: { walk: 50 }
      senses: { darkvision: 60 }
      immune: [fire]
      attacks:
        Bite: { icon: fangs, damage: "1d8 piercing, 2d6 fire", text: Teeth as hot as embers. }
      features:
        Keen Hearing and Smell:
          icon: sniffing-dog
          text: Perception by ear or nose has advantage.
          bonuses: [advantage when prc hearing, advantage when prc smell]
        Pack Tactics:
          icon: backup
          text: Attacks have advantage while an ally able to act stands within 5 feet of the target.
          bonuses: advantage when attack allyNear
        Fire Breath:
          icon: dragon-breath
          category: action
          text: "Flame fills a 15-foot cone: 6d6 fire damage, halved by a DC 12 Dexterity save."
          recharge: 5
          actions: { save: dex half, dc: 12, area: 15 cone, damage: 6d6 fire }
    Hezrou:
      icon: toad-teeth
      text: A toad-like foot soldier of the Abyss, smelled well before it is seen.
      size: lg
      creature: fiend (demon)
      alignment: chaotic evil
      languages: Abyssal, telepathy 120 ft.
      cr: 8
      hp: 136
      hitDice: 13d10+65
      naturalArmor: 13
      abilities: [19, 17, 20, 5, 12, 13]
      saves: [str, con, wis]
      senses: { darkvision: 120 }
      resistant: [cold, fire, lightning, bludgeoning, piercing, slashing]
      immune: [poison]
      bypasses: [mgc]
      conditionImmune: [poisoned]
      attacks:
        Bite: { icon: fangs, damage: 2d10 piercing, text: A maw from shoulder to shoulder. }
        Claws: { icon: claw-slashes, damage: 2d6 slashing, text: "Slimy, heavy hands." }
      features:
        Magic Resistance: *magic-resistance
        Stench:
          icon: fluffy-swirl
          text: >-
            Whoever starts a turn within 10 feet makes a DC 14 Constitution save or is poisoned until its next turn
            starts. A success is proof against the reek for 24 hours.
          actions:
            save: con
            dc: 14
            area: 10 sphere
            effects:
              - { conditions: poisoned, lasts: bearerStart }
              - { name: Proof against Stench, bonuses: proof, lasts: 24 hours }
            activation: free
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its bite and twice with its claws.
          bonuses: attacks 3
    Horned Devil:
      icon: evil-fork
      text: A lazy, towering officer of the Hells' flying legions.
      size: lg
      creature: fiend (devil)
      alignment: lawful evil
      languages: Infernal, telepathy 120 ft.
      cr: 11
      hp: 178
      hitDice: 17d10+85
      naturalArmor: 15
      abilities: [22, 17, 21, 12, 16, 17]
      saves: [str, dex, wis, cha]
      speed: { walk: 20, fly: 60 }
      senses: { darkvision: 120 }
      resistant: [cold, bludgeoning, piercing, slashing]
      immune: [fire, poison]
      bypasses: [mgc, sil]
      conditionImmune: [poisoned]
      attacks:
        Tail:
          icon: reptile-tail
          damage: 1d8 piercing
          range: 10
          save: con
          dc: 17
          effects: { name: Infernal wound, bonuses: ongoing 3d6 piercing }
          text: >-
            A victim who fails a DC 17 Constitution save bleeds for 3d6 hit points as each of its turns starts, and each
            further hit adds 3d6 to that. Undead and constructs do not bleed. Magical healing closes the wound, as does
            an action and a DC 12 Medicine check.
      gear:
        Fork: { base: Pike, damage: 2d8 piercing }
      features:
        Devil's Sight: *devils-sight
        Magic Resistance: *magic-resistance
        Multiattack:
          icon: crossed-swords
          category: action
          text: Two thrusts of the fork and one of the tail. Hurl Flame may replace any of them.
          bonuses: attacks 3
        Hurl Flame:
          icon: fireball
          category: action
          text: It throws a gobbet of hellfire, which sets light to an unattended object that can burn.
          actions: { attack: ranged, damage: 4d6 fire, ability: cha, range: 150, spell: true, pay: none }
    Ice Devil:
      icon: praying-mantis
      text: An insect-like commander from the frozen Hells, as cold in mind as in body.
      size: lg
      creature: fiend (devil)
      alignment: lawful evil
      languages: Infernal, telepathy 120 ft.
      cr: 14
      hp: 180
      hitDice: 19d10+76
      naturalArmor: 16
      abilities: [21, 14, 18, 18, 15, 18]
      saves: [dex, con, wis, cha]
      speed: { walk: 40 }
      senses: { blindsight: 60, darkvision: 120 }
      resistant: [bludgeoning, piercing, slashing]
      immune: [fire, poison]
      bypasses: [mgc, sil]
      conditionImmune: [poisoned]
      attacks:
        Bite: { icon: fangs, damage: "2d6 piercing, 3d6 cold", text: Mandibles furred with frost. }
        Claws: { icon: claw-slashes, damage: "2d4 slashing, 3d6 cold", text: They leave the wound frozen. }
        Tail: { icon: reptile-tail, damage: "2d6 bludgeoning, 3d6 cold", range: 10, text: A club of icicles. }
      features:
        Devil's Sight: *devils-sight
        Magic Resistance: *magic-resistance
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it attacks once each with its bite, claws and tail.
          bonuses: attacks 3
        Wall of Ice:
          icon: icicles-fence
          category: action
          text: >-
            On a surface it sees within 60 feet, it raises opaque ice a foot thick: a wall up to 30 feet long and 10
            high, or a dome up to 20 across. Anyone in the way is shoved to the side of their choice and takes 10d6 cold
            damage, halved by a DC 17 Dexterity save. The ice stands for a minute, or until the devil dies or is
            incapacitated.

            Each 10 feet has AC 5 and 30 hit points, takes double from fire, and ignores acid, cold, necrotic, poison
            and psychic damage. A broken section leaves freezing air, and passing through that deals 5d6 cold damage,
            halved by a DC 17 Constitution save.
          recharge: 6
          actions:
            - { magical: true, save: dex half, dc: 17, range: 60, area: 30x1 line, damage: 10d6 cold }
            - {
                magical: true,
                name: Freezing air,
                activation: free,
                pay: none,
                save: con half,
                dc: 17,
                range: 60,
                damage: 5d6 cold,
              }
    Imp:
      icon: imp
      text: A tiny devil, eager to serve any master whose soul it might bring home.
      size: tiny
      creature: fiend (devil)
      alignment: lawful evil
      languages: Infernal, Common
      cr: 1
      hp: 10
      hitDice: 3d4+3
      abilities: [6, 17, 13, 11, 12, 14]
      skills: { dec: 1, ins: 1, per: 1, ste: 1 }
      speed: { walk: 20, fly: 40 }
      senses: { darkvision: 120 }
      resistant: [cold, bludgeoning, piercing, slashing]
      immune: [fire, poison]
      bypasses: [mgc, sil]
      conditionImmune: [poisoned]
      attacks:
        Sting (Bite in Beast Form):
          icon: wasp-sting
          damage: 1d4 piercing, 3d6 poison saved
          ability: dex
          save: con half
          dc: 11
          text: The poison deals 3d6 more damage, halved by a DC 11 Constitution save.
      features:
        Shapechanger:
          icon: transform
          text: >-
            An action turns it into a rat (speed 20), a raven (20, fly 60), a spider (20, climb 20) or itself. Its other
            statistics and its gear do not change, and death restores its true form.
          actions: { activation: action, self: true }
        Devil's Sight: *devils-sight
        Magic Resistance: *magic-resistance
        Invisibility:
          icon: invisible
          category: action
          text: It and its gear vanish while it concentrates, until it attacks.
          actions:
            {
              self: true,
              spell: true,
              pay: none,
              concentration: true,
              effects: { conditions: invisible, endsOn: attack },
            }
    Lemure:
      icon: gloop
      text: A damned soul, melted into a whimpering heap and driven forward with whips.
      creature: fiend (devil)
      alignment: lawful evil
      languages: understands infernal but can't speak
      hp: 13
      hitDice: 3d8
      abilities: [10, 5, 11, 1, 11, 3]
      legs: 0
      speed: { walk: 15 }
      senses: { darkvision: 120 }
      resistant: [cold]
      immune: [fire, poison]
      conditionImmune: [charmed, frightened, poisoned]
      attacks:
        Fist: { icon: fist, damage: 1d4 bludgeoning, bonus: 1, text: "A soft, dripping blow." }
      features:
        Devil's Sight: *devils-sight
        Hellish Rejuvenation:
          icon: cycle
          text: >-
            Slain in the Nine Hells, it is whole again in 1d10 days. Holy water on the remains prevents that, as does a
            killer of good alignment under Bless.
    Marilith:
      icon: dervish-swords
      text: A six-armed, serpent-tailed tactician of the Abyss, with a sword in every hand.
      size: lg
      creature: fiend (demon)
      alignment: chaotic evil
      languages: Abyssal, telepathy 120 ft.
      cr: 16
      hp: 189
      hitDice: 18d10+90
      naturalArmor: 13
      abilities: [18, 20, 20, 18, 16, 20]
      legs: 0
      saves: [str, con, wis, cha]
      speed: { walk: 40 }
      senses: { truesight: 120 }
      resistant: [cold, fire, lightning, bludgeoning, piercing, slashing]
      immune: [poison]
      bypasses: [mgc]
      conditionImmune: [poisoned]
      attacks:
        Tail:
          icon: reptile-tail
          damage: 2d10 bludgeoning
          range: 10
          effects: { name: Grappled (escape DC 19), conditions: [grappled, restrained] }
          magical: true
          text: >-
            The coils grapple and restrain a Medium or smaller target (escape DC 19). While it holds someone, the tail
            hits that creature without a roll and can strike no other.
      gear:
        Longsword:
          type: weapon
          category: martial
          icon: broadsword
          price: 15 gp
          weight: 3
          material: steel
          damage: 2d8 slashing
          magical: true
          text: Made to the measure of its owner.
      features:
        Magic Resistance: *magic-resistance
        Magic Weapons: *magic-weapons
        Reactive: { icon: sword-array, text: "Its reaction returns on every turn of a fight, whoever's it is." }
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its tail and six times with its longswords.
          bonuses: attacks 7
        Teleport: *teleport
        Parry:
          icon: sword-clash
          category: reaction
          text: With a melee weapon in hand, gains +5 AC against one melee hit from a foe it can see.
          actions: { trigger: hit, self: true, effects: { bonuses: ac 5, lasts: instant }, when: melee }
    Nalfeshnee:
      icon: pig-face
      text: A bloated, boar-faced demon on tiny wings, far cleverer than it looks.
      size: lg
      creature: fiend (demon)
      alignment: chaotic evil
      languages: Abyssal, telepathy 120 ft.
      cr: 13
      hp: 184
      hitDice: 16d10+96
      naturalArmor: 18
      abilities: [21, 10, 22, 19, 12, 15]
      saves: [con, int, wis, cha]
      speed: { walk: 20, fly: 30 }
      senses: { truesight: 120 }
      resistant: [cold, fire, lightning, bludgeoning, piercing, slashing]
      immune: [poison]
      bypasses: [mgc]
      conditionImmune: [poisoned]
      attacks:
        Bite: { icon: fangs, damage: 5d10 piercing, text: It dines with tusks. }
        Claw: { icon: claw-slashes, damage: 3d6 slashing, range: 10, text: "An ape's hand, grown monstrous." }
      features:
        Magic Resistance: *magic-resistance
        Multiattack:
          icon: crossed-swords
          category: action
          text: Horror Nimbus if that is ready, then a bite and two claws.
          bonuses: attacks 3
        Horror Nimbus:
          icon: aura
          category: action
          text: >-
            It blazes with sickly colours. All who see them within 15 feet make a DC 15 Wisdom save or are frightened
            for a minute, with a new save as each of their turns ends. Whoever resists or recovers is proof against it
            for 24 hours.
          recharge: 5
          actions:
            magical: true
            save: wis
            dc: 15
            area: 15 sphere
            effects:
              - { conditions: frightened, lasts: 1 minute, repeatSave: true }
              - { name: Proof against Horror Nimbus, bonuses: tried, lasts: 24 hours }
        Teleport: *teleport
    Night Hag:
      icon: witch-flight
      text: A fiendish crone who rides sleepers' dreams and sells their souls.
      creature: fiend
      alignment: neutral evil
      languages: Abyssal, Common, Infernal, Primordial
      cr: 5
      hp: 112
      hitDice: 15d8+45
      naturalArmor: 15
      abilities: [18, 15, 16, 16, 14, 16]
      skills: { dec: 1, ins: 1, prc: 1, ste: 1 }
      skillBonuses: { dec: 1, ins: 1, prc: 1, ste: 1 }
      senses: { darkvision: 120 }
      resistant: [cold, fire, bludgeoning, piercing, slashing]
      bypasses: [mgc, sil]
      conditionImmune: [charmed]
      spellcasting: cha
      attacks:
        Claws (Hag Form Only):
          icon: claw-slashes
          damage: 2d8 slashing
          text: Black nails, which her disguises lack.
      features:
        Innate Spellcasting:
          icon: magic-swirl
          text: >-
            Its spells are inborn: they use Charisma and take no slots. It needs no materials. Plane Shift: on itself
            only.
        Magic Resistance: *magic-resistance
        Night Hag Items:
          icon: swap-bag
          text: >-
            She makes two very rare tools, and will do much to get either back. Her heartstone, a black gem that takes
            30 days, lets her turn ethereal and cures any disease by touch.

            Her soul bag takes 7 days and the skin of a sacrificed humanoid. In its maker's hands it traps one evil
            soul, of someone killed by her Nightmare Haunting.
        Change Shape:
          icon: transform
          category: action
          text: >-
            She becomes a Small or Medium woman of any people, or herself again, as she does on death. Her statistics
            and gear do not change.
          actions: { self: true }
        Etherealness:
          icon: magic-portal
          category: action
          text: With her heartstone on her, she crosses between the Material and Ethereal Planes.
          actions: { self: true }
        Nightmare Haunting:
          icon: night-sleep
          category: action
          text: >-
            From the Ethereal Plane she lays hold of a sleeping humanoid's dreams, unless Protection from Evil and Good
            or a Magic Circle guards it. An hour of this spoils its rest and takes 1d10 from its hit point maximum,
            until magic such as Greater Restoration mends it. At 0 it dies, and an evil soul goes into her bag.
          uses: 1
          per: long
          actions: { effects: { name: Haunted, bonuses: sapped 1d10 } }
      spells:
        Detect Magic: { mode: innate }
        Magic Missile: { mode: innate }
        Plane Shift: { uses: 2 }
        Ray of Enfeeblement: { uses: 2 }
        Sleep: { uses: 2 }
    Nightmare:
      icon: cloaked-figure-on-horseback
      text: A black steed with a burning mane, which carries wicked riders between worlds.
      size: lg
      creature: fiend
      alignment: neutral evil
      languages: understands Abyssal, Common, and Infernal but can't speak
      cr: 3
      hp: 68
      hitDice: 8d10+24
      naturalArmor: 11
      abilities: [18, 15, 16, 10, 13, 15]
      legs: 4
      speed: { walk: 60, fly: 90 }
      immune: [fire]
      attacks:
        Hooves: { icon: hoof, damage: "2d8 bludgeoning, 2d6 fire", text: Shod in fire. }
      features:
        Confer Fire Resistance:
          icon: fire-shield
          text: It may let a rider share its ease with fire, as resistance.
          actions: { effects: { bonuses: resistance fire }, activation: free }
        Illumination: { icon: candle-light, text: "It glows, with bright light for 10 feet and dim light for 10 more." }
        Ethereal Stride:
          icon: magic-portal
          category: action
          text: It crosses between the Material and Ethereal Planes, taking up to three willing creatures within 5 feet.
          actions: { self: true }
    Pit Fiend:
      icon: diablo-skull
      text: A lord of devils, used to being obeyed by armies.
      size: lg
      creature: fiend (devil)
      alignment: lawful evil
      languages: Infernal, telepathy 120 ft.
      cr: 20
      hp: 300
      hitDice: 24d10+168
      naturalArmor: 17
      abilities: [26, 14, 24, 22, 18, 24]
      saves: [dex, con, wis]
      speed: { fly: 60 }
      senses: { truesight: 120 }
      resistant: [cold, bludgeoning, piercing, slashing]
      immune: [fire, poison]
      bypasses: [mgc, sil]
      conditionImmune: [poisoned]
      spellcasting: cha
      attacks:
        Bite:
          icon: fangs
          damage: 4d6 piercing
          save: con
          dc: 21
          effects: { conditions: poisoned, bonuses: [noHealing, ongoing 6d6 poison], repeatSave: true }
          magical: true
          text: >-
            A victim who fails a DC 21 Constitution save is poisoned: it cannot heal, and takes 6d6 poison damage as
            each of its turns starts. It saves again as each of them ends.
        Claw:
          icon: claw-slashes
          damage: 2d8 slashing
          range: 10
          magical: true
          text: A backhand with talons in it.
        Tail:
          icon: reptile-tail
          damage: 3d10 bludgeoning
          range: 10
          magical: true
          text: A blow like a falling beam.
      gear:
        Mace: { damage: 2d6 bludgeoning, range: 10, extraDamage: 6d6 fire, magical: true }
      features:
        Fear Aura:
          icon: terror
          text: >-
            While it can act, a foe that starts a turn within 20 feet makes a DC 21 Wisdom save or is frightened until
            its next turn starts. A success is proof against the aura for 24 hours.
          actions:
            save: wis
            dc: 21
            area: 20 sphere
            effects:
              - { conditions: frightened, lasts: bearerStart }
              - { name: Proof against Fear Aura, bonuses: proof, lasts: 24 hours }
            activation: free
        Magic Resistance: *magic-resistance
        Magic Weapons: *magic-weapons
        Innate Spellcasting: &innate-spellcasting
          icon: magic-swirl
          text: "Its spells are inborn: they use Charisma and take no slots. It needs no materials."
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it attacks once each with its bite, claw, mace and tail.
          bonuses: attacks 4
      spells:
        Detect Magic: { mode: innate }
        Fireball: { mode: innate }
        Hold Monster: { uses: 3 }
        Wall of Fire: { uses: 3 }
    Quasit:
      icon: imp-laugh
      text: A tiny, warty demon that spies, whispers and runs away.
      size: tiny
      creature: fiend (demon)
      alignment: chaotic evil
      languages: Abyssal, Common
      cr: 1
      hp: 7
      hitDice: 3d4
      abilities: [5, 17, 10, 7, 10, 10]
      skills: { ste: 1 }
      speed: { walk: 40 }
      senses: { darkvision: 120 }
      resistant: [cold, fire, lightning, bludgeoning, piercing, slashing]
      immune: [poison]
      bypasses: [mgc]
      conditionImmune: [poisoned]
      attacks:
        Claw (Bite in Beast Form):
          icon: claw-slashes
          damage: 1d4 piercing, 2d4 poison saved
          ability: dex
          bonus: -1
          save: con
          dc: 10
          effects: { conditions: poisoned, lasts: 1 minute, repeatSave: true }
          text: >-
            A victim who fails a DC 10 Constitution save takes 2d4 poison damage and is poisoned for a minute, saving
            again as each of its turns ends.
      features:
        Shapechanger:
          icon: transform
          text: >-
            An action turns it into a bat (speed 10, fly 40), a centipede (40, climb 40), a toad (40, swim 40) or
            itself. Its other statistics and its gear do not change, and death restores its true form.
          actions: { activation: action, self: true }
        Magic Resistance: *magic-resistance
        Scare:
          icon: terror
          category: action
          text: >-
            One creature within 20 feet makes a DC 10 Wisdom save or is frightened for a minute. It saves again as each
            of its turns ends, with disadvantage while the quasit is in view.
          uses: 1
          per: long
          actions:
            save: wis
            dc: 10
            range: 20
            effects:
              { conditions: frightened, bonuses: disadvantage when save frightened, lasts: 1 minute, repeatSave: true }
        Invisibility:
          icon: invisible
          category: action
          text: It and its gear vanish while it concentrates, until it attacks or uses Scare.
          actions:
            {
              self: true,
              spell: true,
              pay: none,
              concentration: true,
              effects: { conditions: invisible, endsOn: attack },
            }
    Rakshasa:
      icon: tiger-head
      text: >-
        A tiger-headed fiend with backward hands, living in luxury under a stolen face. It is vulnerable to piercing
        damage from a magic weapon in the hands of a good creature.
      creature: fiend
      alignment: lawful evil
      languages: Common, Infernal
      cr: 13
      hp: 110
      hitDice: 13d8+52
      naturalArmor: 13
      abilities: [14, 17, 18, 13, 16, 20]
      skills: { dec: 1, ins: 1 }
      speed: { walk: 40 }
      senses: { darkvision: 60 }
      immune: [bludgeoning, piercing, slashing]
      bypasses: [mgc]
      spellcasting: cha
      attacks:
        Claw:
          icon: claw-slashes
          damage: 2d6 slashing
          effects: { name: Rakshasa's curse }
          text: >-
            A wounded creature is cursed with visions that spoil every short and long rest, until magic such as Remove
            Curse frees it.
      features:
        Limited Magic Immunity:
          icon: magic-shield
          text: >-
            Spells up to 6th level neither touch nor find it, unless it allows them. Its saves against any other magic
            have advantage.
          bonuses: advantage when save magic
        Innate Spellcasting: *innate-spellcasting
        Multiattack: { icon: crossed-swords, category: action, text: In one action it claws twice., bonuses: attacks 2 }
      spells:
        Detect Thoughts: { mode: innate }
        Disguise Self: { mode: innate }
        Mage Hand: { mode: innate }
        Minor Illusion: { mode: innate }
        Charm Person: { uses: 3 }
        Detect Magic: { uses: 3 }
        Invisibility: { uses: 3 }
        Major Image: { uses: 3 }
        Suggestion: { uses: 3 }
        Dominate Person: { uses: 1 }
        Fly: { uses: 1 }
        Plane Shift: { uses: 1 }
        True Seeing: { uses: 1 }
    Succubus/Incubus:
      icon: temptation
      text: A fiend of beautiful shapes that corrupts by degrees, and kills with a kiss.
      creature: fiend (shapechanger)
      alignment: neutral evil
      languages: Abyssal, Common, Infernal, telepathy 60 ft.
      cr: 4
      hp: 66
      hitDice: 12d8+12
      naturalArmor: 12
      abilities: [8, 17, 13, 15, 12, 20]
      skills: { dec: 2, ins: 2, prc: 2, per: 2, ste: 2 }
      speed: { fly: 60 }
      senses: { darkvision: 60 }
      resistant: [cold, fire, lightning, poison, bludgeoning, piercing, slashing]
      bypasses: [mgc]
      attacks:
        Claw (Fiend Form Only):
          icon: claw-slashes
          damage: 1d6 slashing
          ability: dex
          text: Talons that it hides in any borrowed shape.
      features:
        Telepathic Bond:
          icon: telepathy
          text: Its telepathy reaches anyone it has charmed at any distance, even across planes.
        Shapechanger:
          icon: transform
          text: >-
            An action turns it into a Small or Medium humanoid, which cannot fly, or back. Its other statistics and its
            gear do not change, and death restores its true form.
          actions: { activation: action, self: true }
        Charm:
          icon: charm
          category: action
          text: >-
            A humanoid it sees within 30 feet makes a DC 15 Wisdom save or is charmed for a day, and obeys what it says
            or thinks. Harm or a suicidal order allows a new save. Whoever resists or recovers is proof against it for
            24 hours. Charming a second victim frees the first.
          actions:
            save: wis
            dc: 15
            range: 30
            effects:
              - { conditions: charmed, lasts: 1 day }
              - { name: Proof against Charm, bonuses: tried, lasts: 24 hours }
            spell: true
            pay: none
        Draining Kiss:
          icon: lips
          category: action
          text: >-
            Its kiss deals 5d10 + 5 psychic damage to someone willing or charmed by it, halved by a DC 15 Constitution
            save. The victim's hit point maximum falls by as much until a long rest, and 0 is death.
          actions:
            save: con half
            dc: 15
            damage: 5d10 + 5 psychic
            spell: true
            pay: none
            effects: { name: Hit point maximum reduced, bonuses: drained, lasts: long }
        Etherealness:
          icon: magic-portal
          category: action
          text: It crosses between the Material and Ethereal Planes, in either direction.
          actions: { self: true }
    Vrock:
      icon: vulture
      text: A shrieking, vulture-headed demon that sheds spores and covets trinkets.
      size: lg
      creature: fiend (demon)
      alignment: chaotic evil
      languages: Abyssal, telepathy 120 ft.
      cr: 6
      hp: 104
      hitDice: 11d10+44
      naturalArmor: 13
      abilities: [17, 15, 18, 8, 13, 8]
      saves: [dex, wis, cha]
      speed: { walk: 40, fly: 60 }
      senses: { darkvision: 120 }
      resistant: [cold, fire, lightning, bludgeoning, piercing, slashing]
      immune: [poison]
      bypasses: [mgc]
      conditionImmune: [poisoned]
      attacks:
        Beak: { icon: triple-beak, damage: 2d6 piercing, text: A stab from a scabbed neck. }
        Talons: { icon: bird-claw, damage: 2d10 slashing, text: It drops feet first. }
      features:
        Magic Resistance: *magic-resistance
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its beak and once with its talons.
          bonuses: attacks 2
        Spores:
          icon: pollen-dust
          category: action
          text: >-
            Spores spread 15 feet from it, round corners. Those who fail a DC 14 Constitution save are poisoned, and
            take 1d10 poison damage as each of their turns starts. They save again as each ends, and a vial of holy
            water washes the spores off.
          recharge: 6
          actions:
            save: con
            dc: 14
            area: 15 sphere
            effects: { conditions: poisoned, bonuses: ongoing 1d10 poison, repeatSave: true }
        Stunning Screech:
          icon: sonic-screech
          category: action
          text: >-
            All who hear it within 20 feet, save demons, make a DC 14 Constitution save or are stunned until its next
            turn ends.
          uses: 1
          per: long
          actions: { save: con, dc: 14, area: 20 sphere, effects: { conditions: stunned, lasts: makerEnd } }
