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
    fatigue:
      name: Fatigue
      hint: A day with no long rest is a level of exhaustion, and the DM can call for saves against more.
      handout: Each full day since your last long rest costs a level of exhaustion, if the DM confirms it. In hard going the DM may also call for a Constitution save, and failing it costs a level. The first is DC {dc}, and each further one before your next long rest is {rise} higher.
      option:
        dc: { label: First save's DC }
        rise: { label: Each further save adds }
  action:
    fatigue-save: { label: Fatigue save, hint: A Constitution save against a level of exhaustion. }
  resting:
    firstHalf: First half
    secondHalf: Second half
    half: { needed: As needed, hitDice: Hit dice, spells: Spell slots }
    called: A long rest is called. Declare its halves on the Play tab or at the top of the screen.
    declare: Say what each half gives back. The DM then passes the time.
    declared: Long rest declared
    firstOver: "Long rest: halfway"
    brokenOff: Long rest broken off
    halfKept: What the first half gave back stays.
    finish: Finish the rest
    passHalf: Pass the first half
    breakOff: Break it off
    cancel: Call it off
    spend: Spend a hit die
    leave: "{name} leaves the rest"
    unable: Cannot rest
    gone: No longer exists
    lost: "{name} no longer exists, and is left out."
    minutesPass: "{count} minutes pass."
    minutesPassOne: A minute passes.
    hoursPass: "{count} hours pass."
    hoursPassOne: An hour passes.
    refreshed: "Temporary hit points: {amount} (d{faces})."
  fatigue:
    overdue: No long rest
    days: "{count} days"
    daysOne: 1 day
    confirm: Exhaust
    excuse: Excuse
    confirmAll: Exhaust all
    excuseAll: Excuse all
    kills: "This much exhaustion kills: {name}."
    tires: "{name} gains {count} levels of exhaustion."
    tiresOne: "{name} gains a level of exhaustion."
    excused: "{name} has slept enough."
  refusal:
    restUnderWay: The first half of a long rest is over. Finish that rest or break it off.
    noRestCalled: No long rest has been called.
    notOverdue: Nobody has gone a day without a long rest.
