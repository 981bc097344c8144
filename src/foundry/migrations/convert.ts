import { getProperty, setProperty } from "dot-prop";
import { SCHEMA_VERSION } from "../../core/model/config.ts";
import { MIGRATIONS, type Kind, type Source } from "./list.ts";

export const FORMAT_PATH = "system.schemaVersion";

/** The ids of the documents that were read in an older format. */
export const readAsOlder = new Set<unknown>();

export function formatOf(source: object, path = FORMAT_PATH): number | undefined {
  const format: unknown = getProperty(source, path);
  return typeof format === "number" ? format : undefined;
}

/** A copy in the present format, which it states at `path`, so that the change and its mark are one write. */
export function converted(kind: Kind, source: object, from: number, path = FORMAT_PATH): Source {
  const copy = foundry.utils.deepClone(source) as Source;
  for (const migration of MIGRATIONS) if (migration.to > from) migration[kind]?.(copy);
  return setProperty(copy, path, SCHEMA_VERSION);
}

/**
 * For `migrateData`: Foundry drops what the schema does not know, so this must come first. It saves nothing. An update
 * states no format and is left alone. A document that a migration fails on keeps its old format, which the upgrade reports.
 */
export function convertOnRead<Data extends object>(kind: "actor" | "item" | "message", source: Data): Data {
  const from = formatOf(source);
  if (from === undefined || from >= SCHEMA_VERSION) return source;
  readAsOlder.add(getProperty(source, "_id"));
  try {
    Object.assign(source, converted(kind, source, from));
  } catch (error) {
    console.warn(error);
  }
  return source;
}
