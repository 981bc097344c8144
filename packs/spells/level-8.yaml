- folder: Level 8
  shared: { type: spell, level: 8 }
  entries:
    Animal Shapes:
      icon: magic-swirl
      school: trs
      range: 30 feet
      duration: 24 hours
      concentration: true
      classes: [druid]
    Antimagic Field:
      icon: magic-swirl
      school: abj
      range: Self
      duration: 1 hour
      concentration: true
      classes: [cleric, wizard]
    Antipathy/Sympathy:
      icon: magic-swirl
      school: enc
      time: 1 hour
      range: 60 feet
      duration: 10 days
      classes: [druid, wizard]
    Clone:
      icon: magic-swirl
      school: nec
      time: 1 hour
      range: Touch
      classes: [wizard]
    Control Weather:
      icon: magic-swirl
      school: trs
      time: 10 minutes
      range: Self
      duration: 8 hours
      concentration: true
      classes: [cleric, druid, wizard]
    Demiplane:
      icon: magic-swirl
      school: con
      range: 60 feet
      duration: 1 hour
      components: S
      classes: [warlock, wizard]
    Dominate Monster:
      icon: magic-swirl
      school: enc
      range: 60 feet
      duration: 1 hour
      concentration: true
      classes: [bard, sorcerer, warlock, wizard]
    Earthquake:
      icon: magic-swirl
      school: evo
      range: 500 feet
      duration: 1 minute
      concentration: true
      classes: [cleric, druid, sorcerer]
    Feeblemind:
      icon: magic-swirl
      school: enc
      range: 150 feet
      classes: [bard, druid, warlock, wizard]
    Glibness:
      icon: magic-swirl
      school: trs
      range: Self
      duration: 1 hour
      components: V
      classes: [bard, warlock]
    Holy Aura:
      icon: magic-swirl
      school: abj
      range: Self
      duration: 1 minute
      concentration: true
      classes: [cleric]
    Incendiary Cloud:
      icon: magic-swirl
      school: con
      range: 150 feet
      duration: 1 minute
      concentration: true
      classes: [sorcerer, wizard]
    Maze:
      icon: magic-swirl
      school: con
      range: 60 feet
      duration: 10 minutes
      concentration: true
      classes: [wizard]
    Mind Blank:
      icon: magic-swirl
      school: abj
      range: Touch
      duration: 24 hours
      classes: [bard, wizard]
    Power Word Stun:
      icon: magic-swirl
      school: enc
      range: 60 feet
      components: V
      classes: [bard, sorcerer, warlock, wizard]
    Sunburst:
      icon: magic-swirl
      school: evo
      range: 150 feet
      classes: [druid, sorcerer, wizard]
