import { inGold, isPhysical, Refusal, registerRule, roundGold, text, type PhysicalItem } from "../../core/index.ts";
import { crewFields, field } from "./fields.ts";
import { handOver, patternOf } from "./goods.ts";
import { exact } from "./progress.ts";
import type { Kind, ProjectRule } from "./project.ts";
import { isHealingPotion, isTrainedWith, missingTool, toolChoices, toolFor } from "./tools.ts";

type Options = {
  materials: number;
  goldAWeek: number;
  dc: number;
  goldPerDC: number;
  rollEvery: number;
  margin: number;
};

/** The SRD prices no scroll, so they follow the healing potion of their rarity. */
const BY_RARITY = { "": 0, common: 50, uncommon: 250, rare: 2500, veryRare: 25_000, legendary: 50_000, artifact: 0 };

const isScroll = (item: PhysicalItem) =>
  item.type === "consumable" && item.system.material === "paper" && item.system.actions.some(({ spell }) => spell);

/** Of magic items, only healing potions and spell scrolls need no formula. */
export function needsFormula(item: PhysicalItem): boolean {
  return item.system.magical && !isHealingPotion(item) && !isScroll(item);
}

export function priceOf({ system }: PhysicalItem): number {
  return inGold(system.price) || BY_RARITY[system.rarity];
}

function kind(options: Options): Kind {
  const { materials, goldAWeek, dc, goldPerDC, rollEvery, margin } = options;
  return {
    icon: "hammer",
    fromItem(item) {
      if (!isPhysical(item) || needsFormula(item)) return undefined;
      const { weight, quantity } = item.system;
      if (!priceOf(item)) throw new Refusal("noPrice", { name: item.name });
      return {
        item: patternOf(item),
        price: priceOf(item),
        count: item.type === "consumable" && item.system.ammunition ? quantity : 1,
        what: toolFor(item),
        hands: weight <= 1 ? 2 : weight < 20 ? 3 : 4,
      };
    },
    fields: (job) => [
      field(job.project, "count", "number", { min: 1, max: 1000 }),
      field(job.project, "check", "choice", { label: "tool", choices: toolChoices(job.actor, job.project.what) }),
      ...crewFields(job),
    ],
    terms({ project: { price, count, hands } }) {
      const share = exact((price * count) / goldAWeek);
      const weeks = share < 1 ? share : Math.ceil(share);
      const gold = roundGold((price * count * materials) / 100);
      return { weeks, gold, hands, dc: dc + Math.floor(gold / goldPerDC), rolls: 1 + Math.floor(weeks / rollEvery) };
    },
    basis: ({ project: { price, count } }) =>
      text("project.basis.crafting", { ...options, price: roundGold(price * count) }),
    missing: ({ game, actor, project }) => missingTool(actor, project.check, game.rules, true),
    isHandiwork: () => true,
    helps: (helper, { check }) => isTrainedWith(helper, check),
    shift: (success, by) => (success ? -Number(by >= margin) : 1),
    onFinish: handOver,
  };
}

/** Plain gear is made from materials at half its price. The DC follows the cost of those materials. */
export const crafting: ProjectRule<Options> = {
  id: "crafting",
  needs: ["downtime"],
  options: { materials: 50, goldAWeek: 50, dc: 10, goldPerDC: 100, rollEvery: 10, margin: 5 },
  limits: {
    materials: { min: 0, max: 100 },
    goldAWeek: { min: 1, max: 10_000 },
    dc: { min: 1, max: 30 },
    goldPerDC: { min: 1, max: 10_000 },
    rollEvery: { min: 1, max: 100 },
    margin: { min: 0, max: 20 },
  },
  project: kind,
};

registerRule(crafting, { topic: "downtime", books: ["tribute"], position: 76 });
