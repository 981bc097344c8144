GRIT:
  rule:
    starting-feat:
      name: Starting feat
      hint: A new character takes a free feat, as well as the equipment of class and background.
      handout: A new character starts with the equipment of both class and background. You also pick free feats, {count} in all, and must meet their requirements.
      option:
        count: { label: Free feats }
