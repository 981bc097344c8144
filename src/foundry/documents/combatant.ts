import { testOf } from "../../core/cards/prepare.ts";
import { modeOf } from "../../core/cards/test.ts";
import { initiativeBasis } from "../../core/stats/checks.ts";
import { plus } from "../../core/dice/dice.ts";
import { sumOf } from "../../core/base/numbers.ts";
import { rules } from "../world/settings.ts";
import { actorState, isCreature } from "../world/state.ts";

const rolls = new WeakMap<object, Roll>();

/** The d20 that counted in the combatant's initiative, just after this client has rolled it. */
export function rolledFace(combatant: Combatant.Implementation): number | undefined {
  return rolls.get(combatant)?.dice[0]?.results.find(({ active }) => active)?.result;
}

export class GritCombatant extends Combatant {
  /** Initiative is a Dexterity check, so conditions and effects bear on it. */
  override getInitiativeRoll(formula?: string): Roll {
    if (formula || !isCreature(this.actor)) return super.getInitiativeRoll(formula);
    const state = actorState(this.actor);
    const test = testOf(state, "check", initiativeBasis(state, rules()), rules());
    const d20 = { advantage: "2d20kh", disadvantage: "2d20kl", normal: "1d20" }[modeOf(test)];
    const dice = test.dice.map(({ count, faces }) => `${plus(count)}d${faces}`).join("");
    const roll = super.getInitiativeRoll(d20 + dice + plus(sumOf(test.modifiers).total));
    rolls.set(this, roll);
    return roll;
  }
}
