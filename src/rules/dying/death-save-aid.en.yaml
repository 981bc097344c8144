GRIT:
  rule:
    death-save-aid:
      name: Aid for the dying
      hint: Help gives a dying ally's next death save another d20, and helpers stack.
      handout: Take your action to help a dying ally, and their next death save has one more d20, of which the highest counts. Each helper adds one.
  basic:
    aid: { name: Aid the dying, for: "Aid {name}", hint: The ally's next death save has one more d20. }
  source: { death-save-aid: Aided }
  effect: { aided: Aided }
