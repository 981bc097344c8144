GRIT:
  rule:
    knives:
      name: Knives
      hint: Each character lists what the DM may use to raise the stakes.
      option:
        least: { label: Knives for each character }
      handout: "On your Story tab, list at least {least} knives: people, fears or principles that matter to your character. The DM may put any of them at stake. Only you and the DM see them."
  field: { knife: Knife }
  people:
    knives: Knives
    knivesHint: People, fears or principles that the DM may put at stake.
    addKnife: Add a knife
