import type { ActorState } from "../../core/model.ts";
import type { Rule } from "../../core/rule.ts";
import { identifierOf } from "../../core/values.ts";

/** Such as "weaponsmith", "armorsmith" or "alchemist". Nobody has a profession while the rule is off. */
export function hasProfession(actor: ActorState, identifier: string): boolean {
  return (
    (actor.rules ?? []).some(({ id }) => id === "professions") &&
    actor.items.some((item) => item.system.house.growthKind === "profession" && identifierOf(item) === identifier)
  );
}

export const professions: Rule = { id: "professions", options: {} };
