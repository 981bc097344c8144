GRIT:
  button:
    inspire-save: "Inspiration: roll again"
    unopposed: Step aside
    drawn: "Play out: {name}"
  source:
    inspiration: Inspiration
    inspire-save: Inspiration for a save
  title:
    provoked: "{mover} gives {name} an opening"
  event:
    inspiration: { gained: +1 inspiration., lost: spent. }
    drawn: "{table} {roll}: {name}. {text}"
    noRow: "{table} has no row for {roll}."
    noTable: There is no table “{name}”, so {shipped} was used.
  public:
    broken: "{name} is broken."
    destroyed: "{name} is destroyed."
  group: { fighting: In a fight }
  field:
    pure: Pure
    ready: Ready for a fight
  tag: { bloodied: While bloodied }
  trigger: { bloodied: Returns when bloodied }
  history: { initiative: Initiative }
  path: { house_inspiration: Inspiration }
  refusal:
    notYourTurn: "{name} can do that only on their own turn."
    tooLittleMovement: "That takes {feet} feet of movement, and {name} has {left} left."
    hasMoved: "{name} has moved this turn."
    boon:
      advantage: Advantage goes to an ally who is in this fight.
      disadvantage: Disadvantage goes to an enemy who is in this fight.
    notMelee: That takes a melee attack.
    unsensed: "{name} cannot see, hear or otherwise sense that target."
    maneuver:
      dirty-trick: "The tricks are: blinded, dazzled, deafened, entangled, shaken and sickened."
      steal: "{name} has no such thing that can be stolen."
      disarm: "{name} holds no such thing."
      sunder: "{name} holds or wears no such thing that can be broken."
