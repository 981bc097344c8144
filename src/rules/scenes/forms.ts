import type { Field } from "../../core/panel.ts";
import { text } from "../../core/text.ts";

/** A control that is labelled by `scene.field.<name>`. */
export function field(name: string, kind: Field["kind"], rest: Partial<Field> = {}): Field {
  return { name, kind, label: text(`scene.field.${name}`), ...rest };
}

/** Each id is named by the key `<under>.<id>`. */
export function choicesOf(ids: readonly string[], under: string): NonNullable<Field["choices"]> {
  return ids.map((id) => ({ id, label: text(`${under}.${id}`) }));
}

export function choiceOf(name: string, ids: readonly string[], under: string, value?: string): Field {
  return field(name, "choice", { choices: choicesOf(ids, under), value });
}
