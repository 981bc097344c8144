GRIT:
  rule:
    unlocked-material:
      name: Unlocked material
      hint: The DM locks compendium entries until the campaign unlocks them, which is for good.
      handout: Some races, classes, spells and other material are locked, and are not among your choices. Exploring, experimenting or developing something can unlock them. What is unlocked stays so, in later campaigns too.
  window: { material: Unlocked material }
  refusal:
    lockItems: "Only items can be locked: races, classes, spells, gear and the like."
    notLocked: "{name} is not locked."
    unlockedForGood: "{name} has been unlocked, and that is for good."
    materialList: That is not an exported list of material. Nothing was changed.
  material:
    locked: Locked
    unlocked: Unlocked for good
    drop: Drop or pick an entry to lock it, or press its padlock in the compendium browser.
    lock: Lock {name}
    unlock: Unlock {name}
    unlockIt: Unlock
    forGood: "{name} cannot be locked again. Unlock it?"
    isLocked: "{name} is locked."
    isUnlocked: "{name} is unlocked, for good."
    type:
      weapon: Weapon
      armor: Armor
      gear: Gear
      tool: Tool
      consumable: Consumable
      container: Container
      feature: Feature
      spell: Spell
      class: Class
      race: Race
      background: Background
      subclass: Subclass
    export: Export
    import: Import
    list: The list
    copy: Copy this list, and paste it under Import in the next world.
    paste: Paste an exported list. It is added to this one, and whatever either has unlocked stays so.
    imported: "Imported: {locked} locked, {unlocked} unlocked."
    paper: Paper
    cloth: Cloth
    rope: Rope
    glass: Glass
    leather: Leather
    wood: Wood
    bone: Bone
    stone: Stone
    steel: Iron or steel
    silver: Silver
    mithral: Mithral
    adamantine: Adamantine
    other: Other
