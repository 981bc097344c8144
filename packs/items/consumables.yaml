- folder: Ammunition
  shared: { type: consumable }
  entries:
    Arrow:
      ammunition: arrow
      icon: arrow-cluster
      price: 5 cp
      weight: 0.05
      quantity: 20
      material: wood
      text: For a shortbow or longbow.
    Blowgun Needle:
      ammunition: needle
      icon: sewing-needle
      price: 2 cp
      weight: 0.02
      quantity: 50
      material: wood
      text: For a blowgun.
    Crossbow Bolt:
      ammunition: bolt
      icon: broadhead-arrow
      price: 5 cp
      weight: 0.075
      quantity: 20
      material: wood
      text: For any crossbow.
    Sling Bullet:
      ammunition: bullet
      icon: stone-pile
      price: 0.2 cp
      weight: 0.075
      quantity: 20
      material: stone
      text: For a sling.

- folder: Consumables
  shared: { type: consumable }
  entries:
    Acid (vial):
      icon: acid-tube
      price: 25 gp
      weight: 1
      material: glass
      actions:
        - { name: Throw, attack: ranged, ability: dex, range: 20, damage: 2d6 acid }
      text: "Action: an improvised ranged attack out to 20 feet, for 2d6 acid damage."
    Alchemist's Fire (flask):
      icon: fire-bottle
      price: 50 gp
      weight: 1
      material: glass
      actions:
        - { name: Throw, attack: ranged, ability: dex, range: 20, effects: { bonuses: ongoing 1d4 fire } }
      text: "Action: an improvised ranged attack out to 20 feet. Whoever is hit burns for 1d4 fire damage as each of its
        turns begins, until it spends an action and passes a DC 10 Dexterity check."
    Antitoxin (vial):
      icon: vial
      price: 50 gp
      material: glass
      actions: { terms: only when living, effects: { bonuses: advantage when save poison, lasts: 1 hour } }
      text: For an hour, the drinker's saves against poison have advantage. Wasted on constructs and the undead.
    Ball Bearings (bag of 1,000):
      icon: marbles
      price: 1 gp
      weight: 2
      material: steel
      actions:
        - { name: Scatter, range: 5, area: 10 cube }
        - { name: Cross, save: dex, dc: 10, pay: none, activation: free, effects: { conditions: prone } }
      text:
        "Action: scatter over a flat 10-foot square. Crossing it faster than half speed calls for a DC 10 Dexterity save
        to stay upright."
    Block of Incense:
      icon: incense
      material: other
      text: Sweet resin for a censer.
    Caltrops (bag of 20):
      icon: caltrops
      price: 1 gp
      weight: 2
      material: steel
      actions:
        - { name: Strew, range: 5, area: 5 cube }
        - {
            name: Enter,
            save: dex,
            dc: 15,
            damage: 1 piercing,
            pay: none,
            activation: free,
            effects: { bonuses: speed -10 },
          }
      text: "Action: strew over a 5-foot square. Entering it faster than half speed calls for a DC 15 Dexterity save.
        Failure halts the creature, deals 1 piercing damage, and costs it 10 feet of walking speed until it is healed
        at all."
    Candle:
      icon: candle-light
      price: 1 cp
      material: other
      text: Burns 1 hour. Bright to 5 feet, dim to 10.
    Holy Water (flask):
      icon: holy-water
      price: 25 gp
      weight: 1
      material: glass
      actions:
        - { name: Throw, attack: ranged, ability: dex, range: 20, damage: 2d6 radiant, terms: only when unholy }
      text: >-
        Action: an improvised ranged attack out to 20 feet. Only fiends and the undead are hurt, for 2d6 radiant
        damage.

        Clerics and paladins bless a flask with an hour, a 1st-level slot and 25 gp of silver dust.
    Oil (flask):
      icon: round-bottom-flask
      price: 1 sp
      weight: 1
      material: glass
      actions:
        - { name: Throw, attack: ranged, ability: dex, range: 20, effects: { name: Oiled, lasts: 1 minute } }
        - { name: Burn, activation: free, pay: none, range: 20, damage: 5 fire }
      text: >-
        A pint of lamp fuel. Thrown (an action, improvised, 20 feet), it soaks the target for a minute, and fire
        damage in that time deals 5 more.

        Poured on a flat 5-foot square and lit, it lasts 2 rounds. Entering the flames or ending a turn there deals 5
        fire damage, at most once a turn.
    Basic Poison (vial):
      icon: poison-bottle
      price: 100 gp
      material: glass
      actions:
        - { name: Poison, save: con, dc: 10, damage: 1d4 poison }
      text:
        "Action: smear on one edged or pointed weapon, or on three missiles. For a minute, a hit also deals 1d4 poison
        damage unless the victim passes a DC 10 Constitution save."
    Rations (1 day):
      icon: meat
      price: 5 sp
      weight: 2
      material: other
      text: Hard bread, cheese and dried meat.
    Torch:
      icon: torch
      price: 1 cp
      weight: 1
      material: wood
      actions:
        - { name: Light }
        - { name: Swing, attack: melee, pay: none, addModifier: false, damage: 1 fire }
      text: Burns 1 hour. Bright to 20 feet, dim to 40. Swung while lit, a hit deals 1 fire damage.

- folder: Potions
  shared: { type: consumable, material: glass, weight: 0.5, magical: true, hp: 2, hardness: 2 }
  entries:
    Potion of Healing:
      rarity: common
      icon: health-potion
      price: 50 gp
      actions:
        - { healing: 2d4 + 2 }
      text: A common red draught that closes cuts.
    Potion of Greater Healing:
      rarity: uncommon
      icon: round-potion
      price: 250 gp
      actions:
        - { healing: 4d4 + 4 }
      text: An uncommon red draught that knits deep wounds.
    Potion of Superior Healing:
      rarity: rare
      icon: heart-bottle
      price: 2500 gp
      actions:
        - { healing: 8d4 + 8 }
      text: A rare red draught that sets bones as it goes down.
    Potion of Supreme Healing:
      rarity: veryRare
      icon: magic-potion
      price: 25000 gp
      actions:
        - { healing: 10d4 + 20 }
      text: A very rare red draught, kept for the brink of death.
