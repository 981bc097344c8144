import { onEachPage } from "../base/pages.ts";
import { forClick } from "../base/refusals.ts";
import { SYSTEM } from "../base/system.ts";
import { listenToKeys } from "./keys.ts";
import { focusNextPlace } from "./next-place.ts";
import { pickTargets } from "./pick-targets.ts";

/** The types brand the names of the modifiers, which are plain strings. */
function bind(id: string, modifiers: "Shift"[], work: () => unknown): void {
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
  bind("nextPlace", [], focusNextPlace);
  bind("targets", ["Shift"], pickTargets);
}
