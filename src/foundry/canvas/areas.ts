import { areaAt, areaFrom, covers, isRound, type AreaSize } from "../../core/map/areas.ts";
import { centerOf, directionTo, type Area, type Box, type Point } from "../../core/map/geometry.ts";
import { levelOf } from "../base/compat.ts";
import { targetedTokens } from "../world/tokens.ts";
import { t } from "../base/words.ts";
import { aim } from "./aim.ts";
import { areaDocuments } from "./area-documents.ts";
import { boxOf, scaleOf, type Scale } from "./scale.ts";

export interface PlacedArea {
  /** Every token inside, hidden or not, with or without an actor. Walls are not considered. */
  tokens: TokenDocument.Implementation[];
  /** Puts the area on the map, once, and resolves to its UUID; or to nothing, if this user may not. */
  show(): Promise<string | undefined>;
}

export interface AreaSource {
  token?: TokenDocument.Implementation;
  fromSelf: boolean;
  name: string;
}

export function canPlaceAreas(): boolean {
  return canvas.ready && Boolean(canvas.scene);
}

/** Foundry may refuse a player's change to the map while the game is paused. The spell goes on without it. */
async function unlessPaused<Result>(write: () => Promise<Result>): Promise<Result | undefined> {
  const mayBeRefused = game.paused && !game.user.isGM;
  try {
    return await write();
  } catch (error) {
    if (!mayBeRefused) throw error;
    return undefined;
  }
}

async function choose(area: AreaSize, from: AreaSource, scale: Scale, user?: Box): Promise<Area | null> {
  const { name } = from;
  const [target] = targetedTokens();
  const near = target ? boxOf(target, scale) : user;
  const start = near && centerOf(near);
  if (user && from.fromSelf) {
    if (isRound(area)) return areaFrom(area, user, user);
    return aim(scale, t("canvas.aim", { name }), (pointer) => areaFrom(area, user, pointer, scale.snap), start);
  }
  const turns = area.shape === "cone" || area.shape === "line";
  const lay = (pointer: Point, turned: number) => {
    const away = user ? directionTo(centerOf(user), pointer) : 0;
    return areaAt(area, pointer, (away + turned) % 360, scale.snap);
  };
  return aim(scale, t(turns ? "canvas.placeAndTurn" : "canvas.place", { name }), lay, start);
}

/**
 * Lets the user aim an area, and resolves to null if they cancel. Nothing is written until `show`. A sphere or cylinder
 * around the user takes no click, and holds the user too. With no token in the viewed scene, `fromSelf` has no effect.
 */
export async function placeArea(area: AreaSize, from: AreaSource): Promise<PlacedArea | null> {
  const scene = canPlaceAreas() ? canvas.scene : null;
  if (!scene) return null;
  const scale = scaleOf(scene);
  const user = from.token?.parent?.id === scene.id ? from.token : undefined;
  const placed = await choose(area, from, scale, user && boxOf(user, scale));
  if (!placed) return null;

  const documents = areaDocuments();
  const level = documents.viewedLevel();
  const spared = from.fromSelf && !isRound(area) ? user?.id : undefined;
  const tokens = scene.tokens.filter(
    (token) =>
      token.id !== spared && (!level || levelOf(token) === level) && covers(placed, boxOf(token, scale), scale.square),
  );

  const create = async () =>
    documents.mayCreate()
      ? unlessPaused(() => documents.create(scene, placed, scale, from.name.trim() || t("canvas.area"), level))
      : undefined;
  let shown: Promise<string | undefined> | undefined;
  return { tokens, show: () => (shown ??= create()) };
}

/** Takes a shown area off the map. Does nothing if it is gone, is not an area, or is not this user's to delete. */
export async function removeArea(uuid: string): Promise<void> {
  const [root, , documentName] = uuid.split(".");
  if (root !== "Scene" || documentName !== areaDocuments().documentName) return;
  const area = await fromUuid<MeasuredTemplateDocument.Implementation>(uuid);
  if (area?.documentName === documentName && area.canUserModify(game.user, "delete"))
    await unlessPaused(() => area.delete());
}
