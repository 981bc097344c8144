import { NeedDice } from "../../core/dice/dice.ts";
import { Refusal } from "../../core/base/text.ts";
import { addHandoutLinks } from "./handout-links.ts";
import { listenToPanels } from "../panels/buttons.ts";
import { renderTemplate } from "../base/system.ts";
import { t } from "../base/words.ts";
import { onChange, onClick } from "./clicks.ts";
import { isCard, type CardMessage } from "../messages/facts.ts";
import { noteView } from "./note-view.ts";
import { redrawMessage } from "../messages/post.ts";
import { requestView } from "./requests.ts";
import { rollView } from "./roll-view.ts";

const VIEWS = { roll: rollView, note: noteView, request: requestView };

/** The folds that this user has opened, so that a card stays open when a press redraws it. */
const unfolded = new Set<string>();

/** Each card's latest HTML for this user. Drawings may finish out of order, so they are numbered. */
const prepared = new WeakMap<object, { drawing: number; html: string }>();
let drawings = 0;

function isShownCard(message: ChatMessage.Implementation): message is CardMessage {
  return isCard(message) && message.visible && message.isContentVisible;
}

async function cardHTML(message: CardMessage): Promise<string> {
  const holder = document.createElement("div");
  try {
    holder.innerHTML = await renderTemplate(`chat/${message.type}`, await VIEWS[message.type](message));
    await addHandoutLinks(message, holder);
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof NeedDice)) throw error;
    holder.textContent = t("refusal.cardUnreadable");
  }
  return holder.innerHTML;
}

/** Foundry's hook and its export cannot wait for templates, so a card is made ready before either. */
export async function prepareCard(message: ChatMessage.Implementation): Promise<void> {
  if (!isShownCard(message)) return;
  const drawing = ++drawings;
  const html = await cardHTML(message);
  if (drawing > (prepared.get(message)?.drawing ?? 0)) prepared.set(message, { drawing, html });
}

/** Nothing, if this user may not read the card. */
export function preparedCard(message: ChatMessage.Implementation): string | undefined {
  return isShownCard(message) ? prepared.get(message)?.html : undefined;
}

/** Puts the prepared card in place of the empty element that its message stores. What else is there stays. */
export function fillCard(message: ChatMessage.Implementation, element: HTMLElement): void {
  const content = element.querySelector<HTMLElement>(".message-content");
  const html = preparedCard(message);
  if (!content || html === undefined || !isCard(message) || content.querySelector(".grit-card")) return;
  const placeholder = content.querySelector(":scope > div:empty:not([class])");
  if (placeholder) placeholder.outerHTML = html;
  else content.innerHTML = html;

  listenToPanels(content, () => redrawMessage(message));
  content.addEventListener("click", (event) => onClick(message, event));
  content.addEventListener("change", (event) => void onChange(message, event.target as HTMLInputElement));
  for (const fold of content.querySelectorAll<HTMLDetailsElement>("details[data-fold]")) {
    const key = `${message.id}.${fold.dataset.fold}`;
    fold.open = unfolded.has(key);
    fold.addEventListener("toggle", () => (fold.open ? unfolded.add(key) : unfolded.delete(key)));
  }
}
