import { bonusesOf } from "../creature/bonuses.ts";
import { modifiersOf, saveBasis } from "../stats/checks.ts";
import { draw, plus } from "../dice/dice.ts";
import type { Draft } from "../commands/draft.ts";
import type { Harm } from "./harm.ts";
import { maxHitPoints } from "../creature/hit-points.ts";
import { endEffect } from "../effects/lasting.ts";
import type { ActorState } from "../model/state.ts";
import { sumOf } from "../base/numbers.ts";
import { text, type Text } from "../base/text.ts";
import { flatPart, usesLeft, usesMax } from "../creature/values.ts";

const FORTITUDE_DC = 5;

interface Stand {
  holds: boolean;
  events: Text[];
}

/**
 * Tries the `endure` bonuses. An effect such as Death Ward is used before a feature such as Relentless Endurance, and
 * only an effect helps against damage that kills outright.
 */
function endure(draft: Draft, actor: ActorState, amount: number, over: number): Stand | undefined {
  const ways = bonusesOf(actor, "endure").toSorted((a, b) => Number(!a.effect) - Number(!b.effect));
  for (const way of ways) {
    const held = text("event.endures", { name: way.name });
    if (way.effect) return { holds: true, events: [held, ...endEffect(draft, actor, way.effect)] };
    const item = actor.items.find(({ id }) => id === way.item);
    const most = flatPart(actor, way).value || Infinity;
    if (!item || amount > most || over >= maxHitPoints(actor).total) continue;
    if (usesMax(actor, item) && !usesLeft(actor, item)) continue;
    if (usesMax(actor, item)) item.system.uses.spent += 1;
    return { holds: true, events: [held] };
  }
  return undefined;
}

function fortitude(draft: Draft, actor: ActorState, { amount, critical, types = [] }: Harm): Stand | undefined {
  const [way] = bonusesOf(actor, "fortitude");
  if (!way || critical || types.includes(way.type)) return undefined;
  const { total: bonus } = sumOf(modifiersOf(actor, saveBasis(actor, "con")));
  const [face = 0] = draw(draft.dice, `fortitude-${actor.uuid}`, 1, 20, plus(bonus));
  const figures = { name: way.name, total: face + bonus, dc: FORTITUDE_DC + amount };
  const holds = figures.total >= figures.dc;
  return { holds, events: [text(holds ? "event.fortitudeHolds" : "event.fortitudeFails", figures)] };
}

/** The damage that a creature takes, after whatever leaves it on 1 hit point in place of 0. */
export function lastStand(draft: Draft, actor: ActorState, blow: Harm): { amount: number; events: Text[] } {
  const { value, temp } = actor.system.attributes.hp;
  const over = blow.amount - temp - value;
  const stand =
    value && over >= 0 ? (endure(draft, actor, blow.amount, over) ?? fortitude(draft, actor, blow)) : undefined;
  return { amount: stand?.holds ? value + temp - 1 : blow.amount, events: stand?.events ?? [] };
}
