GRIT:
  rule:
    stress:
      name: Stress and Adversity
      hint: The DM calls in stress tokens for disadvantage. Players can bottle it up, push a natural 1 to a 10, and earn Adversity, which buys advantage.
      handout: "When something shakes you, make a DC {dc} Wisdom save, and gain a stress token if you fail. The DM may call in a token: your next check, attack or save has disadvantage and the token goes, unless you bottle it up, which spares the roll but keeps the token and adds another. Succeed with a token called in and you earn Adversity, which buys advantage on a later roll. You may take a token to push a natural 1 into a 10, which is then a 10 in every way. Relaxing for {relaxHours} hours removes {relaxRemoves}, and is not a rest."
      option:
        dc: { label: Stress save DC }
        relaxHours: { label: Hours to relax }
        relaxRemoves: { label: Relaxing removes, all: All tokens, one: One token }
      counter:
        stress: { label: Stress, hint: The DM can call in a token to put a roll at disadvantage. }
        adversity: { label: Adversity, hint: Earned by succeeding under stress. A token buys advantage. }
      button:
        stress-save: { label: Stress save, hint: A Wisdom save. Failing it brings a stress token. }
        call-in: { label: Call in stress, hint: "The next check, attack or save has disadvantage." }
        relax: { label: Relax, hint: "Some hours of leisure, which remove stress and are no rest." }
  title: { stress: Stress save }
  option:
    bottle:
      question: The DM has called in a stress token. Roll with disadvantage and be rid of it, or bottle it up and gain another.
      label: Bottle it up
      decline: Take disadvantage
  event:
    calledIn: "{name}'s next check, attack or save has disadvantage, unless they bottle it up."
    relaxed: "{name} relaxes for {hours} hours and sheds {count} stress."
  note: { calledIn: Stress called in, relax: Relaxing }
  refusal:
    notCalledIn: "{name} has no called-in stress token to answer."
    noAdversity: "{name} has no Adversity to spend."
    noStress: "{name} has no stress token for that."
  source:
    calledIn: Stress called in
    bottled: Bottled up
    stressSave: Stress save failed
    overcame: Succeeded under stress
