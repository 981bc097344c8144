import { text } from "../../core/base/text.ts";
import { capitalized, paragraph } from "../imported.ts";
import { note, type Job } from "./job.ts";
import { peek, skip, unread, words } from "./json.ts";
import { proseOf } from "./prose.ts";

const LOOKS = ["gender", "age", "height", "weight", "eyes", "hair", "skin", "faith"];
const STORY = ["appearance", "trait", "ideal", "bond", "flaw"];
/** Free text in dnd5e, where we have only fixed choices. */
const FREE_TEXT = {
  Senses: "attributes.senses.special",
  Movement: "attributes.movement.special",
  Resistances: "traits.dr.custom",
  Immunities: "traits.di.custom",
  Vulnerabilities: "traits.dv.custom",
  "Condition immunities": "traits.ci.custom",
  Weapons: "traits.weaponProf.custom",
  Armor: "traits.armorProf.custom",
};

/** Training that names no tool of ours and none that the actor carries, such as that in vehicles. */
function absentTools(system: unknown): string {
  const trained = unread(peek(system, "tools")).flatMap(([path]) => /^([^.]*)\.value$/.exec(path)?.[1] ?? []);
  for (const id of trained) skip(system, `tools.${id}.value`, `tools.${id}.ability`);
  return trained.join(", ");
}

/** The actor's own words, and under them what we have no field for. */
export function readBiography(job: Job, system: unknown): void {
  const { actor } = job;
  const lines = (pairs: string[][]) => pairs.filter(([, value]) => value).map((pair) => pair.join(": "));
  const details = lines([...LOOKS, ...STORY].map((key) => [capitalized(key), words(system, `details.${key}`)]));
  const homeless = lines([
    ...Object.entries(FREE_TEXT).map(([name, path]) => [name, words(system, path)]),
    ["Tools", absentTools(system)],
  ]);
  if (homeless.length) note({ job }, text("import.lost.written", { list: homeless.join("; ") }));
  const [full, open] = ["value", "public"].map((key) => proseOf({ job }, words(system, `details.biography.${key}`)));
  const rest = [full === open ? "" : full, ...[...details, ...homeless].map(paragraph)].join("");
  // A user with limited access sees our whole biography, but in dnd5e only the public one.
  const isSecret = rest && (open || actor.type === "npc");
  actor.system.details.biography = open + (isSecret ? `<section class="secret">${rest}</section>` : rest);
}
