import {
  isPhysical,
  Refusal,
  type ActorState,
  type Button,
  type Draft,
  type Field,
  type ItemState,
  type Options,
  type PhysicalItem,
  type Rule,
  type Rules,
  type Text,
} from "../../core/index.ts";
import type { Complexity } from "./complexities.ts";

/** One of the two rules that disguise ("veil") unidentified items. `takes` says which items a rule is in charge of. */
export interface Identifying<O extends Options = Options> extends Rule<O> {
  takes(item: PhysicalItem): boolean;
  /** What there is to find in a true item that is veiled for the first time. */
  complexities(draft: Draft, item: PhysicalItem): Omit<Complexity, "id">[];
  /** The professions that let one examine it properly. */
  crafts(item: PhysicalItem): string[];
  /** What its bearer can do about it, besides examining it. */
  means(actor: ActorState, item: PhysicalItem): Button[];
  /** What the DM can set and do, besides editing its disguise and complexities. */
  settings(item: PhysicalItem): Field[];
  dmButtons(item: PhysicalItem): Button[];
}

export function identifying(rules: Rules = []): Identifying[] {
  return rules.filter((rule): rule is Identifying => "takes" in rule);
}

export function ruleFor(rules: Rules | undefined, item: ItemState): Identifying | undefined {
  return isPhysical(item) ? identifying(rules).find((rule) => rule.takes(item)) : undefined;
}

export function carried(actor: ActorState, uuid: unknown): PhysicalItem {
  const item = actor.items.filter(isPhysical).find((one) => one.uuid === uuid);
  if (!item) throw new Refusal("notCarried", { name: actor.name });
  return item;
}

/** Tells the DM alone. With no DM online it says nothing, since the player would post the note and could read it. */
export function confide(draft: Draft, ...lines: Text[]): void {
  if (draft.worldWritable) draft.asides.push(...lines);
}

export function unknownOf({ system }: ItemState): Complexity[] {
  return system.house.complexities.filter(({ known }) => !known);
}
