import sanitizeHtml from "sanitize-html";
import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS } from "../shared/allowed-html.ts";
import type { Data } from "../shared/data.ts";
import type { Manifest } from "../shared/protocol.ts";

const CORE_HTML_FIELDS: Record<string, string[]> = {
  ActiveEffect: ["description"],
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  RollTable: ["description"],
  TableResult: ["description"],
};

const OPTIONS = { allowedTags: ALLOWED_TAGS, allowedAttributes: ALLOWED_ATTRIBUTES, allowedSchemes: ALLOWED_SCHEMES };

function sanitizePath(holder: unknown, [head, ...rest]: string[]): void {
  if (typeof holder !== "object" || holder === null) return;
  for (const [key, value] of Object.entries(holder)) {
    if (head !== "*" && key.replace(/^==/, "") !== head) continue;
    if (rest.length > 0) sanitizePath(value, rest);
    else if (typeof value === "string") (holder as Data)[key] = sanitizeHtml(value, OPTIONS);
  }
}

/** Cleans, in place, the core HTML fields of a document or an update and those that the manifest declares. */
export function sanitize(manifest: Manifest, type: string, subtype: unknown, data: Data): void {
  const declared = manifest.documentTypes?.[type]?.[String(subtype)]?.htmlFields ?? [];
  for (const path of [...(CORE_HTML_FIELDS[type] ?? []), ...declared.map((field) => `system.${field}`)]) {
    sanitizePath(data, path.split("."));
  }
}
