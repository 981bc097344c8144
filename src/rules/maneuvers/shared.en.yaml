GRIT:
  public:
    itemGone: That thing is no longer there.
    pushed: Is pushed {feet} feet.
    dragged: Is dragged {feet} feet.
    moved: Is moved {feet} feet.
    follows: The attacker follows {feet} feet.
  maneuver: { item: Which thing, heading: On your target }
  refusal:
    oneTarget: Target one other creature for that.
    tooLarge: "{name} is more than one size larger."
    outOfReach: "{name} is out of the reach of {feet} feet."
