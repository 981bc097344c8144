import type { Card } from "../../core/cards/card.ts";
import type { Prepared } from "../../core/cards/prepare.ts";
import { isCasting } from "../../core/cards/usage.ts";
import { RARITIES } from "../../core/config.ts";
import { isPotion } from "../../core/items.ts";
import { isPhysical, type PhysicalItem } from "../../core/model.ts";
import { onDemand } from "../../core/on-demand.ts";
import { identifierOf } from "../../core/values.ts";
import { isVeiled } from "../../core/veil.ts";
import { coverOf } from "./cover.ts";
import { checkExamining } from "./examine.ts";
import { unknownOf, type Identifying } from "./identifying.ts";
import { VEIL_COMMANDS, VEIL_DEEDS, VEILING } from "./veiling.ts";

const work = onDemand(() => import("./identify-items-work.ts"));
const complexities = onDemand(() => import("./complexities.ts"));
const divination = onDemand(() => import("./divination.ts"));

export const uncounted = (item: PhysicalItem) => isVeiled(item) && !isPotion(item) && !item.system.house.countKnown;

/** Detect Magic reads all that the caster carries. Identify needs an item, and takes the only one there is by itself. */
function divine(card: Card, { actor, usage }: Prepared): void {
  if (!usage || !isCasting(usage) || card.deed) return;
  const spell = usage.item.type === "spell" ? identifierOf(usage.item) : usage.action.id;
  const [only, another] = actor.items.filter(isPhysical).filter(uncounted);
  if (spell === "detect-magic" && actor.items.some(isVeiled)) card.deed = { id: "read-auras" };
  if (spell === "identify" && only && !another) card.deed = { id: "count-complexities", args: { item: only.uuid } };
}

/** A magic item's complexities are found one by one. Until then each does nothing, unless it fires by chance. */
export const identifyItems: Identifying<{ step: number; fires: number }> = {
  ...VEILING,
  id: "identify-items",
  options: { step: 5, fires: 10 },
  limits: { step: { min: 0, max: 10 }, fires: { min: 0, max: 100 } },

  takes: (item) => !isPotion(item),
  complexities(_draft, item) {
    return complexities.complexitiesOf(item, this.options.step * RARITIES.indexOf(item.system.rarity || "common"));
  },
  crafts({ type, system }) {
    if (type === "armor") return ["armorsmith"];
    return type === "weapon" || ("ammunition" in system && system.ammunition)
      ? ["weaponsmith"]
      : ["weaponsmith", "armorsmith"];
  },
  means: (actor, item) => (isVeiled(item) ? divination.divinationActs(actor, item) : []),
  settings: () => [],
  dmActs: () => [],

  cover(item) {
    return isPhysical(item) && this.takes(item) && unknownOf(item).length ? coverOf(item) : undefined;
  },
  finishCard(card, roll, { now }) {
    checkExamining(this, roll, now.time);
    divine(card, roll);
    const used = [roll.item, roll.usage?.payment.ammunition].filter((item) => item && isVeiled(item));
    if (this.options.fires)
      for (const item of used) card.spends.push({ kind: "deed", id: "stir-item", args: { item: item?.uuid } });
  },
  commands: () => VEIL_COMMANDS,
  deeds() {
    return {
      ...VEIL_DEEDS,
      "read-auras": divination.readAuras,
      "count-complexities": divination.countComplexities,
      "ask-about-item": divination.askAbout,
      "stir-item": (...done) => work.stirItem(...done, this.options.fires),
    };
  },
};
