import { isAttuned } from "../creature/bonuses.ts";
import { isDormant } from "../extension/dormant.ts";
import { isPhysical, type ActorState, type ItemState } from "../model/state.ts";
import type { Tag } from "../model/bonus.ts";
import type { Rules } from "../extension/rule.ts";
import { slotsFor } from "../magic/slots.ts";
import { text } from "../base/text.ts";
import type { Now } from "../time/time.ts";
import { ifAny, type DamageRoll, type Rider } from "./card.ts";
import { paymentFor, paysWith } from "./payment.ts";
import { effectsOf, damagePartsOf, saveOf } from "./prepare-item.ts";
import type { Use } from "./request.ts";
import { usageOf, type Usage } from "./usage.ts";

function isAtHand(item: ItemState, actor: ActorState): boolean {
  const held = !isPhysical(item) || item.type === "weapon" || item.type === "consumable" || item.system.equipped;
  return held && isAttuned(item) && !isDormant(item, actor);
}

/** What the creature might choose to add to some hit. */
export function ridersAtHand(actor: ActorState): { group: string; name: string }[] {
  return actor.items
    .filter((item) => item.system.actions.some(({ kind }) => kind === "rider") && isAtHand(item, actor))
    .flatMap((item) =>
      item.system.actions
        .filter(({ kind }) => kind === "rider")
        .map((action) => ({ group: `${item.id}.${action.id}`, name: action.name || item.name })),
    );
}

/**
 * What the attacker could add to a hit and can pay for: one offer for each level of slot, where it takes one. "sneak"
 * and "twenty" hang on the roll, which can still change, so they are left for `resolve` to judge.
 */
export function ridersOf(
  attack: Usage,
  tags: readonly Tag[],
  damage: DamageRoll | undefined,
  used: readonly string[],
  now: Now,
  rules: Rules,
): Rider[] {
  const { actor, item: weapon } = attack;
  const deft = weapon.type === "weapon" && (weapon.system.ranged || weapon.system.properties.includes("fin"));
  const atHand = actor.items.filter(
    (item) => (item.type !== "weapon" || item.id === weapon.id) && isAtHand(item, actor),
  );
  return atHand.flatMap((item) =>
    item.system.actions.flatMap((action) => {
      const group = `${item.id}.${action.id}`;
      if (
        action.kind !== "rider" ||
        (attack.action.kind !== "attack" && !action.when.includes("spellDamage")) ||
        used.includes(group) ||
        !action.when.every((tag) => tags.includes(tag) || (tag === "sneak" && deft) || tag === "twenty")
      )
        return [];
      const levels =
        paysWith(actor, item, action) === "slot"
          ? [...new Set(slotsFor(actor, item.type === "spell" ? item.system.level : 1).map(({ level }) => level))]
          : [undefined];
      return levels.flatMap((slot): Rider[] => {
        const request: Use = { kind: "use", item: item.id, action: action.id, slot };
        const payment = paymentFor(actor, item, action, request, rules);
        if (payment.lack) return [];
        const usage = usageOf(actor, item, action, request, payment);
        const name = action.name || item.name;
        const effects = effectsOf(usage, now);
        return [
          {
            id: `${group}${slot ?? ""}`,
            group,
            label: slot ? text("button.riderAt", { name, level: slot }) : text("title.item", { name }),
            once: action.oncePerTurn ? group : undefined,
            sneak: action.when.includes("sneak") ? (tags.includes("allyNear") ? "allyNear" : "advantage") : undefined,
            twenty: action.when.includes("twenty") || undefined,
            parts: damagePartsOf(usage, tags).map((part) => ({
              ...part,
              twenty: part.twenty || action.when.includes("twenty") || undefined,
              name,
              type: part.type || (damage?.parts[0]?.type ?? ""),
              modifiers: part.modifiers.filter(({ value }) => value),
            })),
            spends: payment.spends.map((spend) => ({ ...spend, for: group })),
            save: saveOf(usage),
            effects: ifAny(effects),
          },
        ];
      });
    }),
  );
}
