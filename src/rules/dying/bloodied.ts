import { flag, maxHitPoints, registerRule, text, type ActorState, type Rule, type Values } from "../../core/index.ts";

const HOUSE = {
  actor: { neverBloodied: flag() },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
}

function wipe({ actor: { statuses } }: { actor: ActorState }): void {
  if (statuses.bloodied) statuses.bloodied = false;
}

/** A monster at half its hit points is announced as bloodied, and stays so until the fight is over or it rests. */
export const bloodied: Rule<{ percent: number }> = {
  id: "bloodied",
  options: { percent: 50 },
  limits: { percent: { min: 1, max: 99 } },
  on: {
    damaged({ actor, lines }) {
      const { attributes, house } = actor.system;
      if (actor.type !== "npc" || house.neverBloodied || actor.statuses.bloodied || !attributes.hp.value) return;
      if (attributes.hp.value * 100 > maxHitPoints(actor).total * this.options.percent) return;
      actor.statuses.bloodied = true;
      const woken = actor.items.filter(({ system }) => system.actions.some(({ trigger }) => trigger === "bloodied"));
      for (const { system } of woken) system.uses.spent = 0;
      lines.push(text("public.bloodied"), ...woken.map(({ name }) => text("event.woken", { name })));
    },
    rested: wipe,
    combatEnd: wipe,
  },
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

registerRule(bloodied, { topic: "dying", books: ["fiberverse"], position: 46, house: HOUSE });
