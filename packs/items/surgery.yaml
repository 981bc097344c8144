- folder: Tools
  entries:
    Surgery Tools:
      type: tool
      icon: scalpel
      price: 50 gp
      weight: 6
      material: steel
      ability: wis
      text: Blades, clamps, a bone saw, gut and a bottle of anesthetic. Surgery and grafting both need them.

- folder: Body Parts/Prosthetics
  shared: { type: gear, material: wood }
  entries:
    Peg Leg:
      icon: wooden-pegleg
      price: 5 gp
      weight: 4
      house: { graftShape: leg, graftProsthetic: true }
      bonuses: speed -5
      text: Grafted in place of a leg, it bears your weight. You are 5 feet slower.
    Sprung Steel Leg:
      icon: robot-leg
      price: 250 gp
      weight: 9
      material: steel
      house: { graftShape: leg, graftProsthetic: true }
      bonuses: disadvantage when check ste
      text: Grafted in place of a leg, it keeps pace with the other. Its clicking gives disadvantage on Stealth.
    Hook Hand:
      icon: pirate-hook
      price: 5 gp
      weight: 1
      material: steel
      house: { graftShape: arm, graftProsthetic: true }
      bonuses: disadvantage when check slt
      actions: { name: Gouge, attack: melee, damage: 1d4 piercing }
      text: Grafted to an arm, it gouges for 1d4 piercing damage. You have disadvantage on Sleight of Hand.
    Clockwork Arm:
      icon: mechanical-arm
      price: 400 gp
      weight: 7
      material: steel
      house: { graftShape: arm, graftProsthetic: true }
      text: Grafted in place of an arm, it does all that the arm did.
    Ground Crystal Eye:
      icon: crystal-eye
      price: 150 gp
      weight: 0
      material: glass
      house: { graftShape: eye, graftProsthetic: true }
      bonuses: roll -1 when check prc sight
      text: Grafted in place of an eye, it sees, though dimly. You have -1 to Perception by sight.

- folder: Body Parts/Grafts
  shared: { type: gear, material: bone }
  entries:
    Third Arm:
      icon: forearm
      weight: 8
      house: { graftShape: other }
      bonuses: [advantage when check ath, disadvantage when check per]
      actions: { name: Jab, activation: bonus, attack: melee, damage: 1d4 bludgeoning }
      text: >-
        A spare arm under one of your own. It gives advantage on Athletics, and jabs as a bonus action for 1d4
        bludgeoning damage. People stare, so you have disadvantage on Persuasion.
    Troll Arm:
      icon: evil-hand
      weight: 14
      house: { graftShape: arm }
      bonuses: [vulnerability fire]
      uses: 1
      per: short
      actions:
        - { name: Claw, attack: melee, damage: 1d6 slashing, pay: none }
        - { name: Knit, activation: bonus, self: true, healing: 2d6 }
      text: >-
        It claws for 1d6 slashing damage. Once between rests, a bonus action knits your flesh for 2d6 hit points. You
        are vulnerable to fire.
    Ogre Arm:
      icon: arm
      weight: 25
      house: { graftShape: arm }
      bonuses: [score 2 when str, score -2 when dex]
      text: It hangs to your knee. You gain 2 Strength and lose 2 Dexterity.
    Giant Crab Pincer:
      icon: crab-claw
      weight: 10
      house: { graftShape: arm }
      bonuses: [ac 1, disadvantage when check slt]
      actions: { name: Pinch, attack: melee, damage: 1d8 bludgeoning }
      text: >-
        Its shell gives +1 to AC, and it pinches for 1d8 bludgeoning damage. You have disadvantage on Sleight of Hand.
    Satyr Leg:
      icon: leg
      weight: 12
      house: { graftShape: leg }
      bonuses: [speed 5, disadvantage when save charmed]
      text: You are 5 feet faster. It wants to dance, so you have disadvantage on saves against being charmed.
    Giant Spider Leg:
      icon: long-legged-spider
      weight: 6
      house: { graftShape: leg }
      bonuses: [climb 20, disadvantage when save str]
      text: You climb at 20 feet. It buckles under strain, for disadvantage on Strength saves.
    Giant Eagle Eye:
      icon: beast-eye
      weight: 0
      house: { graftShape: eye }
      bonuses: [advantage when check prc sight, disadvantage when check inv]
      text: You have advantage on Perception by sight. Near things blur, for disadvantage on Investigation.
    Imp Eye:
      icon: warlock-eye
      weight: 0
      house: { graftShape: eye }
      bonuses: [darkvision 120, vulnerability radiant]
      text: You have darkvision to 120 feet, and are vulnerable to radiant damage.
    Gargoyle Hide:
      icon: dorsal-scales
      weight: 30
      material: stone
      house: { graftShape: torso }
      bonuses: [acBase 15 when unarmored, speed -5]
      text: Without armor, your AC can be 15. You are 5 feet slower.
    Harpy Wings:
      icon: feathered-wing
      weight: 12
      house: { graftShape: other }
      bonuses: [fly 20 when unarmored, score -2 when con]
      text: Without armor you fly at 20 feet. They drain you, for 2 less Constitution.
    Wyvern Tail:
      icon: scorpion-tail
      weight: 20
      house: { graftShape: other }
      bonuses: disadvantage when check ste
      uses: 1
      per: short
      actions:
        { name: Sting, attack: melee, range: 10, damage: "1d6 piercing, 3d6 poison saved", save: con half, dc: 13 }
      text: >-
        Once between rests it stings at 10 feet for 1d6 piercing and 3d6 poison damage, and a DC 13 Constitution save
        halves the poison. It drags, for disadvantage on Stealth.
    Sahuagin Gills:
      icon: fish-scales
      weight: 1
      house: { graftShape: other }
      bonuses: [swim 30, disadvantage when save poison]
      text: You breathe water and swim at 30 feet. They let in every fume, for disadvantage on saves against poison.
