import * as v from "valibot";
import {
  findStack,
  isPhysical,
  isVeiled,
  Refusal,
  StoredItem,
  text,
  type ItemState,
  type PhysicalItem,
} from "../../core/index.ts";
import type { Project } from "./downtime-state.ts";
import type { Job } from "./project.ts";

const Pattern = v.pipe(v.string(), v.parseJson(), StoredItem);

/** An item as it is when new, for a project's `item`. */
export function patternOf(item: PhysicalItem): string {
  if (isVeiled(item)) throw new Refusal("unknownPattern", { name: item.name });
  const { system } = item;
  const fresh = {
    hp: { ...system.hp, value: system.hp.max },
    uses: { ...system.uses, spent: 0 },
    quantity: 1,
    equipped: false,
    attuned: false,
    container: "",
  };
  return JSON.stringify(v.parse(StoredItem, { ...item, system: { ...system, ...fresh } }));
}

export function itemOf({ item }: Project): (StoredItem & PhysicalItem) | undefined {
  const { success, output } = v.safeParse(Pattern, item);
  return success && isPhysical(output as unknown as ItemState) ? (output as StoredItem & PhysicalItem) : undefined;
}

/** Puts what was made into its maker's inventory. */
export function handOver({ game, actor, project }: Job): void {
  const item = itemOf(project);
  if (!item) return game.say(text("event.gone"));
  const count = Math.max(project.count, 1);
  const stack = findStack(item, "", actor.items);
  if (stack) stack.system.quantity += count;
  else game.addItem(actor, { ...item, system: { ...item.system, quantity: count } });
  game.say(text("project.event.receives", { name: actor.name, item: item.name, count }));
}
