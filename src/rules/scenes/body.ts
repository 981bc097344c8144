import { isPhysical, Refusal, withRow, type ActorState, type Label } from "../../core/index.ts";
import type { PART_STATES } from "./body-parts-state.ts";

export type PartState = (typeof PART_STATES)[number];
type Row = ActorState["system"]["house"]["bodyParts"][number];

const SHAPES = {
  head: "head",
  rightEye: "eye",
  leftEye: "eye",
  torso: "torso",
  rightArm: "arm",
  leftArm: "arm",
  rightLeg: "leg",
  leftLeg: "leg",
} as const;
export type Shape = (typeof SHAPES)[keyof typeof SHAPES];

export interface Part extends Row {
  /** A key of the language file, or an added part's own name. Either can fill a blank in a text. */
  label: Label & string;
  /** An added part has none. */
  shape?: Shape;
}

const whole = (id: string): Row => ({ id, state: "healthy", origin: "natural", hindrance: "", item: "", name: "" });

export const isLost = ({ state }: Part) => state === "disabled" || state === "missing";

/** The usual parts, then those that were added. A graft that is no longer carried leaves its place empty. */
export function partsOf(actor: ActorState): Part[] {
  const rows = actor.system.house.bodyParts;
  const isGone = ({ item }: Row) =>
    item !== "" && !actor.items.some((one) => one.id === item && isPhysical(one) && one.system.quantity > 0);
  const usual = Object.entries(SHAPES).map(([id, shape]): Part => {
    const row = rows.find((stored) => stored.id === id) ?? whole(id);
    return { ...row, ...(isGone(row) && { state: "missing", item: "" }), shape, label: `GRIT.body.part.${id}` };
  });
  const added = rows.filter((row) => !Object.hasOwn(SHAPES, row.id) && !isGone(row));
  return [...usual, ...added.map((row) => ({ ...row, label: row.name }))];
}

export function partOf(actor: ActorState, id: string): Part {
  const parts = partsOf(actor);
  const part = parts.find((one) => one.id === id);
  if (!part) throw new Refusal("noPart", { name: actor.name, part: id, known: parts.map((one) => one.id).join(", ") });
  return part;
}

export function storePart(actor: ActorState, id: string, changes: Partial<Row>): void {
  const { house } = actor.system;
  house.bodyParts = withRow(house.bodyParts, {
    ...whole(id),
    ...house.bodyParts.find((row) => row.id === id),
    ...changes,
  });
  // A graft works only while its part does, so the creature's gear must be read again.
  actor.items = [...actor.items];
}

export function setPartState(actor: ActorState, partId: string, state: PartState): void {
  storePart(actor, partId, { state, item: partOf(actor, partId).item });
}
