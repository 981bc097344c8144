GRIT:
  window: { downtime: Downtime }
  source: { research: Gold spent on research }
  field:
    formulaMakes: Makes
    formulaMakesHint: An item's UUID, or “items/” and the name of one of the system's own.
    formulaGold: Cost in gp
    formulaWeeks: Workweeks
    formulaMaterial: Exotic material
  refusal:
    tooLittleCoin: "That costs {cost} gp, and {name} has {worth} gp in coin."
    noProject: That project no longer exists, or its house rule is off.
    projectDrop: Drop an item from a compendium, the sidebar or your own inventory to plan that.
    noProjectFor: "No house rule in force makes a project of {name}."
    projectField: "This project has no “{name}” to set. It has: {known}."
    projectUnnamed: The plan needs a subject first.
    projectApproved: "{name} is approved already. Only the DM can change its terms."
    projectDone: "{name} is finished."
    projectIdle: "{name} is not under way."
    noRollDue: No roll is due for {name}.
    noPrice: "{name} has no price, which the time and cost of making it follow from."
    unknownPattern: "{name} is not identified, so nobody can work from it."
    noFormula: "{name} needs a formula for {item}. The DM hands those out, and research can find one."
    formulaMakes: "The formula {name} must name a physical item that it makes."
    noSubclassChange: "{item} would replace no subclass of {name}'s."
  project:
    one: A project
    board: Project board
    boardWaiting: "Project board ({count} to approve)"
    noneYet: Nobody has a project. Players plan theirs on the Career tab.
    drop: Drop or pick an item, a formula or a subclass to plan a project for it.
    dropLesson: Or drop or pick the tool or weapon.
    dropResult: Drop or pick the item that it makes.
    formulaMakes: The formula makes {name}.
    plan: Plan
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
    rollNow: "Roll ({count} due)"
    rollNowOne: Roll
    weeksPass: "{count} weeks pass"
    weeksPassOne: A week passes
    someWeeks: Several weeks pass
    found: "A total of {total}: the findings are graded “{grade}”. The DM tells what they are."
    foundFormula: "A total of {total}: the findings are graded “{grade}”. The DM settles the formula ({topic})."
    takeUp: Press New subclass, at the top of the sheet, to take it up.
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
      crafting: "From a price of {price} gp: {materials}% for materials, a workweek for each {goldAWeek} gp, and DC {dc} plus 1 for each {goldPerDC} gp of materials."
      training: "{weeks} workweeks, less {off} for Intelligence."
      subclass: "{weeks} weeks, plus {perLevel} for each level up to {level}."
      repair: "An hour for each hit point, and DC {dc} plus the item's level of {level}."
      fee: "An hour for each hit point, for {fee}% of its price of {price} gp."
    term:
      weeks: "{count} workweeks"
      weeksOne: 1 workweek
      hours: "{count} hours"
      hoursOne: 1 hour
      crew: "{count} weeks for {size} workers"
      crewOne: 1 week for {size} workers
      gold: "{gold} gp"
      weekly: "{gold} gp, at {weekly} a week"
      rolls: "{count} rolls, DC {dc}"
      rollsOne: 1 roll, DC {dc}
      bonus: "+{value} to the roll"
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
    topic:
      lore: Lore
      magicItem: A magic item
      science: Science formula
      arcane: Arcane formula
      occult: Occult formula
      technomagic: Technomagic formula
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
  rule:
    downtime:
      name: Downtime
      hint: Players plan projects, and the DM approves them and lets weeks pass.
      handout: >-
        Plan a project on your sheet's Career tab, for yourself or with others helping, and send it to the DM, who has
        the last word on its terms. A week is seven days, five of them worked. As weeks pass, all your approved projects
        advance, except that you have hands for one piece of crafting or repair at a time. The planner pays: the cost
        when work starts, and any weekly fee as it goes. If the coin runs out, work stops and the progress keeps.
    crafting:
      name: Crafting
      hint: With tools, time and half its price in materials, a character makes plain gear.
      handout: >-
        If you have the tool and are proficient with it, you can make nonmagical gear, healing potions and scrolls from
        materials worth {materials}% of the price. Each {goldAWeek} gp of price, rounded up, is a workweek; cheaper items
        can share a week, and proficient helpers divide the time as far as the item has room for them. The DC is {dc},
        plus 1 for each full {goldPerDC} gp of materials. You roll once, and once more for each full {rollEvery}
        workweeks. Beating the DC by {margin} saves a week and missing it adds one, but no job takes less than a week.
      option:
        materials: { label: "Materials, in percent" }
        goldAWeek: { label: Gp of price a workweek }
        dc: { label: Base DC }
        goldPerDC: { label: Gp of materials for +1 DC }
        rollEvery: { label: Workweeks for a further roll }
        margin: { label: Margin that saves a week }
    magic-crafting:
      name: Magic crafting
      hint: A magic item takes a formula, which fixes its cost, weeks and exotic material.
      handout: >-
        To make a magic item you need its formula, which is found, researched or bought. The formula sets the cost, the
        workweeks and an exotic material, which is used up when you start. No helper and no roll shortens the work.
        Healing potions and spell scrolls need no formula, and are crafted like plain gear.
    training:
      name: Training
      hint: A tutor teaches a language, tool, weapon or skill in a set number of weeks.
      handout: >-
        With a tutor you can train for {weekly} gp a week. A language takes {language} workweeks, a rare one
        {rareLanguage}, a tool {tool}, a weapon {weapon}, a skill {skill}, and expertise in a skill that you have
        {expertise}. A positive Intelligence modifier takes that many weeks off, {mostOff} at most. When you finish, the
        proficiency is yours.
      option:
        language: { label: Weeks for a language }
        rareLanguage: { label: For a rare language }
        tool: { label: For a tool }
        weapon: { label: For a weapon }
        skill: { label: For a skill }
        expertise: { label: For expertise }
        weekly: { label: Gp a week }
        mostOff: { label: Most weeks off }
    learning:
      name: Learning
      hint: Any armor, weapon, language or skill can be learned, at a time and price that the DM sets.
      handout: >-
        From books or from those who know, you can learn any armor, weapon, language or skill, or perfect a skill. The DM
        sets the time and the price by what it is and how much of it you know. Reckon on about {weeks} workweeks and
        {gold} gp.
      option:
        weeks: { label: Usual weeks }
        gold: { label: Usual gp }
    research:
      name: Research
      hint: A week and a fee buy a roll that cannot fail, and whose total grades the findings.
      handout: >-
        Research takes {gold} gp and some workweeks ({weeks}), after which you roll a d20 plus the ability that fits your
        method. Each further {step} gp adds 1, up to {most}, but not about magic items or formulas. You cannot fail: the
        total against the DC, usually {dc}, grades the findings, and even the lowest grade yields something. Say what you
        know already, as the DM may lower the DC for it. For a formula, choose science, arcane, occult or technomagic,
        say what the item does, and settle the rest with the DM.
      option:
        weeks: { label: Workweeks }
        gold: { label: Fee in gp }
        step: { label: Gp for each +1 }
        most: { label: Highest bonus }
        dc: { label: Usual DC }
    subclass-change:
      name: Subclass change
      hint: Months of training, a teacher and a quest replace a subclass.
      handout: >-
        Changing your subclass takes {weeks} weeks of training, plus {perLevel} for each of your levels. You must also
        find a teacher or the right books, and prove yourself on a quest, in any order. You roll once for every
        {rollEvery} weeks, and each roll that meets the DM's DC, usually {dc}, saves a week. You lose the old subclass's
        features and the spells that it gave, and keep your other spells.
      option:
        weeks: { label: Base weeks }
        perLevel: { label: Weeks for each level }
        dc: { label: Usual DC }
        rollEvery: { label: Weeks for each roll }
    broken-items:
      option:
        dc: { label: Base DC of a repair }
        fee: { label: "Craftsman's fee, in percent" }
