GRIT:
  rule:
    crafting:
      name: Crafting
      hint: With tools, time and half its price in materials, a character makes plain gear.
      handout: If you have the tool and are proficient with it, you can make nonmagical gear, healing potions and scrolls from materials worth {materials}% of the price. Each {goldAWeek} gp of price, rounded up, is a workweek; cheaper items can share a week, and proficient helpers divide the time as far as the item has room for them. The DC is {dc}, plus 1 for each full {goldPerDC} gp of materials. You roll once, and once more for each full {rollEvery} workweeks. Beating the DC by {margin} saves a week and missing it adds one, but no job takes less than a week.
      option:
        materials: { label: "Materials, in percent" }
        goldAWeek: { label: Gp of price a workweek }
        dc: { label: Base DC }
        goldPerDC: { label: Gp of materials for +1 DC }
        rollEvery: { label: Workweeks for a further roll }
        margin: { label: Margin that saves a week }
  refusal: { noPrice: "{name} has no price, which the time and cost of making it follow from." }
  project:
    basis:
      crafting: "From a price of {price} gp: {materials}% for materials, a workweek for each {goldAWeek} gp, and DC {dc} plus 1 for each {goldPerDC} gp of materials."
