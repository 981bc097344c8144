import { CONE_ANGLE, type Area } from "../../core/map/geometry.ts";
import { toPixels, type Scale } from "./scale.ts";

/** How one generation of Foundry keeps an area on the map. */
interface AreaDocuments {
  documentName: string;
  mayCreate(): boolean;
  /** The floor that is being looked at, where scenes have floors. */
  viewedLevel(): string | undefined;
  /** Resolves to its UUID. */
  create(
    scene: Scene.Implementation,
    area: Area,
    scale: Scale,
    name: string,
    level?: string,
  ): Promise<string | undefined>;
}

const templates: AreaDocuments = {
  documentName: "MeasuredTemplate",
  mayCreate: () => game.user.can("TEMPLATE_CREATE"),
  viewedLevel: () => undefined,
  async create(scene, area, scale) {
    const { x, y } = toPixels(area, scale);
    const data: MeasuredTemplateDocument.CreateData = {
      t: area.form === "line" ? "ray" : area.form,
      author: game.user.id,
      x: Math.round(x),
      y: Math.round(y),
      distance: area.size / scale.feetPerUnit,
      direction: area.direction,
      ...(area.form === "cone" && { angle: CONE_ANGLE }),
      ...(area.form === "line" && { width: area.width / scale.feetPerUnit }),
    };
    return (await scene.createEmbeddedDocuments("MeasuredTemplate", [data]))?.[0]?.uuid;
  },
};

function regionShape(area: Area, scale: Scale): object {
  const base = { type: area.form, ...toPixels(area, scale) };
  const size = area.size / scale.feetPerPixel;
  if (area.form === "circle") return { ...base, radius: size };
  if (area.form === "cone") return { ...base, radius: size, angle: CONE_ANGLE, rotation: area.direction };
  return { ...base, length: size, width: area.width / scale.feetPerPixel, rotation: area.direction };
}

/** The types know only v13, where a Region is not an area of effect and has none of these shapes. */
const regions: AreaDocuments = {
  documentName: "Region",
  mayCreate: () => game.user.can("REGION_CREATE" as "TEMPLATE_CREATE"),
  viewedLevel: () => (canvas as { level?: { id: string } | null }).level?.id,
  async create(scene, area, scale, name, level) {
    const data = {
      name,
      shapes: [regionShape(area, scale)],
      color: String(game.user.color),
      ...(level && { levels: [level] }),
      visibility: CONST.REGION_VISIBILITY.ALWAYS,
      highlightMode: "coverage",
      ownership: { [game.user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
    };
    return (await scene.createEmbeddedDocuments("Region", [data as RegionDocument.CreateData]))?.[0]?.uuid;
  },
};

export function areaDocuments(): AreaDocuments {
  return game.release.generation >= 14 ? regions : templates;
}
