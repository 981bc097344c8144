GRIT:
  rule:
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
  field: { graftShape: Can be grafted as }
  body:
    shape:
      none: Nothing
      arm: An arm
      leg: A leg
      eye: An eye
      head: A head
      torso: A torso
      other: An added part
  scene: { grafted: "{name} now has {part}, wounded until a long rest.", newPart: A new part }
