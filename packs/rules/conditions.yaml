- entries:
    Conditions:
      pages:
        Blinded: >-
          It sees nothing, so any check that needs sight fails. Its attacks have disadvantage, and foes attack it with
          advantage.
        Charmed: >-
          It will not attack its charmer, nor aim any harmful ability or magic at them. The charmer's social checks
          with it have advantage.
        Deafened: It hears nothing, so any check that needs hearing fails.
        Exhaustion: >-
          There are six levels, and each brings the burdens of all those below it. 1: checks have disadvantage. 2: half
          speed. 3: attacks and saves have disadvantage. 4: half the hit point maximum. 5: speed 0. 6: death.

          A long rest with food and drink takes one level away.
        Frightened: >-
          While it can see what it fears, its attacks and checks have disadvantage. It never chooses to go nearer to
          that thing.
        Grappled: >-
          Its speed is 0, whatever would raise it. It is free once the grappler is incapacitated, or once something
          puts it beyond the grappler's reach.

          To escape takes an action: its Athletics or Acrobatics against the grappler's Athletics.
        Incapacitated: It has neither actions nor reactions, and cannot keep up a concentration.
        Invisible: >-
          Only magic or a special sense can see it, and it can try to hide anywhere, though its noise and tracks can
          still give its place away. Its attacks have advantage, and foes attack it with disadvantage.
        Paralyzed: >-
          It is incapacitated, motionless and mute, and fails every Strength and Dexterity save. Foes attack it with
          advantage, and each hit from 5 feet or closer is critical.
        Petrified: >-
          It has turned to stone or the like, with the mundane things that it carries, and is ten times as heavy. It
          does not age, move, speak or notice anything, and is incapacitated.

          Foes attack it with advantage, and it fails every Strength and Dexterity save. It resists all damage. No new
          poison or disease takes hold, and any that it had waits until it is flesh again.
        Poisoned: Its attacks and checks have disadvantage.
        Prone: >-
          It can only crawl until it stands, which takes half its speed. Its attacks have disadvantage. Foes within 5
          feet attack it with advantage, and those further off with disadvantage.
        Restrained: >-
          Its speed is 0, whatever would raise it. Its attacks and Dexterity saves have disadvantage, and foes attack
          it with advantage.
        Stunned: >-
          It is incapacitated and motionless, and can barely get a word out. It fails every Strength and Dexterity
          save, and foes attack it with advantage.
        Unconscious: >-
          It lets go of what it holds and falls prone. It is incapacitated, motionless, mute and unaware, and fails
          every Strength and Dexterity save. Foes attack it with advantage, and each hit from 5 feet or closer is
          critical.
