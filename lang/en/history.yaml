GRIT:
  history:
    give: Handed over
    waive: Roll waived
    form: Form taken
    takenBack: Taken back
    by: by {name}
    reach: A correction reaches back through a running combat, and through the last 60 changes. One that a card made is undone on that card while it is in the chat.
  owed:
    title: Rolls owed
    waive: Waive
  card:
    notOwed: Not owed
  event:
    notOwed: This roll is no longer owed, so nothing follows from it.
    nothingNow: After a correction, nothing comes of this.
    runsOut: "{effect} runs out for {name}."
  note:
    tookBack: "{name} took back"
  dialog:
    later:
      title: Later changes depend on this
      question: "These came later and depend on it: {changes}. Take them back too?"
      questionOne: "{changes} came later and depends on it. Take that back too?"
  ui:
    finished: The change that broke off has now been finished.
    dmWentSilent: The DM's browser stopped answering.
  refusal:
    dependedOn: "Later changes depend on this: {changes}. Nothing was changed. With the option later, they are taken back too."
    othersDepend: A later change that is not yours to take back depends on this. Ask the DM.
    notYourChange: You can take back only what you did yourself. Ask the DM.
    tooOld: That is too long ago to correct. A correction reaches back through a running combat, and through the last {count} changes of each creature that it touches.
    historyDamaged: The histories of the creatures in this disagree, so it cannot be corrected. Nothing was changed.
    away: A creature in this has vanished with the spell that summoned it. Undo what ended that spell first.
    unsaved: An earlier change to the same things has not been saved, and the server still refuses it. Nothing was changed.
    abandoned: A change that broke off could not be finished, and has been given up. Check the History of the creatures in it.
