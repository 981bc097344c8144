GRIT:
  rule:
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
