GRIT:
  rule:
    agency:
      name: Agency
      hint: A button and a key with which a player interrupts the DM.
      handout: You may break in at any moment to have your character act, even while the DM is narrating. Press Interrupt or the I key, and the DM is told at once. Whether you are quick enough may take a roll.
      option:
        pause: { label: Interrupting pauses the game }
  agency: { note: "{name} interrupts!" }
