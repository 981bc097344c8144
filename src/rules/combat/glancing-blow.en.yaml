GRIT:
  rule:
    glancing-blow:
      name: Glancing blow
      hint: An attack that meets AC exactly deals half damage.
      handout: An attack whose total is exactly the target's AC deals half damage, rounded down. The final numbers count, after Bless, Shield and the like. A critical hit never glances.
  source: { glancing-blow: Glancing blow }
