- folder: Level 4
  shared: { type: spell, level: 4 }
  entries:
    Arcane Eye:
      icon: magic-swirl
      school: div
      range: 30 feet
      duration: 1 hour
      concentration: true
      classes: [cleric, wizard]
    Banishment:
      icon: magic-swirl
      school: abj
      range: 60 feet
      duration: 1 minute
      concentration: true
      classes: [cleric, paladin, sorcerer, warlock, wizard]
    Black Tentacles:
      icon: magic-swirl
      school: con
      range: 90 feet
      duration: 1 minute
      concentration: true
      classes: [wizard]
    Blight:
      icon: magic-swirl
      school: nec
      range: 30 feet
      classes: [druid, sorcerer, warlock, wizard]
    Compulsion:
      icon: magic-swirl
      school: enc
      range: 30 feet
      duration: 1 minute
      concentration: true
      classes: [bard]
    Confusion:
      icon: magic-swirl
      school: enc
      range: 90 feet
      duration: 1 minute
      concentration: true
      classes: [bard, druid, sorcerer, wizard]
    Conjure Minor Elementals:
      icon: magic-swirl
      school: con
      time: 1 minute
      range: 90 feet
      duration: 1 hour
      concentration: true
      classes: [druid, wizard]
    Conjure Woodland Beings:
      icon: magic-swirl
      school: con
      range: 60 feet
      duration: 1 hour
      concentration: true
      classes: [druid, ranger]
    Control Water:
      icon: magic-swirl
      school: trs
      range: 300 feet
      duration: 10 minutes
      concentration: true
      classes: [cleric, druid, wizard]
    Death Ward:
      icon: magic-swirl
      school: abj
      range: Touch
      duration: 8 hours
      classes: [cleric, paladin]
    Dimension Door:
      icon: magic-swirl
      school: con
      range: 500 feet
      components: V
      classes: [bard, sorcerer, warlock, wizard]
    Divination:
      icon: magic-swirl
      school: div
      range: Self
      ritual: true
      classes: [druid]
    Dominate Beast:
      icon: magic-swirl
      school: enc
      range: 60 feet
      duration: 1 minute
      concentration: true
      classes: [druid, sorcerer]
    Fabricate:
      icon: magic-swirl
      school: trs
      time: 10 minutes
      range: 120 feet
      classes: [wizard]
    Faithful Hound:
      icon: magic-swirl
      school: con
      range: 30 feet
      duration: 8 hours
      classes: [wizard]
    Fire Shield:
      icon: magic-swirl
      school: evo
      range: Self
      duration: 10 minutes
      classes: [wizard]
    Freedom of Movement:
      icon: magic-swirl
      school: abj
      range: Touch
      duration: 1 hour
      classes: [bard, cleric, druid, ranger]
    Giant Insect:
      icon: magic-swirl
      school: trs
      range: 30 feet
      duration: 10 minutes
      concentration: true
      classes: [druid]
    Greater Invisibility:
      icon: magic-swirl
      school: ill
      range: Touch
      duration: 1 minute
      concentration: true
      classes: [bard, sorcerer, wizard]
    Guardian of Faith:
      icon: magic-swirl
      school: con
      range: 30 feet
      duration: 8 hours
      components: V
      classes: [cleric]
    Hallucinatory Terrain:
      icon: magic-swirl
      school: ill
      time: 10 minutes
      range: 300 feet
      duration: 24 hours
      classes: [bard, druid, warlock, wizard]
    Ice Storm:
      icon: magic-swirl
      school: evo
      range: 300 feet
      classes: [druid, sorcerer, wizard]
    Locate Creature:
      icon: magic-swirl
      school: div
      range: Self
      duration: 1 hour
      concentration: true
      classes: [bard, cleric, druid, paladin, ranger, wizard]
    Phantasmal Killer:
      icon: magic-swirl
      school: ill
      range: 120 feet
      duration: 1 minute
      concentration: true
      classes: [wizard]
    Polymorph:
      icon: magic-swirl
      school: trs
      range: 60 feet
      duration: 1 hour
      concentration: true
      classes: [bard, druid, sorcerer, wizard]
    Private Sanctum:
      icon: magic-swirl
      school: abj
      time: 10 minutes
      range: 120 feet
      duration: 24 hours
      classes: [wizard]
    Resilient Sphere:
      icon: magic-swirl
      school: evo
      range: 30 feet
      duration: 1 minute
      concentration: true
      classes: [wizard]
    Secret Chest:
      icon: magic-swirl
      school: con
      range: Touch
      classes: [wizard]
    Stone Shape:
      icon: magic-swirl
      school: trs
      range: Touch
      classes: [cleric, druid, wizard]
    Stoneskin:
      icon: magic-swirl
      school: abj
      range: Touch
      duration: 1 hour
      concentration: true
      classes: [druid, ranger, sorcerer, wizard]
    Wall of Fire:
      icon: magic-swirl
      school: evo
      range: 120 feet
      duration: 1 minute
      concentration: true
      classes: [druid, sorcerer, wizard]
