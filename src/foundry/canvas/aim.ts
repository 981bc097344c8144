import type { Area, Point } from "../../core/geometry.ts";
import { openPreview } from "./area-preview.ts";
import { toFeet, type Scale } from "./scale.ts";

const LEFT = 0;
const RIGHT = 2;
/** A right press that travels further than this, in pixels, pans the map and cancels nothing. */
const CLICK_TRAVEL = 6;
const TURN_DEGREES = 15;

function onMap({ target }: Event): boolean {
  const map = canvas.app?.view as HTMLCanvasElement | undefined;
  return target instanceof Node && Boolean(map?.contains(target));
}

let cancelCurrent: (() => void) | undefined;

/**
 * Follows the pointer with a preview until the user clicks the map or gives up. `lay` gets the pointer in feet, and the
 * degrees by which the user has turned the area. Aiming anew, or leaving the scene, cancels.
 */
export function aim(scale: Scale, hint: string, lay: (pointer: Point, turned: number) => Area): Promise<Area | null> {
  cancelCurrent?.();
  return new Promise((resolve) => {
    const preview = openPreview(scale, hint);
    const listening = new AbortController();
    let pointer: Point | undefined;
    let rightPress: Point | undefined;
    let turned = 0;

    const areaUnder = ({ x, y }: Point) => lay(toFeet(canvas.canvasCoordinatesFromClient({ x, y }), scale), turned);
    const redraw = () => pointer && preview.draw(areaUnder(pointer));
    const finish = (area: Area | null) => {
      listening.abort();
      Hooks.off("canvasPan", panHook);
      Hooks.off("canvasTearDown", tearDownHook);
      preview.remove();
      cancelCurrent = undefined;
      resolve(area);
    };
    const cancel = () => finish(null);
    const panHook = Hooks.on("canvasPan", redraw);
    const tearDownHook = Hooks.on("canvasTearDown", cancel);
    cancelCurrent = cancel;

    // Capturing at the window comes before Foundry's own listeners, so the click does not also select a token.
    const on = <Name extends keyof WindowEventMap>(name: Name, listener: (event: WindowEventMap[Name]) => void) =>
      window.addEventListener(name, listener, { capture: true, passive: false, signal: listening.signal });
    const consume = (event: Event) => {
      event.preventDefault();
      event.stopImmediatePropagation();
    };

    on("pointermove", (event) => {
      pointer = { x: event.clientX, y: event.clientY };
      redraw();
    });
    on("pointerdown", (event) => {
      const at = { x: event.clientX, y: event.clientY };
      rightPress = event.button === RIGHT && onMap(event) ? at : undefined;
      if (event.button !== LEFT || !onMap(event)) return;
      consume(event);
      finish(areaUnder(at));
    });
    on("pointerup", (event) => {
      if (event.button !== RIGHT || !rightPress) return;
      if (Math.hypot(event.clientX - rightPress.x, event.clientY - rightPress.y) <= CLICK_TRAVEL) cancel();
    });
    on("wheel", (event) => {
      if (!event.shiftKey || !onMap(event)) return;
      consume(event);
      // With Shift held, some browsers report the wheel as horizontal.
      turned = (turned + Math.sign(event.deltaY || event.deltaX) * TURN_DEGREES + 360) % 360;
      redraw();
    });
    on("keydown", (event) => {
      if (event.key !== "Escape") return;
      consume(event);
      cancel();
    });
  });
}
