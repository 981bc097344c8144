import { abilityModifier } from "../../core/creature/abilities.ts";
import { ABILITIES, type Ability } from "../../core/model/config.ts";
import { parseFormula } from "../../core/dice/formula.ts";
import { spellAbility } from "../../core/magic/slots.ts";
import { Refusal, text } from "../../core/base/text.ts";
import { formulaFor, formulaOrNothing, usesLeft, usesMax } from "../../core/creature/values.ts";
import { oneOf } from "../imported.ts";
import { readTerms, Unworkable, writeTerms, type Terms } from "./arithmetic.ts";
import { note, type Job, type Scope } from "./job.ts";
import { numeric, peek, words } from "./json.ts";

const PATH = /([\d)]?)@((?:scale|classes)\.[\w.-]*\w|[a-z][\w.]*)/gi;
const SHARED = /^(mod|details\.(level|cr)|abilities\.(str|dex|con|int|wis|cha)\.(mod|value)|classes\.\w+\.levels)$/;
const DIE_MODIFIERS = /(?<=d\d{1,4})(?:(?:rr?|xo?|k[hl]?|d[hl]|min|max)(?:@[\w.]+|\d*)(?:[<>=]{1,2}\d+)?)+/gi;

export function columnId(identifier: string): string {
  const id = identifier.replace(/[^a-z\d]+([a-z\d]?)/gi, (_gap, letter: string) => letter.toUpperCase());
  return id || "value";
}

/** dnd5e's DC for an ability. Its bonus to spell DCs counts for every ability's. */
export function abilityDC(scope: Scope, ability: Ability): string {
  const { job } = scope;
  const bonuses = job.changes.filter(({ key }) => key === "bonuses.spell.dc").map(({ value }) => ` + ${value}`);
  return `8 + @prof + @abilities.${ability}.mod${bonuses.join("")}`;
}

/** The actor's ability for spells. */
export function castingAbility({ job: { actor } }: Scope): Ability {
  return actor.system.attributes.spellcasting || spellAbility(actor);
}

/** Without an ability for spells, dnd5e adds none to a spell's attack or DC, where we would take the best. */
export function lacksCasting({ job: { actor, owner }, piece }: Scope): boolean {
  const isCaster = actor.items.some((item) => item.type === "class" && item.system.spellAbility);
  return !!owner && !isCaster && !actor.system.attributes.spellcasting && !peek(piece?.item, "system.ability");
}

function scaleValue({ job }: Scope, path: string, glued: boolean, fixed: () => void): string {
  const [, of, id = "", part = ""] = path.split(".");
  const scale = job.scales.get(`${of}.${id}`);
  const isWhole = !glued && ["", "value", "formula"].includes(part);
  if (isWhole && (scale ? scale.column : !job.owner)) return `@scale.${scale?.column ?? columnId(id)}`;
  if (!scale) throw new Unworkable();
  fixed();
  const [count = "", faces] = scale.now.split("d");
  if (part === "number") return count;
  if (part === "faces") return faces ?? "0";
  return isWhole ? `(${scale.now})` : `d${faces ?? 0}`;
}

/** A path in our terms, or else the number that it holds now. */
function pathValue(scope: Scope, path: string, glued: boolean, fixed: () => void): string {
  const { job, piece } = scope;
  if (path.startsWith("scale.")) return scaleValue(scope, path, glued, fixed);
  if (SHARED.test(path)) return `@${path}`;
  if (/^(attributes\.)?prof$/.test(path)) return `(@prof + ${job.proficiencyGap})`;
  const [, named, figure] = /^(?:abilities\.(\w+)\.|attributes\.spell\.?)(dc|mod|attack)$/.exec(path) ?? [];
  if (figure) {
    const ability = oneOf(ABILITIES, named) ?? castingAbility(scope);
    if (figure === "dc") return `(${substitute({ job: { ...job, changes: [] } }, abilityDC(scope, ability), fixed)})`;
    return `(@abilities.${ability}.mod${figure === "attack" ? " + @prof" : ""})`;
  }
  fixed();
  if (path.startsWith("scaling")) return path === "scaling" ? "1" : "0";
  if (piece && path === "item.uses.value") return String(usesLeft(job.actor, piece.item));
  if (piece && path === "item.uses.max") return String(usesMax(job.actor, piece.item));
  const held = job.pieces.find(({ item }) => path === `classes.${item.system.identifier}.levels`);
  const value = path.startsWith("item.")
    ? peek(piece?.source.system, path.slice("item.".length))
    : (peek(held?.item, "system.levels") ?? peek(job.owner?.system, path) ?? peek(job.owner, path));
  if (numeric(value) === undefined) throw new Unworkable();
  return `(${numeric(value)})`;
}

function substitute(scope: Scope, formula: string, fixed: () => void): string {
  return formula.replace(
    PATH,
    (_all, before: string, path: string) => before + pathValue(scope, path, !!before, fixed),
  );
}

/**
 * A dnd5e formula as a sum. What a sum cannot follow is worked out for the actor as it is now, and what cannot be worked
 * out gives nothing. Both are reported. `ability` is the one behind `@mod`.
 */
export function termsOf(scope: Scope, formula: string, ability?: Ability): Terms | undefined {
  if (!formula.trim()) return undefined;
  const { actor, owner } = scope.job;
  let changed = false;
  const fixed = () => void (changed = true);
  const settle = (terms: Terms) => {
    if (!owner) throw new Unworkable();
    fixed();
    return formulaFor(actor, writeTerms(terms), { mod: ability ? abilityModifier(actor, ability) : 0 });
  };
  try {
    const plain = formula.replace(/\[[^[\]]*\]/g, "").replace(DIE_MODIFIERS, () => fixed() ?? "");
    const terms = readTerms(substitute(scope, plain, fixed), settle);
    const written = writeTerms(terms);
    // An actor must be able to roll it at once. A loose item may wait for the class that it belongs to.
    if (owner && /@(classes|scale)/.test(written)) formulaFor(actor, written);
    else parseFormula(written);
    if (changed) note(scope, text("import.note.formulaFixed", { formula, now: written }));
    return terms;
  } catch (error) {
    if (!(error instanceof Unworkable || error instanceof Refusal)) throw error;
    note(scope, text("import.lost.formula", { formula }));
    return undefined;
  }
}

export function formulaOf(scope: Scope, formula: string, ability?: Ability): string {
  const terms = termsOf(scope, formula, ability);
  return terms ? writeTerms(terms) : "";
}

/** The number that a formula comes to for the actor, with nothing reported. */
export function valueOf(job: Job, formula: string): number | undefined {
  const ours = formulaOf({ job: { ...job, notes: [] } }, formula);
  return ours ? formulaOrNothing(job.actor, ours).flat : undefined;
}

/** The number that a field comes to, where we store a number and dnd5e may store a formula. */
export function amountOf(scope: Scope, data: unknown, path: string): number | undefined {
  const formula = words(data, path);
  const plain = numeric(formula);
  if (plain !== undefined) return plain;
  const terms = termsOf(scope, formula);
  if (!terms) return undefined;
  const { dice, flat } = formulaFor(scope.job.actor, writeTerms({ ...terms, paths: ownPaths(scope, terms) }));
  if (dice.length || terms.paths.size) note(scope, text("import.note.formulaFixed", { formula, now: flat }));
  return flat;
}

/** A loose item has no class to read from. */
function ownPaths({ job }: Scope, { paths }: Terms): Terms["paths"] {
  return job.owner ? paths : new Map([...paths].filter(([path]) => !/^(classes|scale)\./.test(path)));
}
