import type { Card } from "../../core/cards/card.ts";
import { resolve } from "../../core/cards/resolve.ts";
import type { Harm } from "../../core/health/harm.ts";
import type { RestKind } from "../../core/health/rest.ts";
import { Refusal } from "../../core/base/text.ts";
import { cardRules } from "../../rules/selection.ts";
import { factsOf, type CardMessage } from "../messages/facts.ts";
import { checkOpen } from "../migrations/gate.ts";
import { findActor, findItem } from "../world/state.ts";
import { say } from "../base/words.ts";

// `docs/developers/modules.md` describes these. Each listener gets data made for it, so nothing that it changes
// reaches the game.

type Listener = (subject: unknown, details: object) => boolean | void;
type Happening = "Roll" | "Damage" | "Rest";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig extends Record<`grit5e.${`pre${Happening}` | Lowercase<Happening>}`, Listener> {}
  }
}

function checkAllowed(what: Happening, subject: unknown, details: object): void {
  if (!Hooks.call(`grit5e.pre${what}`, subject, details)) throw new Refusal("vetoed");
}

function rollDetails(card: Card) {
  const { test, damage, save, ask, item } = card;
  const uses = damage ? (damage.healing ? "healing" : "damage") : "use";
  return {
    kind: test?.kind ?? (card.hitDie ? "hitDie" : ask ? "request" : uses),
    title: say(card.title),
    item: item && findItem(item.uuid),
    dc: test?.dc ?? save?.dc ?? ask?.dc,
    blind: card.blind === true,
    targets: card.targets.flatMap(({ uuid }) => findActor(uuid) ?? []),
  };
}

export async function withRollHooks(fresh: Card, publish: () => Promise<CardMessage>): Promise<CardMessage> {
  checkOpen();
  const actor = findActor(fresh.actor.uuid);
  checkAllowed("Roll", actor, rollDetails(fresh));
  const message = await publish();
  const card = factsOf(message, "roll");
  const { test, success, rows } = resolve(card, cardRules(card));
  const results = rows.map(({ target, verdict, save, amount }) => ({
    target: target && findActor(target.uuid),
    verdict,
    saved: save?.success,
    amount,
  }));
  const outcome = { natural: test?.face, total: test?.total, success, results };
  Hooks.callAll("grit5e.roll", actor, { ...rollDetails(card), ...outcome, message });
  return message;
}

type Harms = readonly (Harm & { actor: string })[];

function harmDetails(harms: Harms) {
  return harms.map(({ actor, amount, critical = false, types = [] }) => ({
    actor: findActor(actor),
    details: { amount, critical, types: [...types] },
  }));
}

export function checkDamageAllowed(harms: Harms): void {
  for (const { actor, details } of harmDetails(harms)) checkAllowed("Damage", actor, details);
}

export function tellOfDamage(harms: Harms): void {
  for (const { actor, details } of harmDetails(harms)) Hooks.callAll("grit5e.damage", actor, details);
}

type Rest = { actors: string[]; kind: RestKind };
const resting = ({ actors }: Rest) => actors.flatMap((uuid) => findActor(uuid) ?? []);

export function checkRestAllowed(rest: Rest): void {
  checkAllowed("Rest", resting(rest), { kind: rest.kind });
}

/** This is for a rest that has been taken. One that has only been called is told of later, when it is taken. */
export function tellOfRest(rest: Rest): void {
  Hooks.callAll("grit5e.rest", resting(rest), { kind: rest.kind });
}
