import { h, iconButton } from "../dom.ts";
import { label } from "../i18n.ts";
import type { ApplicationV2 } from "./application.ts";

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
  zIndex?: number;
}

export interface HeaderControl {
  action: string;
  label: string;
  icon?: string;
  visible?: boolean | (() => boolean);
}

const pixels = (value: number | "auto" | undefined) => (typeof value === "number" ? `${value}px` : "");

/** Sizes a window and keeps it on the screen. One without a place is centred. */
export function placeWindow(element: HTMLElement, position: Position): void {
  Object.assign(element.style, { width: pixels(position.width), height: pixels(position.height) });
  const { innerWidth, innerHeight } = element.ownerDocument.defaultView!;
  const within = (room: number, wanted = room / 2) => Math.round(Math.max(0, Math.min(wanted, room)));
  position.left = within(innerWidth - element.offsetWidth, position.left);
  position.top = within(innerHeight - element.offsetHeight, position.top);
  Object.assign(element.style, { left: pixels(position.left), top: pixels(position.top) });
}

function draggedBy(element: HTMLElement, move: (start: DOMRect, dx: number, dy: number) => void) {
  return (down: PointerEvent) => {
    if ((down.target as Element).closest("button")) return;
    const start = element.getBoundingClientRect();
    const done = new AbortController();
    addEventListener("pointermove", ({ x, y }) => move(start, x - down.x, y - down.y), { signal: done.signal });
    addEventListener("pointerup", () => done.abort(), { signal: done.signal });
  };
}

export function buildFrame(app: ApplicationV2, element: HTMLElement): HTMLElement {
  const { icon, resizable, contentTag, contentClasses } = app.options.window;
  const controls = app
    ._getHeaderControls()
    .filter(({ visible = true }) => (typeof visible === "function" ? visible.call(app) : visible));
  const move = draggedBy(element, ({ left, top }, dx, dy) => app.setPosition({ left: left + dx, top: top + dy }));
  const resize = draggedBy(element, ({ width, height }, dx, dy) =>
    app.setPosition({ width: width + dx, height: height + dy }),
  );
  const entry = (control: HeaderControl) =>
    h(
      "li",
      { class: "header-control", "data-action": control.action },
      h("button", { type: "button" }, h("i", { class: control.icon }), label(control.label)),
    );
  element.append(
    h(
      "header",
      {
        class: "window-header",
        onpointerdown: move,
        ondblclick: () => (app.minimized ? app.maximize() : app.minimize()),
      },
      icon !== "" && h("i", { class: `window-icon ${icon}` }),
      h("h1", { class: "window-title" }),
      controls.length > 0 &&
        iconButton("ellipsis-vertical", "Toggle controls", {
          class: "header-control icon",
          "data-action": "toggleControls",
        }),
      iconButton("xmark", "Close window", { class: "header-control icon", "data-action": "close" }),
    ),
    h("menu", { class: "controls-dropdown" }, ...controls.map(entry)),
    h(contentTag, { class: ["window-content", ...contentClasses].join(" ") }),
  );
  if (resizable) element.append(h("div", { class: "window-resize-handle", onpointerdown: resize }));
  return element;
}
