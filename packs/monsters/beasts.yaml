- folder: Beasts
  shared: { type: npc, creature: beast, alignment: unaligned }
  entries:
    Ape:
      icon: monkey
      text: A shy forest strongman, until its troop is threatened.
      cr: 0.5
      hp: 19
      hitDice: 3d8+6
      abilities: [16, 14, 14, 6, 12, 7]
      skills: { ath: 1, prc: 1 }
      speed: { climb: 30 }
      attacks:
        Fist: { icon: fist, damage: 1d6 bludgeoning, text: Knuckles hardened by walking on them. }
        Rock:
          icon: falling-boulder
          ranged: true
          damage: 1d6 bludgeoning
          ability: str
          range: 25/50
          text: Whatever stone is nearest, thrown overarm.
      features:
        Multiattack:
          icon: crossed-swords
          category: action
          text: In one action it punches twice.
          bonuses: attacks 2
    Axe Beak:
      icon: cassowary-head
      text: A tall, flightless runner of the plains that picks fights with anything.
      size: lg
      cr: 0.25
      hp: 19
      hitDice: 3d10+3
      abilities: [14, 12, 12, 2, 10, 5]
      speed: { walk: 50 }
      attacks:
        Beak: { icon: triple-beak, damage: 1d8 slashing, text: "A wedge of horn, swung from the neck." }
    Baboon:
      icon: mandrill-head
      text: A loud thief, backed by the rest of the troop.
      size: sm
      hp: 3
      hitDice: 1d6
      abilities: [8, 14, 11, 4, 12, 6]
      legs: 4
      speed: { climb: 30 }
      attacks:
        Bite: { icon: fangs, damage: 1d4 piercing, text: A quick nip from long canines. }
      features:
        Pack Tactics: &pack-tactics
          icon: backup
          text: Attacks have advantage while an ally able to act stands within 5 feet of the target.
          bonuses: advantage when attack allyNear
    Badger:
      icon: badger
      text: A stocky digger that wants only to be left in peace.
      size: tiny
      hp: 3
      hitDice: 1d4+1
      abilities: [4, 11, 12, 2, 12, 5]
      legs: 4
      speed: { walk: 20, burrow: 5 }
      senses: { darkvision: 30 }
      attacks:
        Bite:
          icon: fangs
          damage: 1 piercing
          ability: dex
          addModifier: false
          text: Small jaws that are slow to let go.
      features:
        Keen Smell: &keen-smell
          icon: sniffing-dog
          text: Perception by nose has advantage.
          bonuses: advantage when prc smell
    Bat:
      icon: bat
      text: A scrap of leather wing that hunts moths by ear.
      size: tiny
      hp: 1
      hitDice: 1d4-1
      abilities: [2, 15, 8, 2, 12, 4]
      speed: { walk: 5, fly: 30 }
      senses: { blindsight: 60 }
      attacks:
        Bite: { icon: fangs, damage: 1 piercing, ability: none, proficient: false, text: A pinprick. }
      features:
        Echolocation: &echolocation
          icon: echo-ripples
          text: Its blindsight works by sound, and fails while it is deafened.
        Keen Hearing: &keen-hearing
          icon: human-ear
          text: Perception by ear has advantage.
          bonuses: advantage when prc hearing
    Black Bear:
      icon: bear-face
      text: A forager and a good climber, more curious than fierce.
      cr: 0.5
      hp: 19
      hitDice: 3d8+6
      naturalArmor: 11
      abilities: [15, 10, 14, 2, 12, 7]
      legs: 4
      skills: { prc: 1 }
      speed: { walk: 40, climb: 30 }
      attacks:
        Bite: { icon: fangs, damage: 1d6 piercing, bonus: -1, text: A snap from a blunt muzzle. }
        Claws: { icon: claw-slashes, damage: 2d4 slashing, bonus: -1, text: "Short hooks, made for bark." }
      features:
        Keen Smell: *keen-smell
        Multiattack: &multiattack
          icon: crossed-swords
          category: action
          text: In one action it attacks once with its bite and once with its claws.
          bonuses: attacks 2
    Blood Hawk:
      icon: hawk-emblem
      text: A crimson raptor that mobs its prey in flocks.
      size: sm
      cr: 0.125
      hp: 7
      hitDice: 2d6
      abilities: [6, 14, 10, 3, 14, 5]
      skills: { prc: 1 }
      speed: { walk: 10, fly: 60 }
      attacks:
        Beak: { icon: triple-beak, damage: 1d4 piercing, ability: dex, text: A stab at the eyes. }
      features:
        Keen Sight: &keen-sight
          icon: hunter-eyes
          text: Perception by eye has advantage.
          bonuses: advantage when prc sight
        Pack Tactics: *pack-tactics
    Boar:
      icon: boar
      text: Bristle, tusk and a bad temper, coming out of the undergrowth at knee height.
      cr: 0.25
      hp: 11
      hitDice: 2d8+2
      naturalArmor: 11
      abilities: [13, 11, 12, 2, 9, 5]
      legs: 4
      speed: { walk: 40 }
      attacks:
        Tusk: { icon: boar-tusks, damage: 1d6 slashing, text: An upward rip at the legs. }
      features:
        Charge:
          icon: charging-bull
          text: >-
            A hit with its tusk after a straight run of 20 feet that turn deals 1d6 more damage, and floors a creature
            that fails a DC 11 Strength save.
          actions: { when: melee weapon, save: str, dc: 11, damage: 1d6, effects: { conditions: prone } }
        Relentless:
          icon: heart-beats
          text: A blow of 7 damage or less that would drop it leaves it at 1 hit point.
          uses: 1
          per: short
          bonuses: endure 7
    Brown Bear:
      icon: bear-head
      text: Half a ton of appetite, and faster than you are.
      size: lg
      cr: 1
      hp: 34
      hitDice: 4d10+12
      naturalArmor: 11
      abilities: [19, 10, 16, 2, 13, 7]
      legs: 4
      skills: { prc: 1 }
      speed: { walk: 40, climb: 30 }
      attacks:
        Bite: { icon: fangs, damage: 1d8 piercing, bonus: -1, text: Jaws that can lift an elk calf. }
        Claws:
          icon: claw-slashes
          damage: 2d6 slashing
          bonus: -1
          text: A cuff that would open a beehive or a breastplate.
      features:
        Keen Smell: *keen-smell
        Multiattack: *multiattack
    Camel:
      icon: camel
      text: It carries a load across the desert and complains throughout.
      size: lg
      disposition: neutral
      cr: 0.125
      hp: 15
      hitDice: 2d10+4
      abilities: [16, 8, 14, 2, 8, 5]
      legs: 4
      speed: { walk: 50 }
      attacks:
        Bite: { icon: fangs, damage: 1d4 bludgeoning, addModifier: false, text: An ill-tempered chomp. }
    Cat:
      icon: cat
      text: A small hunter that tolerates people.
      size: tiny
      disposition: neutral
      hp: 2
      hitDice: 1d4
      abilities: [3, 15, 10, 3, 12, 7]
      legs: 4
      skills: { prc: 1, ste: 1 }
      speed: { walk: 40, climb: 30 }
      attacks:
        Claws:
          icon: claw-slashes
          damage: 1 slashing
          ability: none
          proficient: false
          text: A scratch, without warning.
      features:
        Keen Smell: *keen-smell
    Constrictor Snake:
      icon: snake
      text: A patient length of muscle, draped over a branch.
      size: lg
      cr: 0.25
      hp: 13
      hitDice: 2d10+2
      abilities: [15, 14, 12, 1, 10, 3]
      legs: 0
      speed: { swim: 30 }
      senses: { blindsight: 10 }
      attacks:
        Bite: { icon: fangs, damage: 1d6 piercing, text: "Hooked teeth, meant for holding." }
        Constrict:
          icon: snake-spiral
          damage: 1d8 bludgeoning
          effects: { name: Grappled (escape DC 14), conditions: [grappled, restrained] }
          text: Its coils grapple and restrain the target (escape DC 14), one creature at a time.
    Crab:
      icon: sad-crab
      text: A sidelong scavenger of the tide line.
      size: tiny
      hp: 2
      hitDice: 1d4
      naturalArmor: 11
      abilities: [2, 11, 10, 1, 8, 2]
      legs: 8
      skills: { ste: 1 }
      speed: { walk: 20, swim: 20 }
      senses: { blindsight: 30 }
      attacks:
        Claw:
          icon: claw-slashes
          damage: 1 bludgeoning
          ability: dex
          proficient: false
          addModifier: false
          text: A sharp pinch.
      features:
        Amphibious: &amphibious { icon: frog-foot, text: Air and water serve it equally for breath. }
    Crocodile:
      icon: croc-jaws
      text: The log in the shallows that was not there yesterday.
      size: lg
      cr: 0.5
      hp: 19
      hitDice: 3d10+3
      naturalArmor: 12
      abilities: [15, 10, 13, 2, 10, 5]
      legs: 4
      skills: { ste: 1 }
      speed: { walk: 20, swim: 20 }
      attacks:
        Bite:
          icon: fangs
          damage: 1d10 piercing
          effects: { name: Grappled (escape DC 12), conditions: [grappled, restrained] }
          text: The jaws grapple and restrain the target (escape DC 12), and can bite nothing else until they let go.
      features:
        Hold Breath: { icon: lungs, text: One breath lasts it 15 minutes. }
    Deer:
      icon: deer
      text: It has heard you already, and is about to leave.
      disposition: neutral
      hp: 4
      hitDice: 1d8
      abilities: [11, 16, 11, 2, 14, 5]
      legs: 4
      speed: { walk: 50 }
      attacks:
        Bite: { icon: fangs, damage: 1d4 piercing, text: A desperate nip. }
    Dire Wolf:
      icon: direwolf
      text: A wolf as tall as a pony, with the same patience and the same friends.
      size: lg
      cr: 1
      hp: 37
      hitDice: 5d10+10
      naturalArmor: 12
      abilities: [17, 15, 15, 3, 12, 7]
      legs: 4
      skills: { prc: 1, ste: 1 }
      speed: { walk: 50 }
      attacks:
        Bite:
          icon: fangs
          damage: 2d6 piercing
          save: str
          dc: 13
          effects: { conditions: prone }
          text: A creature it hits falls prone unless it passes a DC 13 Strength save.
      features:
        Keen Hearing and Smell: &keen-hearing-and-smell
          icon: sniffing-dog
          text: Perception by ear or nose has advantage.
          bonuses: [advantage when prc hearing, advantage when prc smell]
        Pack Tactics: *pack-tactics
    Draft Horse:
      icon: horse-head
      text: A broad, placid puller of ploughs and wagons.
      size: lg
      disposition: neutral
      cr: 0.25
      hp: 19
      hitDice: 3d10+3
      abilities: [18, 10, 12, 2, 11, 7]
      legs: 4
      speed: { walk: 40 }
      attacks:
        Hooves: { icon: hoof, damage: 2d4 bludgeoning, text: A kick from a foot like a dinner plate. }
    Eagle:
      icon: eagle-emblem
      text: It can pick out a hare from a mile up.
      size: sm
      hp: 3
      hitDice: 1d6
      abilities: [6, 15, 10, 2, 14, 7]
      skills: { prc: 1 }
      speed: { walk: 10, fly: 60 }
      attacks:
        Talons: { icon: bird-claw, damage: 1d4 slashing, ability: dex, text: A strike at the end of a long dive. }
      features:
        Keen Sight: *keen-sight
    Elephant:
      icon: elephant
      text: Wise, sociable and impossible to stop once it has begun to run.
      size: huge
      cr: 4
      hp: 76
      hitDice: 8d12+24
      naturalArmor: 13
      abilities: [22, 9, 17, 3, 11, 6]
      legs: 4
      speed: { walk: 40 }
      attacks:
        Gore: { icon: bull-horns, damage: 3d8 piercing, text: A toss of the tusks. }
        Stomp: { icon: stomp, damage: 3d10 bludgeoning, text: It can bring its feet down only on a prone creature. }
      features:
        Trampling Charge:
          icon: trample
          text: >-
            After a straight run of 20 feet, a hit with its gore that turn floors a creature that fails a DC 12 Strength
            save. It may then trample a prone target as a bonus action.
          actions:
            - { when: melee weapon, save: str, dc: 12, effects: { conditions: prone } }
            - { name: Trample, attack: melee, damage: 3d10 bludgeoning, activation: bonus }
    Elk:
      icon: stag-head
      text: A great deer of the woods, quarrelsome in autumn.
      size: lg
      cr: 0.25
      hp: 13
      hitDice: 2d10+2
      abilities: [16, 10, 12, 2, 10, 6]
      legs: 4
      speed: { walk: 50 }
      attacks:
        Ram: { icon: ram-profile, damage: 1d6 bludgeoning, text: "Antlers down, and a shove." }
        Hooves: { icon: hoof, damage: 2d4 bludgeoning, text: It can trample only a prone creature. }
      features:
        Charge:
          icon: charging-bull
          text: >-
            A hit with its ram after a straight run of 20 feet that turn deals 2d6 more damage, and floors a creature
            that fails a DC 13 Strength save.
          actions: { when: melee weapon, save: str, dc: 13, damage: 2d6, effects: { conditions: prone } }
    Flying Snake:
      icon: snake-tongue
      text: A bright little winged serpent, sometimes trained to carry letters.
      size: tiny
      cr: 0.125
      hp: 5
      hitDice: 2d4
      abilities: [4, 18, 11, 2, 12, 5]
      legs: 0
      speed: { fly: 60, swim: 30 }
      senses: { blindsight: 10 }
      attacks:
        Bite:
          icon: fangs
          damage: 1 piercing, 3d4 poison
          ability: dex
          addModifier: false
          text: A tiny puncture that burns like a brand.
      features:
        Flyby: &flyby
          icon: feathered-wing
          text: Flying out of a foe's reach draws no opportunity attack.
          bonuses: disengaged
    Frog:
      icon: frog
      text: A harmless pond dweller with no attack at all.
      size: tiny
      disposition: neutral
      hp: 1
      hitDice: 1d4-1
      abilities: [1, 13, 8, 1, 8, 3]
      legs: 4
      skills: { prc: 1, ste: 1 }
      speed: { walk: 20, swim: 20 }
      senses: { darkvision: 30 }
      features:
        Amphibious: *amphibious
        Standing Leap: { icon: jump-across, text: It needs no run-up to jump 10 feet along or 5 feet up. }
    Goat:
      icon: goat
      text: It climbs anything and eats what it finds there.
      disposition: neutral
      hp: 4
      hitDice: 1d8
      abilities: [12, 10, 11, 2, 10, 5]
      legs: 4
      speed: { walk: 40 }
      attacks:
        Ram: { icon: ram-profile, damage: 1d4 bludgeoning, text: "A butt, usually from behind." }
      features:
        Charge:
          icon: charging-bull
          text: >-
            A hit with its ram after a straight run of 20 feet that turn deals 1d4 more damage, and floors a creature
            that fails a DC 10 Strength save.
          actions: { when: melee weapon, save: str, dc: 10, damage: 1d4, effects: { conditions: prone } }
        Sure-Footed: &sure-footed
          icon: hoof
          text: Strength and Dexterity saves against being knocked prone have advantage.
          actions:
            activation: free
            self: true
            effects: { bonuses: [advantage when save str, advantage when save dex], lasts: 1 round, endsOn: roll }
    Hawk:
      icon: hawk-emblem
      text: A swift bird of prey, at home on a falconer's glove.
      size: tiny
      hp: 1
      hitDice: 1d4-1
      abilities: [5, 16, 8, 2, 14, 6]
      skills: { prc: 1 }
      speed: { walk: 10, fly: 60 }
      attacks:
        Talons: { icon: bird-claw, damage: 1 slashing, ability: dex, addModifier: false, text: A glancing slash. }
      features:
        Keen Sight: *keen-sight
    Hunter Shark:
      icon: shark-fin
      text: A lone prowler of deep water, drawn by a drop of blood.
      size: lg
      cr: 2
      hp: 45
      hitDice: 6d10+12
      naturalArmor: 11
      abilities: [18, 13, 15, 1, 10, 4]
      legs: 0
      skills: { prc: 1 }
      speed: { walk: 0, swim: 40 }
      senses: { darkvision: 30 }
      attacks:
        Bite: { icon: fangs, damage: 2d8 piercing, text: "It bites, shakes and circles back." }
      features:
        Blood Frenzy: &blood-frenzy
          icon: shark-bite
          text: Its melee attacks have advantage against anyone who is missing hit points.
          bonuses: advantage when attack melee hurt
        Water Breathing: &water-breathing { icon: bubbles, text: "It breathes water, and cannot breathe air." }
    Hyena:
      icon: hyena-head
      text: A scavenger that turns hunter when it has the numbers.
      hp: 5
      hitDice: 1d8+1
      abilities: [11, 13, 12, 2, 12, 5]
      legs: 4
      skills: { prc: 1 }
      speed: { walk: 50 }
      attacks:
        Bite: { icon: fangs, damage: 1d6 piercing, text: A tug at the heels. }
      features:
        Pack Tactics: *pack-tactics
    Jackal:
      icon: fox-head
      text: A slight, quick scavenger at the edge of the firelight.
      size: sm
      hp: 3
      hitDice: 1d6
      abilities: [8, 15, 11, 3, 12, 6]
      legs: 4
      skills: { prc: 1 }
      speed: { walk: 40 }
      attacks:
        Bite: { icon: fangs, damage: 1d4 piercing, text: A darting nip. }
      features:
        Keen Hearing and Smell: *keen-hearing-and-smell
        Pack Tactics: *pack-tactics
    Killer Whale:
      icon: sperm-whale
      text: A black and white hunter of cold seas, clever enough to tip an ice floe.
      size: huge
      cr: 3
      hp: 90
      hitDice: 12d12+12
      naturalArmor: 12
      abilities: [19, 10, 13, 3, 12, 7]
      legs: 0
      skills: { prc: 1 }
      speed: { walk: 0, swim: 60 }
      senses: { blindsight: 120 }
      attacks:
        Bite: { icon: fangs, damage: 5d6 piercing, text: "Peg teeth, and tons behind them." }
      features:
        Echolocation: *echolocation
        Hold Breath: { icon: lungs, text: One breath lasts it 30 minutes. }
        Keen Hearing: *keen-hearing
    Lion:
      icon: lion
      text: A great cat of the grasslands, which hunts with its pride.
      size: lg
      cr: 1
      hp: 26
      hitDice: 4d10+4
      abilities: [17, 15, 13, 3, 12, 8]
      legs: 4
      skills: { prc: 1, ste: 2 }
      speed: { walk: 50 }
      attacks:
        Bite: { icon: fangs, damage: 1d8 piercing, text: It goes for the throat. }
        Claw: { icon: claw-slashes, damage: 1d6 slashing, text: A swipe to bring down a zebra. }
      features:
        Keen Smell: *keen-smell
        Pack Tactics: *pack-tactics
        Pounce:
          icon: pounce
          text: >-
            After a straight run of 20 feet, a claw hit that turn floors a creature that fails a DC 13 Strength save. It
            may then bite a prone target as a bonus action.
          actions:
            - { when: melee weapon, save: str, dc: 13, effects: { conditions: prone } }
            - { name: Bite, attack: melee, damage: 1d8 piercing, activation: bonus }
        Running Leap: { icon: jump-across, text: A run-up of 10 feet lets it clear 25. }
    Lizard:
      icon: gecko
      text: A little reptile, basking on a wall.
      size: tiny
      hp: 2
      hitDice: 1d4
      abilities: [2, 11, 10, 1, 8, 3]
      legs: 4
      speed: { walk: 20, climb: 20 }
      senses: { darkvision: 30 }
      attacks:
        Bite:
          icon: fangs
          damage: 1 piercing
          ability: dex
          proficient: false
          addModifier: false
          text: It hangs on to a finger.
    Mammoth:
      icon: mammoth
      text: A woolly giant of the tundra, shorter of temper than any elephant.
      size: huge
      cr: 6
      hp: 126
      hitDice: 11d12+55
      naturalArmor: 14
      abilities: [24, 9, 21, 3, 11, 6]
      legs: 4
      speed: { walk: 40 }
      attacks:
        Gore: { icon: bull-horns, damage: 4d8 piercing, range: 10, text: A sweep of great curled tusks. }
        Stomp: { icon: stomp, damage: 4d10 bludgeoning, text: It can bring its feet down only on a prone creature. }
      features:
        Trampling Charge:
          icon: trample
          text: >-
            After a straight run of 20 feet, a hit with its gore that turn floors a creature that fails a DC 18 Strength
            save. It may then trample a prone target as a bonus action.
          actions:
            - { when: melee weapon, save: str, dc: 18, effects: { conditions: prone } }
            - { name: Trample, attack: melee, damage: 4d10 bludgeoning, activation: bonus }
    Mastiff:
      icon: labrador-head
      text: A big, faithful dog for guarding, tracking or carrying a halfling.
      disposition: neutral
      cr: 0.125
      hp: 5
      hitDice: 1d8+1
      abilities: [13, 14, 12, 3, 12, 7]
      legs: 4
      skills: { prc: 1 }
      speed: { walk: 40 }
      attacks:
        Bite:
          icon: fangs
          damage: 1d6 piercing
          save: str
          dc: 11
          effects: { conditions: prone }
          text: A creature it hits falls prone unless it passes a DC 11 Strength save.
      features:
        Keen Hearing and Smell: *keen-hearing-and-smell
    Mule:
      icon: donkey
      text: A tough, sure-footed carrier with opinions.
      disposition: neutral
      cr: 0.125
      hp: 11
      hitDice: 2d8+2
      abilities: [14, 10, 13, 2, 10, 5]
      legs: 4
      speed: { walk: 40 }
      attacks:
        Hooves: { icon: hoof, damage: 1d4 bludgeoning, proficient: false, text: A well-aimed backward kick. }
      features:
        Beast of Burden: { icon: knapsack, text: It carries as much as a Large animal would. }
        Sure-Footed: *sure-footed
    Octopus:
      icon: octopus
      text: A soft, clever escape artist of the reefs.
      size: sm
      hp: 3
      hitDice: 1d6
      abilities: [4, 15, 11, 3, 10, 4]
      legs: 0
      skills: { prc: 1, ste: 1 }
      speed: { walk: 5, swim: 30 }
      senses: { darkvision: 30 }
      attacks:
        Tentacles:
          icon: interlaced-tentacles
          damage: 1 bludgeoning
          ability: dex
          addModifier: false
          effects: { name: Grappled (escape DC 10), conditions: grappled }
          text: Its arms grapple the target (escape DC 10), and can attack nothing else until they let go.
      features:
        Hold Breath: { icon: lungs, text: It can last 30 minutes out of the water. }
        Underwater Camouflage:
          icon: hidden
          text: Stealth has advantage underwater.
          actions:
            activation: free
            self: true
            effects: { bonuses: advantage when ste, lasts: 1 round, endsOn: roll }
        Water Breathing: *water-breathing
        Ink Cloud:
          icon: ink-swirl
          category: action
          text: >-
            Underwater, it darkens everything within 5 feet with ink, and may then Dash as a bonus action. The area is
            heavily obscured for a minute, or until a strong current clears it.
          uses: 1
          per: short
          actions: { area: 5 sphere }
    Owl:
      icon: owl
      text: A soft-winged hunter of the night.
      size: tiny
      hp: 1
      hitDice: 1d4-1
      abilities: [3, 13, 8, 2, 12, 7]
      skills: { prc: 1, ste: 1 }
      speed: { walk: 5, fly: 60 }
      senses: { darkvision: 120 }
      attacks:
        Talons: { icon: bird-claw, damage: 1 slashing, ability: dex, addModifier: false, text: A silent snatch. }
      features:
        Flyby: *flyby
        Keen Hearing and Sight:
          icon: hunter-eyes
          text: Perception by ear or eye has advantage.
          bonuses: [advantage when prc hearing, advantage when prc sight]
    Panther:
      icon: feline
      text: A dark cat that you see only if it lets you.
      cr: 0.25
      hp: 13
      hitDice: 3d8
      abilities: [14, 15, 10, 3, 14, 7]
      legs: 4
      skills: { prc: 1, ste: 2 }
      speed: { walk: 50, climb: 40 }
      attacks:
        Bite: { icon: fangs, damage: 1d6 piercing, text: A bite to the back of the skull. }
        Claw: { icon: claw-slashes, damage: 1d4 slashing, text: "A quick, hooking swipe." }
      features:
        Keen Smell: *keen-smell
        Pounce:
          icon: pounce
          text: >-
            After a straight run of 20 feet, a claw hit that turn floors a creature that fails a DC 12 Strength save. It
            may then bite a prone target as a bonus action.
          actions:
            - { when: melee weapon, save: str, dc: 12, effects: { conditions: prone } }
            - { name: Bite, attack: melee, damage: 1d6 piercing, activation: bonus }
    Plesiosaurus:
      icon: plesiosaurus
      text: A paddling reptile of lakes and seas, half of it neck.
      size: lg
      cr: 2
      hp: 68
      hitDice: 8d10+24
      naturalArmor: 11
      abilities: [18, 15, 16, 2, 12, 5]
      legs: 0
      skills: { prc: 1, ste: 1 }
      speed: { walk: 20, swim: 40 }
      attacks:
        Bite: { icon: fangs, damage: 3d6 piercing, range: 10, text: The head arrives well before the body. }
      features:
        Hold Breath: { icon: lungs, text: One breath lasts it 1 hour. }
    Poisonous Snake:
      icon: rattlesnake
      text: A small viper, exactly where you meant to put your foot.
      size: tiny
      cr: 0.125
      hp: 2
      hitDice: 1d4
      abilities: [2, 16, 11, 1, 10, 3]
      legs: 0
      speed: { swim: 30 }
      senses: { blindsight: 10 }
      attacks:
        Bite:
          icon: fangs
          damage: 1 piercing, 2d4 poison saved
          ability: dex
          addModifier: false
          save: con half
          dc: 10
          text: The poison deals 2d4 more damage, halved by a DC 10 Constitution save.
    Polar Bear:
      icon: polar-bear
      text: A white hunter of the ice, and a strong swimmer.
      size: lg
      cr: 2
      hp: 42
      hitDice: 5d10+15
      naturalArmor: 12
      abilities: [20, 10, 16, 2, 13, 7]
      legs: 4
      skills: { prc: 1 }
      speed: { walk: 40, swim: 30 }
      attacks:
        Bite: { icon: fangs, damage: 1d8 piercing, text: Jaws that haul out seals. }
        Claws: { icon: claw-slashes, damage: 2d6 slashing, text: Paws as wide as shields. }
      features:
        Keen Smell: *keen-smell
        Multiattack: *multiattack
    Pony:
      icon: horse-head
      text: A small, hardy mount for small, hardy riders.
      disposition: neutral
      cr: 0.125
      hp: 11
      hitDice: 2d8+2
      abilities: [15, 10, 13, 2, 11, 7]
      legs: 4
      speed: { walk: 40 }
      attacks:
        Hooves: { icon: hoof, damage: 2d4 bludgeoning, text: A peevish kick. }
    Quipper:
      icon: piranha
      text: A small fish with large teeth and many relations.
      size: tiny
      hp: 1
      hitDice: 1d4-1
      abilities: [2, 16, 9, 1, 7, 2]
      legs: 0
      speed: { walk: 0, swim: 40 }
      senses: { darkvision: 60 }
      attacks:
        Bite: { icon: fangs, damage: 1 piercing, ability: dex, addModifier: false, text: It takes one neat mouthful. }
      features:
        Blood Frenzy: *blood-frenzy
        Water Breathing: *water-breathing
    Rat:
      icon: rat
      text: It lives wherever people do, and eats as well.
      size: tiny
      hp: 1
      hitDice: 1d4-1
      abilities: [2, 11, 9, 2, 10, 4]
      legs: 4
      speed: { walk: 20 }
      senses: { darkvision: 30 }
      attacks:
        Bite:
          icon: fangs
          damage: 1 piercing
          ability: dex
          proficient: false
          addModifier: false
          text: A cornered nip.
      features:
        Keen Smell: *keen-smell
    Raven:
      icon: raven
      text: A clever black bird that repeats what it overhears.
      size: tiny
      hp: 1
      hitDice: 1d4-1
      abilities: [2, 14, 8, 2, 12, 6]
      skills: { prc: 1 }
      speed: { walk: 10, fly: 50 }
      attacks:
        Beak: { icon: triple-beak, damage: 1 piercing, ability: dex, addModifier: false, text: A sharp peck. }
      features:
        Mimicry:
          icon: sound-waves
          text: >-
            It repeats simple noises it has heard, like a whisper or a baby's cry. A DC 10 Insight check sees through
            them.
    Reef Shark:
      icon: shark-fin
      text: A small shark of the shallows, bold in company.
      cr: 0.5
      hp: 22
      hitDice: 4d8+4
      naturalArmor: 11
      abilities: [14, 13, 13, 1, 10, 4]
      legs: 0
      skills: { prc: 1 }
      speed: { walk: 0, swim: 40 }
      senses: { blindsight: 30 }
      attacks:
        Bite: { icon: fangs, damage: 1d8 piercing, text: A slashing pass. }
      features:
        Pack Tactics: *pack-tactics
        Water Breathing: *water-breathing
    Rhinoceros:
      icon: rhinoceros-horn
      text: Short-sighted, thick-skinned and inclined to charge on suspicion.
      size: lg
      cr: 2
      hp: 45
      hitDice: 6d10+12
      naturalArmor: 12
      abilities: [21, 8, 15, 2, 12, 6]
      legs: 4
      speed: { walk: 40 }
      attacks:
        Gore: { icon: bull-horns, damage: 2d8 bludgeoning, text: The horn hooks upward. }
      features:
        Charge:
          icon: charging-bull
          text: >-
            A gore after a straight run of 20 feet that turn deals 2d8 more bludgeoning damage, and floors a creature
            that fails a DC 15 Strength save.
          actions: { when: melee weapon, save: str, dc: 15, damage: 2d8, effects: { conditions: prone } }
    Riding Horse:
      icon: horse-head
      text: A willing mount for the road, with no taste for battle.
      size: lg
      disposition: neutral
      cr: 0.25
      hp: 13
      hitDice: 2d10+2
      abilities: [16, 10, 12, 2, 11, 7]
      legs: 4
      speed: { walk: 60 }
      attacks:
        Hooves: { icon: hoof, damage: 2d4 bludgeoning, text: A panicked lash of the hind legs. }
    Saber-Toothed Tiger:
      icon: saber-toothed-cat-head
      text: A heavy-shouldered cat from an older world.
      size: lg
      cr: 2
      hp: 52
      hitDice: 7d10+14
      abilities: [18, 14, 15, 3, 12, 8]
      legs: 4
      skills: { prc: 1, ste: 2 }
      speed: { walk: 40 }
      attacks:
        Bite: { icon: fangs, damage: 1d10 + 5 piercing, addModifier: false, text: Two fangs like daggers. }
        Claw: { icon: claw-slashes, damage: 2d6 + 5 slashing, addModifier: false, text: It pins with its whole weight. }
      features:
        Keen Smell: *keen-smell
        Pounce:
          icon: pounce
          text: >-
            After a straight run of 20 feet, a claw hit that turn floors a creature that fails a DC 14 Strength save. It
            may then bite a prone target as a bonus action.
          actions:
            - { when: melee weapon, save: str, dc: 14, effects: { conditions: prone } }
            - { name: Bite, attack: melee, damage: 1d10 + 5 piercing, addModifier: false, activation: bonus }
    Scorpion:
      icon: scorpion
      text: The reason to shake out your boots.
      size: tiny
      hp: 1
      hitDice: 1d4-1
      naturalArmor: 11
      abilities: [2, 11, 8, 1, 8, 2]
      legs: 8
      speed: { walk: 10 }
      senses: { blindsight: 10 }
      attacks:
        Sting:
          icon: wasp-sting
          damage: 1 piercing, 1d8 poison saved
          ability: dex
          addModifier: false
          save: con half
          dc: 9
          text: The poison deals 1d8 more damage, halved by a DC 9 Constitution save.
    Sea Horse:
      icon: seahorse
      text: A tiny fish that clings to weed, and has no attack.
      size: tiny
      disposition: neutral
      hp: 1
      hitDice: 1d4-1
      abilities: [1, 12, 8, 1, 10, 2]
      legs: 0
      speed: { walk: 0, swim: 20 }
      features:
        Water Breathing: *water-breathing
    Spider:
      icon: spider-alt
      text: A common spinner of corners and rafters.
      size: tiny
      hp: 1
      hitDice: 1d4-1
      abilities: [2, 14, 8, 1, 10, 2]
      legs: 8
      skills: { ste: 1, prc: 1 }
      speed: { walk: 20, climb: 20 }
      senses: { darkvision: 30 }
      attacks:
        Bite:
          icon: fangs
          damage: 1 piercing, 1d4 poison saved
          ability: dex
          addModifier: false
          save: con
          dc: 9
          text: The venom deals 1d4 poison damage to a victim who fails a DC 9 Constitution save.
      features:
        Spider Climb: { icon: long-legged-spider, text: Walls and ceilings take no check to climb. }
        Web Sense: { icon: spider-eye, text: "Touching a web, it can pinpoint everything else that touches it." }
        Web Walker: { icon: cobweb, text: Webs never slow it. }
    Stirge:
      icon: amber-mosquito
      text: Part bat and part mosquito, and always thirsty.
      size: tiny
      cr: 0.125
      hp: 2
      hitDice: 1d4
      naturalArmor: 11
      abilities: [4, 16, 11, 2, 8, 6]
      legs: 4
      speed: { walk: 10, fly: 40 }
      senses: { darkvision: 60 }
      attacks:
        Blood Drain:
          icon: transfuse
          damage: 1d4 piercing
          ability: dex
          effects: { name: Stirge attached }
          text: >-
            On a hit it latches on and stops attacking. As each of its turns starts, the victim loses 1d4 + 3 hit
            points. It drops off (5 feet of movement) once it has drunk 10 or the victim is dead. Anyone can pull it off
            with an action.
          actions: { name: Drink, activation: free, damage: 1d4 + 3 piercing }
    Tiger:
      icon: tiger
      text: A striped ambusher of the tall grass.
      size: lg
      cr: 1
      hp: 37
      hitDice: 5d10+10
      abilities: [17, 15, 14, 3, 12, 8]
      legs: 4
      skills: { prc: 1, ste: 2 }
      speed: { walk: 40 }
      senses: { darkvision: 60 }
      attacks:
        Bite: { icon: fangs, damage: 1d10 piercing, text: A throttling grip on the neck. }
        Claw: { icon: claw-slashes, damage: 1d8 slashing, text: One blow can stun a buffalo. }
      features:
        Keen Smell: *keen-smell
        Pounce:
          icon: pounce
          text: >-
            After a straight run of 20 feet, a claw hit that turn floors a creature that fails a DC 13 Strength save. It
            may then bite a prone target as a bonus action.
          actions:
            - { when: melee weapon, save: str, dc: 13, effects: { conditions: prone } }
            - { name: Bite, attack: melee, damage: 1d10 piercing, activation: bonus }
    Triceratops:
      icon: triceratops-head
      text: A three-horned grazer that meets every threat head on.
      size: huge
      cr: 5
      hp: 95
      hitDice: 10d12+30
      naturalArmor: 14
      abilities: [22, 9, 17, 2, 11, 5]
      legs: 4
      speed: { walk: 50 }
      attacks:
        Gore: { icon: bull-horns, damage: 4d8 piercing, text: Two lances and a spike. }
        Stomp: { icon: stomp, damage: 3d10 bludgeoning, text: It can bring its feet down only on a prone creature. }
      features:
        Trampling Charge:
          icon: trample
          text: >-
            After a straight run of 20 feet, a hit with its gore that turn floors a creature that fails a DC 13 Strength
            save. It may then trample a prone target as a bonus action.
          actions:
            - { when: melee weapon, save: str, dc: 13, effects: { conditions: prone } }
            - { name: Trample, attack: melee, damage: 3d10 bludgeoning, activation: bonus }
    Tyrannosaurus Rex:
      icon: dinosaur-rex
      text: The greatest of hunting reptiles, felt through the ground before it is seen.
      size: huge
      cr: 8
      hp: 136
      hitDice: 13d12+52
      naturalArmor: 13
      abilities: [25, 10, 19, 2, 12, 9]
      skills: { prc: 1 }
      speed: { walk: 50 }
      attacks:
        Bite:
          icon: fangs
          damage: 4d12 piercing
          range: 10
          effects: { name: Grappled (escape DC 17), conditions: [grappled, restrained] }
          text: >-
            The jaws grapple and restrain a Medium or smaller target (escape DC 17), and can bite nothing else until
            they let go.
        Tail: { icon: reptile-tail, damage: 3d8 bludgeoning, range: 10, text: A swing that snaps saplings. }
      features:
        Multiattack:
          icon: crossed-swords
          category: action
          text: It bites one target and swings its tail at another.
          bonuses: attacks 2
    Vulture:
      icon: vulture
      text: It circles, and can afford to wait.
      hp: 5
      hitDice: 1d8+1
      abilities: [7, 10, 13, 2, 12, 4]
      skills: { prc: 1 }
      speed: { walk: 10, fly: 50 }
      attacks:
        Beak: { icon: triple-beak, damage: 1d4 piercing, ability: dex, text: A testing tug. }
      features:
        Keen Sight and Smell:
          icon: hunter-eyes
          text: Perception by eye or nose has advantage.
          bonuses: [advantage when prc sight, advantage when prc smell]
        Pack Tactics: *pack-tactics
    Warhorse:
      icon: chess-knight
      text: A charger bred for weight and trained to run at spears.
      size: lg
      disposition: neutral
      cr: 0.5
      hp: 19
      hitDice: 3d10+3
      abilities: [18, 12, 13, 2, 12, 7]
      legs: 4
      speed: { walk: 60 }
      attacks:
        Hooves: { icon: hoof, damage: 2d6 bludgeoning, text: "Iron-shod, and aimed." }
      features:
        Trampling Charge:
          icon: trample
          text: >-
            After a straight run of 20 feet, a hit with its hooves that turn floors a creature that fails a DC 14
            Strength save. It may then trample a prone target as a bonus action.
          actions:
            - { when: melee weapon, save: str, dc: 14, effects: { conditions: prone } }
            - { name: Trample, attack: melee, damage: 2d6 bludgeoning, activation: bonus }
    Weasel:
      icon: ermine
      text: A slim, tireless raider of burrows and hen houses.
      size: tiny
      hp: 1
      hitDice: 1d4-1
      abilities: [3, 16, 8, 2, 12, 3]
      legs: 4
      skills: { prc: 1, ste: 1 }
      attacks:
        Bite: { icon: fangs, damage: 1 piercing, ability: dex, addModifier: false, text: "Tiny, and precisely placed." }
      features:
        Keen Hearing and Smell: *keen-hearing-and-smell
    Wolf:
      icon: wolf-head
      text: One holds your eye while the others circle.
      cr: 0.25
      hp: 11
      hitDice: 2d8+2
      naturalArmor: 11
      abilities: [12, 15, 12, 3, 12, 6]
      legs: 4
      skills: { prc: 1, ste: 1 }
      speed: { walk: 40 }
      attacks:
        Bite:
          icon: fangs
          damage: 2d4 piercing
          ability: dex
          save: str
          dc: 11
          effects: { conditions: prone }
          text: A creature it hits falls prone unless it passes a DC 11 Strength save.
      features:
        Keen Hearing and Smell: *keen-hearing-and-smell
        Pack Tactics: *pack-tactics
