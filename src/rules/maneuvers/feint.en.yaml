GRIT:
  rule:
    feint:
      name: Feint
      hint: An action of Deception. Your next melee attack on that target ignores its Dexterity.
      handout: As an action, roll Deception against 10 + the target's proficiency bonus + its Wisdom modifier, or 10 + its Insight if it is trained and that is higher. You have −{inhuman} against a creature that is not humanoid, or −{animal} if its Intelligence is 1 or 2, and the mindless cannot be fooled. If you succeed, your next melee attack on it by the end of your next turn ignores what Dexterity adds to its AC.
      option:
        inhuman: { label: Penalty against non-humanoids }
        animal: { label: Penalty against animal minds }
  basic:
    feint: { name: Feint, hint: Deception opens the target's guard. }
  source: { feint: Feint, animal: Animal mind, inhuman: Not humanoid }
  effect: { opening: Feint }
  refusal: { mindless: "{name} has no mind to fool." }
