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
        dice: Dice,
        turns: Turns,
        position: Position,
        maneuvers: Maneuvers,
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
        other: Other rules,
      }
  pool: { dismiss: Dismiss }
  agency: { key: Interrupt the DM, button: Interrupt, hint: Your character acts now. }
  veil: { seenAs: "Players see: {name}" }
