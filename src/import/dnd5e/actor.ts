import { deepCopy } from "../../core/builder/work.ts";
import { isPhysical } from "../../core/model/state.ts";
import { text } from "../../core/base/text.ts";
import { identifierOf } from "../../core/creature/values.ts";
import { capitalized, type Imported } from "../imported.ts";
import { readArmorClass } from "./armor.ts";
import { readBiography } from "./biography.ts";
import { readBonuses } from "./bonuses.ts";
import { readCreature, readScores } from "./creature.ts";
import { bear } from "./effects.ts";
import { finishItems, openItems, readItems } from "./items.ts";
import { note, scopeOf, type Job } from "./job.ts";
import { flag, peek, records, whole, words, type Json } from "./json.ts";
import { pictureOf } from "./pictures.ts";
import { proseOf } from "./prose.ts";
import { readToolTraining } from "./tools.ts";
import { proficiencyGap, readTraining } from "./training.ts";
import { addCounter } from "./uses.ts";
import { readHitPoints, readSlots } from "./vitals.ts";

function readResources(job: Job, system: unknown): void {
  for (const key of ["primary", "secondary", "tertiary"]) {
    const resource = peek(system, `resources.${key}`);
    const max = whole(resource, "max") || whole(resource, "value");
    const period = ["sr", "lr"].filter((rest) => flag(resource, rest))[0];
    const uses = { max, left: whole(resource, "value") ?? 0, recovery: period ? [{ period }] : [] };
    if (max) addCounter(job, words(resource, "label") || `${capitalized(key)} resource`, key, uses);
  }
}

/** Its owner must not learn what an unidentified item is, so the true one is set aside for the DM. */
function disguise(job: Job): Imported[] {
  return job.pieces.flatMap((piece) => {
    const { item, source } = piece;
    if (peek(source, "system.identified") !== false || !isPhysical(item)) return [];
    const truth = deepCopy(item);
    Object.assign(truth.system, { container: "", equipped: false, attuned: false });
    note(scopeOf(job, piece), text("import.note.unidentified"));
    item.name = words(source, "system.unidentified.name") || `Unidentified ${item.type}`;
    item.system.description = proseOf({ job }, words(source, "system.unidentified.description"));
    if (item.type === "weapon") item.system.base ||= identifierOf(truth);
    Object.assign(item.system, { rarity: "", price: { value: 0, denomination: "gp" } });

    return { item: truth };
  });
}

/** Fills in the job's actor. Gives any items that are to be made beside it. */
export function readActor(job: Job, owner: Json): Imported[] {
  const { system } = owner;
  job.actor.img = pictureOf(job, owner, "img");
  readScores(job);
  openItems(job, records(owner, "items"));
  job.proficiencyGap = proficiencyGap(job);
  readItems(job);
  for (const effect of records(owner, "effects")) bear(job, effect);
  const tempmax = whole(system, "attributes.hp.tempmax", -100_000, 100_000);
  if (tempmax)
    bear(job, { name: "Hit point maximum", changes: [{ key: "attributes.hp.tempmax", value: `${tempmax}` }] });
  readBonuses(job, owner);
  readCreature(job, owner);
  readTraining(job, system);
  readToolTraining(job, system);
  readResources(job, system);
  readArmorClass(job, system);
  readHitPoints(job, system);
  readSlots(job, system);
  finishItems(job);
  readBiography(job, system);
  return disguise(job);
}
