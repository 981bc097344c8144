GRIT:
  rule:
    natural-saves:
      name: Natural saves
      hint: A natural 20 on a save escapes everything, and a natural 1 fails.
      handout: A natural 20 on a saving throw succeeds, and you take not even half damage. A natural 1 fails, whatever your bonus, and nothing worse comes of it. Death saves keep their own rules.
  source: { natural-saves: Natural 20 }
