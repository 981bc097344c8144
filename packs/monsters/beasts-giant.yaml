- folder: Beasts
  shared: { type: npc, creature: beast }
  entries:
    Giant Ape:
      icon: gorilla
      text: A jungle king as tall as a gatehouse.
      size: huge
      alignment: unaligned
      cr: 7
      hp: 157
      hitDice: 15d12+60
      abilities: [23, 14, 18, 7, 12, 7]
      skills: { ath: 1, prc: 1 }
      speed: { walk: 40, climb: 40 }
      attacks:
        Fist: { icon: fist, damage: 3d10 bludgeoning, range: 10, text: It pounds downward like a pile driver. }
        Rock:
          icon: falling-boulder
          ranged: true
          damage: 7d6 bludgeoning
          ability: str
          range: 50/100
          text: A piece of the cliff, torn off and hurled.
      features:
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it punches twice.
          bonuses: attacks 2
    Giant Badger:
      icon: badger
      text: A digger the size of a boar, with a grudge to match.
      alignment: unaligned
      cr: 0.25
      hp: 13
      hitDice: 2d8+4
      abilities: [13, 10, 15, 2, 12, 5]
      legs: 4
      speed: { burrow: 10 }
      senses: { darkvision: 30 }
      attacks:
        Bite: { icon: fangs, damage: 1d6 piercing, text: Jaws that lock. }
        Claws: { icon: claw-slashes, damage: 2d4 slashing, text: "Spades, put to another use." }
      features:
        Keen Smell: &keen-smell
          icon: sniffing-dog
          text: Perception by nose has advantage.
          bonuses: advantage when prc smell
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its bite and once with its claws.
          bonuses: attacks 2
    Giant Bat:
      icon: evil-bat
      text: A cave flier with wings as wide as a cart.
      size: lg
      alignment: unaligned
      cr: 0.25
      hp: 22
      hitDice: 4d10
      abilities: [15, 16, 11, 2, 12, 6]
      speed: { walk: 10, fly: 60 }
      senses: { blindsight: 60 }
      attacks:
        Bite: { icon: fangs, damage: 1d6 piercing, text: A mouthful of needles. }
      features:
        Echolocation: { icon: echo-ripples, text: "Its blindsight works by sound, and fails while it is deafened." }
        Keen Hearing: { icon: human-ear, text: Perception by ear has advantage., bonuses: advantage when prc hearing }
    Giant Boar:
      icon: boar
      text: A hog as big as a pony, which is the end of many a hunting party.
      size: lg
      alignment: unaligned
      cr: 2
      hp: 42
      hitDice: 5d10+15
      naturalArmor: 12
      abilities: [17, 10, 16, 2, 7, 5]
      legs: 4
      speed: { walk: 40 }
      attacks:
        Tusk: { icon: boar-tusks, damage: 2d6 slashing, text: Curved ivory as long as a forearm. }
      features:
        Charge:
          icon: charging-bull
          text: >-
            A hit with its tusk after a straight run of 20 feet that turn deals 2d6 more damage, and floors a creature
            that fails a DC 13 Strength save.
          actions: { when: melee weapon, save: str, dc: 13, damage: 2d6, effects: { conditions: prone } }
        Relentless:
          icon: heart-beats
          text: A blow of 10 damage or less that would drop it leaves it at 1 hit point.
          uses: 1
          per: short
          bonuses: endure 10
    Giant Centipede:
      icon: centipede
      text: A yard of legs and venom from under the floorboards.
      size: sm
      alignment: unaligned
      cr: 0.25
      hp: 4
      hitDice: 1d6+1
      naturalArmor: 11
      abilities: [5, 14, 12, 1, 7, 3]
      legs: 30
      speed: { climb: 30 }
      senses: { blindsight: 30 }
      attacks:
        Bite:
          icon: fangs
          damage: 1d4 piercing, 3d6 poison saved
          ability: dex
          save: con
          dc: 11
          text: >-
            The venom deals 3d6 poison damage on a failed DC 11 Constitution save. A victim it brings to 0 hit points is
            stable, but lies poisoned and paralyzed for an hour even if healed.
          actions:
            name: Paralysis at 0 hit points
            activation: free
            effects: { conditions: [poisoned, paralyzed], lasts: 1 hour }
    Giant Constrictor Snake:
      icon: snake-spiral
      text: A serpent as thick as a barrel, which eats oxen whole.
      size: huge
      alignment: unaligned
      cr: 2
      hp: 60
      hitDice: 8d12+8
      abilities: [19, 14, 12, 1, 10, 3]
      legs: 0
      skills: { prc: 1 }
      speed: { swim: 30 }
      senses: { blindsight: 10 }
      attacks:
        Bite: { icon: fangs, damage: 2d6 piercing, range: 10, text: Rows of teeth that all point inward. }
        Constrict:
          icon: snake-spiral
          damage: 2d8 bludgeoning
          effects: { name: Grappled (escape DC 16), conditions: [grappled, restrained] }
          text: Its coils grapple and restrain the target (escape DC 16), one creature at a time.
    Giant Crab:
      icon: crab
      text: A shore scavenger as broad as a table, and not fussy about whether dinner is dead.
      alignment: unaligned
      cr: 0.125
      hp: 13
      hitDice: 3d8
      naturalArmor: 13
      abilities: [13, 15, 11, 1, 9, 3]
      legs: 8
      skills: { ste: 1 }
      speed: { swim: 30 }
      senses: { blindsight: 30 }
      attacks:
        Claw:
          icon: claw-slashes
          damage: 1d6 bludgeoning
          effects: { name: Grappled (escape DC 11), conditions: grappled }
          text: A hit grapples the target (escape DC 11). It can hold one creature on each side.
      features:
        Amphibious: &amphibious { icon: frog-foot, text: Air and water serve it equally for breath. }
    Giant Crocodile:
      icon: croc-jaws
      text: An old river monster that overturns ferries.
      size: huge
      alignment: unaligned
      cr: 5
      hp: 85
      hitDice: 9d12+27
      naturalArmor: 15
      abilities: [21, 9, 17, 2, 10, 7]
      legs: 4
      skills: { ste: 2 }
      speed: { swim: 50 }
      attacks:
        Bite:
          icon: fangs
          damage: 3d10 piercing
          effects: { name: Grappled (escape DC 16), conditions: [grappled, restrained] }
          text: The jaws grapple and restrain the target (escape DC 16), and can bite nothing else until they let go.
        Tail:
          icon: reptile-tail
          damage: 2d8 bludgeoning
          range: 10
          save: str
          dc: 16
          effects: { conditions: prone }
          text: >-
            Swung at anyone but the creature in its jaws. A hit knocks the target prone unless it passes a DC 16
            Strength save.
      features:
        Hold Breath: { icon: lungs, text: One breath lasts it 30 minutes. }
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its bite and once with its tail.
          bonuses: attacks 2
    Giant Eagle:
      icon: eagle-head
      text: A noble bird of the high crags, which understands speech and remembers favours.
      size: lg
      alignment: neutral good
      languages: Giant Eagle, understands Common and Auran but can't speak
      disposition: neutral
      cr: 1
      hp: 26
      hitDice: 4d10+4
      abilities: [16, 17, 13, 8, 14, 10]
      skills: { prc: 1 }
      speed: { walk: 10, fly: 80 }
      attacks:
        Beak: { icon: triple-beak, damage: 1d6 piercing, text: A hook like a billhook's. }
        Talons: { icon: bird-claw, damage: 2d6 slashing, text: Feet that could carry off a sheep. }
      features:
        Keen Sight: { icon: hunter-eyes, text: Perception by eye has advantage., bonuses: advantage when prc sight }
        Multiattack: &multiattack
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its beak and once with its talons.
          bonuses: attacks 2
    Giant Elk:
      icon: stag-head
      text: A rare and stately lord of the forest, whose appearance is taken for an omen.
      size: huge
      alignment: unaligned
      languages: Giant Elk, understands Common, Elvish, and Sylvan but can't speak
      cr: 2
      hp: 42
      hitDice: 5d12+10
      naturalArmor: 11
      abilities: [19, 16, 14, 7, 14, 10]
      legs: 4
      skills: { prc: 1 }
      speed: { walk: 60 }
      attacks:
        Ram: { icon: ram-profile, damage: 2d6 bludgeoning, range: 10, text: Antlers as wide as a barn door. }
        Hooves: { icon: hoof, damage: 4d8 bludgeoning, text: It can trample only a prone creature. }
      features:
        Charge:
          icon: charging-bull
          text: >-
            A hit with its ram after a straight run of 20 feet that turn deals 2d6 more damage, and floors a creature
            that fails a DC 14 Strength save.
          actions: { when: melee weapon, save: str, dc: 14, damage: 2d6, effects: { conditions: prone } }
    Giant Fire Beetle:
      icon: scarab-beetle
      text: A mild beetle, prized by miners for glands that keep glowing for days.
      size: sm
      alignment: unaligned
      hp: 4
      hitDice: 1d6+1
      naturalArmor: 13
      abilities: [8, 10, 12, 1, 7, 3]
      legs: 6
      senses: { blindsight: 30 }
      attacks:
        Bite: { icon: fangs, damage: 1d6 slashing, text: Mandibles like shears. }
      features:
        Illumination: { icon: candle-light, text: "It glows, with bright light for 10 feet and dim light for 10 more." }
    Giant Frog:
      icon: frog
      text: A marsh lurker that eats whatever fits, halflings included.
      alignment: unaligned
      cr: 0.25
      hp: 18
      hitDice: 4d8
      abilities: [12, 13, 11, 2, 10, 3]
      legs: 4
      skills: { prc: 1, ste: 1 }
      speed: { swim: 30 }
      senses: { darkvision: 30 }
      attacks:
        Bite:
          icon: fangs
          damage: 1d6 piercing
          effects: { name: Grappled (escape DC 11), conditions: [grappled, restrained] }
          text: The jaws grapple and restrain the target (escape DC 11), and can bite nothing else until they let go.
      features:
        Amphibious: *amphibious
        Standing Leap: &standing-leap
          icon: jump-across
          text: It needs no run-up to jump 20 feet along or 10 feet up.
        Swallow:
          icon: swallower
          category: action
          text: >-
            It bites a Small or smaller creature that it holds, and a hit swallows it, ending the grapple. There is room
            for one. Inside, a victim is blinded and restrained, has total cover from without, and takes 2d4 acid damage
            every round. Once it is dead, 5 feet of movement gets a victim out, prone.
          actions:
            - attack: melee
              damage: 1d6 piercing
              effects: { name: Swallowed, conditions: [blinded, restrained], bonuses: ongoing 2d4 acid }
            - { name: Let out, activation: free, effects: { name: Prone, conditions: prone } }
    Giant Goat:
      icon: ram
      text: A shaggy climber, big enough to ride and too stubborn to steer.
      size: lg
      alignment: unaligned
      cr: 0.5
      hp: 19
      hitDice: 3d10+3
      naturalArmor: 11
      abilities: [17, 11, 12, 3, 12, 6]
      legs: 4
      speed: { walk: 40 }
      attacks:
        Ram: { icon: ram-profile, damage: 2d4 bludgeoning, text: "Curled horns, at speed." }
      features:
        Charge:
          icon: charging-bull
          text: >-
            A hit with its ram after a straight run of 20 feet that turn deals 2d4 more damage, and floors a creature
            that fails a DC 13 Strength save.
          actions: { when: melee weapon, save: str, dc: 13, damage: 2d4, effects: { conditions: prone } }
        Sure-Footed:
          icon: hoof
          text: Strength and Dexterity saves against being knocked prone have advantage.
          actions:
            activation: free
            self: true
            effects: { bonuses: [advantage when save str, advantage when save dex], lasts: 1 round, endsOn: roll }
    Giant Hyena:
      icon: hyena-head
      text: A gorged, cackling brute that trails after war bands.
      size: lg
      alignment: unaligned
      cr: 1
      hp: 45
      hitDice: 6d10+12
      abilities: [16, 14, 14, 2, 12, 7]
      legs: 4
      skills: { prc: 1 }
      speed: { walk: 50 }
      attacks:
        Bite: { icon: fangs, damage: 2d6 piercing, text: It splinters thigh bones. }
      features:
        Rampage:
          icon: bestial-fangs
          category: bonus
          text: >-
            After felling a creature in melee on its own turn, it may spend a bonus action to move half its speed and
            bite.
          actions: { attack: melee, damage: 2d6 piercing }
    Giant Lizard:
      icon: gecko
      text: A sure-footed reptile, used underground as mount and pack animal.
      size: lg
      alignment: unaligned
      cr: 0.25
      hp: 19
      hitDice: 3d10+3
      naturalArmor: 11
      abilities: [15, 12, 13, 2, 10, 5]
      legs: 4
      speed: { climb: 30 }
      senses: { darkvision: 30 }
      attacks:
        Bite: { icon: fangs, damage: 1d8 piercing, text: A sudden sideways snap. }
    Giant Octopus:
      icon: octopus
      text: A clever hunter of wrecks, able to pluck a sailor off the deck.
      size: lg
      alignment: unaligned
      cr: 1
      hp: 52
      hitDice: 8d10+8
      abilities: [17, 13, 13, 4, 10, 4]
      legs: 0
      skills: { prc: 2, ste: 2 }
      speed: { walk: 10, swim: 60 }
      senses: { darkvision: 60 }
      attacks:
        Tentacles:
          icon: interlaced-tentacles
          damage: 2d6 bludgeoning
          range: 15
          effects: { name: Grappled (escape DC 16), conditions: [grappled, restrained] }
          text: Its arms grapple and restrain the target (escape DC 16), and can attack nothing else until they let go.
      features:
        Hold Breath: { icon: lungs, text: It can last 1 hour out of the water. }
        Underwater Camouflage:
          icon: hidden
          text: Stealth has advantage underwater.
          actions:
            activation: free
            self: true
            effects: { bonuses: advantage when ste, lasts: 1 round, endsOn: roll }
        Water Breathing: &water-breathing { icon: bubbles, text: "It breathes water, and cannot breathe air." }
        Ink Cloud:
          icon: ink-swirl
          category: action
          text: >-
            Underwater, it darkens everything within 20 feet with ink, and may then Dash as a bonus action. The area is
            heavily obscured for a minute, or until a strong current clears it.
          uses: 1
          per: short
          actions: { area: 20 sphere }
    Giant Owl:
      icon: barn-owl
      text: A silent, thoughtful watcher of old forests.
      size: lg
      alignment: neutral
      languages: Giant Owl, understands Common, Elvish, and Sylvan but can't speak
      cr: 0.25
      hp: 19
      hitDice: 3d10+3
      abilities: [13, 15, 12, 8, 13, 10]
      skills: { prc: 2, ste: 1 }
      speed: { walk: 5, fly: 60 }
      senses: { darkvision: 120 }
      attacks:
        Talons: { icon: bird-claw, damage: 2d6 slashing, text: They arrive with no sound at all. }
      features:
        Flyby:
          icon: feathered-wing
          text: Flying out of a foe's reach draws no opportunity attack.
          bonuses: disengaged
        Keen Hearing and Sight:
          icon: hunter-eyes
          text: Perception by ear or eye has advantage.
          bonuses: [advantage when prc hearing, advantage when prc sight]
    Giant Poisonous Snake:
      icon: cobra
      text: A viper that can strike from across a room.
      alignment: unaligned
      cr: 0.25
      hp: 11
      hitDice: 2d8+2
      abilities: [10, 18, 13, 2, 10, 3]
      legs: 0
      skills: { prc: 1 }
      speed: { swim: 30 }
      senses: { blindsight: 10 }
      attacks:
        Bite:
          icon: fangs
          damage: 1d4 piercing, 3d6 poison saved
          ability: dex
          range: 10
          save: con half
          dc: 11
          text: The poison deals 3d6 more damage, halved by a DC 11 Constitution save.
    Giant Rat:
      icon: rat
      text: Dog-sized, and never the only one in the cellar.
      size: sm
      alignment: unaligned
      cr: 0.125
      hp: 7
      hitDice: 2d6
      abilities: [7, 15, 11, 2, 10, 4]
      legs: 4
      senses: { darkvision: 60 }
      attacks:
        Bite: { icon: fangs, damage: 1d4 piercing, ability: dex, text: Yellow incisors as long as a finger. }
      features:
        Keen Smell: *keen-smell
        Pack Tactics: &pack-tactics
          icon: backup
          text: Attacks have advantage while an ally able to act stands within 5 feet of the target.
          bonuses: advantage when attack allyNear
    Giant Rat (Diseased):
      icon: rat
      text: A dog-sized rat with weeping eyes and bald patches. The bite is the least of it.
      size: sm
      alignment: unaligned
      cr: 0.125
      hp: 7
      hitDice: 2d6
      abilities: [7, 15, 11, 2, 10, 4]
      legs: 4
      senses: { darkvision: 60 }
      attacks:
        Bite:
          icon: fangs
          damage: 1d4 piercing
          ability: dex
          save: con
          dc: 10
          effects: { name: Rat fever }
          actions: { name: A day of fever, activation: free, effects: { name: Wasted, bonuses: sapped 1d6 } }
          text: >-
            A victim who fails a DC 10 Constitution save falls ill. Until cured, it heals only by magic and loses 1d6
            from its hit point maximum each day, dying at 0.
      features:
        Keen Smell: *keen-smell
        Pack Tactics: *pack-tactics
    Giant Scorpion:
      icon: scorpion
      text: A desert hunter as long as a wagon, which holds its prey still for the sting.
      size: lg
      alignment: unaligned
      cr: 3
      hp: 52
      hitDice: 7d10+14
      naturalArmor: 14
      abilities: [15, 13, 15, 1, 9, 3]
      legs: 8
      speed: { walk: 40 }
      senses: { blindsight: 60 }
      attacks:
        Claw:
          icon: claw-slashes
          damage: 1d8 bludgeoning
          effects: { name: Grappled (escape DC 12), conditions: grappled }
          text: A hit grapples the target (escape DC 12). It can hold one creature on each side.
        Sting:
          icon: wasp-sting
          damage: 1d10 piercing, 4d10 poison saved
          save: con half
          dc: 12
          text: The poison deals 4d10 more damage, halved by a DC 12 Constitution save.
      features:
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its sting and twice with its claws.
          bonuses: attacks 3
    Giant Sea Horse:
      icon: seahorse
      text: A gentle, armoured steed of the undersea peoples.
      size: lg
      alignment: unaligned
      disposition: neutral
      cr: 0.5
      hp: 16
      hitDice: 3d10
      naturalArmor: 11
      abilities: [12, 15, 11, 2, 12, 5]
      legs: 0
      speed: { walk: 0, swim: 40 }
      attacks:
        Ram: { icon: ram-profile, damage: 1d6 bludgeoning, text: A butt from a bony brow. }
      features:
        Charge:
          icon: charging-bull
          text: >-
            A hit with its ram after a straight run of 20 feet that turn deals 2d6 more damage, and floors a creature
            that fails a DC 11 Strength save.
          actions: { when: melee weapon, save: str, dc: 11, damage: 2d6, effects: { conditions: prone } }
        Water Breathing: *water-breathing
    Giant Shark:
      icon: shark-jaws
      text: Thirty feet of hunger from the open ocean.
      size: huge
      alignment: unaligned
      cr: 5
      hp: 126
      hitDice: 11d12+55
      naturalArmor: 13
      abilities: [23, 11, 21, 1, 10, 5]
      legs: 0
      skills: { prc: 1 }
      speed: { walk: 0, swim: 50 }
      senses: { blindsight: 60 }
      attacks:
        Bite: { icon: fangs, damage: 3d10 piercing, text: It can take the stern off a rowing boat. }
      features:
        Blood Frenzy:
          icon: shark-bite
          text: Its melee attacks have advantage against anyone who is missing hit points.
          bonuses: advantage when attack melee hurt
        Water Breathing: *water-breathing
    Giant Spider:
      icon: hanging-spider
      text: It waits overhead, one foot resting on a thread.
      size: lg
      alignment: unaligned
      cr: 1
      hp: 26
      hitDice: 4d10+4
      naturalArmor: 11
      abilities: [14, 16, 12, 2, 11, 4]
      legs: 8
      skills: { ste: 2 }
      speed: { climb: 30 }
      senses: { blindsight: 10, darkvision: 60 }
      attacks:
        Bite:
          icon: spider-face
          damage: 1d8 piercing, 2d8 poison saved
          ability: dex
          save: con half
          dc: 11
          text: >-
            The venom deals 2d8 poison damage, halved by a DC 11 Constitution save. A victim it brings to 0 hit points
            is stable, but lies poisoned and paralyzed for an hour even if healed.
          actions:
            name: Paralysis at 0 hit points
            activation: free
            effects: { conditions: [poisoned, paralyzed], lasts: 1 hour }
        Web:
          icon: spider-web
          ranged: true
          range: 30/60
          effects: { name: Webbed (escape DC 12), conditions: restrained }
          recharge: 5
          text: >-
            A hit restrains the target until it tears free (an action, DC 12 Strength check) or the strands are
            destroyed. They have AC 10 and 5 hit points, take double from fire, and ignore bludgeoning, poison and
            psychic damage.
      features:
        Spider Climb: &spider-climb { icon: long-legged-spider, text: Walls and ceilings take no check to climb. }
        Web Sense: &web-sense
          icon: spider-eye
          text: Touching a web, it can pinpoint everything else that touches it.
        Web Walker: &web-walker { icon: cobweb, text: Webs never slow it. }
    Giant Toad:
      icon: toad-teeth
      text: A warty heap with a mouth wide enough for a grown man.
      size: lg
      alignment: unaligned
      cr: 1
      hp: 39
      hitDice: 6d10+6
      abilities: [15, 13, 13, 2, 10, 3]
      legs: 4
      speed: { walk: 20, swim: 40 }
      senses: { darkvision: 30 }
      attacks:
        Bite:
          icon: fangs
          damage: 1d10 piercing, 1d10 poison
          effects: { name: Grappled (escape DC 13), conditions: [grappled, restrained] }
          text: The jaws grapple and restrain the target (escape DC 13), and can bite nothing else until they let go.
      features:
        Amphibious: *amphibious
        Standing Leap: *standing-leap
        Swallow:
          icon: swallower
          category: action
          text: >-
            It bites a Medium or smaller creature that it holds, and a hit swallows it, ending the grapple. There is
            room for one. Inside, a victim is blinded and restrained, has total cover from without, and takes 3d6 acid
            damage every round. Once it is dead, 5 feet of movement gets a victim out, prone.
          actions:
            - attack: melee
              damage: 1d10 piercing, 1d10 poison
              effects: { name: Swallowed, conditions: [blinded, restrained], bonuses: ongoing 3d6 acid }
            - { name: Let out, activation: free, effects: { name: Prone, conditions: prone } }
    Giant Vulture:
      icon: vulture
      text: A malicious scavenger, happy to hurry the dying along.
      size: lg
      alignment: neutral evil
      languages: understands Common but can't speak
      cr: 1
      hp: 22
      hitDice: 3d10+6
      abilities: [15, 10, 15, 6, 12, 7]
      skills: { prc: 1 }
      speed: { walk: 10, fly: 60 }
      attacks:
        Beak: { icon: triple-beak, damage: 2d4 piercing, text: Made for opening carcasses. }
        Talons: { icon: bird-claw, damage: 2d6 slashing, text: Crusted with old meals. }
      features:
        Keen Sight and Smell:
          icon: hunter-eyes
          text: Perception by eye or nose has advantage.
          bonuses: [advantage when prc sight, advantage when prc smell]
        Pack Tactics: *pack-tactics
        Multiattack: *multiattack
    Giant Wasp:
      icon: wasp-sting
      text: A hornet the size of a hound, seeking something warm for its larvae.
      alignment: unaligned
      cr: 0.5
      hp: 13
      hitDice: 3d8
      abilities: [10, 14, 10, 1, 10, 3]
      legs: 6
      speed: { walk: 10, fly: 50, swim: 50 }
      attacks:
        Sting:
          icon: wasp-sting
          damage: 1d6 piercing, 3d6 poison saved
          ability: dex
          save: con half
          dc: 11
          text: >-
            The venom deals 3d6 poison damage, halved by a DC 11 Constitution save. A victim it brings to 0 hit points
            is stable, but lies poisoned and paralyzed for an hour even if healed.
          actions:
            name: Paralysis at 0 hit points
            activation: free
            effects: { conditions: [poisoned, paralyzed], lasts: 1 hour }
    Giant Weasel:
      icon: ermine
      text: A sleek killer that can follow you down any hole.
      alignment: unaligned
      cr: 0.125
      hp: 9
      hitDice: 2d8
      abilities: [11, 16, 10, 4, 12, 5]
      legs: 4
      skills: { prc: 1, ste: 1 }
      speed: { walk: 40 }
      senses: { darkvision: 60 }
      attacks:
        Bite: { icon: fangs, damage: 1d4 piercing, ability: dex, text: It goes for the nape. }
      features:
        Keen Hearing and Smell:
          icon: sniffing-dog
          text: Perception by ear or nose has advantage.
          bonuses: [advantage when prc hearing, advantage when prc smell]
    Giant Wolf Spider:
      icon: spider-alt
      text: A hairy hunter that runs its prey down or springs from a burrow.
      alignment: unaligned
      cr: 0.25
      hp: 11
      hitDice: 2d8+2
      abilities: [12, 16, 13, 3, 12, 4]
      legs: 8
      skills: { prc: 1, ste: 2 }
      speed: { walk: 40, climb: 40 }
      senses: { blindsight: 10, darkvision: 60 }
      attacks:
        Bite:
          icon: fangs
          damage: 1d6 piercing, 2d6 poison saved
          save: con half
          dc: 11
          text: >-
            The venom deals 2d6 poison damage, halved by a DC 11 Constitution save. A victim it brings to 0 hit points
            is stable, but lies poisoned and paralyzed for an hour even if healed.
          actions:
            name: Paralysis at 0 hit points
            activation: free
            effects: { conditions: [poisoned, paralyzed], lasts: 1 hour }
      features:
        Spider Climb: *spider-climb
        Web Sense: *web-sense
        Web Walker: *web-walker
