import { CORE_SUBTYPES } from "../shared/hierarchy.ts";
import { FIELDS } from "./api.ts";
import { DOCUMENT_CLASSES } from "./config.ts";
import type { DataField } from "./data/field.ts";
import { SchemaField } from "./data/object-fields.ts";
import { dataModels } from "./data/type-data-model.ts";
import { HTMLField } from "./data/value-fields.ts";
import { subtypes } from "./documents/fields.ts";
import { i18n } from "./i18n.ts";
import { manifest } from "./page.ts";
import { CONFIG, getDocumentClass } from "./state.ts";
import { checkOverrides, fail } from "./strict.ts";

function* allFields(field: DataField, path: string[] = []): Generator<[path: string, field: DataField]> {
  yield [path.join("."), field];
  if ("element" in field) yield* allFields(field.element as DataField, [...path, "*"]);
  if (field instanceof SchemaField) for (const [key, inner] of field.entries()) yield* allFields(inner, [...path, key]);
}

function checkModels(documentName: string): void {
  for (const [type, model] of Object.entries(dataModels(documentName))) {
    const name = `${documentName} type "${type}"`;
    if (!subtypes(documentName).includes(type)) fail(`The ${name} has a data model, but is not in documentTypes.`);
    checkOverrides(model);
    const declared = manifest.documentTypes?.[documentName]?.[type]?.htmlFields ?? [];
    for (const [path, field] of allFields(model.schema)) {
      if (field instanceof HTMLField && !declared.includes(path))
        fail(`"${path}" of the ${name} is not in htmlFields.`);
      if (!Object.values<unknown>(FIELDS).includes(field.constructor))
        fail(`"${path}" of the ${name} subclasses a field.`);
      for (const part of ["label", "hint"] as const) {
        const key = model.LOCALIZATION_PREFIXES.map((prefix) => `${prefix}.FIELDS.${path}.${part}`).findLast((each) =>
          i18n.has(each),
        );
        if (key) field[part] ||= i18n.localize(key);
      }
    }
  }
}

/** Compares what the system registered in `init` with its manifest and its strings. */
export function checkSystem(): void {
  for (const documentName of Object.keys(CORE_SUBTYPES)) checkModels(documentName);
  for (const { documentName } of Object.values(DOCUMENT_CLASSES)) checkOverrides(getDocumentClass(documentName));
  for (const Roll of CONFIG.Dice.rolls) {
    checkOverrides(Roll);
    if (Roll.name.length < 3) fail(`The bundler has renamed a Roll class to "${Roll.name}".`);
  }
  for (const [documentName, types] of Object.entries(manifest.documentTypes ?? {})) {
    for (const type of Object.keys(types)) i18n.localize(`TYPES.${documentName}.${type}`);
  }
  for (const [role, id] of Object.entries(CONFIG.specialStatusEffects)) {
    if (!CONFIG.statusEffects.some((status) => status.id === id))
      fail(`CONFIG.specialStatusEffects.${role} names no status.`);
  }
}
