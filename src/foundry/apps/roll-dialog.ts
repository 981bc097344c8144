import { prepare } from "../../core/cards/prepare.ts";
import type { RollRequest } from "../../core/cards/request.ts";
import type { RollOption } from "../../core/rule.ts";
import { roll, type RollSetup } from "../chat/roll.ts";
import { chosenRollMode, ROLL_MODES } from "../compat.ts";
import { rules } from "../settings.ts";
import { actorState } from "../state.ts";
import { renderTemplate } from "../system.ts";
import { readNumber } from "../typed-numbers.ts";
import { explain, say, t } from "../words.ts";

export type Keys = Pick<MouseEvent, "shiftKey" | "altKey" | "ctrlKey" | "metaKey">;

/** A choice that must be made takes the place of the usual three buttons. */
function buttonsFor(pressing: RollOption | undefined): { action: string; label: string }[] {
  if (!pressing)
    return ["advantage", "roll", "disadvantage"].map((action) => ({ action, label: `GRIT.dialog.${action}` }));
  return [
    { action: "roll", label: `GRIT.option.${pressing.id}.decline` },
    { action: pressing.id, label: `GRIT.option.${pressing.id}.label` },
  ];
}

async function ask(title: string, context: object, pressing: RollOption | undefined) {
  const buttons = buttonsFor(pressing).map((button) => ({
    ...button,
    default: button.action === "roll",
    callback: (_event: Event, pressed: HTMLButtonElement) => ({
      action: button.action,
      form: new FormData(pressed.form ?? undefined),
    }),
  }));
  const content = await renderTemplate("apps/roll-dialog", context);
  const answer: unknown = await foundry.applications.api.DialogV2.wait({
    window: { title },
    classes: ["grit5e", "grit-dialog"],
    content,
    buttons,
  });
  return answer as { action: string; form: FormData } | null;
}

/** A click rolls at once: Alt for advantage, Ctrl or Cmd for disadvantage. Shift, or a real choice, opens the dialog. */
export async function rollByClick(
  actor: Actor.Implementation,
  asked: RollRequest,
  keys: Keys | undefined,
  setup: RollSetup = {},
): Promise<unknown> {
  const request = { ...asked };
  if (keys?.altKey) request.advantage = true;
  if (keys?.ctrlKey || keys?.metaKey) request.disadvantage = true;
  const state = actorState(actor);
  const { title, test } = prepare(state, request, rules());
  const options = test ? rules().flatMap((rule) => rule.rollOptions?.(state, test) ?? []) : [];
  const pressing = options.find((option) => option.pressing);
  if (!test || !(keys?.shiftKey || pressing)) return roll(actor, request, setup);

  const mode = chosenRollMode();
  const context = {
    modifiers: explain({ parts: test.modifiers }),
    question: pressing && t(`option.${pressing.id}.question`),
    options: options.filter((option) => !option.pressing).map(({ id }) => ({ id, label: t(`option.${id}.label`) })),
    advantage: pressing && { ticked: request.advantage, tickedAgainst: request.disadvantage },
    askDC: (test.kind === "check" || test.kind === "save") && request.dc === undefined,
    modes: ROLL_MODES.map((id) => ({ id, label: t(`mode.${id}`), chosen: id === mode })),
  };
  const answer = await ask(say(title), context, pressing);
  if (!answer) return;
  const { action, form } = answer;
  const field = (name: string) => form.getAll(name).filter((value) => typeof value === "string");
  const [[dc = ""], [bonus], [chosenMode]] = [field("dc"), field("bonus"), field("mode")];
  const flag = (name: "advantage" | "disadvantage") => (pressing ? form.has(name) : action === name || request[name]);
  const choices = [...(request.choices ?? []), ...field("option"), ...(action === pressing?.id ? [action] : [])];
  const chosen = { ...request, advantage: flag("advantage"), disadvantage: flag("disadvantage"), bonus, choices };
  if (dc.trim()) chosen.dc = readNumber(dc, t("dialog.dc"), { integer: true, min: 0, max: 100 });
  return roll(actor, chosen, { ...setup, mode: ROLL_MODES.find((id) => id === chosenMode) });
}
