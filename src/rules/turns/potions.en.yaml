GRIT:
  rule:
    potions:
      name: Potions
      value:
        srd: { name: As in the SRD, hint: A potion takes an action. }
        action-maximum:
          name: Quick or full
          hint: A healing potion is rolled as a bonus action, and heals its maximum as an action.
          handout: Gulp a healing potion as a bonus action and roll its dice, or take an action over it and regain the most that it can give. Other potions take an action.
        bonus-drink:
          name: A bonus action
          hint: Drinking is a bonus action. Feeding a potion to another is an action.
          handout: Drinking a potion takes a bonus action. Feeding one to a creature within {reach} feet takes an action.
      option:
        reach: { label: Feet to feed one }
  option:
    quick-drink:
      question: A bonus action rolls the potion's dice. An action gives all that it can.
      label: "Bonus action: roll"
      decline: "Action: maximum"
  source: { potionMaximum: Maximum of the dice }
  refusal: { tooFarToFeed: "A potion can be fed only to a creature within {feet} feet." }
