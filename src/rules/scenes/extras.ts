import * as v from "valibot";
import {
  DiceTerms,
  Modifiers,
  prepare,
  proficiencyPart,
  Source,
  text,
  type Card,
  type Prepared,
  type RollRequest,
} from "../../core/index.ts";

export const ROLL_CONSEQUENCE = "scene-result";

export const OPEN_CONSEQUENCE = "scene-open";

/** What a scene check's roll has that a request cannot say. It travels in the arguments of the roll's consequence. */
export const Extras = v.object({
  /** What is rolled, such as a skill's name. */
  label: v.string(),
  /** A natural 1 fails, and a natural 20 succeeds. */
  natural: v.optional(v.boolean()),
  advantage: v.optional(v.array(Source)),
  spellCheck: v.optional(v.boolean()),
  /** The id of the item whose attack roll it is. */
  weapon: v.optional(v.string()),
  /** These come first among the card's bonus dice. */
  dice: v.optional(DiceTerms),
  modifiers: v.optional(Modifiers),
  /** The id of a spell that the roller pays for as if casting it. */
  casts: v.optional(v.string()),
});
export type Extras = v.InferOutput<typeof Extras>;

const Sent = v.object({ ...Extras.entries, scene: v.string(), name: v.string(), pick: v.string() });

export function extrasOf({ consequence }: Pick<RollRequest, "consequence">): v.InferOutput<typeof Sent> | undefined {
  const parsed = consequence?.id === ROLL_CONSEQUENCE ? v.safeParse(Sent, consequence.args) : undefined;
  return parsed?.success ? parsed.output : undefined;
}

/** An attack roll is made as a check, so that it deals nothing and meets a DC. */
function swing(roll: Prepared, item: string): void {
  const { actor, request } = roll;
  const { test, tags } = prepare(actor, { ...request, kind: "use", item, consequence: undefined }, actor.rules ?? []);
  if (test) Object.assign(roll, { tags, test: { ...test, kind: "check", dc: request.dc, critical: undefined } });
}

export function addExtras(roll: Prepared): void {
  const extras = extrasOf(roll.request);
  if (extras?.weapon) swing(roll, extras.weapon);
  const { actor, test } = roll;
  if (!extras || !test) return;
  const { name, label, advantage = [], dice = [], modifiers = [], spellCheck } = extras;
  roll.title = text("title.action", { name, action: label });
  if (spellCheck && !roll.proficient) {
    roll.proficient = true;
    test.modifiers = [
      ...test.modifiers.filter(({ source }) => source !== "halfProficiency"),
      proficiencyPart(actor, 1),
    ];
  }
  test.advantage.push(...advantage);
  test.dice.unshift(...dice);
  test.modifiers.push(...modifiers);
}

/**
 * A roll is recorded in the scene check at once, so that one who has yet to decide on a natural 1 cannot roll again.
 */
export function openRoll(card: Card): void {
  const extras = extrasOf(card);
  if (!extras || !card.consequence) return;
  const { scene, pick } = extras;
  card.consequence = { ...card.consequence, args: { ...card.consequence.args, card: card.id } };
  // It comes before any spell slot is spent, while the scene check is still as the roller saw it.
  card.spends.unshift({
    kind: "consequence",
    id: OPEN_CONSEQUENCE,
    args: { scene, pick, card: card.id, dc: card.test?.dc },
  });
}
