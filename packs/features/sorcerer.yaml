- folder: Class Features/Sorcerer
  shared: { type: feature }
  entries:
    Spellcasting (Sorcerer):
      icon: magic-swirl
      text: >-
        You cast sorcerer spells with Charisma: save DC 8 + proficiency + its modifier, and proficiency + its modifier
        to hit. You can use an arcane focus. Slots return on a long rest.

        You know four cantrips, five from 4th level and six from 10th. You start with two spells and learn one at each
        of levels 2 to 11, 13, 15 and 17, of any level you have slots for. At each new level you may also swap one.
    Sorcerous Origin:
      icon: dna1
      text: >-
        At 1st level, choose where your magic comes from. The Draconic Bloodline gives Dragon Ancestor and Draconic
        Resilience at once, Elemental Affinity at 6th level, Dragon Wings at 14th and Draconic Presence at 18th.
    Font of Magic:
      icon: fountain
      identifier: sorcery-points
      uses: "@scale.sorceryPoints"
      per: long
      text: >-
        From 2nd level you have a sorcery point for each sorcerer level, and never more. They pay for Metamagic and can
        be traded for spell slots and back. A long rest restores them all.
    Flexible Casting:
      icon: transform
      category: bonus
      actions:
        - { name: Make a 1st-level slot, self: true, pay: 2 from sorcery-points, restores: { slot: 1 } }
        - { name: Make a 2nd-level slot, self: true, pay: 3 from sorcery-points, restores: { slot: 2 } }
        - { name: Make a 3rd-level slot, self: true, pay: 5 from sorcery-points, restores: { slot: 3 } }
        - { name: Make a 4th-level slot, self: true, pay: 6 from sorcery-points, restores: { slot: 4 } }
        - { name: Make a 5th-level slot, self: true, pay: 7 from sorcery-points, restores: { slot: 5 } }
        - {
            name: Turn a slot into points,
            self: true,
            pay: slot,
            restores: { pool: sorcery-points, amount: "1 + @steps" },
          }
      text: >-
        Buy one spell slot with sorcery points: 2 for 1st level, 3 for 2nd, 5 for 3rd, 6 for 4th or 7 for 5th. It lasts
        until your next long rest. Or give up a slot for as many points as its level.
    Sorcerous Restoration:
      icon: star-swirl
      uses: 1
      per: short
      actions: { activation: free, self: true, restores: { pool: sorcery-points, amount: "4" } }
      text: >-
        Each short rest gives back 4 sorcery points.

- folder: Class Features/Sorcerer/Metamagic
  shared: { type: feature }
  entries:
    Metamagic:
      icon: spiral-bloom
      text: >-
        Learn two ways to alter a spell with sorcery points, a third at 10th level and a fourth at 17th: Careful,
        Distant, Empowered, Extended, Heightened, Quickened, Subtle or Twinned Spell. A casting takes only one, except
        that Empowered Spell joins any other.

        Use the option and then cast, with the creatures targeted for Careful or Heightened Spell. Empowered Spell is
        offered on the spell's card.
    "Metamagic: Careful Spell":
      icon: bubble-field
      actions:
        activation: free
        range: 150
        pay: 1 from sorcery-points
        effects: { name: Careful Spell, bonuses: succeeds when save magic, lasts: 1 round, endsOn: roll }
      text: >-
        For 1 sorcery point, creatures that you pick succeed on their saves against the spell. Pick as many as your
        Charisma modifier, and at least one.
    "Metamagic: Distant Spell":
      icon: spyglass
      actions:
        activation: free
        self: true
        pay: 1 from sorcery-points
        effects: { name: Distant Spell, bonuses: distant, lasts: 1 round, endsOn: attack }
      text: >-
        For 1 sorcery point, a range of 5 feet or more is doubled, or a touch spell reaches 30 feet.
    "Metamagic: Empowered Spell":
      icon: embrassed-energy
      actions:
        name: Empowered Spell
        when: spellDamage
        pay: 1 from sorcery-points
        effects: { name: Empowered Spell, on: self, bonuses: empowered @abilities.cha.mod, lasts: instant }
      text: >-
        For 1 sorcery point, reroll as many of a spell's damage dice as your Charisma modifier, and at least one. The
        new rolls stand. This can join another Metamagic on the same spell.
    "Metamagic: Extended Spell":
      icon: extra-time
      actions:
        activation: free
        self: true
        pay: 1 from sorcery-points
        effects: { name: Extended Spell, bonuses: extended, lasts: 1 round, endsOn: attack }
      text: >-
        For 1 sorcery point, a spell that lasts at least a minute lasts twice as long, up to 24 hours.
    "Metamagic: Heightened Spell":
      icon: psychic-waves
      actions:
        activation: free
        range: 150
        pay: 3 from sorcery-points
        effects: { name: Heightened Spell, bonuses: disadvantage when save magic, lasts: 1 round, endsOn: roll }
      text: >-
        For 3 sorcery points, one of the spell's targets makes its first save against it with disadvantage.
    "Metamagic: Quickened Spell":
      icon: fast-arrow
      actions:
        activation: free
        self: true
        pay: 2 from sorcery-points
        effects: { name: Quickened Spell, bonuses: quickened, lasts: 1 round, endsOn: attack }
      text: >-
        For 2 sorcery points, a spell that takes an action takes a bonus action this time.
    "Metamagic: Subtle Spell":
      icon: silence
      actions:
        activation: free
        self: true
        pay: 1 from sorcery-points
        effects: { name: Subtle Spell, bonuses: subtle, lasts: 1 round, endsOn: attack }
      text: >-
        For 1 sorcery point, the spell needs neither words nor gestures.
    "Metamagic: Twinned Spell":
      icon: gemini
      actions:
        activation: free
        self: true
        pay: 1-9 from sorcery-points
        effects: { name: Twinned Spell, bonuses: twinned, lasts: 1 round, endsOn: attack }
      text: >-
        For a sorcery point per spell level, or 1 for a cantrip, the spell takes a second target in range. At the level
        cast it must be able to target only one creature, and its range cannot be Self.

- folder: Class Features/Sorcerer/Draconic Bloodline
  shared: { type: feature }
  entries:
    Dragon Ancestor:
      icon: dragon-head
      text: >-
        Choose the dragon in your blood, which sets the damage type of Elemental Affinity: black or copper for acid,
        blue or bronze for lightning, brass, gold or red for fire, green for poison, silver or white for cold.

        You are fluent and literate in Draconic. Charisma checks in dealings with dragons count your proficiency twice,
        where it applies.
    Draconic Resilience:
      icon: dorsal-scales
      bonuses:
        - acBase 13 + @abilities.dex.mod when unarmored
        - hitPointMaximum @classes.sorcerer.levels
      text: >-
        Fine scales give you an AC of 13 plus your Dexterity modifier when you wear no armour. You also have an extra
        hit point for each sorcerer level.
    Elemental Affinity:
      icon: fire-ray
      actions:
        - name: Add to damage
          activation: free
          self: true
          effects: { bonuses: damage @abilities.cha.mod when spell, lasts: makerStart, endsOn: roll }
        - name: Resist acid
          activation: free
          pay: 1 from sorcery-points
          self: true
          effects: { bonuses: resistance acid, lasts: 1 hour }
        - name: Resist cold
          activation: free
          pay: 1 from sorcery-points
          self: true
          effects: { bonuses: resistance cold, lasts: 1 hour }
        - name: Resist fire
          activation: free
          pay: 1 from sorcery-points
          self: true
          effects: { bonuses: resistance fire, lasts: 1 hour }
        - name: Resist lightning
          activation: free
          pay: 1 from sorcery-points
          self: true
          effects: { bonuses: resistance lightning, lasts: 1 hour }
        - name: Resist poison
          activation: free
          pay: 1 from sorcery-points
          self: true
          effects: { bonuses: resistance poison, lasts: 1 hour }
      text: >-
        A spell of your dragon ancestor's damage type adds your Charisma modifier to one of its damage rolls. As you
        cast it, 1 sorcery point makes you resist that type for 1 hour.
    Dragon Wings:
      icon: bat-wing
      category: bonus
      actions: { self: true, effects: { bonuses: fly 30 } }
      text: >-
        Grow wings, or be rid of them. They let you fly as fast as you walk. Armour must be made to fit them, and they
        may ruin clothes that are not.
    Draconic Presence:
      icon: spiked-dragon-head
      category: action
      actions:
        - name: Raise the aura
          self: true
          pay: 5 from sorcery-points
          concentration: true
          effects: { lasts: 1 minute }
        - name: Awe
          activation: free
          range: 60
          save: wis
          ability: cha
          effects:
            - { conditions: charmed, lasts: 1 minute }
            - { name: Proof against Draconic Presence, bonuses: proof, lasts: 24 hours }
        - name: Fear
          activation: free
          range: 60
          save: wis
          ability: cha
          effects:
            - { conditions: frightened, lasts: 1 minute }
            - { name: Proof against Draconic Presence, bonuses: proof, lasts: 24 hours }
      text: >-
        For 5 sorcery points, spread awe or fear 60 feet around you while you concentrate, up to 1 minute. A foe
        starting its turn inside makes a Wisdom save, or is charmed by the awe or frightened by the fear while the aura
        lasts. One that saves is proof against it for 24 hours.
