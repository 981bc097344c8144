import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { fingerprint } from "../../tools/fingerprint.ts";
import { findDataFolder, givenDataFolder } from "../../tools/install/data-folder.ts";
import { installSystem } from "../../tools/install/install.ts";
import { scratch } from "./scratch.ts";

const manifest = JSON.stringify({
  id: "grit5e",
  compatibility: { minimum: "13.347" },
  packs: [{ name: "items", type: "Item" }],
});
const files = { "system.json": manifest, "grit5e.js": "new", "packs/items/2.ldb": "new" };
const built = () => scratch(files);
const read = (...parts: string[]) => readFileSync(path.join(...parts), "utf8");

describe("installing", () => {
  test("puts the system in systems/grit5e, and doing it again sets nothing aside", async () => {
    const [source, data] = [built(), scratch()];
    await installSystem(source, data);
    expect(await installSystem(source, data)).toEqual({ target: path.join(data, "systems/grit5e") });
    expect(read(data, "systems/grit5e/packs/items/2.ldb")).toBe("new");
  });

  test("an update keeps the user's files, and their edited packs", async () => {
    const data = scratch({
      "worlds/mine/world.json": "world",
      "systems/grit5e/system.json": manifest,
      "systems/grit5e/grit5e.js": "old",
      "systems/grit5e/icons/portrait.png": "portrait",
      "systems/grit5e/packs/items/1.ldb": "edited",
    });
    const { target, backup = "" } = await installSystem(built(), data);
    expect(read(target, "grit5e.js")).toBe("new");
    expect(readdirSync(path.join(target, "packs/items"))).toEqual(["2.ldb"]);
    expect(read(backup, "items/1.ldb")).toBe("edited");
    expect(read(target, "icons/portrait.png")).toBe("portrait");
    expect(read(data, "worlds/mine/world.json")).toBe("world");
  });

  test.each([
    ["package.json", "{}", /source checkout/],
    ["notes.txt", "mine", /something other than grit5e/],
    ["system.json", '{ "id": "other" }', /something other than grit5e/],
  ])("refuses a folder that holds only %s, and changes nothing", async (file, text, message) => {
    const data = scratch({ [`systems/grit5e/${file}`]: text });
    await expect(installSystem(built(), data)).rejects.toThrow(message);
    expect(readdirSync(path.join(data, "systems/grit5e"))).toEqual([file]);
    expect(read(data, "systems/grit5e", file)).toBe(text);
  });

  test("a failure halfway leaves the old system as it was, packs included", async () => {
    // A file stands where the new system needs a folder, and the packs and the script are moved before that.
    const data = scratch({
      "systems/grit5e/system.json": manifest,
      "systems/grit5e/grit5e.js": "old",
      "systems/grit5e/packs/items/1.ldb": "edited",
      "systems/grit5e/templates": "mine",
    });
    const source = scratch({ ...files, "icons/new.svg": "new", "templates/card.hbs": "new" });
    const state = async () => [new Set(readdirSync(data, { recursive: true })), await fingerprint(data)];
    const before = await state();
    await expect(installSystem(source, data)).rejects.toThrow(/templates.*\nNothing was changed/);
    expect(await state()).toEqual(before);
  });

  test("an install that was killed is finished by the next", async () => {
    const data = scratch({ "systems/grit5e/.installing/old/system.json": manifest, "systems/grit5e/grit5e.js": "new" });
    const { target } = await installSystem(built(), data);
    expect(readdirSync(target).toSorted()).toEqual(["grit5e.js", "packs", "system.json"]);
  });

  test("a second update on one day keeps both sets of packs", async () => {
    const data = scratch({ "systems/grit5e/system.json": manifest, "systems/grit5e/packs/items/1.ldb": "first" });
    const first = await installSystem(scratch({ ...files, "packs/items/2.ldb": "second" }), data);
    const second = await installSystem(built(), data);
    expect([read(first.backup, "items/1.ldb"), read(second.backup, "items/2.ldb")]).toEqual(["first", "second"]);
  });

  test("leaves a link to the build as it is", async () => {
    const [source, data] = [built(), scratch()];
    mkdirSync(path.join(data, "systems"));
    symlinkSync(source, path.join(data, "systems/grit5e"), "junction");
    await installSystem(source, data);
    expect(readdirSync(source).toSorted()).toEqual(["grit5e.js", "packs", "system.json"]);
  });

  test("says so when nothing is built", async () => {
    await expect(installSystem(scratch(), scratch())).rejects.toThrow(/npm run build/);
  });
});

describe("the data folder", () => {
  test.each(["", "Data", "Data/systems"])("may be given as user data folder/%s", (inner) => {
    const folder = scratch({ "Data/systems/README.txt": "" });
    expect(givenDataFolder(path.join(folder, inner))).toBe(path.join(folder, "Data"));
  });

  test.each(["missing", "file.txt"])("may not be given as %s", (name) => {
    expect(() => givenDataFolder(path.join(scratch({ "file.txt": "" }), name))).toThrow(/There is no folder/);
  });

  test.each([
    ["linux", ".local/share"],
    ["darwin", "Library/Application Support"],
    ["win32", "AppData/Local"],
  ] as const)("is found on %s", (platform, place) => {
    const home = scratch({ [`${place}/FoundryVTT/Data/README.txt`]: "" });
    expect(findDataFolder({ platform, home, env: {} })).toBe(path.join(home, place, "FoundryVTT/Data"));
    expect(findDataFolder({ platform, home: scratch(), env: {} })).toBeUndefined();
  });

  test("is followed to where the user moved it", () => {
    const dataPath = scratch({ "Data/README.txt": "" });
    const home = scratch({
      ".local/share/FoundryVTT/Data/README.txt": "",
      ".local/share/FoundryVTT/Config/options.json": JSON.stringify({ dataPath }),
    });
    expect(findDataFolder({ platform: "linux", home, env: {} })).toBe(path.join(dataPath, "Data"));
  });
});
