- folder: Exotic Materials
  shared: { type: gear, weight: 1 }
  entries:
    Phase Spider Silk:
      icon: cobweb
      material: cloth
      text: A skein that is not always all there. The formula for the Bag of Holding needs it.
    Griffon Down:
      icon: feather
      material: cloth
      text: Soft underfeathers from a high nest. The formula for the Cloak of Protection needs it.
    Deep Cave Quartz:
      icon: crystal-growth
      material: stone
      text: A clear crystal that has never seen daylight. The formula for the Goggles of Night needs it.
    Lightning-Struck Rowan:
      icon: wood-stick
      material: wood
      text: A bough split by a storm, and still alive. The formula for the Wand of Magic Missiles needs it.
    Star Iron:
      icon: falling-rocks
      material: steel
      text: A thumb of metal from a fallen star. The formula for the Ring of Protection needs it.
    Salamander Heart Ember:
      icon: burning-embers
      material: stone
      text: A coal that does not cool. The formula for the Flame Tongue needs it.
