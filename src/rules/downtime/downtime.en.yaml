GRIT:
  rule:
    downtime:
      name: Downtime
      hint: Players plan projects, and the DM approves them and lets weeks pass.
      handout: "Plan a project on your sheet's Career tab, for yourself or with others helping, and send it to the DM, who has the last word on its terms. A week is seven days, five of them worked. As weeks pass, all your approved projects advance, except that you have hands for one piece of crafting or repair at a time. The planner pays: the cost when work starts, and any weekly fee as it goes. If the coin runs out, work stops and the progress keeps."
  project: { boardWaiting: "Project board ({count} to approve)" }
