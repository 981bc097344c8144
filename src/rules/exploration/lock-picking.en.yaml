GRIT:
  rule:
    lock-picking:
      name: Lock picking
      hint: Roll a d6 for each point of a lock's Safety. It opens if none shows 1, and skill buys rerolls.
      handout: Assessing a lock takes an action and tells you its Safety, from 1 to 8. Roll that many d6, and the lock opens if no 1 is left. You get one reroll each for being a rogue, for carrying thieves' tools, and for passing Sleight of Hand at DC {dc} + Safety. A reroll takes one die that shows 1, even one already rerolled. You may try again, but each try takes time.
      option:
        dc: { label: "Sleight of Hand DC, before Safety" }
  basic:
    assess-lock:
      name: Assess a lock
      hint: Learn the Safety of the locked door beside you, or of a lock that the DM describes.
  window: { doors: Doors }
  lock:
    assessed: Safety {safety}.
    deft: The check earns a reroll.
    clumsy: The check earns no reroll.
    opens: The lock opens.
    holds: The lock holds.
  refusal:
    noLock: "{name} has not assessed a lock, or its Safety is not set, or it is open already."
    doorTooFar: "{name} is no longer beside that door."
