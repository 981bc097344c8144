import { deepCopy } from "../../core/builder/work.ts";
import { levelOf } from "../../core/creature/abilities.ts";
import { HIGHEST_LEVEL } from "../../core/builder/progress.ts";
import { ABILITIES, CASTERS } from "../../core/model/config.ts";
import type { ItemOf } from "../../core/model/state.ts";
import { text } from "../../core/base/text.ts";
import { identifierOf } from "../../core/creature/values.ts";
import { blankItem } from "../imported.ts";
import { columnId } from "./formula.ts";
import { note, scopeOf, type Job, type Piece, type Scope } from "./job.ts";
import { choice, numeric, peek, records, skip, take, whole, words, type Json } from "./json.ts";

export function advancementsOf(source: Json, type: string): Json[] {
  return records(source, "system.advancement").filter((advancement) => advancement.type === type);
}

/** A subclass may be what casts, as an Eldritch Knight does. We keep casting on the class. */
function readCasting(scope: Scope, of: ItemOf<"class">, system: unknown): void {
  const progression = choice(system, "spellcasting.progression", [...CASTERS, "artificer", "none"]);
  const ability = choice(system, "spellcasting.ability", ABILITIES);
  const prepares = words(system, "spellcasting.preparation.formula") !== "";
  if (!progression || progression === "none") return;
  if (progression === "artificer") note(scope, text("import.note.artificer"));
  of.system.caster = progression === "artificer" ? "half" : progression;
  of.system.spellAbility = ability ?? of.system.spellAbility;
  // A formula that only reads a column counts spells that are always ready.
  of.system.prepares ||= prepares && words(system, "spellcasting.preparation.formula").includes("@abilities");
}

export function readClass(scope: Scope, item: ItemOf<"class">, system: unknown): void {
  const faces = (value: unknown) => numeric(/^d?([1-9]\d?)$/.exec(typeof value === "string" ? value : "")?.[1]);
  const twin = scope.piece?.twin;
  if (twin?.type === "class") {
    const { prepares, rituals, suggests, scale } = deepCopy(twin.system);
    Object.assign(item.system, { prepares, rituals, suggests, scale });
  } else item.system.rituals = "ready";
  item.system.identifier = words(system, "identifier") || identifierOf(item);
  item.system.levels = whole(system, "levels", 1, HIGHEST_LEVEL) ?? 1;
  item.system.hitDie = take(system, "hd.denomination", faces) ?? take(system, "hitDice", faces) ?? 6;
  item.system.hitDiceSpent = whole(system, "hd.spent") ?? whole(system, "hitDiceUsed") ?? 0;
  readCasting(scope, item, system);
}

/** A scale value at each level, where dnd5e lists only the levels at which it changes. */
function columnOf(advancement: Json): string[] {
  let now = "0";
  let count = 1;
  // A race's table starts at level 0.
  return Array.from({ length: HIGHEST_LEVEL + 1 }, (_value, level) => {
    const step = peek(advancement, `configuration.scale.${level}`);
    const faces = whole(step, "faces", 1, 100) ?? whole(step, "die", 1, 100) ?? numeric(now.split("d")[1]);
    count = whole(step, "number", 1, 100) ?? whole(step, "n", 1, 100) ?? count;
    const value = whole(step, "value", 0, 10_000);
    if (step && faces) now = `${count}d${faces}`;
    else if (value !== undefined) now = String(value);
    return now;
  }).slice(1);
}

function readScales(job: Job, { source, item }: Piece, of: ItemOf<"class"> | undefined, taken: Set<string>): void {
  const owner = words(source, "system.identifier") || identifierOf(item);
  for (const advancement of advancementsOf(source, "ScaleValue")) {
    const name = words(advancement, "title") || words(advancement, "name");
    const identifier = words(advancement, "configuration.identifier") || identifierOf(blankItem("", name, "feature"));
    const values = columnOf(advancement);
    const now = values[Math.min(of?.system.levels ?? levelOf(job.actor), HIGHEST_LEVEL) - 1] ?? "0";
    // All of an actor's columns share one set of names.
    const column = of && columnId(taken.has(columnId(identifier)) ? `${owner}-${identifier}` : identifier);
    job.scales.set(`${owner}.${identifier}`, { now, column });
    if (!column) continue;
    taken.add(column);
    for (const { item: held } of job.pieces)
      if (held.type === "class") held.system.scale = held.system.scale.filter(({ id }) => id !== column);
    of.system.scale.push({ id: column, values });
  }
}

/** Once the classes are read: subclasses' casting, every table's columns, and what later levels give. */
export function readGrowth(job: Job): void {
  const classes = job.actor.items.filter((item) => item.type === "class");
  const taken = new Set<string>();
  for (const piece of job.pieces) {
    const { source, item, twin } = piece;
    if (item.type === "subclass") item.system.of = words(source, "system.classIdentifier");
    const of = classes.find(
      (held) => held === item || (item.type === "subclass" && identifierOf(held) === item.system.of),
    );
    if (of && of !== item) readCasting(scopeOf(job, piece), of, source.system);
    readScales(job, piece, of, taken);
    skip(source, "system.advancement");
    const grants = records(source, "system.advancement").filter(
      ({ type }) => type !== "ScaleValue" && type !== "HitPoints",
    );
    if (twin && "advancement" in twin.system && "advancement" in item.system) {
      item.system.advancement = deepCopy(twin.system.advancement);
      item.system.requires = [...twin.system.requires];
      if (grants.length && item.type !== "feature") note(scopeOf(job, piece), text("import.note.ourTable"));
    } else if (grants.length) note(scopeOf(job, piece), text("import.lost.noTable"));
  }
}
