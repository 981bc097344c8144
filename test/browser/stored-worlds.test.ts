import { describe, expect, onTestFinished, test } from "vitest";
import { SCHEMA_VERSION } from "../../src/core/model/config.ts";
import { readWorld, storedVersions } from "../fixtures/worlds.ts";
import { openTable } from "../host/driver.ts";
import { stage, words } from "../support/table.ts";
import { BOTH } from "../support/generations.ts";

const TYPES = ["Actor", "Item", "ChatMessage", "Combat", "Folder", "JournalEntry", "Macro", "RollTable"];

/** Format 2 has other names for two things on these cards, and typed fields for their choices and sources. */
const expectedFacts = (json) =>
  json
    .replaceAll('{"effect":{', '{"operation":{')
    .replaceAll('"path":"pool.', '"path":"ruleState.time-pool.')
    .replaceAll('"choices":[]', '"choices":{}')
    .replaceAll('"choices":["called-in"]', '"choices":{"options":["called-in"]}')
    .replaceAll('"=GRIT.condition.prone"', '{"name":"GRIT.condition.prone"}');

/** Data as it is once upgraded. A tool no longer says how well its owner knows it, and none of these is known. */
const upgraded = (data) =>
  JSON.parse(JSON.stringify(data), (key, value) => {
    if (value?.type === "tool" && value.system?.proficient === 0) delete value.system.proficient;
    if (key === "facts" && typeof value === "string") return expectedFacts(value);
    return key === "schemaVersion" ? SCHEMA_VERSION : value;
  });

/** Generation 14 reshapes an effect as it reads it, so only what we store in one is compared. */
const ours = (document) =>
  JSON.parse(JSON.stringify(upgraded(document)), (key, value) =>
    key === "effects" && Array.isArray(value) && value.every(({ _id }) => _id)
      ? value.map(({ _id, name, statuses, flags }) => ({ _id, name, statuses, flags }))
      : value,
  );

describe.each(BOTH)("stored worlds, generation %i", (generation) => {
  test.each(storedVersions())("that of %s opens whole, and what was done in it can be undone", async (version) => {
    const world = readWorld(version);
    const table = await openTable({ generation, world });
    onTestFinished(() => table.close());
    const dm = await table.join("DM");
    const { hp, read, statuses, effects } = stage(dm);
    await expect.poll(() => dm.run(() => game.settings.get("grit5e", "stamp").format)).toBe(SCHEMA_VERSION);

    for (const type of TYPES) {
      const opened = await dm.run((name) => game.collections.get(name).map((one) => one.toObject()), type);
      expect(opened).toMatchObject(ours(world.documents[type]));
    }
    const { Setting: settings, ...documents } = world.documents;
    expect(table.stored.documents).toMatchObject(ours(documents));
    const valuesOf = (all) => Object.fromEntries(all.map(({ key, value }) => [key, JSON.parse(value)]));
    const { "grit5e.stamp": _stamp, ...values } = valuesOf(settings);
    expect(valuesOf(table.stored.documents.Setting)).toMatchObject(upgraded(values));
    const { house = {} } = JSON.parse(settings.find(({ key }) => /^grit5e.(world|timePool)$/.test(key)).value);
    expect(await dm.run(() => grit5e.house)).toMatchObject(house);
    expect(await dm.run(() => [grit5e.timePool.count, grit5e.rules.options("time-pool").size])).toEqual([2, 8]);
    expect(await dm.run(() => grit5e.rules.list().flatMap(({ id, value }) => (value === true ? id : [])))).toEqual(
      expect.arrayContaining(["stress", "time-pool", "glancing-blow"]),
    );
    expect(await dm.page.locator("#chat .chat-message .grit-card").count()).toBe(documents.ChatMessage.length);

    // With every rule on, each stored house field has its part of a sheet.
    await dm.run(() => grit5e.rules.usePreset("all"));
    const owners = await dm.run(() =>
      [...game.actors, ...game.items, ...game.actors.getName("Keeper").items].map(({ uuid }) => uuid),
    );
    for (const uuid of owners) {
      expect(await words(await dm.openSheet(uuid))).not.toMatch(/undefined|NaN/);
      await dm.closeWindows();
    }

    const [brenna, struck, burnt] = await dm.run(() => game.scenes.active.tokens.map(({ actor }) => actor.uuid));
    expect([await hp(struck), await hp(burnt), await statuses(struck)]).toEqual([50, 55, ["prone"]]);
    expect([await read(brenna, "currency.gp"), await effects(brenna)]).toEqual([12, expect.arrayContaining(["Bless"])]);
    await dm.lastMessage().getByRole("button", { name: /Undo/ }).first().click();
    const sheet = await dm.openSheet(burnt);
    await sheet.getByText("History", { exact: true }).click();
    await sheet.getByRole("button", { name: /Undo/ }).first().click();
    await table.settle();
    expect([await hp(struck), await hp(burnt), await dm.notices("error")]).toEqual([59, 59, []]);
  });
});
