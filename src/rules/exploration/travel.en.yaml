GRIT:
  rule:
    travel:
      name: Travel
      hint: A marching order, and four roles that roll first in their field.
      handout: Before a journey, set the marching order on the party sheet and fill whichever roles you like. The navigator is asked first for Survival, the scout for Perception, the protector for Arcana, and the specialist for a skill that the party picks. The DM may then ask the others. One character can hold several roles.
  travel:
    order: Marching order
    place: "{place}. {name}"
    forward: Move {name} forward
    back: Move {name} back
    roles: Travel roles
    role: { navigator: Navigator, scout: Scout, protector: Protector, specialist: Specialist }
    field: "{role} ({skill})"
    nobody: Nobody
    specialty: Specialist's skill
    absent: "{role}: {name} is gone or cannot act, so everyone is asked."
    end: End the journey
    first: "{name} rolls first."
    others: Ask the others
  refusal: { notTraveling: That creature is not in the party. }
