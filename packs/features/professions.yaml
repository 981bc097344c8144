- folder: Professions
  shared: { type: feature }
  entries:
    Weaponsmith:
      icon: sword-smithing
      identifier: weaponsmith
      house: { growthKind: profession, growthTool: smiths-tools }
      text: >-
        You forge and grind arms, and may repair magic weapons. You are proficient with smith's tools.
    Armorsmith:
      icon: anvil-impact
      identifier: armorsmith
      house: { growthKind: profession, growthTool: smiths-tools }
      text: >-
        You raise plate and close mail, and may repair magic armor and shields. You are proficient with smith's tools.
    Alchemist:
      icon: bubbling-flask
      identifier: alchemist
      house: { growthKind: profession, growthTool: alchemists-supplies }
      text: >-
        You distill and compound, and know a potion better than most. You are proficient with alchemist's supplies.
    Herbalist:
      icon: herbs-bundle
      identifier: herbalist
      house: { growthKind: profession, growthTool: herbalism-kit }
      text: >-
        You know what grows where, and brew healing potions from it. You are proficient with the herbalism kit.
    Leatherworker:
      icon: animal-hide
      identifier: leatherworker
      house: { growthKind: profession, growthTool: leatherworkers-tools }
      text: >-
        You tan hides, and cut them into armor, packs and boots. You are proficient with leatherworker's tools.
    Woodworker:
      icon: hand-saw
      identifier: woodworker
      house: { growthKind: profession, growthTool: woodcarvers-tools }
      text: >-
        You turn timber into hafts, shields and arrows. You are proficient with woodcarver's tools.
    Tailor:
      icon: sewing-needle
      identifier: tailor
      house: { growthKind: profession, growthTool: weavers-tools }
      text: >-
        You spin, weave and sew, from rope to court dress. You are proficient with weaver's tools.
    Jeweler:
      icon: diamond-ring
      identifier: jeweler
      house: { growthKind: profession, growthTool: jewelers-tools }
      text: >-
        You cut stones and work fine metal. You are proficient with jeweler's tools.
    Scribe:
      icon: quill-ink
      identifier: scribe
      house: { growthKind: profession, growthTool: calligraphers-supplies }
      text: >-
        You copy books, draw up contracts and pen scrolls. You are proficient with calligrapher's supplies.
    Tinkerer:
      icon: tinker
      identifier: tinkerer
      house: { growthKind: profession, growthTool: tinkers-tools }
      text: >-
        You build and mend whatever has springs, pins or hinges. You are proficient with tinker's tools.
- folder: Professions/Specializations
  shared: { type: feature }
  entries:
    Bladesmith:
      icon: sword-mold
      bonuses: damage 1 when melee weapon
      house: { growthKind: specialization, growthTool: smiths-tools, growthLevel: 5, growthNeeds: [Weaponsmith] }
      text: >-
        Needs Weaponsmith and level 5. Your proficiency with smith's tools is doubled. The edges that you keep add 1 to
        your melee weapon damage.
    Harness Fitter:
      icon: armor-upgrade
      bonuses: unburdened
      house: { growthKind: specialization, growthTool: smiths-tools, growthLevel: 5, growthNeeds: [Armorsmith] }
      text: >-
        Needs Armorsmith and level 5. Your proficiency with smith's tools is doubled. Armor that you have fitted to
        yourself never slows you, whatever your Strength.
    Toxicologist:
      icon: poison-bottle
      bonuses: advantage when save poison
      house: { growthKind: specialization, growthTool: alchemists-supplies, growthLevel: 5, growthNeeds: [Alchemist] }
      text: >-
        Needs Alchemist and level 5. Your proficiency with alchemist's supplies is doubled. Years of small doses give
        you advantage on saves against poison.
    Apothecary:
      icon: medicine-pills
      bonuses: advantage when med
      house: { growthKind: specialization, growthTool: herbalism-kit, growthLevel: 5, growthNeeds: [Herbalist] }
      text: >-
        Needs Herbalist and level 5. Your proficiency with the herbalism kit is doubled. You have advantage on Medicine
        checks.
    Saddler:
      icon: saddle
      bonuses: advantage when ani
      house:
        { growthKind: specialization, growthTool: leatherworkers-tools, growthLevel: 5, growthNeeds: [Leatherworker] }
      text: >-
        Needs Leatherworker and level 5. Your proficiency with leatherworker's tools is doubled. Beasts are at ease in
        your tack: you have advantage on Animal Handling checks.
    Bowyer:
      icon: high-shot
      bonuses: damage 1 when ranged weapon
      house: { growthKind: specialization, growthTool: woodcarvers-tools, growthLevel: 5, growthNeeds: [Woodworker] }
      text: >-
        Needs Woodworker and level 5. Your proficiency with woodcarver's tools is doubled. The weapons that you tune add
        1 to your ranged weapon damage.
    Costumer:
      icon: cloak
      bonuses: roll 1d4 when dec
      house: { growthKind: specialization, growthTool: weavers-tools, growthLevel: 5, growthNeeds: [Tailor] }
      text: >-
        Needs Tailor and level 5. Your proficiency with weaver's tools is doubled. You always look the part, and add 1d4
        to Deception checks.
    Gemcutter:
      icon: cut-diamond
      bonuses: roll 1d4 when inv
      house: { growthKind: specialization, growthTool: jewelers-tools, growthLevel: 5, growthNeeds: [Jeweler] }
      text: >-
        Needs Jeweler and level 5. Your proficiency with jeweler's tools is doubled. No flaw gets past you: add 1d4 to
        Investigation checks.
    Runewright:
      icon: rune-stone
      bonuses: roll 1d4 when arc
      house: { growthKind: specialization, growthTool: calligraphers-supplies, growthLevel: 5, growthNeeds: [Scribe] }
      text: >-
        Needs Scribe and level 5. Your proficiency with calligrapher's supplies is doubled. You read the signs that
        magic is written in, and add 1d4 to Arcana checks.
    Clockmaker:
      icon: pocket-watch
      bonuses: roll 1d4 when slt
      house: { growthKind: specialization, growthTool: tinkers-tools, growthLevel: 5, growthNeeds: [Tinkerer] }
      text: >-
        Needs Tinkerer and level 5. Your proficiency with tinker's tools is doubled. Your fingers never shake: add 1d4
        to Sleight of Hand checks.
- folder: Professions/Combinations
  shared: { type: feature }
  entries:
    Master of the Forge:
      icon: blacksmith
      bonuses: [ac 1 when armored, resistance fire]
      house:
        {
          growthKind: combination,
          growthLevel: 10,
          growthNeeds: [Bladesmith, Harness Fitter],
          growthTask: Unlock this combination in the campaign.,
        }
      text: >-
        Needs Bladesmith, Harness Fitter and level 10. While you wear armor, your AC is 1 higher. You resist fire
        damage.
    Physician:
      icon: caduceus
      bonuses: conditionImmunity poisoned
      uses: 1
      per: short
      actions: { name: Treat, healing: 2d8, cures: poisoned }
      house:
        {
          growthKind: combination,
          growthLevel: 10,
          growthNeeds: [Toxicologist, Apothecary],
          growthTask: Unlock this combination in the campaign.,
        }
      text: >-
        Needs Toxicologist, Apothecary and level 10. You cannot be poisoned. As an action, once between rests, you can
        end the poisoned condition on a creature beside you and restore 2d8 hit points to it.
    Wardmaker:
      icon: magic-shield
      bonuses: roll 1d4 when save magic
      house:
        {
          growthKind: combination,
          growthLevel: 10,
          growthNeeds: [Gemcutter, Runewright],
          growthTask: Unlock this combination in the campaign.,
        }
      text: >-
        Needs Gemcutter, Runewright and level 10. The graven stones that you wear add 1d4 to your saves against magic.
