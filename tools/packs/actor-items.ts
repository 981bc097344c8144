import type { ActorSource } from "./actor-source.ts";
import type { Catalogue, Shelf } from "./catalogue.ts";
import { item, type ItemData } from "./item.ts";
import { type Fields, within } from "./source.ts";

const NATURAL_WEAPON = { type: "weapon", category: "natural", material: "other" };

export function actorItems(owner: string, source: ActorSource, catalogue: Catalogue): ItemData[] {
  const build = (entries: Record<string, Fields>, usual: (name: string, own: Fields) => Fields) =>
    Object.entries(entries).map(([name, own]) =>
      within(name, () => item(name, { ...usual(name, own), ...own }, catalogue, owner)),
    );
  const from = (pack: Shelf, name: string, advice = "") => {
    const found = catalogue(pack, name);
    if (!found) throw new Error(`the ${pack} pack has no such entry. Correct the name${advice}.`);
    return found;
  };
  const classes = Object.fromEntries(Object.entries(source.classes).map(([name, levels]) => [name, { levels }]));
  const all = [
    ...build(classes, (name) => from("classes", name)),
    ...build(source.attacks, () => NATURAL_WEAPON),
    ...build(source.gear, (name, own) => (own.type || own.base ? {} : from("items", name, ", or give it a type"))),
    ...build(source.features, (name, own) =>
      own.icon || own.base ? { type: "feature" } : from("features", name, ", or give it an icon"),
    ),
    ...build(source.spells, (name) => from("spells", name)),
  ];

  const containers: unknown[] = all.filter(({ type }) => type === "container").map(({ _id }) => _id);
  for (const { name, system } of all) {
    if (system.container && !containers.includes(system.container)) {
      throw new Error(`${name}: "in" names no container that ${owner} carries.`);
    }
  }
  return all;
}
