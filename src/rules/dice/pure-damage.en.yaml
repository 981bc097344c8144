GRIT:
  rule:
    pure-damage:
      name: Pure damage
      hint: Damage that is marked pure takes no modifier, resistance, vulnerability or reduction.
      handout: "Pure damage is what its dice show: no modifier, resistance, vulnerability, reduction or glancing blow changes it. A critical hit still adds its dice, and a save still halves it."
      option:
        immunity: { label: Immunity still stops it }
