/** The faces that have been rolled, by what they were rolled for. */
export type Dice = Record<string, number[]>;

export interface DiceNeed {
  key: string;
  count: number;
  faces: number;
  /** What follows the dice in the formula that other modules see, such as "kh + 5". */
  suffix: string;
}

/** Core never rolls. It stops with this, its caller rolls what is missing, and the same function runs again. */
export class NeedDice extends Error {
  readonly need: DiceNeed;

  constructor(need: DiceNeed) {
    super(`${need.count}d${need.faces} for ${need.key}`);
    this.need = need;
  }
}

/** The first `count` faces rolled for `key`. Faces once rolled stay, so asking for more only adds to them. */
export function draw(dice: Dice, key: string, count: number, faces: number, suffix = ""): number[] {
  const rolled = dice[key] ?? [];
  const missing = count - rolled.length;
  if (missing > 0) throw new NeedDice({ key, count: missing, faces, suffix: rolled.length ? "" : suffix });
  return rolled.slice(0, count);
}

export function addDice(dice: Dice, key: string, faces: readonly number[]): Dice {
  return { ...dice, [key]: [...(dice[key] ?? []), ...faces] };
}

export function plus(flat: number): string {
  return flat ? ` ${flat < 0 ? "-" : "+"} ${Math.abs(flat)}` : "";
}
