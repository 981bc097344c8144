import { asText, type Data } from "../../shared/data.ts";
import { TypeDataModel } from "../data/type-data-model.ts";
import { Roll } from "../dice/roll.ts";
import { isV14 } from "../page.ts";
import { unimplemented } from "../strict.ts";
import { getProperty, setProperty } from "../utils/objects.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";

/** Generation 14's change types, at the index of generation 13's mode. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

interface Change {
  key: string;
  mode?: number;
  type?: string;
  value: unknown;
  phase?: string;
  priority: number | null;
}

const typeOf = (change: Change) => change.type ?? CHANGE_TYPES[change.mode!]!;
const priorityOf = (change: Change) =>
  change.priority ?? CHANGE_TYPES.indexOf(typeOf(change).replace("subtract", "add")) * 10;

function combine(type: string, current: unknown, value: unknown): unknown {
  if (current instanceof Set && type === "add") return new Set([...(current as Set<unknown>), value]);
  if (Array.isArray(current) && type === "add") return [...(current as unknown[]), value];
  if (typeof current === "string" && type === "add") return current + asText(value);
  if (typeof current === "string" && type === "override") return asText(value);
  if (typeof current === "boolean" && type === "override") return asText(value) === "true";
  const [a, b] = [Number(current ?? 0), Number(value)];
  const results: Record<string, number> = {
    add: a + b,
    subtract: a - b,
    multiply: a * b,
    upgrade: Math.max(a, b),
    downgrade: Math.min(a, b),
    override: b,
  };
  const numeric = (typeof current === "number" || current == null) && Number.isFinite(results[type]);
  return numeric ? results[type] : unimplemented(`the effect change "${type} ${asText(value)}" on ${asText(current)}`);
}

/** Applies one phase's changes to the prepared actor, and returns the new values by path. */
export function applyEffectChanges(actor: Actor, effects: ActiveEffect[], phase?: string): Data {
  const changes = effects.flatMap((effect) => getProperty(effect, isV14 ? "system.changes" : "changes") as Change[]);
  const overrides: Data = {};
  for (const change of changes
    .filter((each) => each.key && each.phase === phase)
    .toSorted((a, b) => priorityOf(a) - priorityOf(b))) {
    const { key } = change;
    const value =
      isV14 && typeof change.value === "string" && change.value.includes("@")
        ? Roll.replaceFormulaData(change.value, actor.getRollData() as Data)
        : change.value;
    const current = getProperty(actor, key);
    let next = combine(typeOf(change), current, value);
    const field =
      actor.system instanceof TypeDataModel ? actor.system.schema.getField(key.replace(/^system\./, "")) : undefined;
    if (field && typeof next === "number") next = field.clean(next);
    setProperty(actor, key, (overrides[key] = next));
  }
  return overrides;
}
