- folder: Formulas
  shared: { type: feature }
  entries:
    "Formula: Bag of Holding":
      icon: scroll-quill
      house:
        {
          growthKind: formula,
          formulaMakes: items/Bag of Holding,
          formulaGold: 500,
          formulaWeeks: 4,
          formulaMaterial: Phase Spider Silk,
        }
      text: >-
        Stitching that folds more room into a bag than its hide encloses. It takes 500 gp, 4 workweeks and one Phase
        Spider Silk.
    "Formula: Cloak of Protection":
      icon: scroll-quill
      house:
        {
          growthKind: formula,
          formulaMakes: items/Cloak of Protection,
          formulaGold: 600,
          formulaWeeks: 5,
          formulaMaterial: Griffon Down,
        }
      text: >-
        A lining that turns blows and ill luck aside. It takes 600 gp, 5 workweeks and one Griffon Down.
    "Formula: Goggles of Night":
      icon: scroll-quill
      house:
        {
          growthKind: formula,
          formulaMakes: items/Goggles of Night,
          formulaGold: 400,
          formulaWeeks: 3,
          formulaMaterial: Deep Cave Quartz,
        }
      text: >-
        Lenses ground in the dark, which remember it. It takes 400 gp, 3 workweeks and one Deep Cave Quartz.
    "Formula: Wand of Magic Missiles":
      icon: scroll-quill
      house:
        {
          growthKind: formula,
          formulaMakes: items/Wand of Magic Missiles,
          formulaGold: 500,
          formulaWeeks: 4,
          formulaMaterial: Lightning-Struck Rowan,
        }
      text: >-
        A wand that is taught one spell and never misses with it. It takes 500 gp, 4 workweeks and one Lightning-Struck
        Rowan.
    "Formula: Ring of Protection":
      icon: scroll-quill
      house:
        {
          growthKind: formula,
          formulaMakes: items/Ring of Protection,
          formulaGold: 3000,
          formulaWeeks: 10,
          formulaMaterial: Star Iron,
        }
      text: >-
        A band that is cast in one pour under an open sky. It takes 3,000 gp, 10 workweeks and one Star Iron.
    "Formula: Flame Tongue":
      icon: scroll-quill
      house:
        {
          growthKind: formula,
          formulaMakes: items/Flame Tongue,
          formulaGold: 5000,
          formulaWeeks: 14,
          formulaMaterial: Salamander Heart Ember,
        }
      text: >-
        A blade that is folded around a fire and never quenched. It takes 5,000 gp, 14 workweeks and one Salamander
        Heart Ember.
