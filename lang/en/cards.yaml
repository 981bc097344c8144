GRIT:
  title:
    check:
      str: Strength check
      dex: Dexterity check
      con: Constitution check
      int: Intelligence check
      wis: Wisdom check
      cha: Charisma check
    save:
      str: Strength save
      dex: Dexterity save
      con: Constitution save
      int: Intelligence save
      wis: Wisdom save
      cha: Charisma save
    tool: "{name} check"
    item: "{name}"
    action: "{name}: {action}"
    death: Death save
    luck: Luck check
    hitDie: Hit die

  card:
    ruleLeftOut: "The rule {id} has a fault, and was left out of this roll."
    ac: AC {ac}
    dc: DC {dc}
    advantage: "Advantage: {sources}."
    disadvantage: "Disadvantage: {sources}."
    cancelled: They cancel out.
    swapped: "{source}: the {from} counts as {to}."
    verdict: { miss: Miss, hit: Hit, critical: Critical }
    success: Success
    failure: Failure
    plainCritical: A broken weapon's critical hit rolls its dice twice, whatever the house rule.
    waiting: Nothing follows from the 1 until it is pushed or kept.
    applied: Applied
    undone: Undone
    overrule: Overrule
    overruled: The DM's ruling
    outcome: Outcome
    asRolled: As rolled
    amount: Amount
    notYet: not yet rolled
  button:
    apply: Apply
    applySelected: Apply to selected
    undo: Undo
    applyTo: Apply to {name}
    undoFor: Undo for {name}
    refund: Take back all
    push: Push to 10
    keep: Keep the 1
    adversity: Spend Adversity
    reroll: Reroll the worst die
    advantage: Advantage
    disadvantage: Disadvantage
    straight: As first rolled
    success: Success
    failure: Failure
  dialog:
    roll: Roll
    advantage: Advantage
    disadvantage: Disadvantage
    otherDisadvantage: Disadvantage for another reason
    bonus: Bonus
    dc: DC
    mode: Shown to
    hotbar: To the hotbar
    inSlot: It is in slot {slot} of the hotbar.
  option:
    adversity:
      label: Spend Adversity for advantage

  event:
    counter: { gained: "{counter} +{amount}.", lost: "{counter} −{amount}." }
    absorbed: Temporary hit points absorb {amount}.
    falls: Drops to 0 hit points.
    dies: Dies.
    instantDeath: Dies outright from the size of the blow.
    failures: "{count} failed death saves."
    failuresOne: 1 failed death save.
    successes: "{count} successful death saves."
    successesOne: 1 successful death save.
    stable: Is stable.
    revives: Regains 1 hit point and can act.
    getsUp: Comes round.
    beyondHealing: The dead regain no hit points.
    gone: No longer exists.
    hitDie: One hit die spent.
    spent:
      quantity: "{name}: {count} used up."
      uses: "{name}: {count} uses spent."
      usesOne: "{name}: 1 use spent."
    stress: { gained: +1 stress., lost: −1 stress. }
    adversity: { gained: +1 Adversity., lost: one token spent. }
    rests: "{name} rests."
    cannotRest: "{name} is in no state to gain from it."
    gives: "{giver} gives {count} × {name} to {receiver}."
    givesOne: "{giver} gives {name} to {receiver}."
  note:
    give: Handed over
    quiet: No 1s. All is quiet.
    complication: A complication ({count} dice show 1)
    complicationOne: A complication
    drawnFrom: Drawn from {table}. Players see only that something happens.
    nothingDrawn: The table had no row for the roll, so the complication is yours to invent.
