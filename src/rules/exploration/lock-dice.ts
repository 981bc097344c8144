import {
  draw,
  identifierOf,
  itemCondition,
  sum,
  text,
  type ActorState,
  type Dice,
  type Text,
} from "../../core/index.ts";

const FACES = 6;

/** The rerolls that a creature brings to any lock, by their names under `GRIT.lock.reroll`. */
export function ownRerolls(actor: ActorState): string[] {
  const { items, system, rules = [] } = actor;
  const classes = items.filter(({ type }) => type === "class").map(identifierOf);
  const rogue = classes.length ? classes.includes("rogue") : /\brogue\b/i.test(system.details.class);
  const tools = items.some(
    (item) =>
      item.type === "tool" &&
      identifierOf(item) === "thieves-tools" &&
      item.system.quantity > 0 &&
      !itemCondition(item, rules).destroyed,
  );
  return [...(rogue ? ["rogue"] : []), ...(tools ? ["tools"] : [])];
}

/** A reroll can only help, so each is taken while a 1 shows. */
export function rollLock(dice: Dice, safety: number, rerolls: readonly string[]): { open: boolean; lines: Text[] } {
  const faces = draw(dice, "lock", safety, FACES);
  const lines = [text("lock.dice", { safety, faces: faces.join(", ") })];
  for (const source of rerolls) {
    if (!faces.includes(1)) break;
    const [face = 1] = draw(dice, `lock-${source}`, 1, FACES);
    faces[faces.indexOf(1)] = face;
    lines.push(text("lock.rerolled", { source: `GRIT.lock.reroll.${source}`, face }));
  }
  return { open: !faces.includes(1), lines };
}

/**
 * Each 1 takes a reroll, so the lock opens just when `safety + rerolls` dice would show no more 1s than there are
 * rerolls.
 */
export function lockChance(safety: number, rerolls: number): number {
  const count = safety + rerolls;
  const ways = (ones: number): number => (ones ? (ways(ones - 1) * (count - ones + 1)) / ones : 1);
  const exactly = (ones: number) => (ways(ones) * (FACES - 1) ** (count - ones)) / FACES ** count;
  return sum(Array.from({ length: rerolls + 1 }, (_, ones) => exactly(ones)));
}
