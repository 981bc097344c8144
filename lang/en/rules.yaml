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
      option:
        dc: { label: Stress save DC }
        relaxHours: { label: Hours to relax }
        relaxRemoves: { label: Relaxing removes, all: All tokens, one: One token }
    time-pool:
      name: Time pool
      hint: Dice gather as the party spends time. When they are rolled, any 1 brings a complication.
      option:
        size: { label: Dice when full }
        faces: { label: Usual die }
        restDice: { label: Dice for a short rest }
    luck-checks:
      name: Luck checks
      hint: A bare d20 for what skill has no say in.
    critical-damage:
      name: Critical damage
      value:
        srd: { name: As in the SRD, hint: The damage dice are rolled twice. }
        max-dice: { name: Add the maximum, hint: "Normal damage, plus the most that the dice could show." }
        max-plus-roll:
          name: Maximum and a roll
          hint: A weapon deals its maximum and then a full roll, each with modifiers. A spell maximizes half its dice and may reroll one of the rest.
        doubled-roll: { name: Double the roll, hint: The dice are rolled once and count twice. Modifiers count once. }
    glancing-blow:
      name: Glancing blow
      hint: An attack that meets AC exactly deals half damage.
    crushing-blow:
      name: Crushing blow
      hint: An attack far over AC rolls its damage dice once more.
      option:
        margin: { label: Over AC by }
    wounded:
      name: Wounded
      hint: Each fall after the first adds a level, and death saves start with that many failures.
      option:
        clearedBy: { label: Cleared by, long: A long or full rest, full: A full rest only }
    death-save-first:
      name: Death save first
      hint: A dying character's turn opens with the death save, and one who gets up plays the turn.
      option:
        automatic: { label: Roll without asking }
    death-thresholds:
      name: Death thresholds
      hint: The size of a hit on the dying decides whether it is one, two or three failures.
      option:
        two: { label: Two failures from }
        three: { label: Three failures from }
    broken-items:
      name: Broken items
      hint: Below half its hit points an item is broken, and at 0 destroyed.
      option:
        penalty: { label: Weapon and tool penalty }
        worth: { label: "Worth, in percent" }
