GRIT:
  rule:
    identify-items:
      name: Identifying items
      hint: The DM hands out magic items unidentified, and their complexities are found one by one.
      option:
        step: { label: DC for each step of rarity }
        fires: { label: "An unknown complexity fires on 1 use in (0: never)" }
      handout: >-
        Each bonus and power of an unidentified item is a complexity with its own DC, which rises by {step} for each
        step of rarity. Once a day for each item that you carry, you may examine it with Arcana, Nature, Religion or
        History; a weaponsmith or armorsmith adds proficiency for work of that trade, and all others have disadvantage.
        Detect Magic tells its school, Identify counts its complexities, and Commune, Contact Other Plane and Legend
        Lore put a question to the DM. An unknown complexity does nothing for you, but on 1 use in {fires} one fires by
        itself, perhaps at a friend. When all are known, so are the item's name, text and price.
    identify-potions:
      name: Identifying potions
      hint: Found potions must be examined, tasted or risked, and may hide a side effect.
      option:
        dc: { label: DC before the potion's level }
        sideDC: { label: Added DC to find a side effect }
        sideEffect: { label: "1 found potion in this many has a side effect (0: none)" }
        tasting: { label: "1 taste in this many sets it off (0: none)" }
        minutes: { label: Minutes that a side effect lasts }
      handout: >-
        Once a day you may examine a found potion against DC {dc} + its level + the DM's modifier; an alchemist adds
        proficiency, and all others have disadvantage. One in {sideEffect} hides a good or bad side effect, which lasts
        {minutes} minutes and takes a roll {sideDC} higher to find. A taste gives you advantage, but 1 in {tasting} sets
        the side effect off, and drinking works in full and shows what the potion was. An alchemist can use up a dose to
        learn all about it, recipe included. Bought potions are clean, unless the seller was doubtful.
    coin-weight:
      name: Looted coin
      hint: Only looted coin has weight, until the party is back in town.
      option:
        perPound: { label: Coins in a pound }
      handout: >-
        Coin that you bring from town weighs nothing. Coin that you gain since then weighs a pound for every {perPound}
        pieces, until the DM says that you are back in town. Whatever you pay comes out of the loot first.
    component-gold:
      name: Spell components
      hint: Priced components are paid for in coin. Consumed ones must be in the inventory.
      handout: >-
        When you cast a spell with a priced component, that price leaves your purse, and coins are changed as needed.
        You pay nothing if you carry the component. One that the spell consumes cannot be paid for: it must be in your
        inventory, worth the price, and is used up. The DM can allow a casting without it.
  title: { examine: "{name}: {skill}" }
  source: { craft: Craft, noCraft: Not skilled in the craft, tasted: Tasted }
  loot:
    town: Back in town
    carried: "Looted coin: {count} pieces, {pounds} lb"
    carriedOne: "Looted coin: one piece, {pounds} lb"
    banked: "{name}: {count} looted coins no longer weigh."
    bankedOne: "{name}: one looted coin no longer weighs."
    paid: "{gold} gp is paid for the component."
    component: its component
  veil:
    name: Unidentified {shape}
    shape: { weapon: weapon, armor: armor, shield: shield, potion: potion, thing: item }
    seenAs: "Players see: {name}"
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
    doubt: Doubtful seller
    doubtHint: It keeps its name, and may hide a side effect.
    known: Known
    stirred: Has fired
    field:
      cover: Name until identified
      label: In your own words
      dc: DC
      skills: Found with
      side: Side effect
      modifier: DC modifier
      mustTaste: Must be tasted first
    is:
      plus: "A {bonus} magic bonus"
      strike: Its blows carry more than a plain weapon's
      strikeOf: "Its blows deal {formula} {type}"
      lasting: "{kind} {value} {type}"
      lastingWhen: "{kind} {value} {type} ({last})"
      lastingBoth: "{kind} {value} {type} ({before}, {last})"
      power: "Power: {name}"
      ownPower: A power of its own
      nature: Its nature
      side: "Side effect: {name}"
      noSide: No side effect
    side:
      {
        fleet: Fleet feet,
        keen: Keen senses,
        tough: Tough skin,
        owlish: Night eyes,
        queasy: Queasiness,
        leaden: Leaden limbs,
        shaky: Shaking hands,
        ringing: Ringing ears,
      }
    struck: "{name} takes the blow."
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
    fires: "{name}'s {item} fires by itself. If it needs a target, chance picks {victim}."
    taste: Taste
    tasteHint: Gives advantage to examine it, and may set off a side effect.
    tastes: "{name} tastes {item}"
    noHarm: Nothing comes of it.
    breakDown: Break down
    breakDownHint: This uses up one dose, and yields all that there is to know and the recipe. Break it down?
    breaksDown: "{name} breaks down {item}"
    recipe: The recipe for {name} is learned.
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
    nothingToLearn: "There is nothing more to learn of {item} that way."
    lacksSpell: "{name} does not have that spell."
    notAPotion: "{name} is not a potion."
    noAlchemist: "{name} is not an alchemist."
    noLoot: No looted coin is being carried.
    noComponent: "{spell} consumes {material}, worth {cost} gp, which {name} does not carry."
    noComponentOne: "{spell} consumes {material}, which {name} does not carry."
    noComponentCoin: "The component of {spell} costs {cost} gp, and {name} has {worth} gp in coin."
