type Pack = foundry.documents.collections.CompendiumCollection.Any;

/** A pack's index with these paths under `system`. The types know only top-level keys, but dnd5e asks for paths too. */
export function indexWith(pack: Pack, paths: readonly string[]) {
  return pack.getIndex({ fields: paths.map((path) => `system.${path}` as "name") });
}
