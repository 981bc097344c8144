import { isData, type Data } from "../../shared/data.ts";
import { isV14 } from "../page.ts";
import { deprecated } from "../strict.ts";

/** Generation 14's way to delete a key. */
export class ForcedDeletion {
  static create(): ForcedDeletion {
    return new ForcedDeletion();
  }
}

const replacements = new WeakMap<object, unknown>();

/** Generation 14's way to replace an object whole. */
export class ForcedReplacement {
  constructor(value: unknown) {
    replacements.set(this, value);
  }

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

/** Rewrites this generation's operators as the `-=` and `==` keys that the host uses inside. */
export function toSpecialKeys(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    if (isV14 && /^[-=]=/.test(key)) deprecated(`The update key "${key}"`);
    if (key.startsWith("-=") && value !== null) throw new Error(`The value of "${key}" must be null.`);
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    if (replacements.has(value as object)) return [`==${key}`, replacements.get(value as object)];
    return [key, isData(value) ? toSpecialKeys(value) : value];
  });
  return Object.fromEntries(entries);
}

/** The reverse, for changes that the system is shown. */
export function toOperators(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    if (isV14 && key.startsWith("-=")) return [key.slice(2), new ForcedDeletion()];
    return [key, isData(value) ? toOperators(value) : value];
  });
  return Object.fromEntries(entries);
}
