GRIT:
  rule:
    weapon-swap:
      name: Weapon swap
      hint: Changing to a ready weapon takes a bonus action.
      handout: Putting a weapon away and drawing another takes your bonus action. The new one must be ready, which means carried and not packed in a container.
  pay: { none: Nothing }
  basic:
    swap: { name: Swap weapons, hint: Stow one weapon and draw another. }
  warning: { stowed: "{name} is not in hand." }
  swap: { draw: Draw, stow: Stow, changed: "Stows {other} and draws {name}.", drawn: "Draws {name}." }
  refusal: { notReady: That weapon is not ready to be drawn. }
