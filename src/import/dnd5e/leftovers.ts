import { keysOf } from "../../core/base/numbers.ts";
import { text } from "../../core/base/text.ts";
import { isEnchantment } from "./effects.ts";
import { note, scopeOf, type Job, type Scope } from "./job.ts";
import { isJson, records, skip, skipAll, unread, type Json } from "./json.ts";

/** Foundry's and dnd5e's own records of a document, which say nothing about the thing itself. */
const BOOKKEEPING =
  /^(_id|_key|_stats|sort|folder|ownership|flags\.(core|exportSource))(\.|$)|^effects\.(_id|_key|_stats|sort|type|origin|name|img|icon|tint|flags\.core|duration\.(start|combat)|start)|^system\.(identifier|details\.(originalClass|xp)|spells\.\w+\.max|resources\.legact)|\.(_id|sort|units|appliedEffects|effects\.level\.m..)$/;

/** dnd5e's initial values. */
const USUAL =
  /(attunement\.max=3|concentration\.limit=1|identified=true|armor\.value=10|scaling\.(number=1|mode=none)|abilities\.\w+\.max=20|denomination=gp|save\.scaling=spell|primaryAbility\.all=true|critical\.allow=true|proficient=1|template\.count=1|quantity=1|properties=(trait|gear|mgc|-?(vocal|somatic|material))|includeBase=true|onSave=(half|none)|versatile\.custom\.enabled=true)$/;

/** What sorts, labels or decorates, or is a module's. One line names these for the whole document. */
const MINOR =
  /(?:^|\.)(source|favorites|prototypeToken|flags(?:\.[\w-]+)?|visibility|prompt|affects|target|prerequisites|startingEquipment|wealth|primaryAbility|habitat|treasure|environment|unidentified|img|chat|type|duration|activation|range|crewed|description|capacity|visible|supply|versatile)(?:\.|$)/;
/** Rules of dnd5e's that we do not have, each with a line of its own. */
const MISSING = { mastery: /(^|\.)mastery(\.|$)/, lair: /^resources\.lair\./, terrain: /ignoredDifficultTerrain/ };
const MOST_LISTED = 12;

function report(scope: Scope, source: Json, minor: Set<string>): void {
  const lost = unread(source).flatMap(([full, value]) => {
    const path = full.replace(/^system\./, "").replace(/^activities\.\w{16}\./, "");
    if (BOOKKEEPING.test(full) || USUAL.test(`${path}=${value}`)) return [];
    const rule = keysOf(MISSING).find((id) => MISSING[id].test(path));
    if (rule) note({ job: scope.job }, text(`import.lost.${rule}`));
    if (rule) return [];
    const kind = MINOR.exec(path)?.[1];
    if (kind) minor.add(kind);
    return kind ? [] : `${path.slice(0, 80)} = ${value.slice(0, 80)}`;
  });
  const distinct = [...new Set(lost)];
  for (let from = 0; from < distinct.length; from += MOST_LISTED)
    note(scope, text("import.lost.fields", { list: distinct.slice(from, from + MOST_LISTED).join(", ") }));
}

/** Reports all that is in the file and that nothing has read. */
export function reportLeftovers(job: Job): void {
  const minor = new Set<string>();
  for (const piece of job.pieces) {
    const { source } = piece;
    const offered = records(source, "effects").filter(isEnchantment);
    for (const effect of offered) skipAll(effect);
    report(scopeOf(job, piece), source, minor);
  }
  if (job.owner) {
    const { items } = job.owner;
    if (isJson(items)) skip(items, ...Object.keys(items).filter((key) => isJson(items[key])));
    report({ job }, job.owner, minor);
  }
  if (minor.size) note({ job }, text("import.minor", { list: [...minor].toSorted().join(", ") }));
}
