- folder: Dragons/Chromatic
  shared: { type: npc, creature: dragon, alignment: chaotic evil }
  entries:
    Adult Red Dragon:
      icon: spiked-dragon-head
      text: A vain tyrant of the volcanic peaks, which knows its hoard to the last coin and burns towns over one.
      size: huge
      languages: Common, Draconic
      cr: 17
      hp: 256
      hitDice: 19d12+133
      naturalArmor: 19
      abilities: [27, 10, 25, 16, 13, 21]
      saves: [dex, con, wis, cha]
      skills: { prc: 2, ste: 1 }
      speed: { walk: 40, climb: 40, fly: 80 }
      senses: { blindsight: 60, darkvision: 120 }
      immune: [fire]
      legendaryActions: 3
      legendaryResistances: 3
      attacks:
        Bite:
          icon: fangs
          damage: 2d10 piercing, 2d6 fire
          range: 10
          text: Flame leaks between the teeth as they close.
        Claw: { icon: claw-slashes, damage: 2d6 slashing, text: Talons blackened like pokers. }
        Tail: { icon: reptile-tail, damage: 2d8 bludgeoning, range: 15, text: A sweep that would fell a gatepost. }
      features:
        Legendary Resistance:
          icon: crowned-heart
          text: Three times a day, it may turn a failed save into a success.
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it bites and claws twice, and may open with Frightful Presence.
          bonuses: attacks 3
        Frightful Presence:
          icon: terror
          category: action
          text: >-
            Those it picks within 120 feet who know it is there make a DC 19 Wisdom save. Failure means a minute of
            being frightened, with a new save as each of their turns ends. Whoever resists or recovers is proof against
            it for 24 hours.
          actions:
            save: wis
            dc: 19
            area: 120 sphere
            effects: { conditions: frightened, lasts: 1 minute, repeatSave: true }
        Fire Breath:
          icon: dragon-breath
          category: action
          text: "Flame fills a 60-foot cone: 18d6 fire damage, halved by a DC 21 Dexterity save."
          recharge: 5
          actions: { save: dex half, dc: 21, area: 60 cone, damage: 18d6 fire }
        Detect:
          icon: eye-target
          category: legendary
          text: It looks and listens, with a Perception check.
          actions: { check: prc, self: true }
        Tail Attack:
          icon: reptile-tail
          category: legendary
          text: It lashes out once with its tail.
          actions: { attack: melee, damage: 2d8 bludgeoning, range: 15 }
        Wing Attack:
          icon: bat-wing
          category: legendary
          text: >-
            A wingbeat batters everyone within 10 feet. Those who fail a DC 22 Dexterity save take 2d6 + 8 bludgeoning
            damage and fall prone. It may then fly half its speed.
          actions:
            save: dex
            dc: 22
            area: 10 sphere
            damage: 2d6 + 8 bludgeoning
            effects: { conditions: prone }
            legendaryCost: 2
