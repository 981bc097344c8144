GRIT:
  window: { downtime: Downtime }
  field: { formulaMakesHint: "An item's UUID, or “items/” and the name of one of the system's own." }
  refusal:
    tooLittleCoin: That costs {cost} gp, and {name} has {worth} gp in coin.
    noProject: That project no longer exists, or its house rule is off.
    projectDrop: Drop an item from a compendium, the sidebar or your own inventory to plan that.
    noProjectFor: No house rule in force makes a project of {name}.
    projectField: "This project has no “{name}” to set. It has: {known}."
    projectUnnamed: The plan needs a subject first.
    projectApproved: "{name} is approved already. Only the DM can change its terms."
    projectDone: "{name} is finished."
    projectIdle: "{name} is not under way."
    noRollDue: No roll is due for {name}.
    unknownPattern: "{name} is not identified, so nobody can work from it."
    projectTwice: "{name} has a project for {project} already."
    projectChanged: "{name}'s plan for {project} changed while this form was open, so its terms may no longer fit. Open the form again."
  project:
    one: A project
    board: Project board
    noneYet: Nobody has a project. Players plan theirs on the Career tab.
    drop: Drop or pick an item, a formula or a subclass to plan a project for it.
    dropLesson: Or drop or pick the tool or weapon.
    edit: Change the plan
    submit: Send to the DM
    approve: Approve
    terms: Change the terms
    remove: Remove
    abandon: The work is lost, and what was paid stays paid.
    finish: Work it through
    finishHint: Does all the work that is left, with no time passing for anyone else.
    spendHours: Spend {count} hours
    spendHoursOne: Spend an hour
    roll: Work on {name}
    rollNow: Roll ({count} due)
    rollNowOne: Roll
    weeksPass: "{count} weeks pass"
    weeksPassOne: A week passes
    someWeeks: Several weeks pass
    found: "A total of {total}: the findings are graded “{grade}”. The DM tells what they are."
    foundFormula: "A total of {total}: the findings are graded “{grade}”. The DM settles the formula ({topic})."
    learned: It is learned, and on the sheet.
    mended: The repair holds.
    notMended: The repair fails, and mends nothing.
    notThere: The item is no longer there.
    kind:
      downtime: Goal
      crafting: Crafting
      magic-crafting: Magic crafting
      training: Training
      learning: Learning
      research: Research
      subclass-change: New subclass
      broken-items: Repair
    state: { draft: Draft, submitted: Waits for the DM, done: Done }
    basis:
      repair: An hour for each hit point, and DC {dc} plus the item's level of {level}.
      fee: An hour for each hit point, for {fee}% of its price of {price} gp.
    term:
      hours: "{count} hours"
      hoursOne: 1 hour
      crew: "{count} weeks for {size} workers"
      crewOne: 1 week for {size} workers
      weekly: "{gold} gp, at {weekly} a week"
      rolls: "{count} rolls, DC {dc}"
      rollsOne: 1 roll, DC {dc}
      bonus: +{value} to the roll
      weeksDone: "Workweeks: {count} of {total}"
      hoursDone: "Hours: {count} of {total}"
    field:
      count: How many
      tool: Tool
      check: Check
      helpers: Helpers
      hired: Hired hands
      lesson: To learn
      subject: Which
      language: Language
      topic: About
      question: Subject
      function: What the item does
      ability: Ability
      bonus: Bonus to buy
      known: What you know already
      goal: Goal
      notes: Notes
      item: Item
      mender: Who mends it
      points: Hit points to mend
      weeks: Workweeks
      gold: Cost in gp
      weekly: Gp a week
      hands: Most workers
      dc: DC
      rolls: Rolls
      met: Confirmed
      waived: Go ahead without what is missing
      passing: Weeks
    lesson:
      language: A language
      rareLanguage: A rare language
      tool: A tool
      weapon: A weapon
      weapons: A class of weapons
      armor: Armor
      skill: A skill
      expertise: Expertise
    mender: { self: The owner, craftsman: A craftsman }
    condition: { tutor: Tutor found, teacher: Teacher or books found, quest: Quest done }
    tool:
      smiths-tools: Smith's Tools
      herbalism-kit: Herbalism Kit
      alchemists-supplies: Alchemist's Supplies
      calligraphers-supplies: Calligrapher's Supplies
      weavers-tools: Weaver's Tools
      glassblowers-tools: Glassblower's Tools
      leatherworkers-tools: Leatherworker's Tools
      woodcarvers-tools: Woodcarver's Tools
      masons-tools: Mason's Tools
      tinkers-tools: Tinker's Tools
    spare: "{count} more weeks have passed, and are worked once the rolls are made."
    spareOne: One more week has passed, and is worked once the rolls are made.
    missing:
      thing: "Missing: {name}."
      training: "Missing: proficiency with {name}."
      weaponsmith: "Missing: the Weaponsmith profession, which a magic weapon takes."
      armorsmith: "Missing: the Armorsmith profession, which magic armor takes."
      profession: "Missing: a profession with this tool, which a magic item takes."
      condition: "For the DM to confirm: {name}."
      coin: "Too little coin: the next week takes {gold} gp."
      purse: "Too little coin: {worth} of {gold} gp."
      known: This is known already.
      life: The dead do no work.
      hands: Its workers are busy with other handiwork.
      roll: A roll is still due.
    event:
      submitted: "{name} asks the DM to approve {project}."
      approved: "{name} may start on {project}."
      changed: "{name} has new terms for {project}."
      paid: "{name} pays {gold} gp for {project}."
      worked: "{name} works on {project}: {count} of {total} workweeks."
      stopped: "{name} cannot go on with {project}, and keeps the progress."
      waits: "{name} has done the work on {project}."
      spare: "{name} has {count} more weeks for {project}, once the rolls are made."
      spareOne: "{name} has one more week for {project}, once the rolls are made."
      done: "{name} finishes the work on {project}."
      receives: "{name} receives {item} × {count}."
      receivesOne: "{name} receives {item}."
      saved: That saves a week.
      lost: That adds a week.
    history: { planned: Project planned, changed: Plan changed, removed: Project removed }
