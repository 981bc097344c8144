import { readFileSync } from "node:fs";
import { getProperty } from "dot-prop";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { readLanguage } from "../../tools/build/language.ts";

const { GRIT } = readLanguage("en");
const source = globSync(["src/**/*.ts", "templates/**/*.hbs"])
  .map((file) => readFileSync(file, "utf8"))
  .join("\n");

test.each([
  ["refusals", /new Refusal\(\s*"([\w.-]+)"/g, "refusal."],
  ["texts", /\b(?:t|text)\(\s*"([\w.-]+)"/g, ""],
  ["full keys", /["']GRIT\.([\w.-]+)["']/g, ""],
  ["sources", /source: "(?!dice")([\w-]+)"/g, "source."],
])("the language file has all %s that the code names", (_kind, pattern, prefix) => {
  const keys = [...source.matchAll(pattern)].map(([, key]) => prefix + key);
  expect(keys.length).toBeGreaterThan(10);
  expect(keys.filter((key) => typeof getProperty(GRIT, key) !== "string")).toEqual([]);
});
