GRIT:
  rule:
    resurrection:
      name: Resurrection
      hint: Raising the dead takes a check, which gets harder with each death.
      handout: The caster makes a spell check at DC {dc}, plus {perDeath} for each of the creature's deaths, this one included, plus the spell's modifier. Beforehand each character may make one fitting roll at DC {helpDC}, and each success takes {perHelp} off. Each spell has a time limit, past which the DC rises by 1 for each further such span that has begun, if the DM allows a late try at all. Each has a price besides its materials, and all but True Resurrection need the body. Slot, price and materials are spent even on a failure.
      option:
        dc: { label: Base DC }
        perDeath: { label: Per death }
        helpDC: { label: DC to contribute }
        perHelp: { label: Off per contribution }
        late: { label: Past the time limit, harder: The DC rises, refused: It is refused }
        revivifyDC: { label: "Revivify: DC" }
        revivifyLimit: { label: "Revivify: minutes" }
        revivifyPrice: { label: "Revivify: gp" }
        raiseDC: { label: "Raise Dead: DC" }
        raiseLimit: { label: "Raise Dead: days" }
        raisePrice: { label: "Raise Dead: gp" }
        reincarnateDC: { label: "Reincarnate: DC" }
        reincarnateLimit: { label: "Reincarnate: days" }
        reincarnatePrice: { label: "Reincarnate: gp" }
        resurrectionDC: { label: "Resurrection: DC" }
        resurrectionLimit: { label: "Resurrection: days" }
        resurrectionPrice: { label: "Resurrection: gp" }
        trueDC: { label: "True Resurrection: DC" }
        trueLimit: { label: "True Resurrection: years" }
        truePrice: { label: "True Resurrection: gp" }
  refusal:
    scene:
      byChallenge: "{name} takes a check. Target the dead creature and cast it, or start Resurrection from its Health tab."
      lack: { spell: The lead does not have that spell ready. }
  scene:
    eased: The DC falls by {count}.
    raisingDC: DC {base}, deaths {deaths}, spell {spell}, lateness {late}, contributions {help}, DM {dm}.
    deaths: Has died {count} times.
    deathsOne: Has died once.
    risk:
      raising: Even on a failure, {spell} spends its slot and {name} pays {price} gp. A failed contribution costs nothing.
    field: { deaths: Deaths }
