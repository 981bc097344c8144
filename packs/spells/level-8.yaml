- folder: Level 8
  shared: { type: spell, level: 8 }
  entries:
    Animal Shapes:
      icon: bear-head
      school: trs
      range: 30 feet
      duration: 24 hours
      concentration: true
      classes: [druid]
      actions:
        - { effects: {}, creatures: { use: transform, type: beast, limit: "16" } }
      text: >-
        Any willing creatures you see become beasts of up to Large size and challenge 4, each as you choose; a later
        action changes the forms. Each takes its beast's statistics and hit points, keeping its alignment and mental
        scores. It cannot speak, cast spells or use its gear, which melds into it.

        At 0 hit points or death it reverts, with the hit points it had before, less any damage left over.
    Antimagic Field:
      icon: cancel
      school: abj
      range: Self
      duration: 1 hour
      concentration: true
      material: iron filings
      classes: [cleric, wizard]
      actions: { effects: {} }
      text: >-
        Magic fails within 10 feet of you, wherever you go, unless it comes from a god or artifact. No spell can be cast
        there or reach in, though its slot is still spent. Ongoing magic is suspended while its time runs on. Magic
        items are ordinary, as is a magic weapon used on someone inside; a missile wakes as it leaves.

        Teleporting and planar travel fail in both directions, portals shut, and summoned or conjured things vanish
        until the field moves on. It cannot be dispelled, and two fields do not cancel.
    Antipathy/Sympathy:
      icon: magnet
      school: enc
      time: 1 hour
      range: 60 feet
      duration: 10 days
      material: alum in vinegar to repel, or honey to attract
      classes: [druid, wizard]
      actions:
        - {}
        - { name: Antipathy, save: wis, pay: none, effects: { conditions: frightened } }
        - { name: Sympathy, save: wis, pay: none, effects: {} }
      text: >-
        A creature or object of up to Huge size, or an area within a 200-foot cube, repels or draws one kind of
        intelligent creature. One that sees it or comes within 60 feet makes a Wisdom save.

        Antipathy: on a failure it is frightened whenever it is that near or in sight, and must move to the nearest safe
        spot out of view.

        Sympathy: on a failure it must move towards the target each turn, and will not leave. It saves again if the
        target harms it.

        A victim also saves every 24 hours, and on ending a turn out of sight and beyond 60 feet. Success frees it,
        shows that the urge was magic, and protects it for a minute.
    Clone:
      icon: dna1
      school: nec
      time: 1 hour
      range: Touch
      material: a 1,000 gp diamond and a cubic inch of the creature's flesh, which are used up, and a sealable 2,000 gp vessel of Medium size, which is not
      cost: 3000
      consumed: true
      classes: [wizard]
      text: >-
        A copy of a living creature, younger if you wish, matures in the sealed vessel over 120 days and keeps for as
        long as it is undisturbed. If the original then dies, its soul, if willing and free, wakes in the copy with all
        its memories and abilities but no gear. The old remains can never be raised.
    Control Weather:
      icon: sun-cloud
      school: trs
      time: 10 minutes
      range: Self
      duration: 8 hours
      concentration: true
      material: lit incense, and earth and wood stirred in water
      classes: [cleric, druid, wizard]
      actions: { effects: {} }
      text: >-
        While you stay under open sky, you rule the weather for 5 miles. Shift each scale below by one step, and turn
        the wind as you like. That takes 1d4 times 10 minutes, after which you may shift them again. The weather drifts
        back afterwards.

        Sky: clear, light cloud, overcast or fog, rain or hail or snow, downpour or blizzard.

        Heat: unbearable, hot, warm, cool, cold, arctic.

        Wind: calm, moderate, strong, gale, storm.
    Demiplane:
      icon: doorway
      school: con
      range: 60 feet
      duration: 1 hour
      components: S
      classes: [warlock, wizard]
      text: >-
        A shadowy door fit for Medium creatures appears on a flat surface you see. It leads to a new, bare room of wood
        or stone, 30 feet each way; or to one you made before; or to another caster's whose nature and contents you
        know. When the spell ends, whatever is inside is shut in.
    Dominate Monster:
      icon: brain-tentacle
      school: enc
      range: 60 feet
      duration: 1 hour
      concentration: true
      classes: [bard, sorcerer, warlock, wizard]
      actions:
        - { save: wis, terms: saveAdvantage when fighting, effects: { conditions: charmed } }
        - { name: Save after damage, save: wis, pay: none }
      text: >-
        A creature you see is charmed unless it passes a Wisdom save, with advantage if your side is fighting it. It
        saves again whenever it is damaged. While you are conscious and on its plane, it obeys simple telepathic orders,
        which take no action, and otherwise looks after itself. An action gives you exact control until your next turn
        ends, and lets you spend your reaction to use its own.

        It lasts 8 hours from a 9th-level slot.
    Earthquake:
      icon: earth-crack
      school: evo
      range: 500 feet
      duration: 1 minute
      concentration: true
      material: dirt, rock and clay
      classes: [cleric, druid, sorcerer]
      actions:
        - { save: dex, area: 100 sphere, effects: { name: Prone, conditions: prone, lasts: forever } }
        - {
            name: Tremor,
            save: dex,
            area: 100 sphere,
            pay: none,
            effects: { name: Prone, conditions: prone, lasts: forever },
          }
        - { name: Keep concentration, save: con, pay: none }
        - {
            name: Collapse,
            save: dex half,
            damage: 5d6 bludgeoning,
            pay: none,
            effects: { name: Prone, conditions: prone, lasts: forever },
          }
      text: >-
        The ground heaves within 100 feet of a point you see, and is difficult terrain. Those on it need a Constitution
        save to keep concentrating. As you cast and as each of your turns ends, they fall prone unless they pass a
        Dexterity save. The DM may add the following.

        Fissures: as your next turn starts, 1d6 cracks cross the area, 10 feet wide and 1d10 times 10 deep. A creature
        over one falls in unless it passes a Dexterity save, and a building over one collapses.

        Buildings: each takes 50 bludgeoning damage as you cast and as each of your turns starts. A collapse deals 5d6
        bludgeoning damage within half its height, and leaves victims prone and buried; a Dexterity save halves the
        damage and avoids the rest. Digging out takes an action and an Athletics check, usually at DC 20.
    Feeblemind:
      icon: brain-freeze
      school: enc
      range: 150 feet
      material: marbles of clay, crystal, glass or stone
      classes: [bard, druid, warlock, wizard]
      actions:
        - { damage: 4d6 psychic }
        - { name: Shatter the mind, save: int, pay: none, effects: {} }
      text: >-
        A creature you see takes 4d6 psychic damage, and then makes an Intelligence save. On a failure its Intelligence
        and Charisma drop to 1. It cannot cast spells, activate magic items, understand language or communicate, though
        it still knows, follows and protects its friends. It saves again every 30 days. Greater Restoration, Heal or
        Wish also cures it.
    Glibness:
      icon: lips
      school: trs
      range: Self
      duration: 1 hour
      components: V
      classes: [bard, warlock]
      actions: { effects: { bonuses: dieAtLeast 15 when cha } }
      text: >-
        You may count the d20 of any Charisma check as a 15, and magic that tests for lies always finds you truthful.
    Holy Aura:
      icon: spiked-halo
      school: abj
      range: Self
      duration: 1 minute
      concentration: true
      material: a little reliquary holding a holy relic
      cost: 1000
      classes: [cleric]
      actions:
        - { range: 30, effects: { bonuses: [advantage when save, guarded] } }
        - { name: Flash, save: con, range: 30, pay: none, effects: { conditions: blinded } }
      text: >-
        Creatures you choose within 30 feet as you cast glow dimly for 5 feet. Their saves have advantage, and attacks
        on them have disadvantage. A fiend or undead that hits one in melee is blinded for the rest of the spell, unless
        it passes a Constitution save.
    Incendiary Cloud:
      icon: burning-embers
      school: con
      range: 150 feet
      duration: 1 minute
      concentration: true
      classes: [sorcerer, wizard]
      actions:
        - { save: dex half, area: 20 sphere, damage: 10d8 fire }
        - { name: Embers, save: dex half, damage: 10d8 fire, pay: none }
      text: >-
        Smoke and embers heavily obscure a sphere of 20-foot radius, flowing round corners. A creature takes 10d8 fire
        damage, halved by a Dexterity save, if it is there as the cloud appears, first enters on a turn, or ends a turn
        there. As each of your turns starts it drifts 10 feet away from you, on a heading you pick. A wind of 10 miles
        an hour clears it.
    Maze:
      icon: maze
      school: con
      range: 60 feet
      duration: 10 minutes
      concentration: true
      classes: [wizard]
      actions: { effects: {} }
      text: >-
        A creature you see vanishes into a labyrinth outside the world. It escapes by spending an action and passing a
        DC 20 Intelligence check, as a minotaur or goristro always does. When it escapes or the spell ends, it returns
        to its space or the nearest empty one.
    Mind Blank:
      icon: brain-stem
      school: abj
      range: Touch
      duration: 24 hours
      classes: [bard, wizard]
      actions: { effects: { bonuses: [immunity psychic, conditionImmunity charmed] } }
      text: >-
        A willing creature is immune to psychic damage, charm, divination, and any reading of its thoughts or feelings.
        Not even Wish can sway its mind or learn about it.
    Power Word Stun:
      icon: knocked-out-stars
      school: enc
      range: 60 feet
      components: V
      classes: [bard, sorcerer, warlock, wizard]
      actions:
        - { effects: { conditions: stunned, bonuses: hitPointsUpTo 150 } }
        - { name: Recover, save: con, pay: none }
      text: >-
        A creature you see is stunned if it has 150 hit points or fewer. A Constitution save as each of its turns ends
        lets it recover.
    Sunburst:
      icon: sun-radiations
      school: evo
      range: 150 feet
      material: fire and a sunstone
      classes: [druid, sorcerer, wizard]
      actions:
        {
          save: con half,
          area: 60 sphere,
          damage: 12d6 radiant,
          terms: [saveDisadvantage when undead, saveDisadvantage when ooze],
          effects: { conditions: blinded, lasts: 1 minute, repeatSave: true },
        }
      text: >-
        Sunlight blazes for 60 feet around a point, dispelling darkness made by spells. It deals 12d6 radiant damage and
        blinds for a minute. A Constitution save halves the damage and spares the eyes; oozes and the undead have
        disadvantage on it. The blinded save again as each of their turns ends.
