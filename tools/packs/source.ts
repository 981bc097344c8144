import { readFileSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import * as v from "valibot";
import { parse } from "yaml";

export const Fields = v.record(v.string(), v.unknown());
export type Fields = v.InferOutput<typeof Fields>;

export interface Entry {
  name: string;
  /** Folder names from the top down. */
  folder: string[];
  fields: Fields;
  file: string;
}

const Groups = v.array(
  v.strictObject({
    folder: v.optional(v.string()),
    shared: v.optional(Fields),
    entries: v.record(v.string(), Fields),
  }),
);

/** Every entry of the YAML files in a folder, each with its group's shared fields filled in. */
export function readEntries(folder: string): Entry[] {
  const files = globSync("**/*.yaml", { cwd: folder }).toSorted();
  return files.flatMap((name) => readFile(path.join(folder, name)));
}

/** By a file's text. Several packs refer to the same entries, and parsing YAML is the slow part of building them. */
const parsed = new Map<string, v.InferOutput<typeof Groups>>();

function readFile(file: string): Entry[] {
  const text = readFileSync(file, "utf8");
  const groups = parsed.get(text) ?? within(file, () => check(Groups, parse(text, { merge: true, maxAliasCount: -1 })));
  parsed.set(text, groups);
  return groups.flatMap(({ folder, shared, entries }) =>
    Object.entries(entries).map(([name, fields]) => ({
      name,
      folder: folder?.split("/") ?? [],
      fields: { ...shared, ...fields },
      file,
    })),
  );
}

export function check<Schema extends v.GenericSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  throw new Error(result.issues.map((issue) => `${v.getDotPath(issue) ?? "content"}: ${issue.message}`).join("; "));
}

/** Puts the place in front of any error, so that a message leads from the file down to the field. */
export function within<T>(place: string, body: () => T): T {
  try {
    return body();
  } catch (cause) {
    throw new Error(`${place}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  }
}
