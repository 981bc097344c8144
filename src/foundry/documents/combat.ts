import { postRequest } from "../chat/requests.ts";
import { roll } from "../chat/roll.ts";
import { forClick } from "../refusals.ts";
import { rules } from "../settings.ts";
import { actorState, isOurActor } from "../state.ts";

export class GritCombat extends Combat {
  /** Foundry runs this on one DM's client. */
  protected override async _onStartTurn(
    combatant: Combatant.Implementation,
    context: Combat.TurnEventContext,
  ): Promise<void> {
    await super._onStartTurn(combatant, context);
    const { actor } = combatant;
    if (context.skipped || !isOurActor(actor)) return;
    const state = actorState(actor);
    const opening = rules()
      .map((rule) => rule.onTurnStart?.(state))
      .find(Boolean);
    // Stepping back and forth in the tracker starts a turn again. The card's id says whose turn it is, and when.
    const id = `${combatant.id?.slice(0, 12)}${context.round.toString(36).padStart(4, "0")}`;
    if (!opening || game.messages.has(id)) return;
    await forClick(() =>
      opening.automatic ? roll(actor, opening.roll, { id, mode: "public" }) : postRequest(opening.roll, [actor], id),
    );
  }
}
