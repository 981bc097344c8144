GRIT:
  rule:
    knives:
      name: Knives
      hint: Each character lists what the DM may use to raise the stakes.
      option:
        least: { label: Knives for each character }
      handout: >-
        On your Story tab, list at least {least} knives: people, fears or principles that matter to your character. The
        DM may put any of them at stake. Only you and the DM see them.
    secrets:
      name: Secrets
      hint: Each character has a major secret, a minor one, and one that another character knows.
      handout: >-
        On your Story tab, write three secrets: a major one that is likely to come out, a minor one that is not, and one
        that another character knows. You and the DM see all three, and that character's player sees the third. You
        decide whether your character is aware that the other knows.
    guest-players:
      name: Guest players
      hint: Guests come last for loot, and a seat stays open for one.
      option:
        seats: { label: Seats at the table }
        guestSeats: { label: Seats kept for guests }
      handout: >-
        A player who cannot come regularly plays as a guest. Guests pick loot after the regulars, and coins that do not
        go round to everyone go to the regulars. Of the {seats} seats, {guestSeats} must stay open for guests, so ask the
        DM before becoming a regular.
  window: { people: People }
  field:
    knife: Knife
    secretMajor: Major secret, likely to come out
    secretMinor: Minor secret, unlikely to
    secretShared: Secret that another character knows
    secretKeeper: Known to
    secretAware: My character is aware of that
  people:
    sheet: Open sheet
    missing: "{count} to write"
    nobody: nobody
    knives: Knives
    knivesHint: People, fears or principles that the DM may put at stake.
    addKnife: Add a knife
    secrets: Secrets
    kept: What you know of others
    major: "Major: {secret}"
    minor: "Minor: {secret}"
    aware: "Known to {keeper}, and {name} is aware: {secret}"
    unaware: "Known to {keeper}, and {name} is unaware: {secret}"
    guest: Guest
    makeGuest: Make a guest
    makeRegular: Make a regular
    isGuest: "{name} plays as a guest"
    isRegular: "{name} plays as a regular"
    seats: "Regulars {regulars}, guests {guests}, seats {seats}"
    crowded: "The regulars must leave {count} seats open for guests."
    crowdedOne: The regulars must leave a seat open for a guest.
    lootOrder: Order for loot
    order: "First {regulars}; then, as guests, {guests}."
  refusal:
    guestSeat: "{name} would take a seat that is kept for guests: {regulars} of the {seats} are the regulars' already."
