GRIT:
  rule:
    scent:
      name: Scent
      hint: A keen nose can smell one who sneaks, and then rolls to find them.
      handout: Your passive Stealth against noses is {base}, with {shift} more if you mask your scent and {shift} less if you reek. A creature within {feet} feet smells you if its passive Perception is higher, and keen smell adds 5 to that. It then rolls Perception, and finds you only by beating your Stealth check. The DM may let some creatures find you by scent alone.
      option:
        base: { label: Usual score }
        shift: { label: Masked or reeking }
        feet: { label: "Range, in feet" }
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
