GRIT:
  rule:
    professions:
      name: Professions
      hint: Up to three trades, two of them specialized, and a combination of those two.
      handout: You can have up to {profession} professions, and specialize in {specialization} of them. A profession makes you proficient with its tool, and its specialization doubles that proficiency. Two specializations can join in a combination, once you have the level for it and the DM has unlocked it. Tell the DM what you want, who hands it out.
      option:
        profession: { label: Most professions }
        specialization: { label: Most specializations }
        combination: { label: Most combinations }
  field: { growthTool: Tool (identifier) }
  refusal:
    noProfession: For {item}, {name} needs a profession that is not specialized yet.
    twoSpecializations: For {item}, {name} needs two specializations.
