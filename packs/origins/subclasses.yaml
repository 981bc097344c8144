- folder: Subclasses
  shared: { type: subclass }
  entries:
    Path of the Berserker:
      icon: enrage
      of: barbarian
      features:
        3: Frenzy
        6: Mindless Rage
        10: Intimidating Presence
        14: Retaliation
      text: >-
        A barbarian who gives the rage everything, and pays for it afterwards.

        Level 3: Frenzy. Level 6: Mindless Rage. Level 10: Intimidating Presence. Level 14: Retaliation.
    College of Lore:
      icon: book-cover
      of: bard
      features:
        3: [Bonus Proficiencies, Cutting Words]
        6: Additional Magical Secrets
        14: Peerless Skill
      grants:
        - { skill: any, pick: 3, at: 3 }
        - { spell: any, name: Additional Magical Secrets, list: any, pick: 2, at: 6 }
      text: >-
        A bard who collects everything worth knowing, and knows where it will sting.

        Level 3: three skills and Cutting Words. Level 6: two spells of any class. Level 14: Peerless Skill.
    Life Domain:
      icon: healing
      of: cleric
      features:
        1: [Domain Spells, Bonus Proficiency, Disciple of Life]
        2: "Channel Divinity: Preserve Life"
        6: Blessed Healer
        8: Divine Strike
        17: Supreme Healing
      grants:
        - { armor: heavy }
        - { spell: [Bless, Cure Wounds], at: 1 }
        - { spell: [Lesser Restoration, Spiritual Weapon], at: 3 }
        - { spell: [Beacon of Hope, Revivify], at: 5 }
        - { spell: [Death Ward, Guardian of Faith], at: 7 }
        - { spell: [Mass Cure Wounds, Raise Dead], at: 9 }
      text: >-
        A cleric whose god wants people kept alive.

        Level 1: heavy armour, domain spells and Disciple of Life. Level 2: Preserve Life. Level 6: Blessed Healer.
        Level 8: Divine Strike. Level 17: Supreme Healing.
    Circle of the Land:
      icon: circle-forest
      of: druid
      features:
        2: [Bonus Cantrip, Natural Recovery]
        3: Circle Spells
        6: Land's Stride
        10: Nature's Ward
        14: Nature's Sanctuary
      grants:
        - { cantrip: any, name: Bonus Cantrip, pick: 1, at: 2 }
        - name: Your land
          pick: 1
          at: 2
          feature:
            - "Circle of the Land: Arctic"
            - "Circle of the Land: Coast"
            - "Circle of the Land: Desert"
            - "Circle of the Land: Forest"
            - "Circle of the Land: Grassland"
            - "Circle of the Land: Mountain"
            - "Circle of the Land: Swamp"
        - { spell: [Hold Person, Spike Growth], at: 3, needs: "Circle of the Land: Arctic" }
        - { spell: [Sleet Storm, Slow], at: 5, needs: "Circle of the Land: Arctic" }
        - { spell: [Freedom of Movement, Ice Storm], at: 7, needs: "Circle of the Land: Arctic" }
        - { spell: [Commune With Nature, Cone of Cold], at: 9, needs: "Circle of the Land: Arctic" }
        - { spell: [Mirror Image, Misty Step], at: 3, needs: "Circle of the Land: Coast" }
        - { spell: [Water Breathing, Water Walk], at: 5, needs: "Circle of the Land: Coast" }
        - { spell: [Control Water, Freedom of Movement], at: 7, needs: "Circle of the Land: Coast" }
        - { spell: [Conjure Elemental, Scrying], at: 9, needs: "Circle of the Land: Coast" }
        - { spell: [Blur, Silence], at: 3, needs: "Circle of the Land: Desert" }
        - { spell: [Create Food and Water, Protection From Energy], at: 5, needs: "Circle of the Land: Desert" }
        - { spell: [Blight, Hallucinatory Terrain], at: 7, needs: "Circle of the Land: Desert" }
        - { spell: [Insect Plague, Wall of Stone], at: 9, needs: "Circle of the Land: Desert" }
        - { spell: [Barkskin, Spider Climb], at: 3, needs: "Circle of the Land: Forest" }
        - { spell: [Call Lightning, Plant Growth], at: 5, needs: "Circle of the Land: Forest" }
        - { spell: [Divination, Freedom of Movement], at: 7, needs: "Circle of the Land: Forest" }
        - { spell: [Commune With Nature, Tree Stride], at: 9, needs: "Circle of the Land: Forest" }
        - { spell: [Invisibility, Pass Without Trace], at: 3, needs: "Circle of the Land: Grassland" }
        - { spell: [Daylight, Haste], at: 5, needs: "Circle of the Land: Grassland" }
        - { spell: [Divination, Freedom of Movement], at: 7, needs: "Circle of the Land: Grassland" }
        - { spell: [Dream, Insect Plague], at: 9, needs: "Circle of the Land: Grassland" }
        - { spell: [Spider Climb, Spike Growth], at: 3, needs: "Circle of the Land: Mountain" }
        - { spell: [Lightning Bolt, Meld Into Stone], at: 5, needs: "Circle of the Land: Mountain" }
        - { spell: [Stone Shape, Stoneskin], at: 7, needs: "Circle of the Land: Mountain" }
        - { spell: [Passwall, Wall of Stone], at: 9, needs: "Circle of the Land: Mountain" }
        - { spell: [Acid Arrow, Darkness], at: 3, needs: "Circle of the Land: Swamp" }
        - { spell: [Water Walk, Stinking Cloud], at: 5, needs: "Circle of the Land: Swamp" }
        - { spell: [Freedom of Movement, Locate Creature], at: 7, needs: "Circle of the Land: Swamp" }
        - { spell: [Insect Plague, Scrying], at: 9, needs: "Circle of the Land: Swamp" }
      text: >-
        A druid bound to one kind of country, which lends its own spells.

        Level 2: a cantrip and Natural Recovery. Level 3: circle spells. Level 6: Land's Stride. Level 10: Nature's
        Ward. Level 14: Nature's Sanctuary.
    Champion:
      icon: laurel-crown
      of: fighter
      features:
        3: Improved Critical
        7: Remarkable Athlete
        10: Additional Fighting Style
        15: Superior Critical
        18: Survivor
      grants:
        - name: Fighting Style
          pick: 1
          at: 10
          feature:
            - "Fighting Style: Archery"
            - "Fighting Style: Defense"
            - "Fighting Style: Dueling"
            - "Fighting Style: Great Weapon Fighting"
            - "Fighting Style: Protection"
            - "Fighting Style: Two-Weapon Fighting"
      text: >-
        A fighter who wins by being stronger, faster and better drilled.

        Level 3: Improved Critical. Level 7: Remarkable Athlete. Level 10: a second fighting style. Level 15: Superior
        Critical. Level 18: Survivor.
    Way of the Open Hand:
      icon: open-palm
      of: monk
      features:
        3: Open Hand Technique
        6: Wholeness of Body
        11: Tranquility
        17: Quivering Palm
      text: >-
        A monk who needs no weapon to throw a foe or stop a heart.

        Level 3: Open Hand Technique. Level 6: Wholeness of Body. Level 11: Tranquility. Level 17: Quivering Palm.
    Oath of Devotion:
      icon: winged-sword
      of: paladin
      features:
        3: [Oath Spells, "Channel Divinity: Sacred Weapon", "Channel Divinity: Turn the Unholy"]
        7: Aura of Devotion
        15: Purity of Spirit
        20: Holy Nimbus
      grants:
        - { spell: [Protection from Evil and Good, Sanctuary], at: 3 }
        - { spell: [Lesser Restoration, Zone of Truth], at: 5 }
        - { spell: [Beacon of Hope, Dispel Magic], at: 9 }
        - { spell: [Freedom of Movement, Guardian of Faith], at: 13 }
        - { spell: [Commune, Flame Strike], at: 17 }
      text: >-
        A paladin sworn to be honest, brave, merciful and answerable.

        Level 3: oath spells, Sacred Weapon and Turn the Unholy. Level 7: Aura of Devotion. Level 15: Purity of Spirit.
        Level 20: Holy Nimbus.
    Hunter:
      icon: hunting-horn
      of: ranger
      features:
        3: Hunter's Prey
        7: Defensive Tactics
        11: Multiattack (Hunter)
        15: Superior Hunter's Defense
      grants:
        - name: Hunter's Prey
          pick: 1
          at: 3
          feature:
            - "Hunter's Prey: Colossus Slayer"
            - "Hunter's Prey: Giant Killer"
            - "Hunter's Prey: Horde Breaker"
        - name: Defensive Tactics
          pick: 1
          at: 7
          feature:
            - "Defensive Tactics: Escape the Horde"
            - "Defensive Tactics: Multiattack Defense"
            - "Defensive Tactics: Steel Will"
        - name: Multiattack
          pick: 1
          at: 11
          feature:
            - "Multiattack: Volley"
            - "Multiattack: Whirlwind Attack"
        - name: Superior Hunter's Defense
          pick: 1
          at: 15
          feature:
            - Evasion
            - Uncanny Dodge
            - "Superior Hunter's Defense: Stand Against the Tide"
      text: >-
        A ranger who studies how to kill what threatens the border.

        You pick one technique at each of levels 3, 7, 11 and 15: against your prey, in defence, against crowds, and to
        survive.
    Thief:
      icon: lockpicks
      of: rogue
      features:
        3: [Fast Hands, Second-Story Work]
        9: Supreme Sneak
        13: Use Magic Device
        17: Thief's Reflexes
      text: >-
        A rogue of quick fingers and high windows.

        Level 3: Fast Hands and Second-Story Work. Level 9: Supreme Sneak. Level 13: Use Magic Device. Level 17: Thief's
        Reflexes.
    Draconic Bloodline:
      icon: dragon-spiral
      of: sorcerer
      features:
        1: [Dragon Ancestor, Draconic Resilience]
        6: Elemental Affinity
        14: Dragon Wings
        18: Draconic Presence
      grants:
        - { language: Draconic }
        - {
            note: [Black, Blue, Brass, Bronze, Copper, Gold, Green, Red, Silver, White],
            name: Dragon Ancestor,
            pick: 1,
          }
      text: >-
        A sorcerer with a dragon somewhere in the family.

        Level 1: Dragon Ancestor and Draconic Resilience. Level 6: Elemental Affinity. Level 14: Dragon Wings. Level 18:
        Draconic Presence.
    The Fiend:
      icon: daemon-skull
      of: warlock
      features:
        1: [Expanded Spell List, Dark One's Blessing]
        6: Dark One's Own Luck
        10: Fiendish Resilience
        14: Hurl Through Hell
      grants:
        - { offer: [Burning Hands, Command], at: 1 }
        - { offer: [Blindness/Deafness, Scorching Ray], at: 3 }
        - { offer: [Fireball, Stinking Cloud], at: 5 }
        - { offer: [Fire Shield, Wall of Fire], at: 7 }
        - { offer: [Flame Strike, Hallow], at: 9 }
      text: >-
        A warlock in debt to the lower planes.

        Level 1: more spells to choose from, and Dark One's Blessing. Level 6: Dark One's Own Luck. Level 10: Fiendish
        Resilience. Level 14: Hurl Through Hell.
    School of Evocation:
      icon: fire-ray
      of: wizard
      features:
        2: [Evocation Savant, Sculpt Spells]
        6: Potent Cantrip
        10: Empowered Evocation
        14: Overchannel
      text: >-
        A wizard of fire, frost and lightning, who can keep them off friends.

        Level 2: Evocation Savant and Sculpt Spells. Level 6: Potent Cantrip. Level 10: Empowered Evocation. Level 14:
        Overchannel.
