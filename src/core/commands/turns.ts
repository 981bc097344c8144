import { about, text, type Text } from "../base/text.ts";
import { concentrationSave, repeatedSave } from "../cards/request.ts";
import { bonusesOf, has } from "../creature/bonuses.ts";
import { activeEffects } from "../creature/conditions.ts";
import { die, isDead } from "../creature/dying.ts";
import { grantTemporary, heal, maxHitPoints } from "../creature/hit-points.ts";
import { draw } from "../dice/dice.ts";
import { endEffects } from "../effects/lasting.ts";
import { emit } from "../extension/events.ts";
import { defend, defensesOf } from "../health/damage.ts";
import { harm, STOPPED_REGENERATION } from "../health/harm.ts";
import { recoverUses, rollFormula } from "../items/recovery.ts";
import type { ActorState } from "../model/state.ts";
import { endsWithTurn, type Turn } from "../time/time.ts";
import type { Draft } from "./draft.ts";

function recharge(draft: Draft, actor: ActorState): Text[] {
  return actor.items.flatMap(({ uuid, name, system: { uses } }) => {
    if (!uses.recharge || !uses.spent) return [];
    const [face = 0] = draw(draft.dice, uuid, 1, 6);
    if (face >= uses.recharge) uses.spent = 0;
    return [text(uses.spent ? "event.notRecharged" : "event.recharged", { name, face })];
  });
}

function regenerate(draft: Draft, actor: ActorState): Text[] {
  const { hp } = actor.system.attributes;
  const stopped = activeEffects(actor).some(([, { name }]) => name === STOPPED_REGENERATION);
  const rolled = (kind: "regeneration" | "temporaryEachTurn") =>
    bonusesOf(actor, kind).map(({ name, value }, index) => ({
      name,
      amount: rollFormula(draft, actor, `${kind}${index}`, value),
    }));
  const undying = has(actor, "undying");
  if (undying && stopped && !hp.value) {
    die(actor);
    return [text("event.dies")];
  }
  const healing =
    stopped || !(hp.value || undying) || hp.value >= maxHitPoints(actor).total ? [] : rolled("regeneration");
  const shielding = rolled("temporaryEachTurn").filter(({ amount }) => amount > hp.temp);
  for (const { amount } of shielding) grantTemporary(actor, amount);
  return [
    ...healing.flatMap((gain) => [text("event.regenerates", gain), ...heal(actor, gain.amount)]),
    ...shielding.map((gain) => text("event.shielded", gain)),
  ];
}

function suffer(draft: Draft, actor: ActorState): Text[] {
  return bonusesOf(actor, "ongoing").flatMap(({ name, value, type }, index) => {
    const { total: amount, taken } = defend(
      [{ type, amount: rollFormula(draft, actor, `ongoing${index}`, value) }],
      defensesOf(actor),
    );
    const { events, focus } = harm(draft, actor, { amount, types: Object.keys(taken) });
    if (focus) draft.ask(actor, concentrationSave(focus));
    return [text("event.ongoing", { name, amount }), ...events];
  });
}

/** All that happens by itself as a turn starts or ends. */
export function passTurn(draft: Draft, turn: Turn, at: "start" | "end"): void {
  const actor = draft.findActor(turn.actor);
  if (actor && at === "start" && !isDead(actor)) {
    const events = [...recharge(draft, actor), ...regenerate(draft, actor), ...suffer(draft, actor)];
    draft.say(...events.map((event) => about(actor.uuid, event)));
    recoverUses(draft, actor, ["turn"]);
  }
  const bearers = draft.bearers((effect, bearer) => endsWithTurn(effect, bearer, turn, at));
  for (const bearer of bearers.toSorted((a, b) => Number(b === actor) - Number(a === actor))) {
    const ended = endEffects(draft, bearer, (effect) => endsWithTurn(effect, bearer.uuid, turn, at));
    if (ended.length && bearer !== actor) draft.say(text("event.on", { name: bearer.name }));
    draft.say(...ended);
  }
  if (!actor) return;
  if (draft.events.length) draft.announce(text(`note.turn.${at}`, { name: actor.name }));
  if (at === "start") emit(draft.rules, "turnStart", { draft, actor });
  if (at === "start" || isDead(actor)) return;
  for (const [id, { name, save }] of activeEffects(actor)) if (save) draft.ask(actor, repeatedSave(id, name, save));
}
