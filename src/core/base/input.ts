import * as v from "valibot";
import { Refusal } from "./text.ts";

export function parseInput<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  Refused = Refusal,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Refused("input", {
    name: v.getDotPath(issue) ?? "value",
    expected: issue.expected ?? issue.type,
    received: issue.received,
  });
}
