import {
  activeEffects,
  basic,
  canAct,
  EFFECT,
  isDying,
  Refusal,
  registerRule,
  text,
  type ActorState,
  type Rule,
} from "../../core/index.ts";

const AIDED = "GRIT.effect.aided";
const AID = basic("aid", { effects: [{ ...EFFECT, name: AIDED, lasts: { amount: 1, unit: "makerStart" } }] }, "trait");

/** A tally that the DM keeps hidden must not show through a missing button. */
const needsAid = (actor: ActorState) => isDying(actor) || actor.system.attributes.death.concealed;

/** Each helper gives the next death save one more d20. */
export const deathSaveAid: Rule = {
  id: "death-save-aid",
  options: {},
  basics: (actions) => [...actions, AID],
  on: {
    prepare({ actor, test }) {
      const helpers = test?.kind === "death" ? activeEffects(actor).filter(([, { name }]) => name === AIDED) : [];
      if (test && helpers.length) test.helpers = helpers.map(() => this.id);
    },
    card({ card, roll: { actor, item, test }, situation: { aims = [] } }) {
      for (const [effect, { name }] of test?.helpers ? activeEffects(actor) : [])
        if (name === AIDED) card.spends.push({ kind: "end", effect });
      if (item?.id !== AID.id) return;
      const standing = aims.find((aim) => !needsAid(aim.actor));
      if (!aims.length) throw new Refusal("noTarget");
      if (standing) throw new Refusal("notDying", { name: standing.token?.name ?? standing.actor.name });
    },
  },
  panels: () => ({
    turn({ actor, game }) {
      if (actor?.type !== "character" || !game.sender.owns(actor.uuid) || !canAct(actor)) return [];
      const fallen = game.reader.party().flatMap((uuid) => game.reader.actor(uuid) ?? []);
      const buttons = fallen.filter(needsAid).map(({ uuid, name }) => ({
        label: text("basic.aid.for", { name }),
        hint: text("rule.death-save-aid.hint"),
        icon: "hand-holding-heart",
        roll: { kind: "use" as const, item: AID.id },
        targets: [uuid],
      }));
      return buttons.length ? [{ id: "turn", label: "", buttons }] : [];
    },
  }),
};

registerRule(deathSaveAid, { topic: "dying", books: ["fiberverse"], position: 45 });
