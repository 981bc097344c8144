- folder: Magic Items/Armor/+1
  shared:
    rarity: rare
    magicalBonus: 1
    text: Warded to turn blows. Its wearer's AC is 1 higher than in the plain kind.
  entries:
    Leather Armor +1:
      base: Leather Armor
    Studded Leather Armor +1:
      base: Studded Leather Armor
    Hide Armor +1:
      base: Hide Armor
    Chain Shirt +1:
      base: Chain Shirt
    Scale Mail +1:
      base: Scale Mail
    Breastplate +1:
      base: Breastplate
    Half Plate Armor +1:
      base: Half Plate Armor
    Chain Mail +1:
      base: Chain Mail
    Splint Armor +1:
      base: Splint Armor
    Plate Armor +1:
      base: Plate Armor

- folder: Magic Items/Armor/+2
  shared:
    rarity: veryRare
    magicalBonus: 2
    text: Warded to turn blows. Its wearer's AC is 2 higher than in the plain kind.
  entries:
    Leather Armor +2:
      base: Leather Armor
    Studded Leather Armor +2:
      base: Studded Leather Armor
    Hide Armor +2:
      base: Hide Armor
    Chain Shirt +2:
      base: Chain Shirt
    Scale Mail +2:
      base: Scale Mail
    Breastplate +2:
      base: Breastplate
    Half Plate Armor +2:
      base: Half Plate Armor
    Chain Mail +2:
      base: Chain Mail
    Splint Armor +2:
      base: Splint Armor
    Plate Armor +2:
      base: Plate Armor

- folder: Magic Items/Armor/+3
  shared:
    rarity: legendary
    magicalBonus: 3
    text: Warded to turn blows. Its wearer's AC is 3 higher than in the plain kind.
  entries:
    Leather Armor +3:
      base: Leather Armor
    Studded Leather Armor +3:
      base: Studded Leather Armor
    Hide Armor +3:
      base: Hide Armor
    Chain Shirt +3:
      base: Chain Shirt
    Scale Mail +3:
      base: Scale Mail
    Breastplate +3:
      base: Breastplate
    Half Plate Armor +3:
      base: Half Plate Armor
    Chain Mail +3:
      base: Chain Mail
    Splint Armor +3:
      base: Splint Armor
    Plate Armor +3:
      base: Plate Armor

- folder: Magic Items/Armor/Adamantine and Mithral
  shared:
    rarity: uncommon
    material: adamantine
    bonuses: noCritical
    text: Braced with a black metal that nothing dents. Critical hits on the wearer count as ordinary hits.
  entries:
    Adamantine Chain Shirt:
      base: Chain Shirt
    Adamantine Scale Mail:
      base: Scale Mail
    Adamantine Breastplate:
      base: Breastplate
    Adamantine Half Plate Armor:
      base: Half Plate Armor
    Adamantine Chain Mail:
      base: Chain Mail
    Adamantine Splint Armor:
      base: Splint Armor
    Adamantine Plate Armor:
      base: Plate Armor

- folder: Magic Items/Armor/Adamantine and Mithral
  shared:
    rarity: uncommon
    material: mithral
    strength: 0
    stealthDisadvantage: false
    text: >-
      So light and supple that it needs no Strength and never hampers Stealth. A chain shirt or breastplate of it
      hides under everyday clothes.
  entries:
    Mithral Chain Shirt:
      base: Chain Shirt
    Mithral Scale Mail:
      base: Scale Mail
    Mithral Breastplate:
      base: Breastplate
    Mithral Half Plate Armor:
      base: Half Plate Armor
    Mithral Chain Mail:
      base: Chain Mail
    Mithral Splint Armor:
      base: Splint Armor
    Mithral Plate Armor:
      base: Plate Armor

- folder: Magic Items/Armor/Resistance
  shared: { base: Breastplate, icon: heart-armor, rarity: rare, attunement: true }
  entries:
    Armor of Acid Resistance:
      bonuses: resistance acid
      text: Armor of any sort, here a breastplate, whose wearer resists acid damage.
    Armor of Cold Resistance:
      bonuses: resistance cold
      text: Armor of any sort, here a breastplate, whose wearer resists cold damage.
    Armor of Fire Resistance:
      bonuses: resistance fire
      text: Armor of any sort, here a breastplate, whose wearer resists fire damage.
    Armor of Force Resistance:
      bonuses: resistance force
      text: Armor of any sort, here a breastplate, whose wearer resists force damage.
    Armor of Lightning Resistance:
      bonuses: resistance lightning
      text: Armor of any sort, here a breastplate, whose wearer resists lightning damage.
    Armor of Necrotic Resistance:
      bonuses: resistance necrotic
      text: Armor of any sort, here a breastplate, whose wearer resists necrotic damage.
    Armor of Poison Resistance:
      bonuses: resistance poison
      text: Armor of any sort, here a breastplate, whose wearer resists poison damage.
    Armor of Psychic Resistance:
      bonuses: resistance psychic
      text: Armor of any sort, here a breastplate, whose wearer resists psychic damage.
    Armor of Radiant Resistance:
      bonuses: resistance radiant
      text: Armor of any sort, here a breastplate, whose wearer resists radiant damage.
    Armor of Thunder Resistance:
      bonuses: resistance thunder
      text: Armor of any sort, here a breastplate, whose wearer resists thunder damage.

- folder: Magic Items/Armor/Dragon Scale Mail
  shared:
    base: Scale Mail
    icon: dorsal-scales
    rarity: veryRare
    attunement: true
    magicalBonus: 1
    uses: 1
    per: dawn
    actions:
      - { name: Sense dragon, self: true }
      - name: Resist a dragon
        activation: free
        pay: none
        self: true
        effects: { bonuses: advantage when save, lasts: 1 round, endsOn: roll }
  entries:
    Black Dragon Scale Mail:
      bonuses: resistance acid
      text: >-
        This +1 scale mail resists acid damage, and gives advantage on saves against any dragon's breath or Frightful
        Presence. Once a day, an action tells you how far off the nearest black dragon is, and which way, out to 30
        miles.
    Blue Dragon Scale Mail:
      bonuses: resistance lightning
      text: >-
        This +1 scale mail resists lightning damage, and gives advantage on saves against any dragon's breath or
        Frightful Presence. Once a day, an action tells you how far off the nearest blue dragon is, and which way, out
        to 30 miles.
    Brass Dragon Scale Mail:
      bonuses: resistance fire
      text: >-
        This +1 scale mail resists fire damage, and gives advantage on saves against any dragon's breath or Frightful
        Presence. Once a day, an action tells you how far off the nearest brass dragon is, and which way, out to 30
        miles.
    Bronze Dragon Scale Mail:
      bonuses: resistance lightning
      text: >-
        This +1 scale mail resists lightning damage, and gives advantage on saves against any dragon's breath or
        Frightful Presence. Once a day, an action tells you how far off the nearest bronze dragon is, and which way,
        out to 30 miles.
    Copper Dragon Scale Mail:
      bonuses: resistance acid
      text: >-
        This +1 scale mail resists acid damage, and gives advantage on saves against any dragon's breath or Frightful
        Presence. Once a day, an action tells you how far off the nearest copper dragon is, and which way, out to 30
        miles.
    Gold Dragon Scale Mail:
      bonuses: resistance fire
      text: >-
        This +1 scale mail resists fire damage, and gives advantage on saves against any dragon's breath or Frightful
        Presence. Once a day, an action tells you how far off the nearest gold dragon is, and which way, out to 30
        miles.
    Green Dragon Scale Mail:
      bonuses: resistance poison
      text: >-
        This +1 scale mail resists poison damage, and gives advantage on saves against any dragon's breath or
        Frightful Presence. Once a day, an action tells you how far off the nearest green dragon is, and which way,
        out to 30 miles.
    Red Dragon Scale Mail:
      bonuses: resistance fire
      text: >-
        This +1 scale mail resists fire damage, and gives advantage on saves against any dragon's breath or Frightful
        Presence. Once a day, an action tells you how far off the nearest red dragon is, and which way, out to 30
        miles.
    Silver Dragon Scale Mail:
      bonuses: resistance cold
      text: >-
        This +1 scale mail resists cold damage, and gives advantage on saves against any dragon's breath or Frightful
        Presence. Once a day, an action tells you how far off the nearest silver dragon is, and which way, out to 30
        miles.
    White Dragon Scale Mail:
      bonuses: resistance cold
      text: >-
        This +1 scale mail resists cold damage, and gives advantage on saves against any dragon's breath or Frightful
        Presence. Once a day, an action tells you how far off the nearest white dragon is, and which way, out to 30
        miles.

- folder: Magic Items/Armor
  entries:
    Armor of Invulnerability:
      base: Plate Armor
      icon: armor-upgrade
      rarity: legendary
      attunement: true
      uses: 1
      per: dawn
      bonuses: [mundaneResistance bludgeoning, mundaneResistance piercing, mundaneResistance slashing]
      actions:
        name: Invulnerable
        self: true
        effects: { bonuses: [immunity bludgeoning, immunity piercing, immunity slashing], lasts: 10 minutes }
      text: >-
        In this plate you resist all damage that is not magical. Once a day, an action makes that immunity for 10
        minutes, so long as you keep it on.
    Armor of Vulnerability (Bludgeoning):
      base: Plate Armor
      icon: armor-downgrade
      rarity: rare
      attunement: true
      bonuses: [resistance bludgeoning, vulnerability piercing, vulnerability slashing]
      text: >-
        In this plate you resist bludgeoning damage.

        Curse, which only Identify or attunement reveals: you are vulnerable to piercing and slashing damage, in the
        armor or out of it, until Remove Curse or the like frees you.
    Armor of Vulnerability (Piercing):
      base: Plate Armor
      icon: armor-downgrade
      rarity: rare
      attunement: true
      bonuses: [resistance piercing, vulnerability bludgeoning, vulnerability slashing]
      text: >-
        In this plate you resist piercing damage.

        Curse, which only Identify or attunement reveals: you are vulnerable to bludgeoning and slashing damage, in
        the armor or out of it, until Remove Curse or the like frees you.
    Armor of Vulnerability (Slashing):
      base: Plate Armor
      icon: armor-downgrade
      rarity: rare
      attunement: true
      bonuses: [resistance slashing, vulnerability bludgeoning, vulnerability piercing]
      text: >-
        In this plate you resist slashing damage.

        Curse, which only Identify or attunement reveals: you are vulnerable to bludgeoning and piercing damage, in
        the armor or out of it, until Remove Curse or the like frees you.
    Demon Armor:
      base: Plate Armor
      icon: spiked-armor
      rarity: veryRare
      attunement: true
      magicalBonus: 1
      actions:
        - { name: Claws, attack: melee, bonus: 1, damage: 1d8 + 1 slashing }
        - name: Face a demon
          activation: free
          self: true
          effects: { bonuses: [disadvantage when attack, disadvantage when save], lasts: 1 round, endsOn: roll }
      text: >-
        This +1 plate lets you speak Abyssal, and its taloned gauntlets make your unarmed strikes +1 magic weapons
        that deal 1d8 slashing damage.

        Curse: it will not come off without Remove Curse or the like. In it, you have disadvantage when you attack a
        demon, or save against a demon's spells and powers.
    Dwarven Plate:
      base: Plate Armor
      icon: dwarf-helmet
      rarity: veryRare
      magicalBonus: 2
      actions: { name: Stand firm, activation: reaction, self: true }
      text: >-
        Squat, massive +2 plate. When something forces you along the ground, a reaction takes up to 10 feet off the
        distance.
    Elven Chain:
      base: Chain Shirt
      icon: mail-shirt
      rarity: rare
      magicalBonus: 1
      text: A +1 chain shirt as fine as linen. Anyone counts as proficient in it, trained in medium armor or not.
    Glamoured Studded Leather Armor:
      base: Studded Leather Armor
      icon: ninja-armor
      rarity: rare
      magicalBonus: 1
      actions: { name: Glamour, activation: bonus, self: true }
      text: >-
        A bonus action makes this +1 studded leather look like any clothes or armor that you care to imagine, until
        you change it or take it off. Its bulk and weight stay the same.
    Plate Armor of Etherealness:
      base: Plate Armor
      icon: chest-armor
      rarity: legendary
      attunement: true
      uses: 1
      per: dawn
      actions: { casts: Etherealness, lasts: 10 minutes }
      text: >-
        Once a day, an action and a word put you under Etherealness for 10 minutes. Another action ends it sooner, as
        does shedding the armor.

- folder: Magic Items/Shields
  shared: { base: Shield }
  entries:
    Shield +1:
      icon: magic-shield
      rarity: uncommon
      magicalBonus: 1
      text: Warded to meet each blow. It gives 1 more AC than a plain shield.
    Shield +2:
      icon: magic-shield
      rarity: rare
      magicalBonus: 2
      text: Warded to meet each blow. It gives 2 more AC than a plain shield.
    Shield +3:
      icon: magic-shield
      rarity: veryRare
      magicalBonus: 3
      text: Warded to meet each blow. It gives 3 more AC than a plain shield.
    Animated Shield:
      icon: winged-shield
      rarity: veryRare
      attunement: true
      actions: { name: Animate, activation: bonus, self: true, effects: { lasts: 1 minute } }
      text: >-
        Bonus action: for a minute it floats beside you and guards you as if held, with both your hands free. Another
        bonus action ends that, as does your being incapacitated or killed. It then returns to a free hand, or drops.
    Arrow-Catching Shield:
      icon: arrows-shield
      rarity: rare
      attunement: true
      actions:
        - { name: Draw the shot, activation: reaction, self: true }
        - name: Catch the shot
          trigger: hit
          when: ranged
          activation: free
          self: true
          effects: { bonuses: ac 2, lasts: instant }
      text: >-
        Against ranged attacks it gives 2 more AC than a plain shield. When one is aimed at a target within 5 feet, a
        reaction draws it onto you.
    Shield of Missile Attraction:
      icon: shield-impact
      rarity: rare
      attunement: true
      actions:
        name: Resist missile
        trigger: hit
        activation: free
        self: true
        effects: { bonuses: halveHit when ranged weapon, lasts: instant }
        when: ranged weapon
      text: >-
        Its bearer resists the damage of ranged weapon attacks.

        Curse: every such attack on a target within 10 feet comes at you instead. Once you attune, that holds with or
        without the shield, until Remove Curse or the like frees you.
    Spellguard Shield:
      icon: shield-reflect
      rarity: veryRare
      attunement: true
      bonuses: [advantage when save magic, guarded when spell]
      text: Behind it you save against all magic with advantage, and spell attacks on you are at disadvantage.
