import { expect, test } from "vitest";
import { readLink } from "../../src/core/cards/links.ts";
import { readLanguage } from "../../tools/build/language.ts";

const { GRIT } = readLanguage("en");
const read = (command, body) => readLink(command, body, (kind, id) => GRIT[kind][id]);

test.each(["ath 15", "Athletics DC 15", "skill=ath dc=15", "dc15 athletics"])("/check %s", (body) => {
  expect(read("check", body)).toEqual({ roll: { kind: "check", skill: "ath", dc: 15 } });
});

test("a name may have several words, and a check both an ability and a skill", () => {
  expect(read("skill", "Sleight of Hand").roll).toEqual({ kind: "check", skill: "slt" });
  expect(read("check", "strength intimidation 12").roll).toEqual({
    kind: "check",
    ability: "str",
    skill: "itm",
    dc: 12,
  });
  expect(read("save", "ability=dex dc=13").roll).toEqual({ kind: "save", ability: "dex", dc: 13 });
});

test("damage may have several types", () => {
  expect(read("damage", "2d6 + 1 Fire, 1d4 type=poison").damage.parts).toMatchObject([
    { type: "fire", dice: [{ count: 2, faces: 6 }], modifiers: [{ value: 1 }] },
    { type: "poison", dice: [{ count: 1, faces: 4 }] },
  ]);
});

test("nonsense is refused with its cause", () => {
  expect(() => read("save", "athletics")).toThrow("linkRoll");
  expect(() => read("damage", "2d6 spicy")).toThrow("formulaTerm");
});
