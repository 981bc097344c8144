- folder: Magic Items/Staffs
  shared: { base: Quarterstaff, attunement: true }
  entries:
    Staff of Charming:
      icon: crescent-staff
      rarity: rare
      uses: 10
      per: dawn
      recovery: 1d8 + 2
      actions:
        - { casts: Charm Person, pay: 1 uses }
        - { casts: Command, pay: 1 uses }
        - { casts: Comprehend Languages, pay: 1 uses }
        - { name: Reflect, activation: reaction, pay: uses, range: 120 }
      text: >-
        For a bard, cleric, druid, sorcerer, warlock or wizard. A magic quarterstaff. An action and a charge cast
        Charm Person, Command or Comprehend Languages, at your DC.

        Once a day, it turns your failed save against an enchantment aimed at you alone into a success. After any
        success against such a spell, a reaction and a charge send it back at its caster as your own. When the last
        charge goes, roll a d20: on a 1 its magic is gone.
    Staff of Fire:
      icon: wizard-staff
      rarity: veryRare
      uses: 10
      per: dawn
      recovery: 1d6 + 4
      bonuses: resistance fire
      actions:
        - { casts: Burning Hands, pay: 1 uses }
        - { casts: Fireball, pay: 3 uses }
        - { casts: Wall of Fire, pay: 4 uses }
      text: >-
        For a druid, sorcerer, warlock or wizard. Its holder resists fire. An action and charges cast Burning Hands
        (1), Fireball (3) or Wall of Fire (4), at your DC. When the last charge goes, roll a d20: on a 1 it burns to
        cinders.
    Staff of Frost:
      icon: wizard-staff
      rarity: veryRare
      uses: 10
      per: dawn
      recovery: 1d6 + 4
      bonuses: resistance cold
      actions:
        - { casts: Fog Cloud, pay: 1 uses }
        - { casts: Ice Storm, pay: 4 uses }
        - { casts: Wall of Ice, pay: 4 uses }
        - { casts: Cone of Cold, pay: 5 uses }
      text: >-
        For a druid, sorcerer, warlock or wizard. Its holder resists cold. An action and charges cast Fog Cloud (1),
        Ice Storm (4), Wall of Ice (4) or Cone of Cold (5), at your DC. When the last charge goes, roll a d20: on a 1
        it melts away.
    Staff of Healing:
      icon: rod-of-asclepius
      rarity: rare
      uses: 10
      per: dawn
      recovery: 1d6 + 4
      actions:
        - { casts: Cure Wounds, pay: 1-4 uses }
        - { casts: Lesser Restoration, pay: 2 uses }
        - { casts: Mass Cure Wounds, pay: 5 uses }
      text: >-
        For a bard, cleric or druid. An action and charges cast Cure Wounds (1 per level, to 4th), Lesser Restoration
        (2) or Mass Cure Wounds (5), with your own ability. When the last charge goes, roll a d20: on a 1 it is gone
        in a flash.
    Staff of Power:
      icon: wizard-staff
      rarity: veryRare
      magicalBonus: 2
      uses: 20
      per: dawn
      recovery: 2d8 + 4
      bonuses: [ac 2, roll 2 when save, roll 2 when attack spell]
      actions:
        - { name: Power strike, when: melee weapon, pay: uses, damage: 1d6 force }
        - { casts: Magic Missile, pay: 1 uses }
        - { casts: Ray of Enfeeblement, pay: 1 uses }
        - { casts: Levitate, pay: 2 uses }
        - { casts: Cone of Cold, pay: 5 uses }
        - { casts: Fireball, level: 5, pay: 5 uses }
        - { casts: Hold Monster, pay: 5 uses }
        - { casts: Lightning Bolt, level: 5, pay: 5 uses }
        - { casts: Wall of Force, pay: 5 uses }
        - { casts: Globe of Invulnerability, pay: 6 uses }
        - { name: Retributive strike, pay: none, save: dex half, dc: 17, area: 30 sphere }
      text: >-
        For a sorcerer, warlock or wizard. A +2 quarterstaff that adds 2 to its holder's AC, saves and spell attacks.
        On a melee hit, a charge adds 1d6 force damage.

        An action and charges cast, with your own figures: Magic Missile or Ray of Enfeeblement (1); Levitate (2);
        Cone of Cold, Hold Monster, Wall of Force, or Fireball or Lightning Bolt at 5th level (5); Globe of
        Invulnerability (6). When the last charge goes, roll a d20: on a 1 it is only a +2 quarterstaff from then on,
        and on a 20 it regains 1d8 + 2.

        Retributive strike: an action snaps the staff. Other creatures take force damage for each charge left: 8
        within 10 feet, 6 within 20, 4 within 30 (DC 17 Dexterity save for half). You have an even chance of being
        flung to a random plane, and otherwise take 16 per charge.
    Staff of Striking:
      icon: bo
      rarity: veryRare
      magicalBonus: 3
      uses: 10
      per: dawn
      recovery: 1d6 + 4
      actions:
        - { name: Strike for 1, when: melee weapon, pay: 1 uses, damage: 1d6 force }
        - { name: Strike for 2, when: melee weapon, pay: 2 uses, damage: 2d6 force }
        - { name: Strike for 3, when: melee weapon, pay: 3 uses, damage: 3d6 force }
      text: >-
        A +3 quarterstaff. On a melee hit, spend up to 3 charges for 1d6 force damage each. When the last charge goes,
        roll a d20: on a 1 its magic is gone.
    Staff of Swarming Insects:
      icon: wasp-sting
      rarity: veryRare
      uses: 10
      per: dawn
      recovery: 1d6 + 4
      actions:
        - { casts: Giant Insect, pay: 4 uses }
        - { casts: Insect Plague, pay: 5 uses }
        - { name: Insect cloud, pay: uses, area: 30 sphere, effects: { on: self, lasts: 10 minutes } }
      text: >-
        For a bard, cleric, druid, sorcerer, warlock or wizard. An action and charges cast Giant Insect (4) or Insect
        Plague (5), at your DC. For 1 charge, harmless gnats follow you for 10 minutes, heavily obscuring a 30-foot
        radius for all but you, until a wind of 10 miles an hour scatters them. When the last charge goes, roll a d20:
        on a 1 insects devour it.
    Staff of the Magi:
      icon: wizard-staff
      rarity: legendary
      magicalBonus: 2
      uses: 50
      per: dawn
      recovery: 4d6 + 2
      bonuses: [roll 2 when attack spell, advantage when save magic]
      actions:
        - { casts: Flaming Sphere, pay: 2 uses }
        - { casts: Invisibility, pay: 2 uses }
        - { casts: Knock, pay: 2 uses }
        - { casts: Web, pay: 2 uses }
        - { casts: Dispel Magic, pay: 3 uses }
        - { casts: Ice Storm, pay: 4 uses }
        - { casts: Wall of Fire, pay: 4 uses }
        - { casts: Passwall, pay: 5 uses }
        - { casts: Telekinesis, pay: 5 uses }
        - { casts: Fireball, level: 7, pay: 7 uses }
        - { casts: Lightning Bolt, level: 7, pay: 7 uses }
        - { casts: Plane Shift, pay: 7 uses }
        - { casts: Arcane Lock, pay: none }
        - { casts: Detect Magic, pay: none }
        - { casts: Enlarge/Reduce, pay: none }
        - { casts: Light, pay: none }
        - { casts: Mage Hand, pay: none }
        - { casts: Protection from Evil and Good, pay: none }
        - { casts: Conjure Elemental, pay: 7 uses, activation: action }
        - { name: Absorb, activation: reaction, pay: none, self: true }
        - { name: Retributive strike, pay: none, save: dex half, dc: 17, area: 30 sphere }
      text: >-
        For a sorcerer, warlock or wizard. A +2 quarterstaff that gives its holder +2 to spell attacks and advantage
        on saves against spells. A reaction swallows another's spell aimed at you alone, and gains its level in
        charges. Going past 50 sets off the retributive strike.

        An action and charges cast, with your own figures: Flaming Sphere, Invisibility, Knock or Web (2); Dispel
        Magic (3); Ice Storm or Wall of Fire (4); Passwall or Telekinesis (5); Conjure Elemental, Plane Shift, or
        Fireball or Lightning Bolt at 7th level (7). Free of charge are Light, Mage Hand, Detect Magic, Protection
        from Evil and Good, Arcane Lock and Enlarge/Reduce. When the last charge goes, roll a d20: on a 20 it regains
        1d12 + 1.

        Retributive strike: an action snaps the staff. Other creatures take force damage for each charge left: 8
        within 10 feet, 6 within 20, 4 within 30 (DC 17 Dexterity save for half). You have an even chance of being
        flung to a random plane, and otherwise take 16 per charge.
    Staff of the Python:
      icon: snake-totem
      rarity: veryRare
      actions:
        - { name: Become a snake, range: 10, creatures: { names: Giant Constrictor Snake } }
        - { name: Become a staff, activation: bonus, range: 60 }
      text: >-
        For a cleric, druid or warlock. Action: throw it down within 10 feet, and it becomes a giant constrictor snake
        with its own initiative. While you are within 60 feet and able to act, a thought on your turn directs it. A
        bonus action makes it a staff again where it lies, healing it fully. If the snake falls to 0 hit points, the
        staff splinters for good.
    Staff of the Woodlands:
      icon: tree-branch
      rarity: rare
      magicalBonus: 2
      uses: 10
      per: dawn
      recovery: 1d6 + 4
      bonuses: roll 2 when attack spell
      actions:
        - { casts: Animal Friendship, pay: 1 uses }
        - { casts: Speak with Animals, pay: 1 uses }
        - { casts: Barkskin, pay: 2 uses }
        - { casts: Locate Animals or Plants, pay: 2 uses }
        - { casts: Speak with Plants, pay: 3 uses }
        - { casts: Wall of Thorns, pay: 6 uses }
        - { casts: Pass Without Trace, pay: none }
        - { casts: Awaken, pay: 5 uses, activation: action }
        - { name: Tree form, pay: uses }
      text: >-
        For a druid. A +2 quarterstaff that adds 2 to its holder's spell attacks. An action and charges cast, at your
        DC: Pass Without Trace (0); Animal Friendship or Speak with Animals (1); Barkskin or Locate Animals or Plants
        (2); Speak with Plants (3); Awaken (5); Wall of Thorns (6).

        Planted in good soil, for an action and a charge, it becomes a tree 60 feet tall, 5 thick and 40 across the
        crown, with a faint aura of transmutation. An action and a touch turn it back, dropping any climbers. When the
        last charge goes, roll a d20: on a 1 its magic is gone.
    Staff of Thunder and Lightning:
      icon: lightning-branches
      rarity: veryRare
      magicalBonus: 2
      actions:
        - { name: Lightning, when: melee weapon, pay: once, damage: 2d6 lightning }
        - name: Thunder
          when: melee weapon
          pay: once
          save: con
          dc: 17
          effects: { conditions: stunned, lasts: makerEnd }
        - { name: Lightning strike, pay: once, area: 120x5 line, save: dex half, dc: 17, damage: 9d6 lightning }
        - name: Thunderclap
          pay: once
          area: 60 sphere
          save: con half
          dc: 17
          damage: 2d6 thunder
          effects: { conditions: deafened, lasts: 1 minute }
        - name: "Both at once: lightning"
          pay: once
          area: 120x5 line
          save: dex half
          dc: 17
          damage: 9d6 lightning
        - name: "Both at once: thunder"
          pay: none
          area: 60 sphere
          save: con half
          dc: 17
          damage: 2d6 thunder
          effects: { conditions: deafened, lasts: 1 minute }
          activation: free
      text: >-
        A +2 quarterstaff with five powers, each usable once a day, at DC 17.

        Lightning: a melee hit adds 2d6 lightning damage.

        Thunder: a melee hit booms out to 300 feet, and stuns the target through your next turn unless it passes a
        Constitution save.

        Lightning strike, an action: 9d6 lightning damage along a 120-foot line (Dexterity save for half).

        Thunderclap, an action, heard at 600 feet: all others within 60 feet take 2d6 thunder damage and are deaf for
        a minute. A Constitution save halves it and spares their hearing.

        Thunder and lightning, an action: the last two at once, without spending either.
    Staff of Withering:
      icon: skull-staff
      rarity: rare
      uses: 3
      per: dawn
      recovery: 1d3
      actions:
        name: Wither
        when: melee weapon
        pay: uses
        damage: 2d10 necrotic
        save: con
        dc: 15
        effects:
          bonuses:
            - disadvantage when check str
            - disadvantage when save str
            - disadvantage when check con
            - disadvantage when save con
          lasts: 1 hour
      text: >-
        For a cleric, druid or warlock. A magic quarterstaff. On a hit, a charge adds 2d10 necrotic damage. Unless the
        target then passes a DC 15 Constitution save, its Strength and Constitution checks and saves are at
        disadvantage for an hour.

- folder: Magic Items/Rods
  shared: { type: gear, material: steel, weight: 2 }
  entries:
    Immovable Rod:
      icon: metal-bar
      rarity: uncommon
      actions: { name: Press the button, self: true }
      text: >-
        An action presses its button, to pin it in place, even in midair, or to free it. It bears 8,000 lb, and lets
        go under more. An action and a DC 30 Strength check shift it 10 feet.
    Rod of Absorption:
      icon: orb-wand
      rarity: veryRare
      attunement: true
      uses: 50
      actions: { name: Absorb, activation: reaction, self: true, pay: 1-9 uses }
      text: >-
        Reaction: cancel a spell aimed at you alone, with no area, and store its level as energy. The rod takes in 50
        levels in its life, and cannot stop a spell that would exceed them. It is found holding 1d10, and attunement
        tells you both counts.

        A caster holding it can spend stored levels in place of a slot, up to 5th level and no higher than the
        caster's own. Once it can take no more and is drained, its magic ends.
    Rod of Alertness:
      icon: bird-scepter
      rarity: veryRare
      attunement: true
      uses: 1
      per: dawn
      bonuses: [advantage when check prc, advantage when initiative]
      actions:
        - { casts: Detect Evil and Good, pay: none }
        - { casts: Detect Magic, pay: none }
        - { casts: Detect Poison and Disease, pay: none }
        - { casts: See Invisibility, pay: none }
        - name: Protective aura
          area: 60 sphere
          effects: { bonuses: [ac 1, roll 1 when save], lasts: 10 minutes }
      text: >-
        Its holder has advantage on Perception and initiative. An action casts See Invisibility, Detect Magic, Detect
        Poison and Disease or Detect Evil and Good, at will.

        Once a day, an action plants it, to shine bright to 60 feet and dim to 120 for 10 minutes, or until an action
        uproots it. In the bright light you and your friends have +1 to AC and saves, and know where any invisible
        enemy in it stands.
    Rod of Rulership:
      icon: winged-scepter
      rarity: rare
      attunement: true
      uses: 1
      per: dawn
      actions: { name: Rule, range: 120, save: wis, dc: 15, effects: { conditions: charmed, lasts: 8 hours } }
      text: >-
        Once a day, an action: those you pick in sight within 120 feet pass a DC 15 Wisdom save or are charmed for 8
        hours, and follow you as a trusted leader. One is freed if your side harms it, or if you order what goes
        against its nature.
    Rod of Security:
      icon: island
      rarity: veryRare
      uses: 1
      actions: { name: Withdraw, self: true }
      text: >-
        Action: take yourself and up to 199 willing creatures in sight to a paradise of your design, outside the
        planes. It feeds everyone, nobody ages, and each hour heals as a Hit Die would. Nothing else of it can be
        carried out.

        The stay lasts up to 200 days divided by the number of guests, or until you end it with an action. All return
        to where they left, and the rod sleeps for 10 days.

- folder: Magic Items/Rods
  entries:
    Rod of Lordly Might:
      base: Mace
      icon: flanged-mace
      rarity: legendary
      attunement: true
      magicalBonus: 3
      actions:
        - { name: Flame tongue, pay: none, attack: melee, bonus: -3, damage: "1d8 - 3 slashing, 2d6 fire" }
        - { name: Battleaxe, pay: none, attack: melee, damage: 1d8 slashing }
        - { name: Spear, pay: none, attack: melee, damage: 1d6 piercing }
        - name: Drain life
          when: melee weapon
          pay: once
          save: con
          dc: 17
          damage: 4d6 necrotic saved
          effects: { on: self, bonuses: stealsHalf necrotic, lasts: instant }
        - name: Paralyze
          when: melee weapon
          pay: once
          save: str
          dc: 17
          effects: { conditions: paralyzed, lasts: 1 minute, repeatSave: true }
        - name: Terrify
          pay: once
          area: 30 sphere
          save: wis
          dc: 17
          effects: { conditions: frightened, lasts: 1 minute, repeatSave: true }
      text: >-
        A +3 mace. A bonus action presses one of six buttons, or releases it: 1, a Flame Tongue sword (2d6 extra fire
        damage); 2, a +3 battleaxe; 3, a +3 spear; 4, a self-anchoring ladder of up to 50 feet that bears 4,000 lb; 5,
        a ram that adds 10 to Strength checks against doors and barriers; 6, it shows north, and your height or depth.

        Three powers work once a day each, at DC 17. Drain life: on a melee hit, a Constitution save or 4d6 more
        necrotic damage, and you heal half of that. Paralyze: on a melee hit, a Strength save or paralyzed for a
        minute. Terrify, an action: all that you see within 30 feet make a Wisdom save or are frightened for a minute.
        Victims of the last two save again as each of their turns ends.

- folder: Magic Items/Wands
  shared: { type: gear, material: wood, weight: 1 }
  entries:
    Wand of Binding:
      icon: crystal-wand
      rarity: rare
      attunement: true
      uses: 7
      per: dawn
      recovery: 1d6 + 1
      actions:
        - { casts: Hold Person, pay: 2 uses, dc: 17 }
        - { casts: Hold Monster, pay: 5 uses, dc: 17 }
        - name: Assisted escape
          activation: reaction
          self: true
          effects: { bonuses: [advantage when save, advantage when check], endsOn: roll }
      text: >-
        Only a spellcaster can attune to it. An action and charges cast Hold Person (2) or Hold Monster (5), at DC 17.
        A reaction and a charge give advantage on a save against being paralyzed or restrained; a charge does the same
        for a check to slip a grapple. When the last charge goes, roll a d20: on a 1 it falls to ash.
    Wand of Enemy Detection:
      icon: lunar-wand
      rarity: rare
      attunement: true
      uses: 7
      per: dawn
      recovery: 1d6 + 1
      actions: { name: Detect, self: true, effects: { lasts: 1 minute } }
      text: >-
        Action, 1 charge: for a minute, while held, it points to your nearest enemy within 60 feet, even one hidden,
        disguised, invisible or ethereal. It does not tell the distance. When the last charge goes, roll a d20: on a 1
        it falls to ash.
    Wand of Fear:
      icon: skull-staff
      rarity: rare
      attunement: true
      uses: 7
      per: dawn
      recovery: 1d6 + 1
      actions:
        - { casts: Command, dc: 15 }
        - name: Cone of fear
          pay: 2 uses
          area: 60 cone
          save: wis
          dc: 15
          effects: { conditions: frightened, bonuses: noReactions, lasts: 1 minute, repeatSave: true }
      text: >-
        Action, 1 charge: cast Command (DC 15), to flee or grovel only.

        Action, 2 charges: all in a 60-foot cone pass a DC 15 Wisdom save or are frightened for a minute, saving again
        as each of their turns ends. A victim flees as far as it can, will not come within 30 feet, and has no
        reactions. It may only Dash, struggle free of what holds it, or Dodge if cornered. When the last charge goes,
        roll a d20: on a 1 it falls to ash.
    Wand of Fireballs:
      icon: crystal-wand
      rarity: rare
      attunement: true
      uses: 7
      per: dawn
      recovery: 1d6 + 1
      actions: { casts: Fireball, dc: 15, pay: 1-7 uses }
      text: >-
        Only a spellcaster can attune to it. An action and a charge cast Fireball (DC 15), and each further charge
        raises it a level. When the last charge goes, roll a d20: on a 1 it falls to ash.
    Wand of Lightning Bolts:
      icon: crystal-wand
      rarity: rare
      attunement: true
      uses: 7
      per: dawn
      recovery: 1d6 + 1
      actions: { casts: Lightning Bolt, dc: 15, pay: 1-7 uses }
      text: >-
        Only a spellcaster can attune to it. An action and a charge cast Lightning Bolt (DC 15), and each further
        charge raises it a level. When the last charge goes, roll a d20: on a 1 it falls to ash.
    Wand of Magic Detection:
      icon: lunar-wand
      rarity: uncommon
      uses: 3
      per: dawn
      recovery: 1d3
      actions: { casts: Detect Magic }
      text: An action and a charge cast Detect Magic, in anyone's hand.
    Wand of Magic Missiles:
      icon: fairy-wand
      rarity: uncommon
      uses: 7
      per: dawn
      recovery: 1d6 + 1
      actions: { casts: Magic Missile, pay: 1-7 uses }
      text: >-
        An action and a charge cast Magic Missile, and each further charge adds a dart. When the last charge goes,
        roll a d20: on a 1 it falls to ash.
    Wand of Paralysis:
      icon: crystal-wand
      rarity: rare
      attunement: true
      uses: 7
      per: dawn
      recovery: 1d6 + 1
      actions:
        name: Paralyze
        range: 60
        save: con
        dc: 15
        effects: { conditions: paralyzed, lasts: 1 minute, repeatSave: true }
      text: >-
        Only a spellcaster can attune to it. Action, 1 charge: a creature in sight within 60 feet passes a DC 15
        Constitution save or is paralyzed for a minute, saving again as each of its turns ends. When the last charge
        goes, roll a d20: on a 1 it falls to ash.
    Wand of Polymorph:
      icon: fairy-wand
      rarity: veryRare
      attunement: true
      uses: 7
      per: dawn
      recovery: 1d6 + 1
      actions: { casts: Polymorph, dc: 15 }
      text: >-
        Only a spellcaster can attune to it. An action and a charge cast Polymorph (DC 15). When the last charge goes,
        roll a d20: on a 1 it falls to ash.
    Wand of Secrets:
      icon: lunar-wand
      rarity: uncommon
      uses: 3
      per: dawn
      recovery: 1d3
      actions: { name: Seek, self: true }
      text: "Action, 1 charge: it twitches toward the closest trap or secret door within 30 feet, if there is one."
    Wand of the War Mage +1:
      icon: orb-wand
      rarity: uncommon
      attunement: true
      bonuses: roll 1 when attack spell
      text: Only a spellcaster can attune to it. Its holder's spell attacks gain +1, and ignore half cover.
    Wand of the War Mage +2:
      icon: orb-wand
      rarity: rare
      attunement: true
      bonuses: roll 2 when attack spell
      text: Only a spellcaster can attune to it. Its holder's spell attacks gain +2, and ignore half cover.
    Wand of the War Mage +3:
      icon: orb-wand
      rarity: veryRare
      attunement: true
      bonuses: roll 3 when attack spell
      text: Only a spellcaster can attune to it. Its holder's spell attacks gain +3, and ignore half cover.
    Wand of Web:
      icon: crystal-wand
      rarity: uncommon
      attunement: true
      uses: 7
      per: dawn
      recovery: 1d6 + 1
      actions: { casts: Web, dc: 15 }
      text: >-
        Only a spellcaster can attune to it. An action and a charge cast Web (DC 15). When the last charge goes, roll
        a d20: on a 1 it falls to ash.
    Wand of Wonder:
      icon: fairy-wand
      rarity: rare
      attunement: true
      uses: 7
      per: dawn
      recovery: 1d6 + 1
      actions:
        - { name: Wave, range: 120 }
        - { casts: Slow, pay: none, dc: 15, activation: free }
        - { casts: Faerie Fire, pay: none, dc: 15, activation: free }
        - { casts: Gust of Wind, pay: none, dc: 15, activation: free }
        - { casts: Stinking Cloud, pay: none, dc: 15, activation: free }
        - { casts: Lightning Bolt, pay: none, dc: 15, activation: free }
        - { casts: Fireball, pay: none, dc: 15, activation: free }
        - { casts: Detect Thoughts, pay: none, dc: 15, activation: free }
        - { name: Awe, activation: free, pay: none, self: true, effects: { conditions: stunned, lasts: makerStart } }
        - { name: No mind to read, activation: free, pay: none, self: true, damage: 1d6 psychic }
        - name: Blinding burst
          activation: free
          pay: none
          area: 30 sphere
          save: con
          dc: 15
          effects: { conditions: blinded, lasts: 1 minute, repeatSave: true }
        - name: Turn to stone
          activation: free
          pay: none
          range: 120
          save: con
          dc: 15
          effects: { conditions: restrained, lasts: bearerEnd }
      text: >-
        Only a spellcaster can attune to it. Action, 1 charge: aim at a creature, object or point within 120 feet, and
        roll d100. Saves are DC 15, ranged spells reach 120 feet, areas center on the target, and chance picks among
        possible subjects. When the last charge goes, roll a d20: on a 1 it falls to ash.

        01–05 Slow. 06–10 Faerie Fire. 11–15 Awe stuns you until your next turn. 16–20 Gust of Wind. 21–25 Detect
        Thoughts on the target; if it is no creature, you take 1d6 psychic damage. 26–30 Stinking Cloud.

        31–33 Rain lightly obscures a 60-foot radius until your next turn. 34–36 A wild animal appears by the target
        (d4: 1 rhinoceros, 2 elephant, 3–4 rat). 37–46 Lightning Bolt. 47–49 Butterflies heavily obscure a 30-foot
        radius for 10 minutes. 50–53 The target is enlarged as by Enlarge/Reduce, or you are if it cannot be. 54–58
        Darkness.

        59–62 Grass covers a 60-foot radius, or grows tenfold for a minute. 63–65 An unattended object of up to 10
        feet, within 120 feet of the target, slips into the Ethereal Plane. 66–69 You are reduced as by
        Enlarge/Reduce. 70–79 Fireball. 80–84 Invisibility on you. 85–87 The target, or the creature nearest it,
        sprouts leaves for a day.

        88–90 A 30-foot line is pelted with 1d4 × 10 gems worth 1 gp, each dealing 1 bludgeoning damage, shared evenly
        among those in it. 91–95 You and all who can see within 30 feet make a Constitution save or are blinded for a
        minute, saving again as each turn ends. 96–97 The target, or the creature nearest it, turns blue for 1d10
        days.

        98–00 The target (you, if it is no creature) makes a Constitution save. Failing by 5 petrifies it. A lesser
        failure restrains it until its next turn ends, when a second save frees it or it is petrified. Greater
        Restoration undoes the stone.
