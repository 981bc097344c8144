import { beforeAll, expect, test } from "vitest";
import { atTable, panel } from "../support/table.ts";

atTable("the DM's questions", ["Ann"], (at) => {
  let aria;
  let bram;
  const asked = async (seat = at.dm) => {
    await at.table.settle();
    return panel(seat).locator(".prompt > span").allTextContents();
  };
  const stored = () => at.dm.run(() => game.settings.get("grit5e", "questions").occasions.length);
  const clearChat = () => at.dm.run(() => ChatMessage.deleteDocuments([...game.messages.keys()]).then(Boolean));
  const interrupt = () => at.click(panel(at.ann), /Interrupt/);

  beforeAll(async () => {
    await at.dm.macro(`await grit5e.rules.usePreset("all")`);
    aria = await at.hero("Aria", "Ann");
    bram = await at.hero("Bram", "Ann", [], { "skills.arc.value": 1 });
    await at.place(aria, 1, 6);
  });

  test("a card is stored only once it raises a question, which then outlives the chat and a reload", async () => {
    const writes = at.table.writes;
    await at.ann.queueDice(19);
    await at.ann.macro(`await fromUuidSync("${aria}").rollCheck({ skill: "ste" })`);
    expect([await asked(), await stored(), at.table.writes - writes]).toEqual([[], 0, 1]);

    await at.dm.reload();
    await at.monster("Mastiff", { x: 400, y: 600 });
    await clearChat();
    await at.dm.reload();
    expect([await asked(), await asked(at.ann)]).toEqual([[expect.stringMatching(/Mastiff.* smells Aria/)], []]);
    await at.dm.queueDice(16, 2);
    await at.click(panel(at.dm), "Perception against 19");
    await at.dm.reload();
    expect(await asked()).toEqual([]);
  });

  test("an answered question stays answered while its card is in the chat, and a pause is lifted after a reload", async () => {
    await at.dm.macro(`await grit5e.rules.setOptions("agency", { pause: true })`);
    await interrupt();
    await at.dm.reload();
    expect([await asked(), await at.ann.run(() => game.paused)]).toEqual([["Ann interrupts!"], true]);
    await at.click(panel(at.dm), "Dismiss");
    await at.dm.reload();
    expect([await asked(), await at.ann.run(() => game.paused)]).toEqual([[], false]);
  });

  test("a held request can be released after a reload, and two DMs who answer at once both count", async () => {
    await at.dm.macro(`
      const actors = ["${aria}", "${bram}"].map((uuid) => fromUuidSync(uuid));
      await grit5e.request({ kind: "check", skill: "arc", dc: 15, choices: ["difficult"] }, actors);
    `);
    await interrupt();
    await at.dm.reload();
    const assistant = await at.table.join("Assistant");
    expect(await asked(assistant)).toEqual([expect.stringContaining("Aria"), "Ann interrupts!"]);
    await Promise.all([
      panel(at.dm).getByRole("button", { name: "Let them try" }).click(),
      panel(assistant).locator(".prompt", { hasText: "Ann" }).getByRole("button").click(),
    ]);
    await at.table.settle();
    await assistant.leave();
    await at.dm.reload();
    expect([await asked(), await at.dm.lastMessage().innerText()]).toEqual([[], expect.stringContaining("Aria")]);
  });
});
