import * as v from "valibot";
import { Text } from "./fields.ts";
import { documentId } from "./ids.ts";
import { check, type Fields } from "./source.ts";

const JournalSource = v.strictObject({ pages: v.record(v.string(), Text) });

/** A journal entry of text pages. */
export function journal(name: string, fields: Fields) {
  const pages = Object.entries(check(JournalSource, fields).pages).map(([title, content]) => ({
    _id: documentId("page", name, title),
    name: title,
    type: "text",
    text: { content },
  }));
  return { _id: documentId("journal", name), name, pages };
}
