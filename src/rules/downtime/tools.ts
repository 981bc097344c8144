import {
  identifierOf,
  itemCondition,
  text,
  toolTraining,
  type ActorState,
  type ItemOf,
  type PhysicalItem,
  type Rules,
  type Text,
} from "../../core/index.ts";
import { tradeWith } from "../growth/professions.ts";
import type { Choices } from "./fields.ts";

const SMITH = "smiths-tools";
const BY_MATERIAL: Partial<Record<PhysicalItem["system"]["material"], string>> = {
  paper: "calligraphers-supplies",
  cloth: "weavers-tools",
  rope: "weavers-tools",
  glass: "glassblowers-tools",
  leather: "leatherworkers-tools",
  wood: "woodcarvers-tools",
  bone: "woodcarvers-tools",
  stone: "masons-tools",
  other: "tinkers-tools",
};

export const isHealingPotion = (item: PhysicalItem) =>
  item.type === "consumable" && /^potion-of-(\w+-)?healing$/.test(identifierOf(item));

/** The identifier of the tool that usually makes or mends an item. */
export function toolFor(item: PhysicalItem): string {
  const { material } = item.system;
  if (isHealingPotion(item)) return "herbalism-kit";
  if (item.type === "consumable" && material === "glass") return "alchemists-supplies";
  return BY_MATERIAL[material] ?? SMITH;
}

function toolsOf(actor: ActorState, identifier?: string): ItemOf<"tool">[] {
  return actor.items
    .filter((item) => item.type === "tool")
    .filter((tool) => identifierOf(tool) === (identifier ?? identifierOf(tool)));
}

export function toolAtHand(actor: ActorState, identifier: string, rules: Rules): ItemOf<"tool"> | undefined {
  return toolsOf(actor, identifier).find((tool) => tool.system.quantity > 0 && !itemCondition(tool, rules).destroyed);
}

export function isTrainedWith(actor: ActorState, identifier: string): boolean {
  return toolTraining(actor, identifier) >= 1 || !!tradeWith(actor, identifier);
}

function toolName(actor: ActorState, identifier: string): string {
  const usual = [SMITH, "herbalism-kit", "alchemists-supplies", ...Object.values(BY_MATERIAL)].includes(identifier);
  return toolsOf(actor, identifier)[0]?.name ?? (usual ? `GRIT.project.tool.${identifier}` : identifier);
}

/** These tools, and then any other that the character has. */
export function toolChoices(actor: ActorState, ...first: string[]): Choices {
  const ids = new Set([...first.filter(Boolean), ...toolsOf(actor).map(identifierOf)]);
  return [...ids].map((id) => ({ id, label: toolName(actor, id) }));
}

export function missingTool(actor: ActorState, identifier: string, rules: Rules, trained: boolean): Text[] {
  const name = toolName(actor, identifier);
  return [
    ...(toolAtHand(actor, identifier, rules) ? [] : [text("project.missing.thing", { name })]),
    ...(!trained || isTrainedWith(actor, identifier) ? [] : [text("project.missing.training", { name })]),
  ];
}
