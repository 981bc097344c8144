import { isPhysical } from "../../core/model/state.ts";
import { text } from "../../core/base/text.ts";
import { blankActor, type Conversion, type Imported } from "../imported.ts";
import { readActor } from "./actor.ts";
import { isActor, isOtherActor } from "./file.ts";
import { finishItems, openItems, readItems } from "./items.ts";
import { note, type Job, type Setting } from "./job.ts";
import { peek, words, type Json } from "./json.ts";
import { reportLeftovers } from "./leftovers.ts";
import { tokenOf } from "./pictures.ts";

/** Converts a document from `documentsIn`, which is used up by that. */
export function convert(source: Json, setting: Setting): Conversion {
  const [name, type] = [words(source, "name"), words(source, "type")];
  if (isOtherActor(source)) return { name, made: [], notes: [{ text: text("refusal.importType", { name, type }) }] };
  const owner = isActor(source) ? source : undefined;
  const actor = blankActor(name, type === "npc" ? "npc" : "character");
  const job: Job = {
    ...setting,
    owner,
    actor,
    pieces: [],
    notes: [],
    scales: new Map(),
    changes: [],
    proficiencyGap: 0,
  };
  const made: Imported[] = [];
  if (owner) {
    const beside = readActor(job, owner);
    made.push({ actor, token: tokenOf(job, owner) }, ...beside);
  } else {
    openItems(job, [source]);
    readItems(job);
    finishItems(job);
    for (const { item } of job.pieces) {
      if (isPhysical(item)) Object.assign(item.system, { equipped: false, attuned: false });
      if (peek(source, "system.identified") === false) note({ job }, text("import.lost.identified"));
      made.push({ item });
    }
  }
  reportLeftovers(job);
  return { name, made, notes: [...new Map(job.notes.map((note) => [JSON.stringify(note), note])).values()] };
}
