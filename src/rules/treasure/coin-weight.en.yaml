GRIT:
  rule:
    coin-weight:
      name: Looted coin
      hint: Only looted coin has weight, until the party is back in town.
      option:
        perPound: { label: Coins in a pound }
      handout: Coin that you bring from town weighs nothing. Coin that you gain since then weighs a pound for every {perPound} pieces, until the DM says that you are back in town. Whatever you pay comes out of the loot first.
  loot:
    town: Back in town
    carried: "Looted coin: {count} pieces, {pounds} lb"
    carriedOne: "Looted coin: one piece, {pounds} lb"
    banked: "{name}: {count} looted coins no longer weigh."
    bankedOne: "{name}: one looted coin no longer weighs."
  refusal: { noLoot: No looted coin is being carried. }
