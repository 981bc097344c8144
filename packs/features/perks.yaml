- folder: Perks
  shared: { type: feature }
  entries:
    Combo Move:
      icon: high-five
      category: bonus
      uses: 1
      per: short
      actions: { name: Set up, range: 30, effects: { bonuses: advantage when attack, lasts: makerStart, endsOn: roll } }
      house: { growthKind: perk }
      text: >-
        As a bonus action, set up an ally within 30 feet, who has advantage on their next attack roll before your next
        turn. You can do so once between rests.
    Tandem Attack:
      icon: crossed-swords
      actions: { name: Tandem Attack, when: melee allyNear, oncePerTurn: true, damage: 1d6 }
      house: { growthKind: perk, growthLevel: 5, growthNeeds: [Combo Move] }
      text: >-
        Needs Combo Move and level 5. Once a turn, when you hit with a melee attack and an able ally is beside the
        target, add 1d6 damage.
    Light Sleeper:
      icon: night-sleep
      bonuses: roll 2 when initiative
      house: { growthKind: perk }
      text: >-
        You are on your feet before the others know why. Add 2 to initiative.
    Road Worn:
      icon: boot-prints
      bonuses: speed 5
      house: { growthKind: perk, growthTask: Cross a wilderness on foot. }
      text: >-
        Long marches have lengthened your stride. Your speed is 5 feet higher.
    Hard to Bury:
      icon: tombstone
      bonuses: roll 1d4 when death
      house: { growthKind: perk, growthTask: Survive a fall to 0 hit points. }
      text: >-
        You have been down before, and know the way back. Add 1d4 to death saves.
    Steady Breath:
      icon: meditation
      bonuses: roll 2 when concentration
      house: { growthKind: perk }
      text: >-
        Pain does not break your train of thought. Add 2 to saves to keep your concentration.
    Old Scars:
      icon: scar-wound
      bonuses: hitPointMaximum @details.level
      house: { growthKind: perk, growthLevel: 8, growthNeeds: [Hard to Bury] }
      text: >-
        Needs Hard to Bury and level 8. Your hit point maximum rises by your level.
    Stared It Down:
      icon: angry-eyes
      bonuses: advantage when save frightened
      house: { growthKind: perk, growthTask: Stand your ground against a foe far beyond you. }
      text: >-
        You have advantage on saves against being frightened.
- folder: Perks/Party Perks
  shared: { type: feature }
  entries:
    Shared Watch:
      icon: campfire
      bonuses: roll 1 when prc
      house: { growthKind: partyPerk, growthLevel: 1 }
      text: >-
        Each of you knows where the others are not looking. Add 1 to Perception checks.
    Known Faces:
      icon: tied-scroll
      bonuses: [roll 2 when per, roll 2 when itm]
      house: { growthKind: partyPerk, growthLevel: 2 }
      text: >-
        Needs a party of level 2. Your name arrives before you do: add 2 to Persuasion and Intimidation checks.
    Hand Signs:
      icon: hand-ok
      bonuses: [roll 2 when ste, roll 1 when initiative]
      house: { growthKind: partyPerk, growthLevel: 3, growthNeeds: [Shared Watch] }
      text: >-
        Needs Shared Watch and a party of level 3. You move together without a word, and add 2 to Stealth checks and 1
        to initiative.
    Close Ranks:
      icon: flying-flag
      category: bonus
      uses: 1
      per: long
      actions: { name: Rally, range: 30, temporary: 1d6 + @details.level }
      house: { growthKind: partyPerk, growthLevel: 4 }
      text: >-
        Needs a party of level 4. As a bonus action, once between long rests, give an ally within 30 feet temporary hit
        points equal to 1d6 plus your level.
