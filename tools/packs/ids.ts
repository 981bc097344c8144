import { createHash } from "node:crypto";
import { slug } from "../../src/core/base/slug.ts";

/** Sixteen characters that depend only on the names, so links into a pack survive every rebuild. */
export function documentId(...names: string[]): string {
  return createHash("sha256").update(names.map(slug).join("/")).digest("hex").slice(0, 16);
}
