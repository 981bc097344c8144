import { SCHEMA_VERSION } from "../../core/model/config.ts";
import type { Scene } from "../../rules/scenes/kind.ts";
import { readAsOlder } from "./convert.ts";
import { rewriteDocument, rewriteSetting, rewriteToken, type Holder } from "./rewrite.ts";
import { packFormat, stamp, usersPacks, type Stamp } from "./stamp.ts";

/** One attempt. What fails is named and passed over, so that one run finds all that needs the DM. */
export class Upgrade {
  readonly failed: string[] = [];

  async attempt(name: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      console.warn(error);
      this.failed.push(name);
    }
  }

  async documents(documents: Iterable<Holder | Scene.Implementation>, from: number): Promise<void> {
    for (const document of documents) {
      const name = document.name || document.uuid;
      if (!("tokens" in document)) await this.attempt(name, () => rewriteDocument(document, from));
      else
        for (const token of document.tokens.contents)
          await this.attempt(`${name}: ${token.name}`, () => rewriteToken(token, from));
    }
  }

  async world(from: number): Promise<void> {
    const collections = [game.actors, game.items, game.messages];
    for (const collection of collections) {
      await this.documents(collection.contents, from);
      this.failed.push(...[...collection.invalidDocumentIds].filter((id) => readAsOlder.has(id)));
    }
    await this.documents(game.scenes.contents, from);
    for (const key of ["rules", "world"] as const) await this.attempt(key, () => rewriteSetting(key, from));
  }

  /** Resolves to the format that each pack is in afterwards. A pack that is new to a current world is taken as current. */
  async packs(world: number): Promise<Stamp["packs"]> {
    const formats = new Map(stamp().packs);
    for (const pack of usersPacks()) {
      const known = packFormat(pack.collection);
      if (pack.locked || known === SCHEMA_VERSION) {
        if (world < SCHEMA_VERSION) formats.set(pack.collection, known ?? world);
        continue;
      }
      await this.attempt(pack.title, async () => {
        await this.documents((await pack.getDocuments()) as Holder[], known ?? world);
      });
      formats.set(pack.collection, SCHEMA_VERSION);
    }
    return [...formats];
  }
}
