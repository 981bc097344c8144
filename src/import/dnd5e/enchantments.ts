import { setProperty } from "dot-prop";
import { text, type Text } from "../../core/base/text.ts";
import { changesOf, isEnchantment } from "./effects.ts";
import type { Change } from "./job.ts";
import { flag, numeric, peek, records, words, type Json } from "./json.ts";

const FIELD = /^[a-z]\w*(\.[a-z]\w*){0,5}$/i;

function parsed(value: string): unknown {
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

function changed(old: unknown, { mode, value }: Change): unknown {
  const [was, number] = [numeric(old), numeric(value)];
  if (mode === "override") return typeof old === "string" ? value.replaceAll("{}", () => old) : parsed(value);
  if (mode === "add" && Array.isArray(old)) return [...(old as unknown[]), parsed(value)];
  if (number === undefined || (was === undefined && old)) {
    if (mode !== "add") return undefined;
    return typeof old === "string" && old ? `${old} + ${value}` : value;
  }
  const base = was ?? 0;
  const results = { add: base + number, multiply: base * number, upgrade: Math.max(base, number) };
  return mode === "downgrade" ? Math.min(was ?? number, number) : peek(results, mode);
}

function write(holder: Json, path: string, change: Change): boolean {
  const old = peek(holder, path);
  const isProse = change.mode === "add" && /^(name|system\.description\.value)$/.test(path);
  const value = isProse ? `${words(holder, path)} ${change.value}`.replace(" ,", ",") : changed(old, change);
  if (value === undefined || !FIELD.test(path)) return false;
  setProperty(holder, path, value);
  return true;
}

function apply(source: Json, change: Change): boolean {
  const { key } = change;
  const activities = records(source, "system.activities");
  const [, type, path] = /^activities\[(\w+)\]\.(.+)$/.exec(key) ?? [];
  const on = (kind: unknown) => activities.filter((activity) => activity.type === kind);
  if (path) return on(type).every((activity) => write(activity, path, change));
  // Keys from before activities, which dnd5e still takes.
  if (activities.length && key.startsWith("attack.")) return on("attack").every((one) => write(one, key, change));
  if (activities.length && key === "damage.parts") {
    const given = parsed(change.value);
    const pairs = Array.isArray(given) && records({ given }, "given");
    const parts = pairs ? pairs.map((pair) => ({ bonus: words(pair, "0"), types: [words(pair, "1")] })) : [given];
    for (const one of on("attack")) setProperty(one, "damage.parts", [...records(one, "damage.parts"), ...parts]);
    return change.mode === "add";
  }
  return write(source, key === "name" || key === "img" ? key : `system.${key}`, change);
}

/** Writes the enchantments that lie on an item into it, since we keep none apart. Gives what there is to report. */
export function enchant(source: Json): Text[] {
  const applied = records(source, "effects").filter(
    (effect) => isEnchantment(effect) && !flag(effect, "disabled") && isApplied(source, effect),
  );
  return applied.flatMap((effect) => {
    const lost = changesOf(effect).filter((change) => !apply(source, change));
    const list = lost.map(({ key, value }) => `${key} (${value})`).join(", ");
    return [
      text("import.note.enchanted", { name: words(effect, "name") }),
      ...(list ? [text("import.lost.changes", { list })] : []),
    ];
  });
}

/** One that the item gives to others is listed by one of its activities, or comes from the item itself. */
function isApplied(source: Json, effect: Json): boolean {
  const origin = words(effect, "origin");
  const isOffered =
    words(source, "system.actionType") === "ench" ||
    records(source, "system.activities").some((activity) =>
      records(activity, "effects").some(({ _id }) => _id === effect._id),
    );
  return origin !== "" && !isOffered && !origin.endsWith(`Item.${words(source, "_id")}`);
}
