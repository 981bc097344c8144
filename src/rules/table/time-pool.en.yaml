GRIT:
  rule:
    time-pool:
      name: Time pool
      hint: Dice gather as the party spends time. When they are rolled, any 1 brings a complication.
      handout: "The DM adds a die to the pool when the party spends time, and rolls the pool when you draw attention; the dice are usually d{faces}, and smaller where it is dangerous. Any 1 brings a complication. The pool is full at {size} dice: once a full pool is rolled it empties and an hour has passed, while any other roll takes one die out. A short rest rolls {restDice} dice and takes one out, and a long rest empties the pool."
      option:
        size: { label: Dice when full }
        faces: { label: Usual die }
        restDice: { label: Dice for a short rest }
  event:
    poolShrinks: One die leaves the pool.
    poolReset: "The pool was full: it empties, and an hour passes."
    poolEmptied: The time pool empties.
  note: { poolRolled: Time pool }
  pool: { timeSpent: "{name} is taking some time.", count: Add a die for it }
