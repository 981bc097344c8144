GRIT:
  rule:
    narcotics:
      name: Narcotics
      hint: Each dose is a harder save, and failures lead in four stages to dependence.
      handout: Each dose of a narcotic takes a Constitution save against poison, at the drug's DC plus {rise} for each earlier dose of any narcotic. You start at stage 1, and each failure adds a stage. Stage 2 gives disadvantage on Constitution checks and saves until a short rest, stage 3 until a long rest, and stage 4 whenever you are not dosed. Stages and doses stay until you get clean, which takes a full rest and then a save at the drug's DC, plus {rise} a dose, less 1 for each clean day.
      option:
        rise: { label: Each dose adds to the DC }
  field: { drugNarcotic: Leads to dependence, drugPenalty: Dependence also hampers }
  narcotic:
    stage: Stage {stage} of 4
    dependence: Dependence
    tally: "Doses: {count}. Clean days: {days}. A full rest earns a save to get clean."
    title: "Getting clean: Constitution save"
    save: Get clean (DC {dc})
    clean: Clean of narcotics.
    notClean: The next try takes another full rest.
