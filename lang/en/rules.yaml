GRIT:
  setting:
    apply:
      name: Who applies damage and healing
      hint: The owner of a target can always apply a card to it.
      dm: The DM
      roller: The DM, or whoever rolled
      auto: "Nobody: it lands at once"
  preset: { all: All books, srd: SRD only, orcon: Orcon, fiberverse: FiberVERSE, tribute: Tribute, scenes: Scenes }
  rules:
    title: House rules
    open: Choose house rules
    hint: Pick a rulebook, or switch rules one by one.
    presets: Presets
    departures: "{count} rules differ from the preset."
    departuresOne: One rule differs from the preset.
    saved: Changes take effect at once. Switching a rule off keeps what it has stored.
    topic:
      {
        table: At the table,
        combat: Combat,
        dying: Dying,
        gear: Gear,
        scenes: Scenes,
        exploration: Exploration,
        rest: Rest,
        vice: Vice,
        downtime: Downtime,
        growth: Growth,
        treasure: Treasure,
        people: People,
      }
  rule:
    stress:
      name: Stress and Adversity
      hint: The DM calls in stress tokens for disadvantage. Players can bottle it up, push a natural 1 to a 10, and earn Adversity, which buys advantage.
      handout: "When something shakes you, make a DC {dc} Wisdom save, and gain a stress token if you fail. The DM may call in a token: your next check, attack or save has disadvantage and the token goes, unless you bottle it up, which spares the roll but keeps the token and adds another. Succeed with a token called in and you earn Adversity, which buys advantage on a later roll. You may take a token to push a natural 1 into a 10, which is then a 10 in every way. Relaxing for {relaxHours} hours removes {relaxRemoves}, and is not a rest."
      option:
        dc: { label: Stress save DC }
        relaxHours: { label: Hours to relax }
        relaxRemoves: { label: Relaxing removes, all: All tokens, one: One token }
    time-pool:
      name: Time pool
      hint: Dice gather as the party spends time. When they are rolled, any 1 brings a complication.
      handout: "The DM adds a die to the pool when the party spends time, and rolls the pool when you draw attention; the dice are usually d{faces}, and smaller where it is dangerous. Any 1 brings a complication. The pool is full at {size} dice: once a full pool is rolled it empties and an hour has passed, while any other roll takes one die out. A short rest rolls {restDice} dice and takes one out, and a long rest empties the pool."
      option:
        size: { label: Dice when full }
        faces: { label: Usual die }
        restDice: { label: Dice for a short rest }
    luck-checks:
      name: Luck checks
      hint: A bare d20 for what skill has no say in.
      handout: When only chance decides, the DM asks for a luck check. Roll a d20 and add nothing; higher is better. Stress and Adversity do not touch it.
    critical-damage:
      name: Critical damage
      value:
        srd: { name: As in the SRD, hint: The damage dice are rolled twice. }
        max-dice:
          {
            name: Add the maximum,
            hint: "Normal damage, plus the most that the dice could show.",
            handout: "On a critical hit, roll damage as usual and add the most that its dice could show. A hit for 1d8 + 3 becomes 1d8 + 8 + 3.",
          }
        max-plus-roll:
          name: Maximum and a roll
          hint: A weapon deals its maximum and then a full roll, each with modifiers. A spell maximizes half its dice and may reroll one of the rest.
          handout: "On a critical hit, a weapon deals its maximum with modifiers, and then a normal roll with modifiers: 1d8 + 3 becomes 11 + 1d8 + 3. A spell gains no dice. Half of its dice, rounded up, count as their maximum; you roll the rest, and may reroll one of them."
        doubled-roll:
          {
            name: Double the roll,
            hint: The dice are rolled once and count twice. Modifiers count once.,
            handout: "On a critical hit, roll the damage dice once and double them, then add your modifiers. A hit for 1d8 + 3 becomes 2 × 1d8 + 3.",
          }
    glancing-blow:
      name: Glancing blow
      hint: An attack that meets AC exactly deals half damage.
      handout: An attack whose total is exactly the target's AC deals half damage, rounded down. The final numbers count, after Bless, Shield and the like. A critical hit never glances.
    crushing-blow:
      name: Crushing blow
      hint: An attack far over AC rolls its damage dice once more.
      handout: An attack that beats AC by {margin} or more rolls the weapon's or spell's own dice one more time. Modifiers and extras such as Sneak Attack are not repeated. This adds to a critical hit.
      option:
        margin: { label: Over AC by }
    wounded:
      name: Wounded
      hint: Each fall after the first adds a level, and death saves start with that many failures.
      handout: Your first fall to 0 hit points leaves no mark, and each later one adds a level of Wounded. Your death saves start with one failure for each level, so Wounded 3 is death. Damage while you are down is not a new fall. The levels and the count of falls are cleared by {clearedBy}.
      option:
        clearedBy: { label: Cleared by, long: A long or full rest, full: A full rest only }
    death-save-first:
      name: Death save first
      hint: A dying character's turn opens with the death save, and one who gets up plays the turn.
      handout: While you are dying, your death save is the first thing on your turn. If it gets you up, you play that turn as usual.
      option:
        automatic: { label: Roll without asking }
    death-thresholds:
      name: Death thresholds
      hint: The size of a hit on the dying decides whether it is one, two or three failures.
      handout: Damage while you are at 0 hit points costs one failed death save, two if it is {two} or more, and three if it is {three} or more. A critical hit makes no difference. Massive damage still kills outright.
      option:
        two: { label: Two failures from }
        three: { label: Three failures from }
    broken-items:
      name: Broken items
      hint: Below half its hit points an item is broken, and at 0 destroyed.
      handout: An item below half its hit points is broken, and at 0 it is destroyed. A broken weapon has −{penalty} to attack and damage, and scores a critical hit only on a 20, with the plain 5e formula. Broken armor or a broken shield gives half its bonus to AC, and has twice its check penalty. A broken tool has −{penalty} to checks, and a broken wand or staff uses twice the charges. Anything broken is worth {worth}% of its price. With downtime in play, a repair takes an hour for each hit point and a check of DC {dc} plus the item's level, or {fee}% of the price from a craftsman. To mend a magic item yourself, you need the right profession.
      option:
        penalty: { label: Weapon and tool penalty }
        worth: { label: "Worth, in percent" }
