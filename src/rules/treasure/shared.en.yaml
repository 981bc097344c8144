GRIT:
  field: { school: School }
  title: { examine: "{name}: {skill}" }
  source: { craft: Craft, noCraft: Not skilled in the craft, tasted: Tasted }
  veil:
    name: Unidentified {shape}
    shape: { weapon: weapon, armor: armor, shield: shield, thing: item }
    list: To identify
    drop: Drop or pick an item to hand it out unidentified.
    learned: What is known
    examineHint: Examine it with this skill. You have one try a day.
    nothingYet: Nothing yet.
    more: There may be more to it.
    count: "{known} of {count} known"
    complexities: Complexities
    hide: Make unidentified
    hideOne: Hide
    reveal: Reveal
    revealAll: Reveal all
    edit: Edit
    edited: Complexities edited
    add: Add a complexity
    allow: Allow another try
    known: Known
    stirred: Has fired
    field:
      cover: Name until identified
      label: In your own words
      dc: DC
      skills: Found with
      side: Side effect
    is:
      plus: A {bonus} magic bonus
      strike: Its blows carry more than a plain weapon's
      strikeOf: Its blows deal {formula} {type}
      lasting: "{kind} {value} {type}"
      lastingWhen: "{kind} {value} {type} ({last})"
      lastingBoth: "{kind} {value} {type} ({before}, {last})"
      power: "Power: {name}"
      ownPower: A power of its own
      nature: Its nature
      side: "Side effect: {name}"
      noSide: No side effect
    side:
      fleet: Fleet feet
      keen: Keen senses
      tough: Tough skin
      owlish: Night eyes
      queasy: Queasiness
      leaden: Leaden limbs
      shaky: Shaking hands
      ringing: Ringing ears
    nothing: Nothing new is learned.
    identified: "{cover} is {name}."
    auraOf: "{name}: {school}."
    countOf: "{name} has {count} complexities."
    countOfOne: "{name} has one complexity."
    question: Your question
    asks: "{name} asks about {item}: {question}"
    answer:
      commune: Answer yes or no.
      contact-other-plane: Answer in a word, such as yes, no or unclear.
      legend-lore: Tell some of its lore.
  refusal:
    unidentified: "{name} cannot be edited until it is identified."
    notCarried: "{name} does not carry that item."
    notAnItem: Only an item can be handed out.
    cannotVeil: "{name} is not a physical item, so it cannot be unidentified."
    veilFirst: Make the item unidentified first.
    blankComplexity: Say what the complexity is.
    keepBrew: A potion's own nature cannot be removed. Reveal it instead.
    examinedToday: "{name} has examined it today."
    tasteFirst: It must be tasted first.
    examineWith: An item is examined with Arcana, Nature, Religion or History.
    nothingToLearn: There is nothing more to learn of {item} that way.
    lacksSpell: "{name} does not have that spell."
    noComponent: "{spell} consumes {material}, worth {cost} gp, which {name} does not carry."
    noComponentOne: "{spell} consumes {material}, which {name} does not carry."
    noComponentCoin: The component of {spell} costs {cost} gp, and {name} has {worth} gp in coin.
