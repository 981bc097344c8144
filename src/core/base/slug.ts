/**
 * Turns a name into an identifier: "Thieves' Tools" gives "thieves-tools". Worlds store what this gives, and the ids
 * in the packs follow from it, so a change here needs a migration and breaks links into the packs.
 */
export function slug(name: string): string {
  return name
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[^\p{L}\d]+/gu, "-")
    .replace(/^-|-$/g, "");
}
