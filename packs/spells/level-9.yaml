- folder: Level 9
  shared: { type: spell, level: 9 }
  entries:
    Astral Projection:
      icon: magic-swirl
      school: nec
      time: 1 hour
      range: 10 feet
      duration: Special
      classes: [cleric, warlock, wizard]
    Foresight:
      icon: magic-swirl
      school: div
      time: 1 minute
      range: Touch
      duration: 8 hours
      classes: [bard, druid, warlock, wizard]
    Gate:
      icon: magic-swirl
      school: con
      range: 60 feet
      duration: 1 minute
      concentration: true
      classes: [cleric, sorcerer, wizard]
    Imprisonment:
      icon: magic-swirl
      school: abj
      time: 1 minute
      range: 30 feet
      duration: Until dispelled
      classes: [warlock, wizard]
    Mass Heal:
      icon: magic-swirl
      school: con
      range: 60 feet
      classes: [cleric]
    Meteor Swarm:
      icon: magic-swirl
      school: evo
      range: 1 mile
      classes: [sorcerer, wizard]
    Power Word Kill:
      icon: magic-swirl
      school: enc
      range: 60 feet
      components: V
      classes: [bard, sorcerer, warlock, wizard]
    Prismatic Wall:
      icon: magic-swirl
      school: abj
      range: 60 feet
      duration: 10 minutes
      classes: [wizard]
    Shapechange:
      icon: magic-swirl
      school: trs
      range: Self
      duration: 1 hour
      concentration: true
      classes: [druid, wizard]
    Storm of Vengeance:
      icon: magic-swirl
      school: con
      range: Sight
      duration: 1 minute
      concentration: true
      classes: [druid]
    Time Stop:
      icon: magic-swirl
      school: trs
      range: Self
      components: V
      classes: [sorcerer, wizard]
    True Polymorph:
      icon: magic-swirl
      school: trs
      range: 30 feet
      duration: 1 hour
      concentration: true
      classes: [bard, warlock, wizard]
    True Resurrection:
      icon: magic-swirl
      school: nec
      time: 1 hour
      range: Touch
      classes: [cleric, druid]
    Weird:
      icon: magic-swirl
      school: ill
      range: 120 feet
      duration: 1 minute
      concentration: true
      classes: [wizard]
    Wish:
      icon: magic-swirl
      school: con
      range: Self
      components: V
      classes: [sorcerer, wizard]
