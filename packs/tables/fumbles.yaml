- entries:
    Fumbles:
      icon: drop-weapon
      text: What goes wrong when an attack roll shows a 1. Low rolls are mild and high ones nasty.
      die: 100
      rows:
        Stylish Recovery:
          icon: acrobatic
          text: >-
            You turn the miss into a flourish so smoothly that it looks planned. Nothing else happens.
        Poor Choice of Words:
          icon: shouting
          text: >-
            Your battle cry comes out as a squeak, or as somebody's pet name. Everyone within 30 feet hears it.
        Shaken Aim:
        Hat Over the Eyes:
        Burst Seam:
          icon: sewing-needle
          text: >-
            Something you wear splits, loudly, in an undignified place. Mending it takes ten minutes and a needle. If
            you wear nothing, the noise was you.
        Bitten Tongue:
        Bystander Furniture:
          icon: wooden-chair
          text: >-
            The attack wrecks the nearest small, unattended object that is not magical. The DM picks it, and its owner
            will want paying.
        Ringing Ears:
        Stubbed Toe:
        Loose Change:
          icon: two-coins
          text: >-
            Your purse bursts, and up to 2d10 of your least valuable coins roll away. Gathering them takes an action.
            With no coins, you drop a trinket.
        Admiring the Miss:
        Telegraphed:
        What a Racket:
          icon: sound-waves
          text: >-
            The attack hits the loudest thing nearby. Every creature within 300 feet hears it, and you are no longer
            hidden.
        Hiccups:
        Off Balance:
        Wrong Foot Forward:
          icon: footsteps
          text: >-
            You stumble 5 feet to a free space that your target chooses. This provokes no opportunity attack, and
            never takes you over a drop or into a hazard.
        Funny Bone:
        Comic Relief:
        Churned Ground:
          icon: stone-pile
          text: >-
            You tear up the footing. Your space is difficult terrain until someone spends a minute clearing it.
        Guard Down:
        Nicked Edge:
        Stitch:
        Spilled Pack:
          icon: knapsack
          text: >-
            A strap gives. One stowed item of the DM's choice lands unharmed 10 feet away. If you carry nothing, you
            are moved 5 feet back instead.
        Second Thoughts:
        Heartened Foe:
        Slick Underfoot:
        Traded Places:
          icon: body-swapping
          text: >-
            You blunder past your target. If it is within 5 feet, it may swap spaces with you; otherwise it may move
            10 feet. Neither provokes an opportunity attack.
        Sneezing Fit:
        Snagged:
        Butterfingers:
        Recoil:
        In the Way:
          icon: backup
          text: >-
            You lurch across a friend's line. The next attack that an ally makes on your target before your next turn
            has disadvantage.
        Wide Open:
        Lost the Thread:
        Shower of Splinters:
        Flat on Your Face:
        Pulled Muscle:
        Free Shot:
          icon: sword-clash
          text: >-
            You hand your target an opening. If you are within its reach or range, it may spend its reaction on one
            weapon attack against you.
        Grit in the Eyes:
        Jarring Blow:
        Turned Stomach:
        Lost Nerve:
        Like Skittles:
        Tied in Knots:
        Friendly Fire:
          icon: backstab
          text: >-
            Roll the attack again, at no further cost, against the ally nearest your target that it could reach. A hit
            deals half damage and leaves at least 1 hit point. With no such ally, nothing happens.
        Twisted Ankle:
        Split Brow:
        Bad Landing:
        Seeing Stars:
        Utter Shambles:
