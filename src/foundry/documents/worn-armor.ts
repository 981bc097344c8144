import { getProperty } from "dot-prop";
import { BY_COMMAND } from "../commands/order.ts";

type Slot = "suit" | "shield";

function slotOf(item: Item.Implementation): Slot | undefined {
  if (item.type !== "armor" || getProperty(item, "system.equipped") !== true) return undefined;
  return getProperty(item, "system.category") === "shield" ? "shield" : "suit";
}

/**
 * A creature wears one suit of armor and one shield. Makes a write of items, and then takes off whatever gives way to
 * those that it put on. A command's writes are left as the command has recorded them.
 */
export async function keepingOneWorn<Written extends { id: string | null }>(
  operation: { parent?: unknown } | undefined,
  write: () => Promise<Written[]>,
): Promise<Written[]> {
  const wearer = operation?.parent;
  if (!operation || !(wearer instanceof Actor) || BY_COMMAND in operation) return write();
  const before = new Map(wearer.items.map((item) => [item.id, slotOf(item)]));
  const written = await write();
  const putOn = new Map<Slot | undefined, string | null>();
  for (const item of written.flatMap(({ id }) => wearer.items.get(id ?? "") ?? [])) {
    if (slotOf(item) && slotOf(item) !== before.get(item.id)) putOn.set(slotOf(item), item.id);
  }
  const updates = wearer.items
    .filter((item) => putOn.has(slotOf(item)) && putOn.get(slotOf(item)) !== item.id)
    .map(({ id }) => ({ _id: id, system: { equipped: false } }));
  if (updates.length) await wearer.updateEmbeddedDocuments("Item", updates);
  return written;
}
