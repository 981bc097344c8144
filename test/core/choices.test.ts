import { expect, test } from "vitest";
import { choiceId, readChoice, readChoices } from "../../src/core/cards/choice-ids.ts";
import { isChosen, pickedValue } from "../../src/core/cards/choices.ts";

test.each([
  ["advantage", { kind: "edge", id: "advantage" }],
  ["straight", { kind: "edge", id: "straight" }],
  ["failure", { kind: "result", id: "failure" }],
  ["keep", { kind: "switch", id: "keep" }],
  ["bottle", { kind: "option", id: "bottle" }],
  ["rider:smite.use2", { kind: "rider", id: "smite.use2" }],
  ["retry:luck.use", { kind: "retry", id: "luck.use" }],
  ["aim:head", { kind: "pick", option: "aim", value: "head" }],
  ["declared:smite.use", { kind: "pick", option: "declared", value: "smite.use" }],
  ["step:0:ne", { kind: "pick", option: "step", index: 0, value: "ne" }],
])("a macro's %s is read, and written back the same", (id, choice) => {
  expect([readChoice(id), choiceId(choice)]).toEqual([choice, id]);
  expect(isChosen(readChoices([id]), choice)).toBe(true);
});

test("the latest pick counts, and a choice that is listed twice counts once", () => {
  const choices = readChoices(["aim:head", "bottle", "aim:leftLeg", "bottle"]);
  expect([pickedValue(choices, "aim"), choices.options]).toEqual(["leftLeg", ["bottle"]]);
});
