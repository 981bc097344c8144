import * as v from "valibot";
import {
  ABILITIES,
  DAMAGE_TYPES,
  parseFormula,
  Refusal,
  text,
  withArgs,
  withRow,
  type Button,
  type Draft,
  type Field,
} from "../../core/index.ts";
import { CHECKS, rollChoices } from "./any-roll.ts";
import type { Design } from "./designs.ts";
import { choiceOf, choicesOf, field } from "./forms.ts";
import { HARMS, sceneDesign, TWENTIES } from "./scene-checks-state.ts";

function formOf(design: Design): Field[] {
  const number = (name: "dc" | "needed" | "saveDC") => field(name, "number", { value: design[name], min: 1, max: 99 });
  const saves = [{ id: "none", label: text("scene.harm.none") }, ...choicesOf(ABILITIES, "ability")];
  return [
    field("name", "text", { value: design.name, wide: true }),
    field("rolls", "ticks", { value: design.rolls, choices: rollChoices(CHECKS) }),
    number("dc"),
    number("needed"),
    field("minutes", "number", { value: design.minutes }),
    field("tool", "text", { value: design.tool }),
    choiceOf("twenty", TWENTIES, "scene.twenty", design.twenty),
    choiceOf("harm", HARMS, "scene.harm", design.harm),
    field("amount", "text", { value: design.amount }),
    choiceOf("type", DAMAGE_TYPES, "damage", design.type),
    choiceOf("payer", ["lead", "target"], "scene.field", design.payer),
    field("save", "choice", { value: design.save, choices: saves }),
    number("saveDC"),
    field("result", "text", { value: design.result, wide: true }),
  ];
}

export function newDesign(): Button {
  const form = formOf(v.parse(v.object(sceneDesign), {}));
  return { label: text("scene.act.design"), icon: "plus", dm: true, command: "scene-design", form };
}

export function designButtons({ world }: Draft, id: string): Button[] {
  const design = world.house.sceneDesigns.find((one) => one.id === id);
  const tool = { look: "tool", args: { id } } as const;
  if (!design) return [];
  return [
    { ...tool, label: text("scene.act.edit"), icon: "pen", command: "scene-design", form: formOf(design) },
    { ...tool, label: text("ui.remove"), icon: "trash", command: "scene-forget" },
  ];
}

export const define = withArgs(
  { ...sceneDesign, rolls: v.array(v.picklist(CHECKS)) },
  (draft, _actor: unknown, design) => {
    const { house } = draft.world;
    if (!design.name || !design.rolls.length) throw new Refusal("scene.design");
    if (design.harm === "tool" && !design.tool) throw new Refusal("scene.designTool");
    if (design.harm !== "none") parseFormula(design.amount, {});
    house.sceneDesigns = withRow(house.sceneDesigns, { ...design, id: design.id || draft.newId() });
  },
);

export const forget = withArgs({ id: v.string() }, (draft, _actor: unknown, { id }) => {
  const { house } = draft.world;
  const design = house.sceneDesigns.find((one) => one.id === id);
  if (!design) throw new Refusal("gone");
  if (house.sceneChecks.some(({ kind }) => kind === id)) throw new Refusal("scene.inUse", { name: design.name });
  house.sceneDesigns = house.sceneDesigns.filter((one) => one !== design);
  draft.announce(text("scene.forgotten", { name: design.name })).only = [];
});
