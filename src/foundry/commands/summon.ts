import { freeSpace } from "../../core/encounter.ts";
import { idFrom } from "../../core/ids.ts";
import { Refusal } from "../../core/text.ts";
import { levelOf } from "../compat.ts";
import { dismiss, type Summoned } from "../summons.ts";
import { SYSTEM } from "../system.ts";
import { spacesTaken, tokenOf } from "../tokens.ts";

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
  const level = levelOf(beside);
  const place = { disposition: beside.disposition, elevation: beside._source.elevation, ...(level && { level }) };
  const token = (await actor.getTokenDocument({ actorLink: false, ...place }, { parent: scene })).toObject();
  // Walls are not known, so the DM may have to move one.
  const { size } = scene.grid;
  const taken = spacesTaken(scene);
  const tokens = Array.from({ length: count }, (_, index) => {
    const space = freeSpace(
      { x: beside._source.x / size, y: beside._source.y / size, width: token.width, height: token.height },
      taken,
    );
    taken.push(space);
    const name = count > 1 ? `${creature.name} (${index + 1})` : creature.name;
    return {
      ...token,
      name,
      x: Math.round(space.x * size),
      y: Math.round(space.y * size),
      flags: { [SYSTEM]: { summoned } },
    };
  });
  await scene.createEmbeddedDocuments("Token", tokens as TokenDocument.CreateData[]);
}
