GRIT:
  rule:
    guest-players:
      name: Guest players
      hint: Guests come last for loot, and a seat stays open for one.
      option:
        seats: { label: Seats at the table }
        guestSeats: { label: Seats kept for guests }
      handout: A player who cannot come regularly plays as a guest. Guests pick loot after the regulars, and coins that do not go round to everyone go to the regulars. Of the {seats} seats, {guestSeats} must stay open for guests, so ask the DM before becoming a regular.
  people:
    guest: Guest
    makeGuest: Make a guest
    makeRegular: Make a regular
    isGuest: "{name} plays as a guest"
    isRegular: "{name} plays as a regular"
    seats: Regulars {regulars}, guests {guests}, seats {seats}
    crowded: The regulars must leave {count} seats open for guests.
    crowdedOne: The regulars must leave a seat open for a guest.
    lootOrder: Order for loot
    order: First {regulars}; then, as guests, {guests}.
  refusal:
    guestSeat: "{name} would take a seat that is kept for guests: {regulars} of the {seats} are the regulars' already."
