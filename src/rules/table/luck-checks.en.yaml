GRIT:
  rule:
    luck-checks:
      name: Luck checks
      hint: A bare d20 for what skill has no say in.
      handout: When only chance decides, the DM asks for a luck check. Roll a d20 and add nothing; higher is better. Stress and Adversity do not touch it.
      button:
        luck: { label: Luck, hint: A bare d20. Higher is better. }
