GRIT:
  rule:
    scene-checks:
      name: Scene checks
      hint: Several checks toward one end, on a tracker that everyone sees. Each failure has a cost.
      handout: One character leads and rolls until there are enough successes, which need not come in a row. A failed check has a cost and does not end the scene, and a natural 1 always fails. Helpers who know the work give advantage, and bonus dice come before the cost. If you give up or the DM interrupts, progress is lost and what was spent stays spent.
  window: { scenes: Scene checks }
