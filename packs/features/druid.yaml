- folder: Class Features/Druid
  shared: { type: feature }
  entries:
    Spellcasting (Druid):
      icon: vine-leaf
      text: >-
        You cast druid spells with Wisdom: save DC 8 + proficiency + its modifier, and proficiency + its modifier to
        hit. You can use a druidic focus, and any ritual you have prepared can be cast as one. You know two cantrips,
        three from 4th level and four from 10th.

        A long rest restores your slots and lets you prepare anew from the whole druid list: your druid level plus your
        Wisdom modifier (at least one spell), of levels you have slots for.
    Druidic:
      icon: rune-stone
      text: >-
        You speak the druids' secret tongue and can leave hidden signs in it, which any speaker notices. Others need a
        DC 15 Perception check to find one, and magic to read it.
    Wild Shape:
      icon: bear-head
      category: action
      uses: "@scale.wildShapes"
      per: short
      actions:
        - { self: true, effects: {}, creatures: { use: wildShape, type: beast, limit: "@classes.druid.levels" } }
      text: >-
        Twice between rests, short or long, become a beast you have seen, for up to half your druid level in hours
        (rounded down); another use extends it. From 2nd level it may be of challenge 1/4 and can neither swim nor fly;
        from 4th, of challenge 1/2 and may swim; from 8th, of challenge 1 and may fly.

        Use its statistics, hit points and Hit Dice, but no legendary or lair actions. Keep your mind, your
        Intelligence, Wisdom and Charisma, and any features that its body allows, though not your special senses. You
        have both sets of skills and saves, at the better bonus. You cannot cast, but can keep concentrating on and
        directing a spell. Speech and handling are the beast's. Each piece of gear drops, is worn if it fits, or merges
        and does nothing.

        You change back as a bonus action, or on falling unconscious, dying or reaching 0 hit points. You then have the
        hit points you had before, less any damage left over.
    Druid Circle:
      icon: dolmen
      text: >-
        At 2nd level, join a circle. The Circle of the Land gives Bonus Cantrip and Natural Recovery at once, Circle
        Spells from 3rd level, Land's Stride at 6th, Nature's Ward at 10th and Nature's Sanctuary at 14th.
    Timeless Body (Druid):
      icon: holy-oak
      text: >-
        You age at a tenth of the usual pace.
    Beast Spells:
      icon: paw-print
      text: >-
        In Wild Shape you can supply the words and gestures of druid spells, and so cast those that need no materials.
    Archdruid:
      icon: deer-head
      text: >-
        Wild Shape has no limit of uses. In any shape, your druid spells need no words or gestures, and no materials
        except those that have a price or are used up.

- folder: Class Features/Druid/Circle of the Land
  shared: { type: feature }
  entries:
    Circle of the Land:
      icon: circle-forest
      text: >-
        Your circle keeps the old lore by word of mouth. Choose the land of your initiation, which sets your circle
        spells: arctic, coast, desert, forest, grassland, mountain or swamp.
    Bonus Cantrip:
      icon: sprout
      text: >-
        Learn one more cantrip from the druid list.
    Natural Recovery:
      icon: tree-growth
      uses: "@scale.naturalRecovery"
      per: long
      actions:
        - { name: Regain a level 1 slot, activation: long, self: true, pay: 1 uses, restores: { slot: 1, spent: true } }
        - { name: Regain a level 2 slot, activation: long, self: true, pay: 2 uses, restores: { slot: 2, spent: true } }
        - { name: Regain a level 3 slot, activation: long, self: true, pay: 3 uses, restores: { slot: 3, spent: true } }
        - { name: Regain a level 4 slot, activation: long, self: true, pay: 4 uses, restores: { slot: 4, spent: true } }
        - { name: Regain a level 5 slot, activation: long, self: true, pay: 5 uses, restores: { slot: 5, spent: true } }
      text: >-
        Once between long rests, meditate through a short rest to regain spent slots. Their levels add up to at most
        half your druid level, rounded up, and none is above 5th.
    Circle Spells:
      icon: linden-leaf
      text: >-
        Your land grants two spells at each of 3rd, 5th, 7th and 9th level. They are druid spells for you, always
        prepared and beyond your daily number.
    Nature's Ward:
      icon: leaf-swirl
      bonuses:
        [
          immunity poison,
          conditionImmunity poisoned,
          conditionImmunity disease,
          conditionImmunity charmed when fey,
          conditionImmunity charmed when elemental,
          conditionImmunity frightened when fey,
          conditionImmunity frightened when elemental,
        ]
      text: >-
        Neither poison nor disease can touch you, and no fey or elemental can charm or frighten you.
    Nature's Sanctuary:
      icon: flowers
      actions:
        {
          name: Attacker's save,
          activation: free,
          range: 120,
          save: wis,
          ability: wis,
          effects: { name: Proof against Nature's Sanctuary, bonuses: proof, lasts: 24 hours },
        }
      text: >-
        A beast or plant about to attack you senses that it should not. If it goes on, it makes a Wisdom save against
        your spell DC, and on a failure picks another target or misses. One that saves is proof against this for 24
        hours.
    "Circle of the Land: Arctic":
      icon: snowflake-1
      text: >-
        Your arctic circle keeps these always prepared as druid spells, beyond your daily number.

        Level 3: Hold Person, Spike Growth. Level 5: Sleet Storm, Slow. Level 7: Freedom of Movement, Ice Storm. Level
        9: Commune with Nature, Cone of Cold.
    "Circle of the Land: Coast":
      icon: big-wave
      text: >-
        Your coast circle keeps these always prepared as druid spells, beyond your daily number.

        Level 3: Mirror Image, Misty Step. Level 5: Water Breathing, Water Walk. Level 7: Control Water, Freedom of
        Movement. Level 9: Conjure Elemental, Scrying.
    "Circle of the Land: Desert":
      icon: cactus
      text: >-
        Your desert circle keeps these always prepared as druid spells, beyond your daily number.

        Level 3: Blur, Silence. Level 5: Create Food and Water, Protection from Energy. Level 7: Blight, Hallucinatory
        Terrain. Level 9: Insect Plague, Wall of Stone.
    "Circle of the Land: Forest":
      icon: forest
      text: >-
        Your forest circle keeps these always prepared as druid spells, beyond your daily number.

        Level 3: Barkskin, Spider Climb. Level 5: Call Lightning, Plant Growth. Level 7: Divination, Freedom of
        Movement. Level 9: Commune with Nature, Tree Stride.
    "Circle of the Land: Grassland":
      icon: high-grass
      text: >-
        Your grassland circle keeps these always prepared as druid spells, beyond your daily number.

        Level 3: Invisibility, Pass without Trace. Level 5: Daylight, Haste. Level 7: Divination, Freedom of Movement.
        Level 9: Dream, Insect Plague.
    "Circle of the Land: Mountain":
      icon: mountains
      text: >-
        Your mountain circle keeps these always prepared as druid spells, beyond your daily number.

        Level 3: Spider Climb, Spike Growth. Level 5: Lightning Bolt, Meld into Stone. Level 7: Stone Shape, Stoneskin.
        Level 9: Passwall, Wall of Stone.
    "Circle of the Land: Swamp":
      icon: swamp
      text: >-
        Your swamp circle keeps these always prepared as druid spells, beyond your daily number.

        Level 3: Acid Arrow, Darkness. Level 5: Water Walk, Stinking Cloud. Level 7: Freedom of Movement, Locate
        Creature. Level 9: Insect Plague, Scrying.
