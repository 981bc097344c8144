GRIT:
  rule:
    bloodied:
      name: Bloodied
      hint: A badly hurt monster is announced as bloodied, and stays so until the fight is over.
      handout: When a monster is down to {percent}% of its hit points, you are told that it is bloodied. Healing does not change that before the fight is over. Some creatures never show it, and some grow more dangerous.
      option:
        percent: { label: Percent of hit points }
  event: { woken: "{name} is ready." }
  public: { bloodied: Is bloodied. }
  field: { neverBloodied: Never bloodied }
