GRIT:
  rule:
    counterspell-surge:
      name: Counterspell surges
      hint: A Counterspell that needs a check, or meets another, sets off wild magic.
      handout: The check to counter a spell of a higher level is Intelligence (Arcana), against 10 + that spell's level. Whenever you have to make it, or you counter a Counterspell, a surge of wild magic is drawn from a table, whether you succeed or not.
      option:
        table: { label: "Your own table, by name or UUID" }
