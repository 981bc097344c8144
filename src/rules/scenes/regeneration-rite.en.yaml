GRIT:
  rule:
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
  source: { riteHealing: Healing received }
  scene:
    lent: "{name}'s slot, level {level}"
    lendsNone: Lends no slot
    cured: "{caster} spends a level {level} slot, and heals {name} by {count}."
    banked: "Healing received, for the next check: {count}."
    risk: { rite: "Failure: DC {saveDC} Constitution, or exhaustion. A 1: one more level, saved or not." }
