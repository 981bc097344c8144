import { same, WORLD } from "../../core/model/changes.ts";
import type { AskedRoll } from "../../core/commands/draft.ts";
import type { Harm } from "../../core/health/harm.ts";
import { lastPlace } from "../../core/history/journal.ts";
import { asksOf } from "../../core/history/orders.ts";
import { latestOf } from "../../core/model/place.ts";
import { Refusal } from "../../core/base/text.ts";
import { findActor, owns } from "../world/state.ts";
import { documentWrites } from "./document-writes.ts";
import { messageWrites } from "./message-writes.ts";
import type { Order } from "./order.ts";
import { addressOf, storedDocument, type Plan, type Write } from "./plan.ts";
import type { Played } from "./play.ts";
import { summonWrites } from "./summons.ts";
import { adopted, renameInJournals, withOwnActor } from "./pets.ts";
import type { Step } from "../../core/history/step.ts";
import { journalOf } from "../world/journal.ts";

/** A player's client writes only with no DM online, and then only what is the player's own. */
function isWritable(write: Write): boolean {
  if (game.user.isGM) return true;
  if (!("uuid" in write)) return false;
  const { parent, type } = addressOf(write.uuid);
  const document = storedDocument(write.uuid);
  if (type === "ChatMessage") return !(document instanceof ChatMessage) || document.isAuthor;
  return owns(game.user, type === "Actor" ? write.uuid : parent || write.uuid);
}

/**
 * The damage that modules are told of: what the order itself deals. Damage that a card's row had dealt already, and
 * that only runs again, is left out.
 */
export function harmsOf({ history }: Played): (Harm & { actor: string })[] {
  const damageOf = (step: Step | undefined) =>
    step?.content.kind === "card" ? step.content.operations.find(({ kind }) => kind === "damage") : undefined;
  const isNew = (step: Step) => {
    const before = journalOf(step.documents[0] ?? "").entries.find(({ id, undone }) => id === step.id && !undone);
    return !damageOf(before) || !same(damageOf(before), damageOf(step));
  };
  return [...history.outcomes.values()].flatMap(({ step, run, brought }) =>
    brought && isNew(step) ? run.draft.harms : [],
  );
}

export async function makePlan(played: Played, order: Order, sender: User.Implementation): Promise<Plan> {
  const { history, choices } = played;
  const finished = history.finish();
  const asks = asksOf(history);
  // A monster's rolls are made at once, and a character's are put to its player.
  const isRolled = ({ actor, automatic }: AskedRoll) =>
    owns(sender, actor) && (order.saves || automatic || findActor(actor)?.type === "npc");
  const summoned = summonWrites(played, finished, order.intent);
  const pets = adopted(finished);
  for (const pet of pets) renameInJournals(history, finished, pet);
  const planned = [
    ...documentWrites(finished, summoned.flags, order.id),
    ...summoned.writes,
    ...(played.writes ?? []),
    ...(await messageWrites(
      played,
      order,
      sender,
      asks.filter((ask) => !isRolled(ask)),
    )),
  ];
  const writes = pets.reduce((all, pet) => withOwnActor(history, all, pet), planned);
  if (!writes.every(isWritable)) throw new Refusal("noDM");
  const { step, run } = history.outcomes.get(order.id) ?? {};
  const isTold = run && !run.draft.announcement && (sender.isGM || !step?.secret);
  return {
    order: order.id,
    sender: sender.id ?? "",
    writes,
    documents: [...finished.journals.keys()],
    place: latestOf([[history.setting.realTime], ...[...finished.journals.values()].map(lastPlace)]),
    result: { events: isTold ? run.draft.events : [], asks: asks.filter(isRolled), rested: run?.draft.rested, choices },
  };
}

/** What no other order may read or write until this plan is written. */
export function writtenBy({ writes, documents }: Plan): Set<string> {
  const holder = (uuid: string) =>
    /^((?:Scene\.\w+\.Token\.\w+\.)?Actor\.\w+|(?:Item|ChatMessage)\.\w+)/.exec(uuid)?.[1];
  return new Set([...documents, ...writes.map((write) => ("uuid" in write && holder(write.uuid)) || WORLD)]);
}
