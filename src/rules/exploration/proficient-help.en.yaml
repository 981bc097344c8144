GRIT:
  rule:
    proficient-help:
      name: Proficient help
      hint: Only the proficient can help a check, for a bonus that the DM sets in place of advantage.
      handout: To help with a check you must be proficient in its skill or tool. Target your ally, take Help a check and say how you help; the DM grants from +1 to +{most} in place of advantage. The bonus waits for {minutes} minutes, or in combat until your next turn, and several helpers do not add up. Helping an attack or a scene check still gives advantage.
      option:
        most: { label: Highest bonus }
        minutes: { label: Minutes that help lasts }
  basic:
    helpAttack: { hint: The ally you target has advantage on their next attack. }
    assist:
      name: Help a check
      hint: Target an ally. The DM grants a bonus to their next check in a skill or tool that you know.
  assist:
    effect: Proficient help
    prompt: "{name} helps {ally}."
    granted: "{ally} has +{value} on their next check in anything that {name} is proficient in."
  refusal:
    noProficiency: "{name} is proficient in no skill or tool, and so cannot help a check."
    assistWhom: Target the one ally whom you help.
