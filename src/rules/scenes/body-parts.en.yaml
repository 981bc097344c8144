GRIT:
  rule:
    body-parts:
      name: Body parts
      hint: Each part is healthy, wounded, disabled or missing. The last two hinder.
      handout: The Health tab shows your head, eyes, torso, arms and legs. A wounded part still works, and heals with a long or full rest. A disabled or missing part hinders you until it is treated or replaced, and the tab says how. Losing both eyes blinds you, and losing both arms gives disadvantage on weapon attacks.
      option:
        head:
          label: Disabled head
          none: No effect
          dazed: Dazed
          halfBlind: Half blind
          winded: Winded
          oneHanded: One-handed
          lame: Lame
        eye:
          label: Disabled eye
          none: No effect
          dazed: Dazed
          halfBlind: Half blind
          winded: Winded
          oneHanded: One-handed
          lame: Lame
        torso:
          label: Disabled torso
          none: No effect
          dazed: Dazed
          halfBlind: Half blind
          winded: Winded
          oneHanded: One-handed
          lame: Lame
        arm:
          label: Disabled arm
          none: No effect
          dazed: Dazed
          halfBlind: Half blind
          winded: Winded
          oneHanded: One-handed
          lame: Lame
        leg:
          label: Disabled leg
          none: No effect
          dazed: Dazed
          halfBlind: Half blind
          winded: Winded
          oneHanded: One-handed
          lame: Lame
  body:
    title: Body
    whole: Every part is healthy. Click one to change that.
    hint: "{part}: {state}"
    heals: Heals with a long rest.
    healed: "{part} has healed."
    state: { healthy: Healthy, wounded: Wounded, disabled: Disabled, missing: Missing }
    origin: { natural: Natural, grafted: Grafted, prosthetic: Prosthetic }
    hindrance:
      usual: The usual effect
      none: No effect
      dazed: "Dazed: disadvantage on Intelligence checks and concentration"
      halfBlind: "Half blind: disadvantage on sight checks and ranged attacks"
      winded: "Winded: disadvantage on Constitution checks and saves"
      oneHanded: "One-handed: disadvantage on Athletics and two-handed attacks"
      lame: "Lame: half speed, and disadvantage on Acrobatics"
