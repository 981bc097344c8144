import { percent } from "../../core/base/numbers.ts";
import { roleOf } from "../../core/extension/dormant.ts";
import { collect, listensTo } from "../../core/extension/events.ts";
import type { Rules } from "../../core/extension/rule.ts";
import { containersOf, indexItems, weightOf, worthOf } from "../../core/items/items.ts";
import { COINS, ITEM_TYPES } from "../../core/model/config.ts";
import { isVeiled } from "../../core/extension/disguise.ts";
import { ITEMS } from "../../core/model/initial.ts";
import { isPhysical, type ActorState, type PhysicalItem } from "../../core/model/state.ts";
import type { Derived } from "../../core/stats/derive.ts";
import { t } from "../base/words.ts";
import { plainUse } from "../controls/hotbar.ts";
import { buttonViews } from "../panels/view.ts";
import { conditionView, usesView } from "./action-views.ts";

/** The column shows only while some rule minds an item's hit points. */
function tracksCondition(rules: Rules): boolean {
  return listensTo(rules, "itemCondition");
}

function rowView(actor: ActorState, item: PhysicalItem, depth: number, rules: Rules) {
  const { id, name, img, type, system } = item;
  const worth = worthOf(item, rules);
  return {
    id,
    name,
    img,
    depth,
    request: JSON.stringify(plainUse(item)),
    quantity: system.quantity,
    weight: weightOf([item]) || "–",
    worth: worth ? `${worth} ${system.price.denomination}` : "–",
    uses: usesView(actor, item),
    equippable:
      type === "weapon" ||
      type === "armor" ||
      (system.bonuses.length > 0 && roleOf(item) !== "attached") ||
      system.actions.some(({ kind, trigger }) => kind === "rider" || trigger !== "") ||
      ("ammunition" in system && system.ammunition !== ""),
    attunement: system.attunement,
    attuned: system.attuned,
    equipped: system.equipped,
    condition: conditionView(item, rules),
    buttons: buttonViews(
      collect(rules, (rule) => rule.itemButtons?.(item)),
      actor.uuid,
    ),
    // Magic makes a thing tougher, so its hit points would give its bonus away.
    hp:
      system.hp.max && (game.user.isGM || !isVeiled(item))
        ? { ...system.hp, percent: percent(system.hp.value, system.hp.max) }
        : undefined,
  };
}

export function inventoryView(actor: ActorState, { encumbrance }: Derived, rules: Rules) {
  const byId = indexItems(actor.items);
  const inside = new Map<string, PhysicalItem[]>();
  for (const item of actor.items.filter(isPhysical)) {
    const around = containersOf(item, byId);
    // Containers that hold each other would otherwise never be listed.
    const looped = around.at(-1)?.system.container === item.id;
    const place = looped ? "" : (around[0]?.id ?? "");
    inside.set(place, [...(inside.get(place) ?? []), item]);
  }
  const rows = (item: PhysicalItem, depth: number): ReturnType<typeof rowView>[] => [
    rowView(actor, item, depth, rules),
    ...(inside.get(item.id) ?? []).flatMap((held) => rows(held, depth + 1)),
  ];
  const groups = ITEM_TYPES.filter((type) => "quantity" in ITEMS[type]).map((type) => ({
    type,
    label: t(`group.${type}`),
    rows: (inside.get("") ?? []).filter((item) => item.type === type).flatMap((item) => rows(item, 0)),
  }));
  return {
    groups,
    mostButtons: groups.flatMap((group) => group.rows).reduce((most, { buttons }) => Math.max(most, buttons.length), 0),
    showCondition: tracksCondition(rules),
    coins: COINS.map((id) => ({ id, label: t(`coin.${id}`), value: actor.system.currency[id] })),
    load: {
      words: t("ui.carried", encumbrance),
      percent: percent(encumbrance.value, encumbrance.max),
      over: encumbrance.value > encumbrance.max,
    },
  };
}
