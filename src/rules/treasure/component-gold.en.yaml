GRIT:
  rule:
    component-gold:
      name: Spell components
      hint: Priced components are paid for in coin. Consumed ones must be in the inventory.
      handout: "When you cast a spell with a priced component, that price leaves your purse, and coins are changed as needed. You pay nothing if you carry the component. One that the spell consumes cannot be paid for: it must be in your inventory, worth the price, and is used up. The DM can allow a casting without it."
  loot: { paid: "{gold} gp is paid for the component.", component: its component }
