- folder: Giants
  shared: { type: npc, creature: giant }
  entries:
    Cloud Giant:
      icon: fluffy-cloud
      text: A lofty aristocrat who measures all worth in treasure and wagers.
      size: huge
      alignment: neutral good (50%) or neutral evil (50%)
      languages: Common, Giant
      cr: 9
      hp: 200
      hitDice: 16d12+96
      naturalArmor: 14
      abilities: [27, 10, 22, 12, 16, 16]
      saves: [con, wis, cha]
      skills: { ins: 1, prc: 1 }
      speed: { walk: 40 }
      spellcasting: cha
      attacks:
        Rock:
          icon: falling-boulder
          ranged: true
          damage: 4d10 bludgeoning
          ability: str
          range: 60/240
          text: A boulder, tossed with disdain.
      gear:
        Morningstar: { damage: 3d8 piercing, range: 10 }
      features:
        Keen Smell: &keen-smell
          icon: sniffing-dog
          text: Perception by nose has advantage.
          bonuses: advantage when prc smell
        Innate Spellcasting: &innate-spellcasting
          icon: magic-swirl
          text: "Its spells are inborn: they use Charisma and take no slots. It needs no materials."
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it strikes twice with its morningstar.
          bonuses: attacks 2
      spells:
        Detect Magic: { mode: innate }
        Fog Cloud: { mode: innate }
        Light: { mode: innate }
        Feather Fall: { uses: 3 }
        Fly: { uses: 3 }
        Misty Step: { uses: 3 }
        Telekinesis: { uses: 3 }
        Control Weather: { uses: 1 }
        Gaseous Form: { uses: 1 }
    Ettin:
      icon: troglodyte
      text: A filthy two-headed giant, whose heads agree on little but violence.
      size: lg
      alignment: chaotic evil
      languages: Giant, Orc
      cr: 4
      hp: 85
      hitDice: 10d10+30
      naturalArmor: 13
      abilities: [21, 8, 17, 6, 10, 8]
      skills: { prc: 2 }
      speed: { walk: 40 }
      senses: { darkvision: 60 }
      gear:
        Battleaxe:
          type: weapon
          category: martial
          icon: battered-axe
          price: 10 gp
          weight: 4
          material: steel
          damage: 2d8 slashing
          text: Made to the measure of its owner.
        Morningstar: { damage: 2d8 piercing }
      features:
        Two Heads:
          icon: double-face-mask
          text: >-
            Its second head gives it advantage on Perception, and on saves against charm, fear, blindness, deafness,
            stunning and being knocked out.
          bonuses:
            [
              advantage when prc,
              advantage when save charmed,
              advantage when save frightened,
              advantage when save blinded,
              advantage when save deafened,
              advantage when save stunned,
              advantage when save unconscious,
            ]
        Wakeful: { icon: semi-closed-eye, text: Its heads never all sleep at once. }
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its battleaxe and once with its morningstar.
          bonuses: attacks 2
    Fire Giant:
      icon: giant
      text: A soot-black smith and soldier, in armour as thick as a forge door.
      size: huge
      alignment: lawful evil
      languages: Giant
      cr: 9
      hp: 162
      hitDice: 13d12+78
      abilities: [25, 9, 23, 10, 14, 13]
      saves: [dex, con, cha]
      skills: { ath: 1, prc: 1 }
      immune: [fire]
      attacks:
        Rock:
          icon: falling-boulder
          ranged: true
          damage: 4d10 bludgeoning
          ability: str
          range: 60/240
          text: A boulder still hot from the furnace.
      gear:
        Greatsword: { damage: 6d6 slashing, range: 10 }
        Plate Armor:
      features:
        Multiattack: &multiattack
          icon: crossed-swords
          category: action
          text: In one action it strikes twice with its greatsword.
          bonuses: attacks 2
    Frost Giant:
      icon: viking-head
      text: A reaver from the glaciers, who respects strength and takes whatever lacks it.
      size: huge
      alignment: neutral evil
      languages: Giant
      cr: 8
      hp: 138
      hitDice: 12d12+60
      abilities: [23, 9, 21, 9, 10, 12]
      saves: [con, wis, cha]
      skills: { ath: 1, prc: 1 }
      speed: { walk: 40 }
      immune: [cold]
      attacks:
        Rock:
          icon: falling-boulder
          ranged: true
          damage: 4d10 bludgeoning
          ability: str
          range: 60/240
          text: A lump of ice-bound granite.
      gear:
        Greataxe: { damage: 3d12 slashing, range: 10 }
        Patchwork Armor:
          type: armor
          icon: spiked-shoulder-armor
          category: medium
          ac: 16
          weight: 200
          material: leather
          text: Hides, shields and mail from smaller foes, lashed together.
      features:
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it strikes twice with its greataxe.
          bonuses: attacks 2
    Hill Giant:
      icon: giant
      text: A dim, enormous glutton that thinks size settles every question.
      size: huge
      alignment: chaotic evil
      languages: Giant
      cr: 5
      hp: 105
      hitDice: 10d12+40
      naturalArmor: 14
      abilities: [21, 8, 19, 5, 9, 6]
      skills: { prc: 1 }
      speed: { walk: 40 }
      attacks:
        Rock:
          icon: falling-boulder
          ranged: true
          damage: 3d10 bludgeoning
          ability: str
          range: 60/240
          text: A boulder, or now and then a cow.
      gear:
        Greatclub: { damage: 3d8 bludgeoning, range: 10 }
      features:
        Multiattack: &multiattack-2
          icon: crossed-swords
          category: action
          text: In one action it strikes twice with its greatclub.
          bonuses: attacks 2
    Ogre:
      icon: ogre
      text: Nine feet of appetite and temper. Easy to fool, and dangerous once it notices.
      size: lg
      alignment: chaotic evil
      languages: Common, Giant
      cr: 2
      hp: 59
      hitDice: 7d10+21
      abilities: [19, 8, 16, 5, 7, 7]
      speed: { walk: 40 }
      senses: { darkvision: 60 }
      gear:
        Greatclub: { damage: 2d8 bludgeoning }
        Javelin: { damage: 2d6 piercing }
        Hide Armor:
    Oni:
      icon: oni
      text: A blue-skinned ogre mage that visits by day in disguise, and returns at night to feed.
      size: lg
      alignment: lawful evil
      languages: Common, Giant
      cr: 7
      hp: 110
      hitDice: 13d10+39
      abilities: [19, 11, 16, 14, 12, 15]
      saves: [dex, con, wis, cha]
      skills: { arc: 1, dec: 2, prc: 1 }
      speed: { fly: 30 }
      senses: { darkvision: 60 }
      spellcasting: cha
      attacks:
        Claw (Oni Form Only):
          icon: claw-slashes
          damage: 1d8 slashing
          magical: true
          text: Black talons, shown only in its true shape.
      gear:
        Glaive:
          damage: 2d10 slashing
          magical: true
          text: The weapon shrinks with its owner, and deals 1d10 + 4 when the oni is Small or Medium.
          actions: { name: In a smaller form, attack: melee, damage: 1d10 slashing, range: 10 }
        Chain Mail:
      features:
        Innate Spellcasting: *innate-spellcasting
        Magic Weapons:
          icon: shining-sword
          text: Every weapon attack it makes counts as magical.
          bonuses: magical when weapon
        Regeneration:
          icon: regeneration
          text: Heals 10 hit points as its turn starts, provided that it has any left.
          bonuses: regeneration 10
        Multiattack:
          icon: crossed-swords
          category: action
          text: Two attacks, both with claws or both with the glaive.
          bonuses: attacks 2
        Change Shape:
          icon: transform
          category: action
          text: >-
            It becomes a Small or Medium humanoid or a Large giant, or itself again, as it does on death. Only its size
            changes, and of its gear only the glaive, which shrinks to fit.
          actions: { self: true }
      spells:
        Darkness: { mode: innate }
        Invisibility: { mode: innate }
        Charm Person: { uses: 1 }
        Cone of Cold: { uses: 1 }
        Gaseous Form: { uses: 1 }
        Sleep: { uses: 1 }
    Stone Giant:
      icon: moai
      text: A lean, grey carver of caverns, who takes the surface world for a dream.
      size: huge
      alignment: neutral
      languages: Giant
      cr: 7
      hp: 126
      hitDice: 11d12+55
      naturalArmor: 15
      abilities: [23, 15, 20, 10, 12, 9]
      saves: [dex, con, wis]
      skills: { ath: 2, prc: 1 }
      speed: { walk: 40 }
      senses: { darkvision: 60 }
      attacks:
        Rock:
          icon: falling-boulder
          ranged: true
          damage: 4d10 bludgeoning
          ability: str
          range: 60/240
          save: str
          dc: 17
          effects: { conditions: prone }
          text: A creature it hits falls prone unless it passes a DC 17 Strength save.
      gear:
        Greatclub: { damage: 3d8 bludgeoning, range: 15 }
      features:
        Stone Camouflage:
          icon: stone-pile
          text: Stealth has advantage when it hides among rocks.
          actions:
            activation: free
            self: true
            effects: { bonuses: advantage when ste, lasts: 1 round, endsOn: roll }
        Multiattack: *multiattack-2
        Rock Catching:
          icon: catch
          category: reaction
          text: >-
            With a DC 10 Dexterity save it catches a hurled rock or the like, and takes no bludgeoning damage from it.
          actions: { save: dex, dc: 10, self: true }
    Storm Giant:
      icon: lightning-storm
      text: A solitary seer of peaks and ocean deeps, whose moods are weather.
      size: huge
      alignment: chaotic good
      languages: Common, Giant
      disposition: neutral
      cr: 13
      hp: 230
      hitDice: 20d12+100
      abilities: [29, 14, 20, 16, 18, 18]
      saves: [str, con, wis, cha]
      skills: { arc: 1, ath: 1, his: 1, prc: 1 }
      speed: { walk: 50, swim: 50 }
      resistant: [cold]
      immune: [lightning, thunder]
      spellcasting: cha
      attacks:
        Rock:
          icon: falling-boulder
          ranged: true
          damage: 4d12 bludgeoning
          ability: str
          range: 60/240
          text: A crag, thrown like a pebble.
      gear:
        Greatsword: { damage: 6d6 slashing, range: 10 }
        Scale Mail:
      features:
        Amphibious: { icon: frog-foot, text: Air and water serve it equally for breath. }
        Innate Spellcasting: *innate-spellcasting
        Multiattack: *multiattack
        Lightning Strike:
          icon: heavy-lightning
          category: action
          text: >-
            It throws a bolt at a point in sight within 500 feet. All within 10 feet of it take 12d8 lightning damage,
            halved by a DC 17 Dexterity save.
          recharge: 5
          actions: { save: dex half, dc: 17, area: 10 sphere, damage: 12d8 lightning, range: 500 }
      spells:
        Detect Magic: { mode: innate }
        Feather Fall: { mode: innate }
        Levitate: { mode: innate }
        Light: { mode: innate }
        Control Weather: { uses: 3 }
        Water Breathing: { uses: 3 }
    Troll:
      icon: troll
      text: A lanky, reeking glutton whose wounds close as you watch. Bring fire.
      size: lg
      alignment: chaotic evil
      languages: Giant
      cr: 5
      hp: 84
      hitDice: 8d10+40
      naturalArmor: 14
      abilities: [18, 13, 20, 7, 9, 7]
      skills: { prc: 1 }
      senses: { darkvision: 60 }
      attacks:
        Bite: { icon: fangs, damage: 1d6 piercing, text: A mouthful of crooked tusks. }
        Claw: { icon: claw-slashes, damage: 2d6 slashing, text: Filthy nails at the end of a very long arm. }
      features:
        Keen Smell: *keen-smell
        Regeneration:
          icon: regeneration
          text: >-
            Heals 10 hit points as its turn starts, even from 0, unless acid or fire has hurt it since its last turn. It
            dies only by starting a turn at 0 hit points with this healing stopped.
          bonuses: [regeneration 10, regenerationStopped acid, regenerationStopped fire, undying]
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its bite and twice with its claws.
          bonuses: attacks 3
