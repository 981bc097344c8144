import { basic } from "../../core/cards/basic-actions.ts";
import { activeEffects, canAct } from "../../core/creature/conditions.ts";
import { isDying } from "../../core/creature/dying.ts";
import type { ActorState } from "../../core/model/state.ts";
import { EFFECT } from "../../core/model/initial.ts";
import type { Rule } from "../../core/extension/rule.ts";
import { Refusal, text } from "../../core/base/text.ts";

const AIDED = "GRIT.effect.aided";
const AID = basic("aid", { effects: [{ ...EFFECT, name: AIDED, lasts: { amount: 1, unit: "makerStart" } }] }, "trait");

/** A tally that the DM keeps hidden must not show through a missing button. */
const needsAid = (actor: ActorState) => isDying(actor) || actor.system.attributes.death.concealed;

/** Each helper gives the next death save one more d20. */
export const deathSaveAid: Rule = {
  id: "death-save-aid",
  options: {},
  basics: (actions) => [...actions, AID],
  prepareRoll({ actor, test }) {
    const helpers = test?.kind === "death" ? activeEffects(actor).filter(([, { name }]) => name === AIDED) : [];
    if (test && helpers.length) test.helpers = helpers.map(() => this.id);
  },
  finishCard(card, { actor, item, test }, { aims = [] }) {
    for (const [effect, { name }] of test?.helpers ? activeEffects(actor) : [])
      if (name === AIDED) card.spends.push({ kind: "end", effect });
    if (item?.id !== AID.id) return;
    const standing = aims.find((aim) => !needsAid(aim.actor));
    if (!aims.length) throw new Refusal("noTarget");
    if (standing) throw new Refusal("notDying", { name: standing.token?.name ?? standing.actor.name });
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
