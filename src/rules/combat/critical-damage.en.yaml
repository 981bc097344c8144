GRIT:
  rule:
    critical-damage:
      name: Critical damage
      value:
        srd: { name: As in the SRD, hint: The damage dice are rolled twice. }
        max-dice:
          name: Add the maximum
          hint: Normal damage, plus the most that the dice could show.
          handout: On a critical hit, roll damage as usual and add the most that its dice could show. A hit for 1d8 + 3 becomes 1d8 + 8 + 3.
        max-plus-roll:
          name: Maximum and a roll
          hint: A weapon deals its maximum and then a full roll, each with modifiers. A spell maximizes half its dice and may reroll one of the rest.
          handout: "On a critical hit, a weapon deals its maximum with modifiers, and then a normal roll with modifiers: 1d8 + 3 becomes 11 + 1d8 + 3. A spell gains no dice. Half of its dice, rounded up, count as their maximum; you roll the rest, and may reroll one of them."
        doubled-roll:
          name: Double the roll
          hint: The dice are rolled once and count twice. Modifiers count once.
          handout: On a critical hit, roll the damage dice once and double them, then add your modifiers. A hit for 1d8 + 3 becomes 2 × 1d8 + 3.
  source:
    criticalMaximum: Critical, maximum of the dice
    criticalModifiers: Critical, modifiers again
    criticalDoubled: Critical, dice doubled
