import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { iconsNamedIn, writeIcons } from "../../tools/build/icons.ts";
import { scratch } from "./scratch.ts";

test("icons are found in calls, template helpers and paths", () => {
  const text = `icon("anvil") {{icon "rat"}} "systems/grit5e/icons/wolf-head.svg" lexicon("no") icon(name)`;
  expect(iconsNamedIn(text, "a.ts").map(({ name }) => name)).toEqual(["anvil", "rat", "wolf-head"]);
});

test("an icon is a sized tile with its glyph", async () => {
  const out = scratch();
  await writeIcons([{ name: "anvil", source: "a.ts" }], out);
  expect(readFileSync(path.join(out, "icons/anvil.svg"), "utf8")).toMatch(/width="512" height="512"[^]*<rect[^]*<path/);
});

test("an unknown icon fails the build, and says where it is named", async () => {
  await expect(writeIcons([{ name: "anvl", source: "a.ts" }], scratch())).rejects.toThrow('"anvl" in a.ts');
});
