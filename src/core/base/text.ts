import * as v from "valibot";
import { Halt } from "./halt.ts";

const wording = {
  key: v.string(),
  data: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
};

/** Words for a user: a key under `GRIT` in the language file, and the values for its blanks. */
export const Text = v.object({
  ...wording,
  /** The uuid of an actor or item. Only those who may read its sheet may read this. */
  about: v.optional(v.string()),
  /** Only the DM may read this. */
  dm: v.optional(v.boolean()),
  /** What everyone else reads. Without it they read nothing. */
  plainer: v.optional(v.object(wording)),
});
export type Text = v.InferOutput<typeof Text>;

export function text(key: string, data?: Text["data"]): Text {
  return data ? { key, data } : { key };
}

/** Whether everyone may read this line. Other lines about a creature are only for those who may read its sheet. */
export function isPublic({ key }: Text): boolean {
  return key.startsWith("public.");
}

/**
 * Limits a line to those who may read the sheet with this uuid. A line that is public, or that is already about a
 * sheet, stays as it is.
 */
export function about(uuid: string, line: Text, plainer?: Text): Text {
  return isPublic(line) || line.about ? line : { ...line, about: uuid, ...(plainer && { plainer }) };
}

export function forDM(line: Text, plainer?: Text): Text {
  return { ...line, dm: true, ...(plainer && { plainer }) };
}

/** Runs `work`, and marks every line that it adds to the draft as being about this actor or item. */
export function sayingAbout({ events }: { events: Text[] }, uuid: string, work: () => void): void {
  const start = events.length;
  work();
  events.push(...events.splice(start).map((line) => about(uuid, line)));
}

/** An action that cannot go ahead. It is raised before anything is written, and its text names the cause. */
export class Refusal extends Halt {
  readonly text: Text;

  constructor(key: string, data?: Text["data"]) {
    super(data ? `${key} ${JSON.stringify(data)}` : key);
    this.text = text(`refusal.${key}`, data);
  }
}
