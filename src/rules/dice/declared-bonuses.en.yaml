GRIT:
  rule:
    declared-bonuses:
      name: Declared bonuses
      hint: An optional bonus counts only if it is chosen before the roll.
      handout: Whatever you could choose to add to a roll counts only if you say so before you roll. You may tell the DM in secret ahead of time, and it then goes on the next roll that it fits. Rerolls and pushing a 1 stay open afterwards.
  option:
    inspire-attack: { label: "Inspiration: add a die to the attack" }
    inspire-damage: { label: "Inspiration: add a die to the damage" }
  button:
    inspire-attack: "Inspiration: add to the attack"
    inspire-damage: "Inspiration: add to the damage"
  source: { inspire-attack: Inspiration for an attack, inspire-damage: Inspiration for damage }
  declare: { title: Declare in secret, told: "{name} will add {bonus} to the next roll that it fits." }
  refusal: { noSuchBonus: "{name} has no optional bonus called “{bonus}”." }
