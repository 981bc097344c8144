GRIT:
  rule:
    three-rests:
      name: Three rests
      hint: A quick short rest, a long rest in two declared halves that heals nothing, and a full rest in safety.
      handout: A short rest takes {shortMinutes} minutes and lets you spend hit dice. A long rest takes {longHours} hours and heals nothing by itself; before each half, declare whether it returns half your hit dice (one at least) or all your spell slots, and spend hit dice after either. Finishing it also recharges features and removes a level of exhaustion, while one that is broken off keeps its finished half. A full rest takes {fullHours} hours somewhere safe and comfortable, restores everything, and gives a roll of your largest hit die as temporary hit points.
      option:
        shortMinutes: { label: Minutes in a short rest }
        longHours: { label: Hours in a long rest }
        fullHours: { label: Hours in a full rest }
  resting: { refreshed: "Temporary hit points: {amount} (d{faces})." }
