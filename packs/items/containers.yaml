- folder: Containers
  shared: { type: container }
  entries:
    Backpack:
      icon: backpack
      price: 2 gp
      weight: 5
      material: leather
      capacity: 30
      text: Holds a cubic foot. Rope and bedding strap to the outside.
    Barrel:
      icon: barrel
      price: 2 gp
      weight: 70
      material: wood
      text: Holds 40 gallons, or 4 cubic feet of dry goods.
    Basket:
      icon: basket
      price: 4 sp
      weight: 2
      material: wood
      capacity: 40
      hardness: 1
      text: Wicker. Holds 2 cubic feet.
    Glass Bottle:
      icon: wine-bottle
      price: 2 gp
      weight: 2
      material: glass
      text: Holds a pint and a half.
    Bucket:
      icon: empty-wood-bucket-handle
      price: 5 cp
      weight: 2
      material: wood
      text: Holds 3 gallons, or half a cubic foot.
    Crossbow Bolt Case:
      icon: quiver
      price: 1 gp
      weight: 1
      material: wood
      text: Holds 20 bolts.
    Map or Scroll Case:
      icon: tied-scroll
      price: 1 gp
      weight: 1
      material: leather
      text: A capped tube for 10 rolled papers or 5 parchments.
    Chest:
      icon: chest
      price: 5 gp
      weight: 25
      material: wood
      capacity: 300
      text: Holds 12 cubic feet.
    Flask or Tankard:
      icon: beer-stein
      price: 2 cp
      weight: 1
      material: steel
      text: Holds a pint.
    Jug or Pitcher:
      icon: jug
      price: 2 cp
      weight: 4
      material: stone
      hardness: 1
      text: Earthenware. Holds a gallon.
    Iron Pot:
      icon: cooking-pot
      price: 2 gp
      weight: 10
      material: steel
      text: Holds a gallon.
    Pouch:
      icon: swap-bag
      price: 5 sp
      weight: 1
      material: leather
      capacity: 6
      text: Hangs from a belt. Takes 20 sling bullets or 50 needles.
    Quiver:
      icon: quiver
      price: 1 gp
      weight: 1
      material: leather
      text: Holds 20 arrows.
    Sack:
      icon: knapsack
      price: 1 cp
      weight: 0.5
      material: cloth
      capacity: 30
      text: Holds a cubic foot.
    Vial:
      icon: vial
      price: 1 gp
      material: glass
      text: Holds 4 ounces.
    Waterskin:
      icon: waterskin
      price: 2 sp
      weight: 5
      material: leather
      text: Holds 4 pints, and is weighed full.
