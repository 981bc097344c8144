GRIT:
  rule:
    fragile-items:
      name: Fragile items
      hint: Fragile weapons and armor are a little worse, and give way at the worst moment.
      handout: A fragile weapon has −{penalty} to attack and damage. A natural 1 against armor, natural armor too, breaks it, or destroys it if it was broken, unless that armor is fragile as well. Fragile armor has −{penalty} AC, and a critical hit from a weapon that is not fragile destroys it.
      option:
        penalty: { label: Penalty }
  source: { fragile-items: "Fragile {name}" }
