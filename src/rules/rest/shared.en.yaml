GRIT:
  resting:
    firstHalf: First half
    secondHalf: Second half
    half: { needed: As needed, hitDice: Hit dice, spells: Spell slots }
    called: A long rest is called. Declare its halves on the Play tab or at the top of the screen.
    declare: Say what each half gives back. The DM then passes the time.
    declared: Long rest declared
    firstOver: "Long rest: halfway"
    brokenOff: Long rest broken off
    halfKept: What the first half gave back stays.
    finish: Finish the rest
    passHalf: Pass the first half
    breakOff: Break it off
    cancel: Call it off
    spend: Spend a hit die
    leave: "{name} leaves the rest"
    unable: Cannot rest
    gone: No longer exists
    lost: "{name} no longer exists, and is left out."
    minutesPass: "{count} minutes pass."
    minutesPassOne: A minute passes.
    hoursPass: "{count} hours pass."
    hoursPassOne: An hour passes.
  refusal:
    restUnderWay: The first half of a long rest is over. Finish that rest or break it off.
    noRestCalled: No long rest has been called.
  rest: { long: Long rest }
