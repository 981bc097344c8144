import { flag, whole } from "../model/fields.ts";

export const actor = {
  stress: whole(),
  /** Stress tokens that the DM has called in and the next roll must answer. */
  calledIn: whole(),
  adversity: whole(),
  inspiration: whole(),
  destiny: whole(),
  /** The level that the DM has last granted. */
  milestone: whole(),
  wounded: whole(0, 0, 3),
  /** Whether the creature has dropped to 0 hit points since its wounds were last cleared. */
  fallen: flag(),
};
