import { setToolTraining, toolTraining } from "../../core/creature/tool-training.ts";
import { identifierOf } from "../../core/creature/values.ts";
import type { Job } from "./job.ts";
import { decimal, entryOf, peek, skip, words } from "./json.ts";

const ids = (keys: string, ending: string) => keys.split(" ").map((key) => [key, key + ending] as const);

/** Our identifiers, by dnd5e's keys. */
const TOOLS: Record<string, string> = {
  ...Object.fromEntries([
    ...ids("alchemist brewer calligrapher painter", "s-supplies"),
    ...ids("carpenter cartographer cobbler glassblower jeweler leatherworker", "s-tools"),
    ...ids("mason potter smith tinker weaver woodcarver", "s-tools"),
    ...ids("bagpipes drum dulcimer flute horn lute lyre shawm viol", ""),
  ]),
  card: "playing-card-set",
  cook: "cooks-utensils",
  dice: "dice-set",
  disg: "disguise-kit",
  forg: "forgery-kit",
  herb: "herbalism-kit",
  navg: "navigators-tools",
  panflute: "pan-flute",
  pois: "poisoners-kit",
  thief: "thieves-tools",
};

/** dnd5e keeps training on the actor, lets a tool overrule that, and takes an NPC for trained in what it carries. */
export function readToolTraining({ actor, pieces }: Job, system: unknown): void {
  const listed = (key: string) => decimal(system, `tools.${key}.value`, 0, 2);
  const raise = (id: string, level = 0) => setToolTraining(actor, id, Math.max(level, toolTraining(actor, id)));
  for (const [key, id] of Object.entries(TOOLS)) {
    if (!peek(system, `tools.${key}`)) continue;
    raise(id, listed(key));
    skip(system, `tools.${key}.ability`);
  }
  for (const { item, source } of pieces) {
    if (item.type !== "tool") continue;
    const key = words(source, "system.type.baseItem") || "none";
    const level = decimal(source, "system.proficient", 0, 2) ?? listed(key) ?? Number(actor.type === "npc");
    // A named copy of one of our tools is still that tool.
    item.system.identifier = entryOf(TOOLS, key) ?? identifierOf(item);
    raise(item.system.identifier, level);
  }
}
