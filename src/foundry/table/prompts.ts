import { Refusal, type Text } from "../../core/base/text.ts";
import { family } from "../../core/cards/children.ts";
import { judge } from "../../core/cards/judge.ts";
import type { Draft } from "../../core/commands/draft.ts";
import { collect } from "../../core/extension/events.ts";
import type { ChatSummary, Label, Prompt } from "../../core/extension/panel.ts";
import { SECONDS } from "../../core/time/time.ts";
import { cardRules } from "../../rules/selection.ts";
import { notify } from "../base/refusals.ts";
import { plain, say } from "../base/words.ts";
import { openDraft } from "../commands/reader.ts";
import { factsOf, isCard } from "../messages/facts.ts";
import { redrawWindows } from "../messages/refresh.ts";
import { whyClosed } from "../migrations/gate.ts";
import { perform } from "../panels/buttons.ts";
import { releaseRequest } from "../rolls/asking.ts";
import {
  keepOccasions,
  keptOccasions,
  merged,
  MOST_OCCASIONS,
  registerQuestions,
  type Occasion,
} from "../rolls/question-store.ts";
import { rules } from "../world/settings.ts";

interface Question {
  /** A newer question takes the place of one with the same id. */
  id: string;
  occasion: Occasion;
  label: Text;
  urgency?: Prompt["urgency"];
  buttons: { label: Label; run(event: MouseEvent): Promise<unknown> }[];
}

const STALE_AFTER = 10 * SECONDS.minute;

/** The latest messages, which may raise a question now or as the scene changes. Only one that does is stored. */
let watched: Occasion[] = [];
/** The keys of the questions whose answer is being carried out. */
const answering = new Set<string>();
let showing = false;

const keyOf = ({ id, occasion }: Question) => `${occasion.id}.${id}`;
const redraw = () => redrawWindows("grit-table");

function postsOf(message: ChatMessage.Implementation): ChatSummary[] {
  if (!isCard(message) || message.type === "request") return [];
  if (message.type === "note") return [{ title: factsOf(message, "note").title, targets: [], choices: [] }];
  const top = factsOf(message, "roll");
  return (top.void ? [] : family(top))
    .filter(({ choices }) => choices.options?.length)
    .map((card) => {
      const { test, waiting } = judge(card, cardRules(top));
      const { title, actor, targets } = card;
      const choices = card.choices.options ?? [];
      const total = waiting ? undefined : test?.total;
      return { title, actor: actor.uuid, targets: targets.map(({ uuid }) => uuid), choices, total };
    });
}

function questionsOf(occasion: Occasion, draft: Draft): Question[] {
  const { held, posts, time } = occasion;
  if (held) {
    const buttons = [{ label: held.release, run: () => releaseRequest(held) }];
    return [{ id: `held-${held.rule}`, occasion, label: held.label, buttons }];
  }
  if (Math.abs(draft.now.time - time) > STALE_AFTER) return [];
  return posts
    .flatMap((post) => collect(rules(), (rule) => rule.prompts?.(post, draft)))
    .map(({ buttons, ...prompt }) => ({
      ...prompt,
      occasion,
      buttons: buttons.map((button) => ({ label: button.label, run: (event: MouseEvent) => perform(button, event) })),
    }));
}

function openQuestions(): Question[] {
  const occasions = game.user.isGM ? merged([...keptOccasions(), ...watched]) : [];
  if (!occasions.length) return [];
  const draft = openDraft();
  const all = occasions.flatMap((occasion) => questionsOf(occasion, draft));
  const newest = new Map(all.map((question) => [question.id, question]));
  return all.filter((one) => newest.get(one.id) === one && !one.occasion.answered.includes(one.id));
}

function review(): void {
  if (showing || openQuestions().length) redraw();
}

/** Returns the message's entry among the watched, if a rule could ask anything about it. */
function watch(message: ChatMessage.Implementation): Occasion | undefined {
  if (!game.user.isGM || !isCard(message)) return undefined;
  const { id, timestamp, system } = message;
  let posts: ChatSummary[] = [];
  try {
    posts = postsOf(message);
  } catch (error) {
    // An unreadable card raises no question. The card itself tells the user that it cannot be read.
    if (!(error instanceof Refusal)) throw error;
  }
  const earlier = [...keptOccasions(), ...watched].find((occasion) => occasion.id === id);
  if (!posts.length && !earlier) return undefined;
  const { revision } = system;
  const entry = { id, timestamp, time: game.time.worldTime, answered: [], ...earlier, posts, revision };
  watched = [...watched.filter((other) => other.id !== id), entry].slice(-MOST_OCCASIONS);
  return entry;
}

function onPosted(message: ChatMessage.Implementation): void {
  const entry = watch(message);
  if (!entry) return;
  for (const { label, urgency } of openQuestions().filter(({ occasion }) => occasion.id === entry.id)) {
    if (urgency) notify("warn", say(label));
    if (urgency !== "pause" || !game.user.isActiveGM || game.paused) continue;
    entry.paused = true;
    game.togglePause(true, { broadcast: true });
  }
  review();
}

/** Watches the recent messages, which may have been posted while no DM was online or have raised no question yet. */
function catchUp(): void {
  const since = Date.now() - STALE_AFTER * 1000;
  for (const message of game.messages.contents.slice(-MOST_OCCASIONS)) if (message.timestamp > since) watch(message);
  review();
}

/** Stores what the open questions come from, and any change to a card that is stored already. */
export async function keepOpenQuestions(): Promise<void> {
  if (!game.user.isActiveGM || !watched.length || whyClosed()) return;
  const raised = showing ? openQuestions().map(({ occasion }) => occasion) : [];
  const changed = watched.filter(({ id, revision }) =>
    keptOccasions().some((kept) => kept.id === id && kept.revision < revision),
  );
  if (raised.length || changed.length) await keepOccasions(...raised, ...changed);
}

export function promptsView() {
  const all = openQuestions();
  showing = all.length > 0;
  return all.map((question) => ({
    key: keyOf(question),
    label: say(question.label),
    buttons: question.buttons.map(({ label }) => plain(label)),
  }));
}

/** An index that names no button dismisses the question. If the answer is refused, the question stays. */
export async function answerPrompt(key: string, index: number, event: MouseEvent): Promise<void> {
  const question = openQuestions().find((open) => keyOf(open) === key);
  if (!question || answering.has(key)) return;
  const { id, occasion, buttons } = question;
  answering.add(key);
  try {
    await buttons[index]?.run(event);
    if (occasion.paused && game.paused) game.togglePause(false, { broadcast: true });
    const saved = keepOccasions({ ...occasion, answered: [id] });
    redraw();
    await saved;
  } finally {
    answering.delete(key);
  }
}

export function watchPrompts(): void {
  registerQuestions();
  Hooks.once("ready", catchUp);
  Hooks.on("createChatMessage", onPosted);
  Hooks.on("updateChatMessage", (message) => {
    if (watch(message)) review();
  });
  // A deleted card raises no new question, and those that it has raised stay.
  Hooks.on("deleteChatMessage", ({ id }) => {
    watched = watched.filter((occasion) => occasion.id !== id);
  });
  for (const hook of ["createToken", "updateToken", "deleteToken"] as const) Hooks.on(hook, review);
  for (const hook of ["createWall", "updateWall", "deleteWall", "controlToken"] as const)
    Hooks.on(hook, () => redrawWindows("grit-live"));
}
