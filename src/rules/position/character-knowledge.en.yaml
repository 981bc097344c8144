GRIT:
  rule:
    character-knowledge:
      name: Character knowledge
      hint: A player cannot target what the character cannot sense, unless the DM allows it.
      handout: You can aim only at a creature that your character can see, hear or otherwise sense, whatever you can see on the map. An area needs no aim. If you think that your character knows, ask the DM.
