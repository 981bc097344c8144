import { getProperty } from "dot-prop";
import * as v from "valibot";
import {
  decimal,
  isPhysical,
  Refusal,
  registerRule,
  text,
  whole,
  withArgs,
  words,
  type ActorState,
  type Draft,
  type ItemState,
  type Line,
  type Values,
} from "../../core/index.ts";
import { granting, GRANTS, held, isKind, isNamed, type GrowthRule } from "../growth/granting.ts";
import { featureForm, heldPanel, stored } from "../growth/views.ts";
import { needsFormula } from "./crafting.ts";
import { MOST_WEEKS } from "./downtime-state.ts";
import { handOver, patternOf } from "./goods.ts";
import { progressOf } from "./progress.ts";
import type { Job, Kind, ProjectRule } from "./project.ts";

const HOUSE = {
  item: {
    /** A uuid, or one of our entries as "items/Bag of Holding". */
    formulaMakes: words(),
    formulaGold: decimal(),
    formulaWeeks: whole(0, 0, MOST_WEEKS),
    /** The name of the exotic material. */
    formulaMaterial: words(),
  },
};

declare module "../../core/index.ts" {
  interface ItemHouse extends Values<typeof HOUSE.item> {}
}

const madeBy = (game: Draft, { system: { house } }: ItemState) =>
  house.formulaMakes ? (game.reader.entry(house.formulaMakes) as ItemState | undefined) : undefined;

/** A plan's `what` is the name of its formula. */
const formulaOf = ({ actor, project }: Job) =>
  held(actor, "formula").find(({ name }) => name === project.what)?.system.house;

const stockOf = (actor: ActorState, name: string) =>
  actor.items.filter(isPhysical).find((item) => isNamed(item, name) && item.system.quantity > 0);

const kind = (): Kind => ({
  icon: "wand-magic-sparkles",
  fromItem(item, actor, game) {
    const isFormula = isKind(item, ["formula"]);
    if (!isFormula && !(isPhysical(item) && needsFormula(item))) return undefined;
    const formula = held(actor, "formula").find((own) => (isFormula ? own : madeBy(game, own))?.name === item.name);
    if (!formula) throw new Refusal("noFormula", { name: actor.name, item: item.name });
    const made = madeBy(game, formula);
    if (!made || !isPhysical(made)) throw new Refusal("formulaMakes", { name: formula.name });
    return { name: made.name, img: made.img, item: patternOf(made), what: formula.name };
  },
  fields: () => [],
  terms: (job) => ({ weeks: formulaOf(job)?.formulaWeeks ?? 0, gold: formulaOf(job)?.formulaGold ?? 0 }),
  missing(job) {
    const formula = formulaOf(job);
    if (!formula) return [text("project.missing.thing", { name: job.project.what })];
    const name = formula.formulaMaterial;
    return name && !progressOf(job).started && !stockOf(job.actor, name)
      ? [text("project.missing.thing", { name })]
      : [];
  },
  isHandiwork: () => true,
  onStart(job) {
    const stock = stockOf(job.actor, formulaOf(job)?.formulaMaterial ?? "");
    if (stock) stock.system.quantity -= 1;
  },
  onFinish: handOver,
});

function about({ uuid, system: { house } }: ItemState): Pick<Line, "tags" | "buttons"> {
  const { formulaWeeks: count, formulaGold: gold, formulaMaterial: material } = house;
  const labels = [text("project.term.weeks", { count }), text("project.term.gold", { gold }), material];
  return {
    tags: labels.filter(Boolean).map((label) => ({ label })),
    buttons: [{ label: text("project.plan"), command: "project-plan", args: { dropped: uuid } }],
  };
}

const setResult = withArgs({ formula: v.string(), dropped: v.string() }, (draft, _actor: unknown, args) => {
  const made = draft.reader.entry(args.dropped) as ItemState | undefined;
  if (!made || !isPhysical(made)) throw new Refusal("formulaMakes", { name: draft.item(args.formula).name });
  // The sheet shows what is stored, and an entry of our own pack can be stored by its name.
  const byName = `items/${made.name}`;
  const isOurs = getProperty(draft.reader.entry(byName), "extras._stats.compendiumSource") === args.dropped;
  draft.item(args.formula).system.house.formulaMakes = isOurs ? byName : args.dropped;
  draft.title = text("project.formulaMakes", { name: made.name });
  draft.say(draft.title);
});

/** A formula fixes the cost, the weeks and an exotic material. Neither helpers nor rolls shorten the work. */
export const magicCrafting: ProjectRule & GrowthRule = {
  id: "magic-crafting",
  needs: ["downtime"],
  options: {},
  ...granting("formula"),
  project: kind,
  commands: () => ({ ...GRANTS, "formula-makes": { dm: true, run: setResult } }),
  panels() {
    return {
      career: (view) => heldPanel(this, view, {}, about),
      item: (view) =>
        featureForm(this, view, {
          stored: stored("formulaMakes", "formulaGold", "formulaWeeks", "formulaMaterial"),
          drop: { label: text("project.dropResult"), command: "formula-makes", args: { formula: view.item?.uuid } },
        }),
    };
  },
};

registerRule(magicCrafting, { topic: "downtime", books: ["tribute"], position: 77, house: HOUSE });
