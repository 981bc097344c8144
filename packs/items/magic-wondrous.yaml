- folder: Magic Items/Wondrous Items/Bags and Containers
  shared: { type: container, material: cloth, weightlessContents: true }
  entries:
    Bag of Devouring:
      icon: swap-bag
      rarity: veryRare
      weight: 15
      text: >-
        It looks like a Bag of Holding, but is the mouth of something vast; turning it inside out shuts it. Flesh or
        plant put wholly inside is eaten. It holds a cubic foot of other things, and once a day spits them onto a
        plane of the DM's choice.

        Whoever reaches in has an even chance of being dragged inside, and is devoured if its turn begins there.
        Escape takes an action and a DC 15 Strength check; a rescuer, who runs the same risk, needs DC 20. Piercing or
        tearing destroys the bag, and strews its contents on the Astral Plane.
    Bag of Holding:
      icon: knapsack
      rarity: uncommon
      weight: 15
      capacity: 500
      text: >-
        Its 2-foot mouth opens on 64 cubic feet, enough for 500 lb, yet it always weighs 15. Fetching something out is
        an action, and turning it inside out empties it. It has 10 minutes of air, shared among those inside (a minute
        at least).

        Overloading, piercing or tearing destroys it, and strews its contents on the Astral Plane. Put inside another
        extradimensional space, it destroys both, and everyone within 10 feet is sucked through a brief one-way rift
        to somewhere on the Astral Plane.
    Efficient Quiver:
      icon: quiver
      rarity: uncommon
      weight: 2
      material: leather
      text: >-
        Three pockets take 60 arrows or bolts, 18 javelins, and 6 things as long as a bow or spear, all without adding
        weight. Each is drawn as from a plain quiver.
    Handy Haversack:
      icon: backpack
      rarity: rare
      weight: 5
      material: leather
      capacity: 120
      text: >-
        The main pouch takes 80 lb (8 cubic feet) and two side pouches 20 lb (2 cubic feet) each, yet it always weighs
        5. Fetching something is an action, and what you want is always on top. Turning it inside out empties it. It
        has 10 minutes of air.

        Overloading, piercing or tearing destroys it and all inside, though an artifact resurfaces somewhere. Put
        inside another extradimensional space, it destroys both, and everyone within 10 feet is sucked through a brief
        one-way rift to somewhere on the Astral Plane.
    Portable Hole:
      icon: hole
      rarity: rare
      actions: { name: Spread or fold }
      text: >-
        An action spreads this black kerchief on a solid surface as a pit 6 feet wide and 10 deep, or folds it away,
        weightless, with all that is inside. The pit lies outside the world, so it is no way through a wall. Shut, it
        has 10 minutes of air, and an action and a DC 10 Strength check force a way out beside it.

        Put inside another extradimensional space, it destroys both, and everyone within 10 feet is sucked through a
        brief one-way rift to somewhere on the Astral Plane.

- folder: Magic Items/Wondrous Items/Books
  shared: { type: gear, material: paper, weight: 5, rarity: veryRare, uses: 1 }
  entries:
    Manual of Bodily Health:
      icon: book-cover
      actions: { name: Study, activation: long, self: true, effects: { bonuses: score 2 when con } }
      text: >-
        Lessons in diet and hardiness. Give it 48 hours within 6 days, and both your Constitution and its limit rise
        by 2 for good. The book then lies dormant for a hundred years.
    Manual of Gainful Exercise:
      icon: book-cover
      actions: { name: Study, activation: long, self: true, effects: { bonuses: score 2 when str } }
      text: >-
        Lessons in lifting and labor. Give it 48 hours within 6 days, and both your Strength and its limit rise by 2
        for good. The book then lies dormant for a hundred years.
    Manual of Quickness of Action:
      icon: book-cover
      actions: { name: Study, activation: long, self: true, effects: { bonuses: score 2 when dex } }
      text: >-
        Lessons in poise and reflex. Give it 48 hours within 6 days, and both your Dexterity and its limit rise by 2
        for good. The book then lies dormant for a hundred years.
    Tome of Clear Thought:
      icon: book-aura
      actions: { name: Study, activation: long, self: true, effects: { bonuses: score 2 when int } }
      text: >-
        Lessons in logic and recall. Give it 48 hours within 6 days, and both your Intelligence and its limit rise by
        2 for good. The book then lies dormant for a hundred years.
    Tome of Leadership and Influence:
      icon: book-aura
      actions: { name: Study, activation: long, self: true, effects: { bonuses: score 2 when cha } }
      text: >-
        Lessons in winning hearts. Give it 48 hours within 6 days, and both your Charisma and its limit rise by 2 for
        good. The book then lies dormant for a hundred years.
    Tome of Understanding:
      icon: book-aura
      actions: { name: Study, activation: long, self: true, effects: { bonuses: score 2 when wis } }
      text: >-
        Lessons in judgment and perception. Give it 48 hours within 6 days, and both your Wisdom and its limit rise by
        2 for good. The book then lies dormant for a hundred years.
    Manual of Clay Golems:
      icon: secret-book
      actions:
        - { name: Build, activation: long, creatures: { names: Clay Golem } }
        - { name: Read unprepared, pay: none, self: true, damage: 6d6 psychic }
      text: >-
        Only a caster with two 5th-level slots can follow it; any other reader takes 6d6 psychic damage. Building a
        clay golem takes 65,000 gp and 30 unbroken days, with 8 hours' rest in each at most. The book then burns, and
        its ashes wake the golem, which obeys your spoken orders.
    Manual of Flesh Golems:
      icon: secret-book
      actions:
        - { name: Build, activation: long, creatures: { names: Flesh Golem } }
        - { name: Read unprepared, pay: none, self: true, damage: 6d6 psychic }
      text: >-
        Only a caster with two 5th-level slots can follow it; any other reader takes 6d6 psychic damage. Building a
        flesh golem takes 50,000 gp and 60 unbroken days, with 8 hours' rest in each at most. The book then burns, and
        its ashes wake the golem, which obeys your spoken orders.
    Manual of Iron Golems:
      icon: secret-book
      actions:
        - { name: Build, activation: long, creatures: { names: Iron Golem } }
        - { name: Read unprepared, pay: none, self: true, damage: 6d6 psychic }
      text: >-
        Only a caster with two 5th-level slots can follow it; any other reader takes 6d6 psychic damage. Building an
        iron golem takes 100,000 gp and 120 unbroken days, with 8 hours' rest in each at most. The book then burns,
        and its ashes wake the golem, which obeys your spoken orders.
    Manual of Stone Golems:
      icon: secret-book
      actions:
        - { name: Build, activation: long, creatures: { names: Stone Golem } }
        - { name: Read unprepared, pay: none, self: true, damage: 6d6 psychic }
      text: >-
        Only a caster with two 5th-level slots can follow it; any other reader takes 6d6 psychic damage. Building a
        stone golem takes 80,000 gp and 90 unbroken days, with 8 hours' rest in each at most. The book then burns, and
        its ashes wake the golem, which obeys your spoken orders.

- folder: Magic Items/Wondrous Items/Feather Tokens
  shared: { type: consumable, material: other, rarity: rare }
  entries:
    Anchor Feather Token:
      icon: anchor
      actions: { name: Anchor }
      text: >-
        Action: touch it to a vessel, which nothing can then move for 24 hours, or until a second touch. After that
        the token is gone.
    Bird Feather Token:
      icon: feathered-wing
      actions: { name: Toss, creatures: { names: Roc } }
      text: >-
        Action: it becomes a gaudy roc that follows simple orders but never attacks. It flies 500 lb at 16 miles an
        hour, or 1,000 lb at 8, resting an hour after every three. It vanishes after a day's flight (144 miles at full
        speed), at 0 hit points, or when you dismiss it with an action.
    Fan Feather Token:
      icon: handheld-fan
      actions: { name: Toss, self: true, effects: { lasts: 8 hours } }
      text: >-
        Action, aboard a vessel: it becomes a huge floating fan that fills the sails, adding 5 miles an hour for 8
        hours, or until you dismiss it with an action.
    Swan Boat Feather Token:
      icon: swan
      actions: { name: Launch }
      text: >-
        Action: touch it to water at least 60 feet across, and it becomes a swan-shaped boat, 50 feet by 20, for 24
        hours. It moves itself at 6 miles an hour and seats 32 Medium creatures; a Large one counts as 4, a Huge one
        as 9. An action aboard starts it or turns it up to 90 degrees, and an action dismisses it.
    Tree Feather Token:
      icon: oak
      actions: { name: Plant }
      text: >-
        Action, outdoors: touch it to clear ground, and it becomes a real oak, 60 feet tall, 5 thick and 40 across the
        crown.
    Whip Feather Token:
      icon: whip
      actions:
        - { name: Toss, self: true, effects: { lasts: 1 hour } }
        - name: Lash
          activation: bonus
          pay: none
          attack: melee
          range: 30
          spell: true
          fixedAttack: 9
          damage: 1d6 + 5 force
      text: >-
        Action: it becomes a whip that floats within 10 feet. Each bonus action moves it up to 20 feet and lashes a
        creature within 10 feet of it: a melee spell attack at +9, for 1d6 + 5 force damage. It lasts an hour, unless
        you are incapacitated or dismiss it with an action.

- folder: Magic Items/Wondrous Items/Figurines
  shared: { type: gear, material: stone, weight: 1 }
  entries:
    Bronze Griffon Figurine of Wondrous Power:
      icon: griffin-symbol
      rarity: rare
      material: steel
      uses: 1
      actions:
        name: Bring to life
        range: 60
        creatures: { names: Griffon }
        effects: { on: self, lasts: 6 hours }
      text: >-
        A griffon for up to 6 hours, after which it rests for 5 days.

        An action and a word bring a figurine to life at a clear spot within 60 feet. It is friendly, obeys your
        speech, and without orders only defends itself. It reverts when its time is up, at 0 hit points, or at your
        touch and word (an action).
    Ebony Fly Figurine of Wondrous Power:
      icon: fly
      rarity: rare
      material: wood
      uses: 1
      actions: { name: Bring to life, range: 60, effects: { on: self, lasts: 12 hours } }
      text: >-
        A giant fly to ride for up to 12 hours, after which it rests for 2 days. It is a Large beast with no attack:
        AC 11, 19 hit points, speed 30, fly 60, darkvision 60; Str 14, Dex 13, Con 13, Int 2, Wis 10, Cha 3.

        An action and a word bring a figurine to life at a clear spot within 60 feet. It is friendly, obeys your
        speech, and without orders only defends itself. It reverts when its time is up, at 0 hit points, or at your
        touch and word (an action).
    Golden Lions Figurine of Wondrous Power:
      icon: lion
      rarity: rare
      material: silver
      uses: 2
      actions: { name: Bring to life, range: 60, creatures: { names: Lion }, effects: { on: self, lasts: 1 hour } }
      text: >-
        A pair, woken singly or together. Each is a lion for up to an hour, after which it rests for 7 days.

        An action and a word bring a figurine to life at a clear spot within 60 feet. It is friendly, obeys your
        speech, and without orders only defends itself. It reverts when its time is up, at 0 hit points, or at your
        touch and word (an action).
    Ivory Goats Figurine of Wondrous Power:
      icon: goat
      rarity: rare
      material: bone
      uses: 24
      actions:
        - name: Goat of traveling
          range: 60
          creatures: { names: Riding Horse }
          effects: { on: self, lasts: 1 hour }
        - name: Goat of travail
          range: 60
          pay: none
          creatures: { names: Giant Goat }
          effects: { on: self, lasts: 3 hours }
        - name: Goat of terror
          range: 60
          pay: none
          creatures: { names: Giant Goat }
          effects: { on: self, lasts: 3 hours }
        - name: Aura of terror
          activation: free
          pay: none
          range: 30
          save: wis
          dc: 15
          effects:
            - { name: Terror, conditions: frightened, lasts: 1 minute, repeatSave: true }
            - { name: Proof against Terror, bonuses: proof, lasts: 24 hours }
      text: >-
        A set of three. The goat of traveling serves as a riding horse for a charge per hour begun; with all 24 spent,
        it rests for 7 days and regains them. The goat of travail is a giant goat for up to 3 hours, then rests for 30
        days.

        The goat of terror is a giant goat that cannot attack, for up to 3 hours, then rests for 15 days. Its horns
        come off, an action each, as a +1 lance and a +2 longsword. While you ride it, an enemy that begins a turn
        within 30 feet passes a DC 15 Wisdom save or is frightened for a minute, saving again as each of its turns
        ends. A success protects for 24 hours.

        An action and a word bring a figurine to life at a clear spot within 60 feet. It is friendly, obeys your
        speech, and without orders only defends itself. It reverts when its time is up, at 0 hit points, or at your
        touch and word (an action).
    Marble Elephant Figurine of Wondrous Power:
      icon: elephant
      rarity: rare
      uses: 1
      actions:
        name: Bring to life
        range: 60
        creatures: { names: Elephant }
        effects: { on: self, lasts: 24 hours }
      text: >-
        An elephant for up to 24 hours, after which it rests for 7 days.

        An action and a word bring a figurine to life at a clear spot within 60 feet. It is friendly, obeys your
        speech, and without orders only defends itself. It reverts when its time is up, at 0 hit points, or at your
        touch and word (an action).
    Obsidian Steed Figurine of Wondrous Power:
      icon: horse-head
      rarity: veryRare
      uses: 1
      actions:
        name: Bring to life
        range: 60
        creatures: { names: Nightmare }
        effects: { on: self, lasts: 24 hours }
      text: >-
        A nightmare for up to 24 hours, after which it rests for 5 days. It fights only in its own defense. For a good
        owner, one use in ten it ignores every order, even to revert; mount it then, and it strands you somewhere in
        Hades and turns back to stone.

        An action and a word bring a figurine to life at a clear spot within 60 feet. It is friendly, obeys your
        speech, and without orders only defends itself. It reverts when its time is up, at 0 hit points, or at your
        touch and word (an action).
    Onyx Dog Figurine of Wondrous Power:
      icon: sitting-dog
      rarity: rare
      uses: 1
      actions:
        name: Bring to life
        range: 60
        creatures: { names: Mastiff }
        effects: { on: self, lasts: 6 hours }
      text: >-
        A mastiff for up to 6 hours, after which it rests for 7 days. It has Intelligence 8, speaks Common, and out to
        60 feet sees in the dark and sees the invisible.

        An action and a word bring a figurine to life at a clear spot within 60 feet. It is friendly, obeys your
        speech, and without orders only defends itself. It reverts when its time is up, at 0 hit points, or at your
        touch and word (an action).
    Serpentine Owl Figurine of Wondrous Power:
      icon: owl
      rarity: rare
      uses: 1
      actions:
        name: Bring to life
        range: 60
        creatures: { names: Giant Owl }
        effects: { on: self, lasts: 8 hours }
      text: >-
        A giant owl for up to 8 hours, after which it rests for 2 days. It can speak in your mind from anywhere on
        your plane.

        An action and a word bring a figurine to life at a clear spot within 60 feet. It is friendly, obeys your
        speech, and without orders only defends itself. It reverts when its time is up, at 0 hit points, or at your
        touch and word (an action).
    Silver Raven Figurine of Wondrous Power:
      icon: raven
      rarity: uncommon
      material: silver
      uses: 1
      actions:
        - name: Bring to life
          range: 60
          creatures: { names: Raven }
          effects: { on: self, lasts: 12 hours }
        - { casts: Animal Messenger, pay: none }
      text: >-
        A raven for up to 12 hours, after which it rests for 2 days. While it lives, you can cast Animal Messenger on
        it at will.

        An action and a word bring a figurine to life at a clear spot within 60 feet. It is friendly, obeys your
        speech, and without orders only defends itself. It reverts when its time is up, at 0 hit points, or at your
        touch and word (an action).

- folder: Magic Items/Wondrous Items/Instruments
  shared: { type: gear, material: steel, weight: 2 }
  entries:
    Chime of Opening:
      icon: ringing-bell
      rarity: rare
      weight: 1
      uses: 10
      actions: { name: Strike, range: 120 }
      text: >-
        Action: ring it at a door, lid or lock within 120 feet that the sound can reach. One lock or latch opens, or
        the thing itself if none is left. The tenth ring cracks it for good.
    Horn of Blasting:
      icon: mighty-horn
      rarity: rare
      material: bone
      actions:
        - name: Blow
          area: 30 cone
          save: con half
          dc: 15
          damage: 5d6 thunder
          effects: { conditions: deafened, lasts: 1 minute }
        - { name: Against glass, activation: free, range: 30, save: con half, dc: 15, damage: 10d6 thunder }
        - { name: Explode, activation: free, self: true, damage: 10d6 fire }
        - {
            name: Mark as glass,
            activation: free,
            pay: none,
            range: 30,
            effects: { bonuses: disadvantage when save con magic, lasts: 1 round, endsOn: roll },
          }
      text: >-
        Action: a blast, heard at 600 feet, deals 5d6 thunder damage in a 30-foot cone and deafens for a minute. A DC
        15 Constitution save halves it and spares the hearing. Glass and crystal take 10d6, and save at disadvantage.
        One blast in five bursts the horn, for 10d6 fire damage to you.
    Silver Horn of Valhalla:
      icon: hunting-horn
      rarity: rare
      material: silver
      uses: 1
      actions:
        name: Blow
        range: 60
        creatures: { names: Berserker, count: 7 }
        effects: { on: self, lasts: 1 hour }
      text: >-
        Action, once in 7 days: 2d4 + 2 spirits of the slain appear within 60 feet, and fight as berserkers for an
        hour, or until they fall. They follow your orders.
    Brass Horn of Valhalla:
      icon: hunting-horn
      rarity: rare
      uses: 1
      actions:
        name: Blow
        range: 60
        creatures: { names: Berserker, count: 10 }
        effects: { on: self, lasts: 1 hour }
      text: >-
        Action, once in 7 days: 3d4 + 3 spirits of the slain appear within 60 feet, and fight as berserkers for an
        hour, or until they fall. They follow your orders if you are proficient with every simple weapon, and
        otherwise attack you.
    Bronze Horn of Valhalla:
      icon: hunting-horn
      rarity: veryRare
      uses: 1
      actions:
        name: Blow
        range: 60
        creatures: { names: Berserker, count: 14 }
        effects: { on: self, lasts: 1 hour }
      text: >-
        Action, once in 7 days: 4d4 + 4 spirits of the slain appear within 60 feet, and fight as berserkers for an
        hour, or until they fall. They follow your orders if you are proficient with all medium armor, and otherwise
        attack you.
    Iron Horn of Valhalla:
      icon: hunting-horn
      rarity: legendary
      uses: 1
      actions:
        name: Blow
        range: 60
        creatures: { names: Berserker, count: 17 }
        effects: { on: self, lasts: 1 hour }
      text: >-
        Action, once in 7 days: 5d4 + 5 spirits of the slain appear within 60 feet, and fight as berserkers for an
        hour, or until they fall. They follow your orders if you are proficient with every martial weapon, and
        otherwise attack you.
    Pipes of Haunting:
      icon: pan-flute
      rarity: uncommon
      material: wood
      uses: 3
      per: dawn
      recovery: 1d3
      actions:
        name: Play
        area: 30 sphere
        save: wis
        dc: 15
        effects:
          - { conditions: frightened, lasts: 1 minute, repeatSave: true }
          - { name: Proof against Pipes of Haunting, bonuses: proof, lasts: 24 hours }
      text: >-
        They need proficiency with a wind instrument. Action, 1 charge: listeners within 30 feet pass a DC 15 Wisdom
        save or are frightened for a minute, saving again as each of their turns ends. You may spare all who are not
        hostile. A success protects for 24 hours.
    Pipes of the Sewers:
      icon: rat
      rarity: uncommon
      attunement: true
      material: wood
      uses: 3
      per: dawn
      recovery: 1d3
      actions:
        - name: Call rats
          activation: bonus
          pay: 1-3 uses
          range: 30
          creatures: { names: Swarm of Rats, more: 1 }
        - { name: Sway a swarm, pay: none, range: 30, check: cha }
      text: >-
        They need proficiency with a wind instrument. Rats, giant ones too, leave you be unless provoked. While you
        play (an action), a bonus action spends up to 3 charges, each drawing a swarm of rats toward you, if there are
        enough within half a mile.

        When a masterless swarm comes within 30 feet of your playing, pit your Charisma against its Wisdom. Win, and
        it obeys you so long as you play every round; without orders it only defends itself. If you lose, or it begins
        a turn out of earshot, it ignores the pipes for 24 hours.

- folder: Magic Items/Wondrous Items/Elemental
  shared: { type: gear }
  entries:
    Bowl of Commanding Water Elementals:
      icon: bowl-spiral
      rarity: rare
      material: stone
      weight: 3
      uses: 1
      per: dawn
      actions:
        name: Summon
        range: 90
        spell: true
        level: 5
        concentration: true
        creatures: { names: Water Elemental }
        effects: { name: Conjure Elemental, on: self, lasts: 1 hour }
      text: >-
        Once a day, when it is filled with its 3 gallons of water, an action calls a water elemental as by Conjure
        Elemental: it serves while you concentrate, up to an hour, and turns on you if your concentration breaks.
    Brazier of Commanding Fire Elementals:
      icon: fire-bowl
      rarity: rare
      material: steel
      weight: 5
      uses: 1
      per: dawn
      actions:
        name: Summon
        range: 90
        spell: true
        level: 5
        concentration: true
        creatures: { names: Fire Elemental }
        effects: { name: Conjure Elemental, on: self, lasts: 1 hour }
      text: >-
        Once a day, while a fire is lit in it, an action calls a fire elemental as by Conjure Elemental: it serves
        while you concentrate, up to an hour, and turns on you if your concentration breaks.
    Censer of Controlling Air Elementals:
      icon: incense
      rarity: rare
      material: steel
      weight: 1
      uses: 1
      per: dawn
      actions:
        name: Summon
        range: 90
        spell: true
        level: 5
        concentration: true
        creatures: { names: Air Elemental }
        effects: { name: Conjure Elemental, on: self, lasts: 1 hour }
      text: >-
        Once a day, while incense smolders in it, an action calls an air elemental as by Conjure Elemental: it serves
        while you concentrate, up to an hour, and turns on you if your concentration breaks.
    Stone of Controlling Earth Elementals:
      icon: rune-stone
      rarity: rare
      material: stone
      weight: 5
      uses: 1
      per: dawn
      actions:
        name: Summon
        range: 90
        spell: true
        level: 5
        concentration: true
        creatures: { names: Earth Elemental }
        effects: { name: Conjure Elemental, on: self, lasts: 1 hour }
      text: >-
        Once a day, while it rests on the ground, an action calls an earth elemental as by Conjure Elemental: it
        serves while you concentrate, up to an hour, and turns on you if your concentration breaks.
    Air Elemental Gem:
      icon: cut-diamond
      rarity: uncommon
      type: consumable
      material: stone
      actions:
        name: Summon
        range: 90
        spell: true
        level: 5
        concentration: true
        creatures: { names: Air Elemental }
        effects: { name: Conjure Elemental, on: self, lasts: 1 hour }
      text: >-
        Crushing this blue sapphire, with an action, frees an air elemental as by Conjure Elemental: it serves while
        you concentrate, up to an hour, and turns on you if your concentration breaks.
    Earth Elemental Gem:
      icon: topaz
      rarity: uncommon
      type: consumable
      material: stone
      actions:
        name: Summon
        range: 90
        spell: true
        level: 5
        concentration: true
        creatures: { names: Earth Elemental }
        effects: { name: Conjure Elemental, on: self, lasts: 1 hour }
      text: >-
        Crushing this yellow diamond, with an action, frees an earth elemental as by Conjure Elemental: it serves
        while you concentrate, up to an hour, and turns on you if your concentration breaks.
    Fire Elemental Gem:
      icon: fire-gem
      rarity: uncommon
      type: consumable
      material: stone
      actions:
        name: Summon
        range: 90
        spell: true
        level: 5
        concentration: true
        creatures: { names: Fire Elemental }
        effects: { name: Conjure Elemental, on: self, lasts: 1 hour }
      text: >-
        Crushing this red corundum, with an action, frees a fire elemental as by Conjure Elemental: it serves while
        you concentrate, up to an hour, and turns on you if your concentration breaks.
    Water Elemental Gem:
      icon: emerald
      rarity: uncommon
      type: consumable
      material: stone
      actions:
        name: Summon
        range: 90
        spell: true
        level: 5
        concentration: true
        creatures: { names: Water Elemental }
        effects: { name: Conjure Elemental, on: self, lasts: 1 hour }
      text: >-
        Crushing this emerald, with an action, frees a water elemental as by Conjure Elemental: it serves while you
        concentrate, up to an hour, and turns on you if your concentration breaks.

- folder: Magic Items/Wondrous Items/Consumables
  shared: { type: consumable, material: other }
  entries:
    Bag of Beans:
      icon: jelly-beans
      rarity: rare
      weight: 0.25
      quantity: 7
      actions:
        - { name: Plant, activation: long }
        - name: Dump the bag
          pay: none
          area: 10 sphere
          range: 5
          save: dex half
          dc: 15
          damage: 5d4 fire
        - name: Bad toadstool
          pay: none
          save: con
          dc: 15
          damage: 5d6 poison
          effects: { conditions: poisoned, lasts: 1 hour }
        - { name: Good toadstool, pay: none, temporary: 5d6 }
        - { name: Egg, pay: none, save: con, dc: 20, damage: 10d6 force }
      text: >-
        It is found with 3d4 beans. Dumped out, they all explode in a 10-foot radius for 5d4 fire damage (DC 15
        Dexterity save for half), lighting whatever lies loose. One that is planted and watered sprouts in a minute,
        by d100:

        01 5d4 toadstools. Each has an even chance of giving 5d6 temporary hit points for an hour, or of 5d6 poison
        damage and an hour poisoned (DC 15 Constitution save to avoid). 02–10 A 30-foot geyser of some drink, vinegar
        or oil, for 1d12 rounds. 11–20 A treant, half the time evil and hostile. 21–30 A statue of you that, for 24
        hours, knows where you are on its plane, threatens you, and sets passers-by on you.

        31–40 A blue campfire, for 24 hours. 41–50 1d6 + 6 shriekers. 51–60 1d4 + 8 pink toads, each of which, if
        touched, is a monster of up to Large size for a minute and then gone. 61–70 A hungry bulette. 71–80 For an
        hour, a tree with 1d10 + 20 fruit: 1d8 are random potions and one is poison, and picked ones keep for 30 days.

        81–90 1d4 + 3 eggs. An eater makes a DC 20 Constitution save, to raise its lowest score by 1 for good, or else
        take 10d6 force damage. 91–99 A 60-foot pyramid, the lair of a mummy lord and its treasure. 00 A beanstalk
        that leads where the DM likes.
    Bead of Force:
      icon: glass-ball
      rarity: rare
      material: glass
      weight: 0.0625
      actions:
        name: Throw
        range: 60
        area: 10 sphere
        save: dex
        dc: 15
        damage: 5d4 force
        effects: { name: Trapped in the sphere, lasts: 1 minute }
      text: >-
        Usually found 1d4 + 4 together. Action: throw it up to 60 feet. All within 10 feet pass a DC 15 Dexterity save
        or take 5d4 force damage. For a minute a clear globe, which only air can cross, then holds those who failed
        and are wholly inside; the rest are pushed out.

        A captive's action rolls it at half walking speed. Whatever it holds, it weighs 1 lb and can be carried.
    Candle of Invocation:
      icon: candle-light
      rarity: veryRare
      attunement: true
      actions:
        - { name: Light, pay: none, area: 30 sphere, effects: { bonuses: advantage, lasts: 4 hours } }
        - { casts: Gate }
      text: >-
        Sacred to a god, whose alignment it shares and shows to Detect Evil and Good. For a random one, roll a d20:
        1–2 CE, 3–4 CN, 5–7 CG, 8–9 NE, 10–11 N, 12–13 NG, 14–15 LE, 16–17 LN, 18–20 LG. An action lights it, and it
        burns for 4 hours in all, counted by the minute.

        In its 30 feet of dim light, creatures of that alignment have advantage on attacks, saves and checks, and such
        clerics and druids cast their prepared 1st-level spells, at that level, without slots. Its first lighting can
        instead cast Gate, which consumes it.
    Dust of Disappearance:
      icon: powder
      rarity: uncommon
      actions: { name: Scatter, area: 10 sphere, effects: { conditions: invisible, lasts: 5 minutes } }
      text: >-
        Action: fling it, and everyone and everything within 10 feet, you included, vanishes for 2d4 minutes (one roll
        for all). Whoever attacks or casts a spell reappears.
    Dust of Dryness:
      icon: powder-bag
      rarity: uncommon
      quantity: 7
      actions:
        - { name: Dry water, range: 5, area: 15 cube }
        - { name: On a water elemental, save: con half, dc: 13, damage: 10d6 necrotic }
      text: >-
        It is found as 1d6 + 4 pinches. Action: a pinch shrinks a 15-foot cube of water to a weightless pellet, which
        gives it all back when smashed with an action. On an elemental made mostly of water, a pinch deals 10d6
        necrotic damage (DC 13 Constitution save for half).
    Dust of Sneezing and Choking:
      icon: dust-cloud
      rarity: uncommon
      actions:
        name: Scatter
        area: 30 sphere
        save: con
        dc: 15
        effects: { conditions: incapacitated, repeatSave: true }
      text: >-
        Even Identify takes it for Dust of Disappearance. Flung with an action, it sets you and all who breathe within
        30 feet sneezing, incapacitated and suffocating, unless they pass a DC 15 Constitution save. A conscious
        victim saves again as each of its turns ends, and Lesser Restoration also cures it.
    Marvelous Pigments:
      icon: palette
      rarity: veryRare
      weight: 1
      actions: { name: Paint, activation: long }
      text: >-
        Found as 1d4 pots with a brush. A pot covers 1,000 square feet, at 100 every 10 minutes, and makes up to
        10,000 cubic feet. Any lifeless thing or terrain that you finish painting becomes real and mundane: a door
        opens, a pit has depth. What would be worth over 25 gp proves a cheap fake when examined, and painted fire or
        other energy fades harmlessly.
    Restorative Ointment:
      icon: covered-jar
      rarity: uncommon
      material: glass
      weight: 0.15
      quantity: 3
      actions: { healing: 2d8 + 2, cures: [poisoned, disease] }
      text: >-
        A jar has 1d4 + 1 doses. One, eaten or rubbed in with an action, heals 2d8 + 2 and ends poison and all disease.
    Sovereign Glue:
      icon: dripping-goo
      rarity: legendary
      quantity: 4
      actions: { name: Glue, activation: long }
      text: >-
        Found as 1d6 + 1 ounces, in a jar that must be lined with Oil of Slipperiness. An ounce covers a square foot
        and sets in a minute. After that only Universal Solvent, Oil of Etherealness or a Wish can part what it
        joined.
    Universal Solvent:
      icon: corked-tube
      rarity: legendary
      material: glass
      actions: { name: Pour }
      text: >-
        Action: pour out the tube, and a square foot of any adhesive within reach melts away, even Sovereign Glue.

- folder: Magic Items/Wondrous Items/Travel
  shared: { type: gear, material: cloth }
  entries:
    Apparatus of the Crab:
      icon: crab
      rarity: legendary
      material: steel
      weight: 500
      hp: 200
      actions:
        - { name: Claw, attack: melee, ability: none, fixedAttack: 8, damage: 2d6 bludgeoning }
        - { name: Seize, attack: melee, ability: none, fixedAttack: 8, effects: { conditions: grappled } }
      text: >-
        A Large iron barrel whose hidden catch (DC 20 Investigation) opens on room for two Medium creatures, one to
        pilot. It has AC 20, ignores poison and psychic damage, and with legs out walks and swims at 30 feet. Sealed,
        it holds 10 hours of air, shared. It floats, or dives to 900 feet; deeper, it takes 2d6 bludgeoning damage a
        minute.

        An action works two of ten levers, up or down: 1, legs and tail out or in; 2, front shutter open or shut; 3,
        side shutters likewise; 4, both claws out or in; 5, each claw attacks at +8, up for 2d6 bludgeoning damage or
        down to grapple (escape DC 15); 6, ahead or astern; 7, a quarter turn left or right; 8, lamps (bright to 30
        feet, dim to 60) on or off; 9, sink or rise 20 feet; 10, hatch open or sealed.
    Broom of Flying:
      icon: magic-broom
      rarity: uncommon
      material: wood
      weight: 3
      actions: { name: Ride, activation: free, self: true, effects: { bonuses: fly 50 } }
      text: >-
        Straddle it and say the word, and until you land it flies at 50 feet with up to 200 lb, or at 30 with up to
        400. Other words send it alone to a place that you know within a mile, or call it back from as far.
    Carpet of Flying (3 ft. × 5 ft.):
      icon: red-carpet
      rarity: veryRare
      actions: { name: Fly, self: true, effects: { bonuses: fly 80 } }
      text: >-
        An action and a word lift it, and it goes where you say while you are within 30 feet. It flies at 80 feet with
        up to 200 lb, and at half that speed with up to double the load.
    Carpet of Flying (4 ft. × 6 ft.):
      icon: red-carpet
      rarity: veryRare
      actions: { name: Fly, self: true, effects: { bonuses: fly 60 } }
      text: >-
        An action and a word lift it, and it goes where you say while you are within 30 feet. It flies at 60 feet with
        up to 400 lb, and at half that speed with up to double the load.
    Carpet of Flying (5 ft. × 7 ft.):
      icon: red-carpet
      rarity: veryRare
      actions: { name: Fly, self: true, effects: { bonuses: fly 40 } }
      text: >-
        An action and a word lift it, and it goes where you say while you are within 30 feet. It flies at 40 feet with
        up to 600 lb, and at half that speed with up to double the load.
    Carpet of Flying (6 ft. × 9 ft.):
      icon: red-carpet
      rarity: veryRare
      actions: { name: Fly, self: true, effects: { bonuses: fly 30 } }
      text: >-
        An action and a word lift it, and it goes where you say while you are within 30 feet. It flies at 30 feet with
        up to 800 lb, and at half that speed with up to double the load.
    Cubic Gate:
      icon: cube
      rarity: legendary
      material: stone
      uses: 3
      per: dawn
      recovery: 1d3
      actions:
        - { casts: Gate }
        - { casts: Plane Shift, dc: 17 }
      text: >-
        Each face of this 3-inch cube leads to a plane: the Material, and five that the DM picks. With an action and a
        charge, press a face once to cast Gate to its plane, or twice to cast Plane Shift (DC 17) there.
    Folding Boat:
      icon: sailboat
      rarity: rare
      material: wood
      weight: 4
      actions: { name: Unfold or fold }
      text: >-
        A foot-long box that floats and can hold small things. Each of three words takes an action. The first makes it
        a 10-foot boat for four, with oars, sail and anchor. The second makes it a 24-foot decked ship for fifteen,
        with a cabin, sail, anchor and five pairs of oars. Either weighs what such a vessel would. The third, with
        nobody aboard, folds it up, leaving outside whatever does not fit.
    Horseshoes of a Zephyr:
      icon: horseshoe
      rarity: veryRare
      material: steel
      weight: 4
      text: >-
        A horse or like beast shod with all four treads the air 4 inches up. It crosses water, lava and difficult
        terrain freely, leaves no trail, and can travel 12 hours a day before a march counts as forced.
    Horseshoes of Speed:
      icon: horseshoe
      rarity: rare
      material: steel
      weight: 4
      bonuses: speed 30
      text: A horse or like beast shod with all four adds 30 feet to its walking speed.
    Well of Many Worlds:
      icon: magic-portal
      rarity: legendary
      uses: 1
      per: short
      actions: [{ name: Spread }, { name: Fold, pay: none }]
      text: >-
        An action spreads this black kerchief on a solid surface as a two-way portal 6 feet wide, to a world or plane
        that the DM picks anew each time. Another action folds it shut. It needs 1d8 hours between openings,
        counted here as a rest.

- folder: Magic Items/Wondrous Items
  shared: { type: gear, material: steel }
  entries:
    Gray Bag of Tricks:
      icon: swap-bag
      rarity: uncommon
      material: cloth
      weight: 0.5
      uses: 3
      per: dawn
      actions:
        name: Throw
        range: 20
        creatures: { names: [Weasel, Giant Rat, Badger, Boar, Panther, Giant Badger, Dire Wolf, Giant Elk] }
      text: >-
        Action, three times a day: draw out a ball of fluff and toss it up to 20 feet, where it becomes a friendly
        beast until dawn, or until it falls. It acts on your turn, by its nature unless a bonus action gives it
        orders.

        Roll a d8: 1 weasel, 2 giant rat, 3 badger, 4 boar, 5 panther, 6 giant badger, 7 dire wolf, 8 giant elk.
    Rust Bag of Tricks:
      icon: swap-bag
      rarity: uncommon
      material: cloth
      weight: 0.5
      uses: 3
      per: dawn
      actions:
        name: Throw
        range: 20
        creatures: { names: [Rat, Owl, Mastiff, Goat, Giant Goat, Giant Boar, Lion, Brown Bear] }
      text: >-
        Action, three times a day: draw out a ball of fluff and toss it up to 20 feet, where it becomes a friendly
        beast until dawn, or until it falls. It acts on your turn, by its nature unless a bonus action gives it
        orders.

        Roll a d8: 1 rat, 2 owl, 3 mastiff, 4 goat, 5 giant goat, 6 giant boar, 7 lion, 8 brown bear.
    Tan Bag of Tricks:
      icon: swap-bag
      rarity: uncommon
      material: cloth
      weight: 0.5
      uses: 3
      per: dawn
      actions:
        name: Throw
        range: 20
        creatures: { names: [Jackal, Ape, Baboon, Axe Beak, Black Bear, Giant Weasel, Giant Hyena, Tiger] }
      text: >-
        Action, three times a day: draw out a ball of fluff and toss it up to 20 feet, where it becomes a friendly
        beast until dawn, or until it falls. It acts on your turn, by its nature unless a bonus action gives it
        orders.

        Roll a d8: 1 jackal, 2 ape, 3 baboon, 4 axe beak, 5 black bear, 6 giant weasel, 7 giant hyena, 8 tiger.
    Crystal Ball:
      icon: crystal-ball
      rarity: veryRare
      attunement: true
      material: glass
      weight: 3
      actions:
        - { casts: Scrying, dc: 17 }
      text: A 6-inch globe that casts Scrying (DC 17) for whoever touches it.
    Crystal Ball of Mind Reading:
      icon: crystal-ball
      rarity: legendary
      attunement: true
      material: glass
      weight: 3
      actions:
        - { casts: Scrying, dc: 17 }
        - { casts: Detect Thoughts, dc: 17, concentration: false }
      text: >-
        A 6-inch globe that casts Scrying (DC 17) for whoever touches it. While you scry, an action casts Detect
        Thoughts (DC 17) on those you see within 30 feet of the sensor. It needs no concentration, but ends with the
        scrying.
    Crystal Ball of Telepathy:
      icon: crystal-ball
      rarity: legendary
      attunement: true
      material: glass
      weight: 3
      uses: 1
      per: dawn
      actions:
        - { casts: Scrying, dc: 17, pay: none }
        - { casts: Suggestion, dc: 17, concentration: false }
      text: >-
        A 6-inch globe that casts Scrying (DC 17) for whoever touches it. While you scry, you can converse by thought
        with those you see within 30 feet of the sensor. Once a day, an action casts Suggestion (DC 17) on one of
        them. It needs no concentration, but ends with the scrying.
    Crystal Ball of True Seeing:
      icon: crystal-ball
      rarity: legendary
      attunement: true
      material: glass
      weight: 3
      actions:
        - { casts: Scrying, dc: 17 }
      text: >-
        A 6-inch globe that casts Scrying (DC 17) for whoever touches it. You look through the sensor with truesight
        to 120 feet.
    Cube of Force:
      icon: cubeforce
      rarity: rare
      attunement: true
      uses: 36
      per: dawn
      recovery: 1d20
      actions:
        - { name: Bar gases, pay: 1 uses, self: true, effects: { lasts: 1 minute } }
        - { name: Bar lifeless matter, pay: 2 uses, self: true, effects: { lasts: 1 minute } }
        - { name: Bar living matter, pay: 3 uses, self: true, effects: { lasts: 1 minute } }
        - { name: Bar spells, pay: 4 uses, self: true, effects: { lasts: 1 minute } }
        - { name: Bar everything, pay: 5 uses, self: true, effects: { lasts: 1 minute } }
      text: >-
        Action: press a face, paying its number in charges, and an unseen 15-foot cube surrounds and follows you for a
        minute. It bars: 1, gas, wind and fog; 2, lifeless matter; 3, living matter; 4, spell effects; 5, everything.
        Walls, floors and ceilings pass if you wish, and what cannot pass blocks your way. A new face replaces the
        old, and the sixth ends it for free, as does running out of charges.

        The barrier loses charges to Wall of Fire (1d4), Passwall (1d6), a Horn of Blasting (1d10), Disintegrate
        (1d12) and Prismatic Spray (1d20).
    Decanter of Endless Water:
      icon: pouring-pot
      rarity: uncommon
      material: glass
      weight: 2
      actions:
        - { name: Pour }
        - name: Aim the geyser
          activation: bonus
          range: 30
          save: str
          dc: 13
          damage: 1d4 bludgeoning
          effects: { conditions: prone }
      text: >-
        Action: name a flow, and it pours fresh or salt water until your next turn: a stream of 1 gallon, a fountain
        of 5, or a 30-foot geyser of 30. A bonus action aims the geyser at a creature in sight, which passes a DC 13
        Strength save or takes 1d4 bludgeoning damage and falls prone. It can instead topple a loose object of up to
        200 lb, or push it 15 feet.
    Deck of Illusions:
      icon: card-random
      rarity: uncommon
      material: paper
      uses: 34
      actions: { name: Throw a card, range: 30 }
      text: >-
        Of its 34 cards, 1d20 − 1 are usually missing. Action: throw a random one within 30 feet, and a lifelike but
        harmless image stands over it until the card is moved or the magic dispelled, which blanks the card. Watching
        from within 120 feet, you can move the image with an action, up to 30 feet from its card. Touch exposes it, as
        does an action and a DC 15 Investigation check.

        Each suit runs ace, king, queen, jack, 10, 9, 8, 2. The two jokers show you.

        Hearts: red dragon, knight with four guards, succubus or incubus, druid, cloud giant, ettin, bugbear, goblin.

        Diamonds: many-eyed floating horror, archmage with apprentice, night hag, assassin, fire giant, oni, gnoll,
        kobold.

        Spades: lich, priest with two acolytes, medusa, veteran, frost giant, troll, hobgoblin, goblin.

        Clubs: iron golem, bandit captain with three bandits, erinyes, berserker, hill giant, ogre, orc, kobold.
    Deck of Many Things:
      icon: card-joker
      rarity: legendary
      material: paper
      actions:
        - { name: Draw, self: true }
        - name: Euryale
          activation: free
          self: true
          effects: { name: Euryale's curse, bonuses: roll -2 when save }
      text: >-
        Say how many cards you will take, then draw them blind, each within an hour of the last, or the rest fly out
        and act together. Further cards do nothing. Each acts at once and returns to the deck, but for the Fool and
        Jester. Three decks in four lack the nine starred cards.

        Vizier* (A♦): once within a year, meditation gives a true answer to one question, and the wisdom to use it.
        Sun (K♦): 50,000 XP and a wondrous item. Moon (Q♦): 1d3 castings of Wish. Star (J♦): one score rises by 2, to
        24 at most. Comet* (2♦): win your next fight alone, and gain a level.

        Fates* (A♥): once in your life, undo one event. Throne (K♥): double proficiency in Persuasion, and title to a
        small keep now held by monsters. Key (Q♥): a magic weapon, rare or better, that you can wield. Knight (J♥): a
        4th-level fighter of your race serves you until death. Gem* (2♥): 50,000 gp in jewels.

        Talons* (A♣): the magic items on you turn to dust, and artifacts vanish. Void (K♣): your soul is caged in a
        guarded place that only Wish reveals, your body is incapacitated, and you draw no more. Flames (Q♣): a mighty
        devil torments and hunts you until one of you dies. Idiot* (2♣): lose 1d4 + 1 Intelligence for good (to 1 at
        least), and you may draw once more.

        Skull (J♣): an avatar of death appears within 10 feet, and fights until you die or it falls. Any helper gets
        one too, and those it kills cannot be raised. It has AC 20, half your hit point maximum, 16 in every score, a
        speed of 60 on foot or hovering, and truesight to 60 feet. It passes through matter, and is proof against
        necrotic and poison damage, turning, charm, fear, paralysis, petrification and sleep. Its scythe never misses,
        for 1d8 + 3 slashing and 1d8 necrotic damage.

        Donjon* (A♠): you lie entombed outside the world, without your gear, until rescued; only Wish reveals where,
        and you draw no more. Ruin (K♠): all your wealth and land is lost, but for magic items. Euryale (Q♠): −2 to
        saves, until a god or the Fates lift it. Rogue (J♠): someone secretly becomes your enemy, past any cure but
        Wish or a god. Balance* (2♠): your alignment reverses on both axes.

        Fool* (marked joker): lose 10,000 XP, though never a level, and draw again as part of the same draw. Jester
        (plain joker): gain 10,000 XP, or two more draws.
    Dimensional Shackles:
      icon: manacles
      rarity: rare
      weight: 6
      actions: { name: Shackle, effects: {} }
      text: >-
        An action locks them on an incapacitated creature, Small to Large. They hold as manacles do, and stop all
        teleporting and planar travel, except on foot through a portal. You, or those you named when locking them,
        open them with an action. Once in 30 days, the captive may try a DC 30 Athletics check to burst them.
    Efreeti Bottle:
      icon: magic-lamp
      rarity: veryRare
      weight: 1
      actions: { name: Open, range: 30, creatures: { names: Efreeti } }
      text: >-
        Action: unstop it, and as your turn ends an efreeti forms from the smoke within 30 feet. On the first opening,
        roll d100. The bottle's magic ends when the efreeti leaves for good.

        01–10: it attacks you for 5 rounds and leaves. 11–90: it obeys you for an hour, then is sealed in for 24; it
        serves three times, and escapes at the fourth opening. 91–00: it grants three castings of Wish, and leaves
        after the last, or after an hour.
    Eversmoking Bottle:
      icon: bottle-vapors
      rarity: uncommon
      weight: 1
      actions: { name: Open, area: 60 sphere }
      text: >-
        Action: unstop it, and smoke heavily obscures a 60-foot radius, growing by 10 feet a minute to 120 while the
        bottle is in it. An action and a word close it. The cloud then lingers for 10 minutes, or 1 in a wind over 10
        miles an hour, or a round in one over 20.
    Gem of Brightness:
      icon: crystal-shine
      rarity: uncommon
      material: stone
      weight: 1
      uses: 50
      actions:
        - { name: Glow, pay: none, self: true, effects: {} }
        - name: Beam
          range: 60
          save: con
          dc: 15
          effects: { name: Dazzled, conditions: blinded, lasts: 1 minute, repeatSave: true }
        - name: Flare
          pay: 5 uses
          area: 30 cone
          save: con
          dc: 15
          effects: { name: Dazzled, conditions: blinded, lasts: 1 minute, repeatSave: true }
      text: >-
        Each power takes an action. For free, it shines bright to 30 feet and dim to 60, until a bonus action or
        another power ends that. For 1 charge a beam strikes a creature in sight within 60 feet, and for 5 a flare
        fills a 30-foot cone. Those struck pass a DC 15 Constitution save or are blinded for a minute, saving again as
        each of their turns ends. Drained, it is a plain 50 gp jewel.
    Gem of Seeing:
      icon: crystal-eye
      rarity: rare
      attunement: true
      material: stone
      weight: 1
      uses: 3
      per: dawn
      recovery: 1d3
      actions: { name: Peer, self: true, effects: { lasts: 10 minutes } }
      text: "Action, 1 charge: for 10 minutes, looking through it gives truesight to 120 feet."
    Instant Fortress:
      icon: stone-tower
      rarity: rare
      material: adamantine
      hp: 100
      actions: { name: Raise, range: 5, area: 20 cube, save: dex half, dc: 15, damage: 10d10 bludgeoning }
      text: >-
        Action: this inch-wide cube springs up into an adamantine tower, 20 feet square and 30 high, with two floors,
        a ladder, arrow slits and battlements. Whatever stood there is thrown clear with 10d10 bludgeoning damage
        (creatures make a DC 15 Dexterity save for half). An action shrinks it when it is empty.

        Its door faces you, and opens to your word (a bonus action) and to no magic. It cannot be toppled. Door, roof
        and each wall have 100 hit points, ignore mundane weapons short of siege engines, and resist all else. Only
        Wish mends it, by 50 hit points to one part.
    Iron Bands of Binding:
      icon: crossed-chains
      rarity: rare
      weight: 1
      uses: 1
      per: dawn
      actions: { name: Throw, attack: ranged, ability: dex, range: 60, effects: { conditions: restrained } }
      text: >-
        Once a day, an action throws this rusty ball at a creature of up to Huge size within 60 feet: a proficient
        ranged attack with Dexterity. A hit wraps it in bands, restrained until you free it with a bonus action.
        Anyone's action and DC 20 Strength check destroys them; whoever fails cannot succeed for 24 hours.
    Iron Flask:
      icon: square-bottle
      rarity: legendary
      weight: 1
      actions:
        - { name: Trap, range: 60, save: wis, dc: 17, effects: { name: In the Iron Flask } }
        - { name: Release }
        - {
            name: Mark as caught before,
            activation: free,
            pay: none,
            range: 60,
            effects: { bonuses: advantage when save wis magic, lasts: 1 round, endsOn: roll },
          }
      text: >-
        Action: a creature from another plane, in sight within 60 feet, passes a DC 17 Wisdom save (with advantage if
        it was caught before) or is drawn in. The flask keeps one captive, ageless and needing nothing. Let out with
        an action, it obeys you for an hour, short of likely death, and without orders only defends itself. Then it is
        its own master.

        Identify tells only whether a flask is occupied. For a found one, roll d100: 1–50 empty; a demon of type 1
        (51–54), 2 (55–58), 3 (59–62), 4 (63–64), 5 (65) or 6 (66); 67 deva; 68–69 greater devil; 70–73 lesser devil;
        74–75 djinni; 76–77 efreeti; 78–83 elemental; 84–86 invisible stalker; 87–90 night hag; 91 planetar; 92–95
        salamander; 96 solar; 97–99 succubus or incubus; 00 xorn.
    Lantern of Revealing:
      icon: old-lantern
      rarity: uncommon
      weight: 2
      text: >-
        It burns 6 hours on a pint of oil, bright to 30 feet and dim to 60, and whatever is invisible shows in the
        bright light. An action hoods it to a dim 5 feet.
    Mirror of Life Trapping:
      icon: mirror-mirror
      rarity: veryRare
      material: glass
      weight: 50
      hp: 10
      actions:
        - { name: Command }
        - {
            name: Trap,
            activation: free,
            range: 30,
            save: cha,
            dc: 15,
            terms: spares when construct,
            effects: { name: In the mirror },
          }
        - {
            name: Mark as forewarned,
            activation: free,
            pay: none,
            range: 30,
            effects: { bonuses: advantage when save cha magic, lasts: 1 round, endsOn: roll },
          }
      text: >-
        Hung on a wall, this 4-foot mirror is woken or stilled by an action from within 5 feet. Anyone else who sees
        their reflection in it from within 30 feet passes a DC 15 Charisma save or is drawn, with their gear, into one
        of twelve cells of endless fog. Knowing what it is gives advantage, and constructs are safe.

        Captives neither age nor need anything, and only planar travel gets them out. A thirteenth frees one at
        random. From beside it, an action calls one up to talk, or releases one, facing away. It has AC 11 and is
        vulnerable to bludgeoning; breaking it frees them all.
    Orb of Dragonkind:
      icon: dragon-orb
      rarity: artifact
      attunement: true
      material: glass
      weight: 10
      uses: 7
      per: dawn
      recovery: 1d4 + 3
      actions:
        - { name: Master the orb, pay: none, self: true, check: cha }
        - { name: Mastered by it, activation: free, pay: none, self: true, effects: { conditions: charmed } }
        - { casts: Detect Magic, pay: none }
        - { casts: Daylight, pay: 1 uses }
        - { casts: Death Ward, pay: 2 uses }
        - { casts: Cure Wounds, level: 5, pay: 3 uses }
        - { casts: Scrying, pay: 3 uses, dc: 18, activation: action }
        - { name: Call dragons, pay: none, self: true }
        - name: The orb's suggestion
          activation: free
          pay: none
          self: true
          save: wis
          dc: 18
          effects: { name: Suggestion, lasts: 8 hours }
      text: >-
        A crystal globe, forged to lure dragons to their deaths, in which an evil dragon's spirit is bound. It has two
        minor boons, a minor flaw and a major one, of the DM's devising. Only Disintegrate or a solid blow from a +3
        weapon destroys it.

        Action: gaze in and make a DC 15 Charisma check, whose result holds while you stay attuned. Fail, and it
        charms you: you cannot choose to end the bond, and it casts Suggestion (DC 18) on you at will, for its own
        wicked ends.

        Succeed, and an action and charges cast, at DC 18: Detect Magic (0), Daylight (1), Death Ward (2), Scrying
        (3), or Cure Wounds at 5th level (3). Once an hour, an action compels every evil dragon within 40 miles, gods
        aside, to come straight to it, perhaps in a fury.
    Pearl of Power:
      icon: oyster-pearl
      rarity: uncommon
      attunement: true
      material: stone
      uses: 1
      per: dawn
      actions:
        - { name: Regain a level 3 slot, self: true, restores: { slot: 3, spent: true } }
        - { name: Regain a level 2 slot, self: true, restores: { slot: 2, spent: true } }
        - { name: Regain a level 1 slot, self: true, restores: { slot: 1, spent: true } }
      text: >-
        Only a spellcaster can attune to it. Once a day, an action gives back one spent spell slot. One above 3rd
        level comes back as 3rd.
    Rope of Climbing:
      icon: rope-coil
      rarity: uncommon
      material: rope
      weight: 3
      hp: 20
      actions: { name: Animate }
      text: >-
        Sixty feet of silk that bear 3,000 lb. Holding one end, wake it with an action. A bonus action then sends the
        other end where you say, at 10 feet a turn, or has it tie, untie, coil or knot itself. Knotted, it is 50 feet
        long and gives advantage on checks to climb it.

        It has AC 20, and mends a hit point every 5 minutes unless it reaches 0, which destroys it.
    Rope of Entanglement:
      icon: lasso
      rarity: rare
      material: rope
      weight: 3
      hp: 20
      actions: { name: Entangle, range: 20, save: dex, dc: 15, effects: { conditions: restrained } }
      text: >-
        Action, holding one end of its 30 feet: a creature in sight within 20 feet passes a DC 15 Dexterity save or is
        restrained. Your bonus action frees it, as does its own action and a DC 15 Strength or Dexterity check.

        It has AC 20, and mends a hit point every 5 minutes unless it reaches 0, which destroys it.
    Sphere of Annihilation:
      icon: black-hole-bolas
      rarity: legendary
      material: other
      actions:
        - { name: Control, range: 60, check: arc }
        - { name: Touch, activation: free, range: 60, save: dex, dc: 13, damage: 4d10 force }
      text: >-
        A hovering hole in reality, 2 feet wide. It erases all matter that it engulfs, save most artifacts, and a mere
        touch deals 4d10 force damage. A creature in its path dodges on a DC 13 Dexterity save.

        Action, within 60 feet: a DC 25 Arcana check moves it 5 feet per point of your Intelligence modifier (5 at
        least), and failure draws it 10 feet toward you. To wrest it from another, win a contest of Arcana.

        If it meets a portal or an extradimensional space, roll d100: 01–50 it is destroyed; 51–85 it passes in; 86–00
        it and everything within 180 feet is hurled to a random plane.
    Stone of Good Luck (Luckstone):
      icon: clover
      rarity: uncommon
      attunement: true
      material: stone
      bonuses: [roll 1 when check, roll 1 when save]
      text: A smooth agate. Carrying it adds 1 to every check and save.
    Wind Fan:
      icon: handheld-fan
      rarity: uncommon
      material: paper
      uses: 1
      per: dawn
      actions:
        - { casts: Gust of Wind, dc: 13 }
        - name: Risk another gust
          pay: none
          area: 60x10 line
          spell: true
          level: 2
          concentration: true
          save: str
          dc: 13
      text: >-
        An action casts Gust of Wind (DC 13), safely once a day. The second use before dawn has a 20 percent chance of
        shredding the fan to no effect, the third 40, and so on.
