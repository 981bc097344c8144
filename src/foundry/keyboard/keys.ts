import { forget, lastControl, OURS, remember } from "./trail.ts";

const HINTED = "[data-tooltip], [data-tooltip-text]";
const PRESSED = "button, summary, [tabindex='0']";
/** What presses a control or scrolls around it. On the map these pause the game, and move or delete a token. */
const PAGE_KEYS = /^( |Arrow.+|Page.+|Home|End|Delete|Backspace)$/;

/** Whether the focus was put where it is by a key, and not by a click. */
let byKeyboard = false;

export function focusByKeyboard(control: HTMLElement): void {
  byKeyboard = true;
  control.focus();
}

function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Foundry shows a hint only under the pointer. A button's are those of the numbers in it. */
function showHints(control: HTMLElement): void {
  const holders = new Set([control.closest(HINTED), ...control.querySelectorAll(HINTED)] as (HTMLElement | null)[]);
  const hints = [...holders].map((holder) => {
    const { tooltip, tooltipText } = holder?.dataset ?? {};
    return tooltip ? game.i18n.localize(tooltip) : tooltipText;
  });
  const text = hints.filter(Boolean).join(" · ");
  if (!text) return;
  game.tooltip.activate(control, { text });
  const shown = new AbortController();
  const hide = () => {
    game.tooltip.deactivate();
    shown.abort();
  };
  // A press may take the control away, and then it gets no blur.
  for (const name of ["blur", "click"]) control.addEventListener(name, hide, { signal: shown.signal });
}

/**
 * Foundry hears no key while a form's button has the focus, not even T to target. From any other button or link it takes
 * every key, and Tab with them. `keyboardFocus` decides that, so it is set for each key.
 */
function share(control: HTMLElement, event: KeyboardEvent): void {
  const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
  const own = ["Tab", "Enter"].includes(key) || (byKeyboard && !ctrlKey && !metaKey && PAGE_KEYS.test(key));
  control.dataset.keyboardFocus = String(own || control.matches("dialog *"));
  // Foundry disables every button on a sheet that is only being read, so what must still work there is a link.
  if (!own || !["Enter", " "].includes(key) || !control.matches('a[role="button"]')) return;
  consume(event);
  control.dispatchEvent(new PointerEvent("click", { altKey, ctrlKey, metaKey, shiftKey, bubbles: true }));
}

/** A module may send a key to the document itself, which is no element. */
function ours({ target }: Event): HTMLElement | undefined {
  return (target as Partial<Element>).closest?.(OURS) ? (target as HTMLElement) : undefined;
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, target } = event;
  const control = ours(event);
  if (key === "Escape" && !control?.closest("dialog")) forget();
  if (control && key === "Tab") byKeyboard = true;
  if (control?.matches(PRESSED)) share(control, event);
  const page = (target as Partial<Node>).ownerDocument;
  const last = key === "Tab" && page && target === page.body && lastControl(page);
  if (!last) return;
  consume(event);
  last.focus();
}

function onKeyUp(event: KeyboardEvent): void {
  const control = ours(event);
  if (control && event.key === "Tab") showHints(control);
}

function onFocus(event: FocusEvent): void {
  const control = ours(event);
  if (control && byKeyboard) remember(control);
}

function onPointerDown(): void {
  byKeyboard = false;
  forget();
}

/** These listen on the way down, before Foundry does. */
export function listenToKeys(page: Window): void {
  page.addEventListener("keydown", onKeyDown, true);
  page.addEventListener("keyup", onKeyUp, true);
  page.addEventListener("focusin", onFocus, true);
  page.addEventListener("pointerdown", onPointerDown, true);
}
