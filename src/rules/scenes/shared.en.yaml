GRIT:
  basic:
    help: { name: Help, hint: The ally you target has advantage on their next attack or check. }
  refusal:
    noPart: "{name} has no part “{part}”. The parts are: {known}."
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
        materials: The lead lacks the spell's materials.
        body: That spell needs more of the body.
        price: The price cannot be paid.
        time: The spell's time limit has passed.
        tomorrow: No more tries today.
  field: { prosthetic: Prosthetic }
  body:
    part:
      head: Head
      rightEye: Right eye
      leftEye: Left eye
      torso: Torso
      rightArm: Right arm
      leftArm: Left arm
      rightLeg: Right leg
      leftLeg: Left leg
  source: { toolsAndSkill: Tools and skill }
  scene:
    title: "{name}: {target}"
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
    helper: Helper
    gone: Has rolled
    treats: "To treat: {part}."
    theCaster: The caster
    raised: "{name} lives again, with {count} hit points."
    raisedOne: "{name} lives again, with 1 hit point."
    absent: { deleted: Deleted, dead: Dead, down: Cannot act }
    roll: { attack: Attack roll, spell: Spell check, initiative: Initiative }
    remains: { whole: Whole, most: More than half, none: Half or less }
    twenty: { once: One success, twice: Two successes, all: Finishing it }
    harm:
      damage: Damage
      exhaustion: Exhaustion
      coin: Gold
      tool: Damage to the tool
      none: None
    wounds: { "1": piercing, "2": piercing and as much necrotic }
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
