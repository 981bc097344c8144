- folder: Feats
  shared: { type: feature, category: feat }
  entries:
    Grappler:
      icon: grab
      requires: str 13
      actions:
        - {
            name: Press the hold,
            activation: free,
            self: true,
            effects: { bonuses: advantage when attack, lasts: 1 round, endsOn: roll },
          }
        - name: Pin
          check: ath
          contest: true
          effects: [{ conditions: restrained }, { on: self, conditions: restrained }]
      text: >-
        Needs Strength 13. Your attacks have advantage against a creature that you hold in a grapple.

        As an action, win a second grapple check to pin it: you are then both restrained for as long as the grapple
        lasts.
    Arms Drill:
      icon: sword-array
      grants:
        - { score: [str, dex], by: 1, pick: 1 }
        - { weapon: [simple, martial] }
      text: >-
        Add 1 to Strength or Dexterity, up to 20. You are trained with all simple and martial weapons.
    Bookworm:
      icon: bookshelf
      grants:
        - { score: int, by: 1 }
        - { skill: [arc, his, nat, rel], pick: 1 }
        - { language: any, pick: 2 }
      text: >-
        Add 1 to Intelligence, up to 20. Learn one of Arcana, History, Nature and Religion, and two languages.
    Cave Eyes:
      icon: cave-entrance
      bonuses: [darkvision 60, advantage when prc hearing]
      grants:
        - { score: wis, by: 1 }
      text: >-
        Add 1 to Wisdom, up to 20. You have darkvision to 60 feet, and advantage on Perception checks by hearing.
    Cliff and Current:
      icon: mountain-climbing
      bonuses: [climb 25, swim 25]
      grants:
        - { score: [str, dex], by: 1, pick: 1 }
      text: >-
        Add 1 to Strength or Dexterity, up to 20. You have climbing and swimming speeds of 25 feet.
    Field Surgeon:
      icon: bandage-roll
      bonuses: advantage when med
      uses: "@prof"
      per: long
      actions: { name: Patch up, healing: 1d8 + @details.level }
      text: >-
        You have advantage on Medicine checks. As an action, patch up a creature beside you for 1d8 hit points plus your
        level. You can do so as often as your proficiency bonus between long rests.
    Hair Trigger:
      icon: sprint
      bonuses: roll @prof when initiative
      uses: 1
      per: short
      actions: { name: Slip away, activation: bonus, self: true, effects: { bonuses: disengaged, lasts: 1 round } }
      text: >-
        Add your proficiency bonus to initiative. Once between rests, short or long, take a bonus action to move this
        turn without provoking opportunity attacks.
    Harness Drill:
      icon: armor-vest
      requires: str 13
      grants:
        - { armor: [light, medium, shield] }
      text: >-
        Needs Strength 13. You are trained with light and medium armour and with shields.
    Hedge Magic:
      icon: fairy-wand
      grants:
        - { score: [int, wis], by: 1, pick: 1 }
        - { cantrip: any, name: Druid cantrip, list: druid, pick: 1 }
        - { cantrip: any, name: Wizard cantrip, list: wizard, pick: 1 }
      text: >-
        Add 1 to Intelligence or Wisdom, up to 20. Learn one druid cantrip, cast with Wisdom, and one wizard cantrip,
        cast with Intelligence.
    Heavy Hitter:
      icon: hammer-drop
      requires: str 13
      bonuses: [damage 2 when melee weapon twoHanded, brutal 1 when melee weapon twoHanded]
      text: >-
        Needs Strength 13. A melee weapon swung in both hands deals 2 more damage, and rolls one more of its dice on a
        critical hit.
    Iron Stomach:
      icon: stomach
      bonuses: [resistance poison, advantage when save poison]
      grants:
        - { score: con, by: 1 }
      text: >-
        Add 1 to Constitution, up to 20. You resist poison damage and save against poison with advantage.
    Light on Your Feet:
      icon: wingfoot
      requires: dex 13
      bonuses: [ac 1 when unarmored noShield, advantage when acr]
      text: >-
        Needs Dexterity 13. With no armour and no shield your AC is 1 higher. You have advantage on Acrobatics checks.
    Long Strider:
      icon: walking-boot
      bonuses: speed 10 when noHeavyArmor
      grants:
        - { score: [dex, con], by: 1, pick: 1 }
      text: >-
        Add 1 to Dexterity or Constitution, up to 20. Out of heavy armour your speed is 10 feet greater.
    Not Today:
      icon: grim-reaper
      bonuses: advantage when death
      grants:
        - { score: con, by: 1 }
      text: >-
        Add 1 to Constitution, up to 20. You make death saves with advantage.
    Old Hand:
      icon: diploma
      grants:
        - { score: any, by: 1, pick: 1 }
        - { expertise: any, pick: 1 }
      text: >-
        Add 1 to any score, up to 20. Pick one skill you are trained in, and double your proficiency bonus for it.
    Pack Fighter:
      icon: two-shadows
      bonuses: damage 2 when melee weapon allyNear
      text: >-
        Your melee weapon hits deal 2 more damage while an able ally stands within 5 feet of the target.
    Rallying Cry:
      icon: shouting
      requires: cha 13
      uses: 1
      per: short
      actions: { name: Rally, activation: bonus, range: 30, temporary: 1d6 + @prof }
      text: >-
        Needs Charisma 13. Once between rests, short or long, take a bonus action to shout to up to four allies within
        30 feet. Each gains temporary hit points: 1d6 plus your proficiency bonus.
    Roll with It:
      icon: dodge
      uses: 2
      per: short
      actions: { trigger: hit, self: true, effects: { bonuses: reduceHit 1d8 + @prof, lasts: instant } }
      text: >-
        When an attack hits you, spend your reaction to take 1d8 plus your proficiency bonus off its damage. You can do
        so twice between rests, short or long.
    Shield Wall:
      icon: shield-bash
      requires: str 13
      bonuses: [ac 1 when armored, advantage when save str armored]
      text: >-
        Needs Strength 13. In armour your AC is 1 higher, and you have advantage on Strength saves.
    Silver Tongue:
      icon: conversation
      bonuses: [roll 1d4 when dec, roll 1d4 when per]
      grants:
        - { score: cha, by: 1 }
      text: >-
        Add 1 to Charisma, up to 20. Add 1d4 to your Deception and Persuasion checks.
    Spell Edge:
      icon: magic-swirl
      requires: int/wis/cha 13
      bonuses: [roll 1 when attack spell, critical 19 when spell]
      text: >-
        Needs 13 in Intelligence, Wisdom or Charisma. Your spell attacks have +1 to hit, and score a critical hit on a
        19 or 20.
    Steady Aim:
      icon: targeting
      requires: dex 13
      bonuses: [roll 1 when attack ranged weapon, damage 1 when ranged weapon far]
      text: >-
        Needs Dexterity 13. With a ranged weapon you have +1 to hit, and deal 1 more damage to a target beyond 5 feet.
    Stubborn:
      icon: stone-bust
      bonuses: [advantage when save charmed, advantage when save frightened]
      grants:
        - { score: [wis, cha], by: 1, pick: 1 }
      text: >-
        Add 1 to Wisdom or Charisma, up to 20. You save with advantage against being charmed or frightened.
    Thick-Skinned:
      icon: muscular-torso
      bonuses: [hitPointMaximum @details.level + 4, roll 1 when save con]
      text: >-
        Your hit point maximum is greater by your level plus 4, and you add 1 to Constitution saves.
    Unbroken Focus:
      icon: meditation
      bonuses: roll 1d4 when concentration
      grants:
        - { score: [int, wis, cha], by: 1, pick: 1 }
      text: >-
        Add 1 to Intelligence, Wisdom or Charisma, up to 20. Add 1d4 to saves that keep your concentration.
