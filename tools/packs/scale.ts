import * as v from "valibot";
import { Formula } from "./fields.ts";

const LEVELS = Array.from({ length: 20 }, (_, index) => String(index + 1));

const EveryLevel = v.pipe(v.array(Formula), v.length(LEVELS.length));

/** Only the levels at which the value changes. Before the first it is 0. */
const Changes = v.pipe(
  v.record(v.picklist(LEVELS), Formula),
  v.transform((changes) => {
    let value = "0";
    return LEVELS.map((level) => (value = changes[level] ?? value));
  }),
);

/** The columns of a class's table. */
export const Scale = v.pipe(
  v.record(
    v.pipe(v.string(), v.regex(/^[a-z][a-zA-Z0-9]*$/, "Expected an id such as sneakAttack")),
    v.lazy((input) => (Array.isArray(input) ? EveryLevel : Changes)),
  ),
  v.transform((columns) => Object.entries(columns).map(([id, values]) => ({ id, values }))),
);
