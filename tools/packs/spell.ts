import * as v from "valibot";
import type { Action } from "../../src/core/model/action.ts";
import { OwnAction } from "./action-source.ts";
import { action, type Usual } from "./actions.ts";
import type { SourceOf } from "./item-source.ts";
import { Lasts } from "./shorthands.ts";
import { within } from "./source.ts";

const QUICK: Record<string, Action["activation"]> = {
  "1 action": "action",
  "1 bonus action": "bonus",
  "1 reaction": "reaction",
};
const FEET_IN_MILE = 5280;

function feet(range: string): number {
  if (range === "Touch") return 5;
  return (Number.parseInt(range) || 0) * (range.includes("mile") ? FEET_IN_MILE : 1);
}

/** A spell's actions, with what its heading implies. One that lists none can still be cast. */
export function spellActions({ actions, time, range, duration }: SourceOf<"spell">): Action[] {
  const span = v.safeParse(Lasts, duration);
  const usual: Usual = {
    spell: true,
    activation: QUICK[time] ?? "long",
    range: feet(range),
    self: range === "Self",
    lasts: span.success ? span.output : undefined,
  };
  const sources = actions.length > 0 ? actions : [v.parse(OwnAction, {})];
  return sources.map((source, index) => within(`actions.${index}`, () => action(source, usual)));
}

export function spellHeading(source: SourceOf<"spell">) {
  const { level, school, components, material, cost, consumed, duration, ritual, concentration } = source;
  return {
    level,
    school,
    duration,
    ritual,
    concentration,
    components: { verbal: components.includes("V"), somatic: components.includes("S"), material, cost, consumed },
    castingTime: source.time,
    reach: source.range,
    mode: source.mode ?? (source.uses ? "innate" : source.prepared === undefined ? "known" : "prepared"),
    prepared: source.prepared ?? false,
    ability: source.ability,
    classes: source.classes,
  };
}
