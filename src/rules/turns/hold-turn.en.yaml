GRIT:
  rule:
    hold-turn:
      name: Hold turn
      hint: Act after someone later in the order, for this round.
      handout: Before you have moved or acted, you may hold your turn until someone later in the order has had theirs. Next round you are back in your own place. What happens at the start and the end of your turn happens once.
    joint-turn:
      name: Joint turn
      hint: Share one turn with a player who is later in the order.
      handout: Players may take their turns together, mixing their moves and actions as they like. The shared turn comes at the latest of their places, and only for that round.
  hold:
    after: Act after
    with: Act with
    waits: "{name} waits until {other} has acted."
    joins: "{name} acts together with {other}."
  refusal:
    cannotWait: "{name} cannot put off this turn: that is done once a round, before moving or acting, for someone later."
    cannotWaitFor: "{name} can wait only for someone who is later in this round."
