import * as v from "valibot";
import { freeSpace } from "../../core/combat/encounter.ts";
import { parseInput } from "../../core/base/input.ts";
import { Refusal } from "../../core/base/text.ts";
import { areaDocuments } from "../canvas/area-documents.ts";
import { notify } from "../base/refusals.ts";
import { actorState } from "../world/state.ts";
import { spacesTaken } from "../world/tokens.ts";
import { t } from "../base/words.ts";
import { difficultyView } from "./difficulty.ts";

export const MOST_OF_ONE = 50;

const Drop = v.object({
  x: v.pipe(v.number(), v.finite()),
  y: v.pipe(v.number(), v.finite()),
  monsters: v.array(
    v.object({ uuid: v.string(), count: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_OF_ONE)) }),
  ),
});

async function monsterAt(uuid: string): Promise<Actor.Implementation> {
  const found: unknown = await fromUuid(uuid as `Actor.${string}`);
  if (!(found instanceof Actor) || found.type !== "npc") throw new Refusal("entryGone");
  return found;
}

/** An earlier import is used again, unless it has been renamed or linked: then it is somebody in particular. */
async function inWorld(monster: Actor.Implementation): Promise<Actor.Implementation> {
  const actor =
    game.actors.find(
      ({ _stats, name, prototypeToken }) =>
        _stats.compendiumSource === monster.uuid && name === monster.name && !prototypeToken.actorLink,
    ) ??
    (await Actor.implementation.create(game.actors.fromCompendium(monster as Actor.Stored, { clearFolder: true })));
  if (!actor) throw new Refusal("notImported", { name: monster.name });
  return actor;
}

/** Foundry numbers a token after those on the scene, and so gives the same number to all that are made at once. */
function freeName(name: string, taken: ReadonlySet<string>): string {
  const next = name.replace(/\((\d+)\)$/, (_, number: string) => `(${Number(number) + 1})`);
  return taken.has(name) && next !== name ? freeName(next, taken) : name;
}

export async function dropEncounter(scene: Scene.Implementation, data: object, hidden: boolean): Promise<void> {
  const drop = parseInput(Drop, data);
  const level = areaDocuments().viewedLevel();
  const found = await Promise.all(
    drop.monsters.map(async ({ uuid, count }) => ({ monster: await monsterAt(uuid), count })),
  );
  const groups = [];
  for (const { monster, count } of found) groups.push({ actor: await inWorld(monster), count });

  const { size } = scene.grid;
  const centre = { x: Math.floor(drop.x / size), y: Math.floor(drop.y / size) };
  const taken = spacesTaken(scene);
  const names = new Set(scene.tokens.map(({ name }) => name));
  const tokens = [];
  for (const { actor, count } of groups) {
    for (let made = 0; made < count; made++) {
      const token = (await actor.getTokenDocument({ hidden, ...(level && { level }) }, { parent: scene })).toObject();
      const space = freeSpace({ ...centre, width: token.width, height: token.height }, taken);
      const name = actor.prototypeToken.appendNumber ? freeName(token.name, names) : token.name;
      taken.push(space);
      names.add(name);
      tokens.push({ ...token, name, x: space.x * size, y: space.y * size });
    }
  }
  await scene.createEmbeddedDocuments("Token", tokens);
  const { verdict, sum } = difficultyView(
    groups.map(({ actor, count }) => ({ cr: actorState(actor).system.details.cr, count })),
  );
  notify("info", t("browser.placed", { count: tokens.length, verdict, sum }));
}
