import { forClick } from "../base/refusals.ts";

/** Controls that are meant to be clicked quickly: plus and minus, a skill's training, and any with `data-stepper`. */
const STEPPERS =
  "[data-stepper], [data-by]:not(.pip), [data-action=train], .grit-browser :is([data-action=more], [data-action=fewer])";
/** The attributes that tell one window, card or row from another. */
const PLACES = ["id", "data-message-id", "data-combatant-id", "data-item-id", "data-uuid", "data-path", "data-line"];
/** Attributes that do not say what a control does. */
const INCIDENTAL = /^data-(tooltip|keyboard-focus)/;

interface Press {
  control: HTMLElement | undefined;
  /** Finds the control again after it has been drawn anew. */
  find(): HTMLElement | undefined;
}

const presses = new Set<Press>();

function selectorOf(element: Element, names: string[]): string {
  return names
    .filter((name) => element.hasAttribute(name))
    .map((name) => `[${name}="${CSS.escape(element.getAttribute(name) ?? "")}"]`)
    .join("");
}

/** What a control does, as a selector. */
function purposeOf(control: Element): string {
  const names = control.getAttributeNames().filter((name) => name.startsWith("data-") && !INCIDENTAL.test(name));
  return control.localName + selectorOf(control, names.toSorted());
}

/** A redrawn control is the one with the same purpose in the same place. */
function finderOf(control: HTMLElement): Press["find"] {
  const purpose = purposeOf(control);
  const path = [purpose];
  for (let holder = control.parentElement; holder; holder = holder.parentElement)
    path.unshift(selectorOf(holder, PLACES));
  const alike = () =>
    [...control.ownerDocument.querySelectorAll<HTMLElement>(path.join(" "))].filter(
      (other) => purposeOf(other) === purpose,
    );
  const index = alike().indexOf(control);
  return () => alike()[index];
}

function markAgain(press: Press): void {
  if (press.control?.isConnected && press.control.hasAttribute("aria-busy")) return;
  press.control = press.find();
  press.control?.setAttribute("aria-busy", "true");
}

/** Marks the control as busy, through any redraw, until the returned function is called. */
function markBusy(control: HTMLElement): () => void {
  const press: Press = { control, find: finderOf(control) };
  const observer = new MutationObserver(() => markAgain(press));
  presses.add(press);
  control.setAttribute("aria-busy", "true");
  observer.observe(control.ownerDocument.body, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
  return () => {
    observer.disconnect();
    presses.delete(press);
    if (![...presses].some((other) => other.control === press.control)) press.control?.removeAttribute("aria-busy");
  };
}

/**
 * The browser counts clicks by time and place, so this also holds when another control has taken the first one's place.
 */
export function isRepeatedClick(event: MouseEvent): boolean {
  return event.detail > 1;
}

/**
 * Runs the work of a clicked control, which looks pressed until that ends. A refusal becomes a notification. The second
 * half of a double click does nothing, except on a stepper. A separate click always counts, even while the control is
 * busy.
 */
export async function pressControl(control: HTMLElement, event: MouseEvent, work: () => unknown): Promise<void> {
  if (isRepeatedClick(event) && !control.matches(STEPPERS)) return;
  const release = markBusy(control);
  try {
    await forClick(work);
  } finally {
    release();
  }
}
