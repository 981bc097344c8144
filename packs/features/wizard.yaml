- folder: Class Features/Wizard
  shared: { type: feature }
  entries:
    Spellcasting (Wizard):
      icon: spell-book
      text: >-
        You cast wizard spells with Intelligence: save DC 8 + proficiency + its modifier, and proficiency + its modifier
        to hit. You can use an arcane focus. You know three cantrips, four from 4th level and five from 10th.

        Your spellbook starts with six 1st-level spells and gains two at each new level, of levels you have slots for.
        Copying in one that you find takes 2 hours and 50 gp a spell level; making a spare copy of your own, 1 hour and
        10 gp. Any ritual in the book can be cast as one, prepared or not.

        A long rest restores your slots and lets you prepare anew from the book: your wizard level plus your
        Intelligence modifier, and at least one spell.
    Arcane Recovery:
      icon: book-cover
      uses: "@scale.arcaneRecovery"
      per: long
      actions:
        - { name: Regain a level 1 slot, activation: long, self: true, pay: 1 uses, restores: { slot: 1, spent: true } }
        - { name: Regain a level 2 slot, activation: long, self: true, pay: 2 uses, restores: { slot: 2, spent: true } }
        - { name: Regain a level 3 slot, activation: long, self: true, pay: 3 uses, restores: { slot: 3, spent: true } }
        - { name: Regain a level 4 slot, activation: long, self: true, pay: 4 uses, restores: { slot: 4, spent: true } }
        - { name: Regain a level 5 slot, activation: long, self: true, pay: 5 uses, restores: { slot: 5, spent: true } }
      text: >-
        Once a day, study through a short rest to regain spent slots. Their levels add up to at most half your wizard
        level, rounded up, and none is above 5th.
    Arcane Tradition:
      icon: wizard-staff
      text: >-
        At 2nd level, choose a school. The School of Evocation gives Evocation Savant and Sculpt Spells at once, Potent
        Cantrip at 6th level, Empowered Evocation at 10th and Overchannel at 14th.
    Spell Mastery:
      icon: wizard-face
      text: >-
        Pick a 1st-level and a 2nd-level spell from your book. While prepared, each costs no slot at its own level.
        Changing either or both takes 8 hours of study.
    Signature Spells:
      icon: quill-ink
      uses: 2
      per: short
      actions: { activation: free, self: true }
      text: >-
        Pick two 3rd-level spells from your book. They are always prepared, beyond your daily number. Between rests,
        short or long, each can be cast once at 3rd level with no slot.

- folder: Class Features/Wizard/School of Evocation
  shared: { type: feature }
  entries:
    Evocation Savant:
      icon: burning-book
      text: >-
        Evocations go into your spellbook in half the time and at half the price.
    Sculpt Spells:
      icon: fire-ring
      actions: { activation: free, range: 150, effects: { bonuses: sculpted, lasts: makerStart } }
      text: >-
        Your evocations can spare other creatures that you see: one, plus one for each spell level. They succeed on
        their saves, and take no damage where a save would halve it. Use this on them, and then cast.
    Potent Cantrip:
      icon: spark-spirit
      bonuses: potent when cantrip
      text: >-
        A creature that saves against your cantrip still takes half the damage, though nothing else.
    Empowered Evocation:
      icon: fireball
      actions:
        activation: free
        self: true
        effects: { bonuses: damage @abilities.int.mod when spell, lasts: makerStart, endsOn: roll }
      text: >-
        One damage roll of each wizard evocation that you cast gains your Intelligence modifier.
    Overchannel:
      icon: lightning-helix
      uses: 1
      per: long
      actions:
        - name: Safely
          activation: free
          self: true
          effects: { bonuses: maximized when spell, lasts: makerStart, endsOn: roll }
        - name: Again
          activation: free
          self: true
          pay: none
          effects: { bonuses: maximized when spell, lasts: makerStart, endsOn: roll }
        - name: Backlash for one spell level
          activation: free
          self: true
          pay: none
          damage: 2d12 necrotic pure
      text: >-
        A wizard spell of 1st to 5th level deals its maximum damage. The first time between long rests is free. The
        second costs you 2d12 necrotic damage for each spell level, and each time after adds 1d12 a level. No resistance
        or immunity lessens it.
