GRIT:
  import:
    open: Import
    title: Import
    page:
      files: From dnd5e
      paste: Stat block
    drop: Drop dnd5e files here
    how: In the dnd5e world, right-click an actor or item and choose Export Data.
    choose: Choose files
    running: Importing
    progress: "{at} of {of}: {name}"
    stop: Stop
    stopped: The import was stopped before this file.
    failed: "It could not be imported: {cause}"
    results: Report
    made: "{count} documents imported."
    madeOne: 1 document imported.
    refused: "{count} files left out."
    refusedOne: 1 file left out.
    whole: Everything was carried.
    undo: Undo last import
    undoQuestion: Delete the {count} documents of the last import, with any changes made to them since?
    undoQuestionOne: Delete the document of the last import, with any changes made to it since?
    save: Save report
    report:
      lost: Not carried
      changed: Carried in another way
      minor: Left out
    count:
      lost: "{count} not carried."
      changed: "{count} carried in another way."
      minor: Some labels left out.
    minor: "Labels, settings and modules' data: {list}."

    text: Stat block text
    pasteHint: Paste one stat block here, in the layout of 2014 or 2024.
    preview: Preview
    previewHint: The NPC appears here, with a mark on what was not understood.
    create: Create NPC
    toHit: "{bonus} to hit"
    understood: Every figure was understood.
    marked: "{count} parts have marks, and keep their text."
    markedOne: 1 part has marks, and keeps its text.
    status:
      prose: Text only
      partly: Partly understood
      unread: Not understood
    absent:
      name: No name was found, so it is called NPC.
      kind: No size and type were found, so it is Medium.
      speed: No speed was found, so it walks 30 feet.
      challenge: No challenge was found, so that is 0.

    lost:
      activation: There is no activation “{type}” here, so it takes no action.
      area: There is no area “{type}” here, so its targets are picked by hand.
      activity: The {type} activity “{name}” keeps its cost and effects. What else it does is left to the DM.
      changes: "Effect changes: {list}."
      check: The check of “{name}” is left to the DM.
      cost: "It no longer spends this: {what}."
      fields: "Fields: {list}."
      formula: The formula “{formula}” cannot be worked out here.
      identified: It was unidentified, and is now shown as what it is.
      lair: Its lair. Lair actions are features to read, and are not in the initiative order.
      mastery: Weapon masteries, which these rules do not have.
      recovery: "These other ways to get its uses back: {list}."
      terrain: Which difficult terrain it ignores.
      written: "Kept only as text in the biography: {list}."
      itemType: There is no item type “{type}” here, so it became a feature.
      noDC: Its save has no DC, so the usual one is used.
      noTable: Its advancement. Add what later levels give by hand.
      rider: “{name}”, which only an enchantment brings.
      spell: The spell “{name}” is neither in the file nor in the compendium, so it is not cast.
      types: Of the damage types {list}, it deals {type}.
      unread: "Not understood, and kept as text: {list}"
      withheld: The compendium's entry of this name changes numbers that the file does not. They stay as in the file.
    note:
      adopted: "These work as the compendium's entries do, with the same numbers and their own text: {list}."
      armorClass: An AC bonus of {gap} keeps its AC at {ac}.
      artificer: Its slots are a half caster's.
      coins: Its coin is now in the purse.
      container: It is no longer inside its container.
      finesse: This unarmed attack has finesse, so it may use Dexterity. dnd5e always used Strength.
      links: Links into dnd5e's compendiums became plain words, where their names are known.
      slots: It has more slots than its classes give here, so their number is now set by hand.
      writtenDC: Its save has no DC, so it takes the {dc} of its description.
      enchanted: The enchantment “{name}” is now part of the item.
      formulaFixed: The formula “{formula}” became {now}.
      hitPoints: The file gives no hit point maximum, so it is {max}.
      ourTable: Later levels and choices follow the compendium's entry.
      pictures: Some pictures are dnd5e's own files, and show only while that system is installed.
      restarted: Its duration starts again now.
      sharedUses: “{name}” draws on the item's uses, in place of its own.
      unidentified: It stays unidentified. The true item is in the Items sidebar.
      untrained: Its wearer is not proficient with it, which here has the penalties of the rules.
      wall: Its wall is a line.

  refusal:
    importLarge: The file is larger than {limit} MB. Export its documents one by one.
    importEmpty: The file holds no document.
    importEncoding: The file is not UTF-8 text. Export it again, or save it as UTF-8.
    importUnreadable: It cannot be read. If it is a folder, drop the files that are in it.
    importJson: "The file is not valid JSON: {cause}"
    importShape: This is not an exported actor or item, which has a name, a type and system data.
    importName: A document in the file has no name.
    importSystem: The file is from the system “{system}”, not from dnd5e.
    importForeign: “{name}”, of the type “{type}”, does not have the data of a dnd5e document.
    importOld: The file is from a dnd5e before version 3. Open its world in a later dnd5e, and export it again.
    importType: “{name}” is a {type}. Only characters, NPCs and items can be imported.
    importVetoed: Foundry or a module refused a document, so nothing was created.
    statBlockEmpty: There is no text.
    statBlockLong: A stat block can have {characters} characters and {lines} lines at most.
    statBlockNone: "This is not a stat block: no line starts with Armor Class, AC, Hit Points or HP."
    statBlockMany: This holds more than one stat block. Paste them one by one.
    statBlockMissing: The stat block has no {field} line.
    statBlockField: "{field} must start with a whole number, but is “{value}”."
    statBlockScores: The six ability scores were not found. They need their names, STR to CHA, and a score from 0 to 30 each.
    statBlockModifier: "{ability} reads as {score} with a modifier of {modifier}, which do not go together. Check the ability scores."
