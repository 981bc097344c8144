import { execFile } from "node:child_process";
import { cp, mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { globSync } from "tinyglobby";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { root } from "../../tools/paths.ts";
import { openTable } from "../host/driver.ts";
import { stage, words } from "../support/table.ts";

const GUIDE = "docs/developers/adding-a-rule.md";
const FAULTY = `import { registerRule } from "../../core/index.ts";
registerRule({ id: "faulty", options: {}, on: { card() { throw new Error("<b>No luck</b>"); } } });`;

let copy;
const node = (...args) =>
  promisify(execFile)(process.execPath, args, { cwd: copy, env: { ...process.env, NO_COLOR: "1" } });

// The guide's three files go into a copy of the project, and nothing else is changed.
beforeAll(async () => {
  copy = await mkdtemp(path.join(os.tmpdir(), "grit5e-added-"));
  const parts = [
    "src",
    "tools",
    "test",
    "docs",
    "lang",
    "packs",
    "styles",
    "templates",
    ...globSync("*", { cwd: root }),
  ];
  await Promise.all(parts.map((part) => cp(path.join(root, part), path.join(copy, part), { recursive: true })));
  await symlink(path.join(root, "node_modules"), path.join(copy, "node_modules"), "junction");
  const files = [...(await readFile(path.join(root, GUIDE), "utf8")).matchAll(/^`(\S+)`\n\n```\w+\n(.*?)^```/gms)];
  expect(files).toHaveLength(3);
  for (const [, name, content] of files) await writeFile(path.join(copy, name), content);
});
afterAll(() => copy && rm(copy, { recursive: true, force: true }));

test("the guide's rule compiles, and passes its own test and those that every rule must", async () => {
  await node("node_modules/typescript/bin/tsc", "--project", "src/rules");
  const suites = ["grudges", "rules/complete", "rules/selection", "rules/rule-set", "core/language", "tools/reference"];
  const { stdout } = await node("node_modules/vitest/vitest.mjs", "run", "--project", "unit", ...suites);
  expect(stdout).toContain(`${suites.length} passed (${suites.length})`);
});

test("a player uses it, its state outlasts its absence, and a faulty rule beside it stops no roll", async () => {
  await writeFile(path.join(copy, "src/rules/combat/faulty.ts"), FAULTY);
  await node("--import", "tsx", "tools/build.ts");
  async function sit(options) {
    const table = await openTable({ generation: 14, ...options });
    onTestFinished(() => table.close());
    const [dm, ann] = [await table.join("DM"), await table.join("Ann")];
    const click = async (within, name) => {
      await within.getByRole("button", { name }).first().click();
      await table.settle();
    };
    return { table, dm, ann, click, ...stage(dm) };
  }
  const system = path.join(copy, "dist");
  const { table, dm, ann, click, hero, read } = await sit({ system });
  await dm.macro(`await grit5e.rules.usePreset("srd"); await grit5e.rules.set({ grudges: true });`);
  const aria = await hero("Aria", "Ann", ["Longsword"]);
  await dm.macro(
    `const aria = fromUuidSync("${aria}"); await aria.applyDamage(aria.system.attributes.hp.value); await aria.applyHealing(5);`,
  );
  const sheet = await ann.openSheet(aria);
  await click(sheet, "Grudges: one more");
  await click(sheet, "Vow revenge");
  expect(await words(dm.lastMessage())).toContain("Aria vows revenge");
  expect(await read(aria, "ruleState")).toEqual({ grudges: { held: 1, vowed: true } });

  await dm.macro(`await grit5e.rules.set({ faulty: true })`);
  await ann.queueDice(10, 4);
  await click(sheet, /^Longsword/);
  expect(await dm.lastMessage().innerHTML()).toContain("Vow of revenge");
  expect(await words(dm.lastMessage())).toContain("The rule faulty has a fault");
  expect(await words(ann.lastMessage())).not.toContain("fault");
  expect([await dm.notices(), await ann.notices()]).toEqual([[expect.stringMatching(/faulty.*<b>No luck<\/b>/)], []]);
  expect(table.takeErrors()).toEqual([expect.stringContaining('The rule "faulty" failed')]);
  await dm.macro(`await grit5e.rules.set({ faulty: false })`);

  const without = await sit({ world: table.stored });
  await without.dm.macro(`await grit5e.rules.set({ stress: true }); await fromUuidSync("${aria}").rest("long");`);
  expect(await words(await without.ann.openSheet(aria))).not.toContain("Grudges");
  expect(await words(without.ann.page.locator("#chat"))).toContain("grudges (a rule that is not installed)");

  const again = await sit({ system, world: without.table.stored });
  expect(await words((await again.ann.openSheet(aria)).locator(".counter", { hasText: "Grudges" }))).toContain("1");
  expect(await again.read(aria, "ruleState")).toEqual({ grudges: { held: 1, vowed: true } });
  await again.click(again.dm.page.locator(".chat-message", { hasText: "vows revenge" }), "Undo");
  expect(await again.read(aria, "ruleState")).toEqual({ grudges: { held: 2, vowed: null } });
});
