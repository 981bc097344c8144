import { usedPage } from "../base/pages.ts";
import { focusByKeyboard } from "./keys.ts";
import { controlsIn } from "./trail.ts";

/** Foundry's Tab goes through the tokens, so it never arrives in a window. This goes round the system's own. */
export function focusNextPlace(): void {
  const page = usedPage();
  const apps = [...foundry.applications.instances.values()].filter(
    ({ rendered, options, element }) => rendered && options.classes.includes("grit5e") && page.contains(element),
  );
  const usable = (place: Element) => controlsIn(place).length > 0;
  const all = (selector: string) => [...page.querySelectorAll(selector)];
  const elementsOf = (framed: boolean) => apps.flatMap((app) => (app.hasFrame === framed ? app.element : []));
  const windows = elementsOf(true).filter(usable);
  const card = all(".grit-card").findLast(usable);
  const others = [...all(".grit-row:has(button)"), ...elementsOf(false)].filter(usable);
  const shown = [...windows, ...(card ? [card] : []), ...others];

  const at = shown.findIndex((place) => place.contains(page.activeElement));
  const next = at < 0 ? (windows.at(-1) ?? shown[0]) : shown[(at + 1) % shown.length];
  if (!next) return;
  apps.find(({ element, hasFrame }) => hasFrame && element === next)?.bringToFront();
  // In a text box the key would be typed, and could not go on from there.
  const controls = controlsIn(next).filter((control) => !control.matches("input, select"));
  const first = controls.find((control) => control.matches("[aria-current], .main")) ?? controls[0];
  if (first) focusByKeyboard(first);
}
