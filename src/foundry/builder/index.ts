import { Refusal } from "../../core/base/text.ts";
import { classToChange } from "../../core/builder/progress.ts";
import type { Task } from "../../core/builder/work.ts";
import type { ItemState } from "../../core/model/state.ts";
import { actorState } from "../world/state.ts";

export function hasClass(actor: Actor.Implementation): boolean {
  return actor.items.some(({ type }) => type === "class");
}

/** What the builder does about a dropped item, if anything. A feat needs it only if it changes scores or training. */
export function taskFor(actor: Actor.Implementation, item: ItemState): Task | undefined {
  const { name, type, system } = item;
  const character = actor.type === "character";
  if (type === "class") return character ? "up" : undefined;
  if (type === "feature")
    return character && hasClass(actor) && system.category === "feat" && system.advancement.length ? "feat" : undefined;
  if (type !== "race" && type !== "background" && type !== "subclass") return undefined;
  if (!character) throw new Refusal("onlyCharacters", { name });
  if (type !== "subclass") return type;
  return game.user.isGM && classToChange(actorState(actor), item) ? "subclass" : "up";
}

/** Fetches the builder's code, and opens it for a task. `dropped` is an entry that the user has already chosen. */
export async function openBuilder(
  actor: Actor.Implementation,
  task: Task,
  dropped?: Item.Implementation,
): Promise<void> {
  const { openWindow } = await import("./open.ts");
  await openWindow(actor, task, dropped);
}
