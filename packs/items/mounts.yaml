- folder: Mounts and Vehicles/Mounts
  shared: { type: gear, material: other }
  entries:
    Camel:
      icon: camel
      price: 50 gp
      actions: { name: Place, activation: free, creatures: { names: Camel } }
      text: >-
        A sour-tempered mount that goes days without water. Speed 50 feet. Carries 480 lb, or pulls five times that,
        counting the vehicle.
    Donkey:
      icon: donkey
      price: 8 gp
      actions: { name: Place, activation: free, creatures: { names: Mule } }
      text: >-
        A small, patient pack animal. Speed 40 feet. Carries 420 lb, or pulls five times that, counting the vehicle.
    Draft Horse:
      icon: horse-head
      price: 50 gp
      actions: { name: Place, activation: free, creatures: { names: Draft Horse } }
      text: >-
        Bred for the plough and the wagon. Speed 40 feet. Carries 540 lb, or pulls five times that, counting the
        vehicle.
    Elephant:
      icon: elephant
      price: 200 gp
      actions: { name: Place, activation: free, creatures: { names: Elephant } }
      text: >-
        A huge mount, with room for several riders. Speed 40 feet. Carries 1,320 lb, or pulls five times that,
        counting the vehicle.
    Mastiff:
      icon: sitting-dog
      price: 25 gp
      actions: { name: Place, activation: free, creatures: { names: Mastiff } }
      text: >-
        A hound big enough for a Small rider. Speed 40 feet. Carries 195 lb, or pulls five times that, counting the
        vehicle.
    Mule:
      icon: donkey
      price: 8 gp
      actions: { name: Place, activation: free, creatures: { names: Mule } }
      text: >-
        A sure-footed pack animal for rough trails. Speed 40 feet. Carries 420 lb, or pulls five times that, counting
        the vehicle.
    Pony:
      icon: horse-head
      price: 30 gp
      actions: { name: Place, activation: free, creatures: { names: Pony } }
      text: >-
        A hardy mount for a Small rider. Speed 40 feet. Carries 225 lb, or pulls five times that, counting the vehicle.
    Riding Horse:
      icon: horse-head
      price: 75 gp
      actions: { name: Place, activation: free, creatures: { names: Riding Horse } }
      text: >-
        A quick mount for the road, unused to battle. Speed 60 feet. Carries 480 lb, or pulls five times that,
        counting the vehicle.
    Warhorse:
      icon: mounted-knight
      price: 400 gp
      actions: { name: Place, activation: free, creatures: { names: Warhorse } }
      text: >-
        Trained to charge and to stand the din of battle. Speed 60 feet. Carries 540 lb, or pulls five times that,
        counting the vehicle.

- folder: Mounts and Vehicles/Barding
  entries:
    Padded Barding:
      base: Padded Armor
      price: 20 gp
      weight: 16
      text: Quilting, cut to fit a mount. It protects the animal as padded armor does a person.
    Leather Barding:
      base: Leather Armor
      price: 40 gp
      weight: 20
      text: Boiled leather, cut to fit a mount. It protects the animal as leather armor does a person.
    Studded Leather Barding:
      base: Studded Leather Armor
      price: 180 gp
      weight: 26
      text: Riveted leather, cut to fit a mount. It protects the animal as studded leather armor does a person.
    Hide Barding:
      base: Hide Armor
      price: 40 gp
      weight: 24
      text: Layered pelts, cut to fit a mount. It protects the animal as hide armor does a person.
    Chain Shirt Barding:
      base: Chain Shirt
      price: 200 gp
      weight: 40
      text: Light mail, cut to fit a mount. It protects the animal as chain shirt does a person.
    Scale Mail Barding:
      base: Scale Mail
      price: 200 gp
      weight: 90
      text: Overlapping scales, cut to fit a mount. It protects the animal as scale mail does a person.
    Breastplate Barding:
      base: Breastplate
      price: 1600 gp
      weight: 40
      text: A steel chest piece, cut to fit a mount. It protects the animal as breastplate does a person.
    Half Plate Barding:
      base: Half Plate Armor
      price: 3000 gp
      weight: 80
      text: Partial plate, cut to fit a mount. It protects the animal as half plate armor does a person.
    Ring Mail Barding:
      base: Ring Mail
      price: 120 gp
      weight: 80
      text: Ringed leather, cut to fit a mount. It protects the animal as ring mail does a person.
    Chain Mail Barding:
      base: Chain Mail
      price: 300 gp
      weight: 110
      text: Heavy mail, cut to fit a mount. It protects the animal as chain mail does a person.
    Splint Barding:
      base: Splint Armor
      price: 800 gp
      weight: 120
      text: Steel strips, cut to fit a mount. It protects the animal as splint armor does a person.
    Plate Barding:
      base: Plate Armor
      price: 6000 gp
      weight: 130
      text: Full plate, cut to fit a mount. It protects the animal as plate armor does a person.

- folder: Mounts and Vehicles/Tack
  shared: { type: gear, material: leather }
  entries:
    Animal Feed (1 day):
      icon: grain-bundle
      type: consumable
      price: 5 cp
      weight: 10
      material: other
      text: Oats and hay for one animal.
    Bit and Bridle:
      icon: horse-head
      price: 2 gp
      weight: 1
      text: Headstall, mouthpiece and reins, to steer a mount by.
    Exotic Saddle:
      icon: saddle
      price: 60 gp
      weight: 50
      text: Straps the rider in. A mount that flies or swims cannot be ridden without one.
    Military Saddle:
      icon: saddle
      price: 20 gp
      weight: 30
      text: High in front and behind. Checks to keep your seat have advantage.
    Pack Saddle:
      icon: saddle
      price: 5 gp
      weight: 15
      text: A frame that spreads cargo over an animal's back. It has no seat.
    Riding Saddle:
      icon: saddle
      price: 10 gp
      weight: 25
      text: A plain seat with girth and stirrups.
    Saddlebags:
      icon: shoulder-bag
      type: container
      price: 4 gp
      weight: 8
      text: Two buckled pouches that hang behind a saddle.
    Stabling (1 day):
      icon: stable
      price: 5 sp
      material: other
      text: A stall, straw and water for one animal.

- folder: Mounts and Vehicles/Land Vehicles
  shared: { type: container, material: wood }
  entries:
    Carriage:
      icon: old-wagon
      price: 100 gp
      weight: 600
      text: A closed, four-wheeled coach for passengers, drawn by a team.
    Cart:
      icon: wheelbarrow
      price: 15 gp
      weight: 200
      text: Two wheels and an open bed, for one animal to pull.
    Chariot:
      icon: chariot
      price: 250 gp
      weight: 100
      text: A light two-wheeled platform, from which a driver and a warrior fight standing.
    Sled:
      icon: wood-beam
      price: 20 gp
      weight: 300
      text: A cargo bed on runners, for snow and ice.
    Wagon:
      icon: old-wagon
      price: 35 gp
      weight: 400
      text: Four wheels and a deep bed, for heavy freight.

- folder: Mounts and Vehicles/Boats and Ships
  shared: { type: gear, material: wood }
  entries:
    Galley:
      icon: galley
      price: 30000 gp
      text: A long ship driven by banks of oars. It makes 4 miles an hour.
    Keelboat:
      icon: small-fishing-sailboat
      price: 3000 gp
      text: >-
        A shallow trader for rivers and lakes. It makes 1 mile an hour, plus the current (usually 3) downstream.
        Against a real current it must be towed from the bank.
    Longship:
      icon: drakkar
      price: 10000 gp
      text: An open raider with oars and one square sail. It makes 3 miles an hour.
    Rowboat:
      icon: canoe
      price: 50 gp
      weight: 100
      text: >-
        Light enough to carry between waters. It makes 1½ miles an hour, plus the current (usually 3) downstream.
        Against a real current it must be towed from the bank.
    Sailing Ship:
      icon: shooner-sailboat
      price: 10000 gp
      text: A seagoing merchant vessel. It makes 2 miles an hour.
    Warship:
      icon: galleon
      price: 25000 gp
      text: A high-sided fighting ship. It makes 2½ miles an hour.
