GRIT:
  rule:
    stand-up:
      name: Standing up
      hint: Standing costs a flat amount of movement, and provokes opportunity attacks.
      handout: Standing up from prone costs {feet} feet of movement, and foes who can reach you may make an opportunity attack. If your speed is less than that, it takes all your movement. At a speed of 0 you cannot stand.
      option:
        feet: { label: Feet to stand }
  basic:
    stand: { name: Stand up, hint: "It takes {feet} feet, and provokes opportunity attacks." }
  refusal: { notProne: "{name} is not prone.", cannotStand: "{name} cannot stand up at a speed of 0." }
