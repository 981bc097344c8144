import { freeSpace } from "../../core/combat/encounter.ts";
import { idFrom } from "../../core/base/ids.ts";
import { Refusal } from "../../core/base/text.ts";
import { levelOf } from "../base/compat.ts";
import { SYSTEM } from "../base/system.ts";
import { spacesTaken, tokenOf } from "../world/tokens.ts";
import type { Write } from "./plan.ts";
import { summonedTokens, type Summoned } from "./summons.ts";

/**
 * The writes that put tokens beside the summoner, on its side and in its owners' hands. They come from one world actor
 * for each summoner and creature. A second choice on the same card replaces the first. New ids follow from the `seed`.
 */
export async function summon(
  summoner: Actor.Implementation,
  creature: Actor.Implementation,
  count: number,
  summoned: Summoned,
  seed: string,
): Promise<Write[]> {
  const beside = tokenOf(summoner) ?? game.scenes.active?.tokens.find(({ actor }) => actor === summoner);
  const scene = beside?.parent;
  if (!beside || !scene) throw new Refusal("noToken", { name: summoner.name });
  const _id = idFrom(summoner.uuid + creature.uuid);
  const data = { ...game.actors.fromCompendium(creature as Actor.Stored), _id, ownership: summoner.ownership };
  const made: Write[] = game.actors.has(_id) ? [] : [{ action: "create", uuid: `Actor.${_id}`, data }];
  const earlier = summonedTokens(({ card }) => card === summoned.card);
  const level = levelOf(beside);
  const place = { disposition: beside.disposition, elevation: beside._source.elevation, ...(level && { level }) };
  const token = (
    await (game.actors.get(_id) ?? creature).getTokenDocument({ actorLink: false, ...place }, { parent: scene })
  ).toObject();
  // Walls are not known, so the DM may have to move one.
  const { size } = scene.grid;
  const taken = spacesTaken(scene).filter(
    (_space, index) => !earlier.some(({ id }) => id === scene.tokens.contents[index]?.id),
  );
  const tokens = Array.from({ length: count }, (_, index) => {
    const space = freeSpace(
      { x: beside._source.x / size, y: beside._source.y / size, width: token.width, height: token.height },
      taken,
    );
    taken.push(space);
    const name = count > 1 ? `${creature.name} (${index + 1})` : creature.name;
    return {
      ...token,
      actorId: _id,
      name,
      x: Math.round(space.x * size),
      y: Math.round(space.y * size),
      flags: { [SYSTEM]: { summoned } },
    };
  });
  return [
    ...made,
    ...earlier.map(({ uuid }) => ({ action: "delete" as const, uuid })),
    ...tokens.map((one, index) => ({
      action: "create" as const,
      uuid: `${scene.uuid}.Token.${idFrom(`${seed} ${index}`)}`,
      data: one,
    })),
  ];
}
