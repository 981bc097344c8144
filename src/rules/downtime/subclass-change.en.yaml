GRIT:
  rule:
    subclass-change:
      name: Subclass change
      hint: Months of training, a teacher and a quest replace a subclass.
      handout: Changing your subclass takes {weeks} weeks of training, plus {perLevel} for each of your levels. You must also find a teacher or the right books, and prove yourself on a quest, in any order. You roll once for every {rollEvery} weeks, and each roll that meets the DM's DC, usually {dc}, saves a week. You lose the old subclass's features and the spells that it gave, and keep your other spells.
      option:
        weeks: { label: Base weeks }
        perLevel: { label: Weeks for each level }
        dc: { label: Usual DC }
        rollEvery: { label: Weeks for each roll }
  refusal: { noSubclassChange: "{item} would replace no subclass of {name}'s." }
  project:
    takeUp: Press New subclass, at the top of the sheet, to take it up.
    basis: { subclass: "{weeks} weeks, plus {perLevel} for each level up to {level}." }
