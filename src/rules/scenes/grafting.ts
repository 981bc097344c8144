import * as v from "valibot";
import {
  choice,
  flag,
  isPhysical,
  parseInput,
  registerRule,
  text,
  type ActorState,
  type Field,
  type ItemState,
  type Panel,
  type PhysicalItem,
  type Values,
} from "../../core/index.ts";
import { withActors } from "./active-check.ts";
import { isLost, partOf, partsOf, storePart } from "./body.ts";
import { choicesOf, field } from "./forms.ts";
import type { ActiveSceneCheck, RuleKind, SceneRule } from "./kind.ts";
import { OPERATION_LIMITS, type OperationOptions } from "./limits.ts";
import { operation } from "./operation.ts";
import { operationCommands } from "./surgery.ts";

export const GRAFT_SHAPES = ["none", "arm", "leg", "eye", "head", "torso", "other"] as const;

const HOUSE = {
  item: { graftShape: choice(GRAFT_SHAPES), graftProsthetic: flag() },
};

declare module "../../core/index.ts" {
  interface ItemHouse extends Values<typeof HOUSE.item> {}
}

/** A severed or prosthetic body part. It is grafted on, and never equipped. */
const isGraft = ({ system }: ItemState) => system.house.graftShape !== "none";

const NEW_PART = "new";

/** The parts that a creature carries, less those that are on its body. */
function sparesOf(actor: ActorState): PhysicalItem[] {
  const grafts = actor.items.filter(isPhysical).filter(isGraft);
  return grafts.filter(({ id, system }) => system.quantity > partsOf(actor).filter(({ item }) => item === id).length);
}

function spareOf({ scene, lead, target }: ActiveSceneCheck): { holder: ActorState; item: PhysicalItem } | undefined {
  return [target, lead]
    .flatMap((holder) => (holder ? sparesOf(holder).map((item) => ({ holder, item })) : []))
    .find(({ item }) => [item.uuid, item.name].includes(scene.item || item.uuid));
}

function graftForm(target: ActorState, holders: ActorState[]): Field[] | undefined {
  const spares = holders.flatMap(sparesOf);
  const fitting = partsOf(target).filter(({ shape }) => spares.some(({ system }) => system.house.graftShape === shape));
  const places = [
    ...fitting.filter(isLost),
    { id: NEW_PART, label: text("scene.newPart") },
    ...fitting.filter((part) => !isLost(part)),
  ];
  if (!spares.length) return undefined;
  return [
    field("item", "choice", { choices: spares.map(({ uuid, name }) => ({ id: uuid, label: name })) }),
    field("part", "choice", { choices: places.map(({ id, label }) => ({ id, label })) }),
  ];
}

function lacks(sceneCheck: ActiveSceneCheck): string[] {
  const { scene, target } = withActors(sceneCheck);
  const spare = spareOf(sceneCheck);
  if (!spare) return ["graft"];
  const place = partsOf(target).find(({ id }) => id === scene.part);
  return scene.part === NEW_PART || place?.shape === spare.item.system.house.graftShape ? [] : ["fit"];
}

/** Puts the graft on the target. The part that it replaces stops working, and is a spare again if it was a graft. */
function attach(sceneCheck: ActiveSceneCheck): void {
  const { draft, scene, target } = withActors(sceneCheck);
  const spare = spareOf(sceneCheck);
  if (!spare) return;
  const { holder, item } = spare;
  let { id } = item;
  if (holder !== target) {
    const stored = draft.stored(item);
    if (item.system.quantity > 1) item.system.quantity -= 1;
    else draft.removeItem(holder, item);
    ({ id } = draft.addItem(target, { ...stored, system: { ...stored.system, quantity: 1, container: "" } }));
  }
  const added = scene.part === NEW_PART;
  storePart(target, added ? scene.id : scene.part, {
    state: "wounded",
    origin: item.system.house.graftProsthetic ? "prosthetic" : "grafted",
    hindrance: "",
    item: id,
    name: added ? item.name : "",
  });
  draft.say(text("scene.grafted", { name: target.name, part: item.name }));
}

function itemPanels(item: ItemState): Panel[] {
  const shape = { path: "house.graftShape", label: "graftShape", choices: choicesOf(GRAFT_SHAPES, "body.shape") };
  const made = isGraft(item) ? [{ path: "house.graftProsthetic", label: "prosthetic" }] : [];
  return [{ id: "graft", label: "", stored: [shape, ...made] }];
}

function kind(options: OperationOptions): RuleKind {
  return {
    name: "GRIT.rule.grafting.name",
    icon: "puzzle-piece",
    roles: ["lead", "target"],
    form: ({ sender }, target, around) =>
      target &&
      graftForm(
        target,
        around.filter(({ uuid, type }) => type === "character" || sender.owns(uuid)),
      ),
    plan(sceneCheck, args) {
      const { scene, target } = withActors(sceneCheck);
      const given = parseInput(
        v.object({ item: v.optional(v.string(), ""), part: v.optional(v.string(), NEW_PART) }),
        args,
      );
      scene.part = given.part === NEW_PART ? NEW_PART : partOf(target, given.part).id;
      scene.item = given.item;
      scene.item = spareOf(sceneCheck)?.item.uuid ?? given.item;
    },
    ...operation(options, {
      skills: ["med", "slt", "arc", "nat"],
      types: ["piercing", "necrotic"],
      twenty: "twice",
      about(sceneCheck) {
        const { scene, target } = sceneCheck;
        const name = spareOf(sceneCheck)?.item.name;
        const place = target && partsOf(target).find(({ id }) => id === scene.part);
        return name ? [text("title.action", { name: place?.label ?? "GRIT.scene.newPart", action: name })] : [];
      },
      lacks,
      complete: attach,
    }),
  };
}

/** Replaces a part with a severed or prosthetic one, or adds it. The part is an item, which works once it is on. */
export const grafting: SceneRule<OperationOptions> = {
  id: "grafting",
  needs: ["scene-checks", "body-parts"],
  options: { dc: 25, successes: 4, minutes: 60, saveDC: 15, dice: 1, mishapDC: 20, mishapDice: 4 },
  limits: OPERATION_LIMITS,
  roleOf: (item) => (isGraft(item) ? "attached" : undefined),
  empowers: (item, actor) => partsOf(actor).some((part) => part.item === item.id && !isLost(part)),
  commands: operationCommands,
  panels: () => ({ item: ({ item, game }) => (game.sender.dm && item?.type === "gear" ? itemPanels(item) : []) }),
  kind: kind,
};

registerRule(grafting, { topic: "scenes", books: ["scenes"], position: 57, house: HOUSE });
