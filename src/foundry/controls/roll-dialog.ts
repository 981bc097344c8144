import { readChoice } from "../../core/cards/choice-ids.ts";
import { isChosen } from "../../core/cards/choices.ts";
import { ammunitionFor, paysWith, resourceOf } from "../../core/cards/payment.ts";
import type { Prepared } from "../../core/cards/prepare.ts";
import type { RollRequest } from "../../core/cards/request.ts";
import type { Usage } from "../../core/cards/usage.ts";
import { usesLeft } from "../../core/creature/values.ts";
import { collect } from "../../core/extension/events.ts";
import type { RollOption } from "../../core/extension/rule.ts";
import { slotsFor } from "../../core/magic/slots.ts";
import { ACTIVATIONS } from "../../core/model/action.ts";
import type { RollMode } from "../base/compat.ts";
import { t } from "../base/words.ts";
import { openDraft } from "../commands/reader.ts";
import { rules } from "../world/settings.ts";
import { actorState } from "../world/state.ts";
import { creatureOf, type Targetable } from "../world/tokens.ts";
import { coverChoices } from "./number-views.ts";
import { askRoll, select } from "./roll-form.ts";

export type Keys = Pick<MouseEvent, "shiftKey" | "altKey" | "ctrlKey" | "metaKey">;

function useFields({ actor, item, action, payment }: Usage) {
  const base = item.type === "spell" ? item.system.level : 1;
  const slots = paysWith(actor, item, action) === "slot" ? slotsFor(actor, base) : [];
  const pool = resourceOf(actor, item, action);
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

/**
 * The options that the rules offer for a roll. A roll within another's card has no `targets`, and so gets none of the
 * options that depend on the scene.
 */
function optionsFor(roll: Prepared, targets: Targetable[] | undefined): RollOption[] {
  const { actor, test, usage, choices } = roll;
  const choosing = usage &&
    targets && { game: openDraft(actor.uuid), targets: targets.map((target) => actorState(creatureOf(target).actor)) };
  return collect(rules(), (rule) => [
    ...((test && rule.rollOptions?.(actor, test)) ?? []),
    ...((choosing && rule.useOptions?.(roll, choosing)) ?? []),
  ]).filter(({ id }) => !isChosen(choices, readChoice(id)));
}

/**
 * A click rolls at once: Alt for advantage, Ctrl or Cmd for disadvantage. Shift, or a real choice, opens the dialog.
 * Resolves to nothing if that is dismissed. With `asIs`, the request differs from the prepared one at most in advantage
 * and disadvantage.
 */
export async function choose(
  prepared: Prepared,
  keys: Keys | undefined,
  { targets }: { targets?: Targetable[] } = {},
): Promise<{ request: RollRequest; mode?: RollMode; asIs?: boolean } | undefined> {
  const { usage } = prepared;
  const request = { ...prepared.request };
  if (keys?.altKey) request.advantage = true;
  if (keys?.ctrlKey || keys?.metaKey) request.disadvantage = true;
  const options = optionsFor(prepared, targets);
  const pressing = options.some((option) => option.pressing);
  const use = usage && !usage.request.free ? useFields(usage) : undefined;
  const mustAsk = (use?.mustAsk && request.slot === undefined && targets) || options.some(({ prompts }) => prompts);
  if (!(keys?.shiftKey || pressing || mustAsk)) return { request, asIs: true };

  return askRoll({ ...prepared, request }, options, use?.selects ?? [], !targets);
}
