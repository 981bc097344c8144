import { getProperty } from "dot-prop";
import { idFrom } from "../../core/base/ids.ts";
import type { GritActor } from "../documents/actor.ts";
import { registerWindowMenu } from "../controls/menu.ts";
import { findActor } from "../world/state.ts";
import { SYSTEM } from "../base/system.ts";

/** The ids are fixed, so that a run that was broken off leaves nothing that the next cannot find. */
export const TEMPORARY = {
  hero: idFrom("grit5e.self-check.hero"),
  monster: idFrom("grit5e.self-check.monster"),
  scene: idFrom("grit5e.self-check.scene"),
};

export const CHANNEL = `system.${SYSTEM}`;

async function openSelfCheck(): Promise<void> {
  const { SelfCheckWindow } = await import("./self-check-window.ts");
  await (foundry.applications.instances.get("grit5e-self-check") ?? new SelfCheckWindow()).render({ force: true });
}

/** The check of the relay has one player's client send a real command, for the temporary monster and nothing else. */
function answer(data: unknown, senderId: unknown): void {
  if (getProperty(data as object, "selfCheck") !== game.user.id || !game.users.get(String(senderId))?.isGM) return;
  (findActor(`Actor.${TEMPORARY.monster}`) as GritActor | undefined)?.applyTempHP(1).catch(console.warn);
}

export function watchSelfCheck(): void {
  registerWindowMenu("selfCheck", "selfCheck", "fa-solid fa-stethoscope", openSelfCheck);
  Hooks.once("ready", () => void game.socket.on(CHANNEL, answer));
}
