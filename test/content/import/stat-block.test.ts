import { describe, expect, test } from "vitest";
import { piecesOf } from "../../../src/import/stat-block/lines.ts";
import { named } from "../packs.ts";
import { NEEDS_SRD, srdAbsent } from "../srd.ts";
import { DRAKE, WARDEN } from "./files.ts";
import { srdBlocks, wrapped } from "./srd-blocks.ts";
import { pasted, refusalOf, rolls, useAll } from "./support.ts";

const totals = (group, ...ids) => ids.map((id) => (group[id].save ?? group[id]).total);
const first = (actor, name) => named(actor.items, name).system.actions[0];

/** All that play depends on, without the words. */
function figures(text) {
  const { actor, report } = pasted(text);
  const items = actor.items.map(({ name, system }) => [name.toLowerCase(), { ...system, description: "" }]);
  const system = { ...actor.system, details: { ...actor.system.details, biography: "" } };
  return [actor.name, JSON.stringify(system).toLowerCase(), items, report.length];
}

describe("the layout of 2014", () => {
  const { actor, derived, report } = pasted(WARDEN);

  test("gives the printed numbers", () => {
    const { attributes, details, traits, resources } = actor.system;
    expect([actor.name, derived.ac.total, derived.hp.total, details.cr]).toEqual(["Marsh Warden", 16, 102, 6]);
    expect(totals(derived.abilities, "dex", "con", "wis")).toEqual([-1, 6, 5]);
    expect(totals(derived.skills, "prc", "slt", "ste")).toEqual([8, 2, 3]);
    expect([attributes.movement.swim, attributes.senses.darkvision, traits.size]).toEqual([40, 60, "lg"]);
    expect(traits.dr).toEqual({ value: ["cold", "bludgeoning", "piercing", "slashing"], bypasses: ["mgc", "sil"] });
    expect([traits.dv.value, traits.di.value, traits.ci.value]).toEqual([
      ["fire"],
      ["poison"],
      ["charmed", "poisoned"],
    ]);
    expect([resources.legact.max, resources.legres.max]).toEqual([2, 2]);
  });

  test("rolls its attacks, saves and spells", () => {
    const spear = "+7, 2d6 + 4 piercing, 1d6 cold";
    expect(
      ["Spear", "Jab", "Leech Bite", "Fen Gas", "Fire Bolt", "Hold Person"].map((name) => rolls(actor, name)),
    ).toEqual([
      [spear, spear],
      [spear],
      ["+2, DC 14 con, 1d8 − 1 piercing, 3d6 poison"],
      ["DC 15 con, 6d6 poison"],
      ["+6, 1d10 fire"],
      ["DC 14 wis"],
    ]);
    expect(first(actor, "Fen Gas")).toMatchObject({
      area: { shape: "cone", size: 30 },
      effects: [{ conditions: ["poisoned"], lasts: { amount: 1, unit: "minute" } }],
    });
    expect(named(actor.items, "Fen Gas").system.uses.recharge).toBe(5);
    expect(named(actor.items, "Hold Person").system.uses.max).toBe(2);
    expect([first(actor, "Sink").legendaryCost, first(actor, "Reed Screen").trigger]).toEqual([2, "hit"]);
    expect(useAll(actor)).toEqual([]);
  });

  test("marks what it did not understand, and keeps the words", () => {
    expect(report).toEqual([
      "Innate Spellcasting: Not understood, and kept as text: bog lantern",
      "Sink (Costs 2 Actions): Not understood, and kept as text: 1d4",
    ]);
    const odd = pasted(WARDEN.replace("darkvision 60 ft.", "Reedsense 10 ft., darkvision 60 ft."));
    const senses = odd.passages.find(({ heading }) => heading === "Senses");
    expect(piecesOf(senses).filter(({ marked }) => marked)).toEqual([{ words: "Reedsense 10 ft.", marked: true }]);
    expect(odd.actor.system.details.biography).toContain("Reedsense 10 ft.");
  });
});

test("the layout of 2024 gives the printed numbers", () => {
  const { actor, derived, report } = pasted(DRAKE);
  expect([derived.ac.total, derived.hp.total, derived.init.total, derived.prof]).toEqual([18, 161, 9, 4]);
  expect(totals(derived.abilities, "str", "dex", "con", "int", "wis", "cha")).toEqual([6, 5, 5, -1, 5, 4]);
  expect(actor.system.traits).toMatchObject({
    di: { value: ["fire", "poison"] },
    ci: { value: ["frightened", "poisoned"] },
  });
  expect(actor.system.attributes.movement).toMatchObject({ walk: 40, climb: 40, fly: 80, hover: true });
  expect(["Rend", "Cinder Spit", "Ash Breath", "Fireball", "Glare"].flatMap((name) => rolls(actor, name))).toEqual([
    "+10, 2d8 + 6 slashing, 2d6 fire",
    "+8, 4d6 fire",
    "DC 17 dex, 12d6 fire",
    "DC 16 dex, 10d6 fire",
    "DC 16 wis",
  ]);
  expect(first(actor, "Ash Breath")).toMatchObject({
    area: { shape: "line", size: 60, width: 10 },
    save: { half: true },
  });
  expect(first(actor, "Glare")).toMatchObject({ activation: "bonus", effects: [{ lasts: { unit: "makerStart" } }] });
  expect([report, useAll(actor)]).toEqual([[], []]);
});

test("an entry that casts a spell rolls it, and options share their heading's use", () => {
  const more = `Flare (2/Day). The drake casts Burning Hands (level 2 version), using the same ability as Spellcasting.
Breath Weapons (Recharge 6). It breathes one of the following.
Sleep Breath. Constitution Saving Throw: DC 17, a 30-foot Cone.
Bonus Actions`;
  const { actor } = pasted(DRAKE.replace("Bonus Actions", more));
  expect(rolls(actor, "Flare")).toEqual(["DC 16 dex, 4d6 fire"]);
  expect(first(actor, "Sleep Breath").pay).toMatchObject({ with: "pool", pool: "breath-weapons" });
  expect(useAll(actor)).toEqual([]);
});

const scoresAs = (layout) => (text) =>
  text.replace(/STR DEX CON INT WIS CHA\n(.*)/, (_table, row) =>
    layout(["STR", "DEX", "CON", "INT", "WIS", "CHA"], row.split(/(?<=\)) /)),
  );

test.each([
  ...[31, 44, 58, 73].map((width) => [`in a column of ${width}`, (text) => wrapped(text, width)]),
  ["with words split at line ends", (text) => text.replace(/\b(pierc|dam|Constitu|poi)(?=[a-z]{3})/g, "$1-\n")],
  ["in capitals", (text) => text.toUpperCase()],
  ["in lower case", (text) => wrapped(text, 60).toLowerCase()],
  ["with minus signs", (text) => text.replace(/-(?= ?\d)/g, "−")],
  ["with en dashes", (text) => text.replace(/[-−](?= ?\d)/g, "–")],
  ["with a PDF's hyphens and spaces", (text) => text.replaceAll("-", "-\u00ad‐‑").replaceAll(" ", "\t\u00a0")],
  ["from a terminal", (text) => text.replace(/^.*$/gm, "\u001b[32m$&\u001b[0m\u0000")],
  ["with ligatures", (text) => text.replaceAll("fi", "ﬁ")],
  ["from Windows", (text) => `\ufeff${text.replaceAll("\n", "\r\n\r\n")}`],
  [
    "with colons",
    (text) => text.replace(/^(Armor Class|Hit Points|Speed|Skills|Senses|Challenge|AC|HP|CR) /gm, "$1: "),
  ],
  ["with a score to a line", scoresAs((ids, row) => ids.map((id, at) => `${id}\n${row[at]}`).join("\n"))],
  ["with a cell to a line", (text) => text.replace(/^(MOD|Str|Int) .*/gm, (row) => row.replaceAll(" ", "\n"))],
  [
    "in Markdown",
    (text) =>
      scoresAs((ids, row) => `|${ids.join("|")}|\n|:---:|:---:|\n|${row.join("|")}|`)(text)
        .replace(/^(Armor Class|Hit Points|AC|HP) /gm, "- **$1** :: ")
        .replace(/^(Actions|Marsh Warden|Ash Drake)$/gm, "___\n### $1")
        .replace(/^(Spear|Rend)\./gm, "***$1.***")
        .replace(/^/gm, "> "),
  ],
])("a stat block %s reads the same", (_form, change) => {
  for (const text of [WARDEN, DRAKE]) expect(figures(change(text))).toEqual(figures(text));
});

test.each([
  ["  \n", "There is no text."],
  ["A recipe for soup", /^This is not a stat block/],
  [WARDEN + WARDEN, /^This holds more than one stat block/],
  [WARDEN.replace(/Hit Points.*\n/, ""), "The stat block has no Hit Points line."],
  [WARDEN.replace("Hit Points 102", "Hit Points many"), /^Hit Points must start with a whole number, but is “many/],
  [WARDEN.replace(" 17 (+3)", ""), /^The six ability scores were not found/],
  [WARDEN.replace("19 (+4)", "1 (+4)"), /^STR reads as 1 with a modifier of 4/],
  ["x".repeat(50_001), "A stat block can have 50000 characters and 1000 lines at most."],
])("text that cannot be an NPC is refused: %#", (text, message) => {
  expect(refusalOf(() => pasted(text))).toMatch(message);
});

test("other scripts and symbols stay as they are", () => {
  const words = "Муна 废害 👩‍🔧 34 ㎡";
  expect(named(pasted(WARDEN.replace("Mud and", words)).actor.items, "Reed Walker").system.description).toContain(
    words,
  );
});

test("pasted words cannot become markup, a link or an inline roll", () => {
  const { actor } = pasted(WARDEN.replace("Mud and", "<b>[[1d6]] @UUID[Actor.x]"));
  const { description } = named(actor.items, "Reed Walker").system;
  expect(description).not.toMatch(/<b>|\[\[|@UUID\[/);
  expect(description.replaceAll("\u2060", "")).toContain("&lt;b&gt;[[1d6]] @UUID[Actor.x]");
});

describe.skipIf(srdAbsent)(NEEDS_SRD, () => {
  test("every monster, printed in a column, keeps its AC, hit points, attack bonuses and DCs", () => {
    for (const { monster, text } of srdBlocks) {
      const { actor, derived } = pasted(wrapped(text, 52));
      expect([derived.ac.total, derived.hp.total], monster.name).toEqual([
        monster.armor_class[0].value,
        monster.hit_points,
      ]);
      for (const { name, desc, dc } of monster.actions ?? []) {
        const printed = [/([+-]\d+) to hit,/.exec(desc)?.[1], dc && `DC ${dc.dc_value} ${dc.dc_type.index}`];
        const own = actor.items.filter((item) => name.toLowerCase().startsWith(item.name.toLowerCase()));
        for (const figure of printed.filter(Boolean))
          expect(own.flatMap((item) => rolls(actor, item)).join(), `${monster.name}: ${name}`).toContain(figure);
      }
    }
  });
});
