import { VERDICTS } from "../../core/cards/card.ts";
import { NeedDice } from "../../core/dice.ts";
import { Refusal } from "../../core/text.ts";
import { rollByClick } from "../apps/roll-dialog.ts";
import { forClick } from "../refusals.ts";
import { renderTemplate } from "../system.ts";
import { readNumber } from "../typed-numbers.ts";
import { t } from "../words.ts";
import type { CardMessage } from "./facts.ts";
import { noteView } from "./note-view.ts";
import { press } from "./press.ts";
import { requestView } from "./requests.ts";
import { rollView } from "./roll-view.ts";

const VIEWS = { roll: rollView, note: noteView, request: requestView };

/** The folds that this user has opened, so that a card stays open when a press redraws it. */
const unfolded = new Set<string>();

function onClick(message: CardMessage, event: MouseEvent): void {
  const button = (event.target as Element).closest<HTMLButtonElement>("button[data-press]");
  // The second half of a double click would land on the Undo that has taken Apply's place.
  if (!button || event.detail > 1) return;
  const { press: id = "", target } = button.dataset;
  button.disabled = true;
  const roller: Parameters<typeof press>[3] = (actor, request, setup) => rollByClick(actor, request, event, setup);
  void forClick(() => press(message, id, { target }, roller)).finally(() => (button.disabled = false));
}

function onChange(message: CardMessage, input: HTMLInputElement): Promise<void> {
  const { overrule, target } = input.dataset;
  return forClick(async () => {
    if (overrule === "verdict")
      return press(message, overrule, { target, verdict: VERDICTS.find((id) => id === input.value) });
    if (overrule !== "amount") return;
    const typed = input.value;
    input.value = input.defaultValue;
    const amount = typed.trim() ? readNumber(typed, t("card.amount"), { integer: true, min: 0 }) : undefined;
    await press(message, overrule, { target, amount });
  });
}

export async function drawCard(message: CardMessage, content: HTMLElement): Promise<void> {
  try {
    content.innerHTML = await renderTemplate(`chat/${message.type}`, await VIEWS[message.type](message));
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof NeedDice)) throw error;
    content.textContent = t("refusal.cardUnreadable");
    return;
  }
  content.addEventListener("click", (event) => onClick(message, event));
  content.addEventListener("change", (event) => void onChange(message, event.target as HTMLInputElement));
  for (const fold of content.querySelectorAll("details")) {
    const key = `${message.id}.${fold.dataset.fold}`;
    fold.open = unfolded.has(key);
    fold.addEventListener("toggle", () => (fold.open ? unfolded.add(key) : unfolded.delete(key)));
  }
}
