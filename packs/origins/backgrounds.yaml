- folder: Backgrounds
  shared: { type: background }
  entries:
    Acolyte:
      icon: prayer
      grants:
        - { skill: [ins, rel] }
        - { language: any, pick: 2 }
        - { equipment: [Amulet, Emblem, Reliquary], name: Holy symbol, pick: 1 }
        - { equipment: [Book, 5 Block of Incense, Vestments, Common Clothes, Pouch] }
        - { gold: 15 }
      text: >-
        You grew up keeping a temple's hours and rites.

        Skills: Insight and Religion. Two languages. You start with 15 gp and the things of your trade.

        Shelter of the Faithful: houses of your faith heal and tend your party without charge, though you bring any
        costly components. Believers keep you, and only you, in modest comfort, and your home temple will do you favours
        that put nobody in danger.
    Copyist:
      icon: quill-ink
      grants:
        - { skill: [arc, his] }
        - { tool: Calligrapher's Supplies }
        - { language: any, pick: 1 }
        - {
            equipment:
              [Calligrapher's Supplies, Ink (1 ounce bottle), Ink Pen, 5 Parchment (one sheet), Common Clothes],
          }
        - { gold: 10 }
      text: >-
        You copied other people's books for years, and read every one.

        Skills: Arcana and History. Calligrapher's supplies and one language. You start with 10 gp and the things of
        your trade.

        Marginalia: after an hour in any library or archive you know whether it holds what you seek, and if not, which
        collection might.
    Courier:
      icon: envelope
      grants:
        - { skill: [ani, ath] }
        - { tool: Cartographer's Tools }
        - { language: any, pick: 1 }
        - { equipment: [Map or Scroll Case, Signal Whistle, Sealing Wax, Traveler's Clothes] }
        - { gold: 12 }
      text: >-
        You carried letters over bad roads in all weathers.

        Skills: Animal Handling and Athletics. Cartographer's tools and one language. You start with 12 gp and the
        things of your trade.

        Post Roads: you know the quickest way between any two towns of your homeland, and a posting inn will give you a
        bed and the news for the price of carrying a packet onward.
    Gravedigger:
      icon: tombstone
      grants:
        - { skill: [med, rel] }
        - { tool: Mason's Tools }
        - { language: any, pick: 1 }
        - { equipment: [Shovel, Hooded Lantern, 2 Oil (flask), Common Clothes] }
        - { gold: 8 }
      text: >-
        You put a parish in the ground, one neighbour at a time.

        Skills: Medicine and Religion. Mason's tools and one language. You start with 8 gp and the things of your trade.

        Sexton's Eye: a minute with a body or a grave tells you about how long it has lain, and whether it has been
        disturbed.
    Journeyman:
      icon: anvil
      grants:
        - { skill: [inv, per] }
        - {
            tool:
              &crafts [
                Alchemist's Supplies,
                Brewer's Supplies,
                Calligrapher's Supplies,
                Carpenter's Tools,
                Cartographer's Tools,
                Cobbler's Tools,
                Cook's Utensils,
                Glassblower's Tools,
                Jeweler's Tools,
                Leatherworker's Tools,
                Mason's Tools,
                Painter's Supplies,
                Potter's Tools,
                Smith's Tools,
                Tinker's Tools,
                Weaver's Tools,
                Woodcarver's Tools,
              ],
            pick: 1,
          }
        - { language: any, pick: 1 }
        - { equipment: *crafts, name: Tools of your trade, pick: 1 }
        - { equipment: [Merchant's Scale, Traveler's Clothes, Pouch] }
        - { gold: 12 }
      text: >-
        You served out your apprenticeship and took your trade on the road.

        Skills: Investigation and Persuasion. One kind of artisan's tools, which you own, and one language. You start
        with 12 gp and the things of your trade.

        Maker's Mark: you can tell where a crafted thing was made and how well, and a workshop of your trade will lend
        you a bench for a day.
    Marsh Guide:
      icon: swamp
      grants:
        - { skill: [nat, sur] }
        - { tool: Herbalism Kit }
        - { language: any, pick: 1 }
        - { equipment: [Herbalism Kit, Pole (10-foot), Fishing Tackle, Traveler's Clothes] }
        - { gold: 6 }
      text: >-
        You led strangers through country that drowns the careless.

        Skills: Nature and Survival. The herbalism kit and one language. You start with 6 gp and the things of your
        trade.

        Firm Footing: in the wild you can always find a dry camp and clean water within an hour, if the land has any,
        and you know tomorrow's weather by dusk.
    Smuggler:
      icon: wooden-crate
      grants:
        - { skill: [dec, ste] }
        - { tool: [Forgery Kit, Navigator's Tools] }
        - { equipment: [Bullseye Lantern, Crowbar, Sack, Common Clothes] }
        - { gold: 15 }
      text: >-
        You moved goods past people who were paid to notice.

        Skills: Deception and Stealth. The forgery kit and navigator's tools. You start with 15 gp and the things of
        your trade.

        Back Door: an evening in a port or border town finds you someone who will carry a crate or a person in or out,
        for a price and with no questions.
    Soldier of Fortune:
      icon: swords-emblem
      grants:
        - { skill: [ath, itm] }
        - { tool: [Dice Set, Playing Card Set], pick: 1 }
        - { language: any, pick: 1 }
        - { equipment: [Dice Set, Whetstone, Mess Kit, Traveler's Clothes] }
        - { gold: 10 }
      text: >-
        You fought other people's wars, and were sometimes paid.

        Skills: Athletics and Intimidation. One gaming set and one language. You start with 10 gp and the things of your
        trade.

        Old Comrades: you know the free companies by their banners, and in any garrison can find a veteran who will say
        who is hiring and why.
    Wandering Player:
      icon: drama-masks
      grants:
        - { skill: [prf, slt] }
        - { tool: Disguise Kit }
        - { tool: [Drum, Flute, Horn, Lute, Viol], pick: 1 }
        - { equipment: [Disguise Kit, Costume Clothes, Steel Mirror] }
        - { gold: 10 }
      text: >-
        You played kings and fools from the back of a wagon.

        Skills: Performance and Sleight of Hand. The disguise kit and one instrument. You start with 10 gp and the
        things of your trade.

        Pass the Hat: an evening's show earns your party supper and a hayloft, and by morning you have heard what the
        village is worried about.
