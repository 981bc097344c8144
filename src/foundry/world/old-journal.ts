import { getProperty } from "dot-prop";
import * as v from "valibot";
import { Change } from "../../core/model/changes.ts";
import { Text } from "../../core/base/text.ts";
import { SYSTEM } from "../base/system.ts";
import { idFrom } from "../../core/base/ids.ts";

export const OLD_JOURNAL = `flags.${SYSTEM}.journal`;

/** A line of History from version 0.2.0 or before. It has what changed, and not what was done. */
const OldEntry = v.object({
  id: v.string(),
  at: v.number(),
  by: v.optional(v.string()),
  title: Text,
  changes: v.array(Change),
  card: v.optional(v.string()),
  secret: v.optional(v.boolean()),
});
export type OldEntry = v.InferOutput<typeof OldEntry>;

/** A document's entries from 0.2.0, when each item kept its own. Those that a copy has inherited are left out. */
export function oldEntriesOf(document: { uuid: string; flags: object } | undefined): OldEntry[] {
  const stored = v.parse(v.fallback(v.array(v.unknown()), []), document && getProperty(document, OLD_JOURNAL));
  return stored
    .filter((entry) => v.is(OldEntry, entry))
    .filter(({ changes }) => changes.every(({ target }) => target === document?.uuid));
}

/** The id of the step that takes back an entry or a note from version 0.2.0 or before. */
export const reversalId = (id: string) => idFrom(`${id}.undo`);
