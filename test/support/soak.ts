import { expect } from "vitest";
import { seededRandom } from "../host/shared/random.ts";

const START = { hp: 500, stress: 50, gold: 100, silver: 1 };

/** One that all five clients own. */
export async function commonHero(at) {
  const uuid = await at.hero("Everyone's", "Ann", [], { "attributes.hp.max": 1000 });
  await at.dm.run((id) => fromUuidSync(id).update({ "ownership.default": 3 }).then(Boolean), uuid);
  return uuid;
}

/** Runs in a page. A change that is refused resolves to false. */
function perform([uuid, steps]) {
  const hero = fromUuidSync(uuid);
  const ways = {
    hp: (by) => (by < 0 ? hero.applyDamage(-by) : hero.applyHealing(by)),
    stress: (by) => hero.changeCounter("stress", by),
    gold: (by) => hero.addCoins(by),
    silver: (by) => hero.addCoins(by, "sp"),
    pool: () => grit5e.timePool.addDie(),
  };
  return Promise.all(
    steps.map(({ kind, by }) =>
      ways[kind](by).then(
        () => true,
        () => false,
      ),
    ),
  );
}

/** Each client makes a few changes at once, and every one claims the one silver piece. */
export async function overlap(at, seats, hero, seed) {
  const random = seededRandom(seed);
  const below = (limit) => Math.floor(random() * limit);
  const plans = seats.map(({ dm }) => {
    const kinds = ["hp", "stress", "gold", ...(dm ? ["pool"] : [])];
    const steps = Array.from({ length: 2 }, () => kinds[below(kinds.length)]).map((kind) => ({
      kind,
      by: kind === "pool" ? 1 : (below(4) + 1) * (below(2) ? 1 : -1),
    }));
    return steps.toSpliced(below(3), 0, { kind: "silver", by: -1 });
  });
  await at.dm.run(
    async ([uuid, { hp, stress, gold, silver }]) => {
      const system = { "attributes.hp.value": hp, "house.stress": stress, currency: { gp: gold, sp: silver } };
      await fromUuidSync(uuid).update({ system: foundry.utils.expandObject(system) });
      await game.settings.set("grit5e", "world", { ...game.settings.get("grit5e", "world"), ruleState: {} });
    },
    [hero, START],
  );
  const done = await Promise.all(seats.map(({ seat }, index) => seat.page.evaluate(perform, [hero, plans[index]])));
  await at.table.settle();
  const total = (kind) =>
    plans.flat().reduce((sum, step) => sum + (step.kind === kind ? step.by : 0), START[kind] ?? 0);
  const seen = await seats[seed % seats.length].seat.run((uuid) => {
    const { attributes, house, currency } = fromUuidSync(uuid).system;
    return [attributes.hp.value, house.stress, currency.gp, grit5e.timePool.count, currency.sp];
  }, hero);
  expect({ seed, seen, refused: done.flat().filter((ok) => !ok).length }).toEqual({
    seed,
    seen: [...["hp", "stress", "gold", "pool"].map(total), 0],
    refused: seats.length - 1,
  });
}
