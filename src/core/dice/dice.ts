import { Halt } from "../base/halt.ts";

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
export class NeedDice extends Halt {
  readonly needs: DiceNeed[];

  constructor(needs: DiceNeed[]) {
    super(needs.map(({ count, faces, key }) => `${count}d${faces} for ${key}`).join(", "));
    this.needs = needs;
  }
}

/** Maps a list whose members do not depend on each other's dice, and asks for all their missing dice at once. */
export function gatherDice<Member, Result>(list: readonly Member[], work: (member: Member) => Result): Result[] {
  const needs = new Map<string, DiceNeed>();
  const results: Result[] = [];
  for (const member of list) {
    try {
      results.push(work(member));
    } catch (error) {
      if (error instanceof NeedDice) for (const need of error.needs) needs.set(need.key, needs.get(need.key) ?? need);
      // Any other failure may follow from a member that is still waiting, so it waits too.
      else if (!needs.size) throw error;
    }
  }
  if (needs.size) throw new NeedDice([...needs.values()]);
  return results;
}

/** Runs `work`, and prefixes the key of any dice that it asks for with `key/`. `diceWithin` finds them again. */
export function within<Result>(key: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof NeedDice)) throw error;
    throw new NeedDice(error.needs.map((need) => ({ ...need, key: `${key}/${need.key}` })));
  }
}

const grouped = new WeakMap<Dice, Map<string, Dice>>();

/** The dice that were rolled for the work under a key. */
export function diceWithin(dice: Dice, key: string): Dice {
  let groups = grouped.get(dice);
  if (!groups) {
    grouped.set(dice, (groups = new Map<string, Dice>()));
    for (const [name, faces] of Object.entries(dice)) {
      const [first = "", ...rest] = name.split("/");
      if (rest.length) groups.set(first, { ...groups.get(first), [rest.join("/")]: faces });
    }
  }
  return groups.get(key) ?? {};
}

/** The first `count` faces rolled for `key`. Faces once rolled stay, so asking for more only adds to them. */
export function draw(dice: Dice, key: string, count: number, faces: number, suffix = ""): number[] {
  const rolled = dice[key] ?? [];
  const missing = count - rolled.length;
  if (missing > 0) throw new NeedDice([{ key, count: missing, faces, suffix: rolled.length ? "" : suffix }]);
  return rolled.slice(0, count);
}

export function addDice(dice: Dice, key: string, faces: readonly number[]): Dice {
  return { ...dice, [key]: [...(dice[key] ?? []), ...faces] };
}

export function plus(flat: number): string {
  return flat ? ` ${flat < 0 ? "-" : "+"} ${Math.abs(flat)}` : "";
}
