import type { Action, EffectSource } from "../../core/model/action.ts";
import { clamp } from "../../core/base/numbers.ts";
import { text } from "../../core/base/text.ts";
import { amountOf } from "./formula.ts";
import { note, type Scope } from "./job.ts";
import { choice, entryOf, flag, isJson, lookUp, peek, skip, whole, words, type Json } from "./json.ts";
import { feetOf, spanOf } from "./units.ts";

export const TEMPLATES = {
  sphere: "sphere",
  radius: "sphere",
  circle: "sphere",
  cylinder: "cylinder",
  cube: "cube",
  square: "cube",
  cone: "cone",
  line: "line",
  wall: "line",
} as const;

const ACTIVATIONS: Record<string, Action["activation"]> = {
  action: "action",
  bonus: "bonus",
  reaction: "reaction",
  legendary: "legendary",
  mythic: "legendary",
  ...Object.fromEntries(["minute", "hour", "day", "shortRest", "longRest"].map((type) => [type, "long"])),
  ...Object.fromEntries(["special", "none", "turnStart", "turnEnd", "encounter"].map((type) => [type, "free"])),
};

/** An activity's timing, range, target or duration. An item that has its own decides, unless the activity overrides. */
export function facet({ piece }: Scope, activity: Json, key: string): unknown {
  const inherited = peek(piece?.source.system, key);
  if (flag(activity, `${key}.override`) || !isJson(inherited)) return activity[key];
  skip(activity, key);
  return inherited;
}

export function timingOf(scope: Scope, activity: Json): Pick<Action, "activation" | "legendaryCost"> {
  const timing = facet(scope, activity, "activation");
  const type = words(timing, "type");
  const activation = entryOf(ACTIVATIONS, type || "none") ?? "free";
  if (type && !entryOf(ACTIVATIONS, type)) note(scope, text("import.lost.activation", { type }));
  const cost = whole(timing, "value") ?? 1;
  return { activation, legendaryCost: activation === "legendary" ? clamp(cost, 1, 10) : 1 };
}

export function lastsOf(scope: Scope, activity: Json): EffectSource["lasts"] | undefined {
  const duration = facet(scope, activity, "duration");
  return spanOf(amountOf(scope, duration, "value"), words(duration, "units"));
}

function areaOf(scope: Scope, target: unknown): Action["area"] {
  const template = peek(target, "template");
  const shape = lookUp(template, "type", TEMPLATES);
  const size = shape && feetOf(scope, template, "size");
  if (!shape && words(template, "type")) note(scope, text("import.lost.area", { type: words(template, "type") }));
  if (!size) return { shape: "", size: 0, width: 5 };
  if (peek(template, "type") === "wall") note(scope, text("import.note.wall"));
  return { shape, size, width: feetOf(scope, template, "width") || 5 };
}

/** A weapon's `value` and `long` are for shooting or throwing it. In melee it has its reach. */
export function placeOf(scope: Scope, activity: Json, melee?: number): Pick<Action, "range" | "area" | "self"> {
  const target = facet(scope, activity, "target");
  const area = areaOf(scope, target);
  // A weapon's range says nothing of where its breath or its spell starts.
  const isOwn = scope.piece?.item.type === "weapon" && activity.type !== "attack" && isJson(activity.range);
  const range = isOwn ? activity.range : facet(scope, activity, "range");
  const units = choice(range, "units", ["self", "touch", "any", "spec", "none"]);
  const [value = 0, long = 0, reach] = ["value", "long", "reach"].map((key) => feetOf(scope, range, key));
  const affects = peek(target, "affects.type") ?? peek(target, "type");
  const rolls = ["attack", "save", "damage"].includes(words(activity, "type"));
  // "Self" is dnd5e's default range, so it tells little unless the target agrees.
  const self = !area.shape && !rolls && (affects === "self" || (units === "self" && !affects));
  if (melee) return { area, self, range: { value: reach || (long > value ? 0 : value) || melee, long: 0 } };
  const near = units === "self" ? 0 : value;
  return { area, self, range: { value: near || (area.shape ? 0 : reach || 5), long: long > near ? long : 0 } };
}
