GRIT:
  refusal:
    projectTwice: "{name} has a project for {project} already."
    projectChanged: "{name}'s plan for {project} changed while this form was open, so its terms may no longer fit. Open the form again."
