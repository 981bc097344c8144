GRIT:
  rule:
    inspiration:
      name: Inspiration
      value:
        srd: { name: As in the SRD, hint: "You have it or you do not, and it buys advantage on one roll." }
        points:
          name: Points
          hint: The DM awards points. They reroll a save, or add a die to an attack or its damage.
          handout: The DM awards inspiration points, and you can hold {max}. Spend {save} to roll a saving throw again, {attack} to add a d{faces} to an attack roll, or {damage} to add a d{faces} to damage. You may decide after you have seen the roll.
        none:
          name: None
          hint: The DM gives no inspiration. A bard's dice work as usual.
          handout: The DM awards no inspiration. A bard's inspiration dice work as usual.
      option:
        max: { label: Most points held }
        faces: { label: Die }
        save: { label: Cost of a save }
        attack: { label: Cost on an attack }
        damage: { label: Cost on damage }
      counter:
        inspiration:
          label: Inspiration
          hint: Awarded by the DM. Shift-click a roll or use its card to spend it.
  option:
    inspired: { label: Spend inspiration for advantage }
  source: { inspired: Inspiration }
  refusal: { noInspiration: "{name} has too little inspiration." }
