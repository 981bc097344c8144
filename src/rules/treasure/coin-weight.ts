import {
  about,
  COINS,
  COINS_PER_POUND,
  listOf,
  purseWorth,
  recordOf,
  Refusal,
  registerRule,
  sum,
  text,
  whole,
  type ActorState,
  type Button,
  type Draft,
  type Panel,
  type Purse,
  type Rule,
  type Values,
  type View,
} from "../../core/index.ts";

const HOUSE = {
  actor: {
    /** The purse as it was before the present loot, by the order of `COINS`. While this is empty, no coin is loot. */
    townCoin: listOf(whole()),
  },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
}

const BACK_IN_TOWN: Button = { label: text("loot.town"), icon: "city", dm: true, command: "back-in-town" };

/**
 * The coins beyond those brought from town. As only the town's purse is stored, whatever is paid comes off the loot
 * first, and undoing the payment puts it back. Where old coin was paid or changed, the loot shrinks by as much in
 * worth.
 */
function lootedCoins({ system: { currency, house } }: ActorState): number {
  if (!house.townCoin.length) return 0;
  const old = recordOf(COINS, (coin) => house.townCoin[COINS.indexOf(coin)] ?? 0);
  const extra: Purse = recordOf(COINS, (coin) => Math.max(currency[coin] - old[coin], 0));
  const worth = purseWorth(currency) - purseWorth(old);
  return worth > 0 ? Math.round((sum(Object.values(extra)) * worth) / purseWorth(extra)) : 0;
}

/** For one creature, or with none for the party. */
function bank(draft: Draft, uuid: string | undefined): void {
  const laden = (uuid ? [draft.actor(uuid)] : draft.party()).filter(lootedCoins);
  if (!laden.length) throw new Refusal("noLoot");
  draft.announce(text("loot.town"));
  for (const actor of laden) {
    draft.say(about(actor.uuid, text("loot.banked", { name: actor.name, count: lootedCoins(actor) })));
    actor.system.house.townCoin = [];
  }
}

function lootPanels({ actor }: View, options: { perPound: number }): Panel[] {
  const count = actor ? lootedCoins(actor) : 0;
  const label = text("loot.carried", { count, pounds: Math.round((count / options.perPound) * 100) / 100 });
  return count ? [{ id: "loot", label: "", lines: [{ id: "coin", label, buttons: [BACK_IN_TOWN] }] }] : [];
}

/** Only looted coin weighs, until the party is back in town. */
export const coinWeight: Rule<{ perPound: number }> = {
  id: "coin-weight",
  options: { perPound: COINS_PER_POUND },
  limits: { perPound: { min: 1, max: 1000 } },
  on: {
    purse(event) {
      event.pounds = lootedCoins(event.actor) / this.options.perPound;
    },
    coins({ actor, after, house }) {
      const { currency } = actor.system;
      const isFirstLoot = purseWorth(after) > purseWorth(currency) && !lootedCoins(actor);
      if (isFirstLoot) house.townCoin = COINS.map((coin) => currency[coin]);
    },
  },
  commands: () => ({
    "back-in-town": { dm: true, run: bank },
  }),
  panels() {
    return {
      inventory: (view) => lootPanels(view, this.options),
      table: ({ game }) => (game.party().some(lootedCoins) ? [{ id: "loot", label: "", buttons: [BACK_IN_TOWN] }] : []),
    };
  },
};

registerRule(coinWeight, { topic: "treasure", books: ["tribute"], position: 89, house: HOUSE });
