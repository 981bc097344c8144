GRIT:
  window: { people: People }
  people: { sheet: Open sheet, missing: "{count} to write", nobody: nobody }
