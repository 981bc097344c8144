GRIT:
  refusal:
    tooLittleCoin: "That costs {cost} gp, and {name} has {worth} gp in coin."
