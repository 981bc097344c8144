GRIT:
  rule:
    dirty-trick:
      name: Dirty trick
      hint: As an action, leave the target blinded, dazzled, deafened, entangled, shaken or sickened.
      handout: As an action, roll d20 + Strength or Dexterity + proficiency against the target's Athletics or Acrobatics; a tie fails, and it gets an opportunity attack. Win, and it is hindered for a round, and one more for each {step} that you won by. Blinded and deafened are the conditions. Dazzled is −1 to attacks and to Perception by sight. Entangled is half speed and −2 to attacks and to Dexterity checks and saves. Shaken is −2 to attacks, checks and saves, and sickened is that and −2 weapon damage. It can give up a turn's movement to be rid of the trick.
      option:
        step: { label: Margin for one more round }
  field: { condition: Condition }
  basic:
    clear:
      name: Recover
      of: "Recover: {name}"
      hint: Give up this turn's movement to be rid of a dirty trick.
    dirty-trick: { name: Dirty trick, hint: Hinders the target for a round or more. }
  public: { tricked: "{name} for {count} rounds.", trickedOne: "{name} for 1 round." }
  trick:
    blinded: Blinded
    dazzled: Dazzled
    deafened: Deafened
    entangled: Entangled
    shaken: Shaken
    sickened: Sickened
  refusal: { noTrick: "{name} is under no dirty trick." }
