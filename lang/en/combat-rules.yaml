GRIT:
  rules:
    topic: { dice: Dice, turns: Turns, position: Position, maneuvers: Maneuvers }
  rule:
    fumbles:
      name: Fumbles
      value:
        srd: { name: As in the SRD, hint: "A natural 1 misses, and that is all." }
        table:
          name: From a table
          hint: A natural 1 on an attack draws a mishap from a d100 table.
          handout: When your attack shows a natural 1, a mishap is drawn from a table. Where it does something that can be rolled, the card has a button for it. A 1 that you push or reroll is no fumble.
        luck:
          name: By a luck check
          hint: A natural 1 on an attack brings a luck check, which says how bad it is.
          handout: "When your attack shows a natural 1, a luck check follows. From {harmless} up you only look silly, from {minor} the mishap is a small one, from {serious} it is serious, and below that it is a disaster. The DM says what happens. A 1 that you push or reroll is no fumble."
      option:
        table: { label: "Your own table, by name or UUID" }
        serious: { label: Serious from }
        minor: { label: Minor from }
        harmless: { label: Harmless from }
    inspiration:
      name: Inspiration
      value:
        srd: { name: As in the SRD, hint: "You have it or you do not, and it buys advantage on one roll." }
        points:
          name: Points
          hint: The DM awards points. They reroll a save, or add a die to an attack or its damage.
          handout: "The DM awards inspiration points, and you can hold {max}. Spend {save} to roll a saving throw again, {attack} to add a d{faces} to an attack roll, or {damage} to add a d{faces} to damage. You may decide after you have seen the roll."
        none:
          name: None
          hint: The DM gives no inspiration. A bard's dice work as usual.
          handout: The DM awards no inspiration. A bard's inspiration dice work as usual.
      option:
        max: { label: Most points held }
        faces: { label: Die }
        save: { label: Cost of a save }
        attack: { label: Cost on an attack }
        damage: { label: Cost on damage }
    natural-saves:
      name: Natural saves
      hint: A natural 20 on a save escapes everything, and a natural 1 fails.
      handout: A natural 20 on a saving throw succeeds, and you take not even half damage. A natural 1 fails, whatever your bonus, and nothing worse comes of it. Death saves keep their own rules.
    initiative-twenty:
      name: A 20 on initiative
      hint: It buys an ally's advantage on initiative, an enemy's disadvantage, or an extra action.
      handout: "A natural 20 on initiative lets you choose one: an ally has advantage on initiative, an enemy has disadvantage, or on your first turn you have the extra action that Haste gives. One who has rolled already rolls a second d20. Choose before the first round is over."
    declared-critical:
      name: Declared critical
      hint: On your own turn, exhaustion makes a hit a critical one. Shift-click the attack to declare it.
      handout: "On your own turn, before you roll, you may declare a critical hit. It costs {weapon} exhaustion with a weapon and {spell} with a spell, hit or miss, and you gain the exhaustion after the roll. The attack must still hit. A spell that calls for a save can be declared too: half of its dice count as their maximum."
      option:
        weapon: { label: Exhaustion for a weapon }
        spell: { label: Exhaustion for a spell }
    called-shots:
      name: Called shots
      hint: An attack may name a body part, and the DM says what a hit does to it. Shift-click the attack to aim.
      handout: "You may aim an attack at a body part, at no cost. If it hits, the DM may wound or disable that part, or give the target a condition for {rounds} round(s), or let it be a hit like any other."
      option:
        rounds: { label: Rounds that a condition lasts }
    declared-bonuses:
      name: Declared bonuses
      hint: An optional bonus counts only if it is chosen before the roll.
      handout: Whatever you could choose to add to a roll counts only if you say so before you roll. You may tell the DM in secret ahead of time, and it then goes on the next roll that it fits. Rerolls and pushing a 1 stay open afterwards.
    pure-damage:
      name: Pure damage
      hint: Damage that is marked pure takes no modifier, resistance, vulnerability or reduction.
      handout: "Pure damage is what its dice show: no modifier, resistance, vulnerability, reduction or glancing blow changes it. A critical hit still adds its dice, and a save still halves it."
      option:
        immunity: { label: Immunity still stops it }
    counterspell-surge:
      name: Counterspell surges
      hint: A Counterspell that needs a check, or meets another, sets off wild magic.
      handout: The check to counter a spell of a higher level is Intelligence (Arcana), against 10 + that spell's level. Whenever you have to make it, or you counter a Counterspell, a surge of wild magic is drawn from a table, whether you succeed or not.
      option:
        table: { label: "Your own table, by name or UUID" }

    reaction-attack:
      name: Reaction attack
      hint: On your turn, before you move, spend your reaction on a melee attack at disadvantage.
      handout: On your own turn, as long as you have not moved, you can spend your reaction on one more melee attack. It has disadvantage.
    movement-tasks:
      name: Tasks for movement
      hint: Movement pays for a minor task, never an attack.
      handout: "You can give up {feet} feet of movement to do a minor task, such as opening a chest, drinking a potion or changing weapons. It never pays for an attack, and a healing potion drunk this way is rolled."
      option:
        feet: { label: Feet for a task }
    hold-turn:
      name: Hold turn
      hint: Act after someone later in the order, for this round.
      handout: Before you have moved or acted, you may hold your turn until someone later in the order has had theirs. Next round you are back in your own place. What happens at the start and the end of your turn happens once.
    joint-turn:
      name: Joint turn
      hint: Share one turn with a player who is later in the order.
      handout: Players may take their turns together, mixing their moves and actions as they like. The shared turn comes at the latest of their places, and only for that round.
    inter-action:
      name: Inter-action
      hint: One skill check a turn. A failure is free, and the DM sets what a success takes.
      handout: "Once on your turn you may try something with a skill check. If it fails, you have lost nothing. If it succeeds, the DM says what it took: nothing, your bonus action or your action."
    weapon-swap:
      name: Weapon swap
      hint: Changing to a ready weapon takes a bonus action.
      handout: Putting a weapon away and drawing another takes your bonus action. The new one must be ready, which means carried and not packed in a container.
    stand-up:
      name: Standing up
      hint: Standing costs a flat amount of movement, and provokes opportunity attacks.
      handout: "Standing up from prone costs {feet} feet of movement, and foes who can reach you may make an opportunity attack. If your speed is less than that, it takes all your movement. At a speed of 0 you cannot stand."
      option:
        feet: { label: Feet to stand }
    potions:
      name: Potions
      value:
        srd: { name: As in the SRD, hint: A potion takes an action. }
        action-maximum:
          name: Quick or full
          hint: A healing potion is rolled as a bonus action, and heals its maximum as an action.
          handout: Gulp a healing potion as a bonus action and roll its dice, or take an action over it and regain the most that it can give. Other potions take an action.
        bonus-drink:
          name: A bonus action
          hint: Drinking is a bonus action. Feeding a potion to another is an action.
          handout: "Drinking a potion takes a bonus action. Feeding one to a creature within {reach} feet takes an action."
      option:
        reach: { label: Feet to feed one }

    flanking:
      name: Flanking
      hint: Melee attackers on opposite sides get a bonus, except the one whom the target faces.
      handout: "When you and an ally who can act stand on opposite sides or corners of a foe, your melee attacks on it have +{bonus}, unless it is facing you. It faces whoever it last attacked in melee, or else whoever attacked it first. The DM can turn it."
      option:
        bonus: { label: Bonus to hit }
    character-knowledge:
      name: Character knowledge
      hint: A player cannot target what the character cannot sense, unless the DM allows it.
      handout: You can aim only at a creature that your character can see, hear or otherwise sense, whatever you can see on the map. An area needs no aim. If you think that your character knows, ask the DM.
    combat-weight:
      name: Combat weight
      hint: Too much gear at hand slows you in a fight, and too much in all hampers everything.
      handout: "What you have equipped or marked as ready is your combat gear. If it weighs more than {combat} pounds for each point of Strength, you are {slower} feet slower in a fight. If all that you carry weighs more than {total} pounds for each point, your speed is halved, and you have disadvantage on attacks, checks and saves. Size scales both limits."
      option:
        combat: { label: Combat pounds for each Strength }
        total: { label: Total pounds for each Strength }
        slower: { label: Feet slower }
        metric: { label: Show a pound as 500 g }

    feint:
      name: Feint
      hint: An action of Deception. Your next melee attack on that target ignores its Dexterity.
      handout: "As an action, roll Deception against 10 + the target's proficiency bonus + its Wisdom modifier, or 10 + its Insight if it is trained and that is higher. You have −{inhuman} against a creature that is not humanoid, or −{animal} if its Intelligence is 1 or 2, and the mindless cannot be fooled. If you succeed, your next melee attack on it by the end of your next turn ignores what Dexterity adds to its AC."
      option:
        inhuman: { label: Penalty against non-humanoids }
        animal: { label: Penalty against animal minds }
    bull-rush:
      name: Bull rush
      hint: In place of one melee attack, push the target straight back.
      handout: "In place of one melee attack, roll d20 + Strength + proficiency against the target's Athletics or Acrobatics; a tie fails. The target can be one size larger at most, and gets an opportunity attack. Win, and you push it 5 feet, and 5 more for each {step} that you won by. You may follow with your own movement. A creature in the way must be beaten too, at −{penalty} for each, and the push goes on by the lower result."
      option:
        step: { label: Margin for 5 more feet }
        penalty: { label: Penalty for each creature in the way }
    dirty-trick:
      name: Dirty trick
      hint: As an action, leave the target blinded, dazzled, deafened, entangled, shaken or sickened.
      handout: "As an action, roll d20 + Strength or Dexterity + proficiency against the target's Athletics or Acrobatics; a tie fails, and it gets an opportunity attack. Win, and it is hindered for a round, and one more for each {step} that you won by. Blinded and deafened are the conditions. Dazzled is −1 to attacks and to Perception by sight. Entangled is half speed and −2 to attacks and to Dexterity checks and saves. Shaken is −2 to attacks, checks and saves, and sickened is that and −2 weapon damage. It can give up a turn's movement to be rid of the trick."
      option:
        step: { label: Margin for one more round }
    drag:
      name: Drag
      hint: As an action, move straight back and pull the target along.
      handout: "As an action, roll d20 + Strength + proficiency against the target's Athletics or Acrobatics; a tie fails. The target can be one size larger at most, and gets an opportunity attack. Win, and you both move 5 feet straight back, and 5 more for each {step} that you won by, as far as your movement and the way behind you allow."
      option:
        step: { label: Margin for 5 more feet }
    overrun:
      name: Overrun
      hint: As an action, pass through the target's space, and perhaps knock it down.
      handout: "As an action, roll d20 + Strength + proficiency against the target's Athletics or Acrobatics; a tie fails, and each leg past two counts {leg} in its favor. The target can be one size larger at most, gets an opportunity attack, and may step aside instead of resisting. Win, and you pass through its space. Win by {step}, and it falls prone."
      option:
        step: { label: Margin to knock prone }
        leg: { label: Bonus for each extra leg }
    reposition:
      name: Reposition
      hint: As an action, force the target to another spot within your reach.
      handout: "As an action, roll d20 + Strength + proficiency against the target's Athletics or Acrobatics; a tie fails. The target can be one size larger at most, and gets an opportunity attack. Win, and you move it 5 feet, and 5 more for each {step} that you won by. It must stay within your reach until the last 5 feet, and you cannot put it in a place that is dangerous in itself."
      option:
        step: { label: Margin for 5 more feet }
    steal:
      name: Steal
      hint: As an action, snatch something that the target neither holds, wears closely nor has packed.
      handout: "As an action, with a hand free, name a thing and roll d20 + Strength or Dexterity + proficiency against the target's Athletics or Acrobatics; a tie fails, and it gets an opportunity attack. A fastened thing counts {fastened} in its favor, and one that is tied on {tied}. With a whip you have its reach, at −{whip}. What is held, closely worn or packed cannot be taken."
      option:
        fastened: { label: Bonus for a fastened thing }
        tied: { label: Bonus for a thing tied on }
        whip: { label: Penalty with a whip }
    disarm:
      name: Disarm
      hint: In place of one melee attack, make the target drop something that it holds.
      handout: In place of one melee attack, name a thing that the target holds, and roll d20 + Strength + proficiency against its Athletics or Acrobatics; a tie fails, and it gets an opportunity attack. Win, and the thing falls at its feet.
    sunder:
      name: Sunder
      hint: In place of one melee attack, strike something that the target holds or wears.
      handout: In place of one melee attack, name a thing that the target holds or wears, and roll d20 + Strength + proficiency against its Athletics or Acrobatics; a tie fails, and it gets an opportunity attack. Win, and your weapon's damage, less the thing's hardness, comes off its hit points. If that would leave none, you choose between destroying it and leaving it at 1.

    fragile-items:
      name: Fragile items
      hint: Fragile weapons and armor are a little worse, and give way at the worst moment.
      handout: "A fragile weapon has −{penalty} to attack and damage. A natural 1 against armor, natural armor too, breaks it, or destroys it if it was broken, unless that armor is fragile as well. Fragile armor has −{penalty} AC, and a critical hit from a weapon that is not fragile destroys it."
      option:
        penalty: { label: Penalty }
    bloodied:
      name: Bloodied
      hint: A badly hurt monster is announced as bloodied, and stays so until the fight is over.
      handout: "When a monster is down to {percent}% of its hit points, you are told that it is bloodied. Healing does not change that before the fight is over. Some creatures never show it, and some grow more dangerous."
      option:
        percent: { label: Percent of hit points }
    death-save-aid:
      name: Aid for the dying
      hint: Help gives a dying ally's next death save another d20, and helpers stack.
      handout: Take your action to help a dying ally, and their next death save has one more d20, of which the highest counts. Each helper adds one.
