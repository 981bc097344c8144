- folder: Level 6
  shared: { type: spell, level: 6 }
  entries:
    Blade Barrier:
      icon: magic-swirl
      school: evo
      range: 90 feet
      duration: 10 minutes
      concentration: true
      classes: [cleric]
    Chain Lightning:
      icon: magic-swirl
      school: evo
      range: 150 feet
      classes: [sorcerer, wizard]
    Circle of Death:
      icon: magic-swirl
      school: nec
      range: 150 feet
      classes: [sorcerer, warlock, wizard]
    Conjure Fey:
      icon: magic-swirl
      school: con
      time: 1 minute
      range: 90 feet
      duration: 1 hour
      concentration: true
      classes: [druid, warlock]
    Contingency:
      icon: magic-swirl
      school: evo
      time: 10 minutes
      range: Self
      duration: 10 days
      classes: [wizard]
    Create Undead:
      icon: magic-swirl
      school: nec
      time: 1 minute
      range: 10 feet
      classes: [cleric, warlock, wizard]
    Disintegrate:
      icon: magic-swirl
      school: trs
      range: 60 feet
      classes: [sorcerer, wizard]
    Eyebite:
      icon: magic-swirl
      school: nec
      range: Self
      duration: 1 minute
      concentration: true
      classes: [bard, sorcerer, warlock, wizard]
    Find the Path:
      icon: magic-swirl
      school: div
      time: 1 minute
      range: Self
      duration: 24 hours
      concentration: true
      classes: [bard, cleric, druid]
    Flesh to Stone:
      icon: magic-swirl
      school: trs
      range: 60 feet
      duration: 1 minute
      concentration: true
      classes: [warlock, wizard]
    Forbiddance:
      icon: magic-swirl
      school: abj
      time: 10 minutes
      range: Touch
      duration: 24 hours
      ritual: true
      classes: [cleric]
    Freezing Sphere:
      icon: magic-swirl
      school: evo
      range: 300 feet
      classes: [wizard]
    Globe of Invulnerability:
      icon: magic-swirl
      school: abj
      range: Self
      duration: 1 minute
      concentration: true
      classes: [sorcerer, wizard]
    Guards and Wards:
      icon: magic-swirl
      school: abj
      time: 10 minutes
      range: Touch
      duration: 24 hours
      classes: [bard, wizard]
    Harm:
      icon: magic-swirl
      school: nec
      range: 60 feet
      classes: [cleric]
    Heal:
      icon: magic-swirl
      school: evo
      range: 60 feet
      classes: [cleric, druid]
    Heroes' Feast:
      icon: magic-swirl
      school: con
      time: 10 minutes
      range: 30 feet
      classes: [cleric, druid]
    Instant Summons:
      icon: magic-swirl
      school: con
      time: 1 minute
      range: Touch
      duration: Until dispelled
      ritual: true
      classes: [wizard]
    Irresistible Dance:
      icon: magic-swirl
      school: enc
      range: 30 feet
      duration: 1 minute
      concentration: true
      components: V
      classes: [bard, wizard]
    Magic Jar:
      icon: magic-swirl
      school: nec
      time: 1 minute
      range: Self
      duration: Until dispelled
      classes: [wizard]
    Mass Suggestion:
      icon: magic-swirl
      school: enc
      range: 60 feet
      duration: 24 hours
      components: V
      classes: [bard, sorcerer, warlock, wizard]
    Move Earth:
      icon: magic-swirl
      school: trs
      range: 120 feet
      duration: 2 hours
      concentration: true
      classes: [druid, sorcerer, wizard]
    Planar Ally:
      icon: magic-swirl
      school: con
      time: 10 minutes
      range: 60 feet
      classes: [cleric]
    Programmed Illusion:
      icon: magic-swirl
      school: ill
      range: 120 feet
      duration: Until dispelled
      classes: [bard, wizard]
    Sunbeam:
      icon: magic-swirl
      school: evo
      range: Self
      duration: 1 minute
      concentration: true
      classes: [druid, sorcerer, wizard]
    Transport via Plants:
      icon: magic-swirl
      school: con
      range: 10 feet
      duration: 1 round
      classes: [druid]
    True Seeing:
      icon: magic-swirl
      school: div
      range: Touch
      duration: 1 hour
      classes: [bard, cleric, sorcerer, warlock, wizard]
    Wall of Ice:
      icon: magic-swirl
      school: evo
      range: 120 feet
      duration: 10 minutes
      concentration: true
      classes: [wizard]
    Wall of Thorns:
      icon: magic-swirl
      school: con
      range: 120 feet
      duration: 10 minutes
      concentration: true
      classes: [druid]
    Wind Walk:
      icon: magic-swirl
      school: trs
      time: 1 minute
      range: 30 feet
      duration: 8 hours
      classes: [druid]
    Word of Recall:
      icon: magic-swirl
      school: con
      range: 5 feet
      components: V
      classes: [cleric]
