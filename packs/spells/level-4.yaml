- folder: Level 4
  shared: { type: spell, level: 4 }
  entries:
    Arcane Eye:
      icon: eyeball
      school: div
      range: 30 feet
      duration: 1 hour
      concentration: true
      material: bat fur
      classes: [cleric, wizard]
      actions: { self: true, effects: {} }
      text: >-
        You see in all directions through an invisible floating eye, which has darkvision to 30 feet. An action moves it
        30 feet, any distance from you on the same plane. Solid things stop it, but an inch-wide gap lets it by.
    Banishment:
      icon: vortex
      school: abj
      range: 60 feet
      duration: 1 minute
      concentration: true
      material: something that the target loathes
      classes: [cleric, paladin, sorcerer, warlock, wizard]
      actions: { save: cha, effects: { conditions: incapacitated } }
      text: >-
        A creature you see vanishes unless it passes a Charisma save. A native of this plane waits, incapacitated, in a
        harmless demiplane. Any other goes to its home plane, and stays there if the spell runs its full minute.
        Otherwise it returns as the spell ends, to its space or the nearest empty one.

        Each slot level above 4th adds a target.
    Black Tentacles:
      icon: tentacles-barrier
      school: con
      range: 90 feet
      duration: 1 minute
      concentration: true
      material: a piece of giant octopus or giant squid
      classes: [wizard]
      actions:
        - { area: 20 cube }
        - {
            name: Seize,
            save: dex,
            damage: 3d6 bludgeoning,
            pay: none,
            effects: { conditions: restrained, bonuses: ongoing 3d6 bludgeoning },
          }
      text: >-
        Tentacles make a 20-foot square you see difficult terrain. A creature that starts its turn there, or first
        enters on a turn, passes a Dexterity save or takes 3d6 bludgeoning damage and is restrained. One already held
        takes that damage as its turn starts, with no save. An action and a Strength or Dexterity check against your
        spell DC frees it.
    Blight:
      icon: dead-wood
      school: nec
      range: 30 feet
      classes: [druid, sorcerer, warlock, wizard]
      actions:
        {
          save: con half,
          damage: 8d8 necrotic,
          scaling: 1d8,
          terms: [only when living, saveDisadvantage when plant, fullDamage when plant],
        }
      text: >-
        A creature you see withers for 8d8 necrotic damage, halved by a Constitution save. Constructs and the undead are
        unharmed. A plant creature or magical plant saves with disadvantage, against maximum damage. An ordinary plant
        just dies.

        Each slot level above 4th adds 1d8 damage.
    Compulsion:
      icon: puppet
      school: enc
      range: 30 feet
      duration: 1 minute
      concentration: true
      classes: [bard]
      actions:
        - { save: wis, terms: spares when charmed, effects: { repeatSave: true } }
        - { name: Point the way, pay: none, activation: bonus }
      text: >-
        Creatures you pick, which you see and which hear you, make a Wisdom save; those immune to charm pass. With a
        bonus action each turn you name a level direction. Those that failed must spend all the movement they can going
        that way on their next turn, though they may act first, and then save again. They provoke opportunity attacks,
        but stop short of plainly deadly hazards.
    Confusion:
      icon: misdirection
      school: enc
      range: 90 feet
      duration: 1 minute
      concentration: true
      material: three nutshells
      classes: [bard, druid, sorcerer, wizard]
      actions: { save: wis, area: 10 sphere, effects: { bonuses: noReactions, repeatSave: true } }
      text: >-
        Creatures within 10 feet of a point make a Wisdom save, and again as each of their turns ends if they fail. The
        confused have no reactions, and start each turn with a d10.

        1: no action, and all movement in a random direction (d8). 2 to 6: no action or movement. 7 or 8: a melee attack
        on a random creature in reach, or else nothing. 9 or 10: a normal turn.

        Each slot level above 4th adds 5 feet to the radius.
    Conjure Minor Elementals:
      icon: spark-spirit
      school: con
      time: 1 minute
      range: 90 feet
      duration: 1 hour
      concentration: true
      classes: [druid, wizard]
      actions:
        - { name: One, scaleEvery: 2, creatures: { type: elemental, limit: "8", count: 1, more: 1 } }
        - { name: Two, scaleEvery: 2, creatures: { type: elemental, limit: "4", count: 2, more: 2 } }
        - { name: Four, scaleEvery: 2, creatures: { type: elemental, limit: "2", count: 4, more: 4 } }
        - { name: Eight, scaleEvery: 2, creatures: { type: elemental, limit: "1", count: 8, more: 8 } }
      text: >-
        Elementals appear in empty spaces you see: one of challenge 2, two of 1, four of 1/2 or eight of 1/4, or weaker.
        They are friendly, share one initiative and obey your spoken orders, which take no action; without orders they
        only defend themselves. Each vanishes at 0 hit points or with the spell.

        A 6th-level slot doubles their number, and an 8th triples it.
    Conjure Woodland Beings:
      icon: fairy-wand
      school: con
      range: 60 feet
      duration: 1 hour
      concentration: true
      material: a holly berry for each creature
      classes: [druid, ranger]
      actions:
        - { name: One, scaleEvery: 2, creatures: { type: fey, limit: "8", count: 1, more: 1 } }
        - { name: Two, scaleEvery: 2, creatures: { type: fey, limit: "4", count: 2, more: 2 } }
        - { name: Four, scaleEvery: 2, creatures: { type: fey, limit: "2", count: 4, more: 4 } }
        - { name: Eight, scaleEvery: 2, creatures: { type: fey, limit: "1", count: 8, more: 8 } }
      text: >-
        Fey appear in empty spaces you see: one of challenge 2, two of 1, four of 1/2 or eight of 1/4, or weaker. They
        are friendly, share one initiative and obey your spoken orders, which take no action; without orders they only
        defend themselves. Each vanishes at 0 hit points or with the spell.

        A 6th-level slot doubles their number, and an 8th triples it.
    Control Water:
      icon: big-wave
      school: trs
      range: 300 feet
      duration: 10 minutes
      concentration: true
      material: a little water and dust
      classes: [cleric, druid, wizard]
      actions:
        - { area: 100 cube }
        - { name: Whirlpool, save: str half, damage: 2d8 bludgeoning, pay: none }
        - {
            name: Struggle in the whirlpool,
            activation: free,
            pay: none,
            effects: { bonuses: disadvantage when check ath, lasts: 1 round, endsOn: roll },
          }
      text: >-
        Command the open water in a 100-foot cube. An action repeats or changes the effect.

        Flood: it rises 20 feet. In a large body, a 20-foot wave crosses the area each round instead, carrying vessels
        of up to Huge size and capsizing them 25 percent of the time.

        Part: a trench opens across the area, and takes a round to refill.

        Redirect: it flows as you say within the area, even uphill.

        Whirlpool: in water at least 50 feet square and 25 deep, a funnel 25 feet tall and 5 to 50 wide drags everything
        within 25 feet 10 feet closer. Swimming away takes an Athletics check against your spell DC. A creature that
        starts its turn in the funnel, or first enters on a turn, takes 2d8 bludgeoning damage and is caught; a Strength
        save halves this and keeps it free. Escape then takes an action and that check, with disadvantage. Objects
        inside take 2d8 each round.
    Death Ward:
      icon: ankh
      school: abj
      range: Touch
      duration: 8 hours
      classes: [cleric, paladin]
      actions: { effects: { bonuses: endure } }
      text: >-
        Once, damage that would drop the creature to 0 hit points leaves it at 1, or an effect that would kill it
        outright without damage fails. That ends the spell.
    Dimension Door:
      icon: magic-portal
      school: con
      range: 500 feet
      components: V
      classes: [bard, sorcerer, warlock, wizard]
      actions:
        - { self: true }
        - { name: Mishap, damage: 4d6 force, pay: none }
      text: >-
        Teleport to any spot in range that you can see, picture, or give by distance and direction. You take what you
        can carry, and may bring one willing creature within 5 feet that is no bigger than you and not overloaded. If
        the spot is occupied, nobody moves and each traveller takes 4d6 force damage.
    Divination:
      icon: crystal-ball
      school: div
      range: Self
      ritual: true
      material: incense and an offering that suits your faith
      cost: 25
      consumed: true
      classes: [druid]
      text: >-
        Ask a god or its servants one question about something due within 7 days. The answer is true, if perhaps a
        riddle or omen, and takes no account of later changes in circumstance. Each casting after the first between long
        rests adds a 25 percent chance, rolled in secret, of a random answer.
    Dominate Beast:
      icon: wolf-head
      school: enc
      range: 60 feet
      duration: 1 minute
      concentration: true
      classes: [druid, sorcerer]
      actions:
        - { save: wis, terms: saveAdvantage when fighting, effects: { conditions: charmed } }
        - { name: Save after damage, save: wis, pay: none }
      text: >-
        A beast you see is charmed unless it passes a Wisdom save, with advantage if your side is fighting it. It saves
        again whenever it is damaged. While you are conscious and on its plane, it obeys simple telepathic orders, which
        take no action, and otherwise looks after itself. An action gives you exact control until your next turn ends,
        and lets you spend your reaction to use its own.

        It lasts 10 minutes from a 5th-level slot, an hour from a 6th, and 8 hours from a 7th.
    Fabricate:
      icon: anvil-impact
      school: trs
      time: 10 minutes
      range: 120 feet
      classes: [wizard]
      text: >-
        Raw material you see becomes a finished thing of the same stuff and quality. It fits a 10-foot cube or eight
        joined 5-foot cubes, or one 5-foot cube if of stone, metal or other mineral. Fine work such as weapons, armour,
        glass or jewellery needs proficiency with the craft's tools. Creatures and magic items can be neither made nor
        used up.
    Faithful Hound:
      icon: sitting-dog
      school: con
      range: 30 feet
      duration: 8 hours
      material: a little silver whistle, a bone and thread
      classes: [wizard]
      actions:
        - {}
        - { name: Bite, attack: melee, range: 100, damage: 4d8 piercing, pay: none }
      text: >-
        A watchdog that only you see, and nothing can harm, guards an empty space. It barks when anything Small or
        larger comes within 30 feet without your password, seeing the invisible and ethereal and ignoring illusions. As
        each of your turns starts it bites one foe within 5 feet of it, with your spell attack bonus, for 4d8 piercing
        damage. It goes if you are over 100 feet away, or with your action.
    Fire Shield:
      icon: fire-shield
      school: evo
      range: Self
      duration: 10 minutes
      material: phosphorus or a firefly
      classes: [wizard]
      actions:
        - { name: Warm, effects: { bonuses: resistance cold } }
        - { name: Chill, effects: { bonuses: resistance fire } }
        - { name: Burn attacker, range: 5, damage: 2d8 fire, pay: none }
        - { name: Freeze attacker, range: 5, damage: 2d8 cold, pay: none }
      text: >-
        Thin flames wrap you, bright for 10 feet and dim for 10 more. Warm ones resist cold, and deal 2d8 fire damage to
        whoever hits you in melee from within 5 feet. Chill ones resist fire, and deal 2d8 cold damage instead. An
        action dismisses them.
    Freedom of Movement:
      icon: acrobatic
      school: abj
      range: Touch
      duration: 1 hour
      material: a leather thong tied round a limb
      classes: [bard, cleric, druid, ranger]
      actions:
        {
          effects:
            { bonuses: [conditionImmunity paralyzed when magic, conditionImmunity restrained when magic, unslowed] },
        }
      text: >-
        A willing creature ignores difficult terrain, and magic cannot slow, paralyze or restrain it. For 5 feet of
        movement it slips any ordinary bond or grapple. It moves and attacks underwater without penalty.
    Giant Insect:
      icon: scorpion
      school: trs
      range: 30 feet
      duration: 10 minutes
      concentration: true
      classes: [druid]
      actions:
        - { name: Centipedes, creatures: { names: Giant Centipede, count: 10 } }
        - { name: Spiders, creatures: { names: Giant Spider, count: 3 } }
        - { name: Wasps, creatures: { names: Giant Wasp, count: 5 } }
        - { name: Scorpions, creatures: { names: Giant Scorpion, count: 1 } }
      text: >-
        Ten centipedes, five wasps, three spiders or one scorpion become the giant kind; the DM may allow similar
        vermin. They obey your voice and act on your turn. One shrinks back at 0 hit points, or when you spend an action
        to release it.
    Greater Invisibility:
      icon: invisible-face
      school: ill
      range: Touch
      duration: 1 minute
      concentration: true
      classes: [bard, sorcerer, wizard]
      actions: { effects: { conditions: invisible } }
      text: >-
        You or the creature you touch turns invisible, with all it keeps on its person. Attacking and casting do not end
        it.
    Guardian of Faith:
      icon: guarded-tower
      school: con
      range: 30 feet
      duration: 8 hours
      components: V
      classes: [cleric]
      actions:
        - { area: 10 sphere }
        - { name: Smite, save: dex half, damage: 20 radiant, pay: none }
      text: >-
        A Large spectral sentry hovers in an empty space you see. A foe that moves within 10 feet of it, for the first
        time on a turn, takes 20 radiant damage, halved by a Dexterity save. It fades after dealing 60 damage in all.
    Hallucinatory Terrain:
      icon: hills
      school: ill
      time: 10 minutes
      range: 300 feet
      duration: 24 hours
      material: a pebble, a twig and a green leaf
      classes: [bard, druid, warlock, wizard]
      actions: { area: 150 cube }
      text: >-
        Natural ground in a 150-foot cube takes on the look, sound and smell of another kind. Buildings, gear and
        creatures are unchanged, and so is the feel of it, which often gives it away. Failing that, careful study and an
        Investigation check against your spell DC reduce it to a faint overlay.
    Ice Storm:
      icon: icicles-aura
      school: evo
      range: 300 feet
      material: dust and a little water
      classes: [druid, sorcerer, wizard]
      actions: { save: dex half, area: 20 cylinder, damage: "2d8 bludgeoning, 4d6 cold", scaling: 1d8 }
      text: >-
        Hail pounds a column 20 feet in radius and 40 high, for 2d8 bludgeoning and 4d6 cold damage, halved by a
        Dexterity save. The ground is difficult terrain until your next turn ends.

        Each slot level above 4th adds 1d8 bludgeoning damage.
    Locate Creature:
      icon: sniffing-dog
      school: div
      range: Self
      duration: 1 hour
      concentration: true
      material: a bloodhound's hair
      classes: [bard, cleric, druid, paladin, ranger, wizard]
      actions: { effects: {} }
      text: >-
        Within 1,000 feet you sense the bearing and motion of a creature you know, or of the closest of a kind that you
        have seen from 30 feet or nearer. A changed shape hides it, as does running water 10 feet wide between you.
    Phantasmal Killer:
      icon: spectre
      school: ill
      range: 120 feet
      duration: 1 minute
      concentration: true
      classes: [wizard]
      actions:
        - { save: wis, effects: { conditions: frightened } }
        - { name: Nightmare, save: wis, damage: 4d10 psychic, scaling: 1d10, pay: none }
      text: >-
        A creature you see faces its worst fear, which nobody else perceives, and is frightened unless it passes a
        Wisdom save. It then saves as each of its turns starts: failure deals 4d10 psychic damage, and success ends the
        spell.

        Each slot level above 4th adds 1d10 damage.
    Polymorph:
      icon: frog
      school: trs
      range: 60 feet
      duration: 1 hour
      concentration: true
      material: a cocoon
      classes: [bard, druid, sorcerer, wizard]
      actions:
        - { save: wis, effects: {}, creatures: { use: transform, type: beast } }
        - { name: Willing, effects: {}, creatures: { use: transform, type: beast } }
      text: >-
        A creature you see becomes a beast whose challenge is no more than its own challenge or level. The unwilling
        resist with a Wisdom save, which shapechangers always pass. It takes all the beast's statistics and hit points,
        keeping only alignment and personality. It cannot speak, cast spells or use its gear, which melds into it.

        At 0 hit points or death it reverts, with the hit points it had before, less any damage left over.
    Private Sanctum:
      icon: locked-fortress
      school: abj
      time: 10 minutes
      range: 120 feet
      duration: 24 hours
      material: lead sheet, clouded glass, cotton and ground chrysolite
      classes: [wizard]
      actions: { area: 100 cube }
      text: >-
        Ward a cube of 5 to 100 feet against any of these: sound across its edge; sight across its edge, darkvision
        included; divination sensors; divination aimed at those inside; teleporting in or out; planar travel. An action
        dismisses it. A year of daily castings on one spot makes it permanent.

        Each slot level above 4th adds 100 feet to the cube.
    Resilient Sphere:
      icon: crystal-shine
      school: evo
      range: 30 feet
      duration: 1 minute
      concentration: true
      material: matching half-globes of crystal and gum arabic
      classes: [wizard]
      actions:
        - { save: dex, effects: { bonuses: immunity } }
        - { name: Willing, effects: { bonuses: immunity } }
      text: >-
        A weightless globe of force seals in a creature or object of up to Large size. The unwilling dodge it with a
        Dexterity save. No matter, energy, spell or damage passes either way, though the occupant can breathe. It can
        spend an action to roll the globe at half speed, and others can carry it. Only Disintegrate destroys the globe,
        sparing what is inside.
    Secret Chest:
      icon: locked-chest
      school: con
      range: Touch
      material: a superb chest worth 5,000 gp, and a matching miniature worth 50 gp
      cost: 5050
      classes: [wizard]
      text: >-
        Touch the chest and its miniature to send it to the Ethereal Plane, with up to 12 cubic feet of lifeless
        contents. An action touching the miniature calls it to within 5 feet of you; an action touching both sends it
        back.

        After 60 days, each day adds a 5 percent chance that the spell ends. It also ends if you recast it, if the
        miniature is destroyed, or with your action. A chest that is away then is lost for ever.
    Stone Shape:
      icon: stone-crafting
      school: trs
      range: Touch
      material: clay, roughly moulded to the shape you want
      classes: [cleric, druid, wizard]
      text: >-
        Stone up to 5 feet each way, or a stone object of up to Medium size, takes any form you like: a weapon, a
        coffer, a crawlway, a sealed door. It can have two hinges and a latch, but no finer mechanism.
    Stoneskin:
      icon: rock-golem
      school: abj
      range: Touch
      duration: 1 hour
      concentration: true
      material: diamond dust
      cost: 100
      consumed: true
      classes: [druid, ranger, sorcerer, wizard]
      actions:
        {
          effects: { bonuses: [mundaneResistance bludgeoning, mundaneResistance piercing, mundaneResistance slashing] },
        }
      text: >-
        A willing creature's flesh hardens. It resists bludgeoning, piercing and slashing damage that is not magical.
    Wall of Fire:
      icon: fire-zone
      school: evo
      range: 120 feet
      duration: 1 minute
      concentration: true
      material: a lump of phosphorus
      classes: [druid, sorcerer, wizard]
      actions:
        - { save: dex half, area: 60x1 line, damage: 5d8 fire, scaling: 1d8 }
        - { name: Burn, damage: 5d8 fire, scaling: 1d8, pay: none }
      text: >-
        Opaque flame 20 feet high and a foot thick rises from a solid surface, as a 60-foot wall or a ring 20 feet
        across. Creatures in it as it appears take 5d8 fire damage, halved by a Dexterity save. Afterwards it deals 5d8,
        with no save, to one that first enters it on a turn, or ends a turn in it or within 10 feet of the one side you
        chose.

        Each slot level above 4th adds 1d8 damage.
