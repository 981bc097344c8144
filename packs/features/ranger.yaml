- folder: Class Features/Ranger
  shared: { type: feature }
  entries:
    Favored Enemy:
      icon: hunting-horn
      actions:
        - name: Track
          activation: free
          self: true
          effects: { bonuses: advantage when sur, lasts: 1 hour, endsOn: roll }
        - name: Recall
          activation: free
          self: true
          effects: { bonuses: advantage when check int, lasts: 1 minute, endsOn: roll }
      text: >-
        Choose a creature type other than humanoid, or else two humanoid peoples. You have advantage on Survival checks
        to track them and Intelligence checks to remember things about them, and you learn one of their languages, if
        any. Choose again at 6th and 14th level.
    Natural Explorer:
      icon: compass
      actions:
        name: In favored terrain
        activation: free
        self: true
        effects: { bonuses: roll @prof when check, lasts: 1 hour, endsOn: roll }
      text: >-
        Choose arctic, coast, desert, forest, grassland, mountain or swamp, and another at 6th and 10th level.
        Intelligence and Wisdom checks about that terrain count your proficiency twice, in skills you are trained in.

        On a journey of an hour or more there, rough ground does not slow your party and only magic gets it lost. You
        stay watchful whatever else you do, sneak at full pace when alone, and forage double. Tracks tell you how many
        passed, how big they were and when.
    Spellcasting (Ranger):
      icon: falling-leaf
      text: >-
        From 2nd level you cast ranger spells with Wisdom: save DC 8 + proficiency + its modifier, and proficiency + its
        modifier to hit. Slots return on a long rest.

        You start with two spells and learn one at each odd level, of any level you have slots for. At each new level
        you may also swap one.
    Ranger Archetype:
      icon: quiver
      text: >-
        At 3rd level, choose your calling. The Hunter gains Hunter's Prey at once, Defensive Tactics at 7th level,
        Multiattack at 11th and Superior Hunter's Defense at 15th.
    Primeval Awareness:
      icon: third-eye
      category: action
      actions: { self: true, pay: slot }
      text: >-
        Spend a spell slot. For a minute per slot level you know which of these are within a mile, or 6 miles in favored
        terrain: aberrations, celestials, dragons, elementals, fey, fiends, undead. You do not learn where or how many.
    Hide in Plain Sight:
      icon: hidden
      actions: { activation: long, self: true, effects: { bonuses: roll 10 when ste } }
      text: >-
        Take 1 minute to daub yourself with mud, leaves or the like. Pressed against something solid and at least your
        size, you have +10 to Stealth. Moving, acting or reacting spoils the camouflage.
    Vanish:
      icon: footsteps
      category: bonus
      actions: { name: Hide, self: true, check: ste }
      text: >-
        Hiding takes you only a bonus action. Only magic can track you, unless you mean to leave a trail.
    Feral Senses:
      icon: beast-eye
      text: >-
        Not seeing a target gives your attacks no disadvantage. Unless blinded or deafened, you know where each
        invisible creature within 30 feet is, if it has not hidden from you.
    Foe Slayer:
      icon: target-arrows
      uses: 1
      per: turn
      actions:
        - { name: Damage, when: attack, oncePerTurn: true, damage: "@abilities.wis.mod" }
        - name: Aim
          activation: free
          self: true
          effects: { bonuses: roll @abilities.wis.mod when attack, lasts: makerStart, endsOn: roll }
      text: >-
        Once on each of your turns, an attack on a favored enemy adds your Wisdom modifier either to hit or to damage.
        You may decide after the roll, until it takes effect.

- folder: Class Features/Ranger/Hunter
  shared: { type: feature }
  entries:
    Hunter's Prey:
      icon: wolf-trap
      text: >-
        At 3rd level, take one of three: Colossus Slayer, for more damage to the wounded; Giant Killer, to strike back
        at big foes; or Horde Breaker, for an attack on a second foe.
    "Hunter's Prey: Colossus Slayer":
      icon: giant
      actions: { when: weapon hurt, oncePerTurn: true, damage: 1d8 }
      text: >-
        Once a turn, a weapon hit on a creature that is already missing hit points deals 1d8 more damage.
    "Hunter's Prey: Giant Killer":
      icon: ogre
      category: reaction
      actions: {}
      text: >-
        Just after a Large or bigger creature you see within 5 feet attacks you, hit or miss, your reaction gives you an
        attack on it.
    "Hunter's Prey: Horde Breaker":
      icon: striking-arrows
      uses: 1
      per: turn
      actions: { activation: free, self: true }
      text: >-
        Once on each of your turns, follow a weapon attack with another from that weapon. Its target must be a second
        creature in range, within 5 feet of the first.
    Defensive Tactics:
      icon: arrows-shield
      text: >-
        At 7th level, take one of three: Escape the Horde, against opportunity attacks; Multiattack Defense, against
        repeated blows; or Steel Will, against fear.
    "Defensive Tactics: Escape the Horde":
      icon: running-ninja
      actions:
        activation: free
        self: true
        effects: { name: Escape the Horde, bonuses: guarded, lasts: 1 round, endsOn: roll }
      text: >-
        Anyone who makes an opportunity attack on you has disadvantage.
    "Defensive Tactics: Multiattack Defense":
      icon: shield-echoes
      actions:
        activation: free
        self: true
        effects: { name: Multiattack Defense, bonuses: ac 4, lasts: makerStart }
      text: >-
        Once a creature has hit you, your AC is 4 higher against its other attacks that turn.
    "Defensive Tactics: Steel Will":
      icon: brain
      bonuses: advantage when save frightened
      text: >-
        Your saves against fear have advantage.
    Multiattack (Hunter):
      icon: double-shot
      text: >-
        At 11th level, take one of two: Volley, to shoot everyone in a small area, or Whirlwind Attack, to strike
        everyone beside you.
    "Multiattack: Volley":
      icon: arrow-cluster
      category: action
      actions: { area: 10 sphere, range: 600 }
      text: >-
        Pick a point you see in your weapon's range, and shoot once at as many creatures within 10 feet of it as you
        like. Each takes its own attack roll and piece of ammunition.
    "Multiattack: Whirlwind Attack":
      icon: spinning-sword
      category: action
      actions: { area: 5 sphere }
      text: >-
        Make one melee attack on each creature you choose within 5 feet, rolling for each.
    Superior Hunter's Defense:
      icon: spiked-armor
      text: >-
        At 15th level, take one of three: Evasion, to escape blasts; Stand Against the Tide, to redirect a miss; or
        Uncanny Dodge, to halve a hit.
    "Superior Hunter's Defense: Stand Against the Tide":
      icon: wave-strike
      category: reaction
      actions: {}
      text: >-
        When a foe's melee attack misses you, make it aim that attack again at another creature that you pick, other
        than itself.
