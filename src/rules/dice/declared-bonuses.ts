import * as v from "valibot";
import {
  bonusesOf,
  choiceId,
  choose,
  family,
  listOf,
  pickedValues,
  readChoice,
  Refusal,
  registerRule,
  ridersAtHand,
  text,
  withArgs,
  words,
  type ActorState,
  type Rule,
  type Values,
} from "../../core/index.ts";

const HOUSE = {
  actor: {
    /** Bonuses that only the DM has been told of, for the next roll that they fit. */
    declared: listOf(words()),
  },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
}

/** Dice and advantage that are otherwise offered once the die is seen. */
const TOO_LATE = ["inspiration", "adversity", "inspire-attack", "inspire-damage"];
const DIE = "inspiration";

const declaredId = (group: string) => choiceId({ kind: "pick", option: "declared", value: group });

/** What the creature could declare: what it adds to a hit, by the id of its group, and a die that it has been given. */
function declarable(actor: ActorState): { id: string; label: string }[] {
  const die = bonusesOf(actor, DIE).find(({ effect }) => effect);
  const riders = ridersAtHand(actor).map(({ group, name }) => ({ id: declaredId(group), label: name }));
  return die ? [...riders, { id: DIE, label: die.name }] : riders;
}

const spend = withArgs({ used: v.array(v.string()) }, (draft, roller: string, { used }) => {
  const { house } = draft.actor(roller).system;
  house.declared = house.declared.filter((id) => !used.includes(id));
});

const declare = withArgs({ bonus: v.string() }, (draft, uuid: string | undefined, { bonus }) => {
  const actor = draft.actor(uuid);
  const found = declarable(actor).find(({ id, label }) => id === bonus || label === bonus);
  if (!found) throw new Refusal("noSuchBonus", { name: actor.name, bonus });
  const { house } = actor.system;
  house.declared = [...new Set([...house.declared, found.id])];
  draft.announce(text("declare.title")).only = [actor.uuid];
  draft.say(text("declare.told", { name: actor.name, bonus: found.label }));
});

/** An optional bonus counts only if it was named before the roll, aloud or to the DM alone. */
export const declaredBonuses: Rule = {
  id: "declared-bonuses",
  options: {},
  rollOptions(actor, test) {
    const fits = (id: string) => (id === DIE ? test.inspiration !== undefined : test.kind === "attack");
    return declarable(actor)
      .filter(({ id }) => fits(id) && !actor.system.house.declared.includes(id))
      .map(({ id, label }) => ({ id, label: text("title.item", { name: label }), prompts: true }));
  },
  on: {
    card({ card, roll: { actor } }) {
      const first = family(card).find(({ test }) => test);
      const fits = (id: string) =>
        id === DIE ? first?.test?.inspiration : first?.riders?.some(({ group }) => id === declaredId(group));
      const used = actor.system.house.declared.filter(fits);
      if (!first || !used.length) return;
      for (const id of used) choose(first.choices, readChoice(id));
      card.spends.push({ kind: "consequence", id: "declared", args: { used } });
    },
    outcome({ outcome: { card }, withheld }) {
      const declared = pickedValues(card.choices, "declared");
      const undeclared = (card.riders ?? []).filter(({ group }) => !declared.includes(group));
      withheld.push(...TOO_LATE, ...undeclared.map(({ id }) => choiceId({ kind: "rider", id })));
    },
  },
  consequences: () => ({ declared: spend }),
  commands: () => ({ declare: { run: declare } }),
  panels: () => ({
    turn({ actor, game }) {
      if (!actor || !game.sender.owns(actor.uuid)) return [];
      const choices = declarable(actor).filter(({ id }) => !actor.system.house.declared.includes(id));
      const form = [{ name: "bonus", label: text("dialog.bonus"), kind: "choice" as const, choices }];
      const button = { label: text("declare.title"), icon: "user-secret", command: "declare", form };
      return choices.length ? [{ id: "turn", label: "", buttons: [button] }] : [];
    },
  }),
};

registerRule(declaredBonuses, { topic: "dice", books: ["tribute"], strict: true, position: 18, house: HOUSE });
