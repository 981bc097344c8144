- folder: Magic Items/Weapons/+1
  shared:
    rarity: uncommon
    magicalBonus: 1
    text: Enchanted to strike true. It adds 1 to its attack and damage rolls, and its blows count as magical.
  entries:
    Battleaxe +1:
      base: Battleaxe
    Dagger +1:
      base: Dagger
    Greataxe +1:
      base: Greataxe
    Greatsword +1:
      base: Greatsword
    Halberd +1:
      base: Halberd
    Hand Crossbow +1:
      base: Hand Crossbow
    Handaxe +1:
      base: Handaxe
    Heavy Crossbow +1:
      base: Heavy Crossbow
    Light Crossbow +1:
      base: Light Crossbow
    Longbow +1:
      base: Longbow
    Longsword +1:
      base: Longsword
    Mace +1:
      base: Mace
    Maul +1:
      base: Maul
    Quarterstaff +1:
      base: Quarterstaff
    Rapier +1:
      base: Rapier
    Scimitar +1:
      base: Scimitar
    Shortbow +1:
      base: Shortbow
    Shortsword +1:
      base: Shortsword
    Spear +1:
      base: Spear
    Warhammer +1:
      base: Warhammer

- folder: Magic Items/Weapons/+2
  shared:
    rarity: rare
    magicalBonus: 2
    text: Enchanted to strike true. It adds 2 to its attack and damage rolls, and its blows count as magical.
  entries:
    Battleaxe +2:
      base: Battleaxe
    Dagger +2:
      base: Dagger
    Greataxe +2:
      base: Greataxe
    Greatsword +2:
      base: Greatsword
    Halberd +2:
      base: Halberd
    Hand Crossbow +2:
      base: Hand Crossbow
    Handaxe +2:
      base: Handaxe
    Heavy Crossbow +2:
      base: Heavy Crossbow
    Light Crossbow +2:
      base: Light Crossbow
    Longbow +2:
      base: Longbow
    Longsword +2:
      base: Longsword
    Mace +2:
      base: Mace
    Maul +2:
      base: Maul
    Quarterstaff +2:
      base: Quarterstaff
    Rapier +2:
      base: Rapier
    Scimitar +2:
      base: Scimitar
    Shortbow +2:
      base: Shortbow
    Shortsword +2:
      base: Shortsword
    Spear +2:
      base: Spear
    Warhammer +2:
      base: Warhammer

- folder: Magic Items/Weapons/+3
  shared:
    rarity: veryRare
    magicalBonus: 3
    text: Enchanted to strike true. It adds 3 to its attack and damage rolls, and its blows count as magical.
  entries:
    Battleaxe +3:
      base: Battleaxe
    Dagger +3:
      base: Dagger
    Greataxe +3:
      base: Greataxe
    Greatsword +3:
      base: Greatsword
    Halberd +3:
      base: Halberd
    Hand Crossbow +3:
      base: Hand Crossbow
    Handaxe +3:
      base: Handaxe
    Heavy Crossbow +3:
      base: Heavy Crossbow
    Light Crossbow +3:
      base: Light Crossbow
    Longbow +3:
      base: Longbow
    Longsword +3:
      base: Longsword
    Mace +3:
      base: Mace
    Maul +3:
      base: Maul
    Quarterstaff +3:
      base: Quarterstaff
    Rapier +3:
      base: Rapier
    Scimitar +3:
      base: Scimitar
    Shortbow +3:
      base: Shortbow
    Shortsword +3:
      base: Shortsword
    Spear +3:
      base: Spear
    Warhammer +3:
      base: Warhammer

- folder: Magic Items/Ammunition
  shared:
    rarity: uncommon
    magicalBonus: 1
    quantity: 1
    text: The shot adds 1 to its attack and damage rolls. A hit spends the enchantment, and a miss does not.
  entries:
    Arrow +1:
      base: Arrow
    Blowgun Needle +1:
      base: Blowgun Needle
    Crossbow Bolt +1:
      base: Crossbow Bolt
    Sling Bullet +1:
      base: Sling Bullet

- folder: Magic Items/Ammunition
  shared:
    rarity: rare
    magicalBonus: 2
    quantity: 1
    text: The shot adds 2 to its attack and damage rolls. A hit spends the enchantment, and a miss does not.
  entries:
    Arrow +2:
      base: Arrow
    Blowgun Needle +2:
      base: Blowgun Needle
    Crossbow Bolt +2:
      base: Crossbow Bolt
    Sling Bullet +2:
      base: Sling Bullet

- folder: Magic Items/Ammunition
  shared:
    rarity: veryRare
    magicalBonus: 3
    quantity: 1
    text: The shot adds 3 to its attack and damage rolls. A hit spends the enchantment, and a miss does not.
  entries:
    Arrow +3:
      base: Arrow
    Blowgun Needle +3:
      base: Blowgun Needle
    Crossbow Bolt +3:
      base: Crossbow Bolt
    Sling Bullet +3:
      base: Sling Bullet

- folder: Magic Items/Ammunition
  entries:
    Arrow of Slaying:
      base: Arrow
      icon: thorned-arrow
      rarity: veryRare
      quantity: 1
      uses: 1
      actions: { name: Slay, when: ranged weapon, save: con half, dc: 17, damage: 6d10 piercing saved }
      text: >-
        Made to kill one kind of creature, as broad as dragons or as narrow as blue ones. Such a creature, if hurt by
        it, takes 6d10 more piercing damage (DC 17 Constitution save for half), and the arrow is ordinary from then
        on. Bolts and bullets of slaying work alike.

- folder: Magic Items/Weapons
  entries:
    Berserker Axe:
      base: Battleaxe
      icon: war-axe
      rarity: rare
      attunement: true
      magicalBonus: 1
      bonuses: hitPointMaximum @details.level
      actions:
        - name: Resist the rage
          activation: free
          self: true
          save: wis
          dc: 15
          effects: { name: Berserk }
        - {
            name: Wield another weapon,
            activation: free,
            pay: none,
            self: true,
            effects: { bonuses: disadvantage when attack weapon, lasts: 1 round, endsOn: roll },
          }
      text: >-
        A +1 axe of any sort. Attunement raises your hit point maximum by your level.

        Curse: you will not let it out of reach, and other weapons attack at disadvantage while you see or hear a foe
        within 60 feet. When an enemy damages you, pass a DC 15 Wisdom save or go berserk: every action goes on axe
        attacks against whoever is nearest (ties at random), moving on as each one falls. The fit passes when your
        turn begins with nobody to see or hear within 60 feet.
    Dagger of Venom:
      base: Dagger
      icon: dripping-knife
      rarity: rare
      magicalBonus: 1
      uses: 1
      per: dawn
      actions:
        - { name: Coat, self: true, effects: { lasts: 1 minute } }
        - name: Venom
          when: weapon
          pay: none
          save: con
          dc: 15
          damage: 2d10 poison saved
          effects: { name: Venom, conditions: poisoned, lasts: 1 minute }
      text: >-
        A +1 dagger. Once a day, an action makes it weep black venom for a minute. The first creature hit in that time
        makes a DC 15 Constitution save. Failure means 2d10 poison damage and a minute poisoned.
    Dancing Sword:
      base: Longsword
      icon: spinning-sword
      rarity: veryRare
      attunement: true
      actions: { name: Dance, activation: bonus, attack: melee, range: 30, damage: 1d8 slashing }
      text: >-
        A sword of any sort. Bonus action: let it loose to fly 30 feet and strike a creature beside it, with your own
        attack and damage figures. Each later bonus action moves it as far and strikes again, always within 30 feet of
        you.

        After its fourth strike it flies 30 feet back toward your hand, and drops if it is blocked or your hands are
        full. Seizing it, or leaving it over 30 feet behind, also ends the dance.
    Defender:
      base: Longsword
      icon: sword-clash
      rarity: legendary
      attunement: true
      magicalBonus: 3
      actions:
        - name: Guard 1
          activation: free
          self: true
          effects: { bonuses: [ac 1, roll -1 when attack bound, damage -1 when bound], lasts: makerStart }
        - name: Guard 2
          activation: free
          self: true
          effects: { bonuses: [ac 2, roll -2 when attack bound, damage -2 when bound], lasts: makerStart }
        - name: Guard 3
          activation: free
          self: true
          effects: { bonuses: [ac 3, roll -3 when attack bound, damage -3 when bound], lasts: makerStart }
      text: >-
        A +3 sword of any sort. With your first swing of a turn, you may move 1, 2 or all 3 points of that bonus from
        its attack and damage to your AC. The split stands until your next turn begins, and guards you only while the
        sword is in hand.
    Dragon Slayer:
      base: Longsword
      icon: sword-brandish
      rarity: rare
      magicalBonus: 1
      extraDamage: 3d6 slashing when dragon
      text: >-
        A +1 sword of any sort. It bites 3d6 deeper into anything of the dragon type, wyverns and dragon turtles
        included.
    Dwarven Thrower:
      base: Warhammer
      icon: thor-hammer
      rarity: veryRare
      attunement: true
      magicalBonus: 3
      thrown: 20/60
      thrownDamage: 2d8
      bonuses: damage 1d8 when ranged weapon giant
      text: >-
        Only a dwarf can attune to this +3 warhammer. It can be thrown (20/60 feet) for 1d8 extra damage, or 2d8 extra
        against a giant, and is back in your hand as soon as the attack is over.
    Flame Tongue:
      base: Longsword
      icon: fire-dash
      rarity: rare
      attunement: true
      actions: { name: Ignite, activation: bonus, self: true, effects: { bonuses: damage 2d6 fire when bound } }
      text: >-
        A sword of any sort. A bonus action and a word set it alight or put it out, and it also goes out when sheathed
        or dropped. Alight, its hits add 2d6 fire damage, and it shines bright to 40 feet and dim to 80.
    Frost Brand:
      base: Longsword
      icon: shard-sword
      rarity: veryRare
      attunement: true
      extraDamage: 1d6 cold
      bonuses: resistance fire
      text: >-
        A sword of any sort, whose hits add 1d6 cold damage and whose holder resists fire. In freezing air it shines
        bright to 10 feet and dim to 20. Once an hour, drawing it can snuff every ordinary flame within 30 feet.
    Giant Slayer:
      base: Battleaxe
      icon: sharp-axe
      rarity: rare
      magicalBonus: 1
      actions: { name: Topple, when: weapon giant, save: str, dc: 15, effects: { conditions: prone } }
      extraDamage: 2d6 slashing when giant
      text: >-
        A +1 axe or sword. Anything of the giant type, trolls and ettins included, takes 2d6 more from a hit and is
        knocked prone unless it passes a DC 15 Strength save.
    Hammer of Thunderbolts:
      base: Maul
      icon: hammer-drop
      rarity: legendary
      attunement: true
      bonus: 1
      damage: 2d6 + 1 bludgeoning
      uses: 5
      per: dawn
      recovery: 1d4 + 1
      bonuses: [score 4 when str, scoreAtLeast 25 when str]
      actions:
        - { name: Hurl, attack: ranged, range: 20/60, bonus: 1, damage: 2d6 + 1 bludgeoning, pay: uses }
        - name: Thunderclap
          activation: free
          pay: none
          save: con
          dc: 17
          range: 60
          area: 30 sphere
          effects: { conditions: stunned, lasts: makerEnd }
        - { name: Giant's bane, when: weapon twenty giant, pay: none, save: con, dc: 17 }
      text: >-
        A +1 maul in anyone's hands. Attunement needs both a Belt of Giant Strength and Gauntlets of Ogre Power,
        lapses if either comes off, and gives the rest.

        Holding it adds 4 to your Strength, the belt's included, up to 30. A giant that you hit with a natural 20 dies
        unless it passes a DC 17 Constitution save.

        For a charge, hurl it (20/60 feet). A hit booms out to 300 feet: the target and all within 30 feet of it pass
        a DC 17 Constitution save or are stunned through your next turn.
    Holy Avenger:
      base: Longsword
      icon: winged-sword
      rarity: legendary
      attunement: true
      magicalBonus: 3
      extraDamage: 2d10 radiant when unholy
      bonuses: advantage when save magic
      actions:
        name: Aura
        activation: free
        area: 10 sphere
        effects: { bonuses: advantage when save magic, lasts: makerStart }
      text: >-
        A +3 sword of any sort, which only a paladin can attune to. Fiends and undead take 2d10 more radiant damage
        from its hits. While it is drawn, you and friends within 10 feet save against all magic with advantage. From
        paladin level 17 that reaches 30 feet.
    Javelin of Lightning:
      base: Javelin
      icon: lightning-trio
      rarity: uncommon
      uses: 1
      per: dawn
      actions:
        - name: Lightning throw
          attack: ranged
          range: 120
          damage: 1d6 piercing, 4d6 lightning
          pay: uses
        - name: Lightning line
          activation: free
          pay: none
          save: dex half
          dc: 13
          area: 120x5 line
          damage: 4d6 lightning
      text: >-
        Once a day, a word turns this magic javelin to lightning as you throw it at a target within 120 feet. Everyone
        on the 5-foot-wide line between you takes 4d6 lightning damage (DC 13 Dexterity save for half). Then roll the
        attack, which adds 4d6 lightning damage on a hit.
    Luck Blade:
      base: Longsword
      icon: shining-sword
      rarity: legendary
      attunement: true
      magicalBonus: 1
      uses: 1
      bonuses: roll 1 when save
      actions:
        - { name: Luck, trigger: failure, self: true, pay: once }
        - { casts: Wish, pay: uses }
      text: >-
        A +1 sword of any sort, which adds 1 to your saves while you carry it. Once a day, at no action, reroll one of
        your attacks, checks or saves and keep the new result.

        It is found holding 1d4 − 1 wishes, which never return. Casting one takes an action with the sword in hand,
        and it grants only one a day.
    Mace of Disruption:
      base: Mace
      icon: mace-head
      rarity: rare
      attunement: true
      extraDamage: 2d6 radiant when unholy
      actions:
        - {
            name: Disrupt,
            when: weapon unholy,
            save: wis,
            dc: 15,
            effects: { name: Destruction (25 or fewer), bonuses: [hitPointsUpTo 25, slain] },
          }
        - { name: Terrify a survivor, activation: free, effects: { conditions: frightened, lasts: makerEnd } }
      text: >-
        Held, it shines bright to 20 feet and dim to 40. Its hits deal fiends and undead 2d6 more radiant damage. One
        that is left at 25 hit points or less makes a DC 15 Wisdom save: failure destroys it, and success leaves it
        frightened of you through your next turn.
    Mace of Smiting:
      base: Mace
      icon: flanged-mace
      rarity: rare
      magicalBonus: 1
      actions: { name: Shatter, when: weapon twenty construct, damage: 2d6 }
      extraDamage: 2d6 bludgeoning when twenty
      bonuses: [roll 2 when attack weapon construct, damage 2 when weapon construct]
      text: >-
        A +1 mace, and +3 against constructs. A natural 20 adds 2d6 bludgeoning damage. To a construct it adds 4d6,
        and shatters it outright if that leaves it at 25 hit points or less.
    Mace of Terror:
      base: Mace
      icon: bone-mace
      rarity: rare
      attunement: true
      uses: 3
      per: dawn
      recovery: 1d3
      actions:
        name: Terror
        pay: uses
        save: wis
        dc: 15
        area: 30 sphere
        effects: { conditions: frightened, bonuses: noReactions, lasts: 1 minute, repeatSave: true }
      text: >-
        Action, 1 charge: those you pick within 30 feet pass a DC 15 Wisdom save or are frightened for a minute,
        saving again as each of their turns ends. A victim flees as far as it can, will not come within 30 feet, and
        has no reactions. It may only Dash, struggle free of what holds it, or Dodge if cornered.
    Nine Lives Stealer:
      base: Longsword
      icon: bat-blade
      rarity: veryRare
      attunement: true
      magicalBonus: 2
      uses: 5
      actions:
        - {
            name: Steal life,
            activation: free,
            pay: none,
            save: con,
            dc: 15,
            terms: only when living,
            effects: { bonuses: [hitPointsUpTo 99, slain] },
          }
        - { name: Life taken, activation: free, self: true, pay: uses }
      text: >-
        A +2 sword of any sort, found with 1d8 + 1 charges that never return. While one is left, a critical hit kills
        a creature of under 100 hit points unless it passes a DC 15 Constitution save. Each such death costs a charge.
        Constructs and undead are safe.
    Oathbow:
      base: Longbow
      icon: high-shot
      rarity: veryRare
      attunement: true
      uses: 1
      per: dawn
      actions:
        - name: Swear
          activation: free
          pay: uses
          range: 600
          effects: { name: Sworn enemy, lasts: 7 days }
        - { name: Sworn enemy, when: ranged weapon, pay: none, damage: 3d6 piercing }
        - name: Aim at the sworn enemy
          activation: free
          pay: none
          self: true
          effects: { name: Oath, bonuses: advantage when attack bound, lasts: 1 round, endsOn: roll }
        - {
            name: Wield another weapon,
            activation: free,
            pay: none,
            self: true,
            effects: { bonuses: disadvantage when attack weapon, lasts: 1 round, endsOn: roll },
          }
      text: >-
        This longbow whispers in Elvish. As you shoot, you may swear death on the target, which is your one sworn
        enemy until it dies or the seventh dawn comes. After a kill, you can swear again from the next dawn.

        Against that enemy the bow has advantage, adds 3d6 piercing damage, and ignores long range and all cover short
        of total. While the enemy lives, your other weapons attack at disadvantage.
    Scimitar of Speed:
      base: Scimitar
      icon: sword-spin
      rarity: veryRare
      attunement: true
      magicalBonus: 2
      actions: { name: Swift attack, activation: bonus, attack: melee, damage: 1d6 slashing }
      text: A +2 scimitar so light that, every turn, a bonus action buys one more attack with it.
    Sun Blade:
      base: Longsword
      icon: energy-sword
      rarity: rare
      attunement: true
      magicalBonus: 2
      damage: 1d8 radiant
      properties: [fin]
      actions: { name: Kindle, activation: bonus, self: true }
      extraDamage: 1d8 radiant when undead
      text: >-
        A bare hilt, until a bonus action calls or dismisses its blade of light. That is a +2 finesse longsword which
        deals radiant damage, and 1d8 more to undead. Training with shortswords serves for it too.

        It gives true sunlight, bright for 15 feet and dim for 15 more. An action moves both figures by 5 feet,
        between 10 and 30.
    Sword of Life Stealing:
      base: Longsword
      icon: bloody-sword
      rarity: rare
      attunement: true
      actions:
        name: Steal life
        when: weapon twenty living
        damage: 3d6 necrotic
        effects: { on: self, bonuses: stealsTemporary necrotic, lasts: instant }
      text: >-
        A sword of any sort. A natural 20 against a creature adds 3d6 necrotic damage, and gives you as many temporary
        hit points. Constructs and undead have no life to steal.
    Sword of Sharpness:
      base: Longsword
      icon: sword-slice
      rarity: veryRare
      attunement: true
      extraDamage: 4d6 slashing when twenty
      text: >-
        Any slashing sword. Against objects its dice deal their maximum. A natural 20 against a creature adds 4d6
        slashing damage and earns another d20: a second 20 severs a limb, or some other part, with results that the DM
        decides.

        At a word it shines bright to 10 feet and dim to 20, until told to stop or sheathed.
    Sword of Wounding:
      base: Longsword
      icon: sword-wound
      rarity: rare
      attunement: true
      actions:
        - name: Wound
          when: weapon
          oncePerTurn: true
          effects: { name: Open wound, bonuses: ongoing 1d4 necrotic }
        - { name: Close the wounds, activation: free, save: con, dc: 15 }
      text: >-
        A sword of any sort, whose damage nothing but a short or long rest can heal. Once a turn, a hit may also open
        a wound. As the victim's turn begins it takes 1d4 necrotic damage per wound, then closes them all on a DC 15
        Constitution save. So does an action and a DC 15 Medicine check, by the victim or someone beside it.
    Trident of Fish Command:
      base: Trident
      icon: magic-trident
      rarity: uncommon
      attunement: true
      uses: 3
      per: dawn
      recovery: 1d3
      actions: { casts: Dominate Beast, dc: 15, pay: uses }
      text: >-
        A magic trident. An action and a charge cast Dominate Beast (DC 15), but only on a beast born with a swimming
        speed.
    Vicious Weapon:
      base: Longsword
      icon: croc-sword
      rarity: rare
      extraDamage: 2d6 slashing when twenty
      text: >-
        A magic weapon of any sort, here a longsword. A natural 20 adds 2d6 damage of its own type to the critical hit.
    Vorpal Sword:
      base: Longsword
      icon: decapitation
      rarity: legendary
      attunement: true
      magicalBonus: 3
      bonuses: unresisted slashing
      actions: { name: No head to take, when: weapon twenty, damage: 6d8 slashing }
      text: >-
        Any slashing sword, +3, which cuts through resistance to slashing. A natural 20 takes off a head, killing
        whatever cannot do without it.

        The blow deals 6d8 more slashing damage instead if the target has legendary actions, is immune to slashing,
        has no head or no need of one, or is in the DM's view too large.
