- folder: Class Features/Fighter
  shared: { type: feature }
  entries:
    Second Wind:
      icon: healing
      category: bonus
      uses: 1
      per: short
      actions: { self: true, healing: 1d10 + @classes.fighter.levels }
      text: >-
        Catch your breath and recover 1d10 hit points, plus one for each fighter level. A short or long rest restores
        the use.
    Action Surge:
      icon: sword-spin
      uses: "@scale.actionSurges"
      per: short
      actions: { activation: free, self: true, effects: { bonuses: extraAction, lasts: makerStart } }
      text: >-
        Take a second action this turn. You can do so once between rests, short or long. From 17th level you can twice,
        though not on one turn.
    Martial Archetype:
      icon: visored-helm
      text: >-
        At 3rd level, choose the kind of warrior you are. The Champion gains Improved Critical at once, Remarkable
        Athlete at 7th level, Additional Fighting Style at 10th, Superior Critical at 15th and Survivor at 18th.
    Indomitable:
      icon: stone-tower
      uses: "@scale.indomitable"
      per: long
      actions: { trigger: failure, when: save, self: true }
      text: >-
        Roll a failed save again, and keep the second result. You have one use between long rests, two from 13th level
        and three from 17th.

- folder: Class Features/Fighter/Champion
  shared: { type: feature }
  entries:
    Improved Critical:
      icon: bullseye
      bonuses: critical 19 when weapon
      text: >-
        A 19 on the d20 is also a critical hit for your weapon attacks.
    Remarkable Athlete:
      icon: jump-across
      bonuses: [halfProficiencyUp when str, halfProficiencyUp when dex, halfProficiencyUp when con]
      text: >-
        Strength, Dexterity and Constitution checks that lack your proficiency bonus get half of it, rounded up. Your
        running long jump gains a foot for each point of your Strength modifier.
    Additional Fighting Style:
      icon: swords-emblem
      text: >-
        Take a second of the fighter's styles: Archery, Defense, Dueling, Great Weapon Fighting, Protection or
        Two-Weapon Fighting.
    Superior Critical:
      icon: deadly-strike
      bonuses: critical 18 when weapon
      text: >-
        Your weapon attacks are critical hits on a d20 of 18 or more.
    Survivor:
      icon: heart-plus
      uses: 1
      per: turn
      actions: { activation: free, self: true, healing: 5 + @abilities.con.mod }
      text: >-
        If you start your turn on half your hit points or fewer, but above 0, you recover 5 plus your Constitution
        modifier.
