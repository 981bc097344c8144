import * as v from "valibot";
import {
  draw,
  identifierOf,
  isCasting,
  isPhysical,
  isVeiled,
  RARITIES,
  registerRule,
  text,
  trueName,
  withArgs,
  type Card,
  type Dice,
  type Draft,
  type PhysicalItem,
  type Prepared,
  type Rolled,
} from "../../core/index.ts";
import { amend, complexitiesOf, textOf } from "./complexities.ts";
import { disguiseOf } from "./disguises.ts";
import { askAbout, countComplexities, divinationButtons, readAuras, uncounted } from "./divination.ts";
import { checkExamining } from "./examine.ts";
import { HOUSE } from "./identify-items-state.ts";
import { carried, confide, unknownOf, type Identifying } from "./identifying.ts";
import { isPotion } from "./potion.ts";
import { VEIL_COMMANDS, VEIL_CONSEQUENCES, VEILING } from "./veiling.ts";

/**
 * Detect Magic reads all that the caster carries. Identify needs an item, and takes the only one there is by itself.
 */
function divine(card: Card, { actor, usage }: Prepared): void {
  if (!usage || !isCasting(usage) || card.consequence) return;
  const spell = usage.item.type === "spell" ? identifierOf(usage.item) : usage.action.id;
  const [only, another] = actor.items.filter(isPhysical).filter(uncounted);
  if (spell === "detect-magic" && actor.items.some(isVeiled)) card.consequence = { id: "read-auras" };
  if (spell === "identify" && only && !another)
    card.consequence = { id: "count-complexities", args: { item: only.uuid } };
}

function oneOf<One>(dice: Dice, key: string, all: readonly One[]): One | undefined {
  return all[all.length > 1 ? (draw(dice, key, 1, all.length)[0] ?? 1) - 1 : 0];
}

/** Chance picks the complexity and someone for it to fall on. What comes of that is the DM's to tell. */
function stir(draft: Draft, roller: string, item: PhysicalItem, dice: Dice, oneIn: number): void {
  const key = `secretStir${item.id}`;
  if (!unknownOf(item).length || (oneIn > 1 && draw(dice, key, 1, oneIn)[0] !== 1)) return;
  const row = oneOf(dice, `${key}What`, unknownOf(item));
  const victim = oneOf(dice, `${key}Whom`, [...new Set([roller, ...draft.reader.party()])]);
  if (!row) return;
  amend(item, [row], { stirred: true });
  const names = { name: draft.actor(roller).name, item: trueName(item), victim: draft.actor(victim).name };
  confide(draft, text("veil.fires", names), textOf(row, item));
}

const stirItem = withArgs({ item: v.string() }, (draft, roller: string, { item }, { dice }: Rolled, oneIn: number) =>
  stir(draft, roller, carried(draft.actor(roller), item), dice, oneIn),
);

/** A magic item's complexities are found one by one. Until then each does nothing, unless it fires by chance. */
export const identifyItems: Identifying<{ step: number; fires: number }> = {
  ...VEILING,
  id: "identify-items",
  options: { step: 5, fires: 10 },
  limits: { step: { min: 0, max: 10 }, fires: { min: 0, max: 100 } },

  takes: (item) => !isPotion(item),
  complexities(_draft, item) {
    return complexitiesOf(item, this.options.step * RARITIES.indexOf(item.system.rarity || "common"));
  },
  crafts({ type, system }) {
    if (type === "armor") return ["armorsmith"];
    return type === "weapon" || ("ammunition" in system && system.ammunition)
      ? ["weaponsmith"]
      : ["weaponsmith", "armorsmith"];
  },
  means: (actor, item) => (isVeiled(item) ? divinationButtons(actor, item) : []),
  settings: () => [],
  dmButtons: () => [],

  disguise(item) {
    return isPhysical(item) && this.takes(item) && unknownOf(item).length ? disguiseOf(item) : undefined;
  },
  on: {
    ...VEILING.on,
    card({ card, roll, situation: { now } }) {
      checkExamining(this, roll, now.time);
      divine(card, roll);
      const used = [roll.item, roll.usage?.payment.ammunition].filter((item) => item && isVeiled(item));
      if (this.options.fires)
        for (const item of used) card.spends.push({ kind: "consequence", id: "stir-item", args: { item: item?.uuid } });
    },
  },
  commands: () => VEIL_COMMANDS,
  consequences() {
    return {
      ...VEIL_CONSEQUENCES,
      "read-auras": readAuras,
      "count-complexities": countComplexities,
      "ask-about-item": askAbout,
      "stir-item": (...done) => stirItem(...done, this.options.fires),
    };
  },
};

registerRule(identifyItems, { topic: "treasure", books: ["fiberverse"], position: 87, house: HOUSE });
