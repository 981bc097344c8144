import { contentsOf } from "../../core/items.ts";
import { text } from "../../core/text.ts";
import type { Won } from "./contest.ts";
import { pickedOf } from "./gear.ts";
import { takable } from "./steal.ts";

export function land(won: Won): void {
  const { draft, actor, target } = won;
  const item = pickedOf(won, takable(target));
  if (!item) return;
  const taken = item.system.quantity > 1 ? [item] : [item, ...contentsOf(item, target.items)];
  const ids = new Map(taken.map(({ id }) => [id, draft.newId()]));
  for (const one of taken) {
    const isPart = one === item && item.system.quantity > 1;
    const copy = draft.addItem(actor, isPart ? draft.stored(one) : draft.removeItem(target, one), ids.get(one.id));
    const container = ids.get(one.system.container) ?? "";
    Object.assign(copy.system, { equipped: false, attuned: false, container }, isPart && { quantity: 1 });
    if (isPart) item.system.quantity -= 1;
  }
  draft.say(text("public.stolen", { name: item.name }));
}
