GRIT:
  rule:
    fumbles:
      name: Fumbles
      value:
        srd: { name: As in the SRD, hint: "A natural 1 misses, and that is all." }
        table:
          name: From a table
          hint: A natural 1 on an attack draws a mishap from a d100 table.
          handout: When your attack shows a natural 1, a mishap is drawn from a table. Where it does something that can be rolled, the card has a button for it. A 1 that you push or reroll is no fumble.
        luck:
          name: By a luck check
          hint: A natural 1 on an attack brings a luck check, which says how bad it is.
          handout: When your attack shows a natural 1, a luck check follows. From {harmless} up you only look silly, from {minor} the mishap is a small one, from {serious} it is serious, and below that it is a disaster. The DM says what happens. A 1 that you push or reroll is no fumble.
      option:
        table: { label: "Your own table, by name or UUID" }
        serious: { label: Serious from }
        minor: { label: Minor from }
        harmless: { label: Harmless from }
  event:
    fumble:
      harmless: "Fumble, luck {face}: embarrassing, but harmless."
      minor: "Fumble, luck {face}: a minor mishap."
      serious: "Fumble, luck {face}: a serious mishap."
      disaster: "Fumble, luck {face}: a disaster."
