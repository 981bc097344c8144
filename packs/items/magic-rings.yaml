- folder: Magic Items/Rings
  shared: { type: gear, material: silver }
  entries:
    Ring of Animal Influence:
      icon: ring
      rarity: rare
      uses: 3
      per: dawn
      recovery: 1d3
      actions:
        - { casts: Animal Friendship, dc: 13 }
        - { casts: Fear, dc: 13 }
        - { casts: Speak with Animals }
      text: >-
        An action and a charge cast Animal Friendship, Speak with Animals or Fear, at DC 13. Its Fear touches only
        beasts of Intelligence 3 or less.
    Ring of Djinni Summoning:
      icon: djinn
      rarity: legendary
      attunement: true
      uses: 1
      per: dawn
      actions:
        name: Summon
        range: 120
        concentration: true
        creatures: { names: Djinni }
        effects: { on: self, lasts: 1 hour }
      text: >-
        Action: call the ring's own djinni to a spot within 120 feet. It stays while you concentrate, up to an hour,
        or until it falls to 0 hit points. It is friendly, obeys you in any tongue, and without orders only defends
        itself. It cannot return for 24 hours after leaving, and its death ends the ring's magic.
    Ring of Evasion:
      icon: swirl-ring
      rarity: rare
      attunement: true
      uses: 3
      per: dawn
      recovery: 1d3
      actions:
        name: Evade
        trigger: failure
        when: save dex
        activation: reaction
        self: true
        effects: { bonuses: succeeds, lasts: instant }
      text: A reaction and a charge turn a Dexterity save that you just failed into a success.
    Ring of Feather Falling:
      icon: feather
      rarity: rare
      attunement: true
      text: Any fall slows to 60 feet a round, and does you no harm.
    Ring of Free Action:
      icon: ring
      rarity: rare
      attunement: true
      bonuses: [conditionImmunity paralyzed when magic, conditionImmunity restrained when magic, unslowed]
      text: You cross difficult terrain at full speed, and no magic can slow, paralyze or restrain you.
    Ring of Invisibility:
      icon: invisible
      rarity: legendary
      attunement: true
      actions: { name: Vanish, self: true, effects: { conditions: invisible } }
      text: >-
        Action: you and your gear vanish. You reappear on attacking, casting a spell or taking off the ring, or by
        choice as a bonus action.
    Ring of Jumping:
      icon: jump-across
      rarity: uncommon
      attunement: true
      actions: { casts: Jump, activation: bonus, self: true }
      text: A bonus action casts Jump on yourself, as often as you like.
    Ring of Mind Shielding:
      icon: brain
      rarity: uncommon
      attunement: true
      text: >-
        No magic can read your thoughts, catch your lies, or learn your alignment or creature type, and telepathy
        reaches you only by your leave. An action hides the ring from sight or shows it; it also shows when you die or
        remove it.

        Should you die wearing it, it takes in your soul, if it holds no other. You may leave for the afterlife when
        you wish, and until then can speak in the mind of any wearer, willing or not.
    Ring of Protection:
      icon: power-ring
      rarity: rare
      attunement: true
      bonuses: [ac 1, roll 1 when save]
      text: A plain warded band that adds 1 to your AC and to every save.
    Ring of Regeneration:
      icon: regeneration
      rarity: veryRare
      attunement: true
      actions: { name: Ten minutes, activation: long, self: true, healing: 1d6 }
      text: >-
        So long as you have a hit point, you heal 1d6 every 10 minutes. A lost body part grows back whole in 1d6 + 1
        days, if you never drop to 0 in that time.
    Ring of Shooting Stars:
      icon: falling-star
      rarity: veryRare
      attunement: true
      uses: 6
      per: dawn
      recovery: 1d6
      actions:
        - { casts: Dancing Lights, pay: none }
        - { casts: Light, pay: none }
        - { casts: Faerie Fire }
        - name: Ball lightning
          pay: 2 uses
          range: 120
          concentration: true
          effects: { on: self, lasts: 1 minute }
        - name: Lightning from one sphere
          activation: free
          pay: none
          range: 120
          save: dex
          dc: 15
          damage: 4d12 lightning
        - name: Lightning from two spheres
          activation: free
          pay: none
          range: 120
          save: dex
          dc: 15
          damage: 5d4 lightning
        - name: Lightning from three spheres
          activation: free
          pay: none
          range: 120
          save: dex
          dc: 15
          damage: 2d6 lightning
        - name: Lightning from four spheres
          activation: free
          pay: none
          range: 120
          save: dex
          dc: 15
          damage: 2d4 lightning
        - name: Shooting stars
          pay: 1-3 uses
          countScaling: 1
          range: 60
          area: 15 cube
          save: dex half
          dc: 15
          damage: 5d4 fire
      text: >-
        Attune to it under the night sky. Each power takes an action. In dim light or darkness it casts Dancing Lights
        and Light freely. Faerie Fire costs 1 charge.

        Ball lightning, 2 charges: up to four 3-foot spheres appear within 120 feet, glow dimly to 30 feet, and last
        while you concentrate, up to a minute. A bonus action moves each 30 feet, within that range. A sphere spends
        itself on any other creature that comes within 5 feet: DC 15 Dexterity save, or 4d12 lightning damage if you
        made one, 5d4 if two, 2d6 if three, 2d4 if four.

        Shooting stars, 1 to 3 charges: each charge bursts in a 15-foot cube within 60 feet for 5d4 fire damage (DC 15
        Dexterity save for half).
    Ring of Spell Storing:
      icon: globe-ring
      rarity: rare
      attunement: true
      uses: 5
      actions: { name: Release a spell, pay: 1-5 uses }
      text: >-
        Holds up to 5 levels of spells, and is found with 1d6 − 1. Anyone touching it can cast a spell into it, to no
        other effect. The spell takes up its slot's level, and is lost if there is no room.

        You can cast what it holds, which frees that room. The level, DC, attack bonus and ability are those of
        whoever stored it.
    Ring of Spell Turning:
      icon: shield-reflect
      rarity: legendary
      attunement: true
      actions:
        name: Turn a spell
        activation: free
        self: true
        effects: { bonuses: advantage when save magic, endsOn: roll }
      text: >-
        You save with advantage against a spell aimed at you alone, with no area. On a natural 20, one of up to 7th
        level leaves you untouched and strikes its caster, with the caster's own figures.
    Ring of Swimming:
      icon: dolphin
      rarity: uncommon
      bonuses: swim 40
      text: Its wearer swims at a speed of 40 feet.
    Ring of Telekinesis:
      icon: magic-palm
      rarity: veryRare
      attunement: true
      actions: { casts: Telekinesis }
      text: Casts Telekinesis as often as you like, but only on objects that nobody holds or wears.
    Ring of the Ram:
      icon: ram-profile
      rarity: rare
      attunement: true
      uses: 3
      per: dawn
      recovery: 1d3
      actions:
        - name: Ram
          pay: 1-3 uses
          attack: ranged
          range: 60
          ability: none
          fixedAttack: 7
          spell: true
          level: 1
          damage: 2d10 force
          scaling: 2d10
        - { name: Break an object, pay: 1-3 uses, range: 60 }
      text: >-
        Action, 1 to 3 charges: a ghostly ram's head attacks a creature in sight within 60 feet, at +7. Each charge
        deals 2d10 force damage and shoves it 5 feet. Sent instead to break an unattended object, the ram makes a
        Strength check at +5 per charge.
    Ring of Three Wishes:
      icon: big-diamond-ring
      rarity: legendary
      uses: 3
      actions: { casts: Wish }
      text: >-
        An action and a charge cast Wish. The charges never return, and the third takes the ring's magic with it.
    Ring of Warmth:
      icon: fire-ring
      rarity: uncommon
      attunement: true
      bonuses: resistance cold
      text: You resist cold damage, and weather down to −50 °F harms neither you nor your gear.
    Ring of Water Walking:
      icon: water-splash
      rarity: uncommon
      text: Every liquid bears your weight like firm ground.
    Ring of X-ray Vision:
      icon: third-eye
      rarity: rare
      attunement: true
      actions:
        - { name: See through, self: true, effects: { lasts: 1 minute } }
        - { name: Strain, activation: free, self: true, save: con, dc: 15 }
      text: >-
        Action: for a minute, solid things within 30 feet are as glass to you. Lead stops your sight, as does over an
        inch of other metal, a foot of stone, or 3 feet of wood or earth. Every use after the first between long rests
        costs a level of exhaustion, unless you pass a DC 15 Constitution save.

- folder: Magic Items/Rings/Elemental Command
  shared:
    type: gear
    material: silver
    rarity: legendary
    attunement: true
    uses: 5
    per: dawn
    recovery: 1d4 + 1
  entries:
    Ring of Air Elemental Command:
      icon: cloud-ring
      actions:
        - { casts: Dominate Monster, pay: 2 uses, dc: 17 }
        - { casts: Wind Wall, pay: 1 uses, dc: 17 }
        - { casts: Gust of Wind, pay: 2 uses, dc: 17 }
        - { casts: Chain Lightning, pay: 3 uses, dc: 17 }
        - name: Awaken the ring
          activation: free
          pay: none
          self: true
          effects: { bonuses: [resistance lightning, fly @attributes.movement.walk] }
        - name: Face its elemental
          activation: free
          pay: none
          self: true
          effects:
            {
              name: Commanding,
              bonuses: [advantage when attack elemental, guarded when otherworldly],
              lasts: makerStart,
            }
      text: >-
        Your attacks on air elementals have advantage, and theirs on you disadvantage. For 2 charges, cast Dominate
        Monster on one. You speak Auran, and fall harmlessly at 60 feet a round. Its spells have DC 17.

        It awakens once you help to slay such an elemental while attuned. Then you resist lightning, hover and fly as
        fast as you walk, and can spend charges on Wind Wall (1), Gust of Wind (2) and Chain Lightning (3).
    Ring of Earth Elemental Command:
      icon: stone-sphere
      actions:
        - { casts: Dominate Monster, pay: 2 uses, dc: 17 }
        - { casts: Stone Shape, pay: 2 uses, dc: 17 }
        - { casts: Stoneskin, pay: 3 uses, dc: 17 }
        - { casts: Wall of Stone, pay: 3 uses, dc: 17 }
        - name: Awaken the ring
          activation: free
          pay: none
          self: true
          effects: { bonuses: resistance acid }
        - name: Face its elemental
          activation: free
          pay: none
          self: true
          effects:
            {
              name: Commanding,
              bonuses: [advantage when attack elemental, guarded when otherworldly],
              lasts: makerStart,
            }
      text: >-
        Your attacks on earth elementals have advantage, and theirs on you disadvantage. For 2 charges, cast Dominate
        Monster on one. You speak Terran, and are not slowed by rubble, rocks or dirt. Its spells have DC 17.

        It awakens once you help to slay such an elemental while attuned. Then you resist acid, pass through earth and
        rock as difficult terrain (a turn ended inside throws you back out), and can spend charges on Stone Shape (2),
        Stoneskin (3) and Wall of Stone (3).
    Ring of Fire Elemental Command:
      icon: fire-ring
      bonuses: resistance fire
      actions:
        - { casts: Dominate Monster, pay: 2 uses, dc: 17 }
        - { casts: Burning Hands, pay: 1 uses, dc: 17 }
        - { casts: Fireball, pay: 2 uses, dc: 17 }
        - { casts: Wall of Fire, pay: 3 uses, dc: 17 }
        - name: Awaken the ring
          activation: free
          pay: none
          self: true
          effects: { bonuses: immunity fire }
        - name: Face its elemental
          activation: free
          pay: none
          self: true
          effects:
            {
              name: Commanding,
              bonuses: [advantage when attack elemental, guarded when otherworldly],
              lasts: makerStart,
            }
      text: >-
        Your attacks on fire elementals have advantage, and theirs on you disadvantage. For 2 charges, cast Dominate
        Monster on one. You speak Ignan, and resist fire. Its spells have DC 17.

        It awakens once you help to slay such an elemental while attuned. Then you are immune to fire, and can spend
        charges on Burning Hands (1), Fireball (2) and Wall of Fire (3).
    Ring of Water Elemental Command:
      icon: frozen-ring
      actions:
        - { casts: Dominate Monster, pay: 2 uses, dc: 17 }
        - { casts: Create or Destroy Water, pay: 1 uses, dc: 17 }
        - { casts: Ice Storm, pay: 2 uses, dc: 17 }
        - { casts: Control Water, pay: 3 uses, dc: 17 }
        - { casts: Wall of Ice, pay: 3 uses, dc: 17 }
        - name: Awaken the ring
          activation: free
          pay: none
          self: true
          effects: { bonuses: swim @attributes.movement.walk }
        - name: Face its elemental
          activation: free
          pay: none
          self: true
          effects:
            {
              name: Commanding,
              bonuses: [advantage when attack elemental, guarded when otherworldly],
              lasts: makerStart,
            }
      text: >-
        Your attacks on water elementals have advantage, and theirs on you disadvantage. For 2 charges, cast Dominate
        Monster on one. You speak Aquan, and walk on liquids as on firm ground. Its spells have DC 17.

        It awakens once you help to slay such an elemental while attuned. Then you breathe water, swim as fast as you
        walk, and can spend charges on Create or Destroy Water (1), Ice Storm (2), Control Water (3) and Wall of Ice
        (3).

- folder: Magic Items/Rings/Resistance
  shared: { type: gear, material: silver, icon: diamond-ring, rarity: rare, attunement: true }
  entries:
    Ring of Acid Resistance:
      bonuses: resistance acid
      text: Set with pearl. Its wearer resists acid damage.
    Ring of Cold Resistance:
      bonuses: resistance cold
      text: Set with tourmaline. Its wearer resists cold damage.
    Ring of Fire Resistance:
      bonuses: resistance fire
      text: Set with garnet. Its wearer resists fire damage.
    Ring of Force Resistance:
      bonuses: resistance force
      text: Set with sapphire. Its wearer resists force damage.
    Ring of Lightning Resistance:
      bonuses: resistance lightning
      text: Set with citrine. Its wearer resists lightning damage.
    Ring of Necrotic Resistance:
      bonuses: resistance necrotic
      text: Set with jet. Its wearer resists necrotic damage.
    Ring of Poison Resistance:
      bonuses: resistance poison
      text: Set with amethyst. Its wearer resists poison damage.
    Ring of Psychic Resistance:
      bonuses: resistance psychic
      text: Set with jade. Its wearer resists psychic damage.
    Ring of Radiant Resistance:
      bonuses: resistance radiant
      text: Set with topaz. Its wearer resists radiant damage.
    Ring of Thunder Resistance:
      bonuses: resistance thunder
      text: Set with spinel. Its wearer resists thunder damage.
