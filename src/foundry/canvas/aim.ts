import type { Area, Point } from "../../core/map/geometry.ts";
import { openPreview } from "./area-preview.ts";
import { clearView } from "./clear-view.ts";
import { toFeet, type Scale } from "./scale.ts";

const LEFT = 0;
const RIGHT = 2;
/** A right press that travels further than this, in pixels, pans the map and cancels nothing. */
const CLICK_TRAVEL = 6;
const TURN_DEGREES = 15;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const TYPED_IN = "input, textarea, select, [contenteditable], dialog";

function onMap({ target }: Event): boolean {
  const map = canvas.app?.view as HTMLCanvasElement | undefined;
  return target instanceof Node && Boolean(map?.contains(target));
}

let cancelCurrent: (() => void) | undefined;

/**
 * Follows the pointer with a preview until the user clicks the map or gives up. `lay` gets the pointer in feet, and the
 * degrees by which the user has turned the area. The arrow keys go from `start`, by half a space, as areas snap.
 * Aiming anew, or leaving the scene, cancels.
 */
export function aim(
  scale: Scale,
  hint: string,
  lay: (pointer: Point, turned: number) => Area,
  start?: Point,
): Promise<Area | null> {
  cancelCurrent?.();
  return new Promise((resolve) => {
    const preview = openPreview(scale, hint);
    const restoreView = clearView();
    const listening = new AbortController();
    const feetUnder = ({ x, y }: Point) => toFeet(canvas.canvasCoordinatesFromClient({ x, y }), scale);
    const first = start ?? feetUnder({ x: innerWidth / 2, y: innerHeight / 2 });
    // What is under a pointer that stands still changes as the map is panned.
    let aimed = () => first;
    let rightPress: Point | undefined;
    let turned = 0;

    const redraw = () => preview.draw(lay(aimed(), turned));
    const turn = (way: number) => (turned = (turned + Math.sign(way) * TURN_DEGREES + 360) % 360);
    const finish = (area: Area | null) => {
      listening.abort();
      Hooks.off("canvasPan", panHook);
      Hooks.off("canvasTearDown", tearDownHook);
      preview.remove();
      restoreView();
      cancelCurrent = undefined;
      resolve(area);
    };
    const cancel = () => finish(null);
    const panHook = Hooks.on("canvasPan", redraw);
    const tearDownHook = Hooks.on("canvasTearDown", cancel);
    cancelCurrent = cancel;
    redraw();

    // Capturing at the window comes before Foundry's own listeners, so the click does not also select a token.
    const on = <Name extends keyof WindowEventMap>(name: Name, listener: (event: WindowEventMap[Name]) => void) =>
      window.addEventListener(name, listener, { capture: true, passive: false, signal: listening.signal });
    const consume = (event: Event) => {
      event.preventDefault();
      event.stopImmediatePropagation();
    };

    on("pointermove", (event) => {
      aimed = () => feetUnder(event);
      redraw();
    });
    on("pointerdown", (event) => {
      const at = { x: event.clientX, y: event.clientY };
      rightPress = event.button === RIGHT && onMap(event) ? at : undefined;
      if (event.button !== LEFT || !onMap(event)) return;
      consume(event);
      finish(lay(feetUnder(at), turned));
    });
    on("pointerup", (event) => {
      if (event.button !== RIGHT || !rightPress) return;
      if (Math.hypot(event.clientX - rightPress.x, event.clientY - rightPress.y) <= CLICK_TRAVEL) cancel();
    });
    on("wheel", (event) => {
      if (!event.shiftKey || !onMap(event)) return;
      consume(event);
      // With Shift held, some browsers report the wheel as horizontal.
      turn(event.deltaY || event.deltaX);
      redraw();
    });
    on("keydown", (event) => {
      const { key, shiftKey, ctrlKey, metaKey, repeat, target } = event;
      const arrow = ARROWS[key];
      // Ctrl and an arrow pan the map.
      const elsewhere = ctrlKey || metaKey || (target as Partial<Element>).closest?.(TYPED_IN);
      if (key !== "Escape" && (elsewhere || (!arrow && key !== "Enter"))) return;
      consume(event);
      if (key === "Escape") return cancel();
      // The Enter that began the spell may still be held down.
      if (!arrow) return repeat || finish(lay(aimed(), turned));
      const { x, y } = aimed();
      if (shiftKey) turn(arrow.x + arrow.y);
      else aimed = () => ({ x: x + (arrow.x * scale.space) / 2, y: y + (arrow.y * scale.space) / 2 });
      return redraw();
    });
  });
}
