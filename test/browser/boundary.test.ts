import { expect, test } from "vitest";
import { atTableOnBoth } from "../support/table.ts";

atTableOnBoth("where the generations differ", [], (at) => {
  test("summoned creatures stand on their summoner's level, and at their height", async () => {
    const mira = await at.hero("Mira", "Ann", ["Conjure Animals"], { "spells.spell3.max": 1 });
    const upstairs = { elevation: 20, ...(at.generation >= 14 && { level: "upperLevel000000" }) };
    const wolves = await at.dm.run(
      async ([uuid, place]) => {
        const [actor, scene] = [fromUuidSync(uuid), game.scenes.active];
        await scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument(place)).toObject()]);
        const spell = actor.items.getName("Conjure Animals");
        const { id } = spell.system.actions.find(({ name }) => name.startsWith("Four"));
        await (await spell.use({ action: id })).press("bring", { creature: "Wolf" });
        return scene.tokens.filter(({ name }) => name.startsWith("Wolf")).map((token) => token.toObject());
      },
      [mira, upstairs],
    );
    expect(wolves).toMatchObject(Array(4).fill(upstairs));
  });
});
