GRIT:
  rule:
    identify-items:
      name: Identifying items
      hint: The DM hands out magic items unidentified, and their complexities are found one by one.
      option:
        step: { label: DC for each step of rarity }
        fires: { label: "An unknown complexity fires on 1 use in (0: never)" }
      handout: Each bonus and power of an unidentified item is a complexity with its own DC, which rises by {step} for each step of rarity. Once a day for each item that you carry, you may examine it with Arcana, Nature, Religion or History; a weaponsmith or armorsmith adds proficiency for work of that trade, and all others have disadvantage. Detect Magic tells its school, Identify counts its complexities, and Commune, Contact Other Plane and Legend Lore put a question to the DM. An unknown complexity does nothing for you, but on 1 use in {fires} one fires by itself, perhaps at a friend. When all are known, so are the item's name, text and price.
  veil: { fires: "{name}'s {item} fires by itself. If it needs a target, chance picks {victim}." }
