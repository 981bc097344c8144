GRIT:
  tab: { health: Health, career: Career }
  dialog: { confirm: OK }
  note: { aside: For the DM }
  ui: { nothingHere: There is nothing here. }
