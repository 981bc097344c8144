GRIT:
  rule:
    tiered-checks:
      name: Tiered checks
      hint: A check against a DC gets one of five grades, and a natural 1 does not fail it by itself.
      handout: A natural 1 does not fail a check by itself, except in a scene check. The total is graded against the DC. Missing by {step} or more is poor, and by less a near miss. Meeting it gets what you were after, {step} over it gets more, and twice that far gets all there is.
      option:
        step: { label: Points between grades }
  grade: { line: "Grade: {grade}." }
