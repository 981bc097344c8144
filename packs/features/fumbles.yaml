- folder: Fumbles
  shared: { type: feature }
  entries:
    Shaken Aim:
      icon: archery-target
      actions:
        activation: free
        self: true
        effects: { bonuses: roll -2 when attack, lasts: 1 minute, endsOn: roll }
      text: >-
        The miss nags at you. Your next attack within a minute has −2 to hit.
    Hat Over the Eyes:
      icon: pointy-hat
      actions:
        activation: free
        self: true
        effects: { bonuses: disadvantage when check sight, lasts: bearerEnd }
      text: >-
        A hat, hood or lock of hair slips down. Until the end of your next turn you have disadvantage on checks that
        rely on sight.
    Bitten Tongue:
      icon: tongue
      actions: { activation: free, self: true, damage: 1 piercing }
      text: >-
        Your teeth snap shut with the effort. You take 1 piercing damage and lisp for the rest of the fight, which
        does not hinder spells.
    Ringing Ears:
      icon: ringing-bell
      actions: { activation: free, self: true, effects: { conditions: deafened, lasts: bearerEnd } }
      text: >-
        The attack goes off with a crack right beside your head. You are deafened until the end of your next turn.
    Stubbed Toe:
      icon: barefoot
      actions: { activation: free, self: true, effects: { bonuses: speed -10, lasts: bearerEnd } }
      text: >-
        You step into the attack, and into something hard. Your speed is 10 feet lower until the end of your next
        turn.
    Admiring the Miss:
      icon: distraction
      actions: { activation: free, self: true, effects: { bonuses: noReactions, lasts: bearerStart } }
      text: >-
        You cannot help watching where that one went. You take no reactions until your next turn starts.
    Telegraphed:
      icon: eye-target
      actions: { activation: free, effects: { bonuses: ac 2, lasts: makerEnd } }
      text: >-
        Your target has seen how you do it. It has +2 AC until the end of your next turn.
    Hiccups:
      icon: bubbles
      actions:
        activation: free
        self: true
        effects: { bonuses: [disadvantage when ste, disadvantage when concentration], lasts: 10 minutes }
      text: >-
        You gulp air at the worst moment. For 10 minutes you have disadvantage on Stealth checks and on saves to keep
        concentration.
    Off Balance:
      icon: tightrope
      actions:
        activation: free
        self: true
        effects: { bonuses: disadvantage when save dex, lasts: bearerEnd }
      text: >-
        You end up on one foot. You have disadvantage on Dexterity saves until the end of your next turn.
    Funny Bone:
      icon: elbow-pad
      actions:
        activation: free
        self: true
        effects: { bonuses: disadvantage when attack, lasts: 1 minute, endsOn: roll }
      text: >-
        You knock a joint, and the limb fizzes. Your next attack within a minute has disadvantage.
    Comic Relief:
      icon: jester-hat
      actions: { activation: free, temporary: 1d6 }
      text: >-
        Your target laughs, and feels much better for it. It gains 1d6 temporary hit points.
    Guard Down:
      icon: broken-shield
      actions: { activation: free, self: true, effects: { bonuses: ac -2, lasts: bearerStart } }
      text: >-
        You lean too far in. Your AC is 2 lower until your next turn starts.
    Nicked Edge:
      icon: cracked-saber
      actions:
        activation: free
        self: true
        effects: { bonuses: [chipped 1, roll -1 when attack], lasts: bearerEnd }
      text: >-
        A jolt runs up your arm, and you have −1 to hit until the end of your next turn. The weapon you used loses 1
        hit point; after a spell, that is one you carry. Natural weapons lose none.
    Stitch:
      icon: lungs
      actions: { activation: free, self: true, effects: { bonuses: speedHalved, lasts: bearerEnd } }
      text: >-
        A cramp catches you under the ribs. Your speed is halved until the end of your next turn.
    Second Thoughts:
      icon: uncertainty
      actions:
        activation: free
        self: true
        effects: { bonuses: damage -2 when attack, lasts: 1 minute }
      text: >-
        You start holding back. For a minute your attacks deal 2 less damage.
    Heartened Foe:
      icon: muscle-up
      actions:
        activation: free
        effects: { bonuses: advantage when attack, lasts: bearerEnd, endsOn: roll }
      text: >-
        Your target decides that you are nothing to fear. Its next attack before its next turn ends has advantage.
    Slick Underfoot:
      icon: banana-peel
      actions: { activation: free, self: true, save: dex, dc: 12, effects: { conditions: prone } }
      text: >-
        Your heel finds the one slippery spot. Pass a DC 12 Dexterity save or fall prone.
    Sneezing Fit:
      icon: nose-side
      actions:
        activation: free
        self: true
        effects: { bonuses: [noReactions, disadvantage when check], lasts: bearerEnd }
      text: >-
        You raise a cloud of dust and breathe all of it. Until the end of your next turn you take no reactions and
        have disadvantage on ability checks.
    Snagged:
      icon: fishing-hook
      actions: { activation: free, self: true, effects: { bonuses: immobile, lasts: bearerEnd } }
      text: >-
        A hem, strap or claw catches fast. Your speed is 0 until the end of your next turn, unless someone spends an
        action to free you.
    Butterfingers:
      icon: drop-weapon
      actions:
        activation: free
        self: true
        effects: { bonuses: [dropped, noReactions], lasts: bearerStart }
      text: >-
        You clutch at the air, and take no reactions until your next turn starts. The weapon you used falls at your
        feet; after a spell, that is one you hold. Natural weapons stay on.
    Recoil:
      icon: knockout
      actions: { activation: free, self: true, damage: 1d4 bludgeoning }
      text: >-
        The force of the attack comes back the way it went. You take 1d4 bludgeoning damage.
    Wide Open:
      icon: targeted
      actions: { activation: free, self: true, effects: { bonuses: exposed, lasts: bearerStart } }
      text: >-
        You finish with your back turned. Attacks on you have advantage until your next turn starts.
    Lost the Thread:
      icon: brain-freeze
      actions:
        activation: free
        self: true
        effects:
          {
            bonuses: [disadvantage when save int, disadvantage when save wis, disadvantage when save cha],
            lasts: bearerEnd,
          }
      text: >-
        For a moment you forget what you were doing. You have disadvantage on Intelligence, Wisdom and Charisma saves
        until the end of your next turn.
    Shower of Splinters:
      icon: shatter
      actions: { activation: free, area: 5 sphere, save: dex, dc: 12, damage: 1d4 piercing }
      text: >-
        You hit the ground hard enough to break it. Every other creature within 5 feet of you passes a DC 12 Dexterity
        save or takes 1d4 piercing damage.
    Flat on Your Face:
      icon: falling
      actions: { activation: free, self: true, effects: { conditions: prone } }
      text: >-
        The attack goes one way and your feet go the other. You fall prone.
    Pulled Muscle:
      icon: biceps
      actions:
        activation: free
        self: true
        effects: { bonuses: [disadvantage when check str, disadvantage when save str], lasts: short }
      text: >-
        Something twangs. You have disadvantage on Strength checks and saves until you finish a rest.
    Grit in the Eyes:
      icon: blindfold
      actions:
        activation: free
        self: true
        save: con
        dc: 12
        effects: { conditions: blinded, lasts: bearerEnd }
      text: >-
        Dirt flies back into your face. Pass a DC 12 Constitution save or be blinded until the end of your next turn.
    Jarring Blow:
      icon: sword-break
      actions:
        activation: free
        self: true
        effects: { bonuses: [chipped 1d4, damage -1 when attack], lasts: 1 minute }
      text: >-
        You strike something far harder than you meant to, and for a minute your attacks deal 1 less damage. The
        weapon you used loses 1d4 hit points; after a spell, that is one you carry. Natural weapons lose none.
    Turned Stomach:
      icon: vomiting
      actions:
        activation: free
        self: true
        save: con
        dc: 12
        effects: { conditions: poisoned, lasts: 1 minute, repeatSave: true }
      text: >-
        You spin right round, and your last meal keeps going. Pass a DC 12 Constitution save or be poisoned for a
        minute, saving again as each of your turns ends.
    Lost Nerve:
      icon: screaming
      actions:
        activation: free
        self: true
        save: wis
        dc: 12
        effects: { conditions: frightened, lasts: bearerEnd }
      text: >-
        You see clearly how this could end. Pass a DC 12 Wisdom save or be frightened of your target until the end of
        your next turn.
    Like Skittles:
      icon: bowling-strike
      actions: { activation: free, area: 5 sphere, save: str, dc: 12, effects: { conditions: prone } }
      text: >-
        You flail into everyone near. Every other creature within 5 feet of you, friend or foe, passes a DC 12
        Strength save or falls prone.
    Tied in Knots:
      icon: knot
      actions: { activation: free, self: true, effects: { conditions: restrained, lasts: bearerStart } }
      text: >-
        Limbs, straps and clothing all end up in one place. You are restrained until your next turn starts.
    Twisted Ankle:
      icon: broken-bone
      actions:
        activation: free
        self: true
        effects: { bonuses: [speed -10, disadvantage when acr], lasts: short }
      text: >-
        Your foot stays put while the rest of you turns. Until you finish a rest, your speed is 10 feet lower and you
        have disadvantage on Acrobatics checks.
    Split Brow:
      icon: bleeding-eye
      actions:
        activation: free
        self: true
        damage: 1d4 slashing
        effects: { bonuses: disadvantage when attack far, lasts: 1 minute }
      text: >-
        Something whips back and opens your forehead. You take 1d4 slashing damage, and for a minute have disadvantage
        on attacks at anything more than 5 feet away.
    Bad Landing:
      icon: tripwire
      actions: { activation: free, self: true, damage: 1d6 bludgeoning, effects: { conditions: prone } }
      text: >-
        You leave the ground altogether, and come down on a corner. You take 1d6 bludgeoning damage and fall prone.
    Seeing Stars:
      icon: knocked-out-stars
      actions:
        activation: free
        self: true
        save: con
        dc: 12
        effects: { conditions: stunned, lasts: bearerStart }
      text: >-
        Nobody is sure how, but you hit your own head. Pass a DC 12 Constitution save or be stunned until your next
        turn starts.
    Utter Shambles:
      icon: broken-axe
      actions:
        activation: free
        self: true
        effects: { conditions: prone, bonuses: [dropped, chipped 1d4] }
      text: >-
        Everything goes wrong at once, and you fall prone. The weapon you used loses 1d4 hit points and skids 10 feet
        away; after a spell, that is one you hold. Natural weapons are spared.
