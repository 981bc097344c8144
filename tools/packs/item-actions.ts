import * as v from "valibot";
import { type Action, ACTIVATIONS } from "../../src/core/model/action.ts";
import { action, type Usual } from "./actions.ts";
import { castActions } from "./casts.ts";
import type { Catalogue } from "./catalogue.ts";
import type { ItemSource } from "./item-source.ts";
import { within } from "./source.ts";
import { spellActions } from "./spell.ts";
import { weaponActions } from "./weapon-actions.ts";

export function itemActions(source: ItemSource, catalogue: Catalogue): Action[] {
  const all =
    source.type === "spell"
      ? spellActions(source)
      : [...(source.type === "weapon" ? weaponActions(source) : []), ...listed(source, catalogue)];
  const repeated = all.find(({ id }, index) => all.findIndex((other) => other.id === id) < index);
  if (repeated) throw new Error(`actions: two have the id "${repeated.id}". Give them different names.`);
  return all;
}

function listed(source: ItemSource, catalogue: Catalogue): Action[] {
  const category = source.type === "feature" && source.category;
  const usual: Usual = v.is(v.picklist(ACTIVATIONS), category) ? { activation: category } : {};
  return source.actions.flatMap((entry, index) =>
    within(`actions.${index}`, () =>
      entry.casts === undefined ? action(entry, usual) : castActions({ ...usual, ...entry }, catalogue),
    ),
  );
}
