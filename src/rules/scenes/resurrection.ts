import type { Card } from "../../core/cards/card.ts";
import { createCard, type Situation } from "../../core/cards/create.ts";
import type { Prepared } from "../../core/cards/prepare.ts";
import type { Use } from "../../core/cards/request.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { Rule } from "../../core/rule.ts";
import { Refusal } from "../../core/text.ts";
import { identifierOf } from "../../core/values.ts";
import { countDeath, isKnownDead, RAISINGS } from "./deaths.ts";
import { extrasOf } from "./extras.ts";
import type { SceneRule } from "./kind.ts";

const work = onDemand(() => import("./resurrection-work.ts"));
const starting = onDemand(() => import("./resurrection-start.ts"));

const OPTIONS = {
  dc: 10,
  perDeath: 2,
  helpDC: 15,
  perHelp: 2,
  late: "harder",
  revivifyDC: 4,
  revivifyLimit: 1,
  revivifyPrice: 500,
  raiseDC: 2,
  raiseLimit: 1,
  raisePrice: 1000,
  reincarnateDC: 2,
  reincarnateLimit: 1,
  reincarnatePrice: 1000,
  resurrectionDC: 0,
  resurrectionLimit: 10,
  resurrectionPrice: 2000,
  trueDC: -2,
  trueLimit: 10,
  truePrice: 100_000,
};
export type Options = typeof OPTIONS;

const LIMITS: Rule["limits"] = {
  dc: { min: 1, max: 30 },
  perDeath: { min: 0, max: 10 },
  helpDC: { min: 1, max: 30 },
  perHelp: { min: 0, max: 10 },
  late: ["harder", "refused"],
  ...Object.fromEntries(
    Object.values(RAISINGS).flatMap(({ option }) => [
      [`${option}DC`, { min: -20, max: 20 }],
      [`${option}Limit`, { min: 1, max: 1000 }],
      [`${option}Price`, { min: 0, max: 1_000_000 }],
    ]),
  ),
};

/** Marks the casting that the challenge pays for, as against one from the sheet. */
const IN_CHALLENGE = "resurrection";
const RAISING_DEED = "scene-raising";

export const paidFor = (item: string): Use => ({ kind: "use", item, choices: [IN_CHALLENGE] });

/** Casting such a spell from the sheet only opens the challenge, whose last roll pays for it. */
function openChallenge(card: Card, { item, usage, request }: Prepared, { aims = [] }: Situation): void {
  if (item?.type !== "spell" || usage?.action.pay.with === "none" || request.choices?.includes(IN_CHALLENGE)) return;
  const spell = identifierOf(item);
  if (!Object.hasOwn(RAISINGS, spell)) return;
  const target = aims.find(({ actor }) => isKnownDead(actor))?.actor.uuid;
  if (!target) throw new Refusal("scene.byChallenge", { name: item.name });
  const unmade = { damage: undefined, effects: undefined, cures: undefined, watchers: undefined, level: undefined };
  Object.assign(card, unmade, { spends: [], targets: [], deed: { id: RAISING_DEED, args: { spell, target } } });
}

/** Raising the dead takes a check, which each death makes harder and each friend's plea easier. */
export const resurrection: SceneRule<Options> = {
  id: "resurrection",
  needs: ["scene-checks"],
  options: OPTIONS,
  limits: LIMITS,
  onLifeOrDeath(actor, time) {
    if (actor.type === "character" || actor.system.house.deaths || actor.system.house.petOf) countDeath(actor, time);
  },
  finishCard(card, roll, situation) {
    const casts = extrasOf(card)?.casts;
    if (!casts) return openChallenge(card, roll, situation);
    const { spends } = createCard(roll.actor, paidFor(casts), situation, roll.actor.rules ?? []);
    card.spends.push(...spends.filter(({ kind }) => kind !== "end"));
  },
  deeds: () => ({ [RAISING_DEED]: starting.openScene }),
  commands: () => ({ "set-deaths": { dm: true, run: work.setDeaths } }),
  panels: () => ({ health: ({ game, actor }) => (actor ? work.deathsPanels(game, actor) : []) }),
  kind: work.kind,
};
