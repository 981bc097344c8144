GRIT:
  field:
    drinkStrength: Strength of drink
    drinkStrengthHint: What one drink adds to the DC of the next. Ale is 1, and 0 is no alcohol.
    drugDC: Base DC
    drugDCHint: 0 is no drug. A dose works for as long as the item's first effect lasts, or else an hour.
  drunk:
    sober: Sober
    tipsy: Tipsy
    drunk: Drunk
    queasy: Queasy
    puking: Puking
    title: "A drink: Constitution save"
    drink: Drink (DC {dc})
  contest:
    title: Drinking contest
    who: Select or target tokens first to have others than the party take part.
    drinkers: Who drinks
    begins: "At the table: {names}."
    drinks: "{count} drinks"
    drinksOne: 1 drink
    dec: Feign sobriety (Deception)
    itm: Stare them down (Intimidation)
    front: Looks good for many more.
    steady: Looks steady
    seen: "Fools nobody: {stage}."
    yield: Yield
    yields: "{name} yields."
    yielded: Yielded
    down: Under the table
    winner: "{name} wins"
    noWinner: Nobody wins
    end: End the contest
  drug: { title: Drug, none: None, cure: Cure, save: "{name}: Constitution save" }
  narcotic:
    stage2: "Stage 2: disadvantage on Constitution checks and saves until a short rest."
    stage3: "Stage 3: disadvantage on Constitution checks and saves until a long rest."
    stage4: "Dependent: disadvantage on Constitution checks and saves while not dosed."
  habit:
    mends: "{ability} recovers by {count}."
    streak: "Saves in a row: {count} of {needed}."
    cured: Free of {drug}.
    title: "A day without {name}: Constitution save"
    titleOf: "{name} goes without {drug}"
    save: Save (DC {dc})
    saveAll: Roll {count} days
    dayPassed: "Day {day}: {total} against DC {dc}, passed."
    dayFailed: "Day {day}: {total} against DC {dc}, failed."
  refusal:
    contestRunning: A drinking contest is under way. End it first.
    contestOfOne: A drinking contest takes two or more.
    notInContest: "{name} is not in a drinking contest."
    noSaveDue: "{name} has no such save due."
