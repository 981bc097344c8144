GRIT:
  rule:
    professions:
      name: Professions
      hint: Up to three trades, two of them specialized, and a combination of those two.
