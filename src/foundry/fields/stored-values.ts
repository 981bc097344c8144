import { getProperty } from "dot-prop";
import { defaultOf, fillDefaults } from "./sparse-fields.ts";

type Modelled = Actor.Implementation | Item.Implementation;
const { ArrayField, SchemaField } = foundry.data.fields;

/** The schema field at a path under `system`, through the rows of lists. */
export function fieldAt(document: Modelled, path: string): unknown {
  let field: unknown = (document.system as foundry.abstract.DataModel.Any).schema;
  for (const key of path.split(".").slice(1)) {
    if (field instanceof ArrayField) field = field.element;
    else field = field instanceof SchemaField ? field.fields[key] : undefined;
  }
  return field;
}

/** dot-prop writes a list's index in brackets. */
export const bracketed = (path: string) => path.replace(/\.(\d+)/g, "[$1]");

/** A copy of a value as no effect has changed it, with the defaults that are not stored. */
export function storedAt(document: Modelled, path: string): unknown {
  const field = path.startsWith("system") ? fieldAt(document, path) : undefined;
  const stored: unknown = getProperty(document._source, bracketed(path));
  const whole: unknown = structuredClone(stored === undefined ? defaultOf(field) : stored);
  fillDefaults(whole, field);
  return whole;
}
