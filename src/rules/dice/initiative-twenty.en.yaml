GRIT:
  rule:
    initiative-twenty:
      name: A 20 on initiative
      hint: It buys an ally's advantage on initiative, an enemy's disadvantage, or an extra action.
      handout: "A natural 20 on initiative lets you choose one: an ally has advantage on initiative, an enemy has disadvantage, or on your first turn you have the extra action that Haste gives. One who has rolled already rolls a second d20. Choose before the first round is over."
  boon:
    title: "{name}: a 20 on initiative"
    whom: Who
    give: { advantage: An ally's advantage, disadvantage: An enemy's disadvantage }
    advantage: Advantage on initiative
    disadvantage: Disadvantage on initiative
    extraAction: An extra action
    hasted: "{name} has an extra action on their first turn."
    pending:
      advantage: "{name} will roll initiative with advantage."
      disadvantage: "{name} will roll initiative with disadvantage."
    rolled:
      advantage: "{name} rolls a {face} too, and keeps the higher: initiative {initiative}."
      disadvantage: "{name} rolls a {face} too, and keeps the lower: initiative {initiative}."
  refusal: { noBoon: "{name} has no natural 20 on initiative to spend." }
