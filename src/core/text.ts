import * as v from "valibot";

/** Words for a user: a key under `GRIT` in the language file, and the values for its blanks. */
export const Text = v.object({
  key: v.string(),
  data: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
});
export type Text = v.InferOutput<typeof Text>;

export function text(key: string, data?: Text["data"]): Text {
  return data ? { key, data } : { key };
}

/** What happens to a creature is for those who may read its sheet, unless its key is under `public`. */
export function isPublic({ key }: Text): boolean {
  return key.startsWith("public.");
}

/** An action that cannot go ahead. It is raised before anything is written, and its text names the cause. */
export class Refusal extends Error {
  readonly text: Text;

  constructor(key: string, data?: Text["data"]) {
    super(data ? `${key} ${JSON.stringify(data)}` : key);
    this.text = text(`refusal.${key}`, data);
  }
}
