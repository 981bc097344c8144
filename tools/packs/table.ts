import * as v from "valibot";
import type { Catalogue } from "./catalogue.ts";
import { between, Icon, Text, Words } from "./fields.ts";
import { documentId } from "./ids.ts";
import { item } from "./item.ts";
import { check, type Fields } from "./source.ts";

const Row = v.strictObject({ icon: Icon, text: Text });
const TableSource = v.strictObject({
  icon: Icon,
  text: Words,
  die: v.optional(between(2, 1000)),
  rows: v.record(v.string(), v.nullable(Row)),
});

/** A row with no fields of its own is the entry of that name in the features pack. */
function result(title: string, row: v.InferOutput<typeof Row> | null, catalogue: Catalogue) {
  if (row) return { type: "text", description: row.text, img: row.icon };
  const fields = catalogue("features", title);
  if (!fields) throw new Error(`rows: the features pack has no "${title}".`);
  const { _id, img, system } = item(title, fields, catalogue);
  const documentUuid = `Compendium.grit5e.features.Item.${_id}`;
  return { type: "document", description: system.description, img, documentUuid };
}

/** A table whose rows are equally likely. They share the faces of one die, and without a `die` have one each. */
export function table(name: string, fields: Fields, catalogue: Catalogue) {
  const source = check(TableSource, fields);
  const rows = Object.entries(source.rows);
  const die = source.die ?? rows.length;
  const weight = die / rows.length;
  if (!Number.isInteger(weight)) throw new Error(`die: ${rows.length} rows cannot share ${die} faces evenly.`);
  return {
    _id: documentId("table", name),
    name,
    img: source.icon,
    description: source.text,
    formula: `1d${die}`,
    replacement: true,
    displayRoll: true,
    results: rows.map(([title, row], index) => ({
      _id: documentId("row", name, title),
      name: title,
      ...result(title, row, catalogue),
      weight,
      range: [index * weight + 1, (index + 1) * weight],
      drawn: false,
    })),
  };
}
