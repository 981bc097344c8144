- folder: Adventuring Gear
  shared: { type: gear }
  entries:
    Abacus:
      icon: abacus
      price: 2 gp
      weight: 2
      material: wood
      text: Beads on rods, for sums.
    Alms Box:
      icon: locked-box
      material: wood
      text: A slotted box for offerings.
    Bedroll:
      icon: sleeping-bag
      price: 1 gp
      weight: 7
      material: cloth
      text: Keeps the ground's cold off a sleeper.
    Bell:
      icon: ringing-bell
      price: 1 gp
      material: steel
      text: With a length of string, an alarm.
    Blanket:
      icon: blanket
      price: 5 sp
      weight: 3
      material: cloth
      text: Coarse, warm wool.
    Block and Tackle:
      icon: pulley-hook
      price: 1 gp
      weight: 5
      material: wood
      text: Pulleys that quadruple what you can hoist.
    Book:
      icon: black-book
      price: 25 gp
      weight: 5
      material: paper
      text: Bound pages of lore, verse or accounts.
    Censer:
      icon: incense
      material: steel
      text: A pierced burner on a chain.
    Chain (10 feet):
      icon: crossed-chains
      price: 5 gp
      weight: 10
      material: steel
      hp: 10
      text: Snaps to a DC 20 Strength check.
    Chalk (1 piece):
      icon: pencil
      price: 1 cp
      material: stone
      hardness: 0
      text: Marks the way back.
    Climber's Kit:
      icon: mountain-climbing
      price: 25 gp
      weight: 12
      material: leather
      text:
        Harness and irons. Anchor yourself as an action, and you can neither fall nor climb over 25 feet from that spot
        until you unhook.
    Crowbar:
      icon: crowbar
      price: 2 gp
      weight: 5
      material: steel
      actions:
        - {
            name: Lever,
            activation: free,
            self: true,
            effects: { bonuses: advantage when check str, lasts: 1 round, endsOn: roll },
          }
      text: Strength checks have advantage wherever a lever helps.
    Fishing Tackle:
      icon: fishing-pole
      price: 1 gp
      weight: 4
      material: wood
      text: Rod, line, hooks and floats.
    Grappling Hook:
      icon: grapple
      price: 2 gp
      weight: 4
      material: steel
      text: Catches a ledge for a rope.
    Hammer:
      icon: claw-hammer
      price: 1 gp
      weight: 3
      material: steel
      text: Drives nails and pitons.
    Sledgehammer:
      icon: stake-hammer
      price: 2 gp
      weight: 10
      material: steel
      text: For stakes, walls and stubborn doors.
    Healer's Kit:
      icon: first-aid-kit
      price: 5 gp
      weight: 3
      material: leather
      uses: 10
      actions: { name: Stabilize, effects: { bonuses: stabilized } }
      text: Spend a use and an action to stabilize someone at 0 hit points, with no Medicine check.
    Hourglass:
      icon: hourglass
      price: 25 gp
      weight: 1
      material: glass
      text: Measures an hour in sand.
    Hunting Trap:
      icon: wolf-trap
      price: 5 gp
      weight: 25
      material: steel
      actions:
        - { name: Snap, save: dex, dc: 13, damage: 1d4 piercing, effects: { bonuses: immobile } }
        - { name: Failed escape, activation: free, damage: 1 piercing }
      text: >-
        Set as an action, and chained to something solid. Whoever treads on it makes a DC 13 Dexterity save, or takes
        1d4 piercing damage and is held by the 3-foot chain.

        Prying it open is an action and a DC 13 Strength check. Each failure deals the captive 1 piercing damage.
    Ink (1 ounce bottle):
      icon: quill-ink
      price: 10 gp
      material: glass
      text: Black, and slow to wash out.
    Ink Pen:
      icon: quill
      price: 2 cp
      material: wood
      text: A trimmed nib on a holder.
    Ladder (10-foot):
      icon: ladder
      price: 1 sp
      weight: 25
      material: wood
      text: Awkward around corners.
    Lamp:
      icon: magic-lamp
      price: 5 sp
      weight: 1
      material: steel
      text: Burns 6 hours on a flask of oil. Bright to 15 feet, dim to 45.
    Bullseye Lantern:
      icon: lantern
      price: 10 gp
      weight: 2
      material: steel
      text: Burns 6 hours on a flask of oil. Its cone is bright to 60 feet, dim to 120.
    Hooded Lantern:
      icon: old-lantern
      price: 5 gp
      weight: 2
      material: steel
      text:
        Burns 6 hours on a flask of oil. Bright to 30 feet, dim to 60. Shuttering it, an action, leaves 5 feet of dim
        light.
    Little Bag of Sand:
      icon: powder-bag
      material: cloth
      text: Blots wet ink.
    Lock:
      icon: padlock
      price: 10 gp
      weight: 1
      material: steel
      text: Comes with its key. Picking it takes proficiency with thieves' tools and a DC 15 Dexterity check.
    Magnifying Glass:
      icon: magnifying-glass
      price: 100 gp
      material: glass
      actions:
        - {
            name: Look closely,
            activation: free,
            self: true,
            effects: { bonuses: advantage when check, lasts: 1 round, endsOn: roll },
          }
      text: Gives advantage when you study or value fine work. In full sun it lights tinder in 5 minutes.
    Manacles:
      icon: manacles
      price: 2 gp
      weight: 6
      material: steel
      hp: 15
      actions: { name: Shackle, effects: { name: Manacled (escape DC 20) } }
      text: Fit Small and Medium wrists, and come with a key. DC 20 Dexterity to slip, DC 20 Strength to snap, DC 15
        Dexterity to pick for someone proficient with thieves' tools.
    Mess Kit:
      icon: fork-knife-spoon
      price: 2 sp
      weight: 1
      material: steel
      text: A tin pan, cup and cutlery that nest together.
    Steel Mirror:
      icon: mirror-mirror
      price: 5 gp
      weight: 0.5
      material: steel
      text: Polished bright enough to see around a corner.
    Paper (one sheet):
      icon: folded-paper
      price: 2 sp
      material: paper
      text: A clean rag sheet.
    Parchment (one sheet):
      icon: scroll-unfurled
      price: 1 sp
      material: paper
      text: Scraped skin, ready for ink.
    Perfume (vial):
      icon: perfume-bottle
      price: 5 gp
      material: glass
      text: Hides a week on the road.
    Miner's Pick:
      icon: mining
      price: 2 gp
      weight: 10
      material: steel
      text: Breaks rock and packed earth.
    Piton:
      icon: nails
      price: 5 cp
      weight: 0.25
      material: steel
      text: An eyed spike that holds a rope to rock.
    Pole (10-foot):
      icon: bo
      price: 5 cp
      weight: 7
      material: wood
      text: Finds the pit before you do.
    Portable Ram:
      icon: siege-ram
      price: 4 gp
      weight: 35
      material: wood
      actions:
        - {
            name: Batter a door,
            activation: free,
            self: true,
            effects: { bonuses: roll 4 when check str, lasts: 1 round, endsOn: roll },
          }
        - {
            name: Batter with help,
            activation: free,
            self: true,
            effects: { bonuses: [roll 4 when check str, advantage when check str], lasts: 1 round, endsOn: roll },
          }
      text: Adds 4 to a Strength check to force a door. A second pair of hands gives advantage.
    Hempen Rope (50 feet):
      icon: rope-coil
      price: 1 gp
      weight: 10
      material: rope
      hp: 2
      text: Snaps to a DC 17 Strength check.
    Silk Rope (50 feet):
      icon: lasso
      price: 10 gp
      weight: 5
      material: rope
      hp: 2
      text: Half the weight of hemp. Snaps to a DC 17 Strength check.
    Merchant's Scale:
      icon: scales
      price: 5 gp
      weight: 3
      material: steel
      text: Weighs up to 2 pounds exactly.
    Sealing Wax:
      icon: wax-seal
      price: 5 sp
      material: other
      text: Shows whether a letter has been opened.
    Shovel:
      icon: spade
      price: 2 gp
      weight: 5
      material: steel
      text: For trenches, caches and graves.
    Signal Whistle:
      icon: whistle
      price: 5 cp
      material: wood
      text: Carries farther than a shout.
    Signet Ring:
      icon: ring
      price: 5 gp
      material: silver
      text: Presses its owner's mark into wax.
    Small Knife:
      icon: bowie-knife
      material: steel
      text: Trims quills; too slight for a fight.
    Soap:
      icon: soap
      price: 2 cp
      material: other
      text: A cake of tallow and lye.
    Spellbook:
      icon: spell-book
      price: 50 gp
      weight: 3
      material: paper
      text: A hundred empty leaves for a wizard's spells.
    Iron Spike:
      icon: nails
      price: 1 sp
      weight: 0.5
      material: steel
      text: Wedges a door open or shut.
    Spyglass:
      icon: spyglass
      price: 1000 gp
      weight: 1
      material: glass
      text: Doubles the apparent size of distant things.
    String (10 feet):
      icon: sewing-string
      material: rope
      text: For tripwires and parcels.
    Two-Person Tent:
      icon: camping-tent
      price: 2 gp
      weight: 20
      material: cloth
      text: Canvas, poles and pegs.
    Tinderbox:
      icon: flint-spark
      price: 5 sp
      weight: 1
      material: steel
      text: Lights a torch or the like in an action, and other fires in a minute.
    Whetstone:
      icon: stone-block
      price: 1 cp
      weight: 1
      material: stone
      text: Keeps an edge keen.

- folder: Adventuring Gear/Clothing
  shared: { type: gear, material: cloth }
  entries:
    Common Clothes:
      icon: shirt
      price: 5 sp
      weight: 3
      text: Patched homespun.
    Costume Clothes:
      icon: drama-masks
      price: 5 gp
      weight: 4
      text: Convincing from the back row.
    Fine Clothes:
      icon: ample-dress
      price: 15 gp
      weight: 6
      text: Cut for a noble's table.
    Traveler's Clothes:
      icon: cloak
      price: 2 gp
      weight: 4
      text: Good boots and a cloak that sheds rain.
    Robes:
      icon: robe
      price: 1 gp
      weight: 4
      text: Long, loose and full of pockets.
    Vestments:
      icon: robe
      text: The ceremonial dress of a priest.

- folder: Adventuring Gear/Spellcasting Foci
  shared: { type: gear }
  entries:
    Component Pouch:
      icon: powder-bag
      price: 25 gp
      weight: 2
      material: leather
      text: Supplies every material component that has no listed cost.
    Crystal:
      icon: crystal-shine
      price: 10 gp
      weight: 1
      material: glass
      text: An arcane focus for a sorcerer, warlock or wizard.
    Orb:
      icon: crystal-ball
      price: 20 gp
      weight: 3
      material: glass
      text: An arcane focus for a sorcerer, warlock or wizard.
    Rod:
      icon: orb-wand
      price: 10 gp
      weight: 2
      material: steel
      text: An arcane focus for a sorcerer, warlock or wizard.
    Staff:
      icon: wizard-staff
      price: 5 gp
      weight: 4
      material: wood
      text: An arcane focus for a sorcerer, warlock or wizard.
    Wand:
      icon: crystal-wand
      price: 10 gp
      weight: 1
      material: wood
      text: An arcane focus for a sorcerer, warlock or wizard.
    Sprig of Mistletoe:
      icon: vine-leaf
      price: 1 gp
      material: other
      text: A focus for a druid's spells.
    Totem:
      icon: totem
      price: 1 gp
      material: bone
      text: A focus for a druid's spells.
    Wooden Staff:
      icon: crescent-staff
      price: 5 gp
      weight: 4
      material: wood
      text: A focus for a druid's spells.
    Yew Wand:
      icon: lunar-wand
      price: 10 gp
      weight: 1
      material: wood
      text: A focus for a druid's spells.
    Amulet:
      icon: gem-pendant
      price: 5 gp
      weight: 1
      material: silver
      text: A holy symbol for a cleric or paladin, worn at the neck.
    Emblem:
      icon: templar-shield
      price: 5 gp
      material: steel
      text: A holy symbol for a cleric or paladin, borne on a shield.
    Reliquary:
      icon: locked-box
      price: 5 gp
      weight: 2
      material: silver
      text: A holy symbol for a cleric or paladin, with a relic inside.

- folder: Adventuring Gear/Equipment Packs
  shared: { type: gear, material: leather, hp: 5 }
  entries:
    Burglar's Pack:
      icon: light-backpack
      price: 16 gp
      contents:
        Backpack: 1
        Ball Bearings (bag of 1,000): 1
        String (10 feet): 1
        Bell: 1
        Candle: 5
        Crowbar: 1
        Hammer: 1
        Piton: 10
        Hooded Lantern: 1
        Oil (flask): 2
        Rations (1 day): 5
        Tinderbox: 1
        Waterskin: 1
        Hempen Rope (50 feet): 1
      text: For getting in unannounced.
    Diplomat's Pack:
      icon: locked-chest
      price: 39 gp
      material: wood
      contents:
        Chest: 1
        Map or Scroll Case: 2
        Fine Clothes: 1
        Ink (1 ounce bottle): 1
        Ink Pen: 1
        Lamp: 1
        Oil (flask): 2
        Paper (one sheet): 5
        Perfume (vial): 1
        Sealing Wax: 1
        Soap: 1
      text: For arriving in style.
    Dungeoneer's Pack:
      icon: light-backpack
      price: 12 gp
      contents:
        Backpack: 1
        Crowbar: 1
        Hammer: 1
        Piton: 10
        Torch: 10
        Tinderbox: 1
        Rations (1 day): 10
        Waterskin: 1
        Hempen Rope (50 feet): 1
      text: For ten days underground.
    Entertainer's Pack:
      icon: light-backpack
      price: 40 gp
      contents:
        Backpack: 1
        Bedroll: 1
        Costume Clothes: 2
        Candle: 5
        Rations (1 day): 5
        Waterskin: 1
        Disguise Kit: 1
      text: For a life between taprooms.
    Explorer's Pack:
      icon: light-backpack
      price: 10 gp
      contents:
        Backpack: 1
        Bedroll: 1
        Mess Kit: 1
        Tinderbox: 1
        Torch: 10
        Rations (1 day): 10
        Waterskin: 1
        Hempen Rope (50 feet): 1
      text: For ten days in the wild.
    Priest's Pack:
      icon: light-backpack
      price: 19 gp
      contents:
        Backpack: 1
        Blanket: 1
        Candle: 10
        Tinderbox: 1
        Rations (1 day): 2
        Waterskin: 1
        Alms Box: 1
        Block of Incense: 2
        Censer: 1
        Vestments: 1
      text: For holding a service anywhere.
    Scholar's Pack:
      icon: light-backpack
      price: 40 gp
      contents:
        Backpack: 1
        Book: 1
        Ink (1 ounce bottle): 1
        Ink Pen: 1
        Parchment (one sheet): 10
        Little Bag of Sand: 1
        Small Knife: 1
      text: For taking notes in the field.
