GRIT:
  rule:
    steal:
      name: Steal
      hint: As an action, snatch something that the target neither holds, wears closely nor has packed.
      handout: As an action, with a hand free, name a thing and roll d20 + Strength or Dexterity + proficiency against the target's Athletics or Acrobatics; a tie fails, and it gets an opportunity attack. A fastened thing counts {fastened} in its favor, and one that is tied on {tied}. With a whip you have its reach, at −{whip}. What is held, closely worn or packed cannot be taken.
      option:
        fastened: { label: Bonus for a fastened thing }
        tied: { label: Bonus for a thing tied on }
        whip: { label: Penalty with a whip }
  basic:
    steal: { name: Steal, hint: Takes one thing from the target. }
  source: { whip: With a whip, fastened: Fastened }
  public: { stolen: "{name} changes hands." }
  carried: { loose: Loose, fastened: Fastened, tied: Tied on, close: Closely worn }
  field: { carried: Carried }
  refusal: { noFreeHand: "{name} has no hand free, and no whip." }
