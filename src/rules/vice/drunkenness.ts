import { bonus, idFrom, type ActorState, type HeldBonus } from "../../core/index.ts";
import { hampered } from "./indulgence.ts";

export type Options = { dc: number; soberMinutes: number; passOutMargin: number };

/**
 * The stages past sober. Each is an effect of its own, and the worst runs out first, so time alone sobers a drinker.
 */
export const STAGES = Object.entries({
  tipsy: [],
  drunk: [...hampered("int"), ...hampered("wis")],
  queasy: hampered("con"),
  puking: [bonus("disadvantage", "check")],
}).map(([stage, penalties]) => ({ id: idFrom(`drunk.${stage}`), name: `GRIT.drunk.${stage}`, penalties }));

/** 0 is sober. */
export function stageOf({ effects }: ActorState): number {
  return STAGES.findLastIndex(({ id }) => effects[id] && !effects[id].disabled) + 1;
}

export function stageName(actor: ActorState): string {
  return STAGES[stageOf(actor) - 1]?.name ?? "GRIT.drunk.sober";
}

export function penaltiesOf(actor: ActorState): HeldBonus[] {
  return STAGES.slice(0, stageOf(actor)).flatMap(({ name, penalties }) => penalties.map((one) => ({ ...one, name })));
}

export function nextDC({ system }: ActorState, { dc }: Options): number {
  return dc + system.house.drinks;
}
