import { idFrom } from "../../core/ids.ts";
import { endsWithTurn } from "../../core/time.ts";
import { callFor } from "../chat/requests.ts";
import { bearersOf } from "../combat/clock.ts";
import { dispatch } from "../commands/dispatch.ts";
import { forClick } from "../refusals.ts";
import { rules } from "../settings.ts";
import { actorState, isCreature } from "../state.ts";
import { SYSTEM } from "../system.ts";

/** The id says whose turn it is and when, so stepping back and forth in the tracker does nothing twice. */
async function passTurn(
  combat: Combat.Implementation,
  combatant: Combatant.Implementation,
  round: number,
  at: "start" | "end",
): Promise<void> {
  const { actor } = combatant;
  if (!isCreature(actor)) return;
  const turn = { combat: combat.id ?? "", round, index: combat.turns.indexOf(combatant), actor: actor.uuid };
  const id = idFrom(`${combatant.id}.${round}.${at}`);
  const bearers = bearersOf((effect, bearer) => endsWithTurn(effect, bearer, turn, at));
  if (!game.messages.has(id)) await dispatch({ type: "turn", turn, at, bearers }, { id });
  const state = actorState(actor);
  const opening =
    at === "start"
      ? rules()
          .map((rule) => rule.onTurnStart?.(state))
          .find(Boolean)
      : undefined;
  if (opening) await callFor([{ actor: actor.uuid, roll: opening.roll }], idFrom(id), opening.automatic);
}

/** Foundry runs the turn events on one DM's client. */
export class GritCombat extends Combat {
  protected override async _onStartTurn(
    combatant: Combatant.Implementation,
    context: Combat.TurnEventContext,
  ): Promise<void> {
    await super._onStartTurn(combatant, context);
    if (!context.skipped) await forClick(() => passTurn(this, combatant, context.round, "start"));
  }

  protected override async _onEndTurn(
    combatant: Combatant.Implementation,
    context: Combat.TurnEventContext,
  ): Promise<void> {
    await super._onEndTurn(combatant, context);
    if (!context.skipped) await forClick(() => passTurn(this, combatant, context.round, "end"));
  }

  /** Monsters of one kind share a roll, and one that comes late joins its kind. Rolling one again rolls it alone. */
  override async rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
    if (!game.settings.get(SYSTEM, "groupInitiative")) return super.rollInitiative(ids, options);
    const kindOf = ({ actor, actorId, id }: Combatant.Implementation) => (actor?.type === "npc" ? actorId : id);
    const asked = [ids].flat().flatMap((id) => this.combatants.get(id) ?? []);
    const leaderOf = (one: Combatant.Implementation) =>
      one.initiative !== null
        ? one
        : ([...this.combatants.filter(({ initiative }) => initiative !== null), ...asked].find(
            (other) => kindOf(other) === kindOf(one),
          ) ?? one);
    const pairs = asked.map((one) => [one, leaderOf(one)] as const);
    const rolling = pairs.filter(([one, leader]) => one === leader).flatMap(([{ id }]) => id ?? []);
    if (rolling.length) await super.rollInitiative(rolling, options);
    const following = pairs
      .filter(([one, leader]) => one !== leader && one.isOwner)
      .map(([one, { initiative }]) => ({ _id: one.id, initiative }));
    if (following.length) await this.updateEmbeddedDocuments("Combatant", following);
    return this;
  }
}
