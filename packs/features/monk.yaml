- folder: Class Features/Monk
  shared: { type: feature }
  entries:
    Unarmored Defense (Monk):
      icon: kimono
      bonuses: acBase 10 + @abilities.dex.mod + @abilities.wis.mod when unarmored noShield
      text: >-
        With neither armour nor shield, your AC is 10 plus your Dexterity and Wisdom modifiers.
    Martial Arts:
      icon: high-kick
      bonuses: martialArts @scale.martialArts when unarmored noShield
      actions:
        name: Bonus strike
        activation: bonus
        attack: melee
        ability: dex
        damage: "@scale.martialArts bludgeoning"
        kind: attack
        when: unarmed
      text: >-
        Monk weapons are shortswords, and simple melee weapons that are neither heavy nor two-handed. The following
        holds while you have no armour, shield or other weapon.

        Unarmed strikes and monk weapons may use Dexterity to hit and for damage, and may roll a d4 as their damage die:
        a d6 from 5th level, a d8 from 11th and a d10 from 17th. After an Attack action with either, a bonus action
        gives you one unarmed strike.
    Ki:
      icon: yin-yang
      identifier: ki
      uses: "@scale.ki"
      per: short
      text: >-
        From 2nd level you have a ki point for each monk level, to spend on Flurry of Blows, Patient Defense, Step of
        the Wind and later techniques. All return after a short or long rest that includes 30 minutes of meditation.
        Saves against your ki have DC 8 + proficiency + Wisdom modifier.
    Flurry of Blows:
      icon: fulguro-punch
      category: bonus
      actions:
        attack: melee
        ability: dex
        count: 2
        pay: 1 from ki
        damage: "@scale.martialArts bludgeoning"
        kind: attack
        when: unarmed
      text: >-
        Straight after your Attack action, pay 1 ki for two unarmed strikes.
    Patient Defense:
      icon: meditation
      category: bonus
      actions:
        self: true
        pay: 1 from ki
        effects: { bonuses: [guarded, advantage when save dex], lasts: makerStart }
      text: >-
        Pay 1 ki to Dodge. Until your next turn, attackers you can see have disadvantage and your Dexterity saves have
        advantage, unless you are incapacitated or your speed is 0.
    Step of the Wind:
      icon: wind-slap
      category: bonus
      actions:
        - { name: Dash, self: true, pay: 1 from ki }
        - { name: Disengage, self: true, pay: 1 from ki, effects: { bonuses: disengaged, lasts: makerStart } }
      text: >-
        Pay 1 ki to Dash or Disengage. You jump twice as far this turn.
    Unarmored Movement:
      icon: barefoot
      bonuses: speed @scale.unarmoredMovement when unarmored noShield
      text: >-
        With neither armour nor shield you are 10 feet faster: 15 from 6th level, 20 from 10th, 25 from 14th and 30 from
        18th. From 9th level you can run up walls and over liquids, staying up for as long as that turn's move lasts.
    Monastic Tradition:
      icon: pagoda
      text: >-
        At 3rd level, take up a tradition. The Way of the Open Hand gives Open Hand Technique at once, Wholeness of Body
        at 6th level, Tranquility at 11th and Quivering Palm at 17th.
    Deflect Missiles:
      icon: divert
      category: reaction
      actions:
        - name: Deflect
          trigger: hit
          self: true
          effects:
            bonuses: reduceHit 1d10 + @abilities.dex.mod + @classes.monk.levels when ranged weapon
            lasts: instant
          when: ranged weapon
        - name: Throw back
          activation: free
          attack: ranged
          ability: dex
          range: 20/60
          pay: 1 from ki
          damage: "@scale.martialArts piercing"
      text: >-
        When a ranged weapon attack hits you, take 1d10 + Dexterity modifier + monk level off its damage. If none is
        left, a free hand can catch a missile small enough to hold.

        In the same reaction, 1 ki throws it back as a monk weapon that you are proficient with, range 20/60 feet.
    Slow Fall:
      icon: falling
      category: reaction
      actions: { self: true, effects: { bonuses: reduceHit @scale.slowFall, lasts: instant } }
      text: >-
        As you fall, take 5 for each monk level off the damage of landing.
    Stunning Strike:
      icon: knockout
      actions:
        when: melee weapon
        save: con
        ability: wis
        pay: 1 from ki
        effects: { conditions: stunned, lasts: makerEnd }
      text: >-
        On hitting with a melee weapon attack, unarmed strikes included, pay 1 ki. The target makes a Constitution save
        or is stunned through your next turn.
    Ki-Empowered Strikes:
      icon: fire-punch
      bonuses: magical when unarmed
      text: >-
        Resistance or immunity to nonmagical attacks does nothing against your unarmed strikes.
    Stillness of Mind:
      icon: inner-self
      category: action
      actions:
        - { name: End charm, self: true, cures: charmed }
        - { name: End fear, self: true, cures: frightened }
      text: >-
        Shake off one effect that has you charmed or frightened.
    Purity of Body:
      icon: lotus
      bonuses: [immunity poison, conditionImmunity poisoned, conditionImmunity disease]
      text: >-
        Neither poison nor disease can touch you.
    Tongue of the Sun and Moon:
      icon: eclipse
      text: >-
        You follow any spoken language, and anyone who knows a language follows you.
    Diamond Soul:
      icon: cut-diamond
      bonuses: proficiency when save
      actions: { name: Reroll, trigger: failure, when: save, self: true, pay: 1 from ki }
      text: >-
        You are proficient in every save. After failing one, you may pay 1 ki to roll again, keeping the second result.
    Timeless Body (Monk):
      icon: hourglass
      text: >-
        You need no food or water. Age does not weaken you and magic cannot age you, though your years still run out.
    Empty Body:
      icon: invisible
      category: action
      actions:
        - name: Vanish
          self: true
          pay: 4 from ki
          effects:
            conditions: invisible
            lasts: 1 minute
            bonuses:
              - resistance acid
              - resistance bludgeoning
              - resistance cold
              - resistance fire
              - resistance lightning
              - resistance necrotic
              - resistance piercing
              - resistance poison
              - resistance psychic
              - resistance radiant
              - resistance slashing
              - resistance thunder
        - { casts: Astral Projection, ability: wis, self: true, pay: 8 from ki }
      text: >-
        For 4 ki, you are invisible for 1 minute and resist every kind of damage except force. For 8 ki, you cast Astral
        Projection on yourself alone, with no materials.
    Perfect Self:
      icon: aura
      actions: { activation: free, self: true, restores: { pool: ki, amount: 4 } }
      text: >-
        If you have no ki left on rolling initiative, 4 points return.

- folder: Class Features/Monk/Way of the Open Hand
  shared: { type: feature }
  entries:
    Open Hand Technique:
      icon: open-palm
      actions:
        - { name: Topple, activation: free, save: dex, ability: wis, effects: { conditions: prone } }
        - { name: Push, activation: free, save: str, ability: wis }
        - { name: Unbalance, activation: free, effects: { bonuses: noReactions, lasts: makerEnd } }
      text: >-
        Each hit of your Flurry of Blows may do one more thing: knock the target prone, unless it makes a Dexterity
        save; push it up to 15 feet, unless it makes a Strength save; or deny it reactions through your next turn.
    Wholeness of Body:
      icon: lotus-flower
      category: action
      uses: 1
      per: long
      actions: { self: true, healing: "@scale.wholenessOfBody" }
      text: >-
        Recover 3 hit points for each monk level, once between long rests.
    Tranquility:
      icon: peace-dove
      uses: 1
      per: long
      actions:
        - { name: Meditate, activation: long, self: true, effects: { lasts: long } }
        - { name: Attacker's save, activation: free, range: 120, save: wis, ability: wis, pay: none }
      text: >-
        From the end of each long rest to the start of the next, you are under Sanctuary. Whoever aims an attack or
        harmful spell at you makes a Wisdom save against your ki DC, or must pick another target or waste it. It ends if
        you attack, or cast a spell that affects a foe.
    Quivering Palm:
      icon: palm
      actions:
        - { name: Set, activation: free, pay: 3 from ki, effects: {} }
        - { name: Release, save: con, ability: wis }
        - { name: Damage on a success, activation: free, damage: 10d10 necrotic }
      text: >-
        On an unarmed hit, pay 3 ki to leave unfelt tremors in the target for a day per monk level. While you share a
        plane, your action releases them: it drops to 0 hit points, or takes 10d10 necrotic damage if it makes a
        Constitution save.

        Only one creature bears them at a time, and you can still them harmlessly at will.
