import { ammunitionFor, paysWith, poolOf } from "../../core/cards/payment.ts";
import { SENSE_TAGS, type Prepared } from "../../core/cards/prepare.ts";
import { COVERS, type RollRequest } from "../../core/cards/request.ts";
import type { Usage } from "../../core/cards/usage.ts";
import { ACTIVATIONS } from "../../core/model/action.ts";
import type { RollOption } from "../../core/hooks/cards.ts";
import { slotsFor } from "../../core/slots.ts";
import { usesLeft } from "../../core/values.ts";
import { coverChoices } from "../chat/row-view.ts";
import { openDraft } from "../commands/reader.ts";
import { chosenRollMode, ROLL_MODES, type RollMode } from "../compat.ts";
import { rules } from "../settings.ts";
import { actorState } from "../state.ts";
import { creatureOf, type Targetable } from "../tokens.ts";
import { readNumber } from "../typed-numbers.ts";
import { explain, plain, say, t } from "../words.ts";
import { askForm, confirm, type Answer } from "./dialogs.ts";

export type Keys = Pick<MouseEvent, "shiftKey" | "altKey" | "ctrlKey" | "metaKey">;

/** A choice that must be made takes the place of the usual three buttons. */
function buttonsFor({ test }: Prepared, pressing: RollOption | undefined): Record<string, string> {
  if (pressing) return { roll: `option.${pressing.id}.decline`, [pressing.id]: `option.${pressing.id}.label` };
  return test
    ? { advantage: "dialog.advantage", roll: "dialog.roll", disadvantage: "dialog.disadvantage" }
    : { roll: "dialog.use" };
}

interface Select {
  name: string;
  label: string;
  choices: { id: string | number; label: string; chosen?: boolean }[];
}

function select(name: string, choices: Select["choices"]): Select[] {
  return choices.length > 1 ? [{ name, label: t(`dialog.${name}`), choices }] : [];
}

function useFields({ actor, item, action, payment }: Usage) {
  const base = item.type === "spell" ? item.system.level : 1;
  const slots = paysWith(actor, item, action) === "slot" ? slotsFor(actor, base) : [];
  const pool = poolOf(actor, item, action);
  const most = pool && !slots.length ? Math.min(action.pay.most, usesLeft(actor, pool)) : 0;
  const charges = Array.from(
    { length: Math.max(most - action.pay.amount + 1, 0) },
    (_, more) => action.pay.amount + more,
  );
  const slotChoices = slots.map(({ key, level }) => ({
    id: key === "pact" ? key : level,
    label: t(key === "pact" ? "dialog.pactSlot" : "dialog.slotLevel", { level, count: actor.system.spells[key].value }),
  }));
  return {
    // Nobody should find that a higher slot was spent for them, or have to guess that more charges do more.
    mustAsk:
      charges.length > 1 ||
      (slots.length > 1 && item.type !== "spell") ||
      (slots.length > 0 && (payment.level ?? 0) > base && slots[0]?.key !== "pact"),
    selects: [
      ...(slots.length ? [{ name: "slot", label: t("dialog.slot"), choices: slotChoices }] : []),
      ...select(
        "charges",
        charges.map((id) => ({ id, label: String(id) })),
      ),
      ...select(
        "ammunition",
        ammunitionFor(actor, item)
          .filter(({ system }) => system.quantity)
          .map(({ id, name }) => ({ id, label: name })),
      ),
      ...(action.kind === "attack" ? select("cover", [{ id: "", label: t("cover.none") }, ...coverChoices()]) : []),
      ...select(
        "activation",
        ACTIVATIONS.filter((id) => id !== "long").map((id) => ({
          id,
          label: t(`activation.${id}`),
          chosen: id === action.activation,
        })),
      ).filter(() => action.activation !== "long"),
    ],
  };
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

/** A roll within another's card has no `targets`, and none of the options that hang on the scene. */
function optionsFor(roll: Prepared, targets: Targetable[] | undefined): RollOption[] {
  const { actor, test, usage, choices } = roll;
  const choosing = usage &&
    targets && { game: openDraft(), targets: targets.map((target) => actorState(creatureOf(target).actor)) };
  return rules()
    .flatMap((rule) => [
      ...((test && rule.rollOptions?.(actor, test)) ?? []),
      ...((choosing && rule.useOptions?.(roll, choosing)) ?? []),
    ])
    .filter(({ id }) => !choices.includes(id));
}

function menuOf(option: RollOption) {
  const choices = option.among?.map(({ id, label }) => ({ id: `${option.id}:${id}`, label: plain(label) }));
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

/**
 * A click rolls at once: Alt for advantage, Ctrl or Cmd for disadvantage. Shift, or a real choice, opens the dialog.
 * Resolves to nothing if that is dismissed. With `asIs`, nothing but the sway differs from what was prepared.
 */
export async function choose(
  prepared: Prepared,
  keys: Keys | undefined,
  { targets }: { targets?: Targetable[] } = {},
): Promise<{ request: RollRequest; mode?: RollMode; asIs?: boolean } | undefined> {
  const { title, test, usage } = prepared;
  const request = { ...prepared.request };
  if (keys?.altKey) request.advantage = true;
  if (keys?.ctrlKey || keys?.metaKey) request.disadvantage = true;
  const options = optionsFor(prepared, targets);
  const pressing = options.find((option) => option.pressing);
  const use = usage && !usage.request.free ? useFields(usage) : undefined;
  const mustAsk = (use?.mustAsk && request.slot === undefined && targets) || options.some(({ prompts }) => prompts);
  if (!(keys?.shiftKey || pressing || mustAsk)) return { request, asIs: true };

  const context = {
    ...contextOf(prepared, options, use?.selects ?? [], !targets),
    advantage: test && pressing && { ticked: request.advantage, tickedAgainst: request.disadvantage },
  };
  const answer = await askForm(say(title), "apps/roll-dialog", context, buttonsFor(prepared, pressing));
  const chosen = answer && read(answer, request, pressing);
  if (!chosen || !(await heeds(options, chosen))) return undefined;
  return { request: chosen, mode: ROLL_MODES.find((id) => id === answer.one("mode")) };
}
