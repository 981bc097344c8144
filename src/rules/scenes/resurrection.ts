import * as v from "valibot";
import {
  canPay,
  createCard,
  flag,
  identifierOf,
  moment,
  pay,
  Refusal,
  registerRule,
  SECONDS,
  signed,
  sum,
  text,
  whole,
  withArgs,
  type ActorState,
  type Card,
  type Draft,
  type Panel,
  type Prepared,
  type Rule,
  type Situation,
  type Use,
  type Values,
} from "../../core/index.ts";
import { isSuccess, outcomeOf, withActors } from "./active-check.ts";
import { ANY_ROLL, rollChoices, rollOf, spellCheck } from "./any-roll.ts";
import { countDeath, isKnownDead, RAISINGS } from "./deaths.ts";
import { extrasOf } from "./extras.ts";
import { field } from "./forms.ts";
import type { ActiveSceneCheck, Choice, RuleKind, SceneRule, Standing, Way } from "./kind.ts";
import { castingSeconds, raise } from "./raising.ts";
import { openScene, planRaising, raisingForm } from "./resurrection-start.ts";
import { knownRaising, termsOf } from "./resurrection-terms.ts";
import { REMAINS } from "./scene-checks-state.ts";

const HOUSE = {
  actor: {
    deaths: whole(),
    diedAt: moment(),
    /** Whether `deaths` and `diedAt` include a death that it has not come back from. */
    deathCounted: flag(),
  },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
}

const OPTIONS = {
  dc: 10,
  perDeath: 2,
  helpDC: 15,
  perHelp: 2,
  late: "harder",
  revivifyDC: 4,
  revivifyLimit: 1,
  revivifyPrice: 500,
  raiseDC: 2,
  raiseLimit: 1,
  raisePrice: 1000,
  reincarnateDC: 2,
  reincarnateLimit: 1,
  reincarnatePrice: 1000,
  resurrectionDC: 0,
  resurrectionLimit: 10,
  resurrectionPrice: 2000,
  trueDC: -2,
  trueLimit: 10,
  truePrice: 100_000,
};
export type Options = typeof OPTIONS;

const LIMITS: Rule["limits"] = {
  dc: { min: 1, max: 30 },
  perDeath: { min: 0, max: 10 },
  helpDC: { min: 1, max: 30 },
  perHelp: { min: 0, max: 10 },
  late: ["harder", "refused"],
  ...Object.fromEntries(
    Object.values(RAISINGS).flatMap(({ option }) => [
      [`${option}DC`, { min: -20, max: 20 }],
      [`${option}Limit`, { min: 1, max: 1000 }],
      [`${option}Price`, { min: 0, max: 1_000_000 }],
    ]),
  ),
};

/** Marks the casting that the challenge pays for, as against one from the sheet. */
const IN_CHALLENGE = "resurrection";
const RAISING_CONSEQUENCE = "scene-raising";

const paidFor = (item: string): Use => ({ kind: "use", item, choices: [IN_CHALLENGE] });

/** Casting such a spell from the sheet only opens the challenge, whose last roll pays for it. */
function openChallenge(card: Card, { item, usage, request }: Prepared, { aims = [] }: Situation): void {
  if (item?.type !== "spell" || usage?.action.pay.with === "none" || request.choices?.includes(IN_CHALLENGE)) return;
  const spell = identifierOf(item);
  if (!Object.hasOwn(RAISINGS, spell)) return;
  const target = aims.find(({ actor }) => isKnownDead(actor))?.actor.uuid;
  if (!target) throw new Refusal("scene.byChallenge", { name: item.name });
  const unmade = { damage: undefined, effects: undefined, cures: undefined, watchers: undefined, level: undefined };
  Object.assign(card, unmade, {
    spends: [],
    targets: [],
    consequence: { id: RAISING_CONSEQUENCE, args: { spell, target } },
  });
}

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

function lacks(sceneCheck: ActiveSceneCheck, options: Options): string[] {
  const { draft, scene, lead } = withActors(sceneCheck);
  const { raising, spell, payer, price, late } = termsOf(sceneCheck, options);
  if (late && options.late === "refused") return ["time"];
  return [
    ...(spell ? castingLacks(draft, lead, spell.id) : ["spell"]),
    ...(REMAINS.indexOf(scene.remains) > REMAINS.indexOf(raising.needs) ? ["body"] : []),
    ...(payer && canPay(payer.system.currency, price) ? [] : ["price"]),
  ];
}

function castWay(sceneCheck: ActiveSceneCheck, options: Options): Way | undefined {
  const { draft, lead } = withActors(sceneCheck);
  const { spell, payer, price, dc } = termsOf(sceneCheck, options);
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

function standing(sceneCheck: ActiveSceneCheck, options: Options): Standing {
  const { draft, scene } = sceneCheck;
  const { dc, payer, price } = termsOf(sceneCheck, options);
  const parts = {
    ...Object.fromEntries(Object.entries(dc).map(([name, value]) => [name, signed(value)])),
    base: dc.base,
  };
  const notes = [
    text("scene.risk.raising", { spell: `GRIT.scene.spell.${scene.item}`, name: payer?.name ?? "?", price }),
    ...(scene.secret && !draft.sender.dm ? [] : [text("scene.raisingDC", parts)]),
  ];
  return { dc: sum(Object.values(dc)), notes: outcomeOf(sceneCheck) ? [] : notes };
}

function deathsPanels({ sender, now }: Draft, actor: ActorState): Panel[] {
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
const setDeaths = withArgs(
  { deaths: Count, deadFor: Count },
  (draft, uuid: string | undefined, { deaths, deadFor }) => {
    const { house } = draft.actor(uuid).system;
    house.deaths = deaths ?? house.deaths;
    if (deadFor !== undefined) house.diedAt = draft.now.time - deadFor * SECONDS.minute;
    draft.title = text("scene.field.deaths");
  },
);

function kind(options: Options): RuleKind {
  return {
    name: "GRIT.rule.resurrection.name",
    icon: "ankh",
    roles: ["lead", "target"],
    raises: true,
    form: (draft, target, around) => (target && isKnownDead(target) ? raisingForm(draft, around) : undefined),
    suits: (actor) => knownRaising(actor) !== undefined,
    plan: planRaising,
    lacks: (sceneCheck) => lacks(sceneCheck, options),
    mayHelp: () => true,
    picks({ scene, rolls }, { uuid }) {
      const cast: Choice[] = uuid === scene.lead ? [{ id: CAST, label: `GRIT.scene.spell.${scene.item}` }] : [];
      return [...cast, ...rollChoices(rolls.some(({ actor }) => actor === uuid) ? [] : ANY_ROLL)];
    },
    way: (sceneCheck, actor, pick) =>
      pick === CAST ? castWay(sceneCheck, options) : { ...rollOf(actor, pick), dc: options.helpDC, round: 1 },
    standing: (sceneCheck) => standing(sceneCheck, options),
    settle(sceneCheck, roll) {
      const { draft, lead, target } = withActors(sceneCheck);
      if (roll.pick !== CAST)
        return isSuccess(roll) ? draft.say(text("scene.eased", { count: options.perHelp })) : undefined;
      const { spell, raising } = termsOf(sceneCheck, options);
      if (!spell) throw new Refusal("scene.lack.spell");
      roll.ends = isSuccess(roll) ? "success" : "failure";
      if (isSuccess(roll)) raise(draft, lead, spell, target, raising);
      draft.world.clock += castingSeconds(spell);
    },
  };
}

/** Raising the dead takes a check, which each death makes harder and each friend's plea easier. */
export const resurrection: SceneRule<Options> = {
  id: "resurrection",
  needs: ["scene-checks"],
  options: OPTIONS,
  limits: LIMITS,
  on: {
    lifeOrDeath({ actor, time }) {
      if (actor.type === "character" || actor.system.house.deaths || actor.system.house.petOf) countDeath(actor, time);
    },
    card({ card, roll, situation }) {
      const casts = extrasOf(card)?.casts;
      if (!casts) return openChallenge(card, roll, situation);
      const { spends } = createCard(roll.actor, paidFor(casts), situation, roll.actor.rules ?? []);
      card.spends.push(...spends.filter(({ kind }) => kind !== "end"));
    },
  },
  consequences: () => ({ [RAISING_CONSEQUENCE]: openScene }),
  commands: () => ({ "set-deaths": { dm: true, run: setDeaths } }),
  panels: () => ({ health: ({ game, actor }) => (actor ? deathsPanels(game, actor) : []) }),
  kind: kind,
};

registerRule(resurrection, { topic: "scenes", books: ["fiberverse"], position: 61, house: HOUSE });
