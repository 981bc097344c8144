import { deepKeys, deleteProperty, getProperty, setProperty } from "dot-prop";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cleric, creature, doing, DRAKE, effect, oldWolf, sword, thing, WARDEN } from "./files.ts";
import { samples } from "./samples.ts";
import { importAll, pasted, refusalOf, useAll } from "./support.ts";
import { runs } from "../../support/runs.ts";

const RUNS = { seed: Number(process.env.SEED ?? 5), numRuns: Number(process.env.RUNS ?? runs(200)) };
/** Far above any honest run on a busy machine, and far below one that grows with the square of its input. */
const MOST_MILLISECONDS = 5000;

/** Importing checks each document against the schemas. A refusal is fine, if it has words; any other error is not. */
function holds(work) {
  const start = performance.now();
  let results = [];
  const refusal = refusalOf(() => (results = [work()].flat()));
  expect(performance.now() - start).toBeLessThan(MOST_MILLISECONDS);
  expect(refusal ?? results).not.toHaveLength(0);
  return results;
}

const busy = creature(
  "npc",
  {
    "attributes.spell.level": 3,
    "resources.legres.max": 2,
    "attributes.ac": { calcs: ["mage"], formulas: [{ formula: "12" }] },
  },
  [
    sword(
      { properties: [] },
      { effects: [effect("Keen", [["magicalBonus", "1"]], { type: "enchantment", origin: "x" })] },
    ),
    thing("equipment", "Rod", {
      uses: { max: "7", recovery: [{ period: "dawn", type: "formula", formula: "1d6" }] },
      "description.value": "[[/damage 2d6 fire]] [[/save]] [[lookup @name]]",
      activities: doing({
        type: "cast",
        spell: { uuid: "x.phbsplFireball00", level: 5, challenge: { override: true, save: 15 } },
      }),
    }),
  ],
  {
    effects: [effect("Quick", [["abilities.dex.value", "2"]], { duration: { rounds: 3 }, statuses: ["prone"] })],
    prototypeToken: { width: 2 },
  },
);
const DOCUMENTS = [
  cleric(),
  oldWolf(),
  sword(),
  busy,
  ...samples.filter(({ text }) => text.length < 35_000).map(({ text }) => JSON.parse(text)),
];

const oddValue = fc.oneof(
  fc.constantFrom(undefined, null, "", " ", true, 0, -1, 0.5, 999, 1e21, -1e21, "1e999", [], {}, [null], [[]], [{}]),
  fc.constantFrom("constructor", "__proto__", "class", "spell", "attack", "cast", "forward", "enchantment", "flat"),
  fc.constantFrom(
    "@mod",
    "@prof * 999999",
    "@scale.x.y",
    "1/0",
    "0/0",
    "999d999",
    "1d0",
    "(((",
    "-1d6",
    "@details.level",
  ),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Sets a value, or one of the objects around it, or puts another of the document's values there. */
function mutated(original, changes) {
  const data = structuredClone(original);
  const keys = deepKeys(data);
  for (const [at, up, value, from] of changes) {
    const parts = keys[at % keys.length].split(".");
    const path = parts.slice(0, Math.max(parts.length - up, 1)).join(".");
    const given = from === null ? value : getProperty(original, keys[from % keys.length]);
    if (given === undefined) deleteProperty(data, path);
    else if (getProperty(data, path) !== undefined) setProperty(data, path, structuredClone(given));
  }
  return data;
}

const place = fc.noBias(fc.nat());

test("a document with any values changed gives whole documents that roll, or a message", () => {
  const change = fc.tuple(place, fc.constantFrom(0, 0, 0, 0, 1, 2), oddValue, fc.option(place, { freq: 2 }));
  fc.assert(
    fc.property(fc.nat(DOCUMENTS.length - 1), fc.array(change, { minLength: 1, maxLength: 12 }), (at, changes) => {
      for (const { actor } of holds(() => importAll(mutated(DOCUMENTS[at], changes)))) if (actor) useAll(actor);
    }),
    RUNS,
  );
});

/** Cuts a stretch out of the text, and puts other words or a stretch from elsewhere in its place. */
const spliced = (text, edits) =>
  edits.reduce((now, [at, cut, put]) => {
    const from = at % (now.length + 1);
    const words = typeof put === "string" ? put : text.slice(put % text.length, (put % text.length) + 60);
    return now.slice(0, from) + words + now.slice(from + cut);
  }, text);
const edits = fc.array(
  fc.tuple(
    place,
    fc.constantFrom(0, 0, 1, 3, 40, 400),
    fc.oneof(
      place,
      fc.string({ unit: "grapheme" }),
      fc.constantFrom("\n", ". ", "(", ")", "0", "999", "-", "d", "İ", "\nActions\n"),
    ),
  ),
  { minLength: 1, maxLength: 8 },
);

test("so does a file with its text damaged", () => {
  const json = JSON.stringify(oldWolf());
  fc.assert(
    fc.property(edits, (some) => void holds(() => importAll(spliced(json, some)))),
    RUNS,
  );
});

test("and a damaged stat block", () => {
  fc.assert(
    fc.property(fc.constantFrom(WARDEN, DRAKE), edits, (text, some) => {
      for (const { actor } of holds(() => pasted(spliced(text, some)))) useAll(actor);
    }),
    RUNS,
  );
});

test.each(["a", " ", "(", "1", "a\n", "1\n", "a,", "A b. C.\n", "if a ", "at will: ", "1 (1d6) fire plus ", "each a "])(
  "a stat block full of %j is read in good time",
  (piece) => {
    for (const after of ["Skills ", "Mud and ", "Hit: "])
      holds(() =>
        pasted(WARDEN.replace(after, after + piece.repeat(piece.includes("\n") ? 950 : 46_000 / piece.length))),
      );
  },
);

test.each(["[[", "[[/damage a ", "<", "@UUID[", "(", "1+", "@a.", "d1r", " ", "[[/attack]]"])(
  "a description and a formula full of %j are read in good time",
  (piece) => {
    const long = piece.repeat(200_000 / piece.length);
    const blade = sword({ "description.value": long, "damage.base.bonus": long, "uses.max": long });
    holds(() => importAll(creature("npc", {}, [blade, thing("feat", "Regeneration", { "description.value": long })])));
  },
);

test("so are deep nesting, containers inside each other and a thousand items", () => {
  holds(() =>
    importAll(JSON.stringify(sword({ deep: "here" })).replace('"here"', "[".repeat(50_000) + "]".repeat(50_000))),
  );
  const bags = Array.from({ length: 1000 }, () => thing("container", "Bag"));
  for (const [at, bag] of bags.entries()) bag.system.container = bags.at(at - 1)._id;
  const [{ actor }] = holds(() => importAll(creature("npc", {}, bags)));
  expect(actor.items.filter(({ system }) => !system.container)).toHaveLength(1);
});
