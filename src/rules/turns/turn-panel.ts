import {
  canAct,
  stanceOf,
  type ActorState,
  type Button,
  type Panels,
  type Stance,
  type View,
} from "../../core/index.ts";

/** Buttons for a creature's own turn, on its sheet and in the tracker, for those who play it. */
export function onOwnTurn(buttonsFor: (actor: ActorState, stance: Stance, view: View) => (Button | false)[]): Panels {
  return {
    turn(view) {
      const { actor, game } = view;
      const stance = actor && game.sender.owns(actor.uuid) ? stanceOf(game, actor) : undefined;
      const buttons =
        actor && stance?.own && canAct(actor)
          ? buttonsFor(actor, stance, view).filter((button) => button !== false)
          : [];
      return buttons.length ? [{ id: "turn", label: "", buttons }] : [];
    },
  };
}
