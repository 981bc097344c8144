GRIT:
  rule:
    addiction:
      name: Addiction
      hint: Drugs damage ability scores, and a failed save brings an addiction that clean days cure.
      handout: An addictive drug damages an ability score and takes a Constitution save, which is {rise} harder for each dose taken while that damage lasts. Fail, and from a day later you lose {penalty} Constitution whenever you are not dosed; a moderate addiction also takes Strength, and a severe one Dexterity and Wisdom too. Damage heals a point each long rest, but not during a moderate or severe addiction. Each clean day earns a save, first at the highest DC you reached and then {fall} lower each day, down to the drug's own; two in a row cure a minor addiction and three any other, as does magic that cures disease. Another dose starts that over.
      option:
        rise: { label: Each dose adds to the DC }
        fall: { label: Each clean day takes off }
        penalty: { label: Penalty to scores }
  condition: { disease: Disease }
  field: { drugAddiction: Addiction, drugAbility: Damages, drugDamage: By this formula }
  habit:
    heading: Drugs
    minor: Minor addiction
    moderate: Moderate addiction
    severe: Severe addiction
    onset: Addiction setting in
    hooked: "{degree}: it sets in after a day."
    damage: "{ability} −{count}."
    lasting: "{ability} −{count}, which does not heal while the addiction lasts."
    withdrawing: "In withdrawal: −{penalty} to {scores}."
    eased: Dosed, and so spared −{penalty} to {scores}.
    coming: "Within a day: −{penalty} to {scores}."
    relapse: "A relapse: the saves so far are lost."
    due: Clean days
    whose: "{name}: {drug}"
