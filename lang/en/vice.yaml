GRIT:
  rule:
    alcohol:
      name: Alcohol
      hint: Each drink is a harder Constitution save, and each failure a stage of drunkenness.
      handout: Each drink takes a Constitution save against poison, the first at DC {dc} and each later one 1 higher, or more after a strong drink. Failures make you tipsy, then drunk (disadvantage on Intelligence and Wisdom checks and saves), queasy (on Constitution too) and puking (on every check). Miss by {passOutMargin} or more when you are or become puking, and you pass out until you sober a stage. Every {soberMinutes} minutes without a drink sober you one stage, and a long rest sobers you fully and resets the DC. In a contest you may yield, or hide your state with Deception or Intimidation against your rivals' passive Insight.
      option:
        dc: { label: First drink's DC }
        soberMinutes: { label: Minutes to sober a stage }
        passOutMargin: { label: Passes out if missed by }
    narcotics:
      name: Narcotics
      hint: Each dose is a harder save, and failures lead in four stages to dependence.
      handout: Each dose of a narcotic takes a Constitution save against poison, at the drug's DC plus {rise} for each earlier dose of any narcotic. You start at stage 1, and each failure adds a stage. Stage 2 gives disadvantage on Constitution checks and saves until a short rest, stage 3 until a long rest, and stage 4 whenever you are not dosed. Stages and doses stay until you get clean, which takes a full rest and then a save at the drug's DC, plus {rise} a dose, less 1 for each clean day.
      option:
        rise: { label: Each dose adds to the DC }
    addiction:
      name: Addiction
      hint: Drugs damage ability scores, and a failed save brings an addiction that clean days cure.
      handout: An addictive drug damages an ability score and takes a Constitution save, which is {rise} harder for each dose taken while that damage lasts. Fail, and from a day later you lose {penalty} Constitution whenever you are not dosed; a moderate addiction also takes Strength, and a severe one Dexterity and Wisdom too. Damage heals a point each long rest, but not during a moderate or severe addiction. Each clean day earns a save, first at the highest DC you reached and then {fall} lower each day, down to the drug's own; two in a row cure a minor addiction and three any other, as does magic that cures disease. Another dose starts that over.
      option:
        rise: { label: Each dose adds to the DC }
        fall: { label: Each clean day takes off }
        penalty: { label: Penalty to scores }
  field:
    drinkStrength: Strength of drink
    drinkStrengthHint: What one drink adds to the DC of the next. Ale is 1, and 0 is no alcohol.
    drugDC: Base DC
    drugDCHint: 0 is no drug. A dose works for as long as the item's first effect lasts, or else an hour.
    drugNarcotic: Leads to dependence
    drugPenalty: Dependence also hampers
    drugAddiction: Addiction
    drugAbility: Damages
    drugDamage: By this formula
  drunk:
    sober: Sober
    tipsy: Tipsy
    drunk: Drunk
    queasy: Queasy
    puking: Puking
    passedOut: Passed out
    now: "Now: {stage}."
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
    stage: Stage {stage} of 4
    stage2: "Stage 2: disadvantage on Constitution checks and saves until a short rest."
    stage3: "Stage 3: disadvantage on Constitution checks and saves until a long rest."
    stage4: "Dependent: disadvantage on Constitution checks and saves while not dosed."
    dependence: Dependence
    tally: "Doses: {count}. Clean days: {days}. A full rest earns a save to get clean."
    title: "Getting clean: Constitution save"
    save: Get clean (DC {dc})
    clean: Clean of narcotics.
    notClean: The next try takes another full rest.
  habit:
    heading: Drugs
    minor: Minor addiction
    moderate: Moderate addiction
    severe: Severe addiction
    onset: Addiction setting in
    hooked: "{degree}: it sets in after a day."
    damage: "{ability} −{count}."
    lasting: "{ability} −{count}, which does not heal while the addiction lasts."
    mends: "{ability} recovers by {count}."
    withdrawing: "In withdrawal: −{penalty} to {scores}."
    eased: "Dosed, and so spared −{penalty} to {scores}."
    coming: "Within a day: −{penalty} to {scores}."
    relapse: "A relapse: the saves so far are lost."
    streak: "Saves in a row: {count} of {needed}."
    cured: "Free of {drug}."
    due: Clean days
    whose: "{name}: {drug}"
    title: "A day without {name}: Constitution save"
    titleOf: "{name} goes without {drug}"
    save: Save (DC {dc})
    saveAll: Roll {count} days
    dayPassed: "Day {day}: {total} against DC {dc}, passed."
    dayFailed: "Day {day}: {total} against DC {dc}, failed."
  refusal:
    cannotDrink: "{name} is in no state to drink."
    contestRunning: A drinking contest is under way. End it first.
    contestOfOne: A drinking contest takes two or more.
    notInContest: "{name} is not in a drinking contest."
    noSaveDue: "{name} has no such save due."
