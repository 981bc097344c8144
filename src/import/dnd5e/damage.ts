import { DAMAGE_TYPES, type Ability } from "../../core/model/config.ts";
import type { DamagePart } from "../../core/model/action.ts";
import { PART } from "../../core/model/initial.ts";
import { text } from "../../core/base/text.ts";
import { writeTerms } from "./arithmetic.ts";
import { formulaOf, termsOf } from "./formula.ts";
import { note, type Scope } from "./job.ts";
import { among, flag, isJson, peek, skip, whole, words, type Json } from "./json.ts";

/** A damage part in dnd5e's own words. */
export function writtenPart(part: unknown): string {
  const [count, faces] = [whole(part, "number"), whole(part, "denomination")];
  const [bonus, custom] = [words(part, "bonus"), words(part, "custom.formula")];
  if (flag(part, "custom.enabled")) return custom;
  return [count && faces ? `${count}d${faces}` : "", bonus].filter(Boolean).join(" + ");
}

function scalingOf(scope: Scope, part: Json, written: string, ability?: Ability): string {
  const mode = words(part, "scaling.mode");
  const more = whole(part, "scaling.number") ?? (peek(part, "scaling.number") === undefined ? 1 : 0);
  const formula = words(part, "scaling.formula");
  const faces = /^\d*d(\d+)/.exec(written)?.[1];
  if (mode !== "whole" && mode !== "half") return "";
  return formulaOf(scope, [more && faces ? `${more}d${faces}` : "", formula].filter(Boolean).join(" + "), ability);
}

/** With `modifier`, one `@mod` is taken out of the formula and reported in `hadModifier`: an attack adds it by itself. */
export function partOf(scope: Scope, part: Json, ability: Ability | undefined, modifier = false) {
  const written = writtenPart(part);
  const types = among(part, "types", DAMAGE_TYPES);
  among(part, "types", ["healing", "temphp"]);
  const scaling = scalingOf(scope, part, written, ability);
  const terms = termsOf(scope, written, ability);
  if (!terms) return undefined;
  const hadModifier = modifier && terms.paths.get("mod") === 1;
  if (hadModifier) terms.paths.delete("mod");
  if (types.length > 1) note(scope, text("import.lost.types", { list: types.join(", "), type: types[0] ?? "" }));
  const made: DamagePart = { ...PART, formula: writeTerms(terms), type: types[0] ?? "", scaling };
  return { part: made, hadModifier, hasDice: terms.dice.length > 0 || /@scale/.test(made.formula) };
}

/** A versatile weapon's damage in two hands. What it leaves blank follows the base, with the next larger die. */
export function twoHandedPart(system: unknown): Json | undefined {
  const [base, versatile] = [peek(system, "damage.base"), peek(system, "damage.versatile")];
  if (!isJson(base)) return undefined;
  const number = whole(versatile, "number") || whole(base, "number");
  const denomination = whole(versatile, "denomination") || Math.min((whole(base, "denomination") ?? 0) + 2, 12);
  skip(system, "damage.versatile");
  return { ...(isJson(versatile) && versatile), number, denomination, types: base.types };
}
