GRIT:
  creatures: { summon: Summons them, transform: Gives their form, wildShape: Wild Shape }
  button: { summon: Place the creatures, form: Choose the form }
  dialog: { creature: Creature }
  effect: { form: "{name} {hp}/{max}" }
  field:
    creatures: Creatures
    creature:
      names: By name
      type: Or of this type
      limit: Challenge, in quarters
      limitHint: A formula, so 8 is challenge 2. For Wild Shape, the druid's level.
      count: How many
      more: More for each step
  refusal:
    whichCreature: The creature must be named.
    noCreatures: The monsters' compendium has no creature that fits.
    wrongCreature: "“{name}” is not among the creatures that this can bring."
    formEnded: That spell or feature has ended.
    formChosen: "The form is chosen already: {name}."
