GRIT:
  lock:
    title: "Picking a lock: Sleight of Hand"
    atDoor: "{name} at a door"
    atLock: "{name} at a lock"
    waiting: The DM will say how safe it is.
    setSafety: "Choose its Safety: 1 is a toy, 3 an ordinary lock and 8 a vault."
    odds: "Safety {safety}: {percent}% to open. Sleight of Hand DC {dc}."
    hasReroll: "{source}: a reroll"
    reroll: { rogue: Rogue, tools: Thieves' tools, sleight: Sleight of Hand }
    pick: Pick it
    leave: Leave the lock
    gone: The door is no longer locked.
    dice: "{safety}d6: {faces}."
    rerolled: "{source}: a 1 is rerolled to {face}."
    safety: Safety
    unset: Ask me
    locked: Locked
    door: Door {number}
    doorFrom: "{feet} ft from {name}"
    doorsHint: Select a token to list the doors by their distance from it.
    noDoors: The active scene has no doors.
  refusal: { allHeldBack: "Nobody is asked. {reason}" }
  grade: { poor: poor, near: near miss, met: fair, good: good, great: outstanding }
