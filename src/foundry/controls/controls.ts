import { Idiomorph } from "idiomorph";
import { forClick } from "../base/refusals.ts";
import { pressControl } from "./pressing.ts";

export type Control = HTMLInputElement | HTMLSelectElement;

/** Runs `change` for each edited control, then `redraw`, which shows what was stored even if that is the old value. */
export function listenForChanges(
  element: HTMLElement,
  change: (control: Control) => Promise<unknown>,
  redraw: () => unknown,
): void {
  element.addEventListener("change", (event) => {
    const control = event.target as Control;
    if ("defaultValue" in control) control.defaultValue = control.value;
    void forClick(() => change(control)).finally(redraw);
  });
}

/** Runs each handler through `pressControl`, and gives it the application and the pressed element's data. */
export function actionsOf<App>(
  handlers: Record<string, (app: App, data: DOMStringMap, event: PointerEvent) => unknown>,
) {
  const wrap = (handler: (typeof handlers)[string]) =>
    function (this: App, event: PointerEvent, target: HTMLElement): Promise<void> {
      return pressControl(target, event, () => handler(this, target.dataset, event));
    };
  return Object.fromEntries(Object.entries(handlers).map(([name, handler]) => [name, wrap(handler)]));
}

/** The editor has `open` on both generations, though only the types of v14 declare it. */
export function openEditor(within: HTMLElement | undefined): Control | undefined {
  const editor = within?.querySelector<HTMLInputElement & { open: boolean }>("prose-mirror");
  return editor?.open ? editor : undefined;
}

/**
 * Whether a node needs updating. In a long list of items nearly every row is as it was, and comparing a row is far
 * quicker than morphing it.
 */
function isStale(shown: Node, fresh: Node): boolean {
  return shown.nodeName !== "LI" || !(shown as HTMLElement).dataset.itemId || !shown.isEqualNode(fresh);
}

/**
 * Updates the parts on screen in place, so that another user's write takes away no focus, half-typed text or click.
 * Returns the parts that Foundry must still put in: new ones, those whose `data-shows` names another tab, and the
 * rich-text editor's unless it is open.
 */
export function morphParts(
  shown: Record<string, HTMLElement>,
  fresh: Record<string, HTMLElement>,
): Record<string, HTMLElement> {
  const rest = Object.entries(fresh).filter(([id, part]) => {
    const old = shown[id];
    if (!old?.isConnected || old.dataset.shows !== part.dataset.shows) return true;
    if (id === "editor") return !(openEditor(old) && part.childElementCount);
    const active = old.ownerDocument.activeElement as HTMLInputElement | null;
    const typing = active?.type === "text" && active.value !== active.defaultValue;
    void Idiomorph.morph(old, [...part.childNodes], {
      morphStyle: "innerHTML",
      ignoreActiveValue: typing,
      callbacks: { beforeNodeMorphed: isStale },
    });
    return false;
  });
  return Object.fromEntries(rest);
}
