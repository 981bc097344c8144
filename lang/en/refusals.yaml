GRIT:
  refusal:
    counterShort: "{name} does not have enough {counter}."
    ruleAbsent: "This card was rolled under the rule {id}, which is not installed. Install it again to change the card."
    ruleFailed: "The rule {id} has a fault, so nothing was changed. The DM is told of it."
    input: "{name} must be {expected}, but is {received}."
    notANumber: "{label} must be a number, and “{typed}” is not one."
    notWhole: "{label} must be a whole number, not {value}."
    tooLow: "{label} must be at least {min}, not {value}."
    tooHigh: "{label} must be at most {max}, not {value}."
    noName: The name cannot be blank.
    formulaEmpty: The formula is empty.
    formulaLong: A formula can have {limit} characters at most.
    formulaUnfinished: The formula “{formula}” ends with a sign and nothing after it.
    formulaTerm: "In the formula “{formula}”, “{term}” is not dice, a whole number or an @path."
    formulaPath: "@{path} in the formula is not a number on this actor."
    formulaClass: This needs the class that it belongs to, which gives @{path}. Add that class to the actor.
    formulaDice: The formula “{formula}” has more than {limit} dice.
    formulaFaces: In the formula “{formula}”, a die must have 1 to {limit} faces.
    formulaNumber: The numbers in the formula “{formula}” come to more than {limit}.
    checkOfWhat: A check needs an ability, a skill or a tool.
    noTool: "{name} carries no tool called “{tool}”."
    noAction: "{name} has no action “{action}”."
    destroyed: "{name} is destroyed."
    noneLeft: No {name} is left.
    noUses: "{name} has {left} uses left, and this takes {count}."
    noHitDice: "{name} has no hit dice left."
    notDying: "{name} is not dying."
    cannotRest: "{name} cannot gain from this rest: the dead never do, and a long one takes at least 1 hit point."
    noParty: No player owns a character yet.
    noItemHitPoints: "{name} has no hit points. Give it a maximum on its sheet first."
    ruleOff: No house rule in force offers that.
    unknownRule: "There is no rule “{id}”. The rules are: {known}."
    unknownPreset: "There is no preset “{name}”. The presets are: {known}."
    ruleValue: "The rule {id} cannot be “{value}”. It can be: {known}."
    unknownOption: "The rule {id} has no option “{name}”. Its options are: {known}."
    optionRange: The option {name} of {id} must be a whole number from {min} to {max}, not {value}.
    optionValue: "The option {name} of {id} cannot be “{value}”. It can be: {known}."
    tooManyTargets: A card can have {limit} targets at most.
    noTarget: Select the tokens to apply this to.
    notATarget: A target must be a character or NPC in this world, and a row must be on this card.
    noButton: This card has no “{id}” button now.
    gone: That actor or item no longer exists, or is not in this world.
    cardGone: That card has been deleted.
    cardUnreadable: This card's data is damaged, so it cannot be shown.
    notPosted: A module stopped the card from being posted.
    unowned: "{name} must be on an actor to be used."
    inCompendium: "{name} is in a compendium. Import it first."
    notYours: You do not own {name}.
    dmOnly: Only a DM can do that.
    dmApplies: Only a DM or the target's owner can apply that.
    noDM: That needs a DM to be online. Nothing was changed.
    dmSilent: The DM's browser did not answer. Nothing was changed, and nothing will be.
    failed: "The change broke off: {cause} Do the same again to finish it; nothing will happen twice."
    notYourOrder: That request has the id of someone else's.
    tooFewCoins: "{name} has only {count} {coin}."
    cannotGive: "{name} is not a thing that can be handed over."
    giveToSelf: "{name} is there already."
    notEnough: "There is not that much to give: {count} × {name}."
    nobodyInSight: No creature is in sight on the map.
    hotbarFull: The hotbar has no empty slot.
    nobodyToGiveTo: Target the token that you want to give this to.
    insideItself: "{name} cannot go inside itself."
    foreignItem: "{name} is a “{type}”, which this sheet cannot hold."
    badDrop: "{name} ({kind}) does not belong on this sheet. Only items do."
    dropOnItem: An item holds nothing by itself. To fill a container, drop things on its row in an actor's inventory.
    noMacros: A hotbar button is a script macro, and your role may not use those.
    noCombat: There is no encounter yet. The DM starts one in the combat tracker.
    noToken: "{name} has no token in this scene."
    hasInitiative: "{name} has rolled initiative already."
