import { CONE_ANGLE, type Area } from "../../core/geometry.ts";
import { toPixels, type Scale } from "./scale.ts";

/** How one generation of Foundry keeps an area on the map. */
interface AreaDocuments {
  documentName: string;
  permission: string;
  /** The floor that is being looked at, where scenes have floors. */
  viewedLevel(): string | undefined;
  data(area: Area, scale: Scale, name: string, level?: string): object;
}

const templates: AreaDocuments = {
  documentName: "MeasuredTemplate",
  permission: "TEMPLATE_CREATE",
  viewedLevel: () => undefined,
  data(area, scale) {
    const { x, y } = toPixels(area, scale);
    return {
      t: area.form === "line" ? "ray" : area.form,
      author: game.user.id,
      x: Math.round(x),
      y: Math.round(y),
      distance: area.size / scale.feetPerUnit,
      direction: area.direction,
      ...(area.form === "cone" && { angle: CONE_ANGLE }),
      ...(area.form === "line" && { width: area.width / scale.feetPerUnit }),
    };
  },
};

function regionShape(area: Area, scale: Scale): object {
  const base = { type: area.form, ...toPixels(area, scale) };
  const size = area.size / scale.feetPerPixel;
  if (area.form === "circle") return { ...base, radius: size };
  if (area.form === "cone") return { ...base, radius: size, angle: CONE_ANGLE, rotation: area.direction };
  return { ...base, length: size, width: area.width / scale.feetPerPixel, rotation: area.direction };
}

const regions: AreaDocuments = {
  documentName: "Region",
  permission: "REGION_CREATE",
  viewedLevel: () => (canvas as { level?: { id: string } | null }).level?.id,
  data: (area, scale, name, level) => ({
    name,
    shapes: [regionShape(area, scale)],
    color: String(game.user.color),
    ...(level && { levels: [level] }),
    visibility: CONST.REGION_VISIBILITY.ALWAYS,
    highlightMode: "coverage",
    ownership: { [game.user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
  }),
};

export function areaDocuments(): AreaDocuments {
  return game.release.generation >= 14 ? regions : templates;
}
