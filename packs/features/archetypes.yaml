- folder: Archetypes
  shared: { type: feature }
  entries:
    The Lamplighters:
      icon: old-lantern
      bonuses: roll 2 when inv
      house: { growthKind: faction }
      text: >-
        A faction, as an example to copy and rename. Its members keep the roads lit and note who travels them. You add 2
        to Investigation checks.
    Domain of Vigil:
      icon: angel-wings
      bonuses: resistance radiant
      house: { growthKind: domain }
      text: >-
        A domain of the Silver City, as an example to copy and rename. You once stood guard on its walls, and fell for
        leaving your post. You resist radiant damage.
    Pact of Cinders:
      icon: burning-embers
      bonuses: resistance fire
      house: { growthKind: pact }
      text: >-
        A pact of the Underworld, as an example to copy and rename. Something below keeps a coal with your name on it.
        You resist fire damage.
- folder: Archetypes/Archetype Perks
  shared: { type: feature }
  entries:
    Eyes on Every Road:
      icon: all-seeing-eye
      bonuses: advantage when ins
      house: { growthKind: archetypePerk, growthNeeds: [The Lamplighters], growthEssence: 2 }
      text: >-
        Needs The Lamplighters, and costs 2 soul essence. You have advantage on Insight checks.
    Wings Remembered:
      icon: feathered-wing
      category: bonus
      uses: 1
      per: long
      actions: { name: Take wing, self: true, effects: { bonuses: fly 30, lasts: 1 minute } }
      house: { growthKind: archetypePerk, growthNeeds: [Domain of Vigil], growthEssence: 5 }
      text: >-
        Needs Domain of Vigil, and costs 5 soul essence. As a bonus action, once between long rests, gain a flying speed
        of 30 feet for a minute.
    Cinder Brand:
      icon: flaming-claw
      actions: { name: Cinder Brand, when: weapon, oncePerTurn: true, damage: 1d4 fire }
      house: { growthKind: archetypePerk, growthNeeds: [Pact of Cinders], growthEssence: 3 }
      text: >-
        Needs Pact of Cinders, and costs 3 soul essence. Once a turn, add 1d4 fire damage to a hit with a weapon.
