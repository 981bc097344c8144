- folder: Humanoids/Lycanthropes
  shared: { type: npc, creature: humanoid (human) }
  entries:
    Werebear, Bear Form:
      icon: bear-head
      text: "A werebear on all fours: a great bear with a thoughtful eye, careful whom it bites."
      alignment: neutral good
      disposition: neutral
      cr: 5
      hp: 135
      hitDice: 18d8+54
      naturalArmor: 11
      abilities: [19, 10, 17, 11, 12, 12]
      legs: 4
      skills: { prc: 2 }
      speed: { walk: 40, climb: 30 }
      immune: [bludgeoning, piercing, slashing]
      bypasses: [mgc, sil]
      attacks:
        Bite:
          icon: fangs
          damage: 2d10 piercing
          save: con
          dc: 14
          effects: { name: Lycanthropy (werebear) }
          text: >-
            A humanoid that it wounds must pass a DC 14 Constitution save or carry the curse, and become a werebear in
            its turn.
        Claw: { icon: claw-slashes, damage: 2d8 slashing, text: A swipe meant to drive you off. }
      features:
        Shapechanger: &shapechanger
          icon: transform
          text: >-
            An action shifts it between its human, hybrid and animal forms, each of which has its own entry. Its hit
            points carry over and its gear stays as it is. In death it is humanoid again.
          actions: { activation: action, self: true }
        Keen Smell: &keen-smell
          icon: sniffing-dog
          text: Perception by nose has advantage.
          bonuses: advantage when prc smell
        Multiattack: &multiattack
          icon: crossed-swords
          category: action
          text: Two claw attacks as a bear, two with the greataxe as a human, and either pair as a hybrid.
          bonuses: attacks 2
    Werebear, Human Form:
      icon: wood-axe
      text: A burly recluse who guards the woods, and keeps away from people for their own sake.
      alignment: neutral good
      languages: Common
      disposition: neutral
      cr: 5
      hp: 135
      hitDice: 18d8+54
      abilities: [19, 10, 17, 11, 12, 12]
      skills: { prc: 2 }
      immune: [bludgeoning, piercing, slashing]
      bypasses: [mgc, sil]
      gear: { Greataxe }
      features:
        Shapechanger: *shapechanger
        Keen Smell: *keen-smell
        Multiattack: *multiattack
    Werebear, Hybrid Form:
      icon: bear-face
      text: A werebear standing ten feet tall, with a bear's head and an axe in its paws.
      alignment: neutral good
      languages: Common
      disposition: neutral
      cr: 5
      hp: 135
      hitDice: 18d8+54
      naturalArmor: 11
      abilities: [19, 10, 17, 11, 12, 12]
      skills: { prc: 2 }
      speed: { walk: 40, climb: 30 }
      immune: [bludgeoning, piercing, slashing]
      bypasses: [mgc, sil]
      attacks:
        Bite:
          icon: fangs
          damage: 2d10 piercing
          save: con
          dc: 14
          effects: { name: Lycanthropy (werebear) }
          text: >-
            A humanoid that it wounds must pass a DC 14 Constitution save or carry the curse, and become a werebear in
            its turn.
        Claw: { icon: claw-slashes, damage: 2d8 slashing, text: A paw that can still make a fist. }
      gear: { Greataxe }
      features:
        Shapechanger: *shapechanger
        Keen Smell: *keen-smell
        Multiattack: *multiattack
    Wereboar, Boar Form:
      icon: boar
      text: A wereboar as a huge, bristling hog that shrugs off ordinary spears.
      alignment: neutral evil
      cr: 4
      hp: 78
      hitDice: 12d8+24
      naturalArmor: 11
      abilities: [17, 10, 15, 10, 11, 8]
      legs: 4
      skills: { prc: 1 }
      speed: { walk: 40 }
      immune: [bludgeoning, piercing, slashing]
      bypasses: [mgc, sil]
      attacks:
        Tusks:
          icon: boar-tusks
          damage: 2d6 slashing
          save: con
          dc: 12
          effects: { name: Lycanthropy (wereboar) }
          text: >-
            A humanoid that it wounds must pass a DC 12 Constitution save or carry the curse, and become a wereboar in
            its turn.
      features:
        Shapechanger: *shapechanger
        Charge (Boar or Hybrid Form Only): &charge
          icon: charging-bull
          text: >-
            A hit with its tusks after a straight run of 15 feet that turn deals 2d6 more damage, and floors a creature
            that fails a DC 13 Strength save.
          actions: { when: melee weapon, save: str, dc: 13, damage: 2d6, effects: { conditions: prone } }
        Relentless: &relentless
          icon: heart-beats
          text: A blow of 14 damage or less that would drop it leaves it at 1 hit point.
          uses: 1
          per: short
          bonuses: endure 14
    Wereboar, Human Form:
      icon: brute
      text: A thickset brawler with stiff hair and no patience, glad to share its curse.
      alignment: neutral evil
      languages: Common (can't speak in boar form)
      cr: 4
      hp: 78
      hitDice: 12d8+24
      abilities: [17, 10, 15, 10, 11, 8]
      skills: { prc: 1 }
      immune: [bludgeoning, piercing, slashing]
      bypasses: [mgc, sil]
      gear: { Maul }
      features:
        Shapechanger: *shapechanger
        Relentless: *relentless
        Multiattack: &multiattack-2
          icon: crossed-swords
          category: action
          text: Two attacks, with the tusks making one at most.
          bonuses: attacks 2
    Wereboar, Hybrid Form:
      icon: boar-tusks
      text: A wereboar with tusks and hands both, and a maul in the hands.
      alignment: neutral evil
      languages: Common
      cr: 4
      hp: 78
      hitDice: 12d8+24
      naturalArmor: 11
      abilities: [17, 10, 15, 10, 11, 8]
      skills: { prc: 1 }
      immune: [bludgeoning, piercing, slashing]
      bypasses: [mgc, sil]
      attacks:
        Tusks:
          icon: boar-tusks
          damage: 2d6 slashing
          save: con
          dc: 12
          effects: { name: Lycanthropy (wereboar) }
          text: >-
            A humanoid that it wounds must pass a DC 12 Constitution save or carry the curse, and become a wereboar in
            its turn.
      gear: { Maul }
      features:
        Shapechanger: *shapechanger
        Charge (Boar or Hybrid Form Only): *charge
        Relentless: *relentless
        Multiattack: *multiattack-2
    Wererat, Human Form:
      icon: robber
      text: A wiry, twitching cutpurse who knows every drain in town.
      alignment: lawful evil
      languages: Common
      cr: 2
      hp: 33
      hitDice: 6d8+6
      abilities: [10, 15, 12, 11, 10, 8]
      skills: { prc: 1, ste: 1 }
      immune: [bludgeoning, piercing, slashing]
      bypasses: [mgc, sil]
      gear: { Shortsword, Hand Crossbow }
      features:
        Shapechanger: *shapechanger
        Keen Smell: *keen-smell
        Multiattack: &multiattack-3
          icon: crossed-swords
          category: action
          text: Two attacks, with the bite making one at most.
          bonuses: attacks 2
    Wererat, Hybrid Form:
      icon: seated-mouse
      text: A wererat upright and whiskered, blade in paw and one eye on the exit.
      alignment: lawful evil
      languages: Common
      cr: 2
      hp: 33
      hitDice: 6d8+6
      naturalArmor: 10
      abilities: [10, 15, 12, 11, 10, 8]
      skills: { prc: 1, ste: 1 }
      immune: [bludgeoning, piercing, slashing]
      bypasses: [mgc, sil]
      attacks:
        Bite:
          icon: fangs
          damage: 1d4 piercing
          ability: dex
          save: con
          dc: 11
          effects: { name: Lycanthropy (wererat) }
          text: >-
            A humanoid that it wounds must pass a DC 11 Constitution save or carry the curse, and become a wererat in
            its turn.
      gear: { Shortsword, Hand Crossbow }
      features:
        Shapechanger: *shapechanger
        Keen Smell: *keen-smell
        Multiattack: *multiattack-3
    Wererat, Rat Form:
      icon: rat
      text: A wererat as a giant rat, the shape in which it spies and flees.
      alignment: lawful evil
      cr: 2
      hp: 33
      hitDice: 6d8+6
      naturalArmor: 10
      abilities: [10, 15, 12, 11, 10, 8]
      legs: 4
      skills: { prc: 1, ste: 1 }
      senses: { darkvision: 60 }
      immune: [bludgeoning, piercing, slashing]
      bypasses: [mgc, sil]
      attacks:
        Bite:
          icon: fangs
          damage: 1d4 piercing
          ability: dex
          save: con
          dc: 11
          effects: { name: Lycanthropy (wererat) }
          text: >-
            A humanoid that it wounds must pass a DC 11 Constitution save or carry the curse, and become a wererat in
            its turn.
      features:
        Shapechanger: *shapechanger
        Keen Smell: *keen-smell
    Weretiger, Human Form:
      icon: bowman
      text: A tall, fastidious hunter who prefers to live and stalk alone.
      alignment: neutral
      languages: Common
      cr: 4
      hp: 120
      hitDice: 16d8+48
      abilities: [17, 15, 16, 10, 13, 11]
      skills: { prc: 2, ste: 1 }
      senses: { darkvision: 60 }
      immune: [bludgeoning, piercing, slashing]
      bypasses: [mgc, sil]
      gear: { Scimitar, Longbow }
      features:
        Shapechanger: *shapechanger
        Keen Hearing and Smell: &keen-hearing-and-smell
          icon: sniffing-dog
          text: Perception by ear or nose has advantage.
          bonuses: [advantage when prc hearing, advantage when prc smell]
        Multiattack: &multiattack-4
          icon: crossed-swords
          category: action
          text: Two attacks with the scimitar or two with the longbow. As a hybrid it may claw twice instead.
          bonuses: attacks 2
    Weretiger, Hybrid Form:
      icon: tiger-head
      text: A weretiger on two legs, as deft with a sword as with its claws.
      alignment: neutral
      languages: Common
      cr: 4
      hp: 120
      hitDice: 16d8+48
      abilities: [17, 15, 16, 10, 13, 11]
      skills: { prc: 2, ste: 1 }
      senses: { darkvision: 60 }
      immune: [bludgeoning, piercing, slashing]
      bypasses: [mgc, sil]
      attacks:
        Bite:
          icon: fangs
          damage: 1d10 piercing
          save: con
          dc: 13
          effects: { name: Lycanthropy (weretiger) }
          text: >-
            A humanoid that it wounds must pass a DC 13 Constitution save or carry the curse, and become a weretiger in
            its turn.
        Claw: { icon: claw-slashes, damage: 1d8 slashing, text: Unsheathed from a striped hand. }
      gear: { Scimitar, Longbow }
      features:
        Shapechanger: *shapechanger
        Keen Hearing and Smell: *keen-hearing-and-smell
        Pounce: &pounce
          icon: pounce
          text: >-
            After a straight run of 15 feet, a claw hit that turn floors a creature that fails a DC 14 Strength save. It
            may then bite a prone target as a bonus action.
          actions:
            - { when: melee weapon, save: str, dc: 14, effects: { conditions: prone } }
            - name: Bite
              attack: melee
              damage: 1d10 piercing
              save: con
              dc: 13
              effects: { name: Lycanthropy (weretiger) }
              activation: bonus
        Multiattack: *multiattack-4
    Weretiger, Tiger Form:
      icon: tiger
      text: A weretiger as a great cat, hunting for the joy of it.
      alignment: neutral
      cr: 4
      hp: 120
      hitDice: 16d8+48
      naturalArmor: 10
      abilities: [17, 15, 16, 10, 13, 11]
      legs: 4
      skills: { prc: 2, ste: 1 }
      speed: { walk: 40 }
      senses: { darkvision: 60 }
      immune: [bludgeoning, piercing, slashing]
      bypasses: [mgc, sil]
      attacks:
        Bite:
          icon: fangs
          damage: 1d10 piercing
          save: con
          dc: 13
          effects: { name: Lycanthropy (weretiger) }
          text: >-
            A humanoid that it wounds must pass a DC 13 Constitution save or carry the curse, and become a weretiger in
            its turn.
        Claw: { icon: claw-slashes, damage: 1d8 slashing, text: A raking blow out of the reeds. }
      features:
        Shapechanger: *shapechanger
        Keen Hearing and Smell: *keen-hearing-and-smell
        Pounce: *pounce
    Werewolf, Human Form:
      icon: hooded-figure
      text: A short-tempered neighbour who likes meat rare and is never home at the full moon.
      alignment: chaotic evil
      languages: Common
      cr: 3
      hp: 58
      hitDice: 9d8+18
      abilities: [15, 13, 14, 10, 11, 10]
      skills: { prc: 2 }
      immune: [bludgeoning, piercing, slashing]
      bypasses: [mgc, sil]
      gear: { Spear }
      features:
        Shapechanger: *shapechanger
        Keen Hearing and Smell: *keen-hearing-and-smell
        Multiattack: &multiattack-5
          icon: crossed-swords
          category: action
          text: Two spear attacks as a human, or a bite and its claws as a hybrid.
          bonuses: attacks 2
    Werewolf, Hybrid Form:
      icon: werewolf
      text: A werewolf at its worst, with a wolf's head on a frame of knotted muscle.
      alignment: chaotic evil
      languages: Common
      cr: 3
      hp: 58
      hitDice: 9d8+18
      naturalArmor: 11
      abilities: [15, 13, 14, 10, 11, 10]
      skills: { prc: 2 }
      immune: [bludgeoning, piercing, slashing]
      bypasses: [mgc, sil]
      attacks:
        Bite:
          icon: fangs
          damage: 1d8 piercing
          save: con
          dc: 12
          effects: { name: Lycanthropy (werewolf) }
          text: >-
            A humanoid that it wounds must pass a DC 12 Constitution save or carry the curse, and become a werewolf in
            its turn.
        Claws: { icon: claw-slashes, damage: 2d4 slashing, text: "Hands, grown long and hooked." }
      features:
        Shapechanger: *shapechanger
        Keen Hearing and Smell: *keen-hearing-and-smell
        Multiattack: *multiattack-5
    Werewolf, Wolf Form:
      icon: wolf-howl
      text: A werewolf running on four legs, larger than the pack it leads.
      alignment: chaotic evil
      cr: 3
      hp: 58
      hitDice: 9d8+18
      naturalArmor: 11
      abilities: [15, 13, 14, 10, 11, 10]
      legs: 4
      skills: { prc: 2 }
      speed: { walk: 40 }
      immune: [bludgeoning, piercing, slashing]
      bypasses: [mgc, sil]
      attacks:
        Bite:
          icon: fangs
          damage: 1d8 piercing
          save: con
          dc: 12
          effects: { name: Lycanthropy (werewolf) }
          text: >-
            A humanoid that it wounds must pass a DC 12 Constitution save or carry the curse, and become a werewolf in
            its turn.
      features:
        Shapechanger: *shapechanger
        Keen Hearing and Smell: *keen-hearing-and-smell
