GRIT:
  rule:
    skill-challenges:
      name: Skill challenges
      hint: The party rolls in rounds toward a secret number of successes.
      handout: In each round everyone makes one roll that they can justify, in any order. It can be a skill, an ability check, a save, an attack, a spell check or initiative, but not the one you used in the round before. Only the DM knows how many successes it takes. With {failures} failures the challenge is lost, but it goes on, and each further failure makes the end worse.
      option:
        failures: { label: Failures that lose it }
        noRepeat: { label: No repeat of, own: Your own last roll, anyone: Anyone's last roll }
  scene:
    challenge: Skill challenge
    round: Round {round}.
    failures: "Failures: {count} of {limit}."
    tally: "Successes: {value}. Failures: {count} of {limit}."
    lost: The challenge is lost. Each further failure makes the end worse.
    worse: The challenge is lost, and {count} more failures make the end worse.
    worseOne: The challenge is lost, and one more failure makes the end worse.
