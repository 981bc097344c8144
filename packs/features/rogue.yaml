- folder: Class Features/Rogue
  shared: { type: feature }
  entries:
    Sneak Attack:
      icon: backstab
      actions: { when: sneak, oncePerTurn: true, damage: "@scale.sneakAttack" }
      text: >-
        One hit a turn with a finesse or ranged weapon deals 1d6 more damage, and a further 1d6 at each odd rogue level,
        up to 10d6. You need advantage, or else no disadvantage and another of the target's enemies, able to act, within
        5 feet of it.
    Thieves' Cant:
      icon: conversation
      text: >-
        You can bury a message in ordinary talk, at a quarter of the pace, so that only those who know the cant catch
        it. You also read the marks by which thieves flag danger, guild ground, loot, easy prey and safe houses.
    Cunning Action:
      icon: sprint
      category: bonus
      actions:
        - { name: Dash, self: true }
        - { name: Disengage, self: true, effects: { bonuses: disengaged, lasts: makerStart } }
        - { name: Hide, self: true, check: ste }
      text: >-
        On each of your turns, a bonus action lets you Dash, Disengage or Hide.
    Roguish Archetype:
      icon: cloak-dagger
      text: >-
        At 3rd level, choose your line of work. The Thief gains Fast Hands and Second-Story Work at once, Supreme Sneak
        at 9th level, Use Magic Device at 13th and Thief's Reflexes at 17th.
    Reliable Talent:
      icon: skills
      bonuses: reliable 10
      text: >-
        On a check that includes your proficiency bonus, the d20 never counts as less than 10.
    Blindsense:
      icon: human-ear
      text: >-
        So long as you can hear, you know where every hidden or invisible creature within 10 feet is.
    Slippery Mind:
      icon: brain
      bonuses: proficiency when save wis
      text: >-
        Your Wisdom saves add your proficiency bonus.
    Elusive:
      icon: shadow-follower
      bonuses: elusive
      text: >-
        Unless you are incapacitated, attacks on you never have advantage.
    Stroke of Luck:
      icon: horseshoe
      uses: 1
      per: short
      actions:
        - { name: Hit, trigger: failure, when: attack, self: true, effects: { bonuses: succeeds, lasts: instant } }
        - {
            name: Take 20,
            trigger: failure,
            when: check,
            self: true,
            effects: { bonuses: dieAtLeast 20, lasts: instant },
          }
      text: >-
        Once between rests, short or long, make a missed attack on a target in range hit, or count the d20 of a failed
        check as 20.

- folder: Class Features/Rogue/Thief
  shared: { type: feature }
  entries:
    Fast Hands:
      icon: snatch
      category: bonus
      actions:
        - { name: Sleight of Hand, self: true, check: slt }
        - { name: Use tools or an object, self: true }
      text: >-
        Cunning Action also lets you try Sleight of Hand, work thieves' tools on a lock or trap, or Use an Object.
    Second-Story Work:
      icon: ladder
      text: >-
        You climb at your full speed. Your running jump gains a foot for each point of your Dexterity modifier.
    Supreme Sneak:
      icon: ninja-mask
      actions: { activation: free, self: true, effects: { bonuses: advantage when ste, lasts: makerStart } }
      text: >-
        On a turn when you move at half speed or less, your Stealth checks have advantage.
    Use Magic Device:
      icon: crystal-wand
      text: >-
        Any magic item works for you, whatever class, race or level it demands.
    Thief's Reflexes:
      icon: stopwatch
      text: >-
        Unless surprised, you get a second turn in a fight's first round, at 10 below your initiative.
