GRIT:
  presetHint:
    all: Every book together, with one pick where they disagree.
    srd: Plain 5e, with no house rules.
    orcon: Stress tokens, the time pool, secrets and luck.
    fiberverse: Glancing blows, maneuvers, wounds, broken gear and vices.
    tribute: Carried weight, crafting, research and tributes.
    scenes: Surgery, grafting, rites and taming.
  welcome:
    title: Which rules does this table play by?
    hint: Until you choose, all books are in force. You can change this at any time.
    each: Choose one by one
    later: Ask me next time
  rules:
    summary: "{on} of {all} rules are on."
    page: { rules: Rules, chart: Damage chart }
    search: Search
    found: Best matches
    none: No rule matches.
    topics: Topics
    absent: "{id} (a rule that is not installed)"
    failed: "The rule {name} has a fault, and is left out wherever it fails: {cause}"
    show:
      {
        label: Show,
        all: All rules,
        "on": Switched on,
        "off": Switched off,
        changed: Changed from the preset,
        book: "From {book}",
      }
    changed: Changed
    range: "{min} to {max}. Usually {usual}."
    needs: "Needs: {names}."
    neededBy: "Switching it off also ends: {names}."
    strict: “All books” leaves it off.
    export: Export
    exportHint: Save these rules and their options as a file
    import: Import
    importHint: Replace these rules with those of a file
    imported: The rules of {name} are now in force.
  chart:
    bonus: Attack bonus
    ac: Against AC
    damage: Damage
    spell: It is a spell
    mode: { label: The d20, normal: One d20, advantage: Advantage, disadvantage: Disadvantage }
    onlyCritical: Critical hits only
    criticalScale: Each bar is the exact chance that a critical hit deals that much damage. The tallest is {tallest}.
    srd: As in the SRD
    miss: Miss
    hit: Hit
    critical: Critical hit
    inForce: In force
    mean: "{mean} per attack, on average"
    criticals: Criticals {least}–{greatest}, average {mean}
    tip: "{amount} damage: {exactly}. That or more: {atLeast}."
    scale: Each bar is the exact chance that one attack deals that much damage. The tallest is {tallest}.
  handout:
    unwritten: Write the players' handout
    stale: Update the handout
    current: Open the handout
    hint: A journal of just this table's rules, with its numbers. Cards link to it.
    title: Our house rules
    opening: How we play
    intro: We play 5e with the changes on these pages. Where they say nothing, the usual rules hold.
    plain: We play 5e as it is written, with no house rules.
    option: "{label}: {value}."
    "yes": "yes"
    "no": "no"
    none: none
    kept: "You have edited these pages, so they were left as they are: {names}. Delete one to have it written again."
  selfCheck:
    title: Self-check
    open: Check this installation
    hint: Tries sheets, rolls, cards, compendiums and a player's connection, and writes a report for a bug.
    intro: This makes two creatures, a scene and a few private cards, tries them, and deletes them. Sheets will open and close.
    run: Run the check
    running: Checking…
    sound: Nothing failed.
    failures: "{count} steps failed."
    failuresOne: One step failed.
    report: Report
    copy: Copy the report
    copied: The report is copied.
    selected: The report is selected. Press Ctrl+C to copy it.
    alone: No player is online.
    about: "Grit5e {system} on Foundry {foundry}

      Browser: {browser}

      Preset: {preset}. House rules on: {rules}

      Modules: {modules}"
    hero: Self-check hero
    monster: Self-check monster
    cure: Cure
    state: { passed: Passed, failed: Failed, skipped: Skipped, waiting: Not run }
    step:
      packs: Compendiums
      actors: Creatures and their items
      sheets: Sheets, tab by tab
      rolls: A roll and its card
      cards: Damage, healing and undo
      conditions: Conditions
      scenes: Tokens and areas
      relay: A player's command
      cleanUp: Cleaning up
    wrong:
      pack: The compendium {name} is empty or cannot be read.
      entry: "The compendiums lack this: {name}."
      created: "This could not be created: {name}."
      prepared: Taking up a shield did not raise the AC.
      sheet: "This sheet did not show: {name}."
      roll: The card has no d20, or is not private.
      card: The card was not drawn.
      link: A roll link in a text was not drawn.
      damage: Damage did not come off the hit points.
      apply: The card's healing was not applied.
      undo: The card's healing was not undone.
      condition: A condition did not come or go.
      token: Damage to a token did not stay on that token.
      relay: A command from {name} did not arrive.
  upgrade:
    begun: Grit5e is upgrading this world's data. Keep this tab open.
    done: This world is now upgraded to Grit5e {version}.
    failed: "The upgrade could not save {count} things, among them: {names}. Reload to try again. The browser console (F12) has the causes."
    failedOne: "The upgrade could not save this: {names}. Reload to try again. The browser console (F12) has the cause."
  refusal:
    ruleSetEmpty: That file is empty.
    ruleSetJson: "That file is not valid JSON: {cause}"
    ruleSetLarge: "{name} is too large to be a rule set."
    notRuleSet: That is not a Grit5e rule set. Export makes one, in the house rules window.
    ruleSetShape: The part “{name}” of that rule set is not as Export writes it.
    ruleSetUnknown: "That rule set has rules that this version of Grit5e lacks: {ids}. Update the system, or take them out of the file."
    tooManyPips: The chart takes dice that can show up to {limit} in all.
    vetoed: A module has stopped this.
    newerWorld: This world was last opened with Grit5e {version}, and this is {ours}. Nothing in it can be changed until you install {version} or later.
    newerFormat: This world holds data from a later Grit5e than {ours}. Nothing in it can be changed until you install that version.
    newerDocument: That comes from a later Grit5e than {ours}. Update the system to use it.
    notUpgraded: Nothing can be changed until this world's data is upgraded, which a DM's browser does on joining.
    packNotUpgraded: This compendium is not upgraded yet. That happens when a DM joins while it is unlocked.
