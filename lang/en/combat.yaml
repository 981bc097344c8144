GRIT:
  basic:
    aid: { name: Aid the dying, for: "Aid {name}", hint: The ally's next death save has one more d20. }
    task: { name: Minor task, hint: A small thing that movement pays for. }
    swap: { name: Swap weapons, hint: Stow one weapon and draw another. }
    stand: { name: Stand up, hint: "It takes {feet} feet, and provokes opportunity attacks." }
    clear: { name: Recover, of: "Recover: {name}", hint: Give up this turn's movement to be rid of a dirty trick. }
    feint: { name: Feint, hint: Deception opens the target's guard. }
    bull-rush: { name: Bull rush, hint: Pushes the target straight back. }
    dirty-trick: { name: Dirty trick, hint: Hinders the target for a round or more. }
    drag: { name: Drag, hint: Pulls the target straight back with you. }
    overrun: { name: Overrun, hint: Passes through the target's space. }
    reposition: { name: Reposition, hint: Moves the target to another spot within reach. }
    steal: { name: Steal, hint: Takes one thing from the target. }
    disarm: { name: Disarm, hint: Makes the target drop what it holds. }
    sunder: { name: Sunder, hint: Strikes what the target holds or wears. }
  option:
    aim: { label: Aim at, decline: No part in particular }
    declared-critical:
      label: Declare a critical hit ({count} exhaustion)
      kills: That much exhaustion kills {name}. Go on?
    inspire-attack: { label: "Inspiration: add a die to the attack" }
    inspire-damage: { label: "Inspiration: add a die to the damage" }
    inspired: { label: Spend inspiration for advantage }
    flanking: { label: "Flanking (+{bonus})" }
    by-movement: { label: "Pay with {feet} feet of movement" }
    quick-drink:
      question: A bonus action rolls the potion's dice. An action gives all that it can.
      label: "Bonus action: roll"
      decline: "Action: maximum"
  button:
    inspire-save: "Inspiration: roll again"
    inspire-attack: "Inspiration: add to the attack"
    inspire-damage: "Inspiration: add to the damage"
    follow: Follow
    destroy: Destroy it
    unopposed: Step aside
    drawn: "Play out: {name}"
  counter:
    inspiration: { label: Inspiration, hint: Awarded by the DM. Shift-click a roll or use its card to spend it. }
  source:
    inspiration: Inspiration
    inspired: Inspiration
    inspire-save: Inspiration for a save
    inspire-attack: Inspiration for an attack
    inspire-damage: Inspiration for damage
    declared-critical: Declared critical
    natural-saves: Natural 20
    reaction-attack: Reaction attack
    death-save-aid: Aided
    potionMaximum: Maximum of the dice
    flanking: Flanking
    feint: Feint
    animal: Animal mind
    inhuman: Not humanoid
    legs: The target's extra legs
    whip: With a whip
    fastened: Fastened
    fragile-items: Fragile {name}
  title:
    provoked: "{mover} gives {name} an opening"
  event:
    inspiration: { gained: +1 inspiration., lost: spent. }
    strained: "The declared critical costs {count} exhaustion."
    calledShot: "Aimed at: {part}."
    drawn: "{table} {roll}: {name}. {text}"
    noRow: "{table} has no row for {roll}."
    noTable: There is no table “{name}”, so {shipped} was used.
    woken: "{name} is ready."
    fumble:
      harmless: "Fumble, luck {face}: embarrassing, but harmless."
      minor: "Fumble, luck {face}: a minor mishap."
      serious: "Fumble, luck {face}: a serious mishap."
      disaster: "Fumble, luck {face}: a disaster."
  public:
    bloodied: Is bloodied.
    broken: "{name} is broken."
    destroyed: "{name} is destroyed."
    dropped: Drops {name}.
    stolen: "{name} changes hands."
    sundered: "{name} takes {amount} damage, past a hardness of {hardness}."
    itemGone: That thing is no longer there.
    tricked: "{name} for {count} rounds."
    trickedOne: "{name} for 1 round."
    pushed: Is pushed {feet} feet.
    dragged: Is dragged {feet} feet.
    moved: Is moved {feet} feet.
    mayMove: Can be moved {feet} feet more.
    follows: The attacker follows {feet} feet.
    inTheWay: "{name} is in the way: {own} against {theirs}."
    overrun: The attacker passes through.
    noWayPast: There is no room, or too little movement, to get past.
    prone: Falls prone.
    part: { wounded: "{part}: wounded.", disabled: "{part}: disabled." }
  warning:
    interAction: The skill check for this turn has been made already.
    stowed: "{name} is not in hand."
  effect: { aided: Aided, opening: Feint }
  trick:
    { blinded: Blinded, dazzled: Dazzled, deafened: Deafened, entangled: Entangled, shaken: Shaken, sickened: Sickened }
  way: { nw: ↖ Up left, n: ↑ Up, ne: ↗ Up right, w: ← Left, e: → Right, sw: ↙ Down left, s: ↓ Down, se: ↘ Down right }
  carried: { loose: Loose, fastened: Fastened, tied: Tied on, close: Closely worn }
  maneuver: { item: Which thing, heading: On your target }
  shot: { menu: What the shot does…, nothing: Nothing more, wounded: Wounds the part, disabled: Disables the part }
  boon:
    title: "{name}: a 20 on initiative"
    whom: Who
    give: { advantage: An ally's advantage, disadvantage: An enemy's disadvantage }
    advantage: Advantage on initiative
    disadvantage: Disadvantage on initiative
    extraAction: An extra action
    hasted: "{name} has an extra action on their first turn."
    pending:
      advantage: "{name} will roll initiative with advantage."
      disadvantage: "{name} will roll initiative with disadvantage."
    rolled:
      advantage: "{name} rolls a {face} too, and keeps the higher: initiative {initiative}."
      disadvantage: "{name} rolls a {face} too, and keeps the lower: initiative {initiative}."
  declare: { title: Declare in secret, told: "{name} will add {bonus} to the next roll that it fits." }
  hold:
    after: Act after
    with: Act with
    waits: "{name} waits until {other} has acted."
    joins: "{name} acts together with {other}."
  swap: { draw: Draw, stow: Stow, changed: "Stows {other} and draws {name}.", drawn: "Draws {name}." }
  task: { title: "Minor task: {name}", what: What you do, hint: "A small thing, for {feet} feet of movement." }
  interAction:
    free: It is free
    bonus: Takes the bonus action
    action: Takes the action
    took: "Takes: {cost}."
  flanking: { faces: Faces }
  weight:
    combat: Combat gear
    total: All carried
    slowed: Too much combat gear
    overloaded: Overloaded
    pounds: "{value} of {max} lb"
    kilograms: "{value} of {max} kg"
    over: { combat: "{slower} ft slower in a fight", total: "Half speed, and disadvantage" }
    ready: Keep ready for a fight
    unready: Put away for a fight
  group: { fighting: In a fight }
  field:
    pure: Pure
    ready: Ready for a fight
    carried: Carried
    legs: Legs
    neverBloodied: Never bloodied
  tag: { bloodied: While bloodied }
  trigger: { bloodied: Returns when bloodied }
  history: { initiative: Initiative }
  path: { house_inspiration: Inspiration }
  refusal:
    noInspiration: "{name} has too little inspiration."
    notYourTurn: "{name} can do that only on their own turn."
    tooLittleMovement: "That takes {feet} feet of movement, and {name} has {left} left."
    hasMoved: "{name} has moved this turn."
    noSuchBonus: "{name} has no optional bonus called “{bonus}”."
    noDeclaring: Only an attack, or a spell's damage against a save, can be declared a critical hit.
    noBoon: "{name} has no natural 20 on initiative to spend."
    boon:
      advantage: Advantage goes to an ally who is in this fight.
      disadvantage: Disadvantage goes to an enemy who is in this fight.
    cannotWait: "{name} cannot put off this turn: that is done once a round, before moving or acting, for someone later."
    cannotWaitFor: "{name} can wait only for someone who is later in this round."
    noTask: "Movement pays only for a minor task: drinking a potion, swapping weapons or the like."
    notMelee: That takes a melee attack.
    notReady: That weapon is not ready to be drawn.
    notProne: "{name} is not prone."
    cannotStand: "{name} cannot stand up at a speed of 0."
    tooFarToFeed: A potion can be fed only to a creature within {feet} feet.
    unsensed: "{name} cannot see, hear or otherwise sense that target."
    oneTarget: Target one other creature for that.
    tooLarge: "{name} is more than one size larger."
    outOfReach: "{name} is out of the reach of {feet} feet."
    mindless: "{name} has no mind to fool."
    noFreeHand: "{name} has no hand free, and no whip."
    noTrick: "{name} is under no dirty trick."
    spaceTaken: A wall or a creature is in the way.
    beyondReach: Only the last 5 feet may leave the attacker's reach.
    maneuver:
      dirty-trick: "The tricks are: blinded, dazzled, deafened, entangled, shaken and sickened."
      steal: "{name} has no such thing that can be stolen."
      disarm: "{name} holds no such thing."
      sunder: "{name} holds or wears no such thing that can be broken."
