import * as v from "valibot";
import {
  abilityModifier,
  ADJACENT,
  Args,
  basic,
  canAct,
  checkBasis,
  Choices,
  highest,
  keysOf,
  reachOf,
  Refusal,
  SIZES,
  stanceOf,
  testOf,
  text,
  withArgs,
  withRequested,
  type ActorState,
  type Aim,
  type Button,
  type Card,
  type Draft,
  type Field,
  type Listeners,
  type Offer,
  type Options,
  type Outcome,
  type Panel,
  type Panels,
  type Prepared,
  type Rolled,
  type Row,
  type Rule,
  type Situation,
} from "../../core/index.ts";

/**
 * A contest that has been won, as its result is worked out. `picks` are the card's notes, and `choices` its choices.
 */
export interface Won {
  draft: Draft;
  actor: ActorState;
  target: ActorState;
  margin: number;
  /** One, and one more for each `step` of the margin. */
  degrees: number;
  picks: Args;
  choices: Choices;
  damage: number;
  roll: Rolled;
}

/** `step` is the margin for each further degree, where a maneuver has degrees. */
export type Stepped = Options & { step?: number };

/** What sets one maneuver apart from the rest. */
export interface Maneuver<O extends Stepped> {
  id: string;
  options: O;
  limits?: Rule["limits"];
  needs?: string[];
  /** It replaces one melee attack, where the others take an action. */
  attack?: boolean;
  /** It may use Dexterity. */
  nimble?: boolean;
  /** The target may be one size larger at most. */
  sized?: boolean;
  /** What is named before the roll. With nothing to choose from, the maneuver cannot be tried. */
  pick?(actor: ActorState, target: ActorState): Field & { choices: NonNullable<Field["choices"]> };
  /** The weapons that it can be done with. */
  with?(actor: ActorState): NonNullable<Field["choices"]>;
  reach?(actor: ActorState): number;
  finish?(card: Card, roll: Prepared, aim: Aim, options: O): void;
  offers?(outcome: Outcome, won: Row | undefined, options: O): Offer[];
  land(won: Won, options: O): Args | void;
  /** What else its rule has. These join the parts that every maneuver has. */
  more?: Partial<Omit<Rule<O>, "on">> & { on?: Pick<Listeners, "card"> };
}

export const STEP = { options: { step: 5 }, limits: { step: { min: 1, max: 20 } } };

const rank = (actor: ActorState) => keysOf(SIZES).indexOf(actor.system.traits.size);
export const isTooLarge = (actor: ActorState, target: ActorState) => rank(target) > rank(actor) + 1;

/** One row of buttons for all maneuvers, shown while one creature is targeted. */
export function againstTarget(buttonFor: (actor: ActorState, target: ActorState) => Button | undefined): Panels {
  return {
    play(view): Panel[] {
      const { actor, game } = view;
      const [target, second] = actor && game.sender.owns(actor.uuid) ? view.targets() : [];
      const button =
        actor && target && !second && target.uuid !== actor.uuid && canAct(actor) && buttonFor(actor, target);
      return button ? [{ id: "maneuvers", label: text("maneuver.heading"), buttons: [button] }] : [];
    },
  };
}

export function soleTarget({ aims: [aim, second] = [] }: Situation, { uuid }: ActorState): Aim {
  if (!aim || second || aim.actor.uuid === uuid) throw new Refusal("oneTarget");
  return aim;
}

/** By how much the attacker won, or nothing if they did not. It is 0 against a defender who steps aside. */
export function marginOf({ test, save, affected }: Row): number | undefined {
  if (!affected || !test) return undefined;
  return save?.test ? Math.max(test.total - save.test.total, 0) : 0;
}

const Landing = { margin: v.number(), picks: Args, choices: Choices, damage: v.number() };

/** d20 + Strength + proficiency against the better of Athletics and Acrobatics. A tie fails. */
export function contest<O extends Stepped>(maneuver: Maneuver<O>): Rule<O> {
  const { id, options, limits, needs } = maneuver;
  const item = basic(id, { kind: "check", check: { skill: "", contest: true }, range: { value: 0, long: 0 } }, "trait");
  const isIt = ({ notes }: Card) => notes?.maneuver === id;
  return {
    ...maneuver.more,
    id,
    options,
    limits: { ...(options.step && STEP.limits), ...limits },
    needs,
    basics: (actions, actor) => [...(maneuver.more?.basics?.(actions, actor) ?? actions), item],
    on: {
      prepare(roll) {
        const { actor, test, usage } = roll;
        if (roll.item?.id !== item.id || !test || !usage) return;
        const quicker = maneuver.nimble && abilityModifier(actor, "dex") > abilityModifier(actor, "str");
        const ability = quicker ? "dex" : "str";
        const basis = checkBasis(actor, ability, actor.rules ?? [], 1);
        roll.tags = basis.tags;
        roll.test = withRequested(testOf(actor, "check", basis, actor.rules ?? []), actor, roll.request);
      },
      card({ card, roll, situation }) {
        maneuver.more?.on?.card?.({ card, roll, situation });
        if (roll.item?.id !== item.id) return;
        const { actor, usage } = roll;
        const aim = soleTarget(situation, actor);
        const name = aim.token?.name ?? aim.actor.name;
        const reach = maneuver.reach?.(actor) ?? Math.max(reachOf(actor), ADJACENT);
        if (maneuver.sized && isTooLarge(actor, aim.actor)) throw new Refusal("tooLarge", { name });
        if ((aim.distance ?? 0) > reach) throw new Refusal("outOfReach", { name, feet: reach });
        const field = maneuver.pick?.(actor, aim.actor);
        const asked = usage?.request.pick;
        const picked = field?.choices.find(
          (choice) => asked === undefined || choice.id === asked || choice.label === asked,
        );
        if (field && !picked) throw new Refusal(`maneuver.${id}`, { name });
        const label = picked && (typeof picked.label === "string" ? picked.label : `GRIT.${picked.label.key}`);
        if (label) card.title = text("title.action", { name: item.name, action: label });
        const allowance = situation.game && stanceOf(situation.game, actor)?.left;
        Object.assign(card, {
          ruleOnTargets: "also",
          provokes: "targets",
          notes: { maneuver: id, pick: picked?.id, allowance },
        });
        if (card.activation && maneuver.attack)
          Object.assign(card.activation, { attack: true, per: highest(actor, "attacks")?.value });
        maneuver.finish?.(card, roll, aim, this.options);
      },
      outcome({ outcome, offers }) {
        if (!isIt(outcome.card)) return;
        const won = outcome.rows.find((row) => marginOf(row) !== undefined);
        offers.push(...(maneuver.offers?.(outcome, won, this.options) ?? []));
      },
      target({ card, row, operations }) {
        const margin = isIt(card) ? marginOf(row) : undefined;
        if (margin === undefined) return;
        const args = { margin, picks: card.notes ?? {}, choices: { ...card.choices }, damage: row.amount };
        const roll = row.test && { face: row.test.face, total: row.test.total };
        operations.push({ kind: "consequence", id, target: row.target?.uuid, args, roll });
      },
    },
    consequences() {
      const land = withArgs(Landing, (draft, roller: string, args, roll: Rolled) => {
        const degrees = 1 + Math.floor(args.margin / (this.options.step ?? Infinity));
        const won = { ...args, draft, degrees, roll, actor: draft.actor(roller), target: draft.actor(roll.target) };
        return maneuver.land(won, this.options);
      });
      return { ...maneuver.more?.consequences?.(), [id]: land };
    },
    panels: () => ({
      ...maneuver.more?.panels?.(),
      ...againstTarget((actor, target) => {
        const field = maneuver.pick?.(actor, target);
        if ((maneuver.sized && isTooLarge(actor, target)) || field?.choices.length === 0) return undefined;
        const choices = maneuver.with?.(actor) ?? [];
        const weapon = { name: "weapon", label: text("tag.weapon"), kind: "choice" as const, choices };
        const roll = { kind: "use" as const, item: item.id };
        return {
          label: item.name,
          hint: text(`rule.${id}.hint`),
          roll,
          form: field && [field, ...(choices.length > 1 ? [weapon] : [])],
        };
      }),
    }),
  };
}
