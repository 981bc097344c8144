import * as v from "valibot";
import { Refusal } from "../core/index.ts";
import {
  DEFAULT_SELECTION,
  listRules,
  ruleIds,
  rulesWithId,
  withOptions,
  withPreset,
  withValues,
  type Selection,
} from "./selection.ts";

const KIND = "grit5e-rules";

/** An object with any keys. `v.record` alone would also accept an array. */
const table = <Value extends v.GenericSchema>(value: Value) =>
  v.optional(
    v.pipe(
      v.custom((given) => !Array.isArray(given)),
      v.record(v.string(), value),
    ),
    {},
  );
const RuleSet = v.object({
  preset: v.optional(v.string(), "srd"),
  rules: table(v.unknown()),
  options: table(table(v.unknown())),
});

/** Every rule's value is written out, so the file means the same where a preset has since changed. */
export function toRuleSet(selection: Selection) {
  const known = Object.entries(selection.options).filter(([id]) => ruleIds().includes(id));
  const options = known.map(([id, chosen]) => {
    const exists = ([name]: [string, unknown]) => rulesWithId(id).some((rule) => Object.hasOwn(rule.options, name));
    return [id, Object.fromEntries(Object.entries(chosen).filter(exists))] as const;
  });
  return {
    kind: KIND,
    preset: selection.preset,
    rules: Object.fromEntries(listRules(selection).map(({ id, value }) => [id, value])),
    options: Object.fromEntries(options),
  };
}

function parsed(given: unknown): unknown {
  if (typeof given !== "string") return given;
  if (!given.trim()) throw new Refusal("ruleSetEmpty");
  try {
    return JSON.parse(given.trim());
  } catch (error) {
    throw new Refusal("ruleSetJson", { cause: (error as Error).message });
  }
}

/** From JSON text or its object. A rule that this release lacks is passed over only if the set has it off. */
export function fromRuleSet(given: unknown): Selection {
  const data = parsed(given);
  if (!v.is(v.object({ kind: v.literal(KIND) }), data)) throw new Refusal("notRuleSet");
  const result = v.safeParse(RuleSet, data);
  if (!result.success) throw new Refusal("ruleSetShape", { name: v.getDotPath(result.issues[0]) ?? "" });
  const { preset, rules, options } = result.output;

  const isOff = (id: string) => rules[id] === false || rules[id] === "srd";
  const unknown = Object.keys({ ...rules, ...options }).filter((id) => !ruleIds().includes(id) && !isOff(id));
  if (unknown.length) throw new Refusal("ruleSetUnknown", { ids: unknown.join(", ") });
  const known = <Value>(all: Record<string, Value>) => Object.entries(all).filter(([id]) => ruleIds().includes(id));
  const chosen = withValues(withPreset(DEFAULT_SELECTION, preset), Object.fromEntries(known(rules)));
  return known(options).reduce((selection, [id, values]) => withOptions(selection, id, values), chosen);
}

/** An imported set says nothing of a rule that is absent, so what the table had chosen for that stays. */
export function keepingAbsent(imported: Selection, current: Selection): Selection {
  const absent = <Value>(all: Record<string, Value>) =>
    Object.fromEntries(Object.entries(all).filter(([id]) => !ruleIds().includes(id)));
  return {
    ...imported,
    values: { ...absent(current.values), ...imported.values },
    options: { ...absent(current.options), ...imported.options },
  };
}
