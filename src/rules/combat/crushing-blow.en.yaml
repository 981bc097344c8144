GRIT:
  rule:
    crushing-blow:
      name: Crushing blow
      hint: An attack far over AC rolls its damage dice once more.
      handout: An attack that beats AC by {margin} or more rolls the weapon's or spell's own dice one more time. Modifiers and extras such as Sneak Attack are not repeated. This adds to a critical hit.
      option:
        margin: { label: Over AC by }
  source: { crushing-blow: Crushing blow }
