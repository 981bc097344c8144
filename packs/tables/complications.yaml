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
    "Complications: City":
      icon: village
      text: What goes wrong in streets, shops and halls when the time pool shows a 1.
      rows:
        The watch:
          icon: guards
          text: Two guards stop the party to ask their business, and will remember their faces.
        Light fingers:
          icon: robber-hand
          text: A cutpurse tries whoever looks richest. Unless their passive Perception is 14 or more, 2d10 coins of their best kind are gone.
        Closing time:
          icon: closed-doors
          text: The place or person that the party wants next has shut or left. It takes a bribe, a break-in or a wait until morning.
        Runaway cart:
          icon: old-wagon
          text: A wagon comes downhill with no driver. Those in the street pass a DC 12 Dexterity save or take 2d6 bludgeoning damage.
        A known face:
          icon: conversation
          text: Someone whom a character owes money or an explanation calls their name across the crowd.
        Shadowed:
          icon: hooded-figure
          text: A rival's informer falls in behind. Until shaken off, they report where the party goes.
        Street closed:
          icon: barrier
          text: A funeral, a parade or a riot fills the way ahead. Going around takes half an hour.
        Mistaken:
          icon: wanted-reward
          text: A shopkeeper is loudly sure that one of the party robbed her last week. A crowd gathers.
        Slops:
          icon: empty-wood-bucket-handle
          text: A bucket is emptied from an upper window. One character reeks, and has disadvantage on Persuasion until washed.
        A toll:
          icon: pay-money
          text: The gang that runs this block wants 5 gp a head, or a favor.
        Fire:
          icon: burning-embers
          text: Smoke pours from a house nearby, and someone is still inside. The whole quarter turns out to look.
        Word gets out:
          icon: public-speaker
          text: The party's questions have been repeated to the very person that they were about.
    "Complications: Dungeon":
      icon: dungeon-gate
      text: What goes wrong underground and in ruins when the time pool shows a 1.
      rows:
        Change of guard:
          icon: boot-prints
          text: The inhabitants make their rounds. They will find what the party last opened, moved or killed.
        Cave-in:
          icon: falling-rocks
          text: The roof sheds stone. Everyone passes a DC 12 Dexterity save or takes 2d6 bludgeoning damage, and the passage narrows to a crawl.
        Burned down:
          icon: torch
          text: Every torch and candle in use gutters out, and each lantern needs a fresh flask.
        Portcullis:
          icon: gate
          text: A grate drops between the first two in the marching order. Lifting it takes a DC 16 Strength check, and it is loud.
        Rising water:
          icon: flood
          text: A cistern has cracked. The lowest rooms flood by a foot each time the pool is rolled.
        Trap reset:
          icon: wolf-trap
          text: Gears turn in the walls. The last trap that the party passed is armed again.
        Scavengers:
          icon: rat
          text: Something has followed the smell of the party's last fight, and is still hungry.
        Bad air:
          icon: poison-cloud
          text: Flames burn low and blue. Anyone who stays ten more minutes passes a DC 11 Constitution save or gains a level of exhaustion.
        Echo:
          icon: sound-waves
          text: A dropped buckle rings down every corridor. The next creatures that the party meets cannot be surprised.
        Marks wiped:
          icon: maze
          text: The party's chalk marks have been rubbed out or redrawn. Finding the way back takes a DC 13 Survival check.
        Grave chill:
          icon: ghost
          text: Something unseen walks through the party. Each passes a DC 11 Wisdom save or is frightened until they leave the room.
        Competition:
          icon: swap-bag
          text: Other delvers are here, a room ahead, and have just picked up what the party came for.
    "Complications: Wilds":
      icon: forest
      text: What goes wrong on the road and in open country when the time pool shows a 1.
      rows:
        Weather turns:
          icon: heavy-rain
          text: Driving rain sets in for 1d4 hours. Tracks wash out, and Perception checks have disadvantage.
        Off the trail:
          icon: compass
          text: The landmarks are wrong. The navigator passes a DC 13 Survival check, or two hours are lost.
        Stalked:
          icon: wolf-head
          text: A hunting beast keeps pace downwind, and waits for a straggler.
        Washed out:
          icon: river
          text: The ford or bridge ahead is gone. The next crossing is an hour upstream, and someone holds it.
        Turned ankle:
          icon: broken-bone
          text: Whoever walks last passes a DC 12 Dexterity save, or is 10 feet slower until a rest.
        Nest:
          icon: wasp-sting
          text: The leader treads on a nest. Everyone within 10 feet passes a DC 11 Constitution save or takes 1d6 poison damage.
        Raided packs:
          icon: raccoon-head
          text: Small thieves have been in the baggage. 1d6 rations are eaten or fouled.
        Fog:
          icon: fog
          text: Mist cuts sight to 30 feet for an hour. Sounds seem to come from the wrong side.
        Bolting:
          icon: horse-head
          text: A mount or pack animal panics and runs with its load. With none, a startled herd comes through.
        Trespass:
          icon: totem
          text: The party has passed somebody's boundary marks, and its wardens step out to say so.
        Hard going:
          icon: mountain-road
          text: Bog, scree or thorn lies across the way. Everyone makes a fatigue save, or the party loses half a day going around.
        Smoke seen:
          icon: campfire
          text: Outlaws have marked the party's trail, and are choosing a place further on.
