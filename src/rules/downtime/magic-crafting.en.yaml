GRIT:
  rule:
    magic-crafting:
      name: Magic crafting
      hint: A magic item takes a formula, which fixes its cost, weeks and exotic material.
      handout: To make a magic item you need its formula, which is found, researched or bought. The formula sets the cost, the workweeks and an exotic material, which is used up when you start. No helper and no roll shortens the work. Healing potions and spell scrolls need no formula, and are crafted like plain gear.
  field:
    formulaMakes: Makes
    formulaGold: Cost in gp
    formulaWeeks: Workweeks
    formulaMaterial: Exotic material
  refusal:
    noFormula: "{name} needs a formula for {item}. The DM hands those out, and research can find one."
    formulaMakes: The formula {name} must name a physical item that it makes.
  project:
    dropResult: Drop or pick the item that it makes.
    formulaMakes: The formula makes {name}.
    plan: Plan
    term: { weeks: "{count} workweeks", weeksOne: 1 workweek, gold: "{gold} gp" }
