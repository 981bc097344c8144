import { bonus } from "../../core/creature/conditions.ts";
import type { Draft } from "../../core/commands/draft.ts";
import { addEffect } from "../../core/effects/lasting.ts";
import type { ActorState } from "../../core/model/state.ts";
import type { BonusKind } from "../../core/model/bonus.ts";
import type { Effect } from "../../core/model/effect.ts";
import { keysOf } from "../../core/base/numbers.ts";
import { endsOf } from "../../core/time/time.ts";

const worth = (kind: BonusKind, value: string) => ({ bonuses: [{ ...bonus(kind), value }] });

/** The rulebook names none, so these are ours: four good, and four bad. */
const SIDE_EFFECTS = {
  fleet: worth("speed", "10"),
  keen: { bonuses: [bonus("advantage", "check", "prc")] },
  tough: worth("ac", "1"),
  owlish: worth("darkvision", "60"),
  queasy: { conditions: ["poisoned"] },
  leaden: { bonuses: [bonus("speedHalved")] },
  shaky: { bonuses: [bonus("disadvantage", "attack")] },
  ringing: { conditions: ["deafened"] },
} satisfies Record<string, Partial<Effect>>;

export const SIDE_EFFECT_IDS = keysOf(SIDE_EFFECTS);

export function suffer(draft: Draft, drinker: ActorState, key: string, id: string, minutes: number): void {
  const known = SIDE_EFFECT_IDS.find((one) => one === key);
  if (!known) return;
  const blank = { name: `GRIT.veil.side.${known}`, img: "", maker: drinker.uuid, conditions: [], bonuses: [] };
  const ends = endsOf({ amount: minutes, unit: "minute" }, draft.now);
  draft.say(...addEffect(draft, drinker, id, { ...blank, ...SIDE_EFFECTS[known], ends }));
}
