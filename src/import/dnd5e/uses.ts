import { idFrom } from "../../core/base/ids.ts";
import type { ItemState } from "../../core/model/state.ts";
import type { Action } from "../../core/model/action.ts";
import { ACTION } from "../../core/model/initial.ts";
import { clamp } from "../../core/base/numbers.ts";
import { text } from "../../core/base/text.ts";
import { identifierOf, usesMax } from "../../core/creature/values.ts";
import { blankItem } from "../imported.ts";
import { amountOf, formulaOf } from "./formula.ts";
import { note, type Job, type Scope } from "./job.ts";
import { entryOf, flag, numeric, peek, records, skip, whole, words, type Json } from "./json.ts";
import { isCopyOf } from "./links.ts";

const PERIODS = {
  sr: "short",
  lr: "long",
  day: "dawn",
  dawn: "dawn",
  dusk: "dawn",
  turn: "turn",
  turnStart: "turn",
  turnEnd: "turn",
} as const;
const MOST = 1000;

export function readUses(scope: Scope, item: ItemState, given: unknown): void {
  const { uses } = item.system;
  // What a formula counts has one use at least in any case.
  const max = formulaOf(scope, words(given, "max").replace(/^\(?max\(1, ?([^(),]+)\)\)?$/, "$1"));
  const [spent, left] = [whole(given, "spent"), whole(given, "left")];
  const recoveries = records(given, "recovery");
  if (max.includes("@")) uses.formula = max;
  else uses.max = Math.max(numeric(max) ?? 0, 0);
  const most = usesMax(scope.job.actor, item);
  if (!most) return skip(given, "recovery", "autoDestroy");
  uses.spent = clamp(spent ?? most - (left ?? most), 0, uses.formula && !scope.job.owner ? 0 : most);
  const recharge = recoveries.find(({ period }) => period === "recharge");
  if (recharge) uses.recharge = whole(recharge, "formula", 1, 6) ?? 6;
  // A long rest brings back whatever a short one does, so of the two we keep the one that restores all.
  const kept = recoveries.filter(({ period, type }) => entryOf(PERIODS, period) && type !== "loseAll");
  const main = kept.find(({ type }) => type !== "formula") ?? kept[0];
  uses.per = entryOf(PERIODS, main?.period) ?? "";
  if (main?.type === "formula") uses.recovery = formulaOf(scope, words(main, "formula"));
  // A monster's "3/day" is back after a long rest in dnd5e.
  if (main?.period === "day") uses.per = "long";
  const others = recoveries.filter((one) => one !== recharge && one !== main && words(one, "period"));
  const list = others
    .map((one) => `${words(one, "period")} (${words(one, "formula") || words(one, "type")})`)
    .join(", ");
  if (list) note(scope, text("import.lost.recovery", { list }));
  skip(given, "recovery");
  const isUsedUp = item.type === "consumable" && flag(given, "autoDestroy") && uses.max === 1 && !uses.per;
  if (isUsedUp) Object.assign(uses, { max: 0, spent: 0 });
}

/** A feature that only counts uses, for what dnd5e counts elsewhere than on an item. */
export function addCounter(job: Job, name: string, identifier: string, uses: unknown): ItemState {
  const item = blankItem(idFrom(identifier), name, "feature");
  item.system.identifier = identifier;
  readUses({ job, name }, item, uses);
  job.actor.items = [...job.actor.items, item];
  return item;
}

/** dnd5e names the item to draw on by its id, its identifier, or the compendium entry that it came from. */
function poolFor({ job }: Scope, target: string): string | undefined {
  const identifier = target.replace(/^[a-z]+:/, "");
  const found = job.pieces.find(
    ({ source }) =>
      source._id === target || peek(source, "system.identifier") === identifier || isCopyOf(source, target),
  );
  if (found) return identifierOf(found.item);
  const resource = /^resources\.(primary|secondary|tertiary)\.value$/.exec(target)?.[1];
  if (resource) return job.actor.items.find((item) => item.system.identifier === resource)?.system.identifier;
  return !job.owner && /^[a-z-]+$/.test(identifier) ? identifier : undefined;
}

/** We count uses on items. An activity's own go to its item if that has none, and otherwise to a counter beside it. */
function ownUses(scope: Scope, item: ItemState, activity: Json): Partial<Action["pay"]> {
  const { job } = scope;
  const name = words(activity, "name");
  const isSpentElsewhere = records(scope.piece?.source, "system.activities").some((other) =>
    records(other, "consumption.targets").some(({ type, target }) => type === "itemUses" && !target),
  );
  if (!usesMax(job.actor, item) && !isSpentElsewhere) readUses(scope, item, activity.uses);
  else if (job.owner) {
    const pool = `uses-${idFrom(`${item.id} ${job.actor.items.length}`)}`;
    addCounter(job, name ? `${item.name}: ${name}` : item.name, pool, activity.uses);
    return { with: "pool", pool };
  } else note(scope, text("import.note.sharedUses", { name: name || item.name }));
  return { with: "uses" };
}

type Cost = Pick<Action, "pay" | "restores">;

/** Whether it could be carried. */
function consume(scope: Scope, item: ItemState, activity: Json, target: Json, cost: Cost): boolean {
  const [type, named] = [words(target, "type"), words(target, "target")];
  const written = words(target, "value");
  const pool = named ? poolFor(scope, named) : identifierOf(item);
  skip(target, "scaling");
  if (type === "itemUses" && written.startsWith("-") && pool) {
    Object.assign(cost.restores, { pool, amount: formulaOf(scope, `-(${written})`) });
    return true;
  }
  const count = amountOf(scope, target, "value") ?? 1;
  const amount = clamp(Math.round(count), 0, MOST);
  const isFree = cost.pay.with === "" || cost.pay.with === "none";
  // Legendary actions and resistances are counted by the actor.
  if (type === "attribute" && /^(resources\.leg(act|res)\.|$)/.test(named)) return true;
  if (type === "spellSlots" && count < 0)
    return (cost.restores.slot = clamp(Math.round(numeric(named) ?? 1), 1, 9)) > 0;
  if (!isFree || count < 0) return false;
  if (type === "spellSlots" || /^spells\.\w+\.value$/.test(named)) cost.pay.with = "slot";
  else if (type === "activityUses") Object.assign(cost.pay, ownUses(scope, item, activity), { amount });
  else if (type === "itemUses" && !named) {
    const isCounted = usesMax(scope.job.actor, item) > 0;
    Object.assign(cost.pay, isCounted ? { with: "uses", amount } : { with: "" });
  } else if ((type === "itemUses" || type === "attribute") && pool)
    Object.assign(cost.pay, { with: "pool", pool, amount });
  else return false;
  return true;
}

/** What an activity spends, and what it gives back. */
export function costOf(scope: Scope, item: ItemState, activity: Json): Cost {
  const keepsSlot = peek(activity, "consumption.spellSlot") === false;
  skip(activity, "consumption.spellSlot");
  const cost: Cost = {
    pay: { ...ACTION.pay, with: item.type === "spell" && !keepsSlot ? "" : "none" },
    restores: { ...ACTION.restores },
  };
  for (const target of records(activity, "consumption.targets")) {
    const what = `${words(target, "value")} ${words(target, "type")} ${words(target, "target")}`.trim();
    if (!consume(scope, item, activity, target, cost)) note(scope, text("import.lost.cost", { what }));
  }
  const { pay } = cost;
  const scales = flag(activity, "consumption.scaling.allowed") && (pay.with === "uses" || pay.with === "pool");
  const limit = words(activity, "consumption.scaling.max");
  // A limit that depends on the charges left is kept by paying them.
  const steps = numeric(limit) ?? numeric(/^min\(.*?, ?(\d+)\)$/.exec(limit)?.[1]);
  const pool = scope.job.actor.items.find((held) => identifierOf(held) === pay.pool) ?? item;
  if (scales)
    pay.most = clamp(Math.round(steps ? pay.amount + steps - 1 : usesMax(scope.job.actor, pool)), pay.amount, MOST);
  return cost;
}
