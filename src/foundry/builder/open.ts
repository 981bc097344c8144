import { levelOf } from "../../core/creature/abilities.ts";
import { newAnswers } from "../../core/builder/plan.ts";
import { HIGHEST_LEVEL } from "../../core/builder/progress.ts";
import type { Picks } from "../../core/builder/question.ts";
import type { Task } from "../../core/builder/work.ts";
import type { ItemState } from "../../core/model/state.ts";
import { Refusal } from "../../core/base/text.ts";
import { identifierOf } from "../../core/creature/values.ts";
import { actorState, itemState } from "../world/state.ts";
import { BuilderWindow } from "./builder-window.ts";
import { hasClass } from "./index.ts";
import { loadStock, type Stock } from "./library.ts";

/** The answers that a dropped entry stands for. A subrace brings its race, and a subclass its class. */
function picksFor(item: ItemState, { library }: Stock): Picks {
  if (!("of" in item.system) || !item.system.of) return { [item.type]: [item.name] };
  const { of } = item.system;
  const above = item.type === "subclass" ? "class" : item.type;
  const parent = library.all(above).find((entry) => identifierOf(entry) === of);
  return { [item.type]: [item.name], [`${item.type}:${of}`]: [item.name], ...(parent && { [above]: [parent.name] }) };
}

function windowOf(actor: Actor.Implementation): BuilderWindow | undefined {
  const apps: unknown[] = [...foundry.applications.instances.values()];
  return apps.filter((app) => app instanceof BuilderWindow).find(({ opening }) => opening.actor.uuid === actor.uuid);
}

const loading = new Set<string>();

/** A character has one builder at a time. One with no class yet is built from the start, whatever was asked for. */
export async function openWindow(
  actor: Actor.Implementation,
  wanted: Task,
  dropped?: Item.Implementation,
): Promise<void> {
  const task = hasClass(actor) ? wanted : "create";
  if (task === "up" && levelOf(actorState(actor)) >= HIGHEST_LEVEL)
    throw new Refusal("highestLevel", { name: actor.name });
  if (loading.has(actor.uuid)) return;
  loading.add(actor.uuid);
  try {
    const stock = await loadStock(dropped);
    const shown = windowOf(actor);
    if (shown && shown.opening.task !== task) await shown.close();
    const app = shown?.opening.task === task ? shown : new BuilderWindow({ actor, task, stock, answers: newAnswers() });
    if (dropped) {
      app.opening.stock = stock;
      Object.assign(app.opening.answers.picks, picksFor(itemState(dropped), stock));
    }
    await app.render({ force: true });
  } finally {
    loading.delete(actor.uuid);
  }
}
