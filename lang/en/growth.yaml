GRIT:
  rule:
    professions:
      name: Professions
      hint: Up to three trades, two of them specialized, and a combination of those two.
  refusal:
    dormant: "{name} does nothing now: it is not attuned, or its house rule is off."
