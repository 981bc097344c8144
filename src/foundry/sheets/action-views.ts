import type { DamageRoll } from "../../core/cards/card.ts";
import { prepare } from "../../core/cards/prepare.ts";
import type { RollRequest } from "../../core/cards/request.ts";
import { average, formatFormula } from "../../core/formula.ts";
import { itemCondition } from "../../core/items.ts";
import { isPhysical, type ActorState, type ItemState } from "../../core/model.ts";
import type { Action } from "../../core/model/action.ts";
import { signed, sumOf, type Sum } from "../../core/numbers.ts";
import type { Rules } from "../../core/rule.ts";
import { Refusal } from "../../core/text.ts";
import { explain, say, t } from "../words.ts";

/** A roll button: what it rolls, its bonus, and the reason for the bonus. */
export function rollView(request: RollRequest, bonus?: Sum) {
  return { request: JSON.stringify(request), bonus: bonus && signed(bonus.total), why: bonus && explain(bonus) };
}

function damageWords({ parts, healing }: DamageRoll) {
  const words = parts.map(({ dice, modifiers, type }) => {
    const formula = { dice, flat: sumOf(modifiers).total };
    return {
      formula: formatFormula(formula),
      average: Math.max(average(formula), 0),
      type: t(healing ? "damage.healing" : `damage.${type || "none"}`),
    };
  });
  return { parts: words, why: explain({ parts: parts.flatMap((part) => part.modifiers) }) };
}

function actionView(actor: ActorState, item: ItemState, action: Action, rules: Rules) {
  const request: RollRequest = { kind: "use", item: item.id, action: action.id };
  const { value, long } = action.range;
  const named = {
    name: action.name,
    range: action.kind === "attack" && t("ui.feet", { feet: long ? `${value}/${long}` : value }),
  };
  try {
    const { test, damage } = prepare(actor, request, rules);
    return { ...named, ...rollView(request, test && sumOf(test.modifiers)), damage: damage && damageWords(damage) };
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

export function usesView({ system: { uses } }: ItemState): string | undefined {
  return uses.max ? `${Math.max(uses.max - uses.spent, 0)}/${uses.max}` : undefined;
}

/** An item with a button for each of its uses. The first is also what a click on its name does. */
export function usableView(actor: ActorState, item: ItemState, rules: Rules) {
  const [first, ...others] = item.system.actions.map((action) => actionView(actor, item, action, rules));
  const quantity = isPhysical(item) && item.system.quantity !== 1 ? `×${item.system.quantity}` : undefined;
  const { id, name, img } = item;
  return {
    id,
    name,
    img,
    quantity,
    removable: item.type === "feature",
    uses: usesView(item),
    condition: conditionView(item, rules),
    first: first ?? rollView({ kind: "use", item: id }),
    others,
  };
}
