import * as v from "valibot";
import { same } from "../changes.ts";
import type { Draft } from "../draft.ts";
import type { Rules } from "../rule.ts";
import { Refusal } from "../text.ts";
import { undo } from "../undo.ts";
import { buttonsOf, hasTargets, type Button } from "./buttons.ts";
import { Card, VERDICTS, type Target } from "./card.ts";
import { distinctTargets } from "./create.ts";
import { effectsOf, perform } from "./effects.ts";
import { resolve } from "./resolve.ts";
import { defensesOf } from "./targets.ts";

export const Press = v.object({
  id: v.string(),
  /** The one target that the press is for. */
  target: v.optional(v.string()),
  /** With "verdict" and "amount": the DM's word. Leaving it out goes back to the dice. */
  verdict: v.optional(v.picklist(VERDICTS)),
  amount: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0))),
  /** With "apply": creatures to add to the card. */
  add: v.optional(Card.entries.targets),
  /** The targets that the press may touch, when not all. */
  only: v.optional(v.array(v.string())),
});
export type Press = v.InferOutput<typeof Press>;

const OPPOSITES: Record<string, string[]> = {
  advantage: ["disadvantage"],
  disadvantage: ["advantage"],
  straight: ["advantage", "disadvantage"],
  success: ["failure"],
  failure: ["success"],
};

/** Who may make this press. On a new card, "settle" writes what it does to its roller, and "deal" its rows too. */
export function presser(card: Card, press: Press, rules: Rules, draft: Draft): Button["by"] | undefined {
  if (press.id === "settle") return "roller";
  if (press.id === "deal") return "applier";
  if (press.id === "verdict" || press.id === "amount") return "dm";
  const outcome = resolve(card, rules, draft.findActor(card.actor.uuid));
  const button = Object.values(buttonsOf(card, outcome, rules))
    .flat()
    .find(({ id }) => id === press.id);
  if (button) return button.by;
  // Applying or undoing twice is harmless, and two people may well press at once.
  if (press.id === "apply" || press.id === "undo") return hasTargets(card) ? "applier" : "dm";
  return undefined;
}

function choose(card: Card, id: string): void {
  const dropped = [id, ...(OPPOSITES[id] ?? [])];
  card.choices = card.choices.filter((choice) => !dropped.includes(choice));
  if (id !== "straight") card.choices.push(id);
}

function pressed(card: Card, press: Press): Target[] {
  const targets = card.targets.filter(({ uuid }) => press.only?.includes(uuid) ?? true);
  if (press.target === undefined) return targets;
  const target = targets.find(({ uuid }) => uuid === press.target);
  if (!target) throw new Refusal("notATarget");
  return [target];
}

function apply(draft: Draft, card: Card, press: Press, rules: Rules): void {
  card.void = undefined;
  if (card.blind) choose(card, "revealed");
  if (resolve(card, rules).waiting) choose(card, "keep");
  if (!hasTargets(card)) return;
  const known = new Set(card.targets.map(({ uuid }) => uuid));
  card.targets = distinctTargets([...card.targets, ...(press.add ?? []).filter(({ uuid }) => !known.has(uuid))]);
  if (!card.targets.length) throw new Refusal("noTarget");
  deal(draft, card, press);
}

/** A row that misses is marked too, so that it lands if a later choice makes it hit. */
function deal(draft: Draft, card: Card, press: Press): void {
  for (const target of pressed(card, press)) {
    if (target.applied) continue;
    const actor = draft.findActor(target.uuid);
    if (actor) target.defenses = defensesOf(actor);
    target.applied = true;
  }
}

function change(draft: Draft, card: Card, press: Press, rules: Rules): void {
  switch (press.id) {
    case "settle":
      return;
    case "deal":
      return deal(draft, card, press);
    case "apply":
      return apply(draft, card, press, rules);
    case "undo":
      for (const target of pressed(card, press)) target.applied = undefined;
      // An attack was made whatever came of it. A potion that healed nobody was not drunk.
      if (card.test?.kind !== "attack" && !card.targets.some((target) => target.applied)) card.void = true;
      if (!hasTargets(card)) card.void = true;
      return;
    case "refund":
      for (const target of card.targets) target.applied = undefined;
      card.void = true;
      return;
    case "verdict":
      for (const target of pressed(card, press)) target.verdict = press.verdict;
      return;
    case "amount":
      for (const target of pressed(card, press)) target.amount = press.amount;
      return;
    default:
      choose(card, press.id);
  }
}

/** Makes the game agree with the card: takes back what no longer follows from it, then writes what now does. */
function settle(draft: Draft, card: Card, rules: Rules): void {
  const wanted = effectsOf(card, resolve(card, rules), rules);
  const stale = card.done.filter(({ effect }) => !wanted.some((other) => same(other, effect)));
  for (const { receipt } of stale.toReversed()) undo(draft, receipt);
  card.done = card.done.filter((done) => !stale.includes(done));
  for (const effect of wanted.filter((other) => !card.done.some((done) => same(done.effect, other)))) {
    let events: Card["done"][number]["events"] = [];
    const receipt = draft.record(() => (events = perform(draft, card, effect)));
    card.done.push({ effect, receipt, events });
  }
}

/** The card after a press, with the draft changed to match. `rules` are the card's own. */
export function pressCard(draft: Draft, before: Card, press: Press, rules: Rules): Card {
  const card = JSON.parse(JSON.stringify(before)) as Card;
  for (const [key, faces] of Object.entries(draft.dice)) card.dice[key] = [...(card.dice[key] ?? []), ...faces];
  change(draft, card, press, rules);
  settle(draft, card, rules);
  return card;
}
