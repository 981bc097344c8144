import { paymentFor } from "../core/cards/payment.ts";
import { attackBasis, damageRoll, saveOf } from "../core/cards/prepare-item.ts";
import { usageOf } from "../core/cards/usage.ts";
import { modifiersOf } from "../core/stats/checks.ts";
import { formatFormula } from "../core/dice/formula.ts";
import type { ActorState, ItemState } from "../core/model/state.ts";
import type { Action } from "../core/model/action.ts";
import { sumOf } from "../core/base/numbers.ts";
import { Refusal } from "../core/base/text.ts";

export interface Figures {
  attack?: number;
  save?: { ability: string; dc: number };
  damage: { formula: string; type: string }[];
}

/** What an action rolls for this actor under the SRD's rules. Nothing, if it needs a class that the actor lacks. */
export function figuresOf(actor: ActorState, item: ItemState, action: Action): Figures | undefined {
  const request = { kind: "use", item: item.id, action: action.id, free: true } as const;
  try {
    const usage = usageOf(actor, item, action, request, paymentFor(actor, item, action, request, []));
    const save = saveOf(usage);
    return {
      attack: action.kind === "attack" ? sumOf(modifiersOf(actor, attackBasis(usage))).total : undefined,
      save: save && { ability: save.ability, dc: save.dc },
      damage: (damageRoll(usage, usage.tags)?.parts ?? []).map(({ dice, modifiers, type }) => ({
        formula: formatFormula({ dice, flat: sumOf(modifiers).total }),
        type,
      })),
    };
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
