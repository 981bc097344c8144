import type { MeasuredTemplateDocument, RegionDocument, Shape } from "../documents/areas.ts";
import type { Document } from "../documents/document.ts";
import type { Scene } from "../documents/scene.ts";
import { h, iconButton } from "../dom.ts";
import { isV14 } from "../page.ts";
import { game } from "../state.ts";
import { unimplemented } from "../strict.ts";

function shapeView({ type, x, y, radius = 0, angle = 360, length = 0, width = 0, rotation = 0 }: Shape): HTMLElement {
  const box =
    type === "line"
      ? `left: ${x}px; top: ${y - width / 2}px; width: ${length}px; height: ${width}px; transform-origin: left`
      : `left: ${x - radius}px; top: ${y - radius}px; width: ${radius * 2}px; height: ${radius * 2}px`;
  return h("div", { class: `shape ${type}`, style: `${box}; rotate: ${rotation}deg; --angle: ${angle}deg` });
}

function areaView(document: Document, color: string, shapes: Shape[]): HTMLElement {
  const [first] = shapes;
  const remove = { style: `left: ${first?.x}px; top: ${first?.y}px`, onclick: () => document.delete() };
  return h(
    "div",
    { class: "area", "data-area-id": document.id, style: `--area-color: ${color}` },
    ...shapes.map(shapeView),
    first && document.canUserModify(game.user, "delete") && iconButton("trash", "Delete Area", remove),
  );
}

function templateView(template: MeasuredTemplateDocument, { grid }: Scene): HTMLElement {
  const { t, x, y, angle, direction: rotation } = template;
  if (t === "rect") unimplemented("drawing a rectangular template");
  const pixels = (units: number) => (units / grid.distance) * grid.size;
  const size = pixels(template.distance);
  const shape = t === "ray" ? { type: "line", length: size, width: pixels(template.width) } : { type: t, radius: size };
  return areaView(template, template.fillColor, [{ ...shape, x, y, angle, rotation }]);
}

/** There is no region layer to open, so a region that shows only there is never seen. */
function isShown(region: RegionDocument): boolean {
  const { visibility } = region;
  const observed = visibility === 3 && region.testUserPermission(game.user, "OBSERVER");
  return visibility === 2 || (visibility === 1 && game.user.isGM) || observed;
}

export function areaViews(scene: Scene): HTMLElement[] {
  if (isV14) return scene.regions.filter(isShown).map((region) => areaView(region, region.color, region.shapes));
  return scene.templates.filter((each) => !each.hidden || each.isOwner).map((each) => templateView(each, scene));
}
