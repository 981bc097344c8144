GRIT:
  rule:
    milestones:
      name: Milestones
      hint: There are no experience points. The DM levels the party.
      handout: Nobody counts experience points. When the story has earned it, the DM grants the whole party a level. You then press Level up on your sheet.
  builder: { milestone: Milestone, granted: "{name} may rise to level {level}." }
