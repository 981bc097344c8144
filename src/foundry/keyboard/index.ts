import { onEachPage } from "../pages.ts";
import { forClick } from "../refusals.ts";
import { SYSTEM } from "../system.ts";
import { listenToKeys } from "./keys.ts";

/** The types brand the names of the modifiers, which are plain strings. */
function bind(id: string, modifiers: "Shift"[], work: () => Promise<unknown>): void {
  game.keybindings.register(SYSTEM, id, {
    name: `GRIT.keys.${id}`,
    editable: [{ key: "KeyG", modifiers: modifiers as never[] }],
    onDown: () => {
      void forClick(work);
      return true;
    },
  });
}

export function watchKeyboard(): void {
  onEachPage(listenToKeys);
  bind("nextPlace", [], async () => (await import("./next-place.ts")).focusNextPlace());
  bind("targets", ["Shift"], async () => (await import("./pick-targets.ts")).pickTargets());
}
