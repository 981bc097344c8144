import { levelOf } from "../creature/abilities.ts";
import { armorClass } from "../stats/armor-class.ts";
import { ABILITIES, MOVEMENTS } from "../model/config.ts";
import type { ActorState } from "../model/state.ts";
import type { Form } from "../model/effect.ts";
import { recordOf } from "../base/numbers.ts";
import type { Creatures } from "./creatures.ts";

export interface Candidate {
  name: string;
  type: string;
  cr: number;
  movement: Partial<Record<string, unknown>>;
}

export function isAllowed({ names, type, cr, barred }: Creatures, candidate: Candidate, bearer?: ActorState): boolean {
  if (names.length) return names.includes(candidate.name);
  const limit = cr ?? (bearer ? (bearer.type === "npc" ? bearer.system.details.cr : levelOf(bearer)) : Infinity);
  return (
    candidate.type.toLowerCase().startsWith(type.toLowerCase()) &&
    candidate.cr <= limit &&
    !barred.some((speed) => candidate.movement[speed])
  );
}

export function formFrom(creature: ActorState, { use }: Creatures): Form {
  const { abilities, attributes } = creature.system;
  return {
    name: creature.name,
    hp: attributes.hp.max,
    max: attributes.hp.max,
    ac: armorClass(creature, []).total,
    scores: recordOf(use === "wildShape" ? ABILITIES.slice(0, 3) : ABILITIES, (id) => abilities[id].value),
    movement: recordOf(MOVEMENTS, (kind) => attributes.movement[kind]),
  };
}
