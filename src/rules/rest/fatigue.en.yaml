GRIT:
  rule:
    fatigue:
      name: Fatigue
      hint: A day with no long rest is a level of exhaustion, and the DM can call for saves against more.
      handout: Each full day since your last long rest costs a level of exhaustion, if the DM confirms it. In hard going the DM may also call for a Constitution save, and failing it costs a level. The first is DC {dc}, and each further one before your next long rest is {rise} higher.
      option:
        dc: { label: First save's DC }
        rise: { label: Each further save adds }
      button:
        fatigue-save: { label: Fatigue save, hint: A Constitution save against a level of exhaustion. }
  action:
    fatigue-save: { label: Fatigue save }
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
  refusal: { notOverdue: Nobody has gone a day without a long rest. }
