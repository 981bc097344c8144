import * as v from "valibot";
import { createCard } from "../../core/cards/create.ts";
import { canPay, pay } from "../../core/coin.ts";
import type { Draft } from "../../core/draft.ts";
import { whole } from "../../core/house/fields.ts";
import { REMAINS } from "../../core/house/scenes.ts";
import type { ActorState } from "../../core/model.ts";
import { signed, sum } from "../../core/numbers.ts";
import type { Panel } from "../../core/panel.ts";
import { taking } from "../../core/rule-commands.ts";
import { Refusal, text } from "../../core/text.ts";
import { SECONDS } from "../../core/time.ts";
import { ANY_ROLL, rollChoices, rollOf, spellCheck } from "./any-roll.ts";
import { isKnownDead } from "./deaths.ts";
import { field } from "./forms.ts";
import type { Choice, RuleKind, Sitting, Standing, Way } from "./kind.ts";
import { castingSeconds, raise } from "./raising.ts";
import { planRaising, raisingForm } from "./resurrection-start.ts";
import { knownRaising, termsOf } from "./resurrection-terms.ts";
import { paidFor, type Options } from "./resurrection.ts";
import { isSuccess, manned, outcomeOf } from "./sitting.ts";

const CAST = "cast";

/** Whatever would refuse the plain casting refuses this one. */
function castingLacks({ now, rules }: Draft, caster: ActorState, item: string): string[] {
  try {
    createCard(caster, paidFor(item), { id: "", now }, rules);
    return [];
  } catch (error) {
    if (error instanceof Refusal) return [/noSlot|noUses/.test(error.text.key) ? "slot" : "materials"];
    throw error;
  }
}

function lacks(sitting: Sitting, options: Options): string[] {
  const { draft, scene, lead } = manned(sitting);
  const { raising, spell, payer, price, late } = termsOf(sitting, options);
  if (late && options.late === "refused") return ["time"];
  return [
    ...(spell ? castingLacks(draft, lead, spell.id) : ["spell"]),
    ...(REMAINS.indexOf(scene.remains) > REMAINS.indexOf(raising.needs) ? ["body"] : []),
    ...(payer && canPay(payer.system.currency, price) ? [] : ["price"]),
  ];
}

function castWay(sitting: Sitting, options: Options): Way | undefined {
  const { draft, lead } = manned(sitting);
  const { spell, payer, price, dc } = termsOf(sitting, options);
  if (!spell || !payer) return undefined;
  const { request, extras } = spellCheck(lead, spell);
  return {
    request,
    extras: { ...extras, casts: spell.id },
    dc: sum(Object.values(dc)),
    spend() {
      pay(payer, price);
      draft.say(text("scene.paid.coin", { name: payer.name, count: price }));
    },
  };
}

function standing(sitting: Sitting, options: Options): Standing {
  const { draft, scene } = sitting;
  const { dc, payer, price } = termsOf(sitting, options);
  const parts = {
    ...Object.fromEntries(Object.entries(dc).map(([name, value]) => [name, signed(value)])),
    base: dc.base,
  };
  const notes = [
    text("scene.risk.raising", { spell: `GRIT.scene.spell.${scene.item}`, name: payer?.name ?? "?", price }),
    ...(scene.secret && !draft.sender.dm ? [] : [text("scene.raisingDC", parts)]),
  ];
  return { dc: sum(Object.values(dc)), notes: outcomeOf(sitting) ? [] : notes };
}

export function deathsPanels({ sender, now }: Draft, actor: ActorState): Panel[] {
  const { house, attributes } = actor.system;
  const minutes = Math.max(Math.floor((now.time - house.diedAt) / SECONDS.minute), 0);
  const fields = [
    field("deaths", "number", { value: house.deaths }),
    ...(house.deathCounted ? [field("deadFor", "number", { value: minutes })] : []),
  ];
  if (sender.dm && (actor.type === "character" || house.deaths))
    return [{ id: "deaths", label: "", edit: { command: "set-deaths", fields } }];
  const count = house.deaths - Number(house.deathCounted && attributes.death.concealed);
  return count > 0 ? [{ id: "deaths", label: "", notes: [text("scene.deaths", { count })] }] : [];
}

const Count = v.optional(whole().wrapped);
export const setDeaths = taking(
  { deaths: Count, deadFor: Count },
  (draft, uuid: string | undefined, { deaths, deadFor }) => {
    const { house } = draft.actor(uuid).system;
    house.deaths = deaths ?? house.deaths;
    if (deadFor !== undefined) house.diedAt = draft.now.time - deadFor * SECONDS.minute;
    draft.title = text("scene.field.deaths");
  },
);

export function kind(options: Options): RuleKind {
  return {
    name: "GRIT.rule.resurrection.name",
    icon: "ankh",
    roles: ["lead", "target"],
    raises: true,
    form: (draft, target, around) => (target && isKnownDead(target) ? raisingForm(draft, around) : undefined),
    suits: (actor) => knownRaising(actor) !== undefined,
    plan: planRaising,
    lacks: (sitting) => lacks(sitting, options),
    mayHelp: () => true,
    picks({ scene, rolls }, { uuid }) {
      const cast: Choice[] = uuid === scene.lead ? [{ id: CAST, label: `GRIT.scene.spell.${scene.item}` }] : [];
      return [...cast, ...rollChoices(rolls.some(({ actor }) => actor === uuid) ? [] : ANY_ROLL)];
    },
    way: (sitting, actor, pick) =>
      pick === CAST ? castWay(sitting, options) : { ...rollOf(actor, pick), dc: options.helpDC, round: 1 },
    standing: (sitting) => standing(sitting, options),
    settle(sitting, roll) {
      const { draft, lead, target } = manned(sitting);
      if (roll.pick !== CAST)
        return isSuccess(roll) ? draft.say(text("scene.eased", { count: options.perHelp })) : undefined;
      const { spell, raising } = termsOf(sitting, options);
      if (!spell) throw new Refusal("scene.lack.spell");
      roll.ends = isSuccess(roll) ? "success" : "failure";
      if (isSuccess(roll)) raise(draft, lead, spell, target, raising);
      draft.world.clock += castingSeconds(spell);
    },
  };
}
