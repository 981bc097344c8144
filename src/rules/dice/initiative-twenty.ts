import type { Draft } from "../../core/draft.ts";
import type { Fight, Fighter } from "../../core/fight.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { Panel, View } from "../../core/panel.ts";
import type { Rule } from "../../core/rule.ts";

const work = onDemand(() => import("./initiative-twenty-work.ts"));

/** The 20 is spent in the first round, or before it. */
export function openFight(game: Draft): Fight | undefined {
  const fight = game.reader.fight();
  return fight && fight.round <= 1 ? fight : undefined;
}

/** On a sheet, only that creature's. */
function offers({ game, actor: shown }: View): Panel[] {
  const fight = openFight(game);
  const holds = ({ actor }: Fighter) =>
    (shown?.uuid ?? actor) === actor &&
    game.sender.owns(actor) &&
    game.reader.actor(actor)?.system.house.boon === fight?.id;
  return fight?.order.filter(holds).map((own) => work.offer(fight, own, game.sender.dm)) ?? [];
}

/** A natural 20 on initiative buys an ally's advantage, an enemy's disadvantage, or a hasted action. */
export const initiativeTwenty: Rule = {
  id: "initiative-twenty",
  options: {},
  onInitiative(draft, actor, face) {
    if (face === 20) actor.system.house.boon = openFight(draft)?.id ?? "";
  },
  panels: () => ({ screen: offers, play: offers }),
  commands: () => ({
    "boon-haste": { run: work.haste },
    "boon-sway": { run: work.giveSway },
  }),
};
