import { CONDITIONS, PHYSICAL_DAMAGE } from "../../core/model/config.ts";
import { idFrom } from "../../core/base/ids.ts";
import type { EffectSource } from "../../core/model/action.ts";
import type { Bonus } from "../../core/model/bonus.ts";
import { EFFECT } from "../../core/model/initial.ts";
import { clamp } from "../../core/base/numbers.ts";
import { text } from "../../core/base/text.ts";
import { endsOf } from "../../core/time/time.ts";
import { oneOf } from "../imported.ts";
import { bonusesFor, isMagicBypass } from "./changes.ts";
import { note, type Change, type Job, type Scope } from "./job.ts";
import { among, flag, numeric, peek, records, skip, skipAll, whole, words, type Json } from "./json.ts";
import { pictureOf } from "./pictures.ts";
import { olderPath } from "./renamed.ts";
import { spanOf } from "./units.ts";

/** By the number that Foundry 13 and earlier store. */
const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
/** Changes that the actor's own fields take over, where they are at work for good. */
const ABSORBED =
  /^(traits\.(languages|weaponProf|armorProf)\.(value|custom)|attributes\.senses\.(blindsight|tremorsense|truesight))$/;

/** From version 6 on, an effect or a change can have a filter that says when it counts. */
function isConditional(holder: unknown): boolean {
  const filter = peek(holder, "conditions") ?? "";
  skip(holder, "conditions");
  return /\w/.test(JSON.stringify(filter));
}

export function changesOf(effect: Json): Change[] {
  skip(effect, "changes", "system.changes");
  return [...records(effect, "changes"), ...records(effect, "system.changes")].flatMap((change) => {
    const path = olderPath(words(change, "key").replace(/^(system|data)\./, ""));
    // No reader knows such a key, so the change is reported and does not count at all times.
    const key = path && (isConditional(change) || isConditional(effect.system)) ? `conditional ${path}` : path;
    const mode = words(change, "type") || (MODES[whole(change, "mode") ?? 2] ?? "custom");
    const value = typeof change.value === "string" ? change.value.trim() : JSON.stringify(change.value ?? "");
    if (!key) return [];
    return mode === "subtract" ? { key, mode: "add", value: `-(${value})` } : { key, mode, value };
  });
}

export function isEnchantment(effect: Json): boolean {
  return effect.type === "enchantment" || peek(effect, "flags.dnd5e.type") === "enchantment";
}

export function bonusesOfChanges(scope: Scope, changes: Change[], lasting = false): Bonus[] {
  const mundane = changes.some(isMagicBypass);
  const lost: string[] = [];
  const bonuses = changes.flatMap((change) => {
    if (isMagicBypass(change) || (lasting && ABSORBED.test(change.key))) return [];
    const found = bonusesFor(scope, change);
    if (!found) lost.push(`${change.key} (${change.mode} ${change.value})`);
    return found ?? [];
  });
  if (lost.length) note(scope, text("import.lost.changes", { list: lost.join(", ") }));
  return bonuses.map((one) =>
    mundane && one.kind === "resistance" && oneOf(PHYSICAL_DAMAGE, one.type)
      ? { ...one, kind: "mundaneResistance" }
      : one,
  );
}

function durationOf(effect: Json): EffectSource["lasts"] | undefined {
  const seconds = whole(effect, "duration.seconds");
  const given = [
    spanOf(seconds && seconds % 60 === 0 ? seconds / 60 : 0, "minute"),
    ...["seconds", "rounds", "turns"].map((units) => spanOf(whole(effect, `duration.${units}`), units)),
    spanOf(whole(effect, "duration.value"), words(effect, "duration.units")),
  ];
  return given.find(Boolean);
}

/** An effect that an action gives. `lasts` is the action's duration, for an effect that has none. */
export function effectOf(scope: Scope, effect: Json, lasts = EFFECT.lasts): EffectSource {
  const name = words(effect, "name") || words(effect, "label");
  skip(effect, "transfer", "disabled");
  return {
    ...EFFECT,
    name: name === scope.piece?.item.name ? "" : name,
    conditions: among(effect, "statuses", CONDITIONS),
    bonuses: bonusesOfChanges(scope, changesOf(effect)),
    lasts: { ...(durationOf(effect) ?? lasts) },
  };
}

/** Whether an item's effect is simply what the item does, and not something to switch on or to wait out. */
export function isPassive(effect: Json): boolean {
  const isTimed = durationOf(effect) !== undefined;
  return flag(effect, "transfer") && !flag(effect, "disabled") && !isTimed && !peek(effect, "statuses.0");
}

/** Puts an effect on the actor. One that only marks conditions becomes the token's own marks. */
export function bear(job: Job, effect: Json, from?: Scope, suppressed = false): void {
  const { actor } = job;
  const scope = from ?? { job, name: words(effect, "name") };
  const disabled = flag(effect, "disabled") || suppressed;
  const level = numeric(peek(effect, "flags.dnd5e.exhaustionLevel"));
  if (level !== undefined) actor.system.attributes.exhaustion = clamp(Math.floor(level), 0, 6);
  // Exhaustion is a number of the actor's, which this effect only shows.
  if (level !== undefined || words(effect, "_id").startsWith("dnd5eexhaustion")) return skipAll(effect);
  const changes = changesOf(effect);
  const { name, conditions, bonuses, lasts } = effectOf(scope, effect);
  const [marks, focus] = [
    among(effect, "statuses", ["dead", "bloodied"]),
    among(effect, "statuses", ["concentrating"]),
  ];
  const isMark = words(effect, "_id").startsWith("dnd5e") && !changes.length && !lasts.unit && !focus.length;
  if (!disabled) {
    for (const id of [...marks, ...(isMark ? conditions : [])]) if (id !== "bloodied") actor.statuses[id] = true;
    job.changes.push(...changes.filter(({ key }) => !ABSORBED.test(key)));
  }
  if (isMark && marks.length + conditions.length > 0) return;
  if (lasts.unit && !disabled) note(scope, text("import.note.restarted"));
  actor.effects[idFrom(`effect ${Object.keys(actor.effects).length}`)] = {
    name: (focus.length ? name.replace(/^[^:]*: /, "") : name) || (scope.name ?? "") || actor.name,
    img: pictureOf(job, effect, "img") || pictureOf(job, effect, "icon"),
    maker: "",
    conditions: [...conditions, ...focus],
    bonuses,
    ends: disabled ? {} : endsOf(lasts, { time: job.time }),
    disabled: disabled || undefined,
  };
}
