- entries:
    Complications:
      icon: sands-of-time
      text: What goes wrong when the time pool shows a 1. Copy it into the world and rewrite the rows to suit a place.
      rows:
        Footsteps:
          icon: boot-prints
          text: A patrol is heading this way. The party has about a minute to hide, leave or get ready.
        Guttering light:
          icon: candle-flame
          text: A draught kills the party's brightest flame. If they carry none, a light they did not kindle appears ahead.
        Spotted:
          icon: semi-closed-eye
          text: Something small has seen the party and is running off to tell something larger.
        The way back closes:
          icon: locked-door
          text: A door swings shut, a rope is cut or a bank gives way. Returning takes work or another route.
        Bad footing:
          icon: falling-rocks
          text: The ground shifts under whoever leads. They pass a DC 12 Dexterity save, or take 1d6 bludgeoning damage and fall prone.
        Wear and tear:
          icon: sword-break
          text: Something in use catches, bends or cracks. One held or worn item loses 1d4 hit points.
        Spoiled supplies:
          icon: maggot
          text: Damp or vermin have been at a pack. One character loses 1d4 rations or torches.
        Frayed nerves:
          icon: screaming
          text: A cry comes from close by and stops short. Everyone makes a stress save, or a DC 10 Wisdom save against a minute of fright.
        Hungry local:
          icon: bestial-fangs
          text: A predator has the party's scent. It trails them and strikes when someone is alone or hurt.
        Alarm:
          icon: ringing-bell
          text: The inhabitants know that something is wrong. For the next hour, doors are barred and sentries doubled.
        Foul air:
          icon: poison-cloud
          text: Smoke, spores or marsh gas roll in. Anyone who lingers passes a DC 11 Constitution save or is poisoned for ten minutes.
        Too late:
          icon: empty-hourglass
          text: The opposition gets a step ahead. A prisoner is moved, a prize is packed up or a rite begins.
