GRIT:
  rule:
    reaction-attack:
      name: Reaction attack
      hint: On your turn, before you move, spend your reaction on a melee attack at disadvantage.
      handout: On your own turn, as long as you have not moved, you can spend your reaction on one more melee attack. It has disadvantage.
  source: { reaction-attack: Reaction attack }
