import type { Draft } from "../../core/draft.ts";
import type { Panel, View } from "../../core/panel.ts";
import { about, Refusal, text } from "../../core/text.ts";
import { BACK_IN_TOWN, lootedCoins } from "./coin-weight.ts";

/** For one creature, or with none for the party. */
export function bank(draft: Draft, uuid: string | undefined): void {
  const laden = (uuid ? [draft.actor(uuid)] : draft.party()).filter(lootedCoins);
  if (!laden.length) throw new Refusal("noLoot");
  draft.announce(text("loot.town"));
  for (const actor of laden) {
    draft.say(about(actor.uuid, text("loot.banked", { name: actor.name, count: lootedCoins(actor) })));
    actor.system.house.townCoin = [];
  }
}

export function lootPanels({ actor }: View, options: { perPound: number }): Panel[] {
  const count = actor ? lootedCoins(actor) : 0;
  const label = text("loot.carried", { count, pounds: Math.round((count / options.perPound) * 100) / 100 });
  return count ? [{ id: "loot", label: "", lines: [{ id: "coin", label, acts: [BACK_IN_TOWN] }] }] : [];
}
