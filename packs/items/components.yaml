# `component-gold` finds these by name: what comes before the bracket must be as a spell's components have it.
- folder: Spell Components
  shared: { type: gear, material: other }
  entries:
    Diamond (100 gp):
      icon: cut-diamond
      price: 100 gp
      material: stone
      text: Three of them serve for Revivify.
    Diamond (300 gp):
      icon: cut-diamond
      price: 300 gp
      material: stone
      text: Serves for Revivify.
    Diamond (500 gp):
      icon: cut-diamond
      price: 500 gp
      material: stone
      text: Serves for Raise Dead.
    Diamond (1,000 gp):
      icon: cut-diamond
      price: 1000 gp
      material: stone
      text: Serves for Resurrection or Clone.
    Diamond (5,000 gp):
      icon: cut-diamond
      price: 5000 gp
      material: stone
      text: Serves for Gate, and five for True Resurrection.
    Diamond Dust (25 gp):
      icon: powder
      price: 25 gp
      text: A pinch, for Nondetection, Stoneskin, Greater Restoration, glyphs and symbols.
    Ruby Dust (50 gp):
      icon: powder
      price: 50 gp
      text: A pinch, for Continual Flame, Forcecage and Simulacrum.
    Gold Dust (25 gp):
      icon: powder
      price: 25 gp
      text: A pinch, for Arcane Lock.
    Jade Dust (5 gp):
      icon: powder
      price: 5 gp
      text: A pinch, for Magic Mouth and Programmed Illusion.
    Incense (5 gp):
      icon: incense
      price: 5 gp
      text: A measure, for Find Familiar, Divination, Legend Lore and Hallow.
    Leaded Ink (10 gp):
      icon: ink-swirl
      price: 10 gp
      material: glass
      text: Serves for Illusory Script.
    Eye Salve (25 gp):
      icon: covered-jar
      price: 25 gp
      material: glass
      text: Serves for True Seeing.
    Chalks (50 gp):
      icon: pencil
      price: 50 gp
      material: stone
      text: Ground with gems, for Teleportation Circle.
    Rare Oils (1,000 gp):
      icon: drop
      price: 1000 gp
      material: glass
      text: Serve for Reincarnate.
    Agate (1,000 gp):
      icon: gems
      price: 1000 gp
      material: stone
      text: Serves for Awaken.
    Jacinth (1,000 gp):
      icon: gems
      price: 1000 gp
      material: stone
      text: Takes one traveler on an Astral Projection.
    Jewel (1,000 gp):
      icon: emerald
      price: 1000 gp
      material: stone
      text: Serves for Planar Binding.
    Jeweled Bowl (1,000 gp):
      icon: jeweled-chalice
      price: 1000 gp
      material: silver
      text: Serves for Heroes' Feast.
    Pearl (100 gp):
      icon: oyster-pearl
      price: 100 gp
      material: stone
      text: Whoever carries it casts Identify without paying.
