GRIT:
  refusal: { noTask: "Movement pays only for a minor task: drinking a potion, swapping weapons or the like." }
