import { maxHitPoints } from "../../core/creature/hit-points.ts";
import type { ActorState } from "../../core/model/state.ts";
import type { Rule } from "../../core/extension/rule.ts";
import { text } from "../../core/base/text.ts";

function wipe({ statuses }: ActorState): void {
  if (statuses.bloodied) statuses.bloodied = false;
}

/** A monster at half its hit points is announced as bloodied, and stays so until the fight is over or it rests. */
export const bloodied: Rule<{ percent: number }> = {
  id: "bloodied",
  options: { percent: 50 },
  limits: { percent: { min: 1, max: 99 } },
  onHurt(actor) {
    const { attributes, house } = actor.system;
    if (actor.type !== "npc" || house.neverBloodied || actor.statuses.bloodied) return [];
    if (attributes.hp.value * 100 > maxHitPoints(actor).total * this.options.percent) return [];
    actor.statuses.bloodied = true;
    const woken = actor.items.filter(({ system }) => system.actions.some(({ trigger }) => trigger === "bloodied"));
    for (const { system } of woken) system.uses.spent = 0;
    return [text("public.bloodied"), ...woken.map(({ name }) => text("event.woken", { name }))];
  },
  onRest: wipe,
  onCombatEnd: wipe,
  panels: () => ({
    details: ({ actor }) =>
      actor?.type === "npc"
        ? [
            {
              id: "build",
              label: text("group.fighting"),
              stored: [{ path: "house.neverBloodied", label: "neverBloodied" }],
            },
          ]
        : [],
  }),
};
