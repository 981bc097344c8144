- folder: Armor/Light
  shared: { type: armor, category: light }
  entries:
    Padded Armor:
      icon: armor-vest
      price: 5 gp
      weight: 8
      material: cloth
      ac: 11
      stealthDisadvantage: true
      text: A thick quilted coat that rustles with every step.
    Leather Armor:
      icon: leather-vest
      price: 10 gp
      weight: 10
      material: leather
      ac: 11
      text: A boiled cuirass over a supple jerkin.
    Studded Leather Armor:
      icon: leather-armor
      price: 45 gp
      weight: 13
      material: leather
      ac: 12
      text: Tough hide, riveted all over.

- folder: Armor/Medium
  shared: { type: armor, category: medium }
  entries:
    Hide Armor:
      icon: fur-shirt
      price: 10 gp
      weight: 12
      material: leather
      ac: 12
      text: Pelts, layered and lashed together.
    Chain Shirt:
      icon: mail-shirt
      price: 50 gp
      weight: 20
      material: steel
      ac: 13
      text: Fine rings to the hip, quiet under a tunic.
    Scale Mail:
      icon: scale-mail
      price: 50 gp
      weight: 45
      material: steel
      ac: 14
      stealthDisadvantage: true
      text: Small overlapping plates sewn to a coat.
    Breastplate:
      icon: breastplate
      price: 400 gp
      weight: 20
      material: steel
      ac: 14
      text: One shaped plate over the vitals, leaving the limbs free.
    Half Plate Armor:
      icon: shoulder-armor
      price: 750 gp
      weight: 40
      material: steel
      ac: 15
      stealthDisadvantage: true
      text: Steel from shoulder to thigh, with little below.

- folder: Armor/Heavy
  shared: { type: armor, category: heavy }
  entries:
    Ring Mail:
      icon: linked-rings
      price: 30 gp
      weight: 40
      material: leather
      ac: 14
      stealthDisadvantage: true
      text: "Iron hoops stitched flat on leather: the poor soldier's mail."
    Chain Mail:
      icon: chain-mail
      price: 75 gp
      weight: 55
      material: steel
      ac: 16
      strength: 13
      stealthDisadvantage: true
      text: A full hauberk of riveted links over padding.
    Splint Armor:
      icon: layered-armor
      price: 200 gp
      weight: 60
      material: steel
      ac: 17
      strength: 15
      stealthDisadvantage: true
      text: Upright steel strips on a backing, with mail at the joints.
    Plate Armor:
      icon: chest-armor
      price: 1500 gp
      weight: 65
      material: steel
      ac: 18
      strength: 15
      stealthDisadvantage: true
      text: A jointed harness from head to heel, made to measure.

- folder: Armor
  shared: { type: armor, category: shield }
  entries:
    Shield:
      icon: round-shield
      price: 10 gp
      weight: 6
      material: wood
      ac: 2
      text: Planks and an iron rim. It takes one hand, and a second shield adds nothing.
