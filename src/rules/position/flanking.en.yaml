GRIT:
  rule:
    flanking:
      name: Flanking
      hint: Melee attackers on opposite sides get a bonus, except the one whom the target faces.
      handout: When you and an ally who can act stand on opposite sides or corners of a foe, your melee attacks on it have +{bonus}, unless it is facing you. It faces whoever it last attacked in melee, or else whoever attacked it first. The DM can turn it.
      option:
        bonus: { label: Bonus to hit }
  option:
    flanking: { label: "Flanking (+{bonus})" }
  source: { flanking: Flanking }
  flanking: { faces: Faces }
