import { purseWorth, type Purse } from "../../core/coin.ts";
import { COINS, COINS_PER_POUND } from "../../core/config.ts";
import type { ActorState } from "../../core/model.ts";
import { recordOf, sum } from "../../core/numbers.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { Act } from "../../core/panel.ts";
import type { Rule } from "../../core/rule.ts";
import { text } from "../../core/text.ts";

const work = onDemand(() => import("./coin-weight-work.ts"));

export const BACK_IN_TOWN: Act = { label: text("loot.town"), icon: "city", dm: true, command: "back-in-town" };

/**
 * The coins beyond those brought from town. As only the town's purse is stored, whatever is paid comes off the loot first,
 * and undoing the payment puts it back. Where old coin was paid or changed, the loot shrinks by as much in worth.
 */
export function lootedCoins({ system: { currency, house } }: ActorState): number {
  if (!house.townCoin.length) return 0;
  const old = recordOf(COINS, (coin) => house.townCoin[COINS.indexOf(coin)] ?? 0);
  const extra: Purse = recordOf(COINS, (coin) => Math.max(currency[coin] - old[coin], 0));
  const worth = purseWorth(currency) - purseWorth(old);
  return worth > 0 ? Math.round((sum(Object.values(extra)) * worth) / purseWorth(extra)) : 0;
}

/** Only looted coin weighs, until the party is back in town. */
export const coinWeight: Rule<{ perPound: number }> = {
  id: "coin-weight",
  options: { perPound: COINS_PER_POUND },
  limits: { perPound: { min: 1, max: 1000 } },
  coinPounds(actor) {
    return lootedCoins(actor) / this.options.perPound;
  },
  onPurse(actor, after) {
    const { currency } = actor.system;
    const isFirstLoot = purseWorth(after) > purseWorth(currency) && !lootedCoins(actor);
    return isFirstLoot ? { townCoin: COINS.map((coin) => currency[coin]) } : undefined;
  },
  commands: () => ({
    "back-in-town": { dm: true, run: work.bank },
  }),
  panels() {
    return {
      inventory: (view) => work.lootPanels(view, this.options),
      table: ({ game }) => (game.party().some(lootedCoins) ? [{ id: "loot", label: "", acts: [BACK_IN_TOWN] }] : []),
    };
  },
};
