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
  drunk: { passedOut: Passed out, now: "Now: {stage}." }
  refusal: { cannotDrink: "{name} is in no state to drink." }
