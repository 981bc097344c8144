import * as v from "valibot";
import { SYSTEM } from "../base/system.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "grit5e.panelPlace": ObjectConstructor;
  }
}

/**
 * The middle of the panel's top edge, as fractions of the page, so that it keeps its place when the page is resized.
 */
const Place = v.object({ x: v.pipe(v.number(), v.finite()), y: v.pipe(v.number(), v.finite()) });
type Place = v.InferOutput<typeof Place>;

const HOME: Place = { x: 0.5, y: 0 };
/** In pixels: what is kept free around the panel, and how far an arrow key moves it. */
const MARGIN = 10;
const KEY_STEP = 20;
const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function registerPanelPlace(): void {
  game.settings.register(SYSTEM, "panelPlace", { scope: "client", config: false, type: Object, default: HOME });
}

/**
 * Foundry shows notifications at the top of the page, over everything. Those that would cover the panel go below it.
 */
function makeWay(notices: HTMLElement | null, panel: HTMLElement): void {
  if (!notices) return;
  notices.style.marginTop = "";
  const shown = [...notices.children].map((notice) => notice.getBoundingClientRect());
  const { left, right, top, bottom } = panel.getBoundingClientRect();
  if (!shown.some((one) => one.left < right && one.right > left && one.top < bottom && one.bottom > top)) return;
  const belowPanel = bottom + MARGIN - Math.min(...shown.map((one) => one.top));
  const lowestInSight = innerHeight - Math.max(...shown.map((one) => one.bottom));
  notices.style.marginTop = `${Math.min(belowPanel, lowestInSight)}px`;
}

/** Lets the user move the table panel by its grip, and keeps it on the page and clear of notifications. */
export function keepPanelPlaced(panel: HTMLElement): void {
  const notices = document.querySelector<HTMLElement>("#notifications");
  let place = v.parse(v.fallback(Place, HOME), game.settings.get(SYSTEM, "panelPlace"));

  function show(): void {
    const { width, height } = panel.getBoundingClientRect();
    const within = (wanted: number, room: number) => Math.round(Math.max(MARGIN, Math.min(wanted, room - MARGIN)));
    panel.style.left = `${within(place.x * innerWidth - width / 2, innerWidth - width)}px`;
    panel.style.top = `${within(place.y * innerHeight, innerHeight - height)}px`;
    makeWay(notices, panel);
  }
  function moveBy({ left, top, width }: DOMRect, x: number, y: number): void {
    place = { x: (left + width / 2 + x) / innerWidth, y: (top + y) / innerHeight };
    show();
  }
  function goHome(): void {
    place = HOME;
    show();
    save();
  }
  const save = () => void game.settings.set(SYSTEM, "panelPlace", place);
  const gripOf = ({ target }: Event) => (target as Element).closest(".grip");

  panel.addEventListener("pointerdown", (down) => {
    const grip = gripOf(down);
    if (!grip || down.button !== 0) return;
    const start = panel.getBoundingClientRect();
    const follow = ({ x, y }: PointerEvent) => moveBy(start, x - down.x, y - down.y);
    const endDrag = () => {
      panel.removeEventListener("pointermove", follow);
      save();
    };
    grip.setPointerCapture(down.pointerId);
    panel.addEventListener("pointermove", follow);
    document.addEventListener("lostpointercapture", endDrag, { once: true });
  });
  panel.addEventListener("dblclick", (event) => gripOf(event) && goHome());
  panel.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!gripOf(event) || (!arrow && event.key !== "Enter")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!arrow) return goHome();
    moveBy(panel.getBoundingClientRect(), arrow[0] * KEY_STEP, arrow[1] * KEY_STEP);
    save();
  });

  new ResizeObserver(show).observe(panel);
  if (notices) new MutationObserver(show).observe(notices, { childList: true });
  window.addEventListener("resize", show);
  show();
}
