GRIT:
  rule:
    pack-charges:
      name: Pack charges
      hint: An equipment pack has charges, and each pulls out something that such a pack would hold.
      handout: An equipment pack has {charges} charges, and spending one pulls something out of it. Anything on the pack's list comes at once, in the number listed, one time each. For anything else, make your case to the DM. If the answer is no, you keep the charge.
      option:
        charges: { label: Charges in a pack }
  pack:
    title: Packs
    charges: "{left} of {charges} charges"
    pull: Pull something out
    usual: From its list
    other: Or something else, if the DM agrees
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
  refusal:
    noPack: '{name} carries no pack "{pack}".'
    packEmpty: "{name} has no charges left."
    pullWhat: Say what is to come out of the pack.
    dmPulls: That is not on the pack's list. Ask the DM to pull it out from this sheet.
