GRIT:
  rule:
    tiered-checks:
      name: Tiered checks
      hint: A check against a DC gets one of five grades, and a natural 1 does not fail it by itself.
      handout: A natural 1 does not fail a check by itself, except in a scene check. The total is graded against the DC. Missing by {step} or more is poor, and by less a near miss. Meeting it gets what you were after, {step} over it gets more, and twice that far gets all there is.
      option:
        step: { label: Points between grades }
    lock-picking:
      name: Lock picking
      hint: Roll a d6 for each point of a lock's Safety. It opens if none shows 1, and skill buys rerolls.
      handout: Assessing a lock takes an action and tells you its Safety, from 1 to 8. Roll that many d6, and the lock opens if no 1 is left. You get one reroll each for being a rogue, for carrying thieves' tools, and for passing Sleight of Hand at DC {dc} + Safety. A reroll takes one die that shows 1, even one already rerolled. You may try again, but each try takes time.
      option:
        dc: { label: "Sleight of Hand DC, before Safety" }
    proficient-help:
      name: Proficient help
      hint: Only the proficient can help a check, for a bonus that the DM sets in place of advantage.
      handout: To help with a check you must be proficient in its skill or tool. Target your ally, take Help a check and say how you help; the DM grants from +1 to +{most} in place of advantage. The bonus waits for {minutes} minutes, or in combat until your next turn, and several helpers do not add up. Helping an attack or a scene check still gives advantage.
      option:
        most: { label: Highest bonus }
        minutes: { label: Minutes that help lasts }
    pack-charges:
      name: Pack charges
      hint: An equipment pack has charges, and each pulls out something that such a pack would hold.
      handout: An equipment pack has {charges} charges, and spending one pulls something out of it. Anything on the pack's list comes at once, in the number listed, one time each. For anything else, make your case to the DM. If the answer is no, you keep the charge.
      option:
        charges: { label: Charges in a pack }
    agency:
      name: Agency
      hint: A button and a key with which a player interrupts the DM.
      handout: You may break in at any moment to have your character act, even while the DM is narrating. Press Interrupt or the I key, and the DM is told at once. Whether you are quick enough may take a roll.
      option:
        pause: { label: Interrupting pauses the game }
    proficiency-gate:
      name: Proficiency gate
      hint: A check that the DM marks difficult is only for the proficient.
      handout: When the DM marks a check as difficult, you can try it only if you are proficient in its skill or tool. Jack of All Trades is not enough. The DM may waive this.
    travel:
      name: Travel
      hint: A marching order, and four roles that roll first in their field.
      handout: Before a journey, set the marching order on the party sheet and fill whichever roles you like. The navigator is asked first for Survival, the scout for Perception, the protector for Arcana, and the specialist for a skill that the party picks. The DM may then ask the others. One character can hold several roles.
    scent:
      name: Scent
      hint: A keen nose can smell one who sneaks, and then rolls to find them.
      handout: Your passive Stealth against noses is {base}, with {shift} more if you mask your scent and {shift} less if you reek. A creature within {feet} feet smells you if its passive Perception is higher, and keen smell adds 5 to that. It then rolls Perception, and finds you only by beating your Stealth check. The DM may let some creatures find you by scent alone.
      option:
        base: { label: Usual score }
        shift: { label: Masked or reeking }
        feet: { label: "Range, in feet" }
  basic:
    helpAttack: { hint: The ally you target has advantage on their next attack. }
    assist:
      {
        name: Help a check,
        hint: "Target an ally. The DM grants a bonus to their next check in a skill or tool that you know.",
      }
    assess-lock:
      {
        name: Assess a lock,
        hint: "Learn the Safety of the locked door beside you, or of a lock that the DM describes.",
      }
  option:
    difficult: { label: "Difficult: only for the proficient" }
  window: { doors: Doors }
  pool:
    dismiss: Dismiss
    timeSpent: "{name} is taking some time."
    count: Add a die for it
  gate: { barred: "Not proficient: {name}.", waive: Let them try }
  assist:
    effect: Proficient help
    prompt: "{name} helps {ally}."
    granted: "{ally} has +{value} on their next check in anything that {name} is proficient in."
  agency:
    key: Interrupt the DM
    button: Interrupt
    hint: Your character acts now.
    note: "{name} interrupts!"
  scent:
    score: "Passive Stealth (scent): {score}"
    plain: As usual
    masked: Masked
    reeking: Reeking
    smells: "{seeker} smells {name} ({nose} over {scent})."
    seek: Perception against {stealth}
    finds: Finds by scent
    found: "{name} is found."
    unfound: It smells something, but finds nobody.
  travel:
    order: Marching order
    place: "{place}. {name}"
    forward: Move {name} forward
    back: Move {name} back
    roles: Travel roles
    role: { navigator: Navigator, scout: Scout, protector: Protector, specialist: Specialist }
    field: "{role} ({skill})"
    nobody: Nobody
    specialty: Specialist's skill
    absent: "{role}: {name} is gone or cannot act, so everyone is asked."
    end: End the journey
    first: "{name} rolls first."
    others: Ask the others
  pack:
    title: Packs
    charges: "{left} of {charges} charges"
    pull: Pull something out
    usual: From its list
    other: "Or something else, if the DM agrees"
    what: What do you look for?
    row: "{name} × {count}"
    rowOne: "{name}"
    pulled: "{name} pulls out {count} × {thing}."
    pulledOne: "{name} pulls out: {thing}."
    left: "{count} charges are left."
    leftOne: 1 charge is left.
    waiting: "Asked the DM for: {thing}."
    wish: "{name}, from the {pack}: {thing}"
    allow: Allow
    refuse: Refuse
    refused: "{name} looks in vain for: {thing}. No charge is spent."
  lock:
    title: "Picking a lock: Sleight of Hand"
    atDoor: "{name} at a door"
    atLock: "{name} at a lock"
    assessed: Safety {safety}.
    waiting: The DM will say how safe it is.
    setSafety: "Choose its Safety: 1 is a toy, 3 an ordinary lock and 8 a vault."
    odds: "Safety {safety}: {percent}% to open. Sleight of Hand DC {dc}."
    hasReroll: "{source}: a reroll"
    reroll: { rogue: Rogue, tools: Thieves' tools, sleight: Sleight of Hand }
    pick: Pick it
    leave: Leave the lock
    gone: The door is no longer locked.
    deft: The check earns a reroll.
    clumsy: The check earns no reroll.
    dice: "{safety}d6: {faces}."
    rerolled: "{source}: a 1 is rerolled to {face}."
    opens: The lock opens.
    holds: The lock holds.
    safety: Safety
    unset: Ask me
    locked: Locked
    door: Door {number}
    doorFrom: "{feet} ft from {name}"
    doorsHint: Select a token to list the doors by their distance from it.
    noDoors: The active scene has no doors.
  refusal:
    allHeldBack: Nobody is asked. {reason}
    tooDifficult: "This check is difficult, and {name} is not proficient in it."
    noProficiency: "{name} is proficient in no skill or tool, and so cannot help a check."
    assistWhom: Target the one ally whom you help.
    notTraveling: That creature is not in the party.
    noPack: '{name} carries no pack "{pack}".'
    packEmpty: "{name} has no charges left."
    pullWhat: Say what is to come out of the pack.
    dmPulls: That is not on the pack's list. Ask the DM to pull it out from this sheet.
    noLock: "{name} has not assessed a lock, or its Safety is not set, or it is open already."
    doorTooFar: "{name} is no longer beside that door."
  grade:
    line: "Grade: {grade}."
    poor: poor
    near: near miss
    met: fair
    good: good
    great: outstanding
