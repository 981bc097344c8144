GRIT:
  rule:
    identify-potions:
      name: Identifying potions
      hint: Found potions must be examined, tasted or risked, and may hide a side effect.
      option:
        dc: { label: DC before the potion's level }
        sideDC: { label: Added DC to find a side effect }
        sideEffect: { label: "1 found potion in this many has a side effect (0: none)" }
        tasting: { label: "1 taste in this many sets it off (0: none)" }
        minutes: { label: Minutes that a side effect lasts }
      handout: Once a day you may examine a found potion against DC {dc} + its level + the DM's modifier; an alchemist adds proficiency, and all others have disadvantage. One in {sideEffect} hides a good or bad side effect, which lasts {minutes} minutes and takes a roll {sideDC} higher to find. A taste gives you advantage, but 1 in {tasting} sets the side effect off, and drinking works in full and shows what the potion was. An alchemist can use up a dose to learn all about it, recipe included. Bought potions are clean, unless the seller was doubtful.
  veil:
    shape: { potion: potion }
    doubt: Doubtful seller
    doubtHint: It keeps its name, and may hide a side effect.
    field: { modifier: DC modifier, mustTaste: Must be tasted first }
    taste: Taste
    tasteHint: Gives advantage to examine it, and may set off a side effect.
    tastes: "{name} tastes {item}"
    noHarm: Nothing comes of it.
    breakDown: Break down
    breakDownHint: This uses up one dose, and yields all that there is to know and the recipe. Break it down?
    breaksDown: "{name} breaks down {item}"
    recipe: The recipe for {name} is learned.
  refusal: { notAPotion: "{name} is not a potion.", noAlchemist: "{name} is not an alchemist." }
