import * as v from "valibot";
import type { Draft } from "../../core/draft.ts";
import { armorHitPoints, weaponHitPoints } from "../../core/durability.ts";
import { itemCondition } from "../../core/items.ts";
import { taking, type Args, type Rolled } from "../../core/rule-commands.ts";
import { text } from "../../core/text.ts";
import { isFragileWeapon, suitsOf } from "./fragile-items.ts";

export const shatter = taking({ item: v.string() }, (draft, roller: string, { item: uuid }) => {
  const item = draft.actor(roller).items.find((one) => one.uuid === uuid);
  if (!isFragileWeapon(item)) return;
  const { hp } = item.system;
  const { broken } = itemCondition(item, draft.rules);
  hp.max ||= weaponHitPoints({ ...item.system, category: "simple" });
  hp.value = broken ? 0 : Math.ceil(hp.max / 2) - 1;
  draft.say(text(hp.value ? "public.broken" : "public.destroyed", { name: item.name }));
});

export function crumble(draft: Draft, _roller: string, _args: Args, { target }: Rolled): void {
  for (const { name, system } of suitsOf(draft.actor(target), draft.rules).filter((suit) => suit.system.fragile)) {
    system.hp = { value: 0, max: system.hp.max || armorHitPoints(system) };
    draft.say(text("public.destroyed", { name }));
  }
}
