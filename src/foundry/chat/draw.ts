import { NeedDice } from "../../core/dice.ts";
import { Refusal } from "../../core/text.ts";
import { addHandoutLinks } from "../setup/handout-links.ts";
import { listenToPanels } from "../panels/acts.ts";
import { renderTemplate } from "../system.ts";
import { t } from "../words.ts";
import { onChange, onClick } from "./clicks.ts";
import type { CardMessage } from "./facts.ts";
import { noteView } from "./note-view.ts";
import { redrawMessage } from "./post.ts";
import { requestView } from "./requests.ts";
import { rollView } from "./roll-view.ts";

const VIEWS = { roll: rollView, note: noteView, request: requestView };

/** The folds that this user has opened, so that a card stays open when a press redraws it. */
const unfolded = new Set<string>();

export async function drawCard(message: CardMessage, content: HTMLElement): Promise<void> {
  try {
    content.innerHTML = await renderTemplate(`chat/${message.type}`, await VIEWS[message.type](message));
    await addHandoutLinks(message, content);
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof NeedDice)) throw error;
    content.textContent = t("refusal.cardUnreadable");
    return;
  }
  listenToPanels(content, () => redrawMessage(message));
  content.addEventListener("click", (event) => onClick(message, event));
  content.addEventListener("change", (event) => void onChange(message, event.target as HTMLInputElement));
  for (const fold of content.querySelectorAll("details")) {
    const key = `${message.id}.${fold.dataset.fold}`;
    fold.open = unfolded.has(key);
    fold.addEventListener("toggle", () => (fold.open ? unfolded.add(key) : unfolded.delete(key)));
  }
}
