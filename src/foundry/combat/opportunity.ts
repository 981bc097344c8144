import { onTokenMoved } from "../canvas/movement.ts";
import { readableCard } from "../chat/facts.ts";
import { forClick } from "../refusals.ts";
import { combatOf } from "./clock.ts";

export function watchMovement(): void {
  const openings = () => import("./openings.ts");
  onTokenMoved((token, path) => {
    if (game.user.isActiveGM && combatOf(token.actor?.uuid)?.started)
      void forClick(async () => (await openings()).onLeaving(token, path));
  });
  Hooks.on("createChatMessage", (message) => {
    if (game.user.isActiveGM && readableCard(message)?.provokes)
      void forClick(async () => (await openings()).onProvoking(message));
  });
}
