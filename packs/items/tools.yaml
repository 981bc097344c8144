- folder: Tools
  shared: { type: tool }
  entries:
    Disguise Kit:
      icon: domino-mask
      price: 25 gp
      weight: 3
      material: cloth
      ability: cha
      text: Paints, dyes and false hair.
    Forgery Kit:
      icon: scroll-quill
      price: 15 gp
      weight: 5
      material: paper
      ability: dex
      text: Inks, papers and blank seals for false documents.
    Herbalism Kit:
      icon: herbs-bundle
      price: 5 gp
      weight: 3
      material: leather
      ability: int
      text: For naming and preparing plants. Brewing antitoxin or healing potions needs proficiency with it.
    Navigator's Tools:
      icon: sextant
      price: 25 gp
      weight: 2
      material: steel
      ability: wis
      text: For plotting a course and holding to it at sea.
    Poisoner's Kit:
      icon: poison-bottle
      price: 50 gp
      weight: 2
      material: glass
      ability: int
      text: For making poisons and handling them safely.
    Thieves' Tools:
      icon: lockpicks
      price: 25 gp
      weight: 1
      material: steel
      ability: dex
      text: Picks, files and pliers for locks and traps.

- folder: Tools/Artisan's Tools
  shared: { type: tool }
  entries:
    Alchemist's Supplies:
      icon: bubbling-flask
      price: 50 gp
      weight: 8
      material: glass
      ability: int
      text: Beakers, a burner and common reagents.
    Brewer's Supplies:
      icon: cellar-barrels
      price: 20 gp
      weight: 9
      material: wood
      ability: int
      text: A tub, a siphon and hops.
    Calligrapher's Supplies:
      icon: quill-ink
      price: 10 gp
      weight: 5
      material: wood
      ability: dex
      text: Fine nibs and coloured inks.
    Carpenter's Tools:
      icon: hand-saw
      price: 8 gp
      weight: 6
      material: steel
      ability: str
      text: Saw, plane, square and nails.
    Cartographer's Tools:
      icon: treasure-map
      price: 15 gp
      weight: 6
      material: wood
      ability: wis
      text: Dividers, rule and drafting sheets.
    Cobbler's Tools:
      icon: leather-boot
      price: 5 gp
      weight: 5
      material: steel
      ability: dex
      text: Awl, last and waxed thread.
    Cook's Utensils:
      icon: camp-cooking-pot
      price: 1 gp
      weight: 8
      material: steel
      ability: wis
      text: Pot, knives and ladle.
    Glassblower's Tools:
      icon: round-bottom-flask
      price: 30 gp
      weight: 5
      material: steel
      ability: int
      text: Blowpipe, tongs and shaping blocks.
    Jeweler's Tools:
      icon: cut-diamond
      price: 25 gp
      weight: 2
      material: steel
      ability: int
      text: Loupe, tweezers and tiny files.
    Leatherworker's Tools:
      icon: animal-hide
      price: 5 gp
      weight: 5
      material: steel
      ability: dex
      text: Punches, an edger and a mallet.
    Mason's Tools:
      icon: trowel
      price: 10 gp
      weight: 8
      material: steel
      ability: str
      text: Trowel, chisels and plumb line.
    Painter's Supplies:
      icon: palette
      price: 10 gp
      weight: 5
      material: wood
      ability: wis
      text: Brushes, pigments and canvas.
    Potter's Tools:
      icon: amphora
      price: 10 gp
      weight: 3
      material: wood
      ability: int
      text: Ribs, scrapers and cutting wire.
    Smith's Tools:
      icon: anvil
      price: 20 gp
      weight: 8
      material: steel
      ability: str
      text: Hammers, tongs and files.
    Tinker's Tools:
      icon: tinker
      price: 50 gp
      weight: 10
      material: steel
      ability: dex
      text: Solder, wire and odd scraps for mending.
    Weaver's Tools:
      icon: sewing-needle
      price: 1 gp
      weight: 5
      material: wood
      ability: dex
      text: Shuttle, needles and yarn.
    Woodcarver's Tools:
      icon: chisel
      price: 1 gp
      weight: 5
      material: steel
      ability: dex
      text: Knives and gouges.

- folder: Tools/Gaming Sets
  shared: { type: tool, ability: wis }
  entries:
    Dice Set:
      icon: rolling-dices
      price: 1 sp
      material: bone
      text: A cup and a handful of honest-looking dice.
    Playing Card Set:
      icon: poker-hand
      price: 5 sp
      material: paper
      text: A well-thumbed deck.

- folder: Tools/Musical Instruments
  shared: { type: tool, ability: cha, material: wood }
  entries:
    Bagpipes:
      icon: bagpipes
      price: 30 gp
      weight: 6
      material: leather
      text: Heard three valleys away.
    Drum:
      icon: drum
      price: 6 gp
      weight: 3
      text: Keeps a march in step.
    Dulcimer:
      icon: harp
      price: 25 gp
      weight: 10
      text: Strings on a sounding box, struck with little hammers.
    Flute:
      icon: flute
      price: 2 gp
      weight: 1
      text: Bright and easy to carry.
    Horn:
      icon: hunting-horn
      price: 3 gp
      weight: 2
      material: bone
      text: For the hunt or the charge.
    Lute:
      icon: banjo
      price: 35 gp
      weight: 2
      text: The minstrel's companion.
    Lyre:
      icon: lyre
      price: 30 gp
      weight: 2
      text: A small harp for verse.
    Pan Flute:
      icon: pan-flute
      price: 12 gp
      weight: 2
      text: A row of tuned reeds.
    Shawm:
      icon: clarinet
      price: 2 gp
      weight: 1
      text: A loud double reed.
    Viol:
      icon: violin
      price: 30 gp
      weight: 1
      text: Bowed, and mournful.
