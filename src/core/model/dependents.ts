import * as v from "valibot";
import { Halt } from "../base/halt.ts";
import { Text } from "../base/text.ts";

/**
 * Which of the later changes that depend on a corrected one may be taken back with it: all, or those with these ids.
 */
export const Later = v.optional(v.union([v.boolean(), v.array(v.string())]));
export type Later = v.InferOutput<typeof Later>;

/** A later change that depends on a corrected one. `names` are those of the creatures that it involves. */
export const Dependent = v.object({ id: v.string(), title: Text, names: v.array(v.string()) });
export type Dependent = v.InferOutput<typeof Dependent>;

/** A correction cannot go ahead unless these later changes are taken back too. */
export class HasDependents extends Halt {
  readonly dependents: Dependent[];

  constructor(dependents: Dependent[]) {
    super(dependents.map(({ title }) => title.key).join(", "));
    this.dependents = dependents;
  }
}
