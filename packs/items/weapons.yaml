- folder: Weapons/Simple Melee
  shared: { type: weapon, category: simple }
  entries:
    Club:
      icon: wood-club
      price: 1 sp
      weight: 2
      material: wood
      damage: 1d4 bludgeoning
      properties: [lgt]
      text: A stout length of hardwood, thicker at the business end.
    Dagger:
      icon: plain-dagger
      price: 2 gp
      weight: 1
      material: steel
      damage: 1d4 piercing
      thrown: 20/60
      properties: [fin, lgt]
      text: A short blade, easy to hide and balanced for a throw.
    Greatclub:
      icon: spiked-bat
      price: 2 sp
      weight: 10
      material: wood
      damage: 1d8 bludgeoning
      properties: [two]
      text: Most of a young tree, swung with both hands.
    Handaxe:
      icon: wood-axe
      price: 5 gp
      weight: 2
      material: steel
      damage: 1d6 slashing
      thrown: 20/60
      properties: [lgt]
      text: Splits kindling in camp and tumbles end over end in a fight.
    Javelin:
      icon: thrown-spear
      price: 5 sp
      weight: 2
      material: wood
      damage: 1d6 piercing
      thrown: 30/120
      text: A slim shaft made to fly.
    Light Hammer:
      icon: flat-hammer
      price: 2 gp
      weight: 2
      material: steel
      damage: 1d4 bludgeoning
      thrown: 20/60
      properties: [lgt]
      text: A fist-sized head on a short haft.
    Mace:
      icon: flanged-mace
      price: 5 gp
      weight: 4
      material: steel
      damage: 1d6 bludgeoning
      text: Iron flanges that dent what a blade would skid off.
    Quarterstaff:
      icon: bo
      price: 2 sp
      weight: 4
      material: wood
      damage: 1d6 bludgeoning
      versatile: 1d8
      text: Six feet of seasoned ash that passes for a walking stick.
    Sickle:
      icon: sickle
      price: 1 gp
      weight: 2
      material: steel
      damage: 1d4 slashing
      properties: [lgt]
      text: A hooked harvest blade.
    Spear:
      icon: stone-spear
      price: 1 gp
      weight: 3
      material: wood
      damage: 1d6 piercing
      versatile: 1d8
      thrown: 20/60
      text: The weapon of every levy and boar hunt.

- folder: Weapons/Simple Ranged
  shared: { type: weapon, category: simple, ranged: true }
  entries:
    Light Crossbow:
      ammunition: bolt
      icon: crossbow
      price: 25 gp
      weight: 5
      material: wood
      damage: 1d8 piercing
      range: 80/320
      properties: [amm, lod, two]
      text: Spanned by hand and learned in an afternoon. Shoots bolts.
    Dart:
      icon: dart
      price: 5 cp
      weight: 0.25
      material: wood
      damage: 1d4 piercing
      range: 20/60
      properties: [fin, thr]
      text: A weighted point with stubby flights.
    Shortbow:
      ammunition: arrow
      icon: pocket-bow
      price: 25 gp
      weight: 2
      material: wood
      damage: 1d6 piercing
      range: 80/320
      properties: [amm, two]
      text: Compact enough for the saddle or a tunnel. Shoots arrows.
    Sling:
      ammunition: bullet
      icon: sling
      price: 1 sp
      material: leather
      damage: 1d4 bludgeoning
      range: 30/120
      properties: [amm]
      text: Two cords and a cradle. Hurls sling bullets.

- folder: Weapons/Martial Melee
  shared: { type: weapon, category: martial }
  entries:
    Battleaxe:
      icon: battered-axe
      price: 10 gp
      weight: 4
      material: steel
      damage: 1d8 slashing
      versatile: 1d10
      text: A broad bit, with room on the haft for a second hand.
    Flail:
      icon: flail
      price: 10 gp
      weight: 2
      material: steel
      damage: 1d8 bludgeoning
      text: An iron weight on a short chain.
    Glaive:
      icon: glaive
      price: 20 gp
      weight: 6
      material: wood
      damage: 1d10 slashing
      properties: [hvy, rch, two]
      text: A long single edge at the end of a pole.
    Greataxe:
      icon: battle-axe
      price: 30 gp
      weight: 7
      material: steel
      damage: 1d12 slashing
      properties: [hvy, two]
      text: Slow to lift and hard to stop.
    Greatsword:
      icon: two-handed-sword
      price: 50 gp
      weight: 6
      material: steel
      damage: 2d6 slashing
      properties: [hvy, two]
      text: A blade nearly as tall as its bearer.
    Halberd:
      icon: halberd
      price: 20 gp
      weight: 6
      material: wood
      damage: 1d10 slashing
      properties: [hvy, rch, two]
      text: Axe, spike and hook on one pole.
    Lance:
      icon: mounted-knight
      price: 10 gp
      weight: 6
      material: wood
      damage: 1d12 piercing
      properties: [rch, spc]
      bonuses: disadvantage when attack near
      text: "A rider's weapon: on foot it takes both hands. Attacks on anything within 5 feet have disadvantage."
    Longsword:
      icon: broadsword
      price: 15 gp
      weight: 3
      material: steel
      damage: 1d8 slashing
      versatile: 1d10
      text: A straight double edge, for one hand or two.
    Maul:
      icon: 3d-hammer
      price: 10 gp
      weight: 10
      material: steel
      damage: 2d6 bludgeoning
      properties: [hvy, two]
      text: A sledge built for armour instead of fence posts.
    Morningstar:
      icon: spiked-mace
      price: 15 gp
      weight: 4
      material: steel
      damage: 1d8 piercing
      text: A rigid haft crowned with spikes.
    Pike:
      icon: spears
      price: 5 gp
      weight: 18
      material: wood
      damage: 1d10 piercing
      properties: [hvy, rch, two]
      text: Unwieldy indoors, and a wall of points in the field.
    Rapier:
      icon: piercing-sword
      price: 25 gp
      weight: 2
      material: steel
      damage: 1d8 piercing
      properties: [fin]
      text: A narrow duelling blade, all point.
    Scimitar:
      icon: crescent-blade
      price: 25 gp
      weight: 3
      material: steel
      damage: 1d6 slashing
      properties: [fin, lgt]
      text: A quick, curved cutting sword.
    Shortsword:
      icon: gladius
      price: 10 gp
      weight: 2
      material: steel
      damage: 1d6 piercing
      properties: [fin, lgt]
      text: A stabbing blade for close quarters.
    Trident:
      icon: trident
      price: 5 gp
      weight: 4
      material: steel
      damage: 1d6 piercing
      versatile: 1d8
      thrown: 20/60
      text: Three barbed tines, borrowed from the fishing boats.
    War Pick:
      icon: war-pick
      price: 5 gp
      weight: 2
      material: steel
      damage: 1d8 piercing
      text: A steel beak that punches through plate.
    Warhammer:
      icon: warhammer
      price: 15 gp
      weight: 2
      material: steel
      damage: 1d8 bludgeoning
      versatile: 1d10
      text: A small, dense head on a long grip.
    Whip:
      icon: whip
      price: 2 gp
      weight: 3
      material: leather
      damage: 1d4 slashing
      properties: [fin, rch]
      text: Braided hide that stings from two paces away.

- folder: Weapons/Martial Ranged
  shared: { type: weapon, category: martial, ranged: true }
  entries:
    Blowgun:
      ammunition: needle
      icon: bamboo
      price: 10 gp
      weight: 1
      material: wood
      damage: 1 piercing
      range: 25/100
      properties: [amm, lod]
      text: A hollow cane. Its needles matter for what is on them.
    Hand Crossbow:
      ammunition: bolt
      icon: crossbow
      price: 75 gp
      weight: 3
      material: wood
      damage: 1d6 piercing
      range: 30/120
      properties: [amm, lgt, lod]
      text: Small enough to fire from under a cloak. Shoots bolts.
    Heavy Crossbow:
      ammunition: bolt
      icon: crossbow
      price: 50 gp
      weight: 18
      material: wood
      damage: 1d10 piercing
      range: 100/400
      properties: [amm, hvy, lod, two]
      text: A steel prod, spanned with a crank. Shoots bolts.
    Longbow:
      ammunition: arrow
      icon: bow-arrow
      price: 50 gp
      weight: 2
      material: wood
      damage: 1d8 piercing
      range: 150/600
      properties: [amm, hvy, two]
      text: A yew stave that takes years to master. Shoots arrows.
    Net:
      icon: fishing-net
      price: 1 gp
      weight: 3
      material: rope
      range: 5/15
      properties: [thr, spc]
      hp: 5
      effects: { name: Netted (escape DC 10), conditions: restrained }
      text: >-
        A hit restrains a target of up to Large size, unless it is formless. The captive, or anyone who can reach it,
        ends this with an action and a DC 10 Strength check. So does 5 slashing damage to the mesh (AC 10), which
        ruins it.

        Throwing a net is the only attack of that action, bonus action or reaction.
