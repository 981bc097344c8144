GRIT:
  rule:
    movement-tasks:
      name: Tasks for movement
      hint: Movement pays for a minor task, never an attack.
      handout: You can give up {feet} feet of movement to do a minor task, such as opening a chest, drinking a potion or changing weapons. It never pays for an attack, and a healing potion drunk this way is rolled.
      option:
        feet: { label: Feet for a task }
  basic:
    task: { name: Minor task, hint: A small thing that movement pays for. }
  option:
    by-movement: { label: "Pay with {feet} feet of movement" }
  task:
    title: "Minor task: {name}"
    what: What you do
    hint: A small thing, for {feet} feet of movement.
