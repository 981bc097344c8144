GRIT:
  rule:
    combat-weight:
      name: Combat weight
      hint: Too much gear at hand slows you in a fight, and too much in all hampers everything.
      handout: What you have equipped or marked as ready is your combat gear. If it weighs more than {combat} pounds for each point of Strength, you are {slower} feet slower in a fight. If all that you carry weighs more than {total} pounds for each point, your speed is halved, and you have disadvantage on attacks, checks and saves. Size scales both limits.
      option:
        combat: { label: Combat pounds for each Strength }
        total: { label: Total pounds for each Strength }
        slower: { label: Feet slower }
        metric: { label: Show a pound as 500 g }
  weight:
    combat: Combat gear
    total: All carried
    slowed: Too much combat gear
    overloaded: Overloaded
    pounds: "{value} of {max} lb"
    kilograms: "{value} of {max} kg"
    over: { combat: "{slower} ft slower in a fight", total: "Half speed, and disadvantage" }
    ready: Keep ready for a fight
    unready: Put away for a fight
