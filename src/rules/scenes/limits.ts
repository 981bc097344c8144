export type OperationOptions = Record<
  "dc" | "successes" | "minutes" | "saveDC" | "dice" | "mishapDC" | "mishapDice",
  number
>;

const DC = { min: 1, max: 50 };
export const SCENE_LIMITS = { dc: DC, successes: { min: 1, max: 20 }, minutes: { min: 0, max: 1440 }, saveDC: DC };
export const OPERATION_LIMITS = {
  ...SCENE_LIMITS,
  mishapDC: DC,
  dice: { min: 1, max: 20 },
  mishapDice: { min: 1, max: 20 },
};
