import { idFrom } from "../../core/base/ids.ts";
import { blankItem } from "../imported.ts";
import { AC_FORMULAS, bonusesFor } from "./changes.ts";
import type { Change, Job } from "./job.ts";
import { among, entryOf, peek, records, skip, unread, words, type Json } from "./json.ts";
import { olderPath } from "./renamed.ts";
import { gapBonuses } from "./training.ts";

/** The actor's fields that hold a bonus. An effect reaches them by the same keys. */
const BONUS_FIELD = /^bonuses\.|^(abilities|skills)\.\w+\.bonuses\.|\.roll\.mode$|^attributes\.\w+\.bonus(es\.save)?$/;

/** Ways to work out AC that we keep as bonuses, so that they go on following the scores. */
function armorChanges(ac: unknown): Change[] {
  const calcs = [words(ac, "calc"), ...among(ac, "calcs")];
  const formulas = [...(calcs[0] === "custom" ? [ac] : []), ...records(ac, "formulas")];
  return [
    ...calcs.filter((id) => entryOf(AC_FORMULAS, id)).map((value) => ({ key: "attributes.ac.calc", value })),
    ...formulas.map((holder) => ({ key: "attributes.ac.formula", value: words(holder, "formula") })),
  ].map((change) => ({ ...change, mode: "override" }));
}

/** The bonuses that dnd5e keeps on the actor itself go into one feature, where they can be seen and changed. */
export function readBonuses(job: Job, owner: Json): void {
  const feature = blankItem(idFrom("bonuses"), "Bonuses from dnd5e", "feature");
  const { bonuses } = feature.system;
  const fields = [
    ...unread(owner.system)
      .map(([path, value]) => ({ path: `system.${path}`, key: olderPath(path), mode: "add", value }))
      .filter(({ key }) => BONUS_FIELD.test(key)),
    ...unread(peek(owner, "flags.dnd5e"), "flags.dnd5e").map(([path, value]) => ({
      path,
      key: path,
      mode: "override",
      value,
    })),
  ];
  for (const { path, ...change } of fields) {
    const found = bonusesFor({ job }, change);
    if (!found) continue;
    skip(owner, path);
    job.changes.unshift(change);
    bonuses.push(...found);
  }
  for (const change of armorChanges(peek(owner, "system.attributes.ac")))
    bonuses.push(...(bonusesFor({ job }, change) ?? []));
  bonuses.push(...gapBonuses(job));
  if (bonuses.length) job.actor.items = [...job.actor.items, feature];
}
