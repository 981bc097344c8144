- folder: Magic Items/Scrolls
  shared: { type: consumable, material: paper, icon: scroll-unfurled }
  entries:
    Spell Scroll (Cantrip):
      rarity: common
      actions:
        - { name: Read, spell: true }
        - name: Spell attack
          activation: free
          pay: none
          attack: ranged
          range: 120
          spell: true
          fixedAttack: 5
      text: >-
        Holds one cantrip, with save DC 13 and +5 to attack. Only those whose class has that spell can read it.
        Reading casts it in its usual time, needs no materials, and turns the scroll to dust, unless you are
        interrupted.
    Spell Scroll (1st):
      rarity: common
      actions:
        - { name: Read, spell: true, level: 1 }
        - name: Spell attack
          activation: free
          pay: none
          attack: ranged
          range: 120
          spell: true
          level: 1
          fixedAttack: 5
      text: >-
        Holds one 1st-level spell, with save DC 13 and +5 to attack. Only those whose class has that spell can read
        it. Reading casts it in its usual time, needs no materials, and turns the scroll to dust, unless you are
        interrupted.

        If the spell is above the levels that you can cast, first pass a DC 11 check with your spellcasting ability,
        or the scroll is wasted. A wizard can copy a wizard spell from it into a spellbook with a DC 11 Arcana check,
        which destroys the scroll either way.
    Spell Scroll (2nd):
      rarity: uncommon
      actions:
        - { name: Read, spell: true, level: 2 }
        - name: Spell attack
          activation: free
          pay: none
          attack: ranged
          range: 120
          spell: true
          level: 2
          fixedAttack: 5
      text: >-
        Holds one 2nd-level spell, with save DC 13 and +5 to attack. Only those whose class has that spell can read
        it. Reading casts it in its usual time, needs no materials, and turns the scroll to dust, unless you are
        interrupted.

        If the spell is above the levels that you can cast, first pass a DC 12 check with your spellcasting ability,
        or the scroll is wasted. A wizard can copy a wizard spell from it into a spellbook with a DC 12 Arcana check,
        which destroys the scroll either way.
    Spell Scroll (3rd):
      rarity: uncommon
      actions:
        - { name: Read, spell: true, level: 3 }
        - name: Spell attack
          activation: free
          pay: none
          attack: ranged
          range: 120
          spell: true
          level: 3
          fixedAttack: 7
      text: >-
        Holds one 3rd-level spell, with save DC 15 and +7 to attack. Only those whose class has that spell can read
        it. Reading casts it in its usual time, needs no materials, and turns the scroll to dust, unless you are
        interrupted.

        If the spell is above the levels that you can cast, first pass a DC 13 check with your spellcasting ability,
        or the scroll is wasted. A wizard can copy a wizard spell from it into a spellbook with a DC 13 Arcana check,
        which destroys the scroll either way.
    Spell Scroll (4th):
      rarity: rare
      actions:
        - { name: Read, spell: true, level: 4 }
        - name: Spell attack
          activation: free
          pay: none
          attack: ranged
          range: 120
          spell: true
          level: 4
          fixedAttack: 7
      text: >-
        Holds one 4th-level spell, with save DC 15 and +7 to attack. Only those whose class has that spell can read
        it. Reading casts it in its usual time, needs no materials, and turns the scroll to dust, unless you are
        interrupted.

        If the spell is above the levels that you can cast, first pass a DC 14 check with your spellcasting ability,
        or the scroll is wasted. A wizard can copy a wizard spell from it into a spellbook with a DC 14 Arcana check,
        which destroys the scroll either way.
    Spell Scroll (5th):
      rarity: rare
      actions:
        - { name: Read, spell: true, level: 5 }
        - name: Spell attack
          activation: free
          pay: none
          attack: ranged
          range: 120
          spell: true
          level: 5
          fixedAttack: 9
      text: >-
        Holds one 5th-level spell, with save DC 17 and +9 to attack. Only those whose class has that spell can read
        it. Reading casts it in its usual time, needs no materials, and turns the scroll to dust, unless you are
        interrupted.

        If the spell is above the levels that you can cast, first pass a DC 15 check with your spellcasting ability,
        or the scroll is wasted. A wizard can copy a wizard spell from it into a spellbook with a DC 15 Arcana check,
        which destroys the scroll either way.
    Spell Scroll (6th):
      rarity: veryRare
      actions:
        - { name: Read, spell: true, level: 6 }
        - name: Spell attack
          activation: free
          pay: none
          attack: ranged
          range: 120
          spell: true
          level: 6
          fixedAttack: 9
      text: >-
        Holds one 6th-level spell, with save DC 17 and +9 to attack. Only those whose class has that spell can read
        it. Reading casts it in its usual time, needs no materials, and turns the scroll to dust, unless you are
        interrupted.

        If the spell is above the levels that you can cast, first pass a DC 16 check with your spellcasting ability,
        or the scroll is wasted. A wizard can copy a wizard spell from it into a spellbook with a DC 16 Arcana check,
        which destroys the scroll either way.
    Spell Scroll (7th):
      rarity: veryRare
      actions:
        - { name: Read, spell: true, level: 7 }
        - name: Spell attack
          activation: free
          pay: none
          attack: ranged
          range: 120
          spell: true
          level: 7
          fixedAttack: 10
      text: >-
        Holds one 7th-level spell, with save DC 18 and +10 to attack. Only those whose class has that spell can read
        it. Reading casts it in its usual time, needs no materials, and turns the scroll to dust, unless you are
        interrupted.

        If the spell is above the levels that you can cast, first pass a DC 17 check with your spellcasting ability,
        or the scroll is wasted. A wizard can copy a wizard spell from it into a spellbook with a DC 17 Arcana check,
        which destroys the scroll either way.
    Spell Scroll (8th):
      rarity: veryRare
      actions:
        - { name: Read, spell: true, level: 8 }
        - name: Spell attack
          activation: free
          pay: none
          attack: ranged
          range: 120
          spell: true
          level: 8
          fixedAttack: 10
      text: >-
        Holds one 8th-level spell, with save DC 18 and +10 to attack. Only those whose class has that spell can read
        it. Reading casts it in its usual time, needs no materials, and turns the scroll to dust, unless you are
        interrupted.

        If the spell is above the levels that you can cast, first pass a DC 18 check with your spellcasting ability,
        or the scroll is wasted. A wizard can copy a wizard spell from it into a spellbook with a DC 18 Arcana check,
        which destroys the scroll either way.
    Spell Scroll (9th):
      rarity: legendary
      actions:
        - { name: Read, spell: true, level: 9 }
        - name: Spell attack
          activation: free
          pay: none
          attack: ranged
          range: 120
          spell: true
          level: 9
          fixedAttack: 11
      text: >-
        Holds one 9th-level spell, with save DC 19 and +11 to attack. Only those whose class has that spell can read
        it. Reading casts it in its usual time, needs no materials, and turns the scroll to dust, unless you are
        interrupted.

        If the spell is above the levels that you can cast, first pass a DC 19 check with your spellcasting ability,
        or the scroll is wasted. A wizard can copy a wizard spell from it into a spellbook with a DC 19 Arcana check,
        which destroys the scroll either way.
