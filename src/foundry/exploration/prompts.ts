import { family } from "../../core/cards/children.ts";
import { judge } from "../../core/cards/judge.ts";
import type { Posted, Prompt } from "../../core/hooks/exploration.ts";
import { Refusal } from "../../core/text.ts";
import { SECONDS } from "../../core/time.ts";
import { cardRules } from "../../rules/selection.ts";
import { factsOf, isCard } from "../chat/facts.ts";
import { openDraft } from "../commands/reader.ts";
import { perform } from "../panels/acts.ts";
import { redrawWindows } from "../refresh.ts";
import { notify } from "../refusals.ts";
import { rules } from "../settings.ts";
import { plain, say } from "../words.ts";

// These are reminders for one DM in one sitting, and change nothing until pressed. So none of this is stored.

interface Question {
  label: string;
  buttons: { label: string; run(event: MouseEvent): Promise<unknown> }[];
}

const WATCHED = 40;
const STALE_AFTER = 10 * SECONDS.minute;

/** The latest messages by id, oldest first, each with the ids of its prompts that have been dealt with. */
const watched = new Map<string, { time: number; posts: Posted[]; answered: Set<string>; paused?: boolean }>();
const questions = new Map<string, Question>();
let showing = false;

const redraw = () => redrawWindows("grit-table");

function postsOf(message: ChatMessage.Implementation): Posted[] {
  if (!isCard(message) || message.type === "request") return [];
  if (message.type === "note") return [{ title: factsOf(message, "note").title, targets: [], choices: [] }];
  const top = factsOf(message, "roll");
  return (top.void ? [] : family(top))
    .filter(({ choices }) => choices.length)
    .map((card) => {
      const { test, waiting } = judge(card, cardRules(top));
      const { title, actor, targets, choices } = card;
      const total = waiting ? undefined : test?.total;
      return { title, actor: actor.uuid, targets: targets.map(({ uuid }) => uuid), choices, total };
    });
}

function openPrompts(): { message: string; prompt: Prompt }[] {
  const draft = openDraft();
  const newest = new Map<string, { message: string; prompt: Prompt }>();
  for (const [message, { time, posts }] of watched) {
    if (Math.abs(draft.now.time - time) > STALE_AFTER) continue;
    for (const prompt of posts.flatMap((post) => rules().flatMap((rule) => rule.prompts?.(post, draft) ?? [])))
      newest.set(prompt.id, { message, prompt });
  }
  return [...newest.values()].filter(({ message, prompt }) => !watched.get(message)?.answered.has(prompt.id));
}

function review(): void {
  if (showing || (watched.size && openPrompts().length)) redraw();
}

function read(message: ChatMessage.Implementation, fresh: boolean): void {
  const id = message.id ?? "";
  if (!game.user.isGM) return;
  let posts: Posted[] = [];
  try {
    posts = postsOf(message);
  } catch (error) {
    // The card itself says that it cannot be read.
    if (!(error instanceof Refusal)) throw error;
  }
  if (!posts.length && !watched.has(id)) return;
  const entry = { time: game.time.worldTime, answered: new Set<string>(), ...watched.get(id), posts };
  watched.set(id, entry);
  for (const old of [...watched.keys()].slice(0, -WATCHED)) watched.delete(old);
  for (const { prompt } of fresh ? openPrompts().filter((open) => open.message === id) : []) {
    if (prompt.urgency) notify("warn", say(prompt.label));
    if (prompt.urgency !== "pause" || !game.user.isActiveGM || game.paused) continue;
    entry.paused = true;
    game.togglePause(true, { broadcast: true });
  }
  review();
}

/** Puts a question that follows from no card. It takes the place of the last one with this id. */
export function putQuestion(id: string, question: Question): void {
  questions.set(id, question);
  redraw();
}

function everyQuestion(): Map<string, Question & { close(): void }> {
  const prompted = openPrompts().map(({ message, prompt: { id, label, acts } }) => {
    const buttons = acts.map((act) => ({ label: plain(act.label), run: (event: MouseEvent) => perform(act, event) }));
    const close = () => {
      const entry = watched.get(message);
      entry?.answered.add(id);
      if (entry?.paused && game.paused) game.togglePause(false, { broadcast: true });
    };
    return [`${message}.${id}`, { label: say(label), buttons, close }] as const;
  });
  const put = [...questions].map(([id, one]) => [id, { ...one, close: () => void questions.delete(id) }] as const);
  return new Map<string, Question & { close(): void }>([...prompted, ...put]);
}

export function promptsView() {
  const all = watched.size || questions.size ? [...everyQuestion()] : [];
  showing = all.length > 0;
  return all.map(([key, { label, buttons }]) => ({ key, label, buttons: buttons.map((button) => button.label) }));
}

/** An index that names no button waves the question away. It closes first, so that a double click acts once. */
export async function answerPrompt(key: string, index: number, event: MouseEvent): Promise<void> {
  if (event.detail > 1) return;
  const question = everyQuestion().get(key);
  question?.close();
  redraw();
  await question?.buttons[index]?.run(event);
}

export function watchPrompts(): void {
  Hooks.on("createChatMessage", (message) => read(message, true));
  Hooks.on("updateChatMessage", (message) => read(message, false));
  Hooks.on("deleteChatMessage", ({ id }) => {
    if (watched.delete(id ?? "")) review();
  });
  for (const hook of ["createToken", "updateToken", "deleteToken"] as const) Hooks.on(hook, review);
  for (const hook of ["createWall", "updateWall", "deleteWall", "controlToken"] as const)
    Hooks.on(hook, () => redrawWindows("grit-live"));
}
