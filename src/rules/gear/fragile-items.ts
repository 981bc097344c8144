import { family } from "../../core/cards/children.ts";
import { wornArmor } from "../../core/items.ts";
import type { ActorState, ItemOf, ItemState } from "../../core/model.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { Rule, Rules } from "../../core/rule.ts";
import { isFumble } from "../dice/fumbles.ts";

const work = onDemand(() => import("./fragile-items-work.ts"));

const id = "fragile-items";

export const isFragileWeapon = (item: ItemState | undefined): item is ItemOf<"weapon"> =>
  item?.type === "weapon" && item.system.fragile;

/** A shield is not what makes a creature armored. */
export const suitsOf = (actor: ActorState, rules: Rules) =>
  wornArmor(actor, rules).filter(({ system }) => system.category !== "shield");

function armorMark(actor: ActorState, rules: Rules): string[] {
  const suits = suitsOf(actor, rules);
  if (suits.some(({ system }) => system.fragile)) return ["fragile"];
  return suits.length || actor.system.attributes.ac.natural !== null ? ["armored"] : [];
}

/** Fragile gear is a little worse, and gives way at the worst moment. */
export const fragileItems: Rule<{ penalty: number }> = {
  id,
  needs: ["broken-items"],
  options: { penalty: 1 },
  limits: { penalty: { min: 0, max: 10 } },
  adjustArmor(parts, { name, system }) {
    if (system.fragile) parts.push({ source: id, name, value: -this.options.penalty });
  },
  prepareRoll({ item, test, damage }) {
    if (!isFragileWeapon(item) || test?.kind !== "attack") return;
    for (const entry of [test, damage?.parts[0]])
      entry?.modifiers.push({ source: id, name: item.name, value: -this.options.penalty });
  },
  finishCard(card, { actor, item, tags }, { aims = [] }) {
    if (!tags.includes("weapon") || item?.type !== "weapon") return;
    const matters = isFragileWeapon(item) ? "armored" : "fragile";
    for (const target of family(card).flatMap(({ targets }) => targets)) {
      const aim = aims.find((one) => one.actor.uuid === target.uuid);
      if (aim && armorMark(aim.actor, actor.rules ?? []).includes(matters))
        target.marks = [...(target.marks ?? []), matters];
    }
  },
  results(card, _success, outcome) {
    const shatters = isFumble(outcome) && card.targets.some(({ marks }) => marks?.includes("armored"));
    return shatters && card.item ? [{ kind: "deed", id: "shatter", args: { item: card.item.uuid } }] : [];
  },
  onTarget(_card, { target, verdict }) {
    return verdict === "critical" && target?.marks?.includes("fragile")
      ? [{ kind: "deed", id: "crumble", target: target.uuid }]
      : [];
  },
  deeds: () => ({
    shatter: work.shatter,
    crumble: work.crumble,
  }),
};
