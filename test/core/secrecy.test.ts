import * as v from "valibot";
import { expect, test } from "vitest";
import { hiddenName, namesReadBy, readBy } from "../../src/core/base/secrecy.ts";
import { about, forDM, sayingAbout, Text, text } from "../../src/core/base/text.ts";

const dm = { dm: true, knows: () => false };
const ann = { dm: false, knows: (uuid) => uuid === "Actor.aria" };
const ben = { dm: false, knows: () => false };
const readers = (line) =>
  [dm, ann, ben].map((viewer) => readBy(viewer, v.parse(Text, JSON.parse(JSON.stringify(line))))?.key);

test.each([
  ["names no readers", text("a", { count: 1 }), ["a", "a", "a"]],
  ["is about a creature", about("Actor.aria", text("a")), ["a", "a", undefined]],
  ["has a plainer form", about("Actor.aria", text("a"), text("b")), ["a", "a", "b"]],
  ["is public", about("Actor.aria", text("public.a")), ["public.a", "public.a", "public.a"]],
  ["is the DM's, on a player's creature", about("Actor.aria", forDM(text("a"))), ["a", undefined, undefined]],
  ["is about another first", about("Actor.aria", about("Actor.ogre", text("a"))), ["a", undefined, undefined]],
])("a stored text that %s, to the DM, the owner and another player", (_what, line, keys) => {
  expect(readers(line)).toEqual(keys);
});

test("only what is said during the work is about its creature", () => {
  const draft = { events: [text("before")] };
  sayingAbout(draft, "Actor.aria", () => draft.events.push(text("during")));
  expect(draft.events.map((line) => readBy(ben, line)?.key)).toEqual(["before", undefined]);
});

test("a hidden token's name is found within a list, and the others stay", () => {
  const names = [hiddenName("Spy $&"), "Aria", hiddenName("Imp")].join(", ");
  expect([dm, ann].map((viewer) => namesReadBy(viewer, names, () => "?"))).toEqual(["Spy $&, Aria, Imp", "?, Aria, ?"]);
});
