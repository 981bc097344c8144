import type { Command } from "../../core/command-schema.ts";
import { needsDM, runCommand, subjects } from "../../core/commands.ts";
import type { Draft } from "../../core/draft.ts";
import { idFrom } from "../../core/ids.ts";
import { sum } from "../../core/numbers.ts";
import { isPublic, Refusal, text, type Text } from "../../core/text.ts";
import { drawComplication } from "../chat/complication.ts";
import { dmIds, ownerIds, postCard } from "../chat/post.ts";
import { findActor, findDocument, party } from "../state.ts";
import { tokenInPlay } from "../tokens.ts";
import type { Order, Result } from "./order.ts";
import { openDraft } from "./reader.ts";
import { checkOwner } from "./rights.ts";
import { transact } from "./transaction.ts";

function titleOf(command: Command): Text {
  if (command.type === "damage")
    return text("history.damage", { amount: sum(command.parts.map((part) => part.amount)) });
  return text(`history.${command.type}`, "amount" in command ? { amount: command.amount } : undefined);
}

/** A command may reach the party, and whatever its arguments name. */
export function reachOf(args: unknown): string[] {
  const named = JSON.stringify(args ?? {}).match(/\b(Actor|Item|Scene|Combat)\.[\w.]+/g) ?? [];
  return [...named, ...party().map(({ uuid }) => uuid)];
}

export async function postAsides({ asides }: Draft, seed: string): Promise<void> {
  const note = { title: text("note.aside"), lines: asides, receipt: [] };
  if (asides.length) await postCard("note", note, { id: idFrom(`${seed}.aside`), whisper: dmIds() });
}

/** What everyone is to hear of a creature, from a command that has no card to say it. */
async function postTidings(events: Text[], uuid: string, seed: string): Promise<void> {
  const [lines, actor] = [events.filter(isPublic), findActor(uuid)];
  const token = actor && lines.length ? tokenInPlay(actor) : undefined;
  if (!actor || !lines.length || token?.hidden) return;
  const title = text("title.item", { name: token?.name ?? actor.name });
  await postCard("note", { title, lines, receipt: [] }, { id: idFrom(`${seed}.tidings`) });
}

export async function executeCommand(order: Order, command: Command, sender: User.Implementation): Promise<Result> {
  const draft = openDraft(order.dice, sender);
  const touching = subjects(command);
  if (needsDM(draft, command) && !sender.isGM) throw new Refusal("dmOnly");
  if (!("bearers" in command)) for (const uuid of touching) checkOwner(sender, uuid);
  const transaction = transact(
    draft,
    order.id,
    [...touching, ...(command.type === "rule" || command.type === "split" ? reachOf(command) : [])],
    () => runCommand(draft, command),
  );
  if (game.messages.has(order.id) && !transaction.resumed) return { events: [], asks: [] };
  const { announcement, events, asks } = draft;
  const secret = touching.some((uuid) => findActor(uuid)?.system.attributes.death.concealed) || undefined;
  if (!announcement) {
    await transaction.save({ title: draft.title ?? titleOf(command), secret: draft.secret || secret });
    await postAsides(draft, order.id);
    await postTidings(events, touching[0] ?? "", order.id);
    return { events: secret && !sender.isGM ? [] : events, asks };
  }

  const { title, dice, complication: ones, only } = announcement;
  const complication = ones ? { ones, ...(await drawComplication()) } : undefined;
  await transaction.save({ title, card: order.id, secret: only?.length === 0 || undefined });
  const offstage = touching.some((uuid) => !findDocument(uuid)?.hasPlayerOwner && findActor(uuid)?.type === "npc");
  const rule = command.type === "rule" ? draft.rules.find((one) => one.commands?.()[command.id])?.id : undefined;
  const note = { title, lines: events, dice, complication, rule, receipt: transaction.receipt };
  await postCard("note", note, {
    id: order.id,
    rolls: order.rolls,
    whisper: only ? ownerIds(only) : offstage ? dmIds() : [],
  });
  await postAsides(draft, order.id);
  return { events: [], asks, rested: draft.rested };
}
