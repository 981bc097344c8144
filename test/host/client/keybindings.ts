import { i18n } from "./i18n.ts";
import { togglePause } from "./pause.ts";
import { game } from "./state.ts";
import { fail, knownOptions } from "./strict.ts";

interface Action {
  name: string;
  hint?: string;
  editable?: { key: string; modifiers?: string[] }[];
  onDown?(): unknown;
  restricted?: boolean;
}

const actions = new Map<string, Action>();
let bound = false;

/** Keys keep their defaults, and only going down is heard. */
export class ClientKeybindings {
  register(namespace: string, action: string, data: Action): void {
    if (bound) fail("A keybinding was registered after the init hook.");
    knownOptions("game.keybindings.register", data, "name hint editable onDown restricted");
    actions.set(`${namespace}.${action}`, data);
  }
}

/** `KeyboardManager#hasFocus`, as both type packages describe it. While it holds, no binding is heard. */
export function hasFocus(page = document): boolean {
  const active = page.activeElement as HTMLElement | null;
  if (!active || active.dataset.keyboardFocus === "false") return false;
  return (
    active.isContentEditable ||
    active.matches('[data-keyboard-focus="true"], [data-keyboard-focus=""], input, select, textarea, form button')
  );
}

function onKey(event: KeyboardEvent, page: Document): void {
  if (hasFocus(page)) return;
  // Tab cycles through tokens, which the host does not show, and so leaves the focus where it is (core #8654).
  if (event.code === "Tab") return event.preventDefault();
  if (event.repeat) return;
  if (event.code === "Space" && game.user.isGM) {
    togglePause(!game.paused, { broadcast: true });
    return event.preventDefault();
  }
  const held = { Alt: event.altKey, Control: event.ctrlKey || event.metaKey, Shift: event.shiftKey };
  const fits = ({ key, modifiers = [] }: NonNullable<Action["editable"]>[number]) =>
    key === event.code && Object.entries(held).every(([name, down]) => down === modifiers.includes(name));
  for (const action of actions.values()) {
    if ((action.restricted && !game.user.isGM) || !action.editable?.some(fits)) continue;
    if (action.onDown?.() === true) return event.preventDefault();
  }
}

export function hearKeys(within: Window): void {
  within.addEventListener("keydown", (event) => onKey(event, within.document));
}

/** Reading each name finds a missing translation, as Foundry's list of controls would show it. */
export function bindKeys(): void {
  bound = true;
  for (const { name, hint } of actions.values()) for (const key of hint ? [name, hint] : [name]) i18n.localize(key);
  hearKeys(window);
}
