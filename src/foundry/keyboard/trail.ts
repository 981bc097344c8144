// A card that is drawn again, or a dialog that closes, takes the focus with it. The trail knows where it was.

export const OURS = ".grit5e, .grit-row, .grit-link";
const PLACES = "[data-message-id], [data-combatant-id], .application, .grit5e[id]";

interface Stop {
  /** A selector for the window, message or tracker row. */
  place: string;
  index: number;
}

let trail: Stop[] = [];

/** What Tab can reach there, apart from Foundry's own frame. */
export function controlsIn(place: Element): HTMLElement[] {
  return [...place.querySelectorAll<HTMLElement>("button, summary, input, select, [tabindex='0']")].filter(
    (control) => control.closest(OURS) && !control.matches(":disabled, .window-header *") && control.checkVisibility(),
  );
}

export function remember(control: HTMLElement): void {
  const holder = control.closest(PLACES);
  const name = holder?.getAttributeNames().find((one) => /^(id|data-(message|combatant)-id)$/.test(one));
  if (!holder || !name) return;
  const place = `[${name}="${holder.getAttribute(name)}"]`;
  trail = [{ place, index: controlsIn(holder).indexOf(control) }, ...trail.filter((stop) => stop.place !== place)];
}

export function forget(): void {
  trail = [];
}

/** The control that now stands where the focus last was, in the latest place that is still shown. */
export function lastControl(page: Document): HTMLElement | undefined {
  for (const { place, index } of trail) {
    const controls = [...page.querySelectorAll(place)].flatMap(controlsIn);
    if (controls.length) return controls[index] ?? controls.at(-1);
  }
  return undefined;
}
