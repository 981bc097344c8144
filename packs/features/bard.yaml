- folder: Class Features/Bard
  shared: { type: feature }
  entries:
    Spellcasting (Bard):
      icon: musical-notes
      text: >-
        You cast bard spells with Charisma: save DC 8 + proficiency + its modifier, and proficiency + its modifier to
        hit. An instrument can be your focus. Slots return on a long rest, and any ritual you know can be cast as one.

        You know two cantrips, three from 4th level and four from 10th. You start with four spells and learn one at each
        of levels 2 to 9, 11, 13, 15 and 17, of any level you have slots for. At each new level you may also swap one.
    Bardic Inspiration:
      icon: sing
      category: bonus
      identifier: bardic-inspiration
      uses: "@abilities.cha.mod"
      per: long
      actions: { range: 60, effects: { bonuses: inspiration @scale.bardicDie, lasts: 10 minutes } }
      text: >-
        Give a d6 to another creature within 60 feet that hears you. Within 10 minutes it may add the die to one attack,
        check or save, after seeing the d20 but before learning the outcome. Nobody holds two at once.

        The die is a d8 from 5th level, a d10 from 10th and a d12 from 15th. Between long rests you have as many uses as
        your Charisma modifier, and at least one.
    Jack of All Trades:
      icon: juggler
      bonuses: halfProficiency
      text: >-
        Ability checks that lack your proficiency bonus get half of it, rounded down. Initiative is one of them.
    Song of Rest:
      icon: campfire
      actions: { activation: long, range: 30, healing: "@scale.songOfRest" }
      text: >-
        Perform during a short rest. You and each friend who listens regain 1d6 more hit points, provided that creature
        spends a Hit Die. It is 1d8 from 9th level, 1d10 from 13th and 1d12 from 17th.
    Bard College:
      icon: graduate-cap
      text: >-
        At 3rd level, join a college. The College of Lore gives Bonus Proficiencies and Cutting Words at once,
        Additional Magical Secrets at 6th level and Peerless Skill at 14th.
    Font of Inspiration:
      icon: fountain
      bonuses: shortRecovery bardic-inspiration
      text: >-
        A short rest now restores all your uses of Bardic Inspiration, as a long one does.
    Countercharm:
      icon: harp
      category: action
      actions:
        area: 30 sphere
        effects: { bonuses: [advantage when save charmed, advantage when save frightened], lasts: makerEnd }
      text: >-
        Perform through the end of your next turn. You and friends within 30 feet who hear you save with advantage
        against charm and fear. It stops if you are silenced or incapacitated, or when you wish.
    Magical Secrets:
      icon: secret-book
      text: >-
        At each of 10th, 14th and 18th level, learn two cantrips or spells from any class's list, of levels you can
        cast. They become bard spells, and are part of your number of spells known.
    Superior Inspiration:
      icon: laurels
      actions: { activation: free, self: true, restores: { pool: bardic-inspiration, amount: 1 } }
      text: >-
        If you have no Bardic Inspiration left on rolling initiative, one use returns.

- folder: Class Features/Bard/College of Lore
  shared: { type: feature }
  entries:
    Bonus Proficiencies:
      icon: bookshelf
      text: >-
        Become trained in any three further skills.
    Cutting Words:
      icon: shouting
      category: reaction
      actions:
        range: 60
        pay: 1 from bardic-inspiration
        effects:
          bonuses: [roll -@scale.bardicDie when attack, roll -@scale.bardicDie when check]
          lasts: 1 round
          endsOn: roll
      text: >-
        Spend a use of Bardic Inspiration to take its die off the attack, check or damage roll of a creature you see
        within 60 feet. You may wait for the roll, but not for its outcome. It fails on one that cannot hear you or
        cannot be charmed.
    Additional Magical Secrets:
      icon: scroll-unfurled
      text: >-
        Learn two cantrips or spells from any class's list, of levels you can cast. They become bard spells, on top of
        your number of spells known.
    Peerless Skill:
      icon: star-medal
      actions:
        activation: free
        self: true
        pay: 1 from bardic-inspiration
        effects: { bonuses: inspiration @scale.bardicDie when check, lasts: 1 round }
      text: >-
        Spend a use of Bardic Inspiration to add its die to an ability check of your own. You may see the d20 first, but
        not the outcome.
