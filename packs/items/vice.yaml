- folder: Consumables/Drinks
  shared: { type: consumable, material: glass, actions: { name: Drink } }
  entries:
    Ale (mug):
      icon: beer-stein
      price: 4 cp
      weight: 1
      house: { drinkStrength: 1 }
      text: Brown, flat and safer than the well.
    Wine (cup):
      icon: wine-glass
      price: 5 cp
      weight: 0.5
      house: { drinkStrength: 1 }
      text: Last year's red, cut with a little water.
    Heather Mead (horn):
      icon: hunting-horn
      price: 2 sp
      weight: 1
      house: { drinkStrength: 2 }
      text: Sweet enough to hide how strong it is. It counts as two drinks toward the next save.
    Plum Brandy (glass):
      icon: glass-shot
      price: 5 sp
      weight: 0.25
      house: { drinkStrength: 2 }
      text: Clear, fragrant and distilled behind a barn. It counts as two drinks toward the next save.
    Anvil Water (thimble):
      icon: brandy-bottle
      price: 2 gp
      weight: 0.25
      house: { drinkStrength: 4 }
      text: Smiths also use it to strip rust. It counts as four drinks toward the next save.

- folder: Consumables/Drugs
  shared: { type: consumable, material: cloth }
  entries:
    Drover's Chew:
      icon: linden-leaf
      price: 2 sp
      house: { drugDC: 8, drugNarcotic: true }
      actions:
        name: Take
        self: true
        effects: { bonuses: [roll 2 when initiative, roll 1 when prc], lasts: 4 hours }
      text: >-
        A bitter leaf that keeps night watches awake. For 4 hours you have +2 to initiative and +1 to Perception. A
        narcotic, DC 8.
    Hushmilk:
      icon: poppy
      price: 5 gp
      material: glass
      house: { drugDC: 11, drugNarcotic: true, drugPenalty: wis }
      actions:
        name: Take
        self: true
        effects: { bonuses: [conditionImmunity frightened, disadvantage when initiative], lasts: 2 hours }
      text: >-
        A chalky syrup that makes everything seem far away. For 2 hours nothing frightens you, and you have disadvantage
        on initiative. A narcotic, DC 11, and dependence on it also hampers Wisdom.
    Lampwick:
      icon: candle-flame
      price: 8 gp
      house: { drugDC: 10, drugAddiction: minor, drugAbility: con, drugDamage: "1" }
      actions:
        name: Take
        self: true
        effects: { bonuses: [advantage when check int], lasts: 1 hour }
      text: >-
        A resin-soaked thread that students burn and breathe. For an hour you have advantage on Intelligence checks. It
        deals 1 Constitution damage, and risks a minor addiction at DC 10.
    Gilt:
      icon: powder
      price: 20 gp
      house: { drugDC: 13, drugAddiction: moderate, drugAbility: wis, drugDamage: 1d2 }
      actions:
        name: Take
        self: true
        effects: { bonuses: [roll 1d4 when check cha], lasts: 1 hour }
      text: >-
        A yellow dust, rubbed on the gums before a ball. For an hour you add 1d4 to Charisma checks. It deals 1d2 Wisdom
        damage, and risks a moderate addiction at DC 13.
    Ox Tears:
      icon: bull
      price: 35 gp
      material: glass
      house:
        { drugDC: 14, drugNarcotic: true, drugPenalty: str, drugAddiction: moderate, drugAbility: int, drugDamage: 1d2 }
      actions:
        name: Take
        self: true
        effects: { bonuses: [advantage when check str, damage 2 when melee weapon], lasts: 10 minutes }
      text: >-
        Red drops from the fighting pits. For 10 minutes you have advantage on Strength checks and +2 damage with melee
        weapons. It deals 1d2 Intelligence damage, and risks a moderate addiction. Also a narcotic, DC 14, and dependence
        on it also hampers Strength.
    Widow's Lantern:
      icon: mushroom-gills
      price: 90 gp
      house:
        { drugDC: 16, drugNarcotic: true, drugPenalty: cha, drugAddiction: severe, drugAbility: con, drugDamage: 1d4 }
      actions:
        name: Take
        self: true
        effects: { bonuses: [darkvision 120, spellDC 1, advantage when save concentration], lasts: 1 hour }
      text: >-
        A cap that glows on old graves. For an hour you have darkvision to 120 feet, +1 to your spell save DC and
        advantage on saves to keep concentration. It deals 1d4 Constitution damage, and risks a severe addiction. Also a
        narcotic, DC 16, and dependence on it also hampers Charisma.
