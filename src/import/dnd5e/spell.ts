import { ABILITIES, SCHOOLS } from "../../core/model/config.ts";
import type { ItemOf } from "../../core/model/state.ts";
import { identifierOf } from "../../core/creature/values.ts";
import type { Scope } from "./job.ts";
import { choice, entryOf, flag, includes, peek, whole, words } from "./json.ts";

const WORDS: Record<string, string> = {
  self: "Self",
  touch: "Touch",
  any: "Unlimited",
  spec: "Special",
  special: "Special",
  inst: "Instantaneous",
  perm: "Permanent",
  disp: "Until dispelled",
  dstr: "Until dispelled or triggered",
};
const UNITS: Record<string, string> = { bonus: "bonus action", mi: "mile", m: "meter", km: "kilometer" };

/** A line of a spell's heading, such as "1 bonus action" or "60 feet". */
function heading(holder: unknown, unitKey: string): string {
  const unit = words(holder, unitKey);
  const count = words(holder, "value") || (unitKey === "type" ? "1" : "");
  const name = unit === "ft" ? "feet" : `${entryOf(UNITS, unit) ?? unit}${count === "1" ? "" : "s"}`;
  return entryOf(WORDS, unit) ?? (unit && count ? `${count} ${name}` : "");
}

/** The class that a spell was learned as: the one that the file names, or else the only one that casts. */
function learnedAs({ job }: Scope, system: unknown): ItemOf<"class"> | undefined {
  const named = words(system, "sourceClass") || words(system, "sourceItem").replace(/^class:/, "");
  const casters = job.actor.items.filter((item) => item.type === "class").filter((item) => item.system.spellAbility);
  return casters.find((item) => identifierOf(item) === named);
}

function preparation(scope: Scope, system: unknown): Pick<ItemOf<"spell">["system"], "mode" | "prepared"> {
  const { actor, owner } = scope.job;
  const method = words(system, "method") || words(system, "preparation.mode") || "spell";
  const state = whole(system, "prepared", 0, 2) ?? Number(flag(system, "preparation.prepared"));
  if (method === "innate" || method === "atwill") return { mode: "innate", prepared: false };
  if (method === "ritual") return { mode: "prepared", prepared: false };
  const own = learnedAs(scope, system);
  // dnd5e lets any spell be cast, so the mark is often left off where nothing needs preparing.
  const prepares = (own ? [own] : actor.items).some((item) => item.type === "class" && item.system.prepares);
  const needsIt = owner && prepares && state < 2 && (method === "spell" || method === "prepared");
  return needsIt ? { mode: "prepared", prepared: state === 1 } : { mode: "known", prepared: false };
}

export function readSpell(scope: Scope, item: ItemOf<"spell">, system: unknown): void {
  const { job, piece } = scope;
  const has = (property: string) => includes(system, "properties", property);
  const material = words(system, "materials.value");
  const own = learnedAs(scope, system);
  const classes = piece?.twin?.type === "spell" ? piece.twin.system.classes : [];
  const usual = own?.system.spellAbility || job.actor.system.attributes.spellcasting;
  const isMixed = job.actor.items.some(
    (held) => held.type === "class" && ![usual, ""].includes(held.system.spellAbility),
  );
  Object.assign(item.system, {
    level: whole(system, "level", 0, 9) ?? 1,
    school: choice(system, "school", SCHOOLS) ?? "evo",
    components: {
      verbal: has("vocal"),
      somatic: has("somatic"),
      material: has("material") ? material || "…" : "",
      cost: whole(system, "materials.cost") ?? 0,
      consumed: flag(system, "materials.consumed"),
    },
    castingTime: heading(peek(system, "activation"), "type"),
    reach: heading(peek(system, "range"), "units"),
    duration: heading(peek(system, "duration"), "units"),
    ritual: has("ritual"),
    concentration: has("concentration"),
    ...preparation(scope, system),
    ability: choice(system, "ability", ABILITIES) ?? (isMixed ? usual : ""),
    classes: [...new Set([...classes, ...(own ? [identifierOf(own)] : [])])],
  });
}
