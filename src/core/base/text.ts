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

/** What happens to a creature is for those who may read its sheet, unless its key is under `public`. */
export function isPublic({ key }: Text): boolean {
  return key.startsWith("public.");
}

/** Keeps a line for those who may read this sheet. One that is public, or is about another, stays as it is. */
export function about(uuid: string, line: Text, plainer?: Text): Text {
  return isPublic(line) || line.about ? line : { ...line, about: uuid, ...(plainer && { plainer }) };
}

export function forDM(line: Text, plainer?: Text): Text {
  return { ...line, dm: true, ...(plainer && { plainer }) };
}

/** All that a draft says during `work` is about this actor or item, whichever rule says it. */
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
