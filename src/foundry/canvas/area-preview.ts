import { outline, squaresIn } from "../../core/map/areas.ts";
import type { Area, Point } from "../../core/map/geometry.ts";
import { toPixels, type Scale } from "./scale.ts";

/** Beyond this many squares from its origin, an area is drawn as an outline alone. */
const MOST_SQUARES = 30;

export interface Preview {
  draw(area: Area): void;
  remove(): void;
}

function svg(tag: string, style: string): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.setAttribute("style", style);
  return element;
}

/** An overlay on the page, not an object on the canvas: so it is the same on both generations. */
export function openPreview(scale: Scale, hint: string): Preview {
  const color = String(game.user.color);
  const squares = svg("path", `fill: ${color}; fill-opacity: 0.3`);
  const edge = svg("path", `fill: ${color}; fill-opacity: 0.15; stroke: ${color}; stroke-width: 3`);
  const picture = svg("svg", "position: absolute; inset: 0; width: 100%; height: 100%");
  picture.append(squares, edge);

  const label = document.createElement("p");
  label.role = "status";
  label.textContent = hint;
  label.style.cssText =
    "position: absolute; bottom: 6rem; left: 50%; translate: -50%; padding: 0.5em 1em; border-radius: 4px;" +
    "background: #000d; color: #fff";

  const overlay = document.createElement("div");
  overlay.className = "grit5e-aim";
  overlay.style.cssText = "position: fixed; inset: 0; z-index: 9000; pointer-events: none";
  overlay.append(picture, label);
  document.body.append(overlay);

  const polygon = (corners: Point[]) => {
    const onScreen = corners.map((corner) => canvas.clientCoordinatesFromCanvas(toPixels(corner, scale)));
    return `M${onScreen.map(({ x, y }) => `${x} ${y}`).join("L")}Z`;
  };
  const { snap } = scale;
  const square = ({ x, y }: Point) =>
    polygon(outline({ form: "line", x: x - snap / 2, y, size: snap, width: snap, direction: 0 }));

  return {
    draw(area) {
      const covered = area.size <= snap * MOST_SQUARES ? squaresIn(area, snap) : [];
      squares.setAttribute("d", covered.map(square).join(""));
      edge.setAttribute("d", polygon(outline(area)));
    },
    remove: () => overlay.remove(),
  };
}
