import { keysOf } from "../../core/base/numbers.ts";
import { icon } from "../base/system.ts";

const ICONS = {
  dead: icon("death-skull"),
  blinded: icon("sight-disabled"),
  bloodied: icon("bleeding-wound"),
  charmed: icon("charm"),
  concentrating: icon("meditation"),
  deafened: icon("hearing-disabled"),
  exhaustion: icon("tired-eye"),
  frightened: icon("terror"),
  grappled: icon("grab"),
  incapacitated: icon("knocked-out-stars"),
  invisible: icon("invisible"),
  paralyzed: icon("frozen-body"),
  petrified: icon("stone-bust"),
  poisoned: icon("poison-bottle"),
  prone: icon("falling"),
  restrained: icon("manacles"),
  stunned: icon("star-swirl"),
  unconscious: icon("knockout"),
};

/** The list is assigned whole: v14 keeps an index of it that piecemeal changes corrupt. */
export function registerStatuses(): void {
  CONFIG.statusEffects = keysOf(ICONS).map((id) => ({ id, name: `GRIT.condition.${id}`, img: ICONS[id] }));
  CONFIG.specialStatusEffects.BLIND = "blinded";
}
