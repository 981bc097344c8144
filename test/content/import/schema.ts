import { vi } from "vitest";
import { parseFormula } from "../../../src/core/dice/formula.ts";

// The data models' own schemas, with fields that list what Foundry would refuse or quietly change.

const field = (fits) =>
  function (options = {}) {
    const faults = (value, path) =>
      (value === null ? options.nullable : fits(value, options)) ? [] : [`${path} = ${JSON.stringify(value)}`];
    return { faults };
  };

function List(element) {
  const faults = (list, path) =>
    Array.isArray(list) ? list.flatMap((value, index) => element.faults(value, `${path}.${index}`)) : [path];
  return { faults };
}

function SchemaField(schema) {
  const faults = (data, path) => [
    ...Object.keys(data ?? {}).flatMap((key) => (key in schema ? [] : `${path}.${key} is unknown`)),
    ...Object.entries(schema).flatMap(([key, inner]) => inner.faults(data?.[key], `${path}.${key}`)),
  ];
  return { faults };
}

const StringField = field(
  (value, { choices, blank }) => typeof value === "string" && (value ? (choices?.includes(value) ?? true) : blank),
);
const fields = {
  BooleanField: field((value) => typeof value === "boolean"),
  NumberField: field(
    (value, { integer, min = -Infinity, max = Infinity }) =>
      (integer ? Number.isInteger(value) : Number.isFinite(value)) && value >= min && value <= max,
  ),
  StringField,
  HTMLField: StringField,
  ArrayField: List,
  SetField: List,
  SchemaField,
  ObjectField: field((value) => typeof value === "object"),
};
vi.stubGlobal("foundry", { abstract: { TypeDataModel: Object }, data: { fields } });
vi.mock("../../../src/foundry/world/settings.ts", () => ({}));
vi.mock("../../../src/foundry/world/state.ts", () => ({}));

const { ITEM_MODELS } = await import("../../../src/foundry/documents/item-data.ts");
const { CharacterData, NpcData } = await import("../../../src/foundry/documents/actor-data.ts");
const SCHEMAS = Object.fromEntries(
  Object.entries({ ...ITEM_MODELS, character: CharacterData, npc: NpcData }).map(([type, model]) => [
    type,
    SchemaField(model.defineSchema()),
  ]),
);

function formulasOf({ actions, bonuses, uses }) {
  const all = [...bonuses, ...actions.flatMap(({ effects }) => effects.flatMap((effect) => effect.bonuses))];
  const parts = actions.flatMap((action) => action.parts);
  const optional = [
    ...all.filter(({ kind }) => !["conditionImmunity", "shortRecovery"].includes(kind)).map(({ value }) => value),
    ...parts.map(({ scaling }) => scaling),
    ...actions.map(({ save }) => save.dc),
    uses.formula,
    uses.recovery,
  ];
  return [...parts.map(({ formula }) => formula), ...optional.filter(Boolean)];
}

/** Why an actor or item could not be stored as it is. A formula that cannot be read throws. */
export function faultsOf({ name, type, system, items }) {
  if (!items) for (const formula of formulasOf(system)) parseFormula(formula);
  const ids = items?.map(({ id }) => id) ?? [];
  return [
    ...(name.trim() ? [] : ["A name is blank"]),
    ...ids.filter((id, at) => !/^[a-z\d]{16}$/i.test(id) || ids.indexOf(id) < at).map((id) => `id ${id}`),
    ...SCHEMAS[type].faults(system, name),
    ...(items ?? []).flatMap(faultsOf),
  ];
}
