import { expect, test, vi } from "vitest";
import { ITEM_TYPES } from "../../src/core/model/config.ts";
import { ACTION, ACTOR, BONUS, EFFECT, ITEMS, PART } from "../../src/core/model/initial.ts";

// Packs leave out initial values, so a schema that changes one would silently change the content.

interface Field {
  initial: unknown;
  fields?: Schema;
  element?: Field;
}
type Schema = Record<string, Field>;
type Model = { defineSchema(): Schema };

function initials(schema: Schema): object {
  return Object.fromEntries(Object.entries(schema).map(([key, field]) => [key, defaultOf(field) ?? field.initial]));
}

function Plain({ initial }: Field): Field {
  return { initial };
}

function List(element: Field): Field {
  return { initial: [], element };
}

function SchemaField(fields: Schema): Field {
  return { initial: initials(fields), fields };
}

const fields = {
  BooleanField: Plain,
  NumberField: Plain,
  StringField: Plain,
  HTMLField: Plain,
  ArrayField: List,
  SetField: List,
  SchemaField,
  ObjectField: function () {
    return { initial: {} };
  },
};
vi.stubGlobal("foundry", { abstract: { TypeDataModel: Object }, data: { fields } });
vi.mock("../../src/foundry/world/settings.ts", () => ({}));
vi.mock("../../src/foundry/world/state.ts", () => ({}));

const { defaultOf } = await vi.importActual<{ defaultOf: (field: Field) => unknown }>(
  "../../src/foundry/fields/sparse-fields.ts",
);
const { ITEM_MODELS } = await vi.importActual<{ ITEM_MODELS: Record<string, Model> }>(
  "../../src/foundry/documents/item-data.ts",
);
const { NpcData } = await vi.importActual<{ NpcData: Model }>("../../src/foundry/documents/actor-data.ts");

test.each(ITEM_TYPES)("the builder knows the initial values of a %s", (type) => {
  expect(ITEMS[type]).toEqual(initials(ITEM_MODELS[type]?.defineSchema() ?? {}));
});

test("and those of an actor", () => {
  expect(ACTOR).toEqual(initials(NpcData.defineSchema()));
});

test("and those of an action, a part, an effect and a bonus", () => {
  const { actions, bonuses } = ITEM_MODELS.feature?.defineSchema() ?? {};
  const { parts, effects } = actions?.element?.fields ?? {};
  expect([ACTION, PART, EFFECT, BONUS]).toEqual(
    [actions, parts, effects, bonuses].map((list) => list?.element?.initial),
  );
});
