import {
  addEffect,
  bonus,
  endsOf,
  keysOf,
  type ActorState,
  type BonusKind,
  type Draft,
  type Effect,
} from "../../core/index.ts";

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
