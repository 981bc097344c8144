import { setProperty } from "dot-prop";
import { actor } from "../support/figures.ts";
import { named, readActors, readItems } from "./packs.ts";

const stock = (await Promise.all(["items", "spells", "classes", "features", "origins"].map(readItems))).flat();
const monsters = await readActors("monsters");
let serial = 0;

/** A compendium entry, with changes under `system`. "Shield" is the spell unless the type says otherwise. */
export function take(name, paths = {}, type = name === "Shield" ? "spell" : undefined) {
  const entry = structuredClone(
    named(
      stock.filter((one) => one.type === (type ?? one.type)),
      name,
    ),
  );
  for (const [path, value] of Object.entries(paths)) setProperty(entry.system, path, value);
  return entry;
}

/** A character with 16 in every score and 40 hit points. Things are compendium names or entries. */
export function hero(classes, ...things) {
  const scores = Object.fromEntries(
    ["str", "dex", "con", "int", "wis", "cha"].map((id) => [`abilities.${id}.value`, 16]),
  );
  const levels = Object.entries(classes).map(([name, count]) => take(name, { levels: count }));
  return actor({ ...scores, "attributes.hp.value": 40, "attributes.hp.max": 40 }, [
    ...levels,
    ...things.map((thing) => (typeof thing === "string" ? take(thing) : thing)),
  ]);
}

export function monster(name) {
  const entry = structuredClone(named(monsters, name));
  const uuid = `Actor.m${++serial}`;
  return { ...entry, uuid, items: entry.items.map((item) => ({ ...item, uuid: `${uuid}.Item.${item.id}` })) };
}

export const slots = ({ system }) =>
  Object.values(system.spells)
    .map(({ value }) => value)
    .join("")
    .replace(/0+$/, "");

export function wounded(one, hitPoints) {
  one.system.attributes.hp.value = hitPoints;
  return one;
}
