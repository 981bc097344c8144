import {
  daysSince,
  isDead,
  present,
  Refusal,
  registerRule,
  text,
  type ActorState,
  type Args,
  type Button,
  type Draft,
  type HeldBonus,
  type ItemState,
  type Line,
  type Panel,
  type RestKind,
  type Rolled,
  type RollRequest,
  type Rule,
  type View,
} from "../../core/index.ts";
import { abilityField, drugPanels, takeHold } from "./drugs.ts";
import {
  addConsequences,
  addSave,
  consequencesOf,
  dcOf,
  hampered,
  isPoisonProof,
  isSubstance,
  isUnder,
  POISON_SAVE,
  type Indulgence,
} from "./indulgence.ts";
import { HOUSE } from "./narcotics-state.ts";

type Options = { rise: number };
const DEPENDENT = 4;

/** There is one count and one stage for a creature, whichever narcotics it takes. */
function dosing({ rise }: Options): Indulgence {
  return {
    dc(actor, { system: { house: drug } }) {
      const works = drug.drugDC && drug.drugNarcotic && !isPoisonProof(actor);
      return works ? drug.drugDC + rise * actor.system.house.narcoticDoses : undefined;
    },
    take: take,
    fail: fail,
  };
}

function penaltiesOf(actor: ActorState): HeldBonus[] {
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

const isDue = (game: Draft, actor: ActorState) =>
  actor.system.house.narcoticSaveDue && !isDead(actor) && game.sender.owns(actor.uuid);

function take(draft: Draft, actor: ActorState, item: ItemState): void {
  const { house } = actor.system;
  house.narcoticDoses += 1;
  house.narcoticAt = present(draft);
  house.narcoticSaveDue = false;
  house.narcoticEffects = [...new Set([...house.narcoticEffects, takeHold(draft, actor, item)])];
  house.narcoticBase ||= item.system.house.drugDC;
}

function fail(draft: Draft, { system: { house } }: ActorState, { system: { house: drug } }: ItemState): void {
  if (house.narcoticStage < DEPENDENT)
    Object.assign(house, { narcoticBase: drug.drugDC, narcoticPenalty: drug.drugPenalty });
  house.narcoticStage = Math.min(house.narcoticStage + 1, DEPENDENT);
  house.narcoticAiling = house.narcoticStage < DEPENDENT;
  draft.say(text(`narcotic.stage${house.narcoticStage}`));
}

function getClean({ system: { house } }: ActorState): void {
  const clean = { narcoticStage: 1, narcoticDoses: 0, narcoticBase: 0, narcoticAiling: false, narcoticSaveDue: false };
  Object.assign(house, clean, { narcoticPenalty: "none", narcoticEffects: [] });
}

function cureButton(game: Draft, { uuid, system: { house } }: ActorState, { rise }: Options): Button {
  const dc = Math.max(house.narcoticBase + rise * house.narcoticDoses - daysSince(game, house.narcoticAt), 1);
  const roll: RollRequest = { ...POISON_SAVE, dc, title: "narcotic.title", consequence: { id: "get-clean" } };
  return { label: text("narcotic.save", { dc }), look: "main", actor: uuid, roll };
}

function healthPanel(game: Draft, actor: ActorState, options: Options): Panel {
  const { narcoticStage: stage, narcoticDoses: count, narcoticAt, narcoticAiling } = actor.system.house;
  return {
    id: "narcotics",
    label: text("rule.narcotics.name"),
    tags: [{ label: text("narcotic.stage", { stage }), look: penaltiesOf(actor).length ? "failure" : undefined }],
    notes: [
      ...(narcoticAiling || stage === DEPENDENT ? [text(`narcotic.stage${stage}`)] : []),
      text("narcotic.tally", { count, days: daysSince(game, narcoticAt) }),
    ],
    buttons: [
      ...(isDue(game, actor) ? [cureButton(game, actor, options)] : []),
      { label: text("drug.cure"), command: "narcotics-cure", dm: true },
    ],
  };
}

function saved(draft: Draft, roller: string, _args: Args, { success }: Rolled): void {
  const actor = draft.actor(roller);
  if (!actor.system.house.narcoticSaveDue) throw new Refusal("noSaveDue", { name: actor.name });
  actor.system.house.narcoticSaveDue = false;
  if (success) getClean(actor);
  draft.say(text(success ? "narcotic.clean" : "narcotic.notClean"));
}

function cure(draft: Draft, uuid: string | undefined): void {
  getClean(draft.actor(uuid));
  draft.title = text("narcotic.clean");
}

function itemPanels(view: View): Panel[] {
  return drugPanels(view, "narcotics", [
    { path: "house.drugNarcotic", label: "drugNarcotic" },
    abilityField("drugPenalty"),
  ]);
}

/** Each dose is a harder save, and failures lead in four stages to dependence. */
export const narcotics: Rule<Options> = {
  id: "narcotics",
  options: { rise: 1 },
  limits: { rise: { min: 0, max: 5 } },

  bonuses: penaltiesOf,
  on: {
    prepare(roll) {
      addSave(roll, this, dcOf(roll, dosing(this.options)));
    },
    card({ card, roll }) {
      addConsequences(card, roll, this, dcOf(roll, dosing(this.options)));
    },
    rested: ({ actor, kind }) => recover(actor, kind),
    downtime({ draft }) {
      for (const actor of draft.party()) recover(actor, "full");
    },
  },
  consequences() {
    return {
      ...consequencesOf(this, dosing(this.options)),
      "get-clean": saved,
    };
  },
  commands: () => ({ "narcotics-cure": { dm: true, run: cure } }),
  panels() {
    const { options } = this;
    return {
      health: ({ game, actor }) => (actor?.system.house.narcoticDoses ? [healthPanel(game, actor, options)] : []),
      screen({ game }) {
        // Below dependence nothing is pressing, and the save waits on the sheet.
        const lines = game
          .party()
          .filter((actor) => isDue(game, actor) && actor.system.house.narcoticStage === DEPENDENT)
          .map((actor): Line => ({ id: actor.uuid, label: actor.name, buttons: [cureButton(game, actor, options)] }));
        return lines.length ? [{ id: "dependence", label: text("narcotic.dependence"), lines }] : [];
      },
      item: (view) => (isSubstance(view.item) ? itemPanels(view) : []),
    };
  },
};

registerRule(narcotics, { topic: "vice", books: ["fiberverse"], position: 73, house: HOUSE });
