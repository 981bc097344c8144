GRIT:
  tab: { health: Health, career: Career }
  dialog: { confirm: OK }
  note: { aside: For the DM }
  ui: { nothingHere: There is nothing here. }
  pick: { title: Pick an entry, name: Its name, sidebar: in the sidebar, carried: carried }
  refusal: { noSuchEntry: 'Nothing is named "{name}". Type a part of the name, and take a suggestion.' }
  panel:
    move: Move the panel
    moveHint: Drag to move the panel, or use the arrow keys. A double click or Enter puts it back.
