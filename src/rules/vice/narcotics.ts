import type { Held } from "../../core/bonuses.ts";
import type { Draft } from "../../core/draft.ts";
import { isDead } from "../../core/dying.ts";
import type { ActorState } from "../../core/model.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { Line } from "../../core/panel.ts";
import type { RestKind } from "../../core/rest.ts";
import type { Rule } from "../../core/rule.ts";
import { text } from "../../core/text.ts";
import {
  addDeeds,
  addSave,
  dcOf,
  deedsOf,
  hampered,
  isPoisonProof,
  isSubstance,
  isUnder,
  type Indulgence,
} from "./indulgence.ts";

const work = onDemand(() => import("./narcotics-work.ts"));

export type Options = { rise: number };
export const DEPENDENT = 4;

/** There is one count and one stage for a creature, whichever narcotics it takes. */
function dosing({ rise }: Options): Indulgence {
  return {
    dc(actor, { system: { house: drug } }) {
      const works = drug.drugDC && drug.drugNarcotic && !isPoisonProof(actor);
      return works ? drug.drugDC + rise * actor.system.house.narcoticDoses : undefined;
    },
    take: work.take,
    fail: work.fail,
  };
}

export function penaltiesOf(actor: ActorState): Held[] {
  const { narcoticStage, narcoticAiling, narcoticPenalty, narcoticEffects } = actor.system.house;
  const craves = narcoticStage === DEPENDENT && !isUnder(actor, narcoticEffects);
  const further = craves && narcoticPenalty !== "none" ? hampered(narcoticPenalty) : [];
  const name = craves ? "GRIT.narcotic.dependence" : "GRIT.rule.narcotics.name";
  return craves || narcoticAiling ? [...hampered("con"), ...further].map((one) => ({ ...one, name })) : [];
}

/** The penalty passes, but the stage stays until the creature gets clean. */
function recover({ system: { house } }: ActorState, kind: RestKind): void {
  if (kind !== "short" || house.narcoticStage < 3) house.narcoticAiling = false;
  if (kind === "full" && house.narcoticDoses) house.narcoticSaveDue = true;
}

export const isDue = (game: Draft, actor: ActorState) =>
  actor.system.house.narcoticSaveDue && !isDead(actor) && game.sender.owns(actor.uuid);

/** Each dose is a harder save, and failures lead in four stages to dependence. */
export const narcotics: Rule<Options> = {
  id: "narcotics",
  options: { rise: 1 },
  limits: { rise: { min: 0, max: 5 } },

  bonuses: penaltiesOf,
  prepareRoll(roll) {
    addSave(roll, this, dcOf(roll, dosing(this.options)));
  },
  finishCard(card, roll) {
    addDeeds(card, roll, this, dcOf(roll, dosing(this.options)));
  },
  deeds() {
    return {
      ...deedsOf(this, dosing(this.options)),
      "get-clean": work.saved,
    };
  },
  onRest: recover,
  onDowntime(draft) {
    for (const actor of draft.party()) recover(actor, "full");
  },
  commands: () => ({ "narcotics-cure": { dm: true, run: work.cure } }),
  panels() {
    const { options } = this;
    return {
      health: ({ game, actor }) => (actor?.system.house.narcoticDoses ? [work.healthPanel(game, actor, options)] : []),
      screen({ game }) {
        // Below dependence nothing is pressing, and the save waits on the sheet.
        const lines = game
          .party()
          .filter((actor) => isDue(game, actor) && actor.system.house.narcoticStage === DEPENDENT)
          .map((actor): Line => ({ id: actor.uuid, label: actor.name, acts: [work.cureAct(game, actor, options)] }));
        return lines.length ? [{ id: "dependence", label: text("narcotic.dependence"), lines }] : [];
      },
      item: (view) => (isSubstance(view.item) ? work.itemPanels(view) : []),
    };
  },
};
