import { bonusesOf } from "../creature/bonuses.ts";
import { rollTerms } from "../dice/rolled-dice.ts";
import type { Draft } from "../commands/draft.ts";
import type { ActorState } from "../model/state.ts";
import { sum } from "../base/numbers.ts";
import { forDM, text, type Text } from "../base/text.ts";
import { formulaOrNothing, identifierOf } from "../creature/values.ts";
import { hidesUses } from "../extension/disguise.ts";

/** The total of a formula that a command rolls. `key` keeps its dice apart from the command's others. */
export function rollFormula(draft: Pick<Draft, "dice">, actor: ActorState, key: string, formula: string): number {
  const { dice, flat } = formulaOrNothing(actor, formula);
  return Math.max(sum(rollTerms(draft.dice, key, "dice", dice, flat).map(({ total }) => total)) + flat, 0);
}

/** Gives back the uses that return in these periods. Any rest also returns what recharges on a die. */
export function recoverUses(draft: Draft, actor: ActorState, periods: readonly string[]): Text[] {
  const sooner = periods.includes("short") ? bonusesOf(actor, "shortRecovery").map(({ value }) => value) : [];
  return actor.items.flatMap((item) => {
    const {
      uuid,
      name,
      system: { uses },
    } = item;
    if (!uses.spent && !uses.powers.length) return [];
    const rested = periods.includes("short") && (uses.recharge > 0 || sooner.includes(identifierOf(item)));
    if (!rested && !periods.includes(uses.per || (uses.powers.length ? "dawn" : ""))) return [];
    const hidden = hidesUses(item);
    const regains = (count: number) => {
      const line = text("event.regains.uses", { name, count });
      return [hidden ? forDM(line) : line];
    };
    const powers = uses.powers.length;
    uses.powers = [];
    // An item may have both daily powers and charges that never return. Those charges stay spent.
    if (!uses.spent || !(rested || uses.per)) return regains(powers);
    const key = hidden ? `secret${uuid}` : uuid;
    const count = Math.min(uses.recovery ? rollFormula(draft, actor, key, uses.recovery) : Infinity, uses.spent);
    uses.spent -= count;
    return regains(count);
  });
}
