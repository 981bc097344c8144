import { abilityScore } from "../../core/abilities.ts";
import { bonus } from "../../core/conditions.ts";
import { SIZES } from "../../core/config.ts";
import { carriedWeight, weightOf } from "../../core/items.ts";
import { isPhysical, type ActorState } from "../../core/model.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { Rule } from "../../core/rule.ts";
import { text } from "../../core/text.ts";

const work = onDemand(() => import("./combat-weight-work.ts"));

export type Options = { combat: number; total: number; slower: number; metric: boolean };

export function loads(actor: ActorState, options: Options) {
  const strength = abilityScore(actor, "str") * SIZES[actor.system.traits.size].carry;
  const atHand = actor.items.filter(isPhysical).filter(({ system }) => system.equipped || system.house.ready);
  return {
    combat: { value: weightOf(atHand), max: strength * options.combat },
    total: { value: carriedWeight(actor), max: strength * options.total },
  };
}

/** Too much gear at hand slows a character in a fight, and too much in all hampers everything. */
export const combatWeight: Rule<Options> = {
  id: "combat-weight",
  options: { combat: 5, total: 15, slower: 10, metric: false },
  limits: { combat: { min: 1, max: 100 }, total: { min: 1, max: 100 }, slower: { min: 0, max: 60 } },
  bonuses(actor) {
    if (actor.type !== "character") return [];
    const { combat, total } = loads(actor, this.options);
    const slowed = { ...bonus("speed"), value: `-${this.options.slower}`, name: "GRIT.weight.slowed" };
    const hampered = [bonus("speedHalved"), bonus("disadvantage")].map((one) => ({
      ...one,
      name: "GRIT.weight.overloaded",
    }));
    return [
      ...(actor.fighting && combat.value > combat.max ? [slowed] : []),
      ...(total.value > total.max ? hampered : []),
    ];
  },
  itemActs(item) {
    if (
      !isPhysical(item) ||
      item.system.equipped ||
      !item.system.weight ||
      item.type === "armor" ||
      item.type === "gear" ||
      item.type === "container"
    )
      return [];
    const { ready } = item.system.house;
    const label = text(ready ? "weight.unready" : "weight.ready");
    return [{ label, icon: ready ? "hand-fist" : "hand", look: "tool", command: "ready", args: { item: item.uuid } }];
  },
  commands: () => ({ ready: { run: work.toggleReady } }),
  panels() {
    return {
      item: ({ item }) =>
        item && isPhysical(item)
          ? [{ id: "carrying", label: "", stored: [{ path: "house.ready", label: "ready" }] }]
          : [],
      inventory: (view) => work.loadPanels(view, this.options),
    };
  },
};
