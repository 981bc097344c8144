GRIT:
  rule:
    proficiency-gate:
      name: Proficiency gate
      hint: A check that the DM marks difficult is only for the proficient.
      handout: When the DM marks a check as difficult, you can try it only if you are proficient in its skill or tool. Jack of All Trades is not enough. The DM may waive this.
  option:
    difficult: { label: "Difficult: only for the proficient" }
  gate: { barred: "Not proficient: {name}.", waive: Let them try }
  refusal: { tooDifficult: "This check is difficult, and {name} is not proficient in it." }
