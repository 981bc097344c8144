import { expect, test } from "vitest";
import { klona } from "klona/json";
import { actor, foe } from "../support/figures.ts";
import { Game, only } from "../support/game.ts";
import { readActors, readItems } from "./packs.ts";
import { hero, monster } from "./shelf.ts";

const growth = { professions: true, perks: true, archetypes: true };
const rules = only({
  "critical-damage": "max-plus-roll",
  "crushing-blow": true,
  stress: true,
  wounded: true,
  ...growth,
});

/** Uses each action against a target that is hit and fails its save, applies the card, and takes it all back. */
function useAll(user, items) {
  const target = foe(1, { "attributes.hp.value": 900, "attributes.hp.max": 999 });
  for (const item of items) {
    for (const { id } of item.system.actions.filter(({ kind }) => kind !== "rider")) {
      const game = new Game(rules, user, target);
      const before = klona([user, target]);
      const low = (faces) => Math.min(faces, 2);
      const card = game
        .roll(user, { kind: "use", item: item.id, action: id, free: true }, low, {
          targets: [target],
          saves: true,
          settle: low,
        })
        .press("apply", low);
      card.press("undo");
      if (card.facts.done.length) card.press(card.facts.void ? "undo" : "refund");
      expect([user, target], `${user.name}: ${item.name}, ${id}`).toEqual(before);
    }
  }
}

test.each(["items", "spells", "features"])("every action in %s rolls, applies and undoes", async (pack) => {
  const classes = (await readItems("classes")).map(({ name }) => [name, 1]);
  const { items: levels } = hero(Object.fromEntries(classes));
  for (const entry of await readItems(pack)) {
    // A body part acts only once it is grafted on, so its actions are tried as a plain item's.
    entry.system.house = { ...entry.system.house, graftShape: "none" };
    const user = actor({}, [
      ...levels,
      { ...entry, system: { ...entry.system, ...("attuned" in entry.system && { attuned: true }) } },
    ]);
    useAll(user, user.items.slice(-1));
  }
});

test("so does every monster's", async () => {
  for (const user of (await readActors("monsters")).map(({ name }) => monster(name))) useAll(user, user.items);
});
