GRIT:
  canvas:
    aim: "{name}: click the map to aim. Right-click or Escape cancels."
    place: "{name}: click the map to place it. Right-click or Escape cancels."
    placeAndTurn: "{name}: click the map to place it. Shift and the wheel turn it. Right-click or Escape cancels."
    area: Area of effect
