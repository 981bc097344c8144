import * as v from "valibot";
import {
  armorHitPoints,
  family,
  itemCondition,
  registerRule,
  text,
  weaponHitPoints,
  withArgs,
  wornArmor,
  type ActorState,
  type Args,
  type Draft,
  type ItemOf,
  type ItemState,
  type Rolled,
  type Rule,
  type Rules,
} from "../../core/index.ts";
import { isFumble } from "../dice/fumbles.ts";

const id = "fragile-items";

const isFragileWeapon = (item: ItemState | undefined): item is ItemOf<"weapon"> =>
  item?.type === "weapon" && item.system.fragile;

/** A shield is not what makes a creature armored. */
const suitsOf = (actor: ActorState, rules: Rules) =>
  wornArmor(actor, rules).filter(({ system }) => system.category !== "shield");

function armorMark(actor: ActorState, rules: Rules): string[] {
  const suits = suitsOf(actor, rules);
  if (suits.some(({ system }) => system.fragile)) return ["fragile"];
  return suits.length || actor.system.attributes.ac.natural !== null ? ["armored"] : [];
}

const shatter = withArgs({ item: v.string() }, (draft, roller: string, { item: uuid }) => {
  const item = draft.actor(roller).items.find((one) => one.uuid === uuid);
  if (!isFragileWeapon(item)) return;
  const { hp } = item.system;
  const { broken } = itemCondition(item, draft.rules);
  hp.max ||= weaponHitPoints({ ...item.system, category: "simple" });
  hp.value = broken ? 0 : Math.ceil(hp.max / 2) - 1;
  draft.say(text(hp.value ? "public.broken" : "public.destroyed", { name: item.name }));
});

function crumble(draft: Draft, _roller: string, _args: Args, { target }: Rolled): void {
  for (const { name, system } of suitsOf(draft.actor(target), draft.rules).filter((suit) => suit.system.fragile)) {
    system.hp = { value: 0, max: system.hp.max || armorHitPoints(system) };
    draft.say(text("public.destroyed", { name }));
  }
}

/** Fragile gear is a little worse, and gives way at the worst moment. */
export const fragileItems: Rule<{ penalty: number }> = {
  id,
  needs: ["broken-items"],
  options: { penalty: 1 },
  limits: { penalty: { min: 0, max: 10 } },
  on: {
    armor({ armor: { name, system }, ac }) {
      if (system.fragile) ac.push({ source: id, name, value: -this.options.penalty });
    },
    prepare({ item, test, damage }) {
      if (!isFragileWeapon(item) || test?.kind !== "attack") return;
      for (const entry of [test, damage?.parts[0]])
        entry?.modifiers.push({ source: id, name: item.name, value: -this.options.penalty });
    },
    card({ card, roll: { actor, item, tags }, situation: { aims = [] } }) {
      if (!tags.includes("weapon") || item?.type !== "weapon") return;
      const matters = isFragileWeapon(item) ? "armored" : "fragile";
      for (const target of family(card).flatMap(({ targets }) => targets)) {
        const aim = aims.find((one) => one.actor.uuid === target.uuid);
        if (aim && armorMark(aim.actor, actor.rules ?? []).includes(matters))
          target.marks = [...(target.marks ?? []), matters];
      }
    },
    results({ outcome, operations }) {
      const { targets, item } = outcome.card;
      const shatters = isFumble(outcome) && targets.some(({ marks }) => marks?.includes("armored"));
      if (shatters && item) operations.push({ kind: "consequence", id: "shatter", args: { item: item.uuid } });
    },
    target({ row: { target, verdict }, operations }) {
      if (verdict === "critical" && target?.marks?.includes("fragile"))
        operations.push({ kind: "consequence", id: "crumble", target: target.uuid });
    },
  },
  consequences: () => ({
    shatter: shatter,
    crumble: crumble,
  }),
};

registerRule(fragileItems, { topic: "gear", books: ["fiberverse"], position: 48 });
