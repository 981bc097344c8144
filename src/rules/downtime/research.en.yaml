GRIT:
  rule:
    research:
      name: Research
      hint: A week and a fee buy a roll that cannot fail, and whose total grades the findings.
      handout: "Research takes {gold} gp and some workweeks ({weeks}), after which you roll a d20 plus the ability that fits your method. Each further {step} gp adds 1, up to {most}, but not about magic items or formulas. You cannot fail: the total against the DC, usually {dc}, grades the findings, and even the lowest grade yields something. Say what you know already, as the DM may lower the DC for it. For a formula, choose science, arcane, occult or technomagic, say what the item does, and settle the rest with the DM."
      option:
        weeks: { label: Workweeks }
        gold: { label: Fee in gp }
        step: { label: Gp for each +1 }
        most: { label: Highest bonus }
        dc: { label: Usual DC }
  source: { research: Gold spent on research }
  project:
    topic:
      lore: Lore
      magicItem: A magic item
      science: Science formula
      arcane: Arcane formula
      occult: Occult formula
      technomagic: Technomagic formula
