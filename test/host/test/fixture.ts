import { appendFile, cp, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { openTable, type Generation, type Seat, type Table } from "../driver.ts";
import { HOST_ROOT } from "../server/paths.ts";

export const GENERATIONS = [13, 14] as const;
export const ROPE = "Compendium.fixture.things.Item.rope000000000000";

export interface Variation {
  /** Replaces keys of system.json. */
  manifest?: object;
  /** Is appended to the system's script. */
  script?: string;
  /** Replaces keys of the pack's one document. */
  packed?: object;
}

/** Builds the fixture system in a temporary folder, which lasts as long as `use` runs. */
export async function withFixture<T>(variation: Variation, use: (system: string) => Promise<T>): Promise<T> {
  const system = await buildFixture(variation);
  try {
    return await use(system);
  } finally {
    await rm(system, { recursive: true });
  }
}

async function buildFixture({ manifest, script = "", packed }: Variation): Promise<string> {
  const system = await mkdtemp(join(tmpdir(), "fixture-system-"));
  await cp(join(HOST_ROOT, "test/fixture"), system, { recursive: true });
  const original = JSON.parse(await readFile(join(system, "system.json"), "utf8")) as object;
  await writeFile(join(system, "system.json"), JSON.stringify({ ...original, ...manifest }));
  await appendFile(join(system, "fixture.js"), script);
  const rope = { _id: "rope000000000000", _key: "!items!rope000000000000", name: "Rope", type: "thing", ...packed };
  await mkdir(join(system, "sources"));
  await writeFile(join(system, "sources/rope.json"), JSON.stringify(rope));
  await compilePack(join(system, "sources"), join(system, "packs/things"));
  return system;
}

export interface Sitting {
  table: Table;
  dm: Seat;
  ann: Seat;
  /** Creates a hero that Ann owns, and resolves to an expression for it, to be put into macros. */
  hero(data?: object): Promise<string>;
  /** Expects the macro to throw, and excuses what it logged. */
  refuses(seat: Seat, macro: string, reason: RegExp | string): Promise<void>;
}

/** One table with the DM and Ann for all tests of a suite. A test that leaves an error behind fails. */
export function sitDown(generation: Generation): Sitting {
  let system: string;
  const sitting = {
    async hero(data = {}) {
      const source = JSON.stringify({ name: "Hero", type: "hero", ...data });
      const id = await sitting.dm.macro(
        `return (await Actor.create({ ownership: { [game.users.getName("Ann").id]: 3 }, ...${source} })).id`,
      );
      return `game.actors.get("${id as string}")`;
    },
    async refuses(seat, macro, reason) {
      await expect(seat.macro(macro)).rejects.toThrow(reason);
      await sitting.table.settle();
      sitting.table.takeErrors();
    },
  } as Sitting;
  beforeAll(async () => {
    system = await buildFixture({});
    sitting.table = await openTable({ generation, system, latency: 3 });
    sitting.dm = await sitting.table.join("DM");
    sitting.ann = await sitting.table.join("Ann");
  });
  afterEach(() => {
    expect(sitting.table.takeErrors()).toEqual([]);
  });
  afterAll(async () => {
    await sitting.table.close();
    await rm(system, { recursive: true });
  });
  return sitting;
}

/** Macro text that puts an unlinked token of the actor on the scene, and evaluates to its document. */
export const place = (actor: string) =>
  `(await TokenDocument.create(await ${actor}.getTokenDocument(), { parent: canvas.scene }))`;

export const MIGHTY = { name: "Mighty", changes: [{ key: "system.might", mode: 2, value: "2" }] };
