import { recordOf, Refusal, rulesById, type Card, type Options, type OptionValue, type Rule } from "../core/index.ts";

export const BOOKS = ["orcon", "fiberverse", "tribute", "scenes"] as const;
export const PRESETS = ["all", "srd", ...BOOKS] as const;
export type Preset = (typeof PRESETS)[number];

export type RuleValue = boolean | string;

/**
 * What a table has chosen: a preset and its departures from it. A rule that a later release adds takes its value from
 * the preset, so a table that chose one book never finds another's rule switched on.
 */
export interface Selection {
  preset: Preset;
  values: Record<string, RuleValue>;
  options: Record<string, Options>;
  /** Only the default has this, and any choice takes it away. */
  unchosen?: true;
}

export const DEFAULT_SELECTION: Selection = { preset: "all", values: {}, options: {}, unchosen: true };
const SRD = "srd";

/** The rules in force include the SRD's own, where a house rule could replace one. */
export const isHouseRule = (rule: Rule) => rule.value !== SRD;

/** The registered house rules with this id: one, or one for each value. */
export const listedAs = (id: string) => (rulesById().get(id) ?? []).filter(({ rule }) => isHouseRule(rule));
export const ruleIds = () => [...rulesById().keys()];

export function rulesWithId(id: string): Rule[] {
  const rules = listedAs(id).map(({ rule }) => rule);
  if (!rules.length) throw new Refusal("unknownRule", { id, known: ruleIds().join(", ") });
  return rules;
}

/** The rule that this value switches on, or nothing if the value leaves the matter to core. */
function ruleWith(id: string, value: RuleValue): Rule | undefined {
  return rulesById()
    .get(id)
    ?.find(({ rule }) => (rule.value ?? true) === value)?.rule;
}

/** The values that a rule can take, off first. */
export function valuesOf(id: string): RuleValue[] {
  const choices = rulesWithId(id).flatMap((rule) => rule.value ?? []);
  return choices.length ? [SRD, ...choices] : [false, true];
}

/** Of the values of one rule, the preset `all` takes the first. A rule of no book is in no preset. */
function presetValue(preset: Preset, id: string): RuleValue {
  const listed = listedAs(id).find(({ books, strict }) =>
    preset === "all" ? books.length && !strict : books.includes(preset),
  );
  return listed ? (listed.rule.value ?? true) : (valuesOf(id)[0] ?? false);
}

/** The ids of the rules that this one needs, directly or through others. */
export function needsOf(id: string, value: RuleValue = true): string[] {
  const needs = ruleWith(id, value)?.needs ?? [];
  return [...new Set(needs.flatMap((need) => [need, ...needsOf(need)]))];
}

export function listRules({ preset, values }: Selection): { id: string; value: RuleValue }[] {
  const chosen = ruleIds().map((id) => ({ id, value: values[id] ?? presetValue(preset, id) }));
  const needed = new Set(chosen.flatMap(({ id, value }) => needsOf(id, value)));
  return chosen.map(({ id, value }) => ({ id, value: needed.has(id) || value }));
}

export function activeRules(selection: Selection): Rule[] {
  return listRules(selection).flatMap(({ id, value }) => {
    const rule = ruleWith(id, value);
    return rule ? [{ ...rule, options: { ...rule.options, ...selection.options[id] } }] : [];
  });
}

/** The ids of the rules whose value differs from what the preset alone would give. */
export function departures(selection: Selection): string[] {
  const plain = listRules({ ...selection, values: {} });
  return listRules(selection).flatMap(({ id, value }, index) => (value === plain[index]?.value ? [] : [id]));
}

/** The rules as they stood when a card was rolled. */
export function cardRules(card: Card): Rule[] {
  return card.rules.flatMap(({ id, value, options }) => {
    const rule = ruleWith(id, value ?? true);
    return rule ? [{ ...rule, options: { ...rule.options, ...options } }] : [];
  });
}

export function withPreset({ options }: Selection, name: string): Selection {
  const preset = PRESETS.find((known) => known === name);
  if (!preset) throw new Refusal("unknownPreset", { name, known: PRESETS.join(", ") });
  return { preset, values: {}, options };
}

/** Switching a rule off also switches off those that need it. */
export function withValues(selection: Selection, changes: Record<string, unknown>): Selection {
  const values = { ...selection.values };
  const fallen = listRules(selection)
    .filter(({ id, value }) => needsOf(id, value).some((need) => changes[need] === false))
    .map(({ id }) => id);
  for (const [id, wanted] of Object.entries({ ...recordOf(fallen, (off) => valuesOf(off)[0]), ...changes })) {
    const value = valuesOf(id).find((known) => known === wanted);
    if (value === undefined)
      throw new Refusal("ruleValue", { id, value: String(wanted), known: valuesOf(id).join(", ") });
    if (value === presetValue(selection.preset, id)) delete values[id];
    else values[id] = value;
  }
  return { preset: selection.preset, values, options: selection.options };
}

function checkOption(id: string, name: string, value: unknown): OptionValue {
  const rules = rulesWithId(id);
  const rule = rules.find(({ options }) => Object.hasOwn(options, name));
  if (!rule) {
    throw new Refusal("unknownOption", {
      id,
      name,
      known: rules.flatMap(({ options }) => Object.keys(options)).join(", "),
    });
  }
  if (!rule.limits?.[name] && typeof rule.options[name] === "string" && typeof value === "string") return value;
  const limit = rule.limits?.[name] ?? [false, true];
  const about = { id, name, value: String(value) };
  if ("min" in limit) {
    if (typeof value === "number" && Number.isInteger(value) && value >= limit.min && value <= limit.max) return value;
    throw new Refusal("optionRange", { ...about, ...limit });
  }
  const known = [...limit].find((allowed) => allowed === value);
  if (known === undefined) throw new Refusal("optionValue", { ...about, known: limit.join(", ") });
  return known;
}

export function withOptions({ preset, values, options }: Selection, id: string, changes: object): Selection {
  const checked = Object.entries(changes).map(([name, value]) => [name, checkOption(id, name, value)] as const);
  return { preset, values, options: { ...options, [id]: { ...options[id], ...Object.fromEntries(checked) } } };
}
