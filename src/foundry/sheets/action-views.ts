import type { DamageRoll } from "../../core/cards/card.ts";
import { rayCount } from "../../core/cards/create.ts";
import { ammunitionFor } from "../../core/cards/payment.ts";
import { saveOf } from "../../core/cards/prepare-item.ts";
import { prepare } from "../../core/cards/prepare.ts";
import type { RollRequest, Use } from "../../core/cards/request.ts";
import { average, formatFormula } from "../../core/dice/formula.ts";
import { itemCondition } from "../../core/items/items.ts";
import { isPhysical, type ActorState, type ItemState } from "../../core/model/state.ts";
import type { Action } from "../../core/model/action.ts";
import { signed, sumOf, type Sum } from "../../core/base/numbers.ts";
import type { Rules } from "../../core/extension/rule.ts";
import { Refusal } from "../../core/base/text.ts";
import { usesLeft, usesMax } from "../../core/creature/values.ts";
import { damageWord } from "../controls/number-views.ts";
import { explain, say, t } from "../base/words.ts";

/** A roll button: what it rolls, its bonus, and the reason for the bonus. */
export function rollView(request: RollRequest, bonus?: Sum) {
  return { request: JSON.stringify(request), bonus: bonus && signed(bonus.total), why: bonus && explain(bonus) };
}

function damageWords(damage: DamageRoll) {
  const parts = damage.parts.map(({ dice, modifiers, type }) => {
    const formula = { dice, flat: sumOf(modifiers).total };
    return { formula: formatFormula(formula), average: Math.max(average(formula), 0), type: damageWord(type, damage) };
  });
  return { parts, why: explain({ parts: damage.parts.flatMap((part) => part.modifiers) }) };
}

function reachWords({ kind, range: { value, long }, area }: Action): string | undefined {
  if (area.shape) return t("ui.area", { feet: area.size, shape: `GRIT.shape.${area.shape}` });
  return kind === "attack" ? t("ui.feet", { feet: long ? `${value}/${long}` : value }) : undefined;
}

export function actionView(actor: ActorState, item: ItemState, action: Action, rules: Rules, how: Partial<Use> = {}) {
  const request: Use = { kind: "use", item: item.id, action: action.id, ...how };
  const unusual =
    action.activation === "action" || action.activation === "free" || action.activation === "long"
      ? undefined
      : t(`cost.${action.activation}`, {
          count: action.legendaryCost,
        });
  const named = {
    name: how.offHand ? t("ui.offHand") : action.name,
    range: reachWords(action),
    activation: item.system.uses.powers.includes(action.id) ? t("turn.spent") : unusual,
  };
  try {
    const { test, damage, usage } = prepare(actor, request, rules);
    const save = usage && saveOf(usage);
    const rays = usage && rayCount(usage) > 1 ? `${rayCount(usage)} ×` : undefined;
    return {
      ...named,
      ...rollView(request, test && sumOf(test.modifiers)),
      rays,
      damage: damage && damageWords(damage),
      save: save && `${t(`ability.${save.ability}`)} ${save.dc}`,
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...named, ...rollView(request), problem: say(error.text) };
  }
}

export function conditionView(item: ItemState, rules: Rules) {
  const { broken, destroyed } = itemCondition(item, rules);
  const id = destroyed ? "destroyed" : "broken";
  return broken ? { id, label: t(`item.${id}`), why: t(`item.${id}Hint`) } : undefined;
}

export function usesView(actor: ActorState | undefined, item: ItemState) {
  const [left, max] = [usesLeft(actor, item), usesMax(actor, item)];
  const { recharge, per } = item.system.uses;
  const returns = recharge
    ? t("ui.recharge", { faces: recharge < 6 ? `${recharge}–6` : 6 })
    : per && t(`period.${per}`);
  return max ? { left, max, returns } : undefined;
}

const isLight = (item: ItemState) =>
  item.type === "weapon" && item.system.equipped && !item.system.ranged && item.system.properties.includes("lgt");

/** An item with a button for each of its uses. The first is also what a click on its name does. */
export function usableView(actor: ActorState, item: ItemState, rules: Rules) {
  const actions = item.system.actions.filter(({ kind }) => kind !== "rider");
  const [first, ...others] = actions.map((action) => actionView(actor, item, action, rules));
  const [plain] = actions;
  const paired =
    isLight(item) &&
    ((isPhysical(item) && item.system.quantity > 1) || actor.items.some((other) => other !== item && isLight(other)));
  if (plain && paired && actor.type === "character")
    others.push(actionView(actor, item, plain, rules, { offHand: true }));
  const [shot] = ammunitionFor(actor, item);
  const count = shot
    ? `${shot.system.quantity} ${shot.name}`
    : isPhysical(item) && item.system.quantity !== 1
      ? `×${item.system.quantity}`
      : undefined;
  const { id, name, img } = item;
  return {
    id,
    name,
    img,
    quantity: count,
    removable: !isPhysical(item),
    uses: usesView(actor, item),
    condition: conditionView(item, rules),
    first: first ?? rollView({ kind: "use", item: id }),
    others,
  };
}
