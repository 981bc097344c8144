- folder: Elementals
  shared: { type: npc, creature: elemental }
  entries:
    Air Elemental:
      icon: whirlwind
      text: A gale with a will of its own, visible by the grit that it carries.
      size: lg
      alignment: neutral
      languages: Auran
      cr: 5
      hp: 90
      hitDice: 12d10+24
      abilities: [14, 20, 14, 6, 10, 6]
      legs: 0
      speed: { walk: 0, fly: 90 }
      hover: true
      senses: { darkvision: 60 }
      resistant: [lightning, thunder, bludgeoning, piercing, slashing]
      immune: [poison]
      bypasses: [mgc]
      conditionImmune: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
      attacks:
        Slam: { icon: punch, damage: 2d8 bludgeoning, ability: dex, text: A gust packed as hard as a sandbag. }
      features:
        Air Form:
          icon: swirl-ring
          text: It can stand in a foe's space, and pours through a gap of an inch with no squeezing.
        Multiattack: &multiattack
          icon: crossed-swords
          category: action
          text: In one action it slams twice.
          bonuses: attacks 2
        Whirlwind:
          icon: tornado
          category: action
          text: >-
            Everyone in its space takes 3d8 + 2 bludgeoning damage, is flung up to 20 feet in a random direction and
            lands prone. A DC 13 Strength save halves the damage and avoids the rest.

            Being flung into something solid deals 1d6 bludgeoning for each 10 feet. A creature in the way takes the
            same and falls prone, unless it passes a DC 13 Dexterity save.
          recharge: 4
          actions:
            - { save: str half, dc: 13, damage: 3d8 + 2 bludgeoning, effects: { conditions: prone } }
            - name: Flung into another
              activation: free
              pay: none
              range: 20
              save: dex
              dc: 13
              damage: 3d8 + 2 bludgeoning
              effects: { conditions: prone }
            - { name: Each 10 feet into a wall, activation: free, pay: none, range: 20, damage: 1d6 bludgeoning }
    Azer:
      icon: dwarf-face
      text: A smith of living brass from the realm of fire, with flames for a beard.
      alignment: lawful neutral
      languages: Ignan
      cr: 2
      hp: 39
      hitDice: 6d8+12
      naturalArmor: 14
      abilities: [17, 12, 15, 12, 13, 10]
      saves: [con]
      immune: [fire, poison]
      conditionImmune: [poisoned]
      gear:
        Warhammer: { extraDamage: 1d6 fire }
        Shield:
      features:
        Heated Body:
          icon: fire-silhouette
          text: Touching it, or hitting it in melee from within 5 feet, burns for 1d10 fire damage.
          actions: { damage: 1d10 fire, activation: free }
        Heated Weapons: &heated-weapons
          icon: melting-metal
          text: Metal melee weapons glow in its hands and deal 1d6 more fire damage, already counted in its attacks.
        Illumination: { icon: candle-light, text: "It glows, with bright light for 10 feet and dim light for 10 more." }
    Djinni:
      icon: djinn
      text: A proud noble of the air, generous to guests and unforgiving of captors.
      size: lg
      alignment: chaotic good
      languages: Auran
      disposition: neutral
      cr: 11
      hp: 161
      hitDice: 14d10+84
      naturalArmor: 15
      abilities: [21, 15, 22, 15, 16, 20]
      saves: [dex, wis, cha]
      speed: { fly: 90 }
      senses: { darkvision: 120 }
      immune: [lightning, thunder]
      spellcasting: cha
      gear:
        Scimitar:
          damage: 2d6 slashing
          extraDamage: 1d6 lightning
          text: The blade carries a storm. On each hit the djinni picks lightning or thunder for the extra damage.
          actions: { name: Thunder, attack: melee, damage: "2d6 slashing, 1d6 thunder" }
      features:
        Elemental Demise: { icon: whirlwind, text: "At death it blows away as warm air, and only its gear remains." }
        Innate Spellcasting:
          icon: magic-swirl
          text: >-
            Its spells are inborn: they use Charisma and take no slots. It needs no materials. Create Food and Water:
            the water may be wine. Conjure Elemental: air elemental only.
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it strikes three times with its scimitar.
          bonuses: attacks 3
        Create Whirlwind:
          icon: tornado
          category: action
          text: >-
            It raises a whirlwind, 5 feet in radius and 30 high, at a point within 120 feet, and keeps it up while it
            concentrates and can see it. Anyone else who enters is restrained on a failed DC 18 Strength save.

            An action moves the whirlwind 60 feet, captives and all. An action and a DC 18 Strength check frees a
            captive, oneself included, to the nearest space outside.
          actions:
            save: str
            dc: 18
            area: 5 cylinder
            range: 120
            spell: true
            pay: none
            concentration: true
            effects: { conditions: restrained }
      spells:
        Detect Evil and Good: { mode: innate }
        Detect Magic: { mode: innate }
        Thunderwave: { mode: innate }
        Create Food and Water: { uses: 3 }
        Tongues: { uses: 3 }
        Wind Walk: { uses: 3 }
        Conjure Elemental: { uses: 1 }
        Creation: { uses: 1 }
        Gaseous Form: { uses: 1 }
        Invisibility: { uses: 1 }
        Major Image: { uses: 1 }
        Plane Shift: { uses: 1 }
    Dust Mephit:
      icon: dust-cloud
      text: A wheezing imp of grit, with a morbid love of tombs.
      size: sm
      alignment: neutral evil
      languages: Auran, Terran
      cr: 0.5
      hp: 17
      hitDice: 5d6
      abilities: [5, 14, 10, 9, 11, 10]
      skills: { prc: 1, ste: 1 }
      speed: { fly: 30 }
      senses: { darkvision: 60 }
      immune: [poison]
      vulnerable: [fire]
      conditionImmune: [poisoned]
      spellcasting: cha
      attacks:
        Claws: { icon: claw-slashes, damage: 1d4 slashing, ability: dex, text: A scrape like sandpaper. }
      features:
        Death Burst:
          icon: dust-cloud
          text: >-
            It dies in a puff of grit. All within 5 feet make a DC 10 Constitution save or are blinded for a minute,
            with a new save on each of their turns.
          actions:
            save: con
            dc: 10
            area: 5 sphere
            effects: { conditions: blinded, lasts: 1 minute, repeatSave: true }
            activation: free
        Innate Spellcasting: &innate-spellcasting
          icon: magic-swirl
          text: "Its spells are inborn: they use Charisma and take no slots. It needs no materials."
        Blinding Breath:
          icon: dust-cloud
          category: action
          text: >-
            Grit fills a 15-foot cone. Those who fail a DC 10 Dexterity save are blinded for a minute, with a new save
            as each of their turns ends.
          recharge: 6
          actions:
            save: dex
            dc: 10
            area: 15 cone
            effects: { conditions: blinded, lasts: 1 minute, repeatSave: true }
      spells:
        Sleep: { uses: 1 }
    Earth Elemental:
      icon: rock-golem
      text: A walking hillside that swims through stone.
      size: lg
      alignment: neutral
      languages: Terran
      cr: 5
      hp: 126
      hitDice: 12d10+60
      naturalArmor: 18
      abilities: [20, 8, 20, 5, 10, 5]
      speed: { burrow: 30 }
      senses: { darkvision: 60, tremorsense: 60 }
      resistant: [bludgeoning, piercing, slashing]
      immune: [poison]
      vulnerable: [thunder]
      bypasses: [mgc]
      conditionImmune: [exhaustion, paralyzed, petrified, poisoned, unconscious]
      attacks:
        Slam: { icon: punch, damage: 2d8 bludgeoning, range: 10, text: A fist like a rockfall. }
      features:
        Earth Glide: &earth-glide
          icon: dig-hole
          text: It burrows through natural, unworked soil and rock and leaves no trace in them.
        Siege Monster: { icon: demolish, text: Objects and buildings take double damage from it. }
        Multiattack: *multiattack
    Efreeti:
      icon: ifrit
      text: A cruel prince of fire, who regards all others as property not yet acquired.
      size: lg
      alignment: lawful evil
      languages: Ignan
      cr: 11
      hp: 200
      hitDice: 16d10+112
      naturalArmor: 16
      abilities: [22, 12, 24, 16, 15, 16]
      saves: [int, wis, cha]
      speed: { walk: 40, fly: 60 }
      senses: { darkvision: 120 }
      immune: [fire]
      spellcasting: cha
      gear:
        Scimitar: { damage: 2d6 slashing, extraDamage: 2d6 fire }
      features:
        Elemental Demise:
          icon: fire-silhouette
          text: At death it goes up in flame and smoke, and only its gear remains.
        Innate Spellcasting:
          icon: magic-swirl
          text: >-
            Its spells are inborn: they use Charisma and take no slots. It needs no materials. Conjure Elemental: fire
            elemental only.
        Multiattack:
          icon: crossed-swords
          category: action
          text: Two scimitar cuts, or Hurl Flame twice.
          bonuses: attacks 2
        Hurl Flame:
          icon: fireball
          category: action
          text: It throws a fistful of its own fire.
          actions: { attack: ranged, damage: 5d6 fire, ability: cha, range: 120, spell: true, pay: none }
      spells:
        Detect Magic: { mode: innate }
        Enlarge/Reduce: { uses: 3 }
        Tongues: { uses: 3 }
        Conjure Elemental: { uses: 1 }
        Gaseous Form: { uses: 1 }
        Invisibility: { uses: 1 }
        Major Image: { uses: 1 }
        Plane Shift: { uses: 1 }
        Wall of Fire: { uses: 1 }
    Fire Elemental:
      icon: fire-silhouette
      text: A blaze that picks where to spread next.
      size: lg
      alignment: neutral
      languages: Ignan
      cr: 5
      hp: 102
      hitDice: 12d10+36
      abilities: [10, 17, 16, 6, 10, 7]
      speed: { walk: 50 }
      senses: { darkvision: 60 }
      resistant: [bludgeoning, piercing, slashing]
      immune: [fire, poison]
      bypasses: [mgc]
      conditionImmune: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
      attacks:
        Touch:
          icon: fire-punch
          damage: 2d6 fire
          ability: dex
          effects: { name: Burning, bonuses: ongoing 1d10 fire }
          text: >-
            The target catches fire, and takes 1d10 fire damage as each of its turns starts until someone spends an
            action to put it out. Objects that can burn do so too.
      features:
        Fire Form:
          icon: fire-silhouette
          text: >-
            It pours through a gap of an inch, and can stand in a foe's space. Touching it, or hitting it in melee from
            within 5 feet, burns for 1d10 fire damage.

            The first time in a turn that it enters a creature's space, it deals 1d10 fire damage and sets the creature
            alight, for 1d10 more as each of the victim's turns starts. An action puts the flames out.
          actions:
            - { name: Burn an attacker, damage: 1d10 fire, activation: free }
            - name: Enter a space
              damage: 1d10 fire
              effects: { name: Burning, bonuses: ongoing 1d10 fire }
              activation: free
        Illumination: { icon: candle-light, text: "It glows, with bright light for 30 feet and dim light for 30 more." }
        Water Susceptibility:
          icon: water-splash
          text: Each gallon thrown on it, and each 5 feet that it wades, deals it 1 cold damage.
          actions: { self: true, damage: 1 cold, activation: free }
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it reaches out to burn twice.
          bonuses: attacks 2
    Gargoyle:
      icon: gargoyle
      text: A spiteful thing of living stone that can wait on a ledge for years.
      alignment: chaotic evil
      languages: Terran
      cr: 2
      hp: 52
      hitDice: 7d8+21
      naturalArmor: 15
      abilities: [15, 11, 16, 6, 11, 7]
      speed: { fly: 60 }
      senses: { darkvision: 60 }
      resistant: [bludgeoning, piercing, slashing]
      immune: [poison]
      bypasses: [mgc, ada]
      conditionImmune: [exhaustion, petrified, poisoned]
      attacks:
        Bite: { icon: fangs, damage: 1d6 piercing, text: Teeth like chisels. }
        Claws: { icon: claw-slashes, damage: 1d6 slashing, text: "Stone talons, chipped to an edge." }
      features:
        False Appearance:
          icon: hidden
          text: So long as it keeps still, nothing tells it from an inanimate statue.
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its bite and once with its claws.
          bonuses: attacks 2
    Ice Mephit:
      icon: ice-spell-cast
      text: A brittle, aloof imp of frost.
      size: sm
      alignment: neutral evil
      languages: Aquan, Auran
      cr: 0.5
      hp: 21
      hitDice: 6d6
      abilities: [7, 13, 10, 9, 11, 12]
      skills: { prc: 1, ste: 1 }
      speed: { fly: 30 }
      senses: { darkvision: 60 }
      immune: [cold, poison]
      vulnerable: [bludgeoning, fire]
      conditionImmune: [poisoned]
      spellcasting: cha
      attacks:
        Claws: { icon: claw-slashes, damage: "1d4 slashing, 1d4 cold", ability: dex, text: Slivers of ice. }
      features:
        Death Burst:
          icon: bright-explosion
          text: It bursts when it dies. All within 5 feet take 1d8 slashing damage, halved by a DC 10 Dexterity save.
          actions: { save: dex half, dc: 10, area: 5 sphere, damage: 1d8 slashing, activation: free }
        False Appearance:
          icon: hidden
          text: So long as it keeps still, nothing tells it from an ordinary shard of ice.
        Innate Spellcasting: *innate-spellcasting
        Frost Breath:
          icon: icicles-aura
          category: action
          text: "Bitter cold fills a 15-foot cone: 2d4 cold damage, halved by a DC 10 Dexterity save."
          recharge: 6
          actions: { save: dex half, dc: 10, area: 15 cone, damage: 2d4 cold }
      spells:
        Fog Cloud: { uses: 1 }
    Invisible Stalker:
      icon: invisible
      text: A spirit of air, bound to hunt one quarry and resentful of the errand.
      alignment: neutral
      languages: Auran, understands Common but doesn't speak it
      cr: 6
      hp: 104
      hitDice: 16d8+32
      abilities: [16, 19, 14, 10, 15, 11]
      skills: { prc: 2, ste: 2 }
      speed: { walk: 50, fly: 50 }
      hover: true
      senses: { darkvision: 60 }
      resistant: [bludgeoning, piercing, slashing]
      immune: [poison]
      bypasses: [mgc]
      conditionImmune: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
      attacks:
        Slam: { icon: punch, damage: 2d6 bludgeoning, text: A blow out of empty air. }
      features:
        Invisibility:
          icon: invisible
          text: >-
            It is always invisible. Against anyone who cannot see such things, it attacks with advantage and is attacked
            with disadvantage.
          bonuses: [advantage when attack, guarded]
        Faultless Tracker:
          icon: footprint
          text: >-
            It always knows where its summoner is, and which way and how far its appointed quarry lies on the same
            plane.
        Multiattack: *multiattack
    Magma Mephit:
      icon: lava
      text: A slow-witted imp of molten rock that drips as it flies.
      size: sm
      alignment: neutral evil
      languages: Ignan, Terran
      cr: 0.5
      hp: 22
      hitDice: 5d6+5
      abilities: [8, 12, 12, 7, 10, 10]
      skills: { ste: 1 }
      speed: { fly: 30 }
      senses: { darkvision: 60 }
      immune: [fire, poison]
      vulnerable: [cold]
      conditionImmune: [poisoned]
      spellcasting: cha
      attacks:
        Claws: { icon: claw-slashes, damage: "1d4 slashing, 1d4 fire", ability: dex, text: Glowing fingertips. }
      features:
        Death Burst:
          icon: bright-explosion
          text: It bursts when it dies. All within 5 feet take 2d6 fire damage, halved by a DC 11 Dexterity save.
          actions: { save: dex half, dc: 11, area: 5 sphere, damage: 2d6 fire, activation: free }
        False Appearance:
          icon: hidden
          text: So long as it keeps still, nothing tells it from an ordinary mound of magma.
        Innate Spellcasting: *innate-spellcasting
        Fire Breath:
          icon: dragon-breath
          category: action
          text: "Flame fills a 15-foot cone: 2d6 fire damage, halved by a DC 11 Dexterity save."
          recharge: 6
          actions: { save: dex half, dc: 11, area: 15 cone, damage: 2d6 fire }
      spells:
        Heat Metal: { uses: 1 }
    Magmin:
      icon: flame-claws
      text: A gleeful little arsonist with a crust of black stone.
      size: sm
      alignment: chaotic neutral
      languages: Ignan
      cr: 0.5
      hp: 9
      hitDice: 2d6+2
      naturalArmor: 12
      abilities: [7, 15, 12, 8, 11, 10]
      senses: { darkvision: 60 }
      resistant: [bludgeoning, piercing, slashing]
      immune: [fire]
      bypasses: [mgc]
      attacks:
        Touch:
          icon: fire-punch
          damage: 2d6 fire
          ability: dex
          addModifier: false
          effects: { name: Burning, bonuses: ongoing 1d6 fire }
          text: >-
            The target catches fire, and takes 1d6 fire damage on each of its turns until someone spends an action to
            put it out. Objects that can burn do so too.
      features:
        Death Burst:
          icon: bright-explosion
          text: >-
            It explodes when it dies. All within 10 feet take 2d6 fire damage, halved by a DC 11 Dexterity save, and
            unattended things there catch light.
          actions: { save: dex half, dc: 11, area: 10 sphere, damage: 2d6 fire, activation: free }
        Ignited Illumination:
          icon: candle-light
          category: bonus
          text: >-
            A bonus action kindles or snuffs its flames, which give bright light for 10 feet and dim light for 10 more.
          actions: { self: true }
    Salamander:
      icon: salamander
      text: A serpent-bodied smith from the realm of fire, too hot to stand near.
      size: lg
      alignment: neutral evil
      languages: Ignan
      cr: 5
      hp: 90
      hitDice: 12d10+24
      naturalArmor: 13
      abilities: [18, 14, 15, 11, 10, 12]
      legs: 0
      senses: { darkvision: 60 }
      resistant: [bludgeoning, piercing, slashing]
      immune: [fire]
      vulnerable: [cold]
      bypasses: [mgc]
      attacks:
        Tail:
          icon: reptile-tail
          damage: 2d6 bludgeoning, 2d6 fire
          range: 10
          effects: { name: Grappled (escape DC 14), conditions: [grappled, restrained] }
          text: >-
            The coils grapple and restrain the target (escape DC 14). While it holds someone, the tail hits that
            creature without a roll and can strike no other.
      gear:
        Spear: { damage: 2d6 piercing, versatile: 2d8, extraDamage: 1d6 fire }
      features:
        Heated Body:
          icon: fire-silhouette
          text: Touching it, or hitting it in melee from within 5 feet, burns for 2d6 fire damage.
          actions: { damage: 2d6 fire, activation: free }
        Heated Weapons: *heated-weapons
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its spear and once with its tail.
          bonuses: attacks 2
    Steam Mephit:
      icon: steam
      text: A bossy, hissing imp that leaves a trail of hot water.
      size: sm
      alignment: neutral evil
      languages: Aquan, Ignan
      cr: 0.25
      hp: 21
      hitDice: 6d6
      abilities: [5, 11, 10, 11, 10, 12]
      speed: { fly: 30 }
      senses: { darkvision: 60 }
      immune: [fire, poison]
      conditionImmune: [poisoned]
      spellcasting: cha
      attacks:
        Claws: { icon: claw-slashes, damage: "1d4 slashing, 1d4 fire", ability: dex, text: Scalding little fingers. }
      features:
        Death Burst:
          icon: steam-blast
          text: >-
            It dies in a gout of steam, which deals 1d8 fire damage to all within 5 feet who fail a DC 10 Dexterity
            save.
          actions: { save: dex, dc: 10, area: 5 sphere, damage: 1d8 fire, activation: free }
        Innate Spellcasting: *innate-spellcasting
        Steam Breath:
          icon: steam-blast
          category: action
          text: "Steam fills a 15-foot cone: 1d8 fire damage, halved by a DC 10 Dexterity save."
          recharge: 6
          actions: { save: dex half, dc: 10, area: 15 cone, damage: 1d8 fire }
      spells:
        Blur: { uses: 1 }
    Water Elemental:
      icon: big-wave
      text: A wave that never breaks, and carries the drowning along inside it.
      size: lg
      alignment: neutral
      languages: Aquan
      cr: 5
      hp: 114
      hitDice: 12d10+48
      naturalArmor: 12
      abilities: [18, 14, 18, 5, 10, 8]
      legs: 0
      speed: { swim: 90 }
      senses: { darkvision: 60 }
      resistant: [acid, bludgeoning, piercing, slashing]
      immune: [poison]
      bypasses: [mgc]
      conditionImmune: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
      attacks:
        Slam: { icon: punch, damage: 2d8 bludgeoning, text: A wall of water in the chest. }
      features:
        Water Form:
          icon: swirl-ring
          text: It can stand in a foe's space, and pours through a gap of an inch with no squeezing.
        Freeze:
          icon: frozen-block
          text: Cold damage ices it over, taking 20 feet off its speed until its next turn ends.
          actions: { self: true, effects: { bonuses: speed -20, lasts: bearerEnd }, activation: free }
        Multiattack: *multiattack
        Whelm:
          icon: big-wave
          category: action
          text: >-
            Everyone in its space makes a DC 15 Strength save, and is pushed out on a success. A failure deals 2d8 + 4
            bludgeoning damage, and a Large or smaller victim is grappled (escape DC 14), restrained and held
            underwater, taking as much again every round.

            It holds one Large creature or two smaller. Someone within 5 feet can drag a victim or an object out with an
            action and a DC 14 Strength check.
          recharge: 4
          actions:
            save: str
            dc: 15
            damage: 2d8 + 4 bludgeoning
            effects:
              name: Whelmed (escape DC 14)
              conditions: [grappled, restrained]
              bonuses: ongoing 2d8 + 4 bludgeoning
    Xorn:
      icon: mineral-heart
      text: A three-armed barrel of stone that eats gems, and can smell your purse.
      alignment: neutral
      languages: Terran
      cr: 5
      hp: 73
      hitDice: 7d8+42
      naturalArmor: 19
      abilities: [17, 10, 22, 11, 10, 11]
      legs: 3
      skills: { prc: 2, ste: 1 }
      speed: { walk: 20, burrow: 20 }
      senses: { darkvision: 60, tremorsense: 60 }
      resistant: [piercing, slashing]
      bypasses: [mgc, ada]
      attacks:
        Bite: { icon: fangs, damage: 3d6 piercing, text: The mouth on top of its head grinds shut. }
        Claw: { icon: claw-slashes, damage: 1d6 slashing, text: One of three stony arms. }
      features:
        Earth Glide: *earth-glide
        Stone Camouflage:
          icon: stone-pile
          text: Stealth has advantage when it hides among rocks.
          actions:
            activation: free
            self: true
            effects: { bonuses: advantage when ste, lasts: 1 round, endsOn: roll }
        Treasure Sense: { icon: gems, text: It smells exactly where gems and precious metal lie within 60 feet. }
        Multiattack:
          icon: crossed-swords
          category: action
          text: It strikes with all three claws and bites.
          bonuses: attacks 4
