import { idFrom } from "../../core/base/ids.ts";
import { isPublic, text } from "../../core/base/text.ts";
import type { AskedRoll, User } from "../../core/commands/draft.ts";
import { collect } from "../../core/extension/events.ts";
import { commandOf } from "../../core/extension/names.ts";
import type { StepResult } from "../../core/history/history.ts";
import { mayUndo } from "../../core/history/orders.ts";
import { subjectsOf } from "../../core/history/run-step.ts";
import { same } from "../../core/model/changes.ts";
import { drawComplication } from "../messages/complication.ts";
import { withShownTotal } from "../messages/dice.ts";
import { factsOf, factsUpdate, isCard, type CardType, type Facts } from "../messages/facts.ts";
import { cardData, dmIds, ownerIds, type Envelope } from "../messages/post.ts";
import { requestFor } from "../messages/request-card.ts";
import { findActor } from "../world/state.ts";
import { tokenInPlay } from "../world/tokens.ts";
import type { Order } from "./order.ts";
import { updateOf, type Write } from "./plan.ts";
import type { Played } from "./play.ts";

function posting<Type extends CardType>(id: string, type: Type, facts: Facts<Type>, envelope: Envelope = {}): Write {
  return { action: "create", uuid: `ChatMessage.${id}`, data: cardData(type, facts, envelope) };
}

function storedNote(id: string | undefined) {
  const message = game.messages.get(id ?? "");
  return isCard(message) && message.type === "note" ? { message, note: factsOf(message, "note") } : undefined;
}

function noteUpdate(id: string | undefined, change: Partial<Facts<"note">>): Write[] {
  const { message, note } = storedNote(id) ?? {};
  const changed = note && { ...note, ...change };
  return message && changed && !same(changed, note) ? updateOf(message, factsUpdate(message, changed)) : [];
}

/**
 * Posts a command's note, or updates it to what the command now comes to. A command that had nothing to announce gets a
 * note if a correction gives it something.
 */
async function noteWrites({ step, run, brought, earlier }: StepResult, order: Order): Promise<Write[]> {
  const { content, id, documents } = step;
  if (content.kind !== "command") return [];
  const { announcement, events, rules } = run.draft;
  const stored = storedNote(id)?.note;
  if (!announcement)
    return noteUpdate(id, { lines: [text("event.nothingNow")], dice: undefined, complication: undefined });
  if (!stored && !brought && earlier?.draft.announcement) return [];
  const { title, dice, draw, only } = announcement;
  const complication = draw && { ...(stored?.complication ?? (await drawComplication(draw.table))), ones: draw.ones };
  const told = {
    title,
    lines: events,
    dice,
    complication,
    documents: run.changes.length ? documents : stored?.documents,
  };
  if (stored) return noteUpdate(id, told);
  const { command } = content;
  const rule = command.type === "rule" ? collect(rules, (one) => commandOf(one, command.id) && one.id)[0] : undefined;
  const offstage = subjectsOf(content)
    .map(findActor)
    .some((actor) => actor?.type === "npc" && !actor.hasPlayerOwner);
  const undoer = step.by && mayUndo(step, { id: step.by, dm: false }) ? step.by : undefined;
  const whisper = only ? ownerIds(only) : offstage ? dmIds() : [];
  return [posting(id, "note", { ...told, rule, undoer }, { whisper, rolls: id === order.id ? order.rolls : [] })];
}

/**
 * A note with a command's public lines, such as that a creature is bloodied, where the command has no note of its own.
 */
function tidings({ step, run, brought }: StepResult): Write[] {
  if (!brought || step.content.kind !== "command" || run.draft.announcement) return [];
  const [lines, actor] = [run.draft.events.filter(isPublic), findActor(subjectsOf(step.content)[0] ?? "")];
  const token = actor && lines.length ? tokenInPlay(actor) : undefined;
  if (!actor || !lines.length || token?.hidden) return [];
  const title = text("title.item", { name: token?.name ?? actor.name });
  return [posting(idFrom(`${step.id}.tidings`), "note", { title, lines })];
}

/** What the DM alone is told, which includes whatever a player takes back. */
function asides({ history, undone }: Played, order: Order, sender: User.Implementation): Write[] {
  const lines = [...history.outcomes.values()].flatMap(({ run, brought }) => (brought ? run.draft.asides : []));
  const told = (key: string, facts: Facts<"note">) =>
    facts.lines.length ? [posting(idFrom(`${order.id}.${key}`), "note", facts, { whisper: dmIds() })] : [];
  return [
    ...told("aside", { title: text("note.aside"), lines }),
    ...told("undone", {
      title: text("note.tookBack", { name: sender.name }),
      lines: undone && !sender.isGM ? [undone] : [],
    }),
  ];
}

/** The order's dice join the rolls of the card that was pressed, where Dice So Nice finds them. */
function cardWrites({ cards }: Played, { id: order, intent, rolls }: Order): Write[] {
  return [...cards.changed].flatMap(([id, { card, rules }]) => {
    const message = game.messages.get(id);
    if (!isCard(message) || same(card, factsOf(message, "roll"))) return [];
    if (intent.type !== "press" || intent.message !== id) return updateOf(message, factsUpdate(message, card));
    const stored = message._source.rolls as string[];
    const all = withShownTotal([...stored, ...rolls], card, rules);
    return updateOf(message, { ...factsUpdate(message, card, order), ...(!same(all, stored) && { rolls: all }) });
  });
}

/** All that an order writes to the chat. `asks` are the rolls to put to their players. */
export async function messageWrites(
  played: Played,
  order: Order,
  sender: User.Implementation,
  asks: AskedRoll[],
): Promise<Write[]> {
  const { history, undone } = played;
  const { intent } = order;
  const isOldUndo = intent.type === "undoNote" && undone !== undefined && !history.removed.length;
  const outcomes = [...history.outcomes.values()];
  const notes = await Promise.all((isOldUndo ? [] : outcomes).map((outcome) => noteWrites(outcome, order)));
  const takenBack = isOldUndo
    ? [intent.message]
    : history.removed.flatMap((step) => (step.content.kind === "command" && step.card) || []);
  return [
    ...cardWrites(played, order),
    ...notes.flat(),
    ...takenBack.flatMap((id) => noteUpdate(id, { undone: true })),
    ...outcomes.flatMap(tidings),
    ...asides(played, order, sender),
    ...asks.flatMap((ask) => {
      const request = requestFor(ask);
      return request ? posting(ask.id, "request", request.facts, request.envelope) : [];
    }),
  ];
}
