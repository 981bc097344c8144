- folder: Level 7
  shared: { type: spell, level: 7 }
  entries:
    Arcane Sword:
      icon: magic-swirl
      school: evo
      range: 60 feet
      duration: 1 minute
      concentration: true
      classes: [bard, wizard]
    Conjure Celestial:
      icon: magic-swirl
      school: con
      time: 1 minute
      range: 90 feet
      duration: 1 hour
      concentration: true
      classes: [cleric]
    Delayed Blast Fireball:
      icon: magic-swirl
      school: evo
      range: 150 feet
      duration: 1 minute
      concentration: true
      classes: [sorcerer, wizard]
    Divine Word:
      icon: magic-swirl
      school: evo
      time: 1 bonus action
      range: 30 feet
      components: V
      classes: [cleric]
    Etherealness:
      icon: magic-swirl
      school: trs
      range: Self
      duration: 8 hours
      classes: [bard, cleric, sorcerer, warlock, wizard]
    Finger of Death:
      icon: magic-swirl
      school: nec
      range: 60 feet
      classes: [sorcerer, warlock, wizard]
    Fire Storm:
      icon: magic-swirl
      school: evo
      range: 150 feet
      classes: [cleric, druid, sorcerer]
    Forcecage:
      icon: magic-swirl
      school: evo
      range: 100 feet
      duration: 1 hour
      classes: [bard, warlock, wizard]
    Magnificent Mansion:
      icon: magic-swirl
      school: con
      time: 1 minute
      range: 300 feet
      duration: 24 hours
      classes: [bard, wizard]
    Mirage Arcane:
      icon: magic-swirl
      school: ill
      time: 10 minutes
      range: Sight
      duration: 10 days
      classes: [bard, druid, wizard]
    Plane Shift:
      icon: magic-swirl
      school: con
      range: Touch
      classes: [cleric, druid, sorcerer, warlock, wizard]
    Prismatic Spray:
      icon: magic-swirl
      school: evo
      range: Self
      classes: [sorcerer, wizard]
    Project Image:
      icon: magic-swirl
      school: ill
      range: 500 miles
      duration: 24 hours
      concentration: true
      classes: [bard, wizard]
    Regenerate:
      icon: magic-swirl
      school: trs
      time: 1 minute
      range: Touch
      duration: 1 hour
      classes: [bard, cleric, druid]
    Resurrection:
      icon: magic-swirl
      school: nec
      time: 1 hour
      range: Touch
      classes: [bard, cleric]
    Reverse Gravity:
      icon: magic-swirl
      school: trs
      range: 100 feet
      duration: 1 minute
      concentration: true
      classes: [druid, sorcerer, wizard]
    Sequester:
      icon: magic-swirl
      school: trs
      range: Touch
      duration: Until dispelled
      classes: [wizard]
    Simulacrum:
      icon: magic-swirl
      school: ill
      time: 12 hours
      range: Touch
      duration: Until dispelled
      classes: [wizard]
    Symbol:
      icon: magic-swirl
      school: abj
      time: 1 minute
      range: Touch
      duration: Until dispelled
      classes: [bard, cleric, wizard]
    Teleport:
      icon: magic-swirl
      school: con
      range: 10 feet
      components: V
      classes: [bard, sorcerer, wizard]
