GRIT:
  browser:
    title: Compendium Browser
    open: Browse All Packs
    search: Search
    results: Results
    count: "{count} entries"
    countOne: 1 entry
    nothing: Nothing matches this search and these filters.
    unreadable: The pack “{name}” could not be read, so the browser leaves it out.
    filters: Filters
    filter:
      kind: Kind
      level: Spell level
      school: School
      class: Class
      type: Type
      rarity: Rarity
      cr: Challenge
      crMin: Lowest challenge
      crMax: Highest challenge
      price: Price in gold
      priceMin: Lowest price
      priceMax: Highest price
    any: Any
    blankMin: From
    blankMax: To
    reset: Reset
    cantrip: Cantrip
    level: Level {level}
    mundane: Not magical
    cr: CR {cr}
    coins: { pp: "{value} pp", gp: "{value} gp", ep: "{value} ep", sp: "{value} sp", cp: "{value} cp" }

    encounter: Encounter
    gather: Press + beside monsters to gather an encounter and see how hard it is for the party.
    add: Add {name} to the encounter
    addHint: Add to the encounter
    more: One more {name}
    fewer: One fewer {name}
    howMany: Number of {name}
    place: Place
    drag: Drag to the scene
    dragHint: Places all of them. Hold Alt to place them hidden.
    disband: Clear
    grade: { trivial: Trivial, easy: Easy, medium: Medium, hard: Hard, deadly: Deadly }
    verdict: "{grade} for {count} characters"
    verdictOne: "{grade} for 1 character"
    noParty: No party to measure against
    sum: "{experience} XP × {multiplier} = {adjusted}"
    placed: "{count} monsters placed. {verdict}: {sum}."
    placedOne: "1 monster placed. {verdict}: {sum}."
  refusal:
    entryGone: That entry is no longer in its pack.
    notImported: "{name} could not be imported, so no tokens were placed."
