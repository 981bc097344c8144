- folder: Level 5
  shared: { type: spell, level: 5 }
  entries:
    Animate Objects:
      icon: magic-swirl
      school: trs
      range: 120 feet
      duration: 1 minute
      concentration: true
      classes: [bard, sorcerer, wizard]
    Antilife Shell:
      icon: magic-swirl
      school: abj
      range: Self
      duration: 1 hour
      concentration: true
      classes: [druid]
    Arcane Hand:
      icon: magic-swirl
      school: evo
      range: 120 feet
      duration: 1 minute
      concentration: true
      classes: [wizard]
    Awaken:
      icon: magic-swirl
      school: trs
      time: 8 hours
      range: Touch
      classes: [bard, druid]
    Cloudkill:
      icon: magic-swirl
      school: con
      range: 120 feet
      duration: 10 minutes
      concentration: true
      classes: [sorcerer, wizard]
    Commune:
      icon: magic-swirl
      school: div
      time: 1 minute
      range: Self
      duration: 1 minute
      ritual: true
      classes: [cleric]
    Commune With Nature:
      icon: magic-swirl
      school: div
      time: 1 minute
      range: Self
      ritual: true
      classes: [druid, ranger]
    Cone of Cold:
      icon: magic-swirl
      school: evo
      range: Self
      classes: [sorcerer, wizard]
    Conjure Elemental:
      icon: magic-swirl
      school: con
      time: 1 minute
      range: 90 feet
      duration: 1 hour
      concentration: true
      classes: [druid, wizard]
    Contact Other Plane:
      icon: magic-swirl
      school: div
      time: 1 minute
      range: Self
      duration: 1 minute
      ritual: true
      components: V
      classes: [warlock, wizard]
    Contagion:
      icon: magic-swirl
      school: nec
      range: Touch
      duration: 7 days
      classes: [cleric, druid]
    Creation:
      icon: magic-swirl
      school: ill
      time: 1 minute
      range: 30 feet
      duration: Special
      classes: [sorcerer, wizard]
    Dispel Evil and Good:
      icon: magic-swirl
      school: abj
      range: Self
      duration: 1 minute
      concentration: true
      classes: [cleric, paladin]
    Dominate Person:
      icon: magic-swirl
      school: enc
      range: 60 feet
      duration: 1 minute
      concentration: true
      classes: [bard, sorcerer, wizard]
    Dream:
      icon: magic-swirl
      school: ill
      time: 1 minute
      range: Special
      duration: 8 hours
      classes: [bard, warlock, wizard]
    Flame Strike:
      icon: magic-swirl
      school: evo
      range: 60 feet
      classes: [cleric]
    Geas:
      icon: magic-swirl
      school: enc
      time: 1 minute
      range: 60 feet
      duration: 30 days
      components: V
      classes: [bard, cleric, druid, paladin, wizard]
    Greater Restoration:
      icon: magic-swirl
      school: abj
      range: Touch
      classes: [bard, cleric, druid]
    Hallow:
      icon: magic-swirl
      school: evo
      time: 24 hours
      range: Touch
      duration: Until dispelled
      classes: [cleric]
    Hold Monster:
      icon: magic-swirl
      school: enc
      range: 90 feet
      duration: 1 minute
      concentration: true
      classes: [bard, sorcerer, warlock, wizard]
    Insect Plague:
      icon: magic-swirl
      school: con
      range: 300 feet
      duration: 10 minutes
      concentration: true
      classes: [cleric, druid, sorcerer]
    Legend Lore:
      icon: magic-swirl
      school: div
      time: 10 minutes
      range: Self
      classes: [bard, cleric, wizard]
    Mass Cure Wounds:
      icon: magic-swirl
      school: con
      range: 60 feet
      classes: [bard, cleric, druid]
    Mislead:
      icon: magic-swirl
      school: ill
      range: Self
      duration: 1 hour
      concentration: true
      components: S
      classes: [bard, wizard]
    Modify Memory:
      icon: magic-swirl
      school: enc
      range: 30 feet
      duration: 1 minute
      concentration: true
      classes: [bard, wizard]
    Passwall:
      icon: magic-swirl
      school: trs
      range: 30 feet
      duration: 1 hour
      classes: [wizard]
    Planar Binding:
      icon: magic-swirl
      school: abj
      time: 1 hour
      range: 60 feet
      duration: 24 hours
      classes: [bard, cleric, druid, wizard]
    Raise Dead:
      icon: magic-swirl
      school: nec
      time: 1 hour
      range: Touch
      classes: [bard, cleric, paladin]
    Reincarnate:
      icon: magic-swirl
      school: trs
      time: 1 hour
      range: Touch
      classes: [druid]
    Scrying:
      icon: magic-swirl
      school: div
      time: 10 minutes
      range: Self
      duration: 10 minutes
      concentration: true
      classes: [bard, cleric, druid, warlock, wizard]
    Seeming:
      icon: magic-swirl
      school: ill
      range: 30 feet
      duration: 8 hours
      classes: [bard, sorcerer, wizard]
    Telekinesis:
      icon: magic-swirl
      school: trs
      range: 60 feet
      duration: 10 minutes
      concentration: true
      classes: [sorcerer, wizard]
    Telepathic Bond:
      icon: magic-swirl
      school: div
      range: 30 feet
      duration: 1 hour
      ritual: true
      classes: [wizard]
    Teleportation Circle:
      icon: magic-swirl
      school: con
      time: 1 minute
      range: 10 feet
      duration: 1 round
      components: V
      classes: [bard, sorcerer, wizard]
    Tree Stride:
      icon: magic-swirl
      school: con
      range: Self
      duration: 1 minute
      concentration: true
      classes: [druid, ranger]
    Wall of Force:
      icon: magic-swirl
      school: evo
      range: 120 feet
      duration: 10 minutes
      concentration: true
      classes: [wizard]
    Wall of Stone:
      icon: magic-swirl
      school: evo
      range: 120 feet
      duration: 10 minutes
      concentration: true
      classes: [druid, sorcerer, wizard]
