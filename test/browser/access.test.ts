import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openTable } from "../host/driver.ts";
import { panel, stage } from "../support/table.ts";

const viewport = { width: 1366, height: 768 };

const newest = (seat) => seat.page.locator(".application.grit5e:not(.grit-table)").last();

/** What axe rates serious or critical in all that matches `within`, in the light theme and in the dark. */
async function faults({ page }, within) {
  await page.locator(within).first().waitFor();
  // Preloading fetches imported stylesheets from the wrong folder, and serves only rules on media and orientation.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ preload: false, resultTypes: ["violations"] });
  const swap = (from, to) => page.evaluate(([a, b]) => document.body.classList.replace(a, b), [from, to]);
  const dark = await axe.include(within).analyze();
  expect(await swap("theme-dark", "theme-light")).toBe(true);
  // A theme changes nothing but colours.
  const light = await axe.withRules("color-contrast").analyze();
  await swap("theme-light", "theme-dark");
  return [...dark.violations, ...light.violations]
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}

describe("Access, with all books on and on a small screen", () => {
  let table, dm, ann, world;

  const click = async (within, name, options?) => {
    await within
      .getByRole("button", { name, exact: typeof name === "string" })
      .first()
      .click(options);
    await table.settle();
  };
  const audit = async (seat, what, within = ".application.grit5e:not(.grit-table) .window-content") => {
    await table.settle();
    expect.soft(await faults(seat, within), what).toEqual([]);
  };
  const auditTabs = async (seat, what) => {
    await newest(seat).waitFor();
    const tabs = newest(seat).locator("nav.pages a");
    for (let index = 0; index < (await tabs.count()); index++) {
      await tabs.nth(index).click();
      await audit(seat, `${what}: ${await tabs.nth(index).innerText()}`);
    }
    await tabs.first().click();
    await seat.closeWindows();
  };

  beforeAll(async () => {
    table = await openTable({ generation: 14, latency: 0 });
    dm = await table.join("DM", { viewport });
    ann = await table.join("Ann", { viewport });
    expect(await faults(dm, "#grit5e-welcome")).toEqual([]);
    await click(dm.page, /^All books/);
    await dm.macro(readFileSync("tools/demo-world.js", "utf8"));
    world = await dm.macro(`
      const [brenna, pip, ogre] = ["Brenna Holt", "Pip Tallow", "Ogre"].map((name) => game.actors.getName(name));
      const party = await Actor.implementation.create({ name: "Party", type: "party", system: { members: [brenna.uuid, pip.uuid] } });
      const token = (name) => game.scenes.active.tokens.getName(name);
      return {
        brenna: brenna.uuid, ogre: ogre.uuid, party: party.uuid, axe: brenna.items.getName("Battleaxe").uuid,
        fighter: token("Brenna Holt").uuid, goblin: token("Goblin (2)").uuid,
      };
    `);
  });
  afterAll(() => table?.close());

  test("the abilities and attacks stay where they are when a target and a turn bring more buttons", async () => {
    const sheet = await ann.openSheet(world.brenna);
    const places = () =>
      Promise.all([".abilities", ".usables"].map((part) => sheet.locator(part).first().boundingBox()));
    const before = await places();
    await ann.target(world.goblin);
    await stage(dm).fight(world.fighter, world.goblin);
    for (const name of ["Bull rush", "Minor task"]) {
      const { y, height } = await sheet.getByRole("button", { name }).boundingBox();
      expect(y + height).toBeLessThan(viewport.height);
    }
    expect(await places()).toEqual(before);
  });

  test("axe finds nothing serious in the sheets and the builder", async () => {
    await click(await ann.openSheet(world.brenna), /^Battleaxe/, { modifiers: ["Shift"] });
    await audit(ann, "the roll dialog");
    await ann.closeWindows();
    await ann.openSheet(world.brenna);
    await auditTabs(ann, "a character");

    const caster = await stage(dm).hero("Mira", "Ann", ["Wizard", "Fireball", "Shield"], { "attributes.hp.value": 0 });
    await click(await dm.openSheet(caster), "Spells");
    await audit(dm, "a dying caster");
    await dm.closeWindows();
    await dm.openSheet(world.ogre);
    await audit(dm, "a stat block");
    await dm.closeWindows();
    await dm.openSheet(world.party);
    await audit(dm, "the party");
    await dm.closeWindows();
    await dm.openSheet(world.axe);
    await auditTabs(dm, "an item");

    await click(await ann.openSheet(await stage(dm).hero("Newcomer", "Ann")), "Build character");
    const builder = ann.page.locator(".grit-builder");
    expect(await builder.locator(".subtitle").textContent()).toBe("Type a name above. Everything else is a click.");
    await audit(ann, "the builder's scores", ".grit-builder .window-content");
    await click(builder, "Review");
    await click(builder, "Choose for me");
    for (const step of ["Review", "Class", "Skills"]) {
      await click(builder, step);
      await audit(ann, `the builder: ${step}`, ".grit-builder .window-content");
    }
    await ann.closeWindows();
  }, 180_000);

  test("axe finds nothing serious in the DM's windows, the table panel and the cards", async () => {
    await panel(dm).locator('[data-action="more"]').click();
    await click(panel(dm), "House rules");
    await auditTabs(dm, "the rules");
    await ann.macro(`await fromUuidSync("${world.brenna}").act("project-plan", { dropped: "items/Plate Armor" })`);
    for (const name of ["Ask for a roll", /^Project board/, "People", "Scene checks", "Unlocked material"]) {
      await click(panel(dm), name);
      await audit(dm, name);
      await dm.closeWindows();
    }
    await dm.macro(`await grit5e.browse({ search: "goblin", kind: "npc" })`);
    await newest(dm).locator(".results .add").first().click();
    await audit(dm, "the browser");
    await dm.closeWindows();
    await click(await dm.sidebar("actors"), /^Import/);
    await auditTabs(dm, "importing");

    await dm.sidebar("chat");
    await dm.queueDice(1, 4);
    await click(panel(dm), "Roll");
    await click(dm.lastMessage(), "Undo");
    await dm.macro(`
      const targets = game.scenes.active.tokens.contents;
      await game.actors.getName("Pip Tallow").rollCheck({ skill: "ste", dc: 12, advantage: true });
      await grit5e.request({ kind: "save", ability: "dex", dc: 13 });
      await grit5e.act("scene-start", { kind: "skill-challenges", name: "The chase", dc: 12, needed: 4 });
      await grit5e.rest("long", undefined, { call: true });
      await game.actors.getName("Ogre").items.getName("Javelin").use({ targets: targets.slice(0, 2), apply: true });
    `);
    await dm.lastMessage().getByText("Overrule").click();
    // A tall screen has every card in sight, and axe judges the contrast of nothing else.
    for (const seat of [dm, ann]) {
      await seat.page.setViewportSize({ width: 1920, height: 2400 });
      await audit(seat, "the panel and the cards", ".grit5e");
    }
    await dm.sidebar("combat");
    await audit(dm, "the combat tracker", ".grit-row");
  }, 180_000);
});
