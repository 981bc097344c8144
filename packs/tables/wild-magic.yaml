- entries:
    Wild Magic:
      icon: magic-swirl
      text: What loose magic does to the one who set it loose.
      die: 100
      rows:
        Backwash:
        Unreliable Narrator:
          icon: talk
          text: >-
            For 10 minutes a calm voice, audible within 15 feet, describes what you do. It gets your motives slightly
            wrong.
        Leaden Bones:
        Porcelain Skin:
        Indoor Weather:
          icon: raining
          text: >-
            A cloud the size of a pillow follows you for an hour and drizzles. It puts out any open flame you carry,
            and would fill a waterskin.
        Sudden Frost:
        Borrowed Tomorrow:
        Stag's Crown:
        Swapped Voices:
          icon: conversation
          text: >-
            You and the nearest creature that can speak have each other's voices until dawn. Spells are not hindered.
        Woolly Air:
        Kindly Static:
        Taken Root:
        Doors Take Offense:
          icon: closed-doors
          text: >-
            Every unlocked door, lid and shutter within 60 feet slams if it was open, and flies open if it was shut.
        Moth Eyes:
        Peal of Bells:
        Late Shadow:
          icon: shadow-follower
          text: >-
            Until dawn your shadow does everything three seconds after you do, and with visible reluctance.
        Rubber Limbs:
        Smell of Baking:
        Glass Head:
        Coins Hatch:
          icon: scarab-beetle
          text: >-
            Up to 2d6 of your least valuable coins grow legs and hide about your person. They are still good money, if
            a merchant can catch them.
        Gecko Grip:
        Hot Handle:
        Second Opinion:
        Stage Fright:
        The Room Turns:
          icon: clockwise-rotation
          text: >-
            The ground within 15 feet of you makes a half turn, carrying each creature on it to the opposite side of
            you. One whose new space is blocked or unsafe stays put.
        Tin Ear:
        Perfect Pitch:
        Pepper Cloud:
        Rhyme Tax:
          icon: quill-ink
          text: >-
            For 10 minutes, whatever you say is heard as humming unless it rhymes. Spells are not hindered.
        Paper Thin:
        Old Scars Close:
        Lodestone:
        Return Address:
          icon: envelope
          text: >-
            A sealed letter drops at your feet. It was meant for someone within a mile, and the DM decides who and
            what it says.
        Gills:
        Thistledown:
        Bramble Ring:
        Ink Runs:
          icon: ink-swirl
          text: >-
            All ordinary writing within 30 feet crawls off its pages and mills about on the floor. It is back in an
            hour, with the spelling corrected.
        Spell Hangover:
        Oilskin Aura:
        Portrait Flash:
        Loyal Goose:
          icon: goose
          text: >-
            A goose appears and follows you until dawn. It cannot be harmed, takes no part in fights, and honks
            whenever anyone within 10 feet of it tells you a lie.
        Sour Spit:
        Hare's Heart:
        Rust Bloom:
        Someone Noticed:
          icon: all-seeing-eye
          text: >-
            A great eye opens in the air, looks at each creature in turn, and closes. A powerful being of the DM's
            choice now knows your name and where you were.
        Contagious Yawn:
        Dropped Stitch:
        Thinned Out:
        Guardian Moth:
        Overflow:
