import { VERDICTS } from "../../core/cards/card.ts";
import { prepare } from "../../core/cards/prepare.ts";
import { askFor, atPath, type Press } from "../../core/cards/pressing.ts";
import { COVERS } from "../../core/cards/request.ts";
import { cardRules } from "../../rules/selection.ts";
import { rollByClick } from "../controls/click.ts";
import { askForm } from "../controls/dialogs.ts";
import { dispatch } from "../commands/dispatch.ts";
import { forClick } from "../base/refusals.ts";
import { rules } from "../world/settings.ts";
import { actorState, findActor } from "../world/state.ts";
import { readNumber } from "../base/typed-numbers.ts";
import { t } from "../base/words.ts";
import { factsOf, type CardMessage } from "../messages/facts.ts";
import { press, type PressDetails } from "../rolls/press.ts";
import { offeringLater } from "../controls/correct.ts";
import { pressControl } from "../controls/pressing.ts";
import { choose } from "../controls/roll-dialog.ts";

function pathOf(element: Element): string[] {
  return JSON.parse(element.closest<HTMLElement>("[data-path]")?.dataset.path ?? "[]") as string[];
}

/** A save or a reaction on a card is chosen as any other roll is. */
async function answerAsk(message: CardMessage, asked: Press, event: MouseEvent): Promise<void> {
  const card = factsOf(message, "roll");
  const ask = atPath(card, asked.path ?? [], cardRules(card), (child) => askFor(child, asked, cardRules(card)));
  const actor = ask && findActor(ask.uuid);
  const choice = actor && (await choose(prepare(actorState(actor), ask.request, rules()), event));
  if (!choice) return;
  const { advantage, disadvantage, bonus, choices, slot } = choice.request;
  const chosen = { advantage, disadvantage, bonus, choices, slot };
  await offeringLater((later) => press(message, asked.id, { ...asked, chosen, later }));
}

async function pickCreature(message: CardMessage): Promise<void> {
  const { choices = [] } = await dispatch({ type: "bring", message: message.id });
  const answer =
    choices.length > 1
      ? await askForm(t("dialog.creature"), "apps/creature", { choices }, { roll: "dialog.use" })
      : undefined;
  const creature = choices.length > 1 ? answer?.one("creature") : choices[0]?.id;
  if (creature) await press(message, "bring", { creature });
}

export function onClick(message: CardMessage, event: MouseEvent): void {
  const button = (event.target as Element).closest<HTMLButtonElement>("button[data-press]");
  if (!button) return;
  const { press: id = "", target, item, row } = button.dataset;
  const asked = { id, target, item, path: pathOf(button) };
  const work = () => {
    if (id === "bring") return pickCreature(message);
    if (message.type === "roll" && (id === "roll" || id === "react")) return answerAsk(message, asked, event);
    return offeringLater((later) =>
      press(message, id, { ...asked, later, row: row ? Number(row) : undefined }, (actor, request, setup) =>
        rollByClick(actor, request, event, setup),
      ),
    );
  };
  void pressControl(button, event, work);
}

export function onChange(message: CardMessage, input: HTMLInputElement): Promise<void> {
  const { overrule, target } = input.dataset;
  const row = { target, path: pathOf(input) };
  const ruling = (id: string, details: PressDetails = {}) =>
    offeringLater((later) => press(message, id, { ...row, ...details, later }));
  return forClick(async () => {
    const typed = input.value;
    if (overrule === "offer" && typed) return ruling(typed);
    // A menu goes back to what the card says, which is the ruling only once that holds.
    for (const option of input.querySelectorAll("option")) option.selected = option.defaultSelected;
    if (overrule === "verdict") return ruling(overrule, { verdict: VERDICTS.find((id) => id === typed) });
    if (overrule === "cover") return ruling(overrule, { cover: COVERS.find((bonus) => String(bonus) === typed) });
    if (overrule !== "amount") return;
    input.value = input.defaultValue;
    const amount = typed.trim() ? readNumber(typed, t("card.amount"), { integer: true, min: 0 }) : undefined;
    await ruling(overrule, { amount });
  });
}
