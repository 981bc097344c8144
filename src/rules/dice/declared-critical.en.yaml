GRIT:
  rule:
    declared-critical:
      name: Declared critical
      hint: On your own turn, exhaustion makes a hit a critical one. Shift-click the attack to declare it.
      handout: "On your own turn, before you roll, you may declare a critical hit. It costs {weapon} exhaustion with a weapon and {spell} with a spell, hit or miss, and you gain the exhaustion after the roll. The attack must still hit. A spell that calls for a save can be declared too: half of its dice count as their maximum."
      option:
        weapon: { label: Exhaustion for a weapon }
        spell: { label: Exhaustion for a spell }
  option:
    declared-critical:
      label: Declare a critical hit ({count} exhaustion)
      kills: That much exhaustion kills {name}. Go on?
  source: { declared-critical: Declared critical }
  event: { strained: "The declared critical costs {count} exhaustion." }
  refusal:
    noDeclaring: Only an attack, or a spell's damage against a save, can be declared a critical hit.
