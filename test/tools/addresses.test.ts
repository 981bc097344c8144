import { expect, test } from "vitest";
import { addressesFor } from "../../tools/build/addresses.ts";

test.each(["", "/", ".git"])("a GitHub repository%s has the newest manifest and this version's zip", (end) => {
  expect(addressesFor(`https://github.com/owner/grit5e${end}`, "1.2.3")).toEqual({
    url: "https://github.com/owner/grit5e",
    manifest: "https://github.com/owner/grit5e/releases/latest/download/system.json",
    download: "https://github.com/owner/grit5e/releases/download/v1.2.3/grit5e.zip",
  });
});

test("any other address is the folder that holds both", () => {
  expect(addressesFor("https://example.org/grit/", "1.2.3")).toEqual({
    manifest: "https://example.org/grit/system.json",
    download: "https://example.org/grit/grit5e.zip",
  });
});

test.each([
  ["owner/grit5e", /plain web address/],
  ["git@github.com:owner/grit5e.git", /plain web address/],
  ["https://name:word@example.org/grit", /plain web address/],
  ["https://github.com/owner/grit5e/releases", /not a repository/],
])("%s is refused", (home, message) => {
  expect(() => addressesFor(home, "1.2.3")).toThrow(message);
});
