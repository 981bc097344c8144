import type { PhysicalItem } from "../model/state.ts";
import { text } from "../base/text.ts";
import { identifierOf } from "../creature/values.ts";
import { askedBy, type Due } from "./giver.ts";
import { ANY_WEAPON, bundleOf } from "./grant.ts";
import type { Work } from "./work.ts";

function canUse({ actor }: Work, item: PhysicalItem | undefined): boolean {
  const { weapons, armor } = actor.system.traits;
  if (item?.type === "armor") return armor.includes(item.system.category);
  return item?.type !== "weapon" || weapons.includes(item.system.category) || weapons.includes(identifierOf(item));
}

/** Weapons are at hand, and the first armour and shield are worn. Goods stay when a level or origin is taken back. */
function carry(work: Work, entry: PhysicalItem, quantity: number): void {
  const held = work.owned(entry.type, entry.name);
  if (held && entry.type !== "container" && entry.type !== "armor") {
    held.system.quantity += quantity;
    return;
  }
  const shield = entry.type === "armor" && entry.system.category === "shield";
  const taken = work.all("armor").some(({ system }) => system.equipped && (system.category === "shield") === shield);
  work.add(entry, { quantity, equipped: entry.type === "weapon" || (entry.type === "armor" && !taken) });
}

function weaponsLike(work: Work, category: string, melee: boolean): PhysicalItem[] {
  return work.library
    .all("weapon")
    .filter(({ system }) => system.category === category && !system.magical && !(melee && system.ranged));
}

/** A choice leaves out the weapons and armour that the character is not trained in. */
export function giveEquipment(work: Work, due: Due): void {
  const { values, count } = due.grant;
  const usable = values.filter((bundle) =>
    bundleOf(bundle).every(({ name }) => canUse(work, work.library.goods(name))),
  );
  const options = usable.map((id) => ({ id, name: id, item: work.library.goods(bundleOf(id)[0]?.name ?? "") }));
  const bundles = count ? work.ask({ ...askedBy(due, "equipment"), options }) : values;
  for (const [index, { name, quantity }] of bundles.flatMap(bundleOf).entries()) {
    const [, category, melee] = ANY_WEAPON.exec(name) ?? [];
    const asked = {
      ...askedBy(due, "equipment", text("builder.ask.whichWeapon")),
      key: `${due.key}:${index}`,
      count: 1,
    };
    const [entry] = category
      ? work.askItems(asked, weaponsLike(work, category, Boolean(melee)))
      : [work.library.goods(name)];
    if (entry) carry(work, entry, quantity);
    else if (!category) work.notes.push(text("builder.note.missing", { name }));
  }
}
