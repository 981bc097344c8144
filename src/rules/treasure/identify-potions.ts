import { PLAIN_ACTION } from "../../core/basic-actions.ts";
import { isPotion } from "../../core/items.ts";
import { isPhysical, type PhysicalItem } from "../../core/model.ts";
import { ACTION } from "../../core/model/initial.ts";
import { onDemand } from "../../core/on-demand.ts";
import { isVeiled, unveiled } from "../../core/veil.ts";
import { bareCover } from "./cover.ts";
import { checkExamining } from "./examine.ts";
import { unknownOf, type Identifying } from "./identifying.ts";
import { VEIL_COMMANDS, VEIL_DEEDS, VEILING } from "./veiling.ts";

const work = onDemand(() => import("./identify-potions-work.ts"));

const DRINK = { ...PLAIN_ACTION, id: "drink", self: true, pay: ACTION.pay };
export const ALCHEMIST = "alchemist";

export const ofKind = ({ system }: PhysicalItem, kind: string) =>
  system.house.complexities.filter((row) => row.kind === kind);

export type Settings = { dc: number; sideDC: number; sideEffect: number; tasting: number; minutes: number };

/** A potion is known at one stroke or not at all, works whether or not it is known, and may hide a side effect. */
export const identifyPotions: Identifying<Settings> = {
  ...VEILING,
  id: "identify-potions",
  options: { dc: 15, sideDC: 3, sideEffect: 4, tasting: 2, minutes: 10 },
  limits: {
    dc: { min: 1, max: 30 },
    sideDC: { min: 0, max: 20 },
    sideEffect: { min: 0, max: 100 },
    tasting: { min: 0, max: 100 },
    minutes: { min: 1, max: 1440 },
  },

  takes: isPotion,

  complexities(draft, item) {
    return work.complexities(draft, item, this.options);
  },
  crafts: () => [ALCHEMIST],
  means: work.means,
  settings: work.settings,
  dmActs: work.dmActs,

  cover(item) {
    const unknown = isPhysical(item) && unknownOf(item).some(({ kind }) => kind === "brew");
    return unknown ? bareCover(item, [DRINK], "GRIT.veil.shape.potion") : undefined;
  },
  /** Its bearer is the one who drinks, since nobody knows whom else it would be good for. */
  inEarnest(actor, request) {
    const shown = request.kind === "use" ? actor.items.find(({ id }) => id === request.item) : undefined;
    if (!shown || !isPhysical(shown) || !isVeiled(shown) || !isPotion(shown)) return undefined;
    const item = unveiled(shown);
    const [first = DRINK] = item.system.actions;
    item.system.actions = [{ ...first, id: DRINK.id, self: true, area: ACTION.area }];
    return { ...actor, rules: actor.rules, items: actor.items.map((other) => (other === shown ? item : other)) };
  },
  finishCard(card, roll, { now }) {
    checkExamining(this, roll, now.time);
    const { usage } = roll;
    if (!usage || !isPhysical(usage.item) || !ofKind(usage.item, "brew").length || usage.action.pay.with === "none")
      return;
    card.telling = true;
    const drinker = card.targets[0]?.uuid ?? card.actor.uuid;
    card.spends.push({ kind: "deed", id: "drink-potion", args: { item: usage.item.uuid, drinker } });
  },
  deeds() {
    return { ...VEIL_DEEDS, "drink-potion": (...done) => work.drink(...done, this.options) };
  },
  commands() {
    return {
      ...VEIL_COMMANDS,
      "taste-potion": { run: (...sent) => work.taste(...sent, this.options) },
      "break-down-potion": { run: work.breakDown },
      "doubt-potion": { dm: true, run: work.doubt },
    };
  },
};
