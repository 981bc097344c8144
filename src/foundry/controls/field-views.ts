import { fieldAt, storedAt } from "../fields/stored-values.ts";
import { t } from "../base/words.ts";

export type Sheeted = Actor.Implementation | Item.Implementation;
const { ArrayField, BooleanField, NumberField, SetField } = foundry.data.fields;

export type Choices = [id: string | number, label: string][];

export function labelled(ids: readonly (string | number)[], prefix: string): Choices {
  return ids.map((id) => [
    id,
    t(`${prefix}.${id === "" ? "blank" : typeof id === "number" ? `x${id}`.replace(".", "_") : id}`),
  ]);
}

/** One labelled control for `templates/parts/field.hbs`. Its kind follows from the schema. */
export function fieldView(document: Sheeted, path: string, label: string, choices?: Choices, long = false) {
  const name = `system.${path}`;
  const field = fieldAt(document, name);
  const value = storedAt(document, name);
  const isSet = field instanceof SetField;
  const options = choices?.map(([id, words]) => ({
    id,
    label: words,
    chosen: Array.isArray(value) ? value.includes(id) : id === value,
  }));
  const hint = `field.${label}Hint`;
  return {
    name,
    label: t(`field.${label}`),
    hint: game.i18n.has(`GRIT.${hint}`) ? t(hint) : undefined,
    value: field instanceof ArrayField && !isSet ? (value as string[]).join(", ") : value,
    isSwitch: field instanceof BooleanField,
    isNumber: field instanceof NumberField,
    // Of a long list, only what is ticked is shown, and the rest is in a menu.
    ticks: isSet ? options?.filter(({ chosen }) => chosen || !long) : undefined,
    more: isSet && long ? options?.filter(({ chosen }) => !chosen) : undefined,
    isSet,
    choices: isSet ? undefined : options,
  };
}
