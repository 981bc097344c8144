GRIT:
  rule:
    feat-levels:
      name: Feats for ability increases
      hint: Whenever a class gives an ability increase, the player may take a feat instead.
      handout: "Whenever a class level gives you an ability increase, you may take a feat in its place. That is at class levels 4, 8, 12, 16 and 19, and at the extra levels of the fighter and the rogue. These feats are barred: {barred}. The halfling's luck is a trait, and stays."
      option:
        barred: { label: "Barred feats, with commas" }
