import { isCard } from "../messages/facts.ts";
import type { GritActor } from "../documents/actor.ts";
import { SYSTEM } from "../base/system.ts";
import { t } from "../base/words.ts";
import { TEMPORARY } from "./index.ts";

const PATIENCE_MS = 15_000;

/** `wrong` is a key under `selfCheck.wrong`. */
export function insist(holds: unknown, wrong: string, name = ""): asserts holds {
  if (!holds) throw new Error(t(`selfCheck.wrong.${wrong}`, { name }));
}

export async function comesTrue(holds: () => unknown): Promise<boolean> {
  const end = Date.now() + PATIENCE_MS;
  while (!holds() && Date.now() < end) await new Promise((resolve) => setTimeout(resolve, 25));
  return Boolean(holds());
}

export async function fromPack<Found>(pack: string, name: string): Promise<Found> {
  const entry = game.packs.get(`${SYSTEM}.${pack}`)?.index.find((listed) => listed.name === name);
  const found: unknown = entry && (await fromUuid(entry.uuid));
  insist(found, "entry", name);
  return found as Found;
}

/** A copy of a compendium's creature that no player can see. */
export async function makeActor(which: "hero" | "monster", pack: string, name: string): Promise<void> {
  const source = game.actors.fromCompendium(await fromPack<Actor.Stored>(pack, name), { clearFolder: true });
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
  const data = { ...source, _id: TEMPORARY[which], name: t(`selfCheck.${which}`), ownership };
  insist(await Actor.implementation.create(data, { keepId: true }), "created", name);
}

export function temporary(which: "hero" | "monster"): GritActor {
  const actor = game.actors.get(TEMPORARY[which]);
  insist(actor, "created", t(`selfCheck.${which}`));
  return actor as Actor.Implementation as GritActor;
}

/** Deletes the temporary documents, and the cards that name one of them. */
export async function cleanUp(): Promise<void> {
  const ids = Object.values(TEMPORARY);
  const cards = game.messages.filter(
    (message) => isCard(message) && ids.some((id) => message.system.facts.includes(id)),
  );
  for (const card of cards) await card.delete();
  await game.scenes.get(TEMPORARY.scene)?.delete();
  for (const id of ids) await game.actors.get(id)?.delete();
}
