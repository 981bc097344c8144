import * as v from "valibot";
import { Icon, Text, Words } from "./fields.ts";
import { documentId } from "./ids.ts";
import { check, type Fields } from "./source.ts";

const TableSource = v.strictObject({
  icon: Icon,
  text: Words,
  rows: v.record(v.string(), v.strictObject({ icon: Icon, text: Text })),
});

/** A table whose rows are equally likely, rolled on one die with a face for each. */
export function table(name: string, fields: Fields) {
  const source = check(TableSource, fields);
  const results = Object.entries(source.rows).map(([title, row], index) => ({
    _id: documentId("row", name, title),
    type: "text",
    name: title,
    description: row.text,
    img: row.icon,
    weight: 1,
    range: [index + 1, index + 1],
    drawn: false,
  }));
  return {
    _id: documentId("table", name),
    name,
    img: source.icon,
    description: source.text,
    formula: `1d${results.length}`,
    replacement: true,
    displayRoll: true,
    results,
  };
}
