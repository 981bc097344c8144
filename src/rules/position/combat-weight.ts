import * as v from "valibot";
import {
  abilityScore,
  bonus,
  carriedWeight,
  flag,
  isPhysical,
  Refusal,
  registerRule,
  SIZES,
  text,
  weightOf,
  withArgs,
  type ActorState,
  type Line,
  type Panel,
  type Rule,
  type Values,
  type View,
} from "../../core/index.ts";

const HOUSE = {
  item: {
    /** It is not equipped, but is kept at hand for a fight. */
    ready: flag(),
  },
};

declare module "../../core/index.ts" {
  interface ItemHouse extends Values<typeof HOUSE.item> {}
}

type Options = { combat: number; total: number; slower: number; metric: boolean };

function loads(actor: ActorState, options: Options) {
  const strength = abilityScore(actor, "str") * SIZES[actor.system.traits.size].carry;
  const atHand = actor.items.filter(isPhysical).filter(({ system }) => system.equipped || system.house.ready);
  return {
    combat: { value: weightOf(atHand), max: strength * options.combat },
    total: { value: carriedWeight(actor), max: strength * options.total },
  };
}

const KILOGRAMS_IN_A_POUND = 0.5;

const toggleReady = withArgs({ item: v.string() }, (draft, _actor, { item: uuid }) => {
  const { name, system } = draft.item(uuid);
  if (!draft.sender.owns(uuid)) throw new Refusal("notYours", { name });
  system.house.ready = !system.house.ready;
  draft.title = text(system.house.ready ? "weight.ready" : "weight.unready");
});

function loadPanels({ actor }: View, options: Options): Panel[] {
  if (actor?.type !== "character") return [];
  const { metric, slower } = options;
  const shown = (pounds: number) => Math.round(pounds * (metric ? KILOGRAMS_IN_A_POUND : 1) * 100) / 100;
  const lines = Object.entries(loads(actor, options)).map(([id, { value, max }]): Line => {
    const label = text(metric ? "weight.kilograms" : "weight.pounds", { value: shown(value), max: shown(max) });
    const tags = value > max ? [{ label: text(`weight.over.${id}`, { slower }), look: "failure" as const }] : [];
    return { id, label: text(`weight.${id}`), tags, meter: { value, max, label } };
  });
  return [{ id: "weight", label: "", lines }];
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
  itemButtons(item) {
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
  commands: () => ({ ready: { run: toggleReady } }),
  panels() {
    return {
      item: ({ item }) =>
        item && isPhysical(item)
          ? [{ id: "carrying", label: "", stored: [{ path: "house.ready", label: "ready" }] }]
          : [],
      inventory: (view) => loadPanels(view, this.options),
    };
  },
};

registerRule(combatWeight, { topic: "position", books: ["tribute"], position: 32, house: HOUSE });
