import { canAct } from "../../core/conditions.ts";
import type { Skill } from "../../core/config.ts";
import type { Draft } from "../../core/draft.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { Rule } from "../../core/rule.ts";
import { text } from "../../core/text.ts";

const work = onDemand(() => import("./travel-work.ts"));

export const ROLES = ["navigator", "scout", "protector", "specialist"] as const;
type Role = (typeof ROLES)[number];

/** A request is never for an attack, so of the protector's field there is only the check about spells. */
export function fieldOf({ world }: Draft, role: Role): Skill {
  return ({ navigator: "sur", scout: "prc", protector: "arc", specialist: world.house.travelSpecialty } as const)[role];
}

/** A marching order, and four roles whose holders are the first to be asked for a check in their field. */
export const travel: Rule = {
  id: "travel",
  options: {},

  holdBack(request, asked, game) {
    const roles = ROLES.filter((role) => request.kind === "check" && request.skill === fieldOf(game, role));
    const held = game.world.house.travelRoles.filter(({ id }) => roles.some((role) => role === id));
    const first = asked.filter((actor) => canAct(actor) && held.some((role) => role.actor === actor.uuid));
    const actors = asked.filter((actor) => !first.includes(actor));
    if (!first.length || !actors.length) return undefined;
    const label = text("travel.first", { name: first.map(({ name }) => name).join(", ") });
    return { actors, label, release: text("travel.others") };
  },
  commands: () => ({
    march: { run: work.march },
    "travel-roles": { run: work.setRoles },
  }),
  panels: () => ({ party: work.partyPanels }),
};
