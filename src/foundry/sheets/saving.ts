import { setProperty } from "dot-prop";
import { parseFormula } from "../../core/dice/formula.ts";
import { Refusal } from "../../core/base/text.ts";
import type { Control } from "../controls/controls.ts";
import { bracketed, fieldAt, storedAt } from "../fields/stored-values.ts";
import { checkNumber, isChange, readNumber } from "../base/typed-numbers.ts";
import type { Sheeted } from "../controls/field-views.ts";

const { ArrayField, BooleanField, NumberField, SetField } = foundry.data.fields;

interface Edit {
  name: string;
  value: string;
  label: string;
  ticked: boolean;
  /** Whether "+5" adds to the stored number. */
  relative: boolean;
}

function valueOf(document: Sheeted, { name, value, label, ticked, relative }: Edit): unknown {
  const field = name.startsWith("system.") ? fieldAt(document, name) : undefined;
  if (field instanceof BooleanField) return ticked;
  if (field instanceof SetField) {
    const others = (storedAt(document, name) as string[]).filter((id) => id !== value);
    return ticked && value ? [...others, value] : others;
  }
  if (field instanceof NumberField) {
    if (!value.trim() && field.nullable) return null;
    const limits = { integer: field.integer, min: field.min ?? undefined, max: field.max ?? undefined };
    if (!(relative && isChange(value))) return readNumber(value.trim() || "0", label, limits);
    return checkNumber(Number(storedAt(document, name)) + readNumber(value, label, {}), label, limits);
  }
  if (name === "name" && !value.trim()) throw new Refusal("noName");
  if (field instanceof ArrayField)
    return value
      .split(",")
      .map((part) => part.trim())
      .filter(Boolean);
  if (name.endsWith("hp.formula") && value.trim()) parseFormula(value);
  return value;
}

/** A document with no id is only a form's working copy. */
async function write(document: Sheeted, update: object): Promise<unknown> {
  return document.id ? document.update(update) : document.updateSource(update);
}

/** Foundry replaces a list whole, so a change to one row is sent as the full list. */
export function store(document: Sheeted, path: string, value: unknown): Promise<unknown> {
  const [, listPath, rest] = /^(.+?)(\.\d+.*)$/.exec(path) ?? [];
  if (!listPath || !rest) return write(document, { [path]: value });
  const holder = { list: storedAt(document, listPath) };
  setProperty(holder, bracketed(`list${rest}`), value);
  return write(document, { [listPath]: holder.list });
}

const saving = new WeakMap<Sheeted, Promise<unknown>>();

/** Edits of one document wait their turn, so that two quick ticks in one list both count. */
export function inTurn(document: Sheeted, edit: () => Promise<unknown>): Promise<unknown> {
  const done = (saving.get(document) ?? Promise.resolve()).then(edit);
  saving.set(
    document,
    done.catch(() => undefined),
  );
  return done;
}

/** Saves the one control that changed. Foundry would clamp or drop a bad value in silence, so it is checked here. */
export async function saveControl(document: Sheeted, control: Control): Promise<void> {
  const { name, value } = control;
  if (!name) return;
  const label = control.getAttribute("aria-label") ?? name;
  const edit = {
    name,
    value,
    label,
    ticked: !("checked" in control) || control.checked,
    relative: "relative" in control.dataset,
  };
  await inTurn(document, () => store(document, name, valueOf(document, edit)));
}

/** Adds a row to the list at a path, or with an index removes that row. */
export function editList(document: Sheeted, path: string, row: object | number): Promise<unknown> {
  return inTurn(document, () => {
    const rows = storedAt(document, path) as object[];
    return store(document, path, typeof row === "number" ? rows.toSpliced(row, 1) : [...rows, row]);
  });
}
