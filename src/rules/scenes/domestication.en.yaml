GRIT:
  rule:
    domestication:
      name: Domestication
      hint: A few tries a day turn a creature into a player's pet.
      handout: Taming takes {successes} Animal Handling or Performance checks, {perDay} a day at most, at DC {dc} plus the creature's challenge rating. A method that appeals to it, or a proficient assistant, gives advantage. After a failure, a d20 of 9 or less adds 1 to the DC, and a natural 1 adds 2. A natural 20 counts twice and resets the DC. After {days} days with no try you start over.
      option:
        dc: { label: DC before challenge rating }
        successes: { label: Successes }
        perDay: { label: Tries a day }
        days: { label: Days until it lapses }
  refusal:
    scene: { untamable: "{name} cannot be tamed, unless it is a monster and the DM allows it." }
  scene:
    tamed: "{name} is now {lead}'s pet."
    pet: "{name}'s pet."
    lapsed: After {days} days with no try, it starts over.
    wary:
      "0": "The d20 shows {face}: {name} is no warier."
      "1": "The d20 shows {face}: {name} grows wary, for +1 DC."
      "2": "{name} takes fright, for +2 DC."
    risk: { taming: "Failure: 45% for +1 DC. A 1: +2 DC. Tries left today: {count}." }
    act: { day: A day passes }
