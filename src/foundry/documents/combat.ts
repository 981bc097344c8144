import { idFrom } from "../../core/base/ids.ts";
import { momentPlace, roundOrder, sharing, type Fight } from "../../core/combat/fight.ts";
import { listensTo } from "../../core/extension/events.ts";
import { forClick } from "../base/refusals.ts";
import { SYSTEM } from "../base/system.ts";
import { dispatch } from "../commands/dispatch.ts";
import { fightOf } from "../world/fight.ts";
import { rules } from "../world/settings.ts";
import { findActor, isCreature } from "../world/state.ts";
import { rolledFace } from "./combatant.ts";

/** The id says whose turn it is and when, so stepping back and forth in the tracker does nothing twice. */
async function passTurn(fight: Fight, place: number, at: "start" | "end"): Promise<void> {
  const fighter = fight.order[place];
  const actor = findActor(fighter?.actor ?? "");
  if (!fighter || !isCreature(actor)) return;
  const turn = { combat: fight.id, round: fight.round, index: momentPlace(fight, place), actor: actor.uuid };
  const id = idFrom(`${fighter.id}.${fight.round}.${at}`);
  await dispatch({ type: "turn", turn, at }, { id });
}

async function endTurn(fight: Fight, place: number): Promise<void> {
  await passTurn(fight, place, "end");
  for (const fighter of sharing(fight, place)) await passTurn(fight, fight.order.indexOf(fighter), "end");
}

const isHeld = ({ holds, order }: Fight, place: number) => holds.some(({ id }) => id === order[place]?.id);

/** Foundry takes a step back in the order for an undo, and may end no turn for it. To a held turn it is a step on. */
export function watchHeldTurns(): void {
  Hooks.on("combatTurnChange", (combat, prior, current) => {
    if (!game.user.isActiveGM || prior.round !== current.round) return;
    const fight = fightOf(combat);
    const [from, to] = [prior.turn ?? 0, current.turn ?? 0];
    const order = roundOrder(fight);
    if (to < from && isHeld(fight, to) && order.indexOf(to) > order.indexOf(from))
      void forClick(() => endTurn(fight, from));
  });
}

/** Foundry runs the turn events on one DM's client. A held turn starts in its own place, and ends where it is taken. */
export class GritCombat extends Combat {
  protected override async _onStartTurn(
    combatant: Combatant.Implementation,
    context: Combat.TurnEventContext,
  ): Promise<void> {
    await super._onStartTurn(combatant, context);
    const [fight, place] = [fightOf(this, context.round), this.turns.indexOf(combatant)];
    if (!context.skipped && !isHeld(fight, place)) await forClick(() => passTurn(fight, place, "start"));
  }

  protected override async _onEndTurn(
    combatant: Combatant.Implementation,
    context: Combat.TurnEventContext,
  ): Promise<void> {
    await super._onEndTurn(combatant, context);
    const [fight, place] = [fightOf(this, context.round), this.turns.indexOf(combatant)];
    const order = roundOrder(fight);
    const over =
      order.includes(place) && (this.round > fight.round || order.indexOf(place) < order.indexOf(fight.index));
    if (!context.skipped && (over || !isHeld(fight, place))) await forClick(() => endTurn(fight, place));
  }

  /** Foundry's order is never changed, since it moves the turn when that is. A round with holds is walked in another. */
  override async nextTurn(): Promise<this> {
    const fight = fightOf(this);
    if (!fight.holds.length) return super.nextTurn();
    const order = roundOrder(fight);
    const turn = order.slice(order.indexOf(fight.index) + 1).find((place) => !fight.order[place]?.defeated);
    if (turn === undefined) return this.nextRound();
    await this.update({ turn });
    return this;
  }

  /** Monsters of one kind share a roll, and one that comes late joins its kind. Rolling one again rolls it alone. */
  override async rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
    const grouped = game.settings.get(SYSTEM, "groupInitiative");
    // One whose roll is swayed or changed is a kind of its own.
    const kindOf = (one: Combatant.Implementation) =>
      grouped && one.actor?.type === "npc" ? `${one.actorId} ${one.getInitiativeRoll().formula}` : one.id;
    const kinds = new Map(this.combatants.map((one) => [one, kindOf(one)]));
    const asked = [ids].flat().flatMap((id) => this.combatants.get(id) ?? []);
    const leaderOf = (one: Combatant.Implementation) =>
      one.initiative !== null
        ? one
        : ([...this.combatants.filter(({ initiative }) => initiative !== null), ...asked].find(
            (other) => kinds.get(other) === kinds.get(one),
          ) ?? one);
    const pairs = asked.map((one) => [one, leaderOf(one)] as const);
    const rolling = pairs.filter(([one, leader]) => one === leader).map(([one]) => one);
    if (rolling.length)
      await super.rollInitiative(
        rolling.flatMap(({ id }) => id ?? []),
        options,
      );
    const following = pairs
      .filter(([one, leader]) => one !== leader && one.isOwner)
      .map(([one, { initiative }]) => ({ _id: one.id, initiative }));
    if (following.length) await this.updateEmbeddedDocuments("Combatant", following);
    for (const one of listensTo(rules(), "initiative") ? rolling : []) {
      const [actor, face] = [one.actor?.uuid, rolledFace(one)];
      if (actor && face === 20) await forClick(() => dispatch({ type: "initiative", actor, face }));
    }
    return this;
  }
}
