import { Refusal } from "../../core/base/text.ts";
import { choiceId } from "../../core/cards/choice-ids.ts";
import { SENSE_TAGS, type Prepared } from "../../core/cards/prepare.ts";
import { COVERS, type RollRequest } from "../../core/cards/request.ts";
import type { RollOption } from "../../core/extension/rule.ts";
import { ACTIVATIONS } from "../../core/model/action.ts";
import { chosenRollMode, ROLL_MODES, type RollMode } from "../base/compat.ts";
import { notify } from "../base/refusals.ts";
import { readNumber } from "../base/typed-numbers.ts";
import { explain, plain, say, t } from "../base/words.ts";
import { findActor } from "../world/state.ts";
import { askForm, confirm, type Answer } from "./dialogs.ts";
import { addButton } from "./hotbar.ts";

/** Foundry's hotbar has five pages of ten slots. */
const HOTBAR_SLOTS = 50;
/** A request with any of these keys is for one occasion only, so it cannot be put on the hotbar. */
const FOR_ONCE = ["dc", "consequence", "ends", "free", "lent"];

interface Select {
  name: string;
  label: string;
  choices: { id: string | number; label: string; chosen?: boolean }[];
}

export function select(name: string, choices: Select["choices"]): Select[] {
  return choices.length > 1 ? [{ name, label: t(`dialog.${name}`), choices }] : [];
}

/** A choice that must be made takes the place of the usual three buttons. */
function buttonsFor(
  { test, request }: Prepared,
  pressing: RollOption | undefined,
  onCard: boolean,
): Record<string, string> {
  if (pressing) return { roll: `option.${pressing.id}.decline`, [pressing.id]: `option.${pressing.id}.label` };
  const rolls: Record<string, string> = test
    ? { advantage: "dialog.advantage", roll: "dialog.roll", disadvantage: "dialog.disadvantage" }
    : { roll: "dialog.use" };
  return onCard || FOR_ONCE.some((key) => key in request) ? rolls : { ...rolls, hotbar: "dialog.hotbar" };
}

/** Does what dragging the roll's button does, into the first empty slot. */
async function putOnHotbar({ actor, request }: Prepared): Promise<undefined> {
  const slot = Array.from({ length: HOTBAR_SLOTS }, (_, index) => index + 1).find((one) => !game.user.hotbar[one]);
  const roller = findActor(actor.uuid);
  if (!slot || !roller) throw new Refusal(slot ? "gone" : "hotbarFull");
  await addButton(roller, request, slot);
  notify("info", t("dialog.inSlot", { slot }));
}

function read({ action, one, all }: Answer, request: RollRequest, pressing: RollOption | undefined): RollRequest {
  const sway = (name: "advantage" | "disadvantage") => (pressing ? one(name) !== "" : action === name || request[name]);
  const choices = [
    ...(request.choices ?? []),
    ...all("option").filter(Boolean),
    ...(action === pressing?.id ? [action] : []),
  ];
  const chosen = {
    ...request,
    advantage: sway("advantage"),
    disadvantage: sway("disadvantage"),
    bonus: one("bonus"),
    choices,
  };
  if (one("dc").trim()) chosen.dc = readNumber(one("dc"), t("dialog.dc"), { integer: true, min: 0, max: 100 });
  chosen.tags = [...(request.tags ?? []), ...SENSE_TAGS.filter((sense) => sense === one("sense"))];
  if (chosen.kind !== "use") return chosen;
  const slot = one("slot") === "pact" ? "pact" : Number(one("slot")) || chosen.slot;
  const activation =
    chosen.activation ??
    (chosen.offHand || chosen.ritual ? undefined : ACTIVATIONS.find((id) => id === one("activation")));
  return {
    ...chosen,
    slot,
    activation,
    charges: Number(one("charges")) || undefined,
    ammunition: one("ammunition") || undefined,
    cover: COVERS.find((bonus) => String(bonus) === one("cover")),
  };
}

const labelOf = ({ id, label }: RollOption) => (label ? say(label) : t(`option.${id}.label`));

function menuOf(option: RollOption) {
  const choices = option.among?.map(({ id, label }) => ({
    id: choiceId({ kind: "pick", option: option.id, value: id }),
    label: plain(label),
  }));
  if (!choices) return [];
  const none = { id: "", label: t(`option.${option.id}.decline`) };
  return [{ name: "option", label: labelOf(option), choices: [none, ...choices] }];
}

function contextOf({ test, tags, request }: Prepared, options: RollOption[], selects: Select[], onCard: boolean) {
  const pressing = options.find((option) => option.pressing);
  const senses = tags.includes("prc")
    ? SENSE_TAGS.map((id) => ({ id, label: t(`tag.${id}`), chosen: tags.includes(id) }))
    : [];
  const modes = ROLL_MODES.map((id) => ({ id, label: t(`mode.${id}`), chosen: id === chosenRollMode() }));
  return {
    modifiers: test && explain({ parts: test.modifiers }),
    question: pressing && t(`option.${pressing.id}.question`),
    options: options.flatMap((option) =>
      option.pressing || option.among ? [] : { ...option, label: labelOf(option) },
    ),
    askDC: (test?.kind === "check" || test?.kind === "save") && request.dc === undefined && !onCard,
    selects: onCard
      ? selects.filter(({ name }) => name === "slot")
      : [...selects, ...options.flatMap(menuOf), ...select("sense", senses), ...select("mode", modes)],
  };
}

async function heeds(warnings: RollOption[], { choices = [] }: RollRequest): Promise<boolean> {
  const { warning, ...option } = warnings.find(({ id, warning: words }) => words && choices.includes(id)) ?? { id: "" };
  return !warning || confirm(labelOf(option), say(warning));
}

export async function askRoll(
  prepared: Prepared,
  options: RollOption[],
  selects: Select[],
  onCard: boolean,
): Promise<{ request: RollRequest; mode?: RollMode } | undefined> {
  const { title, test, request } = prepared;
  const pressing = options.find((option) => option.pressing);
  const context = {
    ...contextOf(prepared, options, selects, onCard),
    advantage: test && pressing && { ticked: request.advantage, tickedAgainst: request.disadvantage },
  };
  const answer = await askForm(say(title), "apps/roll-dialog", context, buttonsFor(prepared, pressing, onCard));
  if (answer?.action === "hotbar") return putOnHotbar(prepared);
  const chosen = answer && read(answer, request, pressing);
  if (!chosen || !(await heeds(options, chosen))) return undefined;
  return { request: chosen, mode: ROLL_MODES.find((id) => id === answer.one("mode")) };
}
