import { getProperty } from "dot-prop";
import { idFrom } from "../core/ids.ts";
import { Refusal } from "../core/text.ts";
import { SYSTEM } from "./system.ts";
import { tokenOf } from "./tokens.ts";

/** The card that called a token up, and the concentration that keeps it. */
interface Summoned {
  card: string;
  focus?: string;
}

/** The nearest places around a token that no other takes up. Walls are not known, so the DM may have to move one. */
function freePlaces(
  beside: TokenDocument.Implementation,
  scene: Scene.Implementation,
  width: number,
  count: number,
): { x: number; y: number }[] {
  const { size } = scene.grid;
  const taken = scene.tokens.map(({ x, y, width: across, height }) => ({
    x,
    y,
    right: x + across * size,
    bottom: y + height * size,
  }));
  const places: { x: number; y: number }[] = [];
  for (let ring = 1; places.length < count; ring++) {
    const steps = Array.from({ length: 2 * ring + 1 }, (_, index) => index - ring);
    for (const { x, y } of steps.flatMap((down) =>
      steps.map((across) => ({ x: beside.x + across * size, y: beside.y + down * size })),
    )) {
      const box = { x, y, right: x + width * size, bottom: y + width * size };
      if (
        places.length === count ||
        x < 0 ||
        y < 0 ||
        taken.some((other) => x < other.right && other.x < box.right && y < other.bottom && other.y < box.bottom)
      )
        continue;
      places.push({ x, y });
      taken.push(box);
    }
  }
  return places;
}

export async function dismiss(fits: (summoned: Summoned) => boolean): Promise<void> {
  for (const scene of game.scenes) {
    const ids = scene.tokens.contents.flatMap((token) => {
      const summoned = getProperty(token.flags, `${SYSTEM}.summoned`) as Summoned | undefined;
      return summoned && fits(summoned) ? (token.id ?? []) : [];
    });
    if (ids.length) await scene.deleteEmbeddedDocuments("Token", ids);
  }
}

/**
 * Puts tokens beside the summoner, on its side and in its owners' hands. They come from one world actor for each
 * summoner and creature, so a second choice on the same card replaces the first.
 */
export async function summon(
  summoner: Actor.Implementation,
  creature: Actor.Implementation,
  count: number,
  summoned: Summoned,
): Promise<void> {
  const beside = tokenOf(summoner) ?? game.scenes.active?.tokens.find(({ actor }) => actor === summoner);
  const scene = beside?.parent;
  if (!beside || !scene) throw new Refusal("noToken", { name: summoner.name });
  const _id = idFrom(summoner.uuid + creature.uuid);
  const data = { ...game.actors.fromCompendium(creature as Actor.Stored), _id, ownership: summoner.ownership };
  const actor = game.actors.get(_id) ?? (await Actor.implementation.create(data as Actor.CreateData, { keepId: true }));
  if (!actor) throw new Refusal("gone");
  await dismiss(({ card }) => card === summoned.card);
  const token = (await actor.getTokenDocument({ actorLink: false, disposition: beside.disposition })).toObject();
  const tokens = freePlaces(beside, scene, token.width ?? 1, count).map((place, index) => ({
    ...token,
    ...place,
    name: count > 1 ? `${creature.name} (${index + 1})` : creature.name,
    flags: { [SYSTEM]: { summoned } },
  }));
  await scene.createEmbeddedDocuments("Token", tokens as TokenDocument.CreateData[]);
}
