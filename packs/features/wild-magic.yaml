- folder: Wild Magic
  shared: { type: feature }
  entries:
    Backwash:
      icon: splash
      actions: { activation: free, self: true, damage: 2d6 force, magical: true }
      text: >-
        The loose magic takes the shortest way to ground, which is you. You take 2d6 force damage.
    Leaden Bones:
      icon: weight
      actions:
        activation: free
        self: true
        effects: { bonuses: [speedHalved, advantage when save str], lasts: 1 minute }
      text: >-
        You weigh four times as much for a minute. Your speed is halved, and you have advantage on Strength saves.
    Porcelain Skin:
      icon: porcelain-vase
      actions:
        activation: free
        self: true
        effects: { bonuses: [ac 2, vulnerability bludgeoning], lasts: 1 minute }
      text: >-
        You are glazed white, with a pattern of blue willows. For a minute you have +2 AC and are vulnerable to
        bludgeoning damage.
    Sudden Frost:
      icon: snowflake-2
      actions:
        activation: free
        area: 10 sphere
        save: dex
        dc: 13
        effects: { conditions: prone }
        magical: true
      text: >-
        Glassy ice flashes over the ground and is gone. Every other creature within 10 feet of you passes a DC 13
        Dexterity save or falls prone.
    Borrowed Tomorrow:
      icon: sundial
      actions: { activation: free, self: true, effects: { bonuses: extraAction, lasts: bearerEnd } }
      text: >-
        A few seconds arrive early. You have one more action on your next turn, and tomorrow you will be slightly late
        for everything.
    Stag's Crown:
      icon: deer-head
      actions:
        activation: free
        self: true
        effects: { bonuses: [advantage when itm, disadvantage when ste], lasts: 1 hour }
      text: >-
        You grow wide antlers, and shed them after an hour. Until then you have advantage on Intimidation checks and
        disadvantage on Stealth checks.
    Woolly Air:
      icon: sheep
      actions:
        activation: free
        area: 15 sphere
        effects: { conditions: deafened, bonuses: resistance thunder, lasts: 1 minute }
      text: >-
        Fleece fills the ears of every creature within 15 feet, you included. For a minute they are deafened and resist
        thunder damage.
    Kindly Static:
      icon: static
      actions:
        activation: free
        self: true
        effects: { bonuses: damage 1d4 lightning when attack, lasts: 1 minute }
      text: >-
        Sparks crawl over your hands. For a minute your attacks deal an extra 1d4 lightning damage.
    Taken Root:
      icon: tree-roots
      actions:
        activation: free
        self: true
        effects: { bonuses: [immobile, temporaryEachTurn 5], lasts: 2 rounds }
      text: >-
        Your feet put down roots. For 2 rounds your speed is 0, and you gain 5 temporary hit points as each of your
        turns starts.
    Moth Eyes:
      icon: butterfly
      actions:
        activation: free
        self: true
        effects: { bonuses: [darkvision 120, disadvantage when save charmed], lasts: 1 hour }
      text: >-
        Your eyes grow huge and dark, and bright things fascinate you. For an hour you have darkvision to 120 feet,
        and disadvantage on saves against being charmed.
    Peal of Bells:
      icon: ringing-bell
      actions:
        activation: free
        area: 10 sphere
        save: con half
        dc: 13
        damage: 2d6 thunder
        magical: true
      text: >-
        You ring like a temple bell. Every other creature within 10 feet of you takes 2d6 thunder damage, or half with
        a DC 13 Constitution save.
    Rubber Limbs:
      icon: spring
      actions:
        activation: free
        self: true
        effects: { bonuses: [resistance bludgeoning, disadvantage when attack weapon], lasts: 1 minute }
      text: >-
        Your bones go bendy. For a minute you resist bludgeoning damage, and have disadvantage on weapon attacks.
    Smell of Baking:
      icon: bread
      actions: { activation: free, area: 15 sphere, temporary: 1d8 }
      text: >-
        The air turns warm and smells of fresh loaves. Every other creature within 15 feet of you, friend or foe,
        gains 1d8 temporary hit points.
    Glass Head:
      icon: brain
      actions:
        activation: free
        self: true
        effects: { bonuses: [fail when dec, vulnerability psychic], lasts: 10 minutes }
      text: >-
        Your thoughts drift above you as little pictures. For 10 minutes you fail Deception checks and are vulnerable
        to psychic damage.
    Gecko Grip:
      icon: gecko
      actions:
        activation: free
        self: true
        effects: { bonuses: [climb 30, disadvantage when slt], lasts: 10 minutes }
      text: >-
        Everything sticks to your palms. For 10 minutes you have a climbing speed of 30 feet, and disadvantage on
        Sleight of Hand checks.
    Hot Handle:
      icon: burning-embers
      actions:
        activation: free
        self: true
        damage: 1d4 fire
        effects: { bonuses: dropped }
        magical: true
      text: >-
        Your hands glow like a stove. You take 1d4 fire damage and drop a weapon that you hold.
    Second Opinion:
      icon: imp-laugh
      actions: { activation: free, self: true, effects: { bonuses: inspiration 1d8, lasts: 1 hour } }
      text: >-
        A thumb-sized copy of you sits on your shoulder with one good idea. Once within an hour, add 1d8 to an attack,
        check or save after seeing the roll.
    Stage Fright:
      icon: theater-curtains
      actions:
        activation: free
        self: true
        save: wis
        dc: 13
        effects: { conditions: frightened, lasts: 1 minute, repeatSave: true }
        magical: true
      text: >-
        You feel a vast audience fall silent. Pass a DC 13 Wisdom save or be frightened for a minute, with nowhere to
        flee from. Save again as each of your turns ends.
    Tin Ear:
      icon: anvil
      actions: { activation: free, self: true, effects: { bonuses: spellDC -2, lasts: 1 minute } }
      text: >-
        Every incantation comes out a little flat. For a minute the DC of your spells is 2 lower.
    Perfect Pitch:
      icon: musical-notes
      actions:
        activation: free
        self: true
        effects: { bonuses: [spellDC 1, roll 1 when attack spell], lasts: 1 minute }
      text: >-
        You can hear the note that magic hums. For a minute your spells have +1 to their DC and to hit.
    Pepper Cloud:
      icon: chili-pepper
      actions:
        activation: free
        area: 15 sphere
        save: con
        dc: 13
        effects: { bonuses: [noReactions, disadvantage when concentration], lasts: bearerEnd }
        magical: true
      text: >-
        Red dust bursts from your sleeves. Every other creature within 15 feet of you makes a DC 13 Constitution save.
        On a failure it takes no reactions, and has disadvantage on saves to keep concentration, until its next turn
        ends.
    Paper Thin:
      icon: paper
      actions:
        activation: free
        self: true
        effects: { bonuses: [guarded when ranged, vulnerability fire, vulnerability slashing], lasts: 2 rounds }
      text: >-
        You are as flat as a playing card for 2 rounds, and can slide under doors. Ranged attacks on you have
        disadvantage, and you are vulnerable to fire and slashing damage.
    Old Scars Close:
      icon: healing
      actions: { activation: free, self: true, healing: 2d8 }
      text: >-
        Time runs backward over your skin. You regain 2d8 hit points and lose your favorite scar.
    Lodestone:
      icon: magnet
      actions:
        activation: free
        self: true
        effects: { bonuses: exposed when weapon, lasts: bearerEnd }
      text: >-
        Blades, arrows and even teeth lean toward you. Weapon attacks on you have advantage until the end of your next
        turn.
    Gills:
      icon: tropical-fish
      actions: { activation: free, self: true, effects: { bonuses: [swim 40, speed -10], lasts: 1 hour } }
      text: >-
        You sprout gills and flippers for an hour. You breathe water as well as air, swim at 30 feet, and are 10 feet
        slower otherwise.
    Thistledown:
      icon: dandelion-flower
      actions:
        activation: free
        self: true
        effects: { bonuses: [fly 15, disadvantage when save str], lasts: 1 minute }
      text: >-
        You weigh no more than a seed. For a minute you fly at 15 feet and have disadvantage on Strength saves, and
        then you drift gently down.
    Bramble Ring:
      icon: thorny-vine
      actions:
        activation: free
        area: 10 sphere
        save: str
        dc: 13
        effects: { conditions: restrained, lasts: bearerEnd }
        magical: true
      text: >-
        Briars heavy with fruit whip out of the ground. Every other creature within 10 feet of you passes a DC 13
        Strength save or is restrained until its next turn ends.
    Spell Hangover:
      icon: dead-head
      actions:
        activation: free
        self: true
        effects: { bonuses: roll -1d4 when save, lasts: 10 minutes }
      text: >-
        You get the morning after with none of the night before. For 10 minutes you subtract 1d4 from your saves.
    Oilskin Aura:
      icon: magic-shield
      actions:
        activation: free
        self: true
        effects: { bonuses: [advantage when save magic, noHealing], lasts: 1 minute }
      text: >-
        Magic beads on you and runs off, and so does comfort. For a minute you have advantage on saves against magic,
        and cannot regain hit points.
    Portrait Flash:
      icon: sunbeams
      actions:
        activation: free
        area: 15 sphere
        save: con
        dc: 13
        effects: { conditions: blinded, lasts: bearerEnd }
        magical: true
      text: >-
        A white flash prints your outline on the nearest surface. Every other creature within 15 feet of you passes a
        DC 13 Constitution save or is blinded until its next turn ends.
    Sour Spit:
      icon: acid-blob
      actions:
        activation: free
        self: true
        save: con
        dc: 13
        effects: { bonuses: ongoing 1d4 acid, lasts: 3 rounds, repeatSave: true }
        magical: true
      text: >-
        The spell curdles in your mouth. Pass a DC 13 Constitution save or take 1d4 acid damage as each of your turns
        starts, for 3 rounds. Save again as each turn ends.
    Hare's Heart:
      icon: rabbit
      actions:
        activation: free
        self: true
        effects: { bonuses: [speedDoubled, disengaged, disadvantage when save frightened], lasts: bearerEnd }
      text: >-
        Your pulse races and your nose twitches. Until the end of your next turn your speed is doubled, you provoke no
        opportunity attacks, and you have disadvantage on saves against fear.
    Rust Bloom:
      icon: rusty-sword
      actions:
        activation: free
        self: true
        effects: { bonuses: [chipped 1d4, ac -1 when armored], lasts: 1 hour }
      text: >-
        Orange mold races over your gear. A weapon that you carry loses 1d4 hit points, and for an hour your AC in
        armor is 1 lower.
    Contagious Yawn:
      icon: sleepy
      actions:
        activation: free
        area: 20 sphere
        save: wis
        dc: 13
        effects: { bonuses: [speedHalved, roll -2 when attack], lasts: bearerEnd }
        magical: true
      text: >-
        You yawn a visible, violet yawn. Every other creature within 20 feet of you makes a DC 13 Wisdom save. On a
        failure it has half speed and −2 to hit until its next turn ends.
    Dropped Stitch:
      icon: hourglass
      actions:
        activation: free
        self: true
        effects: { conditions: stunned, bonuses: resistance, lasts: bearerStart }
      text: >-
        Time skips you, and you hang gray and still. Until your next turn starts you are stunned, and resist all
        damage.
    Thinned Out:
      icon: ghost
      actions:
        activation: free
        self: true
        damage: 1d8 necrotic
        effects: { bonuses: [disadvantage when check str, disadvantage when save con], lasts: 10 minutes }
        magical: true
      text: >-
        Some of you leaves with the spell. You take 1d8 necrotic damage, and for 10 minutes have disadvantage on
        Strength checks and Constitution saves.
    Guardian Moth:
      icon: fairy-wings
      actions: { activation: free, self: true, effects: { bonuses: endure, lasts: 1 hour } }
      text: >-
        A silver moth settles on your collar for an hour. The first time damage would drop you to 0 hit points, you
        drop to 1 and the moth turns to ash.
    Overflow:
      icon: magic-swirl
      actions:
        activation: free
        area: 20 sphere
        save: dex half
        dc: 13
        damage: 3d6 force
        magical: true
      text: >-
        All the tangled magic lets go at once, in colors that have no names. Every other creature within 20 feet of
        you takes 3d6 force damage, or half with a DC 13 Dexterity save.
