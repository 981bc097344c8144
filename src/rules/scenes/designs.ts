import { SECONDS, text, type Text, type WorldHouse } from "../../core/index.ts";
import { bestFirst, isTrained, rollOf } from "./any-roll.ts";
import type { Cost } from "./costs.ts";
import { gathering } from "./gathering.ts";
import type { Kind } from "./kind.ts";
import { toolOf } from "./tools.ts";

export type Design = WorldHouse["sceneDesigns"][number];

function costOf({ payer, harm, amount, type, tool, save, saveDC }: Design): Cost | undefined {
  if (harm === "none") return undefined;
  const types = harm === "damage" ? [type] : undefined;
  return { payer, harm, amount, types, tool, save: save === "none" ? undefined : { ability: save, dc: saveDC } };
}

function risks({ harm, amount, type, tool, save, saveDC: dc }: Design, name: string): Text[] {
  if (harm === "none") return [];
  return [
    text(`scene.risk.${harm}`, { name, amount, tool, type: `GRIT.damage.${type}` }),
    ...(save === "none" ? [] : [text("scene.risk.save", { dc, save: `GRIT.title.save.${save}` })]),
  ];
}

/** A scene check that the DM has defined. */
export function designed(design: Design): Kind {
  const { id, name, rolls, tool, dc, needed, minutes, twenty, payer, result } = design;
  return {
    id,
    name,
    icon: "play",
    dm: true,
    roles: payer === "target" ? ["lead", "target"] : ["lead"],
    seconds: minutes * SECONDS.minute,
    form: () => [],
    suits: (actor) => (tool ? toolOf(actor, tool) !== undefined : isTrained(actor, rolls)),
    lacks: ({ lead }) => (tool && lead && !toolOf(lead, tool) ? ["tool"] : []),
    // Anyone can lend a hand with a plain ability check.
    mayHelp: (actor) => rolls.some((roll) => roll.startsWith("check.")) || isTrained(actor, rolls),
    cost: () => costOf(design),
    ...gathering({
      dc: () => dc,
      needed,
      twenty,
      notes: (sceneCheck) => risks(design, sceneCheck[payer]?.name ?? "?"),
      picks: (_sceneCheck, lead) => bestFirst(lead, rolls, toolOf(lead, tool)?.id),
      roll: (_sceneCheck, lead, pick) => rollOf(lead, pick, toolOf(lead, tool)?.id),
      complete: ({ draft }) => draft.say(...(result ? [text("title.item", { name: result })] : [])),
    }),
  };
}
