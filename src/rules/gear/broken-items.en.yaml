GRIT:
  rule:
    broken-items:
      option:
        dc: { label: Base DC of a repair }
        fee: { label: "Craftsman's fee, in percent" }
        penalty: { label: Weapon and tool penalty }
        worth: { label: "Worth, in percent" }
      name: Broken items
      hint: Below half its hit points an item is broken, and at 0 destroyed.
      handout: An item below half its hit points is broken, and at 0 it is destroyed. A broken weapon has −{penalty} to attack and damage, and scores a critical hit only on a 20, with the plain 5e formula. Broken armor or a broken shield gives half its bonus to AC, and has twice its check penalty. A broken tool has −{penalty} to checks, and a broken wand or staff uses twice the charges. Anything broken is worth {worth}% of its price. With downtime in play, a repair takes an hour for each hit point and a check of DC {dc} plus the item's level, or {fee}% of the price from a craftsman. To mend a magic item yourself, you need the right profession.
  source: { broken-items: "Broken {name}" }
