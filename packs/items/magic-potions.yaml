- folder: Potions
  shared: { type: consumable, material: glass, weight: 0.5, hp: 2, hardness: 2 }
  entries:
    Oil of Etherealness:
      icon: bottle-vapors
      rarity: rare
      actions: { casts: Etherealness, activation: long, self: false, lasts: 1 hour }
      text: >-
        Ten minutes' work spreads this gray oil over a creature and its gear, putting it under Etherealness for an
        hour. One vial covers up to Medium size, and each size beyond takes another.
    Oil of Sharpness:
      icon: dripping-sword
      rarity: veryRare
      actions:
        activation: long
        effects: { bonuses: [magical when bound, roll 3 when attack bound, damage 3 when bound], lasts: 1 hour }
      text: >-
        A minute's work spreads this glittering jelly on one slashing or piercing weapon, or on five such missiles.
        For an hour, what it coats is a +3 magic weapon.
    Oil of Slipperiness:
      icon: round-bottom-flask
      rarity: uncommon
      actions:
        - { casts: Freedom of Movement, activation: long, lasts: 8 hours }
        - { casts: Grease, dc: 10 }
      text: >-
        Ten minutes' work spreads this black oil over a creature and its gear, giving Freedom of Movement for 8 hours.
        One vial covers up to Medium size, and each size beyond takes another. Poured out with an action, it instead
        lays Grease (DC 10) on a 10-foot square for 8 hours.
    Philter of Love:
      icon: heart-bottle
      rarity: uncommon
      actions: { self: true, effects: { conditions: charmed, lasts: 1 hour } }
      text: >-
        Rosy and fizzing. The first creature that you see in the 10 minutes after drinking charms you for an hour. If
        it is of a kind that you could fall for, you take it for your true love.
    Potion of Animal Friendship:
      icon: standing-potion
      rarity: uncommon
      actions:
        - { name: Drink, self: true, effects: { lasts: 1 hour } }
        - { casts: Animal Friendship, dc: 13, pay: none }
      text: >-
        Muddy, with scraps of fur and scale in it. For an hour you can cast Animal Friendship (DC 13) as often as you
        like.
    Potion of Clairvoyance:
      icon: crystal-eye
      rarity: rare
      actions: { casts: Clairvoyance, activation: action }
      text: An eyeball floats in it until it is uncorked. Drinking works as casting Clairvoyance.
    Potion of Climbing:
      icon: square-bottle
      rarity: common
      actions:
        - { name: Drink, self: true, effects: { bonuses: climb @attributes.movement.walk, lasts: 1 hour } }
        - {
            name: Climb,
            activation: free,
            pay: none,
            self: true,
            effects: { bonuses: advantage when check ath, lasts: 1 round, endsOn: roll },
          }
      text: >-
        Layered like a cliff face. For an hour you climb as fast as you walk, and Athletics checks to climb have
        advantage.
    Potion of Diminution:
      icon: vial
      rarity: rare
      actions:
        self: true
        effects:
          bonuses: [disadvantage when check str, disadvantage when save str, damage -1d4 when weapon]
          lasts: 2 hours
      text: >-
        For 1d4 hours you and your gear shrink by one size. Strength checks and saves have disadvantage, and your
        weapons deal 1d4 less damage, but at least 1.
    Potion of Flying:
      icon: fizzing-flask
      rarity: veryRare
      actions: { self: true, effects: { bonuses: fly @attributes.movement.walk, lasts: 1 hour } }
      text: >-
        The liquid gathers at the top of its bottle. For an hour you can hover, and fly as fast as you walk. Be on the
        ground when it ends, or fall.
    Potion of Gaseous Form:
      icon: bottle-vapors
      rarity: rare
      actions: { casts: Gaseous Form, self: true, concentration: false }
      text: >-
        Fog that pours like water. You are under Gaseous Form for an hour without concentrating, and a bonus action
        ends it sooner.
    Potion of Growth:
      icon: potion-ball
      rarity: uncommon
      actions:
        self: true
        effects:
          bonuses: [advantage when check str, advantage when save str, damage 1d4 when weapon]
          lasts: 2 hours
      text: >-
        For 1d4 hours you and your gear grow by one size. Strength checks and saves have advantage, and your weapons
        deal 1d4 more damage.
    Potion of Heroism:
      icon: bubbling-flask
      rarity: rare
      actions:
        self: true
        temporary: 10
        effects: { name: Bless, bonuses: [roll 1d4 when attack, roll 1d4 when save], lasts: 1 hour }
      text: >-
        Blue, and always on the boil. For an hour you have 10 temporary hit points, and add 1d4 to attacks and saves
        as under Bless, without concentrating.
    Potion of Invisibility:
      icon: erlenmeyer
      rarity: veryRare
      actions: { self: true, effects: { conditions: invisible, lasts: 1 hour } }
      text: >-
        The bottle seems empty, yet sloshes. You and your gear vanish for an hour, or until you make an attack or cast
        a spell.
    Potion of Mind Reading:
      icon: potion-of-madness
      rarity: rare
      actions: { casts: Detect Thoughts, dc: 13 }
      text: Thick and purple, around a pink cloud. Drinking works as casting Detect Thoughts (DC 13).
    Potion of Poison:
      icon: health-potion
      rarity: uncommon
      actions:
        - { name: Drink, self: true, damage: 3d6 poison }
        - name: Resist
          activation: free
          pay: none
          self: true
          save: con
          dc: 13
          effects: { conditions: poisoned, bonuses: ongoing 3d6 poison }
      text: >-
        It passes for a healing potion with all but Identify. The drinker takes 3d6 poison damage, and is poisoned
        unless it passes a DC 13 Constitution save.

        While poisoned, it takes 3d6 more as each of its turns begins, and saves again as each ends. Every success
        takes 1d6 off that damage, and the third ends the poison.
    Potion of Speed:
      icon: bottled-bolt
      rarity: veryRare
      actions: { casts: Haste, self: true, concentration: false }
      text: Yellow and black, and never still. You are under Haste for a minute without concentrating.
    Potion of Water Breathing:
      icon: water-flask
      rarity: uncommon
      actions: { self: true, effects: { lasts: 1 hour } }
      text: Murky green, with a tang of brine. For an hour, water serves you as air.

- folder: Potions/Giant Strength
  shared: { type: consumable, material: glass, weight: 0.5, hp: 2, hardness: 2, icon: spiral-bottle }
  entries:
    Potion of Hill Giant Strength:
      rarity: uncommon
      actions: { self: true, effects: { bonuses: scoreAtLeast 21 when str, lasts: 1 hour } }
      text: A paring of hill giant's nail drifts in it. For an hour your Strength is at least 21.
    Potion of Frost Giant Strength:
      rarity: rare
      actions: { self: true, effects: { bonuses: scoreAtLeast 23 when str, lasts: 1 hour } }
      text: A paring of frost giant's nail drifts in it. For an hour your Strength is at least 23.
    Potion of Stone Giant Strength:
      rarity: rare
      actions: { self: true, effects: { bonuses: scoreAtLeast 23 when str, lasts: 1 hour } }
      text: A paring of stone giant's nail drifts in it. For an hour your Strength is at least 23.
    Potion of Fire Giant Strength:
      rarity: rare
      actions: { self: true, effects: { bonuses: scoreAtLeast 25 when str, lasts: 1 hour } }
      text: A paring of fire giant's nail drifts in it. For an hour your Strength is at least 25.
    Potion of Cloud Giant Strength:
      rarity: veryRare
      actions: { self: true, effects: { bonuses: scoreAtLeast 27 when str, lasts: 1 hour } }
      text: A paring of cloud giant's nail drifts in it. For an hour your Strength is at least 27.
    Potion of Storm Giant Strength:
      rarity: legendary
      actions: { self: true, effects: { bonuses: scoreAtLeast 29 when str, lasts: 1 hour } }
      text: A paring of storm giant's nail drifts in it. For an hour your Strength is at least 29.

- folder: Potions/Resistance
  shared:
    type: consumable
    material: glass
    weight: 0.5
    hp: 2
    hardness: 2
    icon: round-potion
    rarity: uncommon
  entries:
    Potion of Acid Resistance:
      actions: { self: true, effects: { bonuses: resistance acid, lasts: 1 hour } }
      text: For an hour, the drinker resists acid damage.
    Potion of Cold Resistance:
      actions: { self: true, effects: { bonuses: resistance cold, lasts: 1 hour } }
      text: For an hour, the drinker resists cold damage.
    Potion of Fire Resistance:
      actions: { self: true, effects: { bonuses: resistance fire, lasts: 1 hour } }
      text: For an hour, the drinker resists fire damage.
    Potion of Force Resistance:
      actions: { self: true, effects: { bonuses: resistance force, lasts: 1 hour } }
      text: For an hour, the drinker resists force damage.
    Potion of Lightning Resistance:
      actions: { self: true, effects: { bonuses: resistance lightning, lasts: 1 hour } }
      text: For an hour, the drinker resists lightning damage.
    Potion of Necrotic Resistance:
      actions: { self: true, effects: { bonuses: resistance necrotic, lasts: 1 hour } }
      text: For an hour, the drinker resists necrotic damage.
    Potion of Poison Resistance:
      actions: { self: true, effects: { bonuses: resistance poison, lasts: 1 hour } }
      text: For an hour, the drinker resists poison damage.
    Potion of Psychic Resistance:
      actions: { self: true, effects: { bonuses: resistance psychic, lasts: 1 hour } }
      text: For an hour, the drinker resists psychic damage.
    Potion of Radiant Resistance:
      actions: { self: true, effects: { bonuses: resistance radiant, lasts: 1 hour } }
      text: For an hour, the drinker resists radiant damage.
    Potion of Thunder Resistance:
      actions: { self: true, effects: { bonuses: resistance thunder, lasts: 1 hour } }
      text: For an hour, the drinker resists thunder damage.
