GRIT:
  rule:
    secrets:
      name: Secrets
      hint: Each character has a major secret, a minor one, and one that another character knows.
      handout: "On your Story tab, write three secrets: a major one that is likely to come out, a minor one that is not, and one that another character knows. You and the DM see all three, and that character's player sees the third. You decide whether your character is aware that the other knows."
  field:
    secretMajor: Major secret, likely to come out
    secretMinor: Minor secret, unlikely to
    secretShared: Secret that another character knows
    secretKeeper: Known to
    secretAware: My character is aware of that
  people:
    secrets: Secrets
    kept: What you know of others
    major: "Major: {secret}"
    minor: "Minor: {secret}"
    aware: "Known to {keeper}, and {name} is aware: {secret}"
    unaware: "Known to {keeper}, and {name} is unaware: {secret}"
