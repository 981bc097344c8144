- folder: Monstrosities
  shared: { type: npc }
  entries:
    Androsphinx:
      icon: egyptian-sphinx
      text: A winged lion with a king's face, set to test the courage of those who seek what it guards.
      size: lg
      creature: monstrosity
      alignment: lawful neutral
      languages: Common, Sphinx
      cr: 17
      hp: 199
      hitDice: 19d10+95
      naturalArmor: 17
      abilities: [22, 10, 20, 16, 18, 23]
      legs: 4
      saves: [dex, con, int, wis]
      skills: { arc: 1, prc: 1, rel: 2 }
      speed: { walk: 40, fly: 60 }
      senses: { truesight: 120 }
      immune: [psychic, bludgeoning, piercing, slashing]
      bypasses: [mgc]
      conditionImmune: [charmed, frightened]
      legendaryActions: 3
      spellcasting: wis
      casterLevel: 12
      attacks:
        Claw: { icon: claw-slashes, damage: 2d10 slashing, magical: true, text: "One paw, laid down like a verdict." }
      features:
        Inscrutable: &inscrutable
          icon: egyptian-sphinx
          actions:
            - {
                name: Baffle a reader,
                activation: free,
                range: 120,
                effects: { bonuses: disadvantage when check ins, lasts: 1 round, endsOn: roll },
              }
          text: >-
            Nothing reads its thoughts or feelings, and it can refuse any divination. Insight into its aims or honesty
            has disadvantage.
        Magic Weapons: &magic-weapons
          icon: shining-sword
          text: Every weapon attack it makes counts as magical.
          bonuses: magical when weapon
        Spellcasting:
          icon: spell-book
          text: Casts cleric spells with Wisdom, as a caster of level 12. It needs no materials.
        Multiattack: &multiattack
          icon: crossed-swords
          category: action
          text: In one action it claws twice.
          bonuses: attacks 2
        Roar:
          icon: sonic-shout
          category: action
          text: >-
            Each of its three roars between long rests is worse than the last, and reaches all who can hear within 500
            feet.

            The first frightens for a minute those who fail a DC 18 Wisdom save. The second, on the same save, also
            deafens and paralyzes them. Either allows a new save as each of their turns ends.

            The third deals 8d10 thunder damage and knocks them prone. A DC 18 Constitution save halves it and keeps
            them standing.
          uses: 3
          per: long
          actions:
            - magical: true
              name: First
              save: wis
              dc: 18
              area: 500 sphere
              effects: { conditions: frightened, lasts: 1 minute, repeatSave: true }
            - magical: true
              name: Second
              save: wis
              dc: 18
              area: 500 sphere
              effects: { conditions: [deafened, frightened, paralyzed], lasts: 1 minute, repeatSave: true }
            - magical: true
              name: Third
              save: con half
              dc: 18
              area: 500 sphere
              damage: 8d10 thunder
              effects: { conditions: prone }
        Claw Attack:
          icon: claw-slashes
          category: legendary
          text: It swipes once with a paw.
          actions: { magical: true, attack: melee, damage: 2d10 slashing }
        Teleport: &teleport
          icon: teleport
          category: legendary
          text: It vanishes with all it carries and appears in a free space that it can see within 120 feet.
          actions: { self: true, legendaryCost: 2 }
        Cast a Spell: &cast-a-spell
          icon: spell-book
          category: legendary
          text: It casts one of its spells, and pays the slot as usual.
          actions: { self: true, legendaryCost: 3 }
      spells:
        Sacred Flame:
        Spare the Dying:
        Thaumaturgy:
        Command:
        Detect Evil and Good:
        Detect Magic:
        Lesser Restoration:
        Zone of Truth:
        Dispel Magic:
        Tongues:
        Banishment:
        Freedom of Movement:
        Flame Strike:
        Greater Restoration:
        Heroes' Feast:
    Ankheg:
      icon: insect-jaws
      text: >-
        A horse-sized burrowing insect that erupts under ploughland. Its belly is soft, so its AC is 11 while it is
        prone.
      size: lg
      creature: monstrosity
      alignment: unaligned
      cr: 2
      hp: 39
      hitDice: 6d10+6
      naturalArmor: 14
      abilities: [17, 11, 13, 1, 13, 6]
      legs: 6
      speed: { burrow: 10 }
      senses: { darkvision: 60, tremorsense: 60 }
      attacks:
        Bite:
          icon: fangs
          damage: 2d6 slashing, 1d6 acid
          effects: { name: Grappled (escape DC 13), conditions: grappled }
          actions:
            - {
                name: Hold fast,
                activation: free,
                self: true,
                effects: { name: Holding fast, bonuses: advantage when attack bound, lasts: makerEnd },
              }
          text: >-
            The mandibles grapple a Large or smaller target (escape DC 13). While they hold it they bite nothing else,
            and have advantage against it.
      features:
        Acid Spray:
          icon: acid-blob
          category: action
          text: >-
            With nothing in its jaws, it sprays a 30-foot line, 5 feet wide: 3d6 acid damage, halved by a DC 13
            Dexterity save.
          recharge: 6
          actions: { save: dex half, dc: 13, area: 30x5 line, damage: 3d6 acid }
    Basilisk:
      icon: gecko
      text: A sluggish eight-legged reptile, in a lair full of very lifelike statues.
      creature: monstrosity
      alignment: unaligned
      cr: 3
      hp: 52
      hitDice: 8d8+16
      naturalArmor: 13
      abilities: [16, 8, 15, 2, 8, 7]
      legs: 8
      speed: { walk: 20 }
      senses: { darkvision: 60 }
      attacks:
        Bite: { icon: fangs, damage: "2d6 piercing, 2d6 poison", text: "Venomous jaws, strong enough to chew stone." }
      features:
        Petrifying Gaze:
          icon: gaze
          text: >-
            While it can act, it may force a DC 12 Constitution save on anyone who starts a turn within 30 feet, each
            seeing the other. A victim who fails is restrained, and saves once more as its next turn ends: to recover,
            or to be petrified until magic such as Greater Restoration frees it.

            Anyone not surprised can look away until its next turn, and so cannot see it. A glance meanwhile brings the
            save at once. Seeing its own reflection within 30 feet in bright light, it takes it for a rival and suffers
            its own gaze.
          actions:
            - save: con
              dc: 12
              range: 30
              spell: true
              pay: none
              effects: { name: Turning to stone, conditions: restrained, repeatSave: true }
              activation: free
            - { name: Petrify, range: 30, effects: { conditions: petrified }, activation: free }
    Behir:
      icon: sea-serpent
      text: A blue serpent on a dozen legs, which spits lightning and loathes dragons.
      size: huge
      creature: monstrosity
      alignment: neutral evil
      languages: Draconic
      cr: 11
      hp: 168
      hitDice: 16d12+64
      naturalArmor: 14
      abilities: [23, 16, 18, 7, 14, 12]
      legs: 12
      skills: { prc: 1, ste: 1 }
      speed: { walk: 50, climb: 40 }
      senses: { darkvision: 90 }
      immune: [lightning]
      attacks:
        Bite: { icon: fangs, damage: 3d10 piercing, range: 10, text: A crocodile's jaws on a far longer neck. }
        Constrict:
          icon: snake-spiral
          damage: 2d10 bludgeoning, 2d10 + 6 slashing
          effects: { name: Grappled (escape DC 16), conditions: [grappled, restrained] }
          text: Its coils grapple and restrain a Large or smaller creature (escape DC 16), one at a time.
      features:
        Multiattack:
          icon: crossed-swords
          category: action
          text: It bites once and constricts once.
          bonuses: attacks 2
        Lightning Breath:
          icon: lightning-shout
          category: action
          text: >-
            A bolt tears along a 20-foot line, 5 feet wide: 12d10 lightning damage, halved by a DC 16 Dexterity save.
          recharge: 5
          actions: { save: dex half, dc: 16, area: 20x5 line, damage: 12d10 lightning }
        Swallow:
          icon: swallower
          category: action
          text: >-
            It bites a Medium or smaller creature that it holds, and a hit also swallows it, ending the grapple. There
            is room for one. Inside, a victim is blinded and restrained, has total cover from without, and takes 6d6
            acid damage every round.

            Dealt 30 damage from within in one turn, it must pass a DC 14 Constitution save as that turn ends or spit
            everyone out, prone, within 10 feet. Once it is dead, 15 feet of movement gets a victim out, prone.
          actions:
            - attack: melee
              damage: 3d10 piercing
              range: 10
              effects: { name: Swallowed, conditions: [blinded, restrained], bonuses: ongoing 6d6 acid }
            - { name: Keep it down, activation: free, self: true, save: con, dc: 14 }
            - { name: Let out, activation: free, effects: { name: Prone, conditions: prone } }
    Bulette:
      icon: armadillo
      text: An armoured burrower that shows a fin above the soil just before it leaps.
      size: lg
      creature: monstrosity
      alignment: unaligned
      cr: 5
      hp: 94
      hitDice: 9d10+45
      naturalArmor: 17
      abilities: [19, 11, 21, 2, 10, 5]
      legs: 4
      skills: { prc: 2 }
      speed: { walk: 40, burrow: 40 }
      senses: { darkvision: 60, tremorsense: 60 }
      attacks:
        Bite: { icon: fangs, damage: 4d12 piercing, text: Most of its head is mouth. }
      features:
        Standing Leap: { icon: jump-across, text: It needs no run-up to jump 30 feet along or 15 feet up. }
        Deadly Leap:
          icon: quake-stomp
          category: action
          text: >-
            After a jump of 15 feet or more, it lands on everyone in a space for 3d6 + 4 bludgeoning and 3d6 + 4
            slashing damage, and knocks them prone.

            A DC 16 save, Strength or Dexterity as each prefers, halves the damage and moves the creature 5 feet clear,
            still standing. With nowhere to go, it falls prone under the bulette.
          actions:
            - name: Against Strength
              save: str half
              dc: 16
              damage: 3d6 + 4 bludgeoning, 3d6 + 4 slashing
              effects: { conditions: prone }
            - name: Against Dexterity
              save: dex half
              dc: 16
              damage: 3d6 + 4 bludgeoning, 3d6 + 4 slashing
              effects: { conditions: prone }
    Centaur:
      icon: centaur
      text: A roaming hunter, human to the waist and horse below.
      size: lg
      creature: monstrosity
      alignment: neutral good
      languages: Elvish, Sylvan
      disposition: neutral
      cr: 2
      hp: 45
      hitDice: 6d10+12
      abilities: [18, 14, 14, 9, 13, 11]
      legs: 4
      skills: { ath: 1, prc: 1, sur: 1 }
      speed: { walk: 50 }
      attacks:
        Hooves: { icon: hoof, damage: 2d6 bludgeoning, text: It rears and strikes with both forelegs. }
      gear: { Pike, Longbow }
      features:
        Charge:
          icon: charging-bull
          text: A pike hit after a straight run of 30 feet that turn deals 3d6 more damage.
          actions: { when: melee weapon, damage: 3d6 }
        Multiattack:
          icon: crossed-swords
          category: action
          text: Its pike and its hooves, or two longbow shots.
          bonuses: attacks 2
    Chimera:
      icon: double-dragon
      text: Lion, goat and dragon in one winged body, with the worst temper of each.
      size: lg
      creature: monstrosity
      alignment: chaotic evil
      languages: understands Draconic but can't speak
      cr: 6
      hp: 114
      hitDice: 12d10+48
      naturalArmor: 14
      abilities: [19, 11, 19, 3, 14, 10]
      legs: 4
      skills: { prc: 2 }
      speed: { fly: 60 }
      senses: { darkvision: 60 }
      attacks:
        Bite: { icon: fangs, damage: 2d6 piercing, text: The lion's head lunges. }
        Horns: { icon: bull-horns, damage: 1d12 bludgeoning, text: The goat's head butts. }
        Claws: { icon: claw-slashes, damage: 2d6 slashing, text: The forepaws rake. }
      features:
        Multiattack:
          icon: crossed-swords
          category: action
          text: Bite, horns and claws, once each. Fire Breath, if ready, may replace the bite or the horns.
          bonuses: attacks 3
        Fire Breath:
          icon: dragon-breath
          category: action
          text: "Flame fills a 15-foot cone: 7d8 fire damage, halved by a DC 15 Dexterity save."
          recharge: 5
          actions: { save: dex half, dc: 15, area: 15 cone, damage: 7d8 fire }
    Cockatrice:
      icon: rooster
      text: A frantic mix of cockerel, bat and lizard, whose peck turns flesh to stone.
      size: sm
      creature: monstrosity
      alignment: unaligned
      cr: 0.5
      hp: 27
      hitDice: 6d6+6
      abilities: [6, 12, 12, 2, 13, 5]
      speed: { walk: 20, fly: 40 }
      senses: { darkvision: 60 }
      attacks:
        Bite:
          icon: fangs
          damage: 1d4 piercing
          ability: dex
          save: con
          dc: 11
          effects: { name: Turning to stone, conditions: restrained, repeatSave: true }
          text: >-
            A victim who fails a DC 11 Constitution save stiffens and is restrained. It saves once more as its next turn
            ends, to recover or else to be stone for 24 hours.
          actions: { name: Second failure, activation: free, effects: { conditions: petrified, lasts: 24 hours } }
    Darkmantle:
      icon: floating-tentacles
      text: A cave squid that hangs among the stalactites and drops on heads in the dark.
      size: sm
      creature: monstrosity
      alignment: unaligned
      cr: 0.5
      hp: 22
      hitDice: 5d6+5
      abilities: [16, 12, 13, 2, 10, 5]
      legs: 0
      skills: { ste: 1 }
      speed: { walk: 10, fly: 30 }
      senses: { blindsight: 60 }
      attacks:
        Crush:
          icon: crush
          damage: 1d6 bludgeoning
          effects: { name: Darkmantle attached }
          text: >-
            It fastens on to the target. With advantage against a Medium or smaller one it covers the head, so that the
            victim is blinded and cannot breathe. While fastened it has no speed, rides along, and attacks only that
            victim, with advantage.

            It lets go for 5 feet of movement. Anyone can tear it off with an action and a DC 13 Strength check.
          actions:
            - { name: Cover the head, activation: free, effects: { conditions: blinded } }
            - {
                name: Hold fast,
                activation: free,
                self: true,
                effects: { name: Holding fast, bonuses: advantage when attack bound, lasts: makerEnd },
              }
      features:
        Echolocation: { icon: echo-ripples, text: "Its blindsight works by sound, and fails while it is deafened." }
        False Appearance: &false-appearance
          icon: hidden
          text: So long as it keeps still, it passes perfectly for a spike of cave rock.
        Darkness Aura:
          icon: eclipse
          category: action
          text: >-
            While it concentrates, for up to 10 minutes, magical darkness follows it to 15 feet and round corners.
            Darkvision and natural light fail there, and it dispels any light spell of up to 2nd level that it touches.
          uses: 1
          per: long
          actions: { self: true, concentration: true, effects: { lasts: 10 minutes } }
    Death Dog:
      icon: hound
      text: A two-headed desert cur, with sickness in both mouths.
      creature: monstrosity
      alignment: neutral evil
      cr: 1
      hp: 39
      hitDice: 6d8+12
      abilities: [15, 14, 14, 3, 13, 6]
      legs: 4
      skills: { prc: 2, ste: 1 }
      speed: { walk: 40 }
      senses: { darkvision: 120 }
      attacks:
        Bite:
          icon: fangs
          damage: 1d6 piercing
          save: con
          dc: 12
          effects: { name: Diseased, conditions: poisoned }
          text: >-
            A victim who fails a DC 12 Constitution save is diseased, and poisoned until cured. It saves again each day:
            a failure takes 1d10 from its hit point maximum until the cure, and it dies at 0.
      features:
        Two-Headed:
          icon: double-face-mask
          text: >-
            Its second head gives it advantage on Perception, and on saves against charm, fear, blindness, deafness,
            stunning and being knocked out.
          bonuses: [advantage when prc, advantage when save charmed, advantage when save frightened]
        Multiattack: { icon: crossed-swords, category: action, text: In one action it bites twice., bonuses: attacks 2 }
    Doppelganger:
      icon: duality-mask
      text: A grey mimic of people that lives well on other folk's faces.
      creature: monstrosity (shapechanger)
      alignment: unaligned
      languages: Common
      cr: 3
      hp: 52
      hitDice: 8d8+16
      abilities: [11, 18, 14, 11, 12, 14]
      skills: { dec: 2, ins: 1 }
      senses: { darkvision: 60 }
      conditionImmune: [charmed]
      attacks:
        Slam: { icon: punch, damage: 1d6 bludgeoning, ability: dex, text: Far harder than the borrowed arm should hit. }
      features:
        Shapechanger:
          icon: transform
          text: >-
            An action turns it into any Small or Medium humanoid that it has seen, or back. Its other statistics and its
            gear do not change, and death restores its true form.
          actions: { activation: action, self: true }
        Ambusher:
          icon: hooded-figure
          text: In a fight's first round, it has advantage against anyone it has surprised.
          actions:
            activation: free
            self: true
            effects: { bonuses: advantage when attack, lasts: 1 round, endsOn: roll }
        Surprise Attack:
          icon: backstab
          text: In a fight's first round, its hits on anyone it has surprised deal 3d6 more damage.
          actions: { when: weapon, damage: 3d6 }
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it strikes twice in melee.
          bonuses: attacks 2
        Read Thoughts:
          icon: telepathy
          category: action
          text: >-
            While it concentrates, it hears the surface thoughts of one creature within 60 feet. Lead foil blocks this,
            as do 2 inches of other metal, 2 feet of stone, or 3 of wood or earth. Against that creature it has
            advantage on Insight, Deception, Intimidation and Persuasion.
          actions:
            range: 60
            spell: true
            pay: none
            concentration: true
            effects:
              on: self
              bonuses: [advantage when ins, advantage when dec, advantage when itm, advantage when per]
    Drider:
      icon: masked-spider
      text: A dark elf cursed with a spider's body, and bitter in its exile.
      size: lg
      creature: monstrosity
      alignment: chaotic evil
      languages: Elvish, Undercommon
      cr: 6
      hp: 123
      hitDice: 13d10+52
      naturalArmor: 16
      abilities: [16, 16, 18, 13, 14, 12]
      legs: 8
      skills: { prc: 1, ste: 2 }
      speed: { climb: 30 }
      senses: { darkvision: 120 }
      spellcasting: wis
      attacks:
        Bite:
          icon: fangs
          damage: 1d4 piercing, 2d8 poison
          addModifier: false
          text: Small fangs, and a great deal of venom.
      gear:
        Longsword:
        Longbow: { extraDamage: 1d8 poison }
      features:
        Fey Ancestry:
          icon: elf-ear
          text: Saves against charm have advantage, and no magic sends it to sleep.
          bonuses: [advantage when save charmed, conditionImmunity unconscious when magic]
        Innate Spellcasting:
          icon: magic-swirl
          text: "Its spells are inborn: they use Wisdom and take no slots. It needs no materials."
        Spider Climb: &spider-climb { icon: long-legged-spider, text: Walls and ceilings take no check to climb. }
        Sunlight Sensitivity:
          icon: sun
          text: Sunlight gives it disadvantage to attack, and on Perception by sight.
          actions:
            name: In sunlight
            self: true
            effects: { name: In sunlight, bonuses: [disadvantage when attack, disadvantage when prc sight] }
            activation: free
        Web Walker: &web-walker { icon: cobweb, text: Webs never slow it. }
        Multiattack:
          icon: crossed-swords
          category: action
          text: Three attacks with the longsword or three with the longbow. A bite may replace one.
          bonuses: attacks 3
      spells:
        Dancing Lights: { mode: innate }
        Darkness: { uses: 1 }
        Faerie Fire: { uses: 1 }
    Ettercap:
      icon: spider-mask
      text: A hunched, pot-bellied shepherd of spiders that strings the forest with snares.
      creature: monstrosity
      alignment: neutral evil
      cr: 2
      hp: 44
      hitDice: 8d8+8
      naturalArmor: 11
      abilities: [14, 15, 13, 7, 12, 8]
      skills: { prc: 1, ste: 1, sur: 1 }
      speed: { climb: 30 }
      senses: { darkvision: 60 }
      attacks:
        Bite:
          icon: fangs
          damage: 1d8 piercing, 1d8 poison
          save: con
          dc: 11
          effects: { conditions: poisoned, lasts: 1 minute, repeatSave: true }
          text: >-
            A victim who fails a DC 11 Constitution save is poisoned for a minute, and saves again as each of its turns
            ends.
        Claws: { icon: claw-slashes, damage: 2d4 slashing, text: Two hooked nails on each hand. }
        Web:
          icon: spider-web
          ranged: true
          range: 30/60
          effects: { name: Webbed (escape DC 11), conditions: restrained }
          recharge: 5
          text: >-
            A hit restrains a Large or smaller target until it tears free (an action, DC 11 Strength check) or the
            strands are destroyed. They have AC 10 and 5 hit points, take double from fire, and ignore bludgeoning
            damage.
      features:
        Spider Climb: *spider-climb
        Web Sense: { icon: spider-eye, text: "Touching a web, it can pinpoint everything else that touches it." }
        Web Walker: *web-walker
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its bite and once with its claws.
          bonuses: attacks 2
    Gorgon:
      icon: bull
      text: A bull plated in iron, snorting a vapour that turns meadows into sculpture.
      size: lg
      creature: monstrosity
      alignment: unaligned
      cr: 5
      hp: 114
      hitDice: 12d10+48
      naturalArmor: 19
      abilities: [20, 11, 18, 2, 12, 7]
      legs: 4
      skills: { prc: 1 }
      speed: { walk: 40 }
      senses: { darkvision: 60 }
      conditionImmune: [petrified]
      attacks:
        Gore: { icon: bull-horns, damage: 2d12 piercing, text: "Iron horns, driven home." }
        Hooves: { icon: hoof, damage: 2d10 bludgeoning, text: They fall like anvils. }
      features:
        Trampling Charge:
          icon: trample
          text: >-
            After a straight run of 20 feet, a hit with its gore that turn floors a creature that fails a DC 16 Strength
            save. It may then trample a prone target as a bonus action.
          actions:
            - { when: melee weapon, save: str, dc: 16, effects: { conditions: prone } }
            - { name: Trample, attack: melee, damage: 2d10 bludgeoning, activation: bonus }
        Petrifying Breath:
          icon: stone-bust
          category: action
          text: >-
            Green vapour fills a 30-foot cone, and calls for a DC 13 Constitution save. A victim who fails is
            restrained, and saves once more as its next turn ends: to recover, or to be petrified until magic such as
            Greater Restoration frees it.
          recharge: 5
          actions:
            - save: con
              dc: 13
              area: 30 cone
              effects: { name: Turning to stone, conditions: restrained, repeatSave: true }
            - { name: Petrify, activation: free, pay: none, range: 30, effects: { conditions: petrified } }
    Grick:
      icon: worm-mouth
      text: A rubbery cave worm whose head opens into four barbed arms.
      creature: monstrosity
      alignment: neutral
      cr: 2
      hp: 27
      hitDice: 6d8
      naturalArmor: 12
      abilities: [14, 14, 11, 3, 14, 5]
      legs: 0
      speed: { climb: 30 }
      senses: { darkvision: 60 }
      resistant: [bludgeoning, piercing, slashing]
      bypasses: [mgc]
      attacks:
        Tentacles: { icon: interlaced-tentacles, damage: 2d6 slashing, text: Hooked arms that drag prey inward. }
        Beak: { icon: triple-beak, damage: 1d6 piercing, text: It waits at the centre of the arms. }
      features:
        Stone Camouflage:
          icon: stone-pile
          text: Stealth has advantage when it hides among rocks.
          actions:
            activation: free
            self: true
            effects: { bonuses: advantage when ste, lasts: 1 round, endsOn: roll }
        Multiattack:
          icon: crossed-swords
          category: action
          text: It lashes with its tentacles, and follows a hit with its beak on the same target.
          bonuses: attacks 2
    Griffon:
      icon: griffin-symbol
      text: Eagle before and lion behind, with a fondness for horseflesh.
      size: lg
      creature: monstrosity
      alignment: unaligned
      cr: 2
      hp: 59
      hitDice: 7d10+21
      abilities: [18, 15, 16, 2, 13, 8]
      legs: 4
      skills: { prc: 2 }
      speed: { fly: 80 }
      senses: { darkvision: 60 }
      attacks:
        Beak: { icon: triple-beak, damage: 1d8 piercing, text: It tears off a strip at a time. }
        Claws: { icon: claw-slashes, damage: 2d6 slashing, text: A pounce with the front talons. }
      features:
        Keen Sight: &keen-sight
          icon: hunter-eyes
          text: Perception by eye has advantage.
          bonuses: advantage when prc sight
        Multiattack: &multiattack-2
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its beak and once with its claws.
          bonuses: attacks 2
    Guardian Naga:
      icon: snake-totem
      text: A deathless, human-faced serpent that keeps holy places, and warns before it strikes.
      size: lg
      creature: monstrosity
      alignment: lawful good
      languages: Celestial, Common
      disposition: neutral
      cr: 10
      hp: 127
      hitDice: 15d10+45
      naturalArmor: 14
      abilities: [19, 18, 16, 16, 19, 18]
      legs: 0
      saves: [dex, con, int, wis, cha]
      speed: { walk: 40 }
      senses: { darkvision: 60 }
      immune: [poison]
      conditionImmune: [charmed, poisoned]
      spellcasting: wis
      casterLevel: 11
      attacks:
        Bite:
          icon: fangs
          damage: 1d8 piercing, 10d8 poison saved
          range: 10
          save: con half
          dc: 15
          text: The poison deals 10d8 more damage, halved by a DC 15 Constitution save.
        Spit Poison:
          icon: vile-fluid
          ranged: true
          damage: 10d8 poison saved
          addModifier: false
          range: 15/30
          save: con half
          dc: 15
          text: A jet of venom deals 10d8 poison damage on a hit, halved by a DC 15 Constitution save.
      features:
        Rejuvenation: &rejuvenation
          icon: ouroboros
          text: It is alive and whole again 1d6 days after dying. Nothing short of Wish prevents it.
        Spellcasting:
          icon: spell-book
          text: Casts cleric spells with Wisdom, as a caster of level 11. It needs only its voice to cast.
      spells:
        Mending:
        Sacred Flame:
        Thaumaturgy:
        Command:
        Cure Wounds:
        Shield of Faith:
        Calm Emotions:
        Hold Person:
        Bestow Curse:
        Clairvoyance:
        Banishment:
        Freedom of Movement:
        Flame Strike:
        Geas:
        True Seeing:
    Gynosphinx:
      icon: greek-sphinx
      text: A winged lioness with a queen's face, who locks her secrets behind riddles.
      size: lg
      creature: monstrosity
      alignment: lawful neutral
      languages: Common, Sphinx
      cr: 11
      hp: 136
      hitDice: 16d10+48
      naturalArmor: 15
      abilities: [18, 15, 16, 18, 18, 18]
      legs: 4
      skills: { arc: 2, his: 2, prc: 1, rel: 1 }
      speed: { walk: 40, fly: 60 }
      senses: { truesight: 120 }
      resistant: [bludgeoning, piercing, slashing]
      immune: [psychic]
      bypasses: [mgc]
      conditionImmune: [charmed, frightened]
      legendaryActions: 3
      spellcasting: int
      casterLevel: 9
      attacks:
        Claw:
          icon: claw-slashes
          damage: 2d8 slashing
          bonus: 1
          magical: true
          text: The penalty for a wrong answer.
      features:
        Inscrutable: *inscrutable
        Magic Weapons: *magic-weapons
        Spellcasting:
          icon: spell-book
          text: Casts wizard spells with Intelligence, as a caster of level 9. It needs no materials.
        Multiattack: *multiattack
        Claw Attack:
          icon: claw-slashes
          category: legendary
          text: It swipes once with a paw.
          actions: { magical: true, attack: melee, damage: 2d8 slashing, bonus: 1 }
        Teleport: *teleport
        Cast a Spell: *cast-a-spell
      spells:
        Mage Hand:
        Minor Illusion:
        Prestidigitation:
        Detect Magic:
        Identify:
        Shield:
        Darkness:
        Locate Object:
        Suggestion:
        Dispel Magic:
        Remove Curse:
        Tongues:
        Banishment:
        Greater Invisibility:
        Legend Lore:
    Harpy:
      icon: harpy
      text: A vulture-bodied singer who lures travellers over cliffs.
      creature: monstrosity
      alignment: chaotic evil
      languages: Common
      cr: 1
      hp: 38
      hitDice: 7d8+7
      abilities: [12, 13, 12, 7, 10, 13]
      speed: { walk: 20, fly: 40 }
      attacks:
        Claws: { icon: claw-slashes, damage: 2d4 slashing, text: "Dirty talons, raked in passing." }
      gear: { Club }
      features:
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its claws and once with its club.
          bonuses: attacks 2
        Luring Song:
          icon: sing
          category: action
          text: >-
            Humanoids and giants who hear it within 300 feet make a DC 11 Wisdom save, or are charmed and incapacitated
            while it sings. Keeping the song up takes a bonus action each turn, and fails if it is incapacitated.

            Victims ignore other harpies and walk straight to within 5 feet of it, heedless of opportunity attacks. They
            save again as each of their turns ends, before stepping into danger such as a pit, and when anyone else
            hurts them. A success is proof against its song for 24 hours.
          actions:
            - save: wis
              dc: 11
              area: 300 sphere
              effects:
                - { conditions: [charmed, incapacitated], repeatSave: true }
                - { name: Proof against Luring Song, bonuses: proof, lasts: 24 hours }
              spell: true
              pay: none
            - { name: Keep singing, activation: bonus, self: true }
    Hippogriff:
      icon: griffin-shield
      text: Half eagle and half horse, and a faithful mount if reared from the egg.
      size: lg
      creature: monstrosity
      alignment: unaligned
      cr: 1
      hp: 19
      hitDice: 3d10+3
      abilities: [17, 13, 13, 2, 12, 8]
      legs: 4
      skills: { prc: 2 }
      speed: { walk: 40, fly: 60 }
      attacks:
        Beak: { icon: triple-beak, damage: 1d10 piercing, text: A hard downward peck. }
        Claws: { icon: claw-slashes, damage: 2d6 slashing, text: It rears and slashes. }
      features:
        Keen Sight: *keen-sight
        Multiattack: *multiattack-2
    Hydra:
      icon: hydra
      text: A many-headed swamp reptile that answers each beheading with two more heads.
      size: huge
      creature: monstrosity
      alignment: unaligned
      cr: 8
      hp: 172
      hitDice: 15d12+75
      naturalArmor: 14
      abilities: [20, 12, 20, 2, 10, 7]
      legs: 4
      skills: { prc: 2 }
      speed: { swim: 30 }
      senses: { darkvision: 60 }
      attacks:
        Bite: { icon: fangs, damage: 1d10 piercing, range: 10, text: One neck darts out of the tangle. }
      features:
        Hold Breath: { icon: lungs, text: One breath lasts it 1 hour. }
        Multiple Heads:
          icon: hydra
          text: >-
            It starts with five heads, loses one in any turn that deals it 25 damage, and dies with the last. As its
            turn ends, each head lost since its previous turn grows back as two, for 10 hit points a head, unless fire
            hurt it in that time.

            With two or more heads, saves have advantage against charm, fear, blindness, deafness, stunning and being
            knocked out.
          bonuses:
            [
              advantage when save charmed,
              advantage when save frightened,
              advantage when save blinded,
              advantage when save deafened,
              advantage when save stunned,
              advantage when save unconscious,
            ]
          actions: { name: Regrow a head, self: true, healing: 10, activation: free }
        Reactive Heads:
          icon: hydra-shot
          text: Every head after the first gives it one more reaction, for opportunity attacks only.
        Wakeful: { icon: semi-closed-eye, text: Its heads never all sleep at once. }
        Multiattack:
          icon: crossed-swords
          category: action
          text: "Each of its heads bites once: five, to begin with."
          bonuses: attacks 5
    Kraken:
      icon: giant-squid
      text: A scheming titan of the deep, which commands storms and drowns fleets.
      size: grg
      creature: monstrosity (titan)
      alignment: chaotic evil
      languages: understands Abyssal, Celestial, Infernal, and Primordial but can't speak, telepathy 120 ft.
      cr: 23
      hp: 472
      hitDice: 27d20+189
      naturalArmor: 18
      abilities: [30, 11, 25, 22, 18, 20]
      legs: 0
      saves: [str, dex, con, int, wis]
      speed: { walk: 20, swim: 60 }
      senses: { truesight: 120 }
      immune: [lightning, bludgeoning, piercing, slashing]
      bypasses: [mgc]
      conditionImmune: [frightened, paralyzed]
      legendaryActions: 3
      attacks:
        Bite:
          icon: fangs
          damage: 3d8 piercing
          bonus: -10
          text: >-
            A Large or smaller creature in its grip is swallowed by the hit, and no longer grappled. Inside, a victim is
            blinded and restrained, has total cover from without, and takes 12d6 acid damage every round.

            Dealt 50 damage from within in one turn, it must pass a DC 25 Constitution save as that turn ends or spit
            everyone out, prone, within 10 feet. Once it is dead, 15 feet of movement gets a victim out, prone.
          actions:
            - name: Swallow
              activation: free
              cures: grappled
              effects: { name: Swallowed, conditions: [blinded, restrained], bonuses: ongoing 12d6 acid }
            - { name: Keep it down, activation: free, self: true, save: con, dc: 25 }
            - { name: Let out, activation: free, effects: { name: Prone, conditions: prone } }
        Tentacle:
          icon: curled-tentacle
          damage: 3d6 bludgeoning
          range: 30
          bonus: -10
          effects: { name: Grappled (escape DC 18), conditions: [grappled, restrained] }
          text: A hit grapples and restrains the target (escape DC 18). Each of the ten tentacles can hold one.
      features:
        Amphibious: &amphibious { icon: frog-foot, text: Air and water serve it equally for breath. }
        Freedom of Movement:
          icon: breaking-chain
          bonuses: [conditionImmunity restrained when magic, unslowed]
          text: >-
            Difficult terrain does not slow it, and magic can neither slow nor restrain it. It slips a grapple or an
            ordinary bond for 5 feet of movement.
        Siege Monster: &siege-monster { icon: demolish, text: Objects and buildings take double damage from it. }
        Multiattack:
          icon: crossed-swords
          category: action
          text: Three tentacle attacks. Fling may replace any of them.
          bonuses: attacks 3
        Fling:
          icon: human-cannonball
          category: action
          text: >-
            It hurls a Large or smaller creature or object from its grip, up to 60 feet in a random direction, to land
            prone. Striking something solid deals 1d6 bludgeoning damage for each 10 feet. A creature in the way takes
            the same and falls prone, unless it passes a DC 18 Dexterity save.
          actions:
            - { range: 30, damage: 6d6 bludgeoning, cures: [grappled, restrained], effects: { conditions: prone } }
            - name: In the way
              activation: free
              range: 90
              save: dex
              dc: 18
              damage: 6d6 bludgeoning
              effects: { conditions: prone }
        Lightning Storm:
          icon: lightning-storm
          category: action
          text: >-
            It calls three bolts, each on a target it sees within 120 feet. A bolt deals 4d10 lightning damage, halved
            by a DC 23 Dexterity save.
          actions: { save: dex half, dc: 23, damage: 4d10 lightning, range: 120, count: 3, spell: true, pay: none }
        Tentacle Attack or Fling:
          icon: kraken-tentacle
          category: legendary
          text: It strikes with one tentacle, or flings what one holds.
          actions:
            - name: Tentacle
              attack: melee
              damage: 3d6 bludgeoning
              range: 30
              bonus: -10
              effects: { name: Grappled (escape DC 18), conditions: [grappled, restrained] }
            - name: Fling
              range: 30
              damage: 6d6 bludgeoning
              cures: [grappled, restrained]
              effects: { conditions: prone }
        Lightning Storm (Legendary):
          icon: lightning-storm
          category: legendary
          text: It calls down the three bolts of its Lightning Storm.
          actions:
            save: dex half
            dc: 23
            damage: 4d10 lightning
            range: 120
            count: 3
            spell: true
            pay: none
            legendaryCost: 2
        Ink Cloud:
          icon: ink-swirl
          category: legendary
          text: >-
            Underwater, ink spreads 60 feet from it and round corners, heavily obscuring the area for all but itself.
            Anyone else who ends a turn there takes 3d10 poison damage, halved by a DC 23 Constitution save. The ink
            clears as its next turn ends, or in a strong current.
          actions: { save: con half, dc: 23, area: 60 sphere, damage: 3d10 poison, legendaryCost: 3 }
    Lamia:
      icon: cleopatra
      text: A lion-bodied seducer who holds court in desert ruins, among dazed slaves.
      size: lg
      creature: monstrosity
      alignment: chaotic evil
      languages: Abyssal, Common
      cr: 4
      hp: 97
      hitDice: 13d10+26
      naturalArmor: 12
      abilities: [16, 13, 15, 14, 15, 16]
      legs: 4
      skills: { dec: 2, ins: 1, ste: 1 }
      senses: { darkvision: 60 }
      spellcasting: cha
      attacks:
        Claws: { icon: claw-slashes, damage: 2d10 slashing, text: A lazy swipe of the forepaws. }
      gear: { Dagger }
      features:
        Innate Spellcasting:
          icon: magic-swirl
          text: >-
            Its spells are inborn: they use Charisma and take no slots. It needs no materials. Disguise Self: as any
            humanoid.
        Multiattack:
          icon: crossed-swords
          category: action
          text: Its claws, and then its dagger or Intoxicating Touch.
          bonuses: attacks 2
        Intoxicating Touch:
          icon: magic-palm
          category: action
          text: A hit curses the target for an hour, with disadvantage on every ability check and on Wisdom saves.
          actions:
            attack: melee
            ability: cha
            effects: { bonuses: [disadvantage when check, disadvantage when save wis], lasts: 1 hour }
            spell: true
            pay: none
      spells:
        Disguise Self: { mode: innate }
        Major Image: { mode: innate }
        Charm Person: { uses: 3 }
        Mirror Image: { uses: 3 }
        Scrying: { uses: 3 }
        Suggestion: { uses: 3 }
        Geas: { uses: 1 }
    Manticore:
      icon: spiked-tail
      text: A man-faced, bat-winged lion that shoots first and gloats afterwards.
      size: lg
      creature: monstrosity
      alignment: lawful evil
      cr: 3
      hp: 68
      hitDice: 8d10+24
      naturalArmor: 11
      abilities: [17, 16, 17, 7, 12, 8]
      legs: 4
      speed: { fly: 50 }
      senses: { darkvision: 60 }
      attacks:
        Bite: { icon: fangs, damage: 1d8 piercing, text: Three rows of teeth. }
        Claw: { icon: claw-slashes, damage: 1d6 slashing, text: "A lion's paw, unsheathed." }
        Tail Spike:
          icon: spiked-tail
          ranged: true
          damage: 1d8 piercing
          range: 100/200
          uses: 24
          per: long
          text: Flung from the tail with a snap. Each shot uses one of its 24 spikes.
      features:
        Tail Spike Regrowth: { icon: spiked-tail, text: A long rest brings its tail back to the full 24 spikes. }
        Multiattack:
          icon: crossed-swords
          category: action
          text: A bite and two claws, or a volley of three tail spikes.
          bonuses: attacks 3
    Medusa:
      icon: medusa-head
      text: A snake-haired immortal, alone among the statues of its visitors.
      creature: monstrosity
      alignment: lawful evil
      languages: Common
      cr: 6
      hp: 127
      hitDice: 17d8+51
      naturalArmor: 13
      abilities: [10, 15, 16, 12, 13, 15]
      skills: { dec: 1, ins: 1, prc: 1, ste: 1 }
      senses: { darkvision: 60 }
      attacks:
        Snake Hair:
          icon: snake-bite
          damage: 1d4 piercing, 4d6 poison
          ability: dex
          text: A dozen vipers strike together.
      gear:
        Shortsword:
        Longbow: { extraDamage: 2d6 poison }
      features:
        Petrifying Gaze:
          icon: medusa-head
          text: >-
            While it can act, it may force a DC 14 Constitution save on anyone who starts a turn within 30 feet, each
            seeing the other. A victim who fails is restrained, and saves once more as its next turn ends: to recover,
            or to be petrified until magic such as Greater Restoration frees it. Missing the first save by 5 or more
            petrifies at once.

            Anyone not surprised can look away until its next turn, and so cannot see it. A glance meanwhile brings the
            save at once. Its own reflection, within 30 feet in bright light, turns the gaze on it.
          actions:
            - save: con
              dc: 14
              range: 30
              spell: true
              pay: none
              effects: { name: Turning to stone, conditions: restrained, repeatSave: true }
              activation: free
            - { name: Petrify, range: 30, effects: { conditions: petrified }, activation: free }
        Multiattack:
          icon: crossed-swords
          category: action
          text: Its snake hair and two shortsword stabs, or two longbow shots.
          bonuses: attacks 3
    Merrow:
      icon: triton-head
      text: A hulking, corrupted cousin of the merfolk that fishes for sailors.
      size: lg
      creature: monstrosity
      alignment: chaotic evil
      languages: Abyssal, Aquan
      cr: 2
      hp: 45
      hitDice: 6d10+12
      naturalArmor: 13
      abilities: [18, 10, 15, 8, 10, 9]
      legs: 0
      speed: { walk: 10, swim: 40 }
      senses: { darkvision: 60 }
      attacks:
        Bite: { icon: fangs, damage: 1d8 piercing, text: A deep-sea grin. }
        Claws: { icon: claw-slashes, damage: 2d4 slashing, text: Webbed hands with hooked tips. }
      gear:
        Harpoon:
          base: Javelin
          damage: 2d6 piercing
          thrown: 20/60
          text: >-
            A Huge or smaller creature that it hits is reeled in up to 20 feet, unless it beats the merrow in a contest
            of Strength.
          actions: { name: Reel in, activation: free, check: str, range: 60 }
      features:
        Amphibious: *amphibious
        Multiattack:
          icon: crossed-swords
          category: action
          text: A bite, and then its claws or its harpoon.
          bonuses: attacks 2
    Mimic:
      icon: mimic-chest
      text: The chest, or perhaps the door. It is sticky and it is hungry.
      creature: monstrosity (shapechanger)
      alignment: neutral
      cr: 2
      hp: 58
      hitDice: 9d8+18
      naturalArmor: 11
      abilities: [17, 12, 15, 5, 13, 8]
      legs: 0
      skills: { ste: 2 }
      speed: { walk: 15 }
      senses: { darkvision: 60 }
      immune: [acid]
      conditionImmune: [prone]
      attacks:
        Pseudopod:
          icon: goo-spurt
          damage: 1d8 bludgeoning
          text: While the mimic is shaped as an object, the target also sticks to it, as under Adhesive.
        Bite: { icon: fangs, damage: "1d8 piercing, 1d8 acid", text: "The lid has teeth, and they drip acid." }
      features:
        Shapechanger:
          icon: transform
          text: >-
            An action turns it into an object, or back into a shapeless mass. Its other statistics and its gear do not
            change, and death restores its true form.
          actions: { activation: action, self: true }
        Adhesive (Object Form Only):
          icon: dripping-goo
          text: >-
            Shaped as an object, it sticks to whatever touches it. A Huge or smaller creature is grappled (escape DC
            13), and has disadvantage on checks to pull free.
          actions:
            {
              effects:
                {
                  name: Grappled (escape DC 13),
                  conditions: grappled,
                  bonuses: [disadvantage when check ath, disadvantage when check acr],
                },
              activation: free,
            }
        False Appearance (Object Form Only):
          icon: hidden
          text: So long as it keeps still, nothing tells it from an ordinary object.
        Grappler:
          icon: grab
          text: It has advantage on attacks against anyone it holds.
          actions:
            activation: free
            self: true
            effects: { bonuses: advantage when attack, lasts: 1 round, endsOn: roll }
    Minotaur:
      icon: minotaur
      text: A bull-headed man-eater that is never lost in its maze.
      size: lg
      creature: monstrosity
      alignment: chaotic evil
      languages: Abyssal
      cr: 3
      hp: 76
      hitDice: 9d10+27
      naturalArmor: 14
      abilities: [18, 11, 16, 6, 16, 9]
      skills: { prc: 2 }
      speed: { walk: 40 }
      senses: { darkvision: 60 }
      attacks:
        Gore: { icon: bull-horns, damage: 2d8 piercing, text: "Head down, horns first." }
      gear:
        Greataxe: { damage: 2d12 slashing }
      features:
        Charge:
          icon: charging-bull
          text: >-
            A gore after a straight run of 10 feet that turn deals 2d8 more damage. A creature that fails a DC 14
            Strength save is also tossed up to 10 feet and lands prone.
          actions: { when: melee weapon, save: str, dc: 14, damage: 2d8, effects: { conditions: prone } }
        Labyrinthine Recall: { icon: maze, text: It never forgets a route that it has walked. }
        Reckless:
          icon: enrage
          text: >-
            As its turn starts it may drop its guard. Its melee weapon attacks that turn have advantage, and so do
            attacks on it until its next turn.
          actions:
            self: true
            effects: { bonuses: [advantage when attack melee weapon, exposed], lasts: makerStart }
            activation: free
    Owlbear:
      icon: barn-owl
      text: A bear's bulk, an owl's face, and a temper worse than either.
      size: lg
      creature: monstrosity
      alignment: unaligned
      cr: 3
      hp: 59
      hitDice: 7d10+21
      naturalArmor: 12
      abilities: [20, 12, 17, 3, 12, 7]
      legs: 4
      skills: { prc: 1 }
      speed: { walk: 40 }
      senses: { darkvision: 60 }
      attacks:
        Beak: { icon: triple-beak, damage: 1d10 piercing, text: It cracks bones like seeds. }
        Claws: { icon: claw-slashes, damage: 2d8 slashing, text: A mauling with both arms. }
      features:
        Keen Sight and Smell:
          icon: hunter-eyes
          text: Perception by eye or nose has advantage.
          bonuses: [advantage when prc sight, advantage when prc smell]
        Multiattack: *multiattack-2
    Phase Spider:
      icon: long-legged-spider
      text: A pale spider that steps out of nowhere, bites and is gone.
      size: lg
      creature: monstrosity
      alignment: unaligned
      cr: 3
      hp: 32
      hitDice: 5d10+5
      naturalArmor: 11
      abilities: [15, 15, 12, 6, 10, 6]
      legs: 8
      skills: { ste: 2 }
      speed: { climb: 30 }
      senses: { darkvision: 60 }
      attacks:
        Bite:
          icon: fangs
          damage: 1d10 piercing, 4d8 poison saved
          save: con half
          dc: 11
          text: >-
            The venom deals 4d8 poison damage, halved by a DC 11 Constitution save. A victim it brings to 0 hit points
            is stable, but lies poisoned and paralyzed for an hour even if healed.
          actions:
            name: Paralysis at 0 hit points
            activation: free
            effects: { conditions: [poisoned, paralyzed], lasts: 1 hour }
      features:
        Ethereal Jaunt:
          icon: magic-portal
          category: bonus
          text: A bonus action takes it between the Material and Ethereal Planes, in either direction.
          actions: { self: true }
        Spider Climb: *spider-climb
        Web Walker: *web-walker
    Purple Worm:
      icon: leeching-worm
      text: A tunnel with teeth, which eats rock and whatever is standing on it.
      size: grg
      creature: monstrosity
      alignment: unaligned
      cr: 15
      hp: 247
      hitDice: 15d20+90
      naturalArmor: 20
      abilities: [28, 7, 22, 1, 8, 4]
      legs: 0
      saves: [con, wis]
      speed: { walk: 50, burrow: 30 }
      senses: { blindsight: 30, tremorsense: 60 }
      attacks:
        Bite:
          icon: fangs
          damage: 3d8 piercing
          proficient: false
          range: 10
          save: dex
          dc: 19
          effects: { name: Swallowed, conditions: [blinded, restrained], bonuses: ongoing 6d6 acid }
          text: >-
            A Large or smaller target that fails a DC 19 Dexterity save is swallowed. Inside, a victim is blinded and
            restrained, has total cover from without, and takes 6d6 acid damage every round.

            Dealt 30 damage from within in one turn, it must pass a DC 21 Constitution save as that turn ends or spit
            everyone out, prone, within 10 feet. Once it is dead, 20 feet of movement gets a victim out, prone.
          actions:
            - { name: Keep it down, activation: free, self: true, save: con, dc: 21 }
            - { name: Let out, activation: free, effects: { name: Prone, conditions: prone } }
        Tail Stinger:
          icon: scorpion-tail
          damage: 3d6 piercing, 12d6 poison saved
          proficient: false
          range: 10
          save: con half
          dc: 19
          text: The poison deals 12d6 more damage, halved by a DC 19 Constitution save.
      features:
        Tunneler:
          icon: dig-hole
          text: It bores through solid rock at half its burrowing speed, leaving a tunnel 10 feet across.
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its bite and once with its stinger.
          bonuses: attacks 2
    Remorhaz:
      icon: earwig
      text: A huge polar centipede, so hot inside that it melts its way through the ice.
      size: huge
      creature: monstrosity
      alignment: unaligned
      cr: 11
      hp: 195
      hitDice: 17d12+85
      naturalArmor: 16
      abilities: [24, 13, 21, 4, 10, 5]
      legs: 30
      speed: { burrow: 20 }
      senses: { darkvision: 60, tremorsense: 60 }
      immune: [cold, fire]
      attacks:
        Bite:
          icon: fangs
          damage: 6d10 piercing, 3d6 fire
          range: 10
          effects: { name: Grappled (escape DC 17), conditions: [grappled, restrained] }
          text: The jaws grapple and restrain the target (escape DC 17), and can bite nothing else until they let go.
      features:
        Heated Body:
          icon: fire-silhouette
          text: Touching it, or hitting it in melee from within 5 feet, burns for 3d6 fire damage.
          actions: { damage: 3d6 fire, activation: free }
        Swallow:
          icon: swallower
          category: action
          text: >-
            It bites a Medium or smaller creature that it holds, and a hit also swallows it, ending the grapple. Inside,
            a victim is blinded and restrained, has total cover from without, and takes 6d6 acid damage every round.

            Dealt 30 damage from within in one turn, it must pass a DC 15 Constitution save as that turn ends or spit
            everyone out, prone, within 10 feet. Once it is dead, 15 feet of movement gets a victim out, prone.
          actions:
            - attack: melee
              damage: "6d10 piercing, 3d6 fire"
              range: 10
              effects: { name: Swallowed, conditions: [blinded, restrained], bonuses: ongoing 6d6 acid }
            - { name: Keep it down, activation: free, self: true, save: con, dc: 15 }
            - { name: Let out, activation: free, effects: { name: Prone, conditions: prone } }
    Roc:
      icon: condor-emblem
      text: A bird that blots out the sun and feeds elephants to its chicks.
      size: grg
      creature: monstrosity
      alignment: unaligned
      cr: 11
      hp: 248
      hitDice: 16d20+80
      naturalArmor: 15
      abilities: [28, 10, 20, 3, 10, 9]
      saves: [dex, con, wis, cha]
      skills: { prc: 1 }
      speed: { walk: 20, fly: 120 }
      attacks:
        Beak: { icon: triple-beak, damage: 4d8 piercing, range: 10, text: It closes like a drawbridge. }
        Talons:
          icon: bird-claw
          damage: 4d6 slashing
          effects: { name: Grappled (escape DC 19), conditions: [grappled, restrained] }
          text: Its feet grapple and restrain the target (escape DC 19), and can attack nothing else until they let go.
      features:
        Keen Sight: *keen-sight
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its beak and once with its talons.
          bonuses: attacks 2
    Roper:
      icon: stalagtite
      text: A stalagmite with one eye, a mouth and a very long reach.
      size: lg
      creature: monstrosity
      alignment: neutral evil
      cr: 5
      hp: 93
      hitDice: 11d10+33
      naturalArmor: 21
      abilities: [18, 8, 17, 7, 16, 6]
      legs: 0
      skills: { prc: 1, ste: 2 }
      speed: { walk: 10, climb: 10 }
      senses: { darkvision: 60 }
      attacks:
        Bite: { icon: fangs, damage: 4d8 piercing, text: Teeth like broken flint. }
        Tendril:
          icon: curling-vines
          range: 50
          effects:
            name: Grappled (escape DC 15)
            conditions: [grappled, restrained]
            bonuses: [disadvantage when check str, disadvantage when save str]
          text: >-
            A hit grapples and restrains the target (escape DC 15), which has disadvantage on Strength checks and saves
            while held. Each tendril holds one creature.
      features:
        False Appearance: *false-appearance
        Grasping Tendrils:
          icon: curling-vines
          text: >-
            It has up to six tendrils, each with AC 20 and 10 hit points and immune to poison and psychic damage. An
            action and a DC 15 Strength check also snaps one. Losing a tendril does it no harm, and it can grow another
            on its next turn.
        Spider Climb: *spider-climb
        Multiattack:
          icon: crossed-swords
          category: action
          text: It casts four tendrils, uses Reel, and bites once.
          bonuses: attacks 5
        Reel:
          icon: pull
          category: action
          text: It drags everyone it holds up to 25 feet closer.
          actions: { self: true }
    Rust Monster:
      icon: long-antennae-bug
      text: A mild, scuttling creature that wants nothing from you but your armour.
      creature: monstrosity
      alignment: unaligned
      cr: 0.5
      hp: 27
      hitDice: 5d8+5
      naturalArmor: 13
      abilities: [13, 12, 13, 2, 13, 6]
      legs: 4
      speed: { walk: 40 }
      senses: { darkvision: 60 }
      attacks:
        Bite: { icon: fangs, damage: 1d8 piercing, text: "A nip, if kept from its meal." }
      features:
        Iron Scent: { icon: nose-side, text: It smells exactly where iron and steel lie within 30 feet. }
        Rust Metal:
          icon: rusty-sword
          text: >-
            An ordinary metal weapon takes a lasting −1 to damage after each hit on it, and falls apart at −5. Such
            ammunition is destroyed by its hit.
        Antennae:
          icon: long-antennae-bug
          category: action
          text: >-
            It rusts ordinary iron or steel that it sees within 5 feet, destroying a cubic foot of anything unattended.
            A bearer keeps an item clear with a DC 11 Dexterity save.

            Otherwise armour or a shield loses 1 AC for good, and falls apart at AC 10 or +0. A weapon takes a lasting
            −1 to damage, and falls apart at −5.
          actions: { save: dex, dc: 11 }
    Spirit Naga:
      icon: cobra
      text: A spiteful, human-faced serpent sorcerer, which always comes back for revenge.
      size: lg
      creature: monstrosity
      alignment: chaotic evil
      languages: Abyssal, Common
      cr: 8
      hp: 75
      hitDice: 10d10+20
      naturalArmor: 12
      abilities: [18, 17, 14, 16, 15, 16]
      legs: 0
      saves: [dex, con, wis, cha]
      speed: { walk: 40 }
      senses: { darkvision: 60 }
      immune: [poison]
      conditionImmune: [charmed, poisoned]
      spellcasting: int
      casterLevel: 10
      attacks:
        Bite:
          icon: fangs
          damage: 1d6 piercing, 7d8 poison saved
          range: 10
          save: con half
          dc: 13
          text: The poison deals 7d8 more damage, halved by a DC 13 Constitution save.
      features:
        Rejuvenation: *rejuvenation
        Spellcasting:
          icon: spell-book
          text: Casts wizard spells with Intelligence, as a caster of level 10. It needs only its voice to cast.
      spells:
        Mage Hand:
        Minor Illusion:
        Ray of Frost:
        Charm Person:
        Detect Magic:
        Sleep:
        Detect Thoughts:
        Hold Person:
        Lightning Bolt:
        Water Breathing:
        Blight:
        Dimension Door:
        Dominate Person:
    Tarrasque:
      icon: dinosaur-rex
      text: The beast that ends kingdoms. It wakes, eats all that it finds and sleeps again.
      size: grg
      creature: monstrosity (titan)
      alignment: unaligned
      cr: 30
      hp: 676
      hitDice: 33d20+330
      naturalArmor: 25
      abilities: [30, 11, 30, 3, 11, 11]
      saves: [int, wis, cha]
      speed: { walk: 40 }
      senses: { blindsight: 120 }
      immune: [fire, poison, bludgeoning, piercing, slashing]
      bypasses: [mgc]
      conditionImmune: [charmed, frightened, paralyzed, poisoned]
      legendaryActions: 3
      legendaryResistances: 3
      attacks:
        Bite:
          icon: fangs
          damage: 4d12 piercing
          range: 10
          effects: { name: Grappled (escape DC 20), conditions: [grappled, restrained] }
          text: The jaws grapple and restrain the target (escape DC 20), and can bite nothing else until they let go.
        Claw: { icon: claw-slashes, damage: 4d8 slashing, range: 15, text: It sweeps aside a street. }
        Horns: { icon: bull-horns, damage: 4d10 piercing, range: 10, text: They go through city walls. }
        Tail:
          icon: reptile-tail
          damage: 4d6 bludgeoning
          range: 20
          save: str
          dc: 20
          effects: { conditions: prone }
          text: A creature it hits falls prone unless it passes a DC 20 Strength save.
      features:
        Legendary Resistance:
          icon: crowned-heart
          text: Three times a day, it may turn a failed save into a success.
        Magic Resistance:
          icon: magic-shield
          text: Saves against magic of any kind have advantage.
          bonuses: advantage when save magic
        Reflective Carapace:
          icon: shield-reflect
          text: >-
            Magic Missile, line spells and ranged spell attacks do nothing to it. Roll a d6 for each: on a 6 the spell
            rebounds on its caster, as if the tarrasque had cast it.
        Siege Monster: *siege-monster
        Multiattack:
          icon: crossed-swords
          category: action
          text: >-
            It may open with Frightful Presence, then uses its bite, horns, tail and both claws. Swallow may replace the
            bite.
          bonuses: attacks 5
        Frightful Presence:
          icon: terror
          category: action
          text: >-
            Those it picks within 120 feet who know it is there make a DC 17 Wisdom save or are frightened for a minute.
            They save again as each of their turns ends, with disadvantage while it is in view. Whoever resists or
            recovers is proof against it for 24 hours.
          actions:
            save: wis
            dc: 17
            area: 120 sphere
            effects:
              - {
                  conditions: frightened,
                  bonuses: disadvantage when save frightened,
                  lasts: 1 minute,
                  repeatSave: true,
                }
              - { name: Proof against Frightful Presence, bonuses: tried, lasts: 24 hours }
        Swallow:
          icon: swallower
          category: action
          text: >-
            It bites a Large or smaller creature that it holds, and a hit also swallows it, ending the grapple. Inside,
            a victim is blinded and restrained, has total cover from without, and takes 16d6 acid damage every round.

            Dealt 60 damage from within in one turn, it must pass a DC 20 Constitution save as that turn ends or spit
            everyone out, prone, within 10 feet. Once it is dead, 30 feet of movement gets a victim out, prone.
          actions:
            - attack: melee
              damage: 4d12 piercing
              range: 10
              effects: { name: Swallowed, conditions: [blinded, restrained], bonuses: ongoing 16d6 acid }
            - { name: Keep it down, activation: free, self: true, save: con, dc: 20 }
            - { name: Let out, activation: free, effects: { name: Prone, conditions: prone } }
        Attack:
          icon: claw-slashes
          category: legendary
          text: It strikes once, with a claw or its tail.
          actions:
            - { name: Claw, attack: melee, damage: 4d8 slashing, range: 15 }
            - name: Tail
              attack: melee
              damage: 4d6 bludgeoning
              range: 20
              save: str
              dc: 20
              effects: { conditions: prone }
        Move: { icon: footprint, category: legendary, text: It covers up to half its speed., actions: { self: true } }
        Chomp:
          icon: fangs
          category: legendary
          text: It bites once, or swallows what it holds.
          actions:
            - name: Bite
              attack: melee
              damage: 4d12 piercing
              range: 10
              effects: { name: Grappled (escape DC 20), conditions: [grappled, restrained] }
              legendaryCost: 2
            - name: Swallow
              attack: melee
              damage: 4d12 piercing
              range: 10
              effects: { name: Swallowed, conditions: [blinded, restrained], bonuses: ongoing 16d6 acid }
              legendaryCost: 2
    Winter Wolf:
      icon: wolf-howl
      text: A white wolf as big as a horse, with a cruel mind and freezing breath.
      size: lg
      creature: monstrosity
      alignment: neutral evil
      languages: Common, Giant, Winter Wolf
      cr: 3
      hp: 75
      hitDice: 10d10+20
      naturalArmor: 12
      abilities: [18, 13, 14, 7, 12, 8]
      legs: 4
      skills: { prc: 2, ste: 1 }
      speed: { walk: 50 }
      immune: [cold]
      attacks:
        Bite:
          icon: fangs
          damage: 2d6 piercing
          save: str
          dc: 14
          effects: { conditions: prone }
          text: A creature it hits falls prone unless it passes a DC 14 Strength save.
      features:
        Keen Hearing and Smell: &keen-hearing-and-smell
          icon: sniffing-dog
          text: Perception by ear or nose has advantage.
          bonuses: [advantage when prc hearing, advantage when prc smell]
        Pack Tactics:
          icon: backup
          text: Attacks have advantage while an ally able to act stands within 5 feet of the target.
          bonuses: advantage when attack allyNear
        Snow Camouflage:
          icon: snowing
          text: Stealth has advantage when it hides in snow.
          actions:
            activation: free
            self: true
            effects: { bonuses: advantage when ste, lasts: 1 round, endsOn: roll }
        Cold Breath:
          icon: icicles-aura
          category: action
          text: "Bitter cold fills a 15-foot cone: 4d8 cold damage, halved by a DC 12 Dexterity save."
          recharge: 5
          actions: { save: dex half, dc: 12, area: 15 cone, damage: 4d8 cold }
    Worg:
      icon: direwolf
      text: A wicked, talking wolf that carries goblins for as long as it suits.
      size: lg
      creature: monstrosity
      alignment: neutral evil
      languages: Goblin, Worg
      cr: 0.5
      hp: 26
      hitDice: 4d10+4
      naturalArmor: 12
      abilities: [16, 13, 13, 7, 11, 8]
      legs: 4
      skills: { prc: 2 }
      speed: { walk: 50 }
      senses: { darkvision: 60 }
      attacks:
        Bite:
          icon: fangs
          damage: 2d6 piercing
          save: str
          dc: 13
          effects: { conditions: prone }
          text: A creature it hits falls prone unless it passes a DC 13 Strength save.
      features:
        Keen Hearing and Smell: *keen-hearing-and-smell
