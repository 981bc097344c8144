import { createHash } from "node:crypto";

/** "Thieves' Tools" gives "thieves-tools". */
export function slug(name: string): string {
  return (
    name
      .toLowerCase()
      .replaceAll("'", "")
      .match(/[a-z0-9]+/g) ?? []
  ).join("-");
}

/** Sixteen characters that depend only on the names, so links into a pack survive every rebuild. */
export function documentId(...names: string[]): string {
  return createHash("sha256").update(names.map(slug).join("/")).digest("hex").slice(0, 16);
}
