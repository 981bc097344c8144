GRIT:
  rule:
    archetypes:
      name: Archetypes
      hint: A faction, a Silver City domain or an Underworld pact, with perks and soul essence from the DM.
      handout: "You may belong to one archetype: a faction, a domain of the Silver City as a fallen angel, or a pact of the Underworld. The DM names those of this campaign. As the story moves on, the DM hands out soul essence and your archetype's perks, some of which cost essence."
  field: { growthEssence: Soul essence it costs }
  refusal:
    oneArchetype: "{name} belongs to {item}, and can have only one archetype."
    noArchetype: For {item}, {name} needs an archetype.
    noEssence: "{item} costs {cost} soul essence, and {name} has {count}."
  growth:
    essence: "{count} soul essence"
    essenceNow: "{name} has {count} soul essence."
    panel: { archetypes: Archetype }
