import { getProperty } from "dot-prop";
import type { Fight, Hold } from "../../core/combat/fight.ts";
import { SYSTEM } from "../base/system.ts";
import { isHostile } from "./tokens.ts";

/** A combat as core sees it, with the turns that are held in that round. */
export function fightOf(combat: Combat.Implementation, round: number = combat.round): Fight {
  const order = combat.turns.map((combatant) => ({
    id: combatant.id ?? "",
    uuid: combatant.uuid,
    actor: combatant.actor?.uuid ?? "",
    name: combatant.name ?? "",
    player: combatant.actor?.type === "character",
    hidden: combatant.hidden,
    hostile: combatant.token ? isHostile(combatant.token) : combatant.actor?.type === "npc",
    defeated: combatant.isDefeated,
    initiative: combatant.initiative ?? null,
  }));
  const isHere = (id: string) => order.some((fighter) => fighter.id === id);
  const stored = (getProperty(combat.flags, `${SYSTEM}.holds`) ?? []) as Hold[];
  const holds = stored.filter((hold) => hold.round === round && isHere(hold.id) && isHere(hold.after));
  return { id: combat.id ?? "", uuid: combat.uuid, round, index: combat.turn ?? 0, order, holds };
}
