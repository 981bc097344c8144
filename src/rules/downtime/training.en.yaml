GRIT:
  rule:
    training:
      name: Training
      hint: A tutor teaches a language, tool, weapon or skill in a set number of weeks.
      handout: With a tutor you can train for {weekly} gp a week. A language takes {language} workweeks, a rare one {rareLanguage}, a tool {tool}, a weapon {weapon}, a skill {skill}, and expertise in a skill that you have {expertise}. A positive Intelligence modifier takes that many weeks off, {mostOff} at most. When you finish, the proficiency is yours.
      option:
        language: { label: Weeks for a language }
        rareLanguage: { label: For a rare language }
        tool: { label: For a tool }
        weapon: { label: For a weapon }
        skill: { label: For a skill }
        expertise: { label: For expertise }
        weekly: { label: Gp a week }
        mostOff: { label: Most weeks off }
  project:
    basis: { training: "{weeks} workweeks, less {off} for Intelligence." }
