import { deepKeys, getProperty } from "dot-prop";
import { parseFormula } from "../../core/dice/formula.ts";
import { Refusal } from "../../core/base/text.ts";
import { notify } from "../base/refusals.ts";
import { say } from "../base/words.ts";

/** Where an item keeps formulas. Only a part's may not be blank. */
const FORMULAS = /(\.(formula|scaling|recovery|dc|limit|amount)|scale\[\d+\]\.values\[\d+\])$/;

/** A formula that cannot be rolled is never stored. */
export function formulasHold(data: object): boolean {
  const system: unknown = getProperty(data, "system") ?? {};
  try {
    for (const key of deepKeys(system)) {
      const value: unknown = getProperty(system, key);
      const isBonus =
        /bonuses\[\d+\]\.value$/.test(key) &&
        !["conditionImmunity", "shortRecovery"].includes(String(getProperty(system, key.replace(/value$/, "kind"))));
      if (
        typeof value === "string" &&
        (FORMULAS.test(key) || isBonus) &&
        (value.trim() || /parts\[\d+\]\.formula$/.test(key))
      )
        parseFormula(value);
    }
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("warn", say(error.text));
    return false;
  }
}
