GRIT:
  rule:
    tributes:
      name: Tributes
      hint: Passive rewards with an attunement slot of their own, swapped in a long rest.
      handout: A tribute is a passive reward for a finished quest or a favor done. It works only while you are attuned to it, and you have slots for {slots} of them, apart from those for magic items. You can fill a free slot at once. To swap, mark the new tribute on your Career tab and finish a long rest.
      option:
        slots: { label: Slots }
  growth:
    attune: Attune
    attuned: Attuned
    attunes: "{name} attunes to {item}."
    nextTribute: Attune at the next long rest
    kind: { tribute: Tribute }
