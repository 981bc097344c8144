- folder: Level 3
  shared: { type: spell, level: 3 }
  entries:
    Animate Dead:
      icon: magic-swirl
      school: nec
      time: 1 minute
      range: 10 feet
      classes: [cleric, wizard]
    Beacon of Hope:
      icon: magic-swirl
      school: abj
      range: 30 feet
      duration: 1 minute
      concentration: true
      classes: [cleric]
    Bestow Curse:
      icon: magic-swirl
      school: nec
      range: Touch
      duration: 1 minute
      concentration: true
      classes: [bard, cleric, wizard]
    Blink:
      icon: magic-swirl
      school: trs
      range: Self
      duration: 1 minute
      classes: [sorcerer, wizard]
    Call Lightning:
      icon: magic-swirl
      school: con
      range: 120 feet
      duration: 10 minutes
      concentration: true
      classes: [druid]
    Clairvoyance:
      icon: magic-swirl
      school: div
      time: 10 minutes
      range: 1 mile
      duration: 10 minutes
      concentration: true
      classes: [bard, cleric, sorcerer, wizard]
    Conjure Animals:
      icon: magic-swirl
      school: con
      range: 60 feet
      duration: 1 hour
      concentration: true
      classes: [druid, ranger]
    Counterspell:
      icon: interdiction
      school: abj
      time: 1 reaction
      range: 60 feet
      components: S
      classes: [sorcerer, warlock, wizard]
      actions: { trigger: spell }
      text: >-
        Cast when you see a creature in range casting a spell. That spell fails if its level is no higher than the slot
        you spend. Otherwise it fails if you pass a check of your spellcasting ability, at DC 10 plus its level.
    Create Food and Water:
      icon: magic-swirl
      school: con
      range: 30 feet
      classes: [cleric, druid, paladin]
    Daylight:
      icon: magic-swirl
      school: evo
      range: 60 feet
      duration: 1 hour
      classes: [cleric, druid, paladin, ranger, sorcerer]
    Dispel Magic:
      icon: magic-swirl
      school: abj
      range: 120 feet
      classes: [bard, cleric, druid, paladin, sorcerer, warlock, wizard]
    Fear:
      icon: magic-swirl
      school: ill
      range: Self
      duration: 1 minute
      concentration: true
      classes: [bard, sorcerer, warlock, wizard]
    Fireball:
      icon: fireball
      school: evo
      range: 150 feet
      material: a pellet of sulphur and bat dung
      classes: [sorcerer, wizard]
      actions: { save: dex half, area: 20 sphere, damage: 8d6 fire, scaling: 1d6 }
      text: >-
        A spark bursts into flame that reaches 20 feet from a point, and round corners. It deals 8d6 fire damage, halved
        by a Dexterity save. Unattended things that can burn catch fire.

        Each slot level above 3rd adds 1d6 damage.
    Fly:
      icon: magic-swirl
      school: trs
      range: Touch
      duration: 10 minutes
      concentration: true
      classes: [sorcerer, warlock, wizard]
    Gaseous Form:
      icon: magic-swirl
      school: trs
      range: Touch
      duration: 1 hour
      concentration: true
      classes: [sorcerer, warlock, wizard]
    Glyph of Warding:
      icon: magic-swirl
      school: abj
      time: 1 hour
      range: Touch
      duration: Until dispelled
      classes: [bard, cleric, wizard]
    Haste:
      icon: wingfoot
      school: trs
      range: 30 feet
      duration: 1 minute
      concentration: true
      material: a sliver of liquorice root
      classes: [sorcerer, wizard]
      actions:
        - { effects: { bonuses: [speedDoubled, ac 2, advantage when save dex] } }
        - {
            name: Lethargy,
            pay: none,
            effects: { name: Lethargy, conditions: incapacitated, bonuses: immobile, lasts: bearerEnd },
          }
      text: >-
        A willing creature you see has double speed, +2 AC and advantage on Dexterity saves. Each turn it also has an
        extra action, good only for one weapon attack, Dash, Disengage, Hide or Use an Object. When the spell ends, it
        can neither move nor act until its next turn is over.
    Hypnotic Pattern:
      icon: magic-swirl
      school: ill
      range: 120 feet
      duration: 1 minute
      concentration: true
      components: S
      classes: [bard, sorcerer, warlock, wizard]
    Lightning Bolt:
      icon: lightning-arc
      school: evo
      range: Self
      material: fur, and a rod of amber, crystal or glass
      classes: [sorcerer, wizard]
      actions: { save: dex half, area: 100x5 line, damage: 8d6 lightning, scaling: 1d6 }
      text: >-
        Lightning leaps from you in a line 100 feet long and 5 wide, for 8d6 lightning damage, halved by a Dexterity
        save. Unattended things that can burn catch fire.

        Each slot level above 3rd adds 1d6 damage.
    Magic Circle:
      icon: magic-swirl
      school: abj
      time: 1 minute
      range: 10 feet
      duration: 1 hour
      classes: [cleric, paladin, warlock, wizard]
    Major Image:
      icon: magic-swirl
      school: ill
      range: 120 feet
      duration: 10 minutes
      concentration: true
      classes: [bard, sorcerer, warlock, wizard]
    Mass Healing Word:
      icon: magic-swirl
      school: evo
      time: 1 bonus action
      range: 60 feet
      components: V
      classes: [cleric]
    Meld Into Stone:
      icon: magic-swirl
      school: trs
      range: Touch
      duration: 8 hours
      ritual: true
      classes: [cleric]
    Nondetection:
      icon: magic-swirl
      school: abj
      range: Touch
      duration: 8 hours
      classes: [bard, ranger, wizard]
    Phantom Steed:
      icon: magic-swirl
      school: ill
      time: 1 minute
      range: 30 feet
      duration: 1 hour
      ritual: true
      classes: [wizard]
    Plant Growth:
      icon: magic-swirl
      school: trs
      range: 150 feet
      classes: [bard, druid, ranger]
    Protection From Energy:
      icon: magic-swirl
      school: abj
      range: Touch
      duration: 1 hour
      concentration: true
      classes: [cleric, druid, ranger, sorcerer, wizard]
    Remove Curse:
      icon: magic-swirl
      school: abj
      range: Touch
      classes: [cleric, paladin, warlock, wizard]
    Revivify:
      icon: magic-swirl
      school: con
      range: Touch
      classes: [cleric, paladin]
    Sending:
      icon: magic-swirl
      school: evo
      range: Unlimited
      duration: 1 round
      classes: [bard, cleric, wizard]
    Sleet Storm:
      icon: magic-swirl
      school: con
      range: 150 feet
      duration: 1 minute
      concentration: true
      classes: [druid, sorcerer, wizard]
    Slow:
      icon: magic-swirl
      school: trs
      range: 120 feet
      duration: 1 minute
      concentration: true
      classes: [sorcerer, wizard]
    Speak with Dead:
      icon: magic-swirl
      school: nec
      range: 10 feet
      duration: 10 minutes
      classes: [bard, cleric]
    Speak with Plants:
      icon: magic-swirl
      school: trs
      range: Self
      duration: 10 minutes
      classes: [bard, druid, ranger]
    Spirit Guardians:
      icon: magic-swirl
      school: con
      range: Self
      duration: 10 minutes
      concentration: true
      classes: [cleric]
    Stinking Cloud:
      icon: magic-swirl
      school: con
      range: 90 feet
      duration: 1 minute
      concentration: true
      classes: [bard, sorcerer, wizard]
    Tiny Hut:
      icon: magic-swirl
      school: evo
      time: 1 minute
      range: Self
      duration: 8 hours
      ritual: true
      classes: [bard, wizard]
    Tongues:
      icon: magic-swirl
      school: div
      range: Touch
      duration: 1 hour
      components: V
      classes: [bard, cleric, sorcerer, warlock, wizard]
    Vampiric Touch:
      icon: magic-swirl
      school: nec
      range: Self
      duration: 1 minute
      concentration: true
      classes: [warlock, wizard]
    Water Breathing:
      icon: magic-swirl
      school: trs
      range: 30 feet
      duration: 24 hours
      ritual: true
      classes: [druid, ranger, sorcerer, wizard]
    Water Walk:
      icon: magic-swirl
      school: trs
      range: 30 feet
      duration: 1 hour
      ritual: true
      classes: [cleric, druid, ranger, sorcerer]
    Wind Wall:
      icon: magic-swirl
      school: evo
      range: 120 feet
      duration: 1 minute
      concentration: true
      classes: [druid, ranger]
