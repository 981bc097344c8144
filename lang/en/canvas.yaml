GRIT:
  canvas:
    aim: "{name}: click the map to aim, or use the arrows and Enter. Right-click or Escape cancels."
    place: "{name}: click the map to place it, or use the arrows and Enter. Right-click or Escape cancels."
    placeAndTurn: "{name}: click the map to place it, or use the arrows and Enter. Shift with the wheel or an arrow turns it. Right-click or Escape cancels."
    area: Area of effect
  keys:
    nextPlace: Go to the next window or card
    targets: Choose targets
    inSight: In sight
    away: "{name}, {feet} ft"
