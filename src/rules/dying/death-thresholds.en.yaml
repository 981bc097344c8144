GRIT:
  rule:
    death-thresholds:
      name: Death thresholds
      hint: The size of a hit on the dying decides whether it is one, two or three failures.
      handout: Damage while you are at 0 hit points costs one failed death save, two if it is {two} or more, and three if it is {three} or more. A critical hit makes no difference. Massive damage still kills outright.
      option:
        two: { label: Two failures from }
        three: { label: Three failures from }
