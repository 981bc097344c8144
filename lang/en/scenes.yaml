GRIT:
  window: { scenes: Scene checks }
  source: { toolsAndSkill: Tools and skill, riteHealing: Healing received }
  rule:
    scene-checks:
      name: Scene checks
      hint: Several checks toward one end, on a tracker that everyone sees. Each failure has a cost.
      handout: One character leads and rolls until there are enough successes, which need not come in a row. A failed check has a cost and does not end the scene, and a natural 1 always fails. Helpers who know the work give advantage, and bonus dice come before the cost. If you give up or the DM interrupts, progress is lost and what was spent stays spent.
    surgery:
      name: Surgery
      hint: Surgery Tools and a steady hand make a disabled part work again.
      handout: Surgery needs Surgery Tools, {minutes} minutes and {successes} Medicine or Sleight of Hand checks at DC {dc}, and a natural 20 finishes it. Proficiency in the tools or the skill counts, and having both, or an assistant with either, gives advantage. A failure calls for the patient's DC {saveDC} Constitution save against {dice}d4+{dice} damage, and a natural 1 for a DC {mishapDC} save against {mishapDice}d4+{mishapDice}, halved on a success. Only temporary hit points absorb that damage. The part is wounded afterward.
      option:
        dc: { label: DC }
        successes: { label: Successes }
        minutes: { label: Minutes }
        saveDC: { label: Save DC }
        dice: { label: Damage in d4+1s }
        mishapDC: { label: Save DC after a 1 }
        mishapDice: { label: Damage after a 1 }
    grafting:
      name: Grafting
      hint: A severed or prosthetic part replaces one of yours, or is added, with its benefits and drawbacks.
      handout: Grafting needs Surgery Tools, a spare part, {minutes} minutes and {successes} checks at DC {dc} with Medicine, Sleight of Hand, Arcana or Nature. A natural 20 counts twice, and advantage comes as in surgery. A failure calls for a DC {saveDC} Constitution save against {dice}d4+{dice} piercing and as much necrotic damage, and a natural 1 for a DC {mishapDC} save against {mishapDice}d4+{mishapDice} of each, halved on a success. The new part is wounded at first, and gives its benefits and drawbacks unless it is disabled.
      option:
        dc: { label: DC }
        successes: { label: Successes }
        minutes: { label: Minutes }
        saveDC: { label: Save DC }
        dice: { label: Damage in d4+1s }
        mishapDC: { label: Save DC after a 1 }
        mishapDice: { label: Damage after a 1 }
    regeneration-rite:
      name: Rite of Regeneration
      hint: Cure Wounds, cast again and again, makes a disabled part work.
      handout: The rite takes {minutes} minutes and {successes} checks at DC {dc}, and a natural 20 finishes it. Each check is a spell check plus the healing of one Cure Wounds, plus any other healing that the patient has had since the last check, even past full hit points. An assistant who can cast Cure Wounds gives advantage and may lend a slot. A failure calls for the patient's DC {saveDC} Constitution save against a level of exhaustion, and a natural 1 adds a level whatever the save. The part is wounded afterward.
      option:
        dc: { label: DC }
        successes: { label: Successes }
        minutes: { label: Minutes }
        saveDC: { label: Save DC }
        dice: { label: "d8s per slot level (0: the spell's own)" }
    domestication:
      name: Domestication
      hint: A few tries a day turn a creature into a player's pet.
      handout: Taming takes {successes} Animal Handling or Performance checks, {perDay} a day at most, at DC {dc} plus the creature's challenge rating. A method that appeals to it, or a proficient assistant, gives advantage. After a failure, a d20 of 9 or less adds 1 to the DC, and a natural 1 adds 2. A natural 20 counts twice and resets the DC. After {days} days with no try you start over.
      option:
        dc: { label: DC before challenge rating }
        successes: { label: Successes }
        perDay: { label: Tries a day }
        days: { label: Days until it lapses }
    skill-challenges:
      name: Skill challenges
      hint: The party rolls in rounds toward a secret number of successes.
      handout: In each round everyone makes one roll that they can justify, in any order. It can be a skill, an ability check, a save, an attack, a spell check or initiative, but not the one you used in the round before. Only the DM knows how many successes it takes. With {failures} failures the challenge is lost, but it goes on, and each further failure makes the end worse.
      option:
        failures: { label: Failures that lose it }
        noRepeat: { label: No repeat of, own: Your own last roll, anyone: Anyone's last roll }
    resurrection:
      name: Resurrection
      hint: Raising the dead takes a check, which gets harder with each death.
      handout: The caster makes a spell check at DC {dc}, plus {perDeath} for each of the creature's deaths, this one included, plus the spell's modifier. Beforehand each character may make one fitting roll at DC {helpDC}, and each success takes {perHelp} off. Each spell has a time limit, past which the DC rises by 1 for each further such span that has begun, if the DM allows a late try at all. Each has a price besides its materials, and all but True Resurrection need the body. Slot, price and materials are spent even on a failure.
      option:
        dc: { label: Base DC }
        perDeath: { label: Per death }
        helpDC: { label: DC to contribute }
        perHelp: { label: Off per contribution }
        late: { label: Past the time limit, harder: The DC rises, refused: It is refused }
        revivifyDC: { label: "Revivify: DC" }
        revivifyLimit: { label: "Revivify: minutes" }
        revivifyPrice: { label: "Revivify: gp" }
        raiseDC: { label: "Raise Dead: DC" }
        raiseLimit: { label: "Raise Dead: days" }
        raisePrice: { label: "Raise Dead: gp" }
        reincarnateDC: { label: "Reincarnate: DC" }
        reincarnateLimit: { label: "Reincarnate: days" }
        reincarnatePrice: { label: "Reincarnate: gp" }
        resurrectionDC: { label: "Resurrection: DC" }
        resurrectionLimit: { label: "Resurrection: days" }
        resurrectionPrice: { label: "Resurrection: gp" }
        trueDC: { label: "True Resurrection: DC" }
        trueLimit: { label: "True Resurrection: years" }
        truePrice: { label: "True Resurrection: gp" }
  refusal:
    scene:
      closed: That scene check is over.
      changed: The scene check has changed since. Roll again from its tracker.
      movedOn: The scene check has gone on from this roll. Undo the later ones first.
      kind: "There is no scene check “{kind}”. There are: {known}."
      pick: "“{pick}” cannot be picked now. These can: {known}."
      spell: "“{spell}” raises nobody. These do: {known}."
      no: { lead: Name who leads it., target: Name whom it is for. }
      running: One is under way for {name} already.
      deleted: "{name} has been deleted."
      dead: "{name} is dead."
      alive: "{name} is not dead."
      down: "{name} cannot act."
      unagreed: Waiting for {name}'s player, or the DM, to agree.
      owed: "{name} must make a save first."
      open: "{name}'s roll is not settled. See its card."
      unsettled: The last roll and its cost must be settled first.
      noTurn: "{name} has no roll to make now."
      noHelp: "{name} cannot join this, or is in it already."
      noHelper: That creature is not a helper here.
      noAnesthesia: Anesthetic is for someone else's surgery or grafting.
      untamable: "{name} cannot be tamed, unless it is a monster and the DM allows it."
      byChallenge: "{name} takes a check. Target the dead creature and cast it, or start Resurrection from its Health tab."
      design: A scene check needs a name, and at least one skill or ability.
      designTool: Name the tool that takes the damage.
      inUse: "{name} is under way. Close it first."
      lacks: "{first} {second} {third}"
      lack:
        surgeryTools: The lead has no usable Surgery Tools.
        tool: The lead lacks the tool that this needs.
        disabled: The patient has no such disabled part.
        graft: Neither the lead nor the patient carries that spare part.
        fit: The spare part does not fit that place.
        cureWounds: The lead does not have Cure Wounds ready.
        slot: No spell slot is left for it.
        spell: The lead does not have that spell ready.
        materials: The lead lacks the spell's materials.
        body: That spell needs more of the body.
        price: The price cannot be paid.
        time: The spell's time limit has passed.
        tomorrow: No more tries today.
  scene:
    title: "{name}: {target}"
    challenge: Skill challenge
    starts: Start one
    startsHint: Target a creature to tame or treat it.
    begins: "{name} takes the lead."
    beginsForAll: Everyone may roll, in any order.
    agreed: It can begin for {name}.
    leaves: "{name} no longer takes part."
    sure: Progress is lost, and what was spent stays spent. Give up?
    forgotten: "{name} is removed"
    meter: "{value} of {needed} successes, {failed} failed"
    progress: "{value} of {needed} successes."
    chance: "{percent}% to meet DC {dc}"
    minutesPass: "{count} minutes pass."
    minutesPassOne: A minute passes.
    anesthesia: Anesthesia
    mended: "{name}: {part} works again, and is wounded until a long rest."
    grafted: "{name} now has {part}, wounded until a long rest."
    newPart: A new part
    lent: "{name}'s slot, level {level}"
    lendsNone: Lends no slot
    cured: "{caster} spends a level {level} slot, and heals {name} by {count}."
    banked: "Healing received, for the next check: {count}."
    tamed: "{name} is now {lead}'s pet."
    pet: "{name}'s pet."
    lapsed: After {days} days with no try, it starts over.
    wary:
      0: "The d20 shows {face}: {name} is no warier."
      1: "The d20 shows {face}: {name} grows wary, for +1 DC."
      2: "{name} takes fright, for +2 DC."
    round: Round {round}.
    failures: "Failures: {count} of {limit}."
    tally: "Successes: {value}. Failures: {count} of {limit}."
    lost: The challenge is lost. Each further failure makes the end worse.
    worse: The challenge is lost, and {count} more failures make the end worse.
    worseOne: The challenge is lost, and one more failure makes the end worse.
    helper: Helper
    gone: Has rolled
    treats: "To treat: {part}."
    theCaster: The caster
    eased: The DC falls by {count}.
    raised: "{name} lives again, with {count} hit points."
    raisedOne: "{name} lives again, with 1 hit point."
    raisingDC: "DC {base}, deaths {deaths}, spell {spell}, lateness {late}, contributions {help}, DM {dm}."
    deaths: Has died {count} times.
    deathsOne: Has died once.
    absent: { deleted: Deleted, dead: Dead, down: Cannot act }
    roll: { attack: Attack roll, spell: Spell check, initiative: Initiative }
    remains: { whole: Whole, most: More than half, none: Half or less }
    twenty: { once: One success, twice: Two successes, all: Finishing it }
    harm: { damage: Damage, exhaustion: Exhaustion, coin: Gold, tool: Damage to the tool, none: None }
    wounds: { 1: piercing, 2: piercing and as much necrotic }
    spell:
      revivify: Revivify
      raise-dead: Raise Dead
      reincarnate: Reincarnate
      resurrection: Resurrection
      true-resurrection: True Resurrection
    result:
      success: It counts as a success.
      triumph: A natural 20.
      failure: It counts as a failure.
      mishap: A natural 1, and a mishap.
    ends:
      success: "{name} has succeeded."
      failure: "{name} has failed."
      givenUp: "{name} is given up."
      interrupted: The DM has ended {name}.
    paid:
      damage: "{name} takes {count} damage."
      exhaustion: "{name} gains {count} levels of exhaustion."
      exhaustionOne: "{name} gains a level of exhaustion."
      coin: "{name} pays {count} gp."
      broke: "{name} cannot pay {count} gp."
    risk:
      operation: "Failure: DC {saveDC} Constitution, or {slip} {harm}. A 1: DC {mishapDC}, {gash}, half if saved."
      rite: "Failure: DC {saveDC} Constitution, or exhaustion. A 1: one more level, saved or not."
      taming: "Failure: 45% for +1 DC. A 1: +2 DC. Tries left today: {count}."
      raising: "Even on a failure, {spell} spends its slot and {name} pays {price} gp. A failed contribution costs nothing."
      damage: "Failure: {name} takes {amount} damage ({type})."
      exhaustion: "Failure: {name}'s exhaustion rises by {amount}."
      coin: "Failure: {name} pays {amount} gp."
      tool: "Failure: {amount} damage to {tool}."
      save: "To avoid that: {save}, DC {dc}."
    act:
      start: Start
      agree: Agree
      join: Help
      leave: Leave
      giveUp: Give up
      interrupt: Interrupt
      end: End
      close: Close
      adjust: Adjust
      strike: Drop the open roll
      round: Next round
      day: A day passes
      anesthetize: Anesthetize
      wake: Wake
      design: New scene check
      edit: Edit
    field:
      state: State
      origin: Origin
      hindrance: While disabled or missing
      lead: Lead
      target: Target
      who: Who
      pick: With
      part: Part
      item: Spare part
      secret: Secret DC
      favored: Advantage
      aside: Off the screen
      dcShift: Added to the DC
      allow: Allow its type
      appealing: The method appeals to it
      spell: Spell
      remains: The body
      deaths: Deaths
      deadFor: Minutes dead
      name: Name
      dc: DC
      needed: Successes
      tellsResults: Show how rolls went
      rolls: Rolled with
      minutes: Minutes
      tool: Tool needed
      twenty: A natural 20 is
      harm: A failure costs
      amount: Amount
      type: Damage type
      payer: Paid by
      save: Save to avoid it
      saveDC: Save DC
      result: What success brings
