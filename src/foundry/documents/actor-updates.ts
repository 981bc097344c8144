import { getProperty, setProperty } from "dot-prop";
import { copyOf } from "../../core/model/changes.ts";
import type { Purse } from "../../core/items/coin.ts";
import { SIZES, type Size } from "../../core/model/config.ts";
import { constitutionShift, maxHitPoints } from "../../core/creature/hit-points.ts";
import { notePurse } from "../../core/items/shares.ts";
import { actorState, CONSTITUTION } from "../world/state.ts";

export const HIT_POINTS = "system.attributes.hp";

/** Adds to `changed` what keeps an actor consistent when a sheet, a macro or a module writes its data directly. */
export function completeUpdate(actor: Actor.Implementation, changed: Actor.UpdateData): void {
  const stored = (path: string): unknown => getProperty(actor._source, path);
  const slots = getProperty(changed, "system.spells") as
    Record<string, { value?: number | null; max?: number | null }> | undefined;
  // A slot count that is set anew is full, unless the same write says otherwise.
  for (const [key, slot] of Object.entries(slots ?? {})) {
    if (slot.max !== undefined && slot.max !== stored(`system.spells.${key}.max`)) slot.value ??= null;
  }
  const fresh = (path: string): unknown =>
    getProperty(changed, path) === stored(path) ? undefined : getProperty(changed, path);

  const coins = getProperty(changed, "system.currency") as Partial<Purse> | undefined;
  const noted = coins && notePurse(actorState(actor), coins);
  for (const [key, kept] of Object.entries(noted ?? {})) {
    if (getProperty(changed, `system.house.${key}`) === undefined) setProperty(changed, `system.house.${key}`, kept);
  }
  const size = fresh("system.traits.size") as Size | undefined;
  if (size && size in SIZES && !actor.isToken && getProperty(changed, "prototypeToken.width") === undefined) {
    for (const side of ["width", "height"]) setProperty(changed, `prototypeToken.${side}`, SIZES[size].squares);
  }
  const [value, con] = [fresh(`${HIT_POINTS}.value`), fresh(CONSTITUTION)];
  // A monster's figures are all typed, in any order, so only a character's maximum follows a typed score.
  const follows =
    typeof con === "number" && actor.type === "character" && getProperty(changed, `${HIT_POINTS}.max`) === undefined;
  const shift = follows ? constitutionShift(actorState(actor), Number(stored(CONSTITUTION)), con) : 0;
  if (shift) setProperty(changed, `${HIT_POINTS}.max`, Number(stored(`${HIT_POINTS}.max`)) + shift);
  const [max, exhaustion] = [fresh(`${HIT_POINTS}.max`), fresh("system.attributes.exhaustion")];
  if (value === undefined && (max ?? exhaustion ?? con) !== undefined) {
    const after = copyOf(actorState(actor));
    if (typeof max === "number") after.system.attributes.hp.max += max - Number(stored(`${HIT_POINTS}.max`));
    if (typeof con === "number") after.system.abilities.con.value += con - Number(stored(CONSTITUTION));
    if (typeof exhaustion === "number") after.system.attributes.exhaustion = exhaustion;
    const { total } = maxHitPoints(after);
    const left = Number(stored(`${HIT_POINTS}.value`));
    const staysUnhurt = shift > 0 && left > 0 && left === maxHitPoints(actorState(actor)).total;
    if (total < left || staysUnhurt) setProperty(changed, `${HIT_POINTS}.value`, total);
  }
  if (typeof value === "number" && value > 0 && stored(`${HIT_POINTS}.value`) === 0) {
    setProperty(changed, "system.attributes.death", { success: 0, failure: 0, stable: false, concealed: false });
  }
}
