import * as v from "valibot";
import type { Card } from "../../core/cards/card.ts";
import type { Situation } from "../../core/cards/create.ts";
import type { Prepared } from "../../core/cards/prepare.ts";
import type { Use } from "../../core/cards/request.ts";
import type { Draft } from "../../core/draft.ts";
import { choice, words } from "../../core/house/fields.ts";
import { REMAINS } from "../../core/house/scenes.ts";
import { parseInput } from "../../core/input.ts";
import type { ActorState } from "../../core/model.ts";
import type { Field } from "../../core/panel.ts";
import { taking, type Args, type Deed } from "../../core/rule-commands.ts";
import { Refusal, text } from "../../core/text.ts";
import { identifierOf } from "../../core/values.ts";
import { choiceOf, creatureField } from "./forms.ts";
import type { Sitting } from "./kind.ts";
import { countDeath, RAISINGS } from "./raising.ts";
import { knownRaising } from "./resurrection-terms.ts";
import { checkOwner, isKnownDead, manned } from "./sitting.ts";
import { start } from "./start.ts";

/** Marks the casting that the challenge pays for, as against one from the sheet. */
const IN_CHALLENGE = "resurrection";
const OPEN_DEED = "scene-raising";

export const paidFor = (item: string): Use => ({ kind: "use", item, choices: [IN_CHALLENGE] });

export function raisingForm({ sender }: Draft, around: ActorState[]): Field[] {
  const purses = around.filter(({ uuid }) => sender.owns(uuid));
  const payer = creatureField("payer", purses);
  return [
    choiceOf("spell", Object.keys(RAISINGS), "scene.spell", around.map(knownRaising).find(Boolean)),
    choiceOf("remains", REMAINS, "scene.remains"),
    { ...payer, choices: [{ id: "", label: text("scene.theCaster") }, ...(payer.choices ?? [])] },
  ];
}

const Plan = v.object({ spell: v.optional(v.string()), remains: choice(REMAINS), payer: words() });

export function planRaising(sitting: Sitting, args: Args): void {
  const { draft, scene, lead, target } = manned(sitting);
  const { spell, remains, payer } = parseInput(Plan, args);
  if (payer) checkOwner(draft, draft.actor(payer));
  Object.assign(scene, { item: spell ?? knownRaising(lead) ?? "revivify", remains, payer });
  // A monster's death, or one from before this rule was on, counts from now.
  countDeath(target, draft.now.time);
}

/** Casting such a spell from the sheet only opens the challenge, whose last roll pays for it. */
export function openChallenge(card: Card, { item, usage, request }: Prepared, { aims = [] }: Situation): void {
  if (item?.type !== "spell" || usage?.action.pay.with === "none" || request.choices?.includes(IN_CHALLENGE)) return;
  const spell = identifierOf(item);
  if (!Object.hasOwn(RAISINGS, spell)) return;
  const target = aims.find(({ actor }) => isKnownDead(actor))?.actor.uuid;
  if (!target) throw new Refusal("scene.byChallenge", { name: item.name });
  const unmade = { damage: undefined, effects: undefined, cures: undefined, watchers: undefined, level: undefined };
  Object.assign(card, unmade, { spends: [], targets: [], deed: { id: OPEN_DEED, args: { spell, target } } });
}

export const RAISING_DEEDS: Record<string, Deed> = {
  [OPEN_DEED]: taking({ spell: v.string(), target: v.string() }, (draft, caster: string, args) =>
    start(draft, caster, { ...args, kind: "resurrection" }),
  ),
};
