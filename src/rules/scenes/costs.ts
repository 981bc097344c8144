import {
  about,
  canPay,
  concentrationSave,
  emit,
  exhaust,
  harm,
  isImmuneTo,
  parseFormula,
  pay,
  rollTerms,
  sum,
  text,
  type Ability,
  type ActorState,
  type DamageType,
  type Dice,
  type Draft,
} from "../../core/index.ts";
import type { ActiveSceneCheck } from "./kind.ts";
import type { HARMS } from "./scene-checks-state.ts";
import { toolOf } from "./tools.ts";

/** What a failed roll costs. */
export interface Cost {
  payer: "lead" | "target";
  harm: (typeof HARMS)[number];
  amount: string;
  /** Damage is rolled once for each of these. */
  types?: DamageType[];
  /** The name of the lead's tool that takes the harm. */
  tool?: string;
  /** With none, it is paid at once. */
  save?: { ability: Ability; dc: number; half?: boolean };
}

export function tire(draft: Draft, actor: ActorState, count: number): void {
  if (isImmuneTo(actor, "exhaustion")) return;
  draft.say(text("scene.paid.exhaustion", { name: actor.name, count }));
  exhaust(draft, actor, count);
}

/**
 * Returns false if the payer cannot afford it. `savedWith` is the d20 of a save that succeeded. Damage here meets no
 * resistance or immunity.
 */
export function charge(sceneCheck: ActiveSceneCheck, cost: Cost, dice: Dice, savedWith?: number): boolean {
  const { draft, lead } = sceneCheck;
  const payer = sceneCheck[cost.payer];
  const saved = savedWith !== undefined;
  const spared = saved && (!cost.save?.half || emit(draft.rules, "saved", { face: savedWith }).sparedBy !== undefined);
  if (!payer || cost.harm === "none" || spared) return true;
  const { name } = payer;
  const { types = [""] } = cost;
  const formula = parseFormula(cost.amount);
  const rolled = types.flatMap((type) => rollTerms(dice, `cost-${type}`, "dice", formula.dice, formula.flat));
  const whole = Math.max(sum(rolled.map(({ total }) => total)) + formula.flat * types.length, 0);
  const count = saved ? Math.floor(whole / 2) : whole;
  if (cost.harm === "exhaustion") tire(draft, payer, count);
  else if (cost.harm === "damage") {
    const { events, focus } = harm(draft, payer, { amount: count, types });
    draft.say(text("scene.paid.damage", { name, count }), ...events.map((event) => about(payer.uuid, event)));
    if (focus) draft.ask(payer, concentrationSave(focus));
  } else if (cost.harm === "coin") {
    const affords = canPay(payer.system.currency, count);
    if (affords) pay(payer, count);
    draft.say(text(affords ? "scene.paid.coin" : "scene.paid.broke", { name, count }));
    return affords;
  } else {
    const tool = lead && toolOf(lead, cost.tool ?? "");
    if (!tool) return false;
    tool.system.hp.value = Math.max(tool.system.hp.value - count, 0);
    draft.say(text("scene.paid.damage", { name: tool.name, count }));
    return tool.system.hp.value > 0 || !tool.system.hp.max;
  }
  return true;
}
