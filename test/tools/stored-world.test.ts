import { deepKeys, getProperty } from "dot-prop";
import { expect, test } from "vitest";
import project from "../../package.json" with { type: "json" };
import manifest from "../../system.json" with { type: "json" };
import { HOUSE } from "../fixtures/house-values.ts";
import { readWorld } from "../fixtures/worlds.ts";

// When one of these fails, the system stores something new: run `npm run fixture`, after raising a released version.

const { documents } = readWorld(project.version.replace(/\d+$/, "0"));

test.each(Object.entries(manifest.documentTypes))("this version's stored world has every type of %s", (name, types) => {
  expect(new Set(documents[name].map(({ type }) => type))).toEqual(new Set(Object.keys(types)));
});

test("this version's stored world has a value in every house field (`npm run fixture` remakes it)", () => {
  const keeper = documents.Actor.find(({ name }) => name === "Keeper");
  const stored = {
    actor: keeper.system.house,
    item: keeper.items[0].system.house,
    world: JSON.parse(documents.Setting.find(({ key }) => key === "grit5e.world").value).house,
  };
  expect(deepKeys(HOUSE).filter((key) => getProperty(stored, key) !== getProperty(HOUSE, key))).toEqual([]);
});
