import { asList, type Data, type Stored } from "../../shared/data.ts";
import { LEVELS, ROLES } from "../../shared/permissions.ts";
import type { PackEntry, WorldPack } from "../../shared/protocol.ts";
import { request } from "../connection.ts";
import { manifest } from "../page.ts";
import { CONFIG, game, getDocumentClass } from "../state.ts";
import { unimplemented } from "../strict.ts";
import { CompendiumWindow } from "../ui/compendium.ts";
import { Collection } from "../utils/collection.ts";
import { getProperty, setProperty } from "../utils/objects.ts";
import type { Document } from "./document.ts";
import type { User } from "./user.ts";

/** A locked pack of the system's, or one of the world's. Its map holds the documents that have been fetched. */
export class CompendiumCollection extends Collection<Document> {
  readonly index = new Collection<Stored>();
  readonly metadata: PackEntry & { id: string; packageName: string; packageType: string };
  readonly locked: boolean;
  readonly #indexed = new Set<string>();
  #window: CompendiumWindow | undefined;

  constructor(entry: PackEntry | WorldPack, index: Stored[]) {
    super();
    const [packageName, packageType] = "locked" in entry ? ["world", "world"] : [manifest.id, "system"];
    this.locked = !("locked" in entry) || entry.locked;
    this.metadata = { ...entry, id: `${packageName}.${entry.name}`, packageName, packageType };
    for (const row of index) this.index.set(row._id, { ...row, uuid: this.getUuid(row._id) });
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return this.metadata.label;
  }

  get documentName(): string {
    return this.metadata.type;
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  get visible(): boolean {
    return this.getUserLevel(game.user) >= LEVELS.OBSERVER;
  }

  getUserLevel(user: User = game.user): number {
    const table = { GAMEMASTER: "OWNER", ...(this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" }) };
    const held = Object.entries(table).filter(([role]) => user.role >= ROLES[role as keyof typeof ROLES]);
    return Math.max(LEVELS.NONE, ...held.map(([, level]) => LEVELS[level as keyof typeof LEVELS]));
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  /** The fields of `compendiumIndexFields`, too, are in the index only once this has been awaited. */
  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Stored>> {
    const configured = getProperty(CONFIG, `${this.documentName}.compendiumIndexFields`) as string[];
    const missing = [...configured, ...fields].filter((path) => !this.#indexed.has(path));
    for (const source of missing.length > 0 ? await this.#fetch() : []) {
      for (const path of missing) {
        const value = getProperty(source, path);
        if (value !== undefined) setProperty(this.index.get(source._id)!, path, value);
      }
    }
    for (const path of missing) this.#indexed.add(path);
    return this.index;
  }

  async getDocument(id: string): Promise<Document | undefined> {
    return this.get(id) ?? (await this.getDocuments({ _id__in: [id] }))[0];
  }

  async getDocuments({ _id__in: ids, ...query }: Data = {}): Promise<Document[]> {
    if (Object.keys(query).some((key) => key.includes("__"))) unimplemented("that compendium query");
    const sources = await this.#fetch(ids as string[] | undefined);
    const wanted = sources.filter((source) =>
      Object.entries(query).every(([path, value]) => getProperty(source, path) === value),
    );
    return wanted.map((source) => {
      if (!this.has(source._id)) this.set(source._id, new this.documentClass(source, { pack: this.collection }));
      return this.get(source._id)!;
    });
  }

  render(force = false): void {
    void (this.#window ??= new CompendiumWindow(this)).render({ force: Boolean(force) });
  }

  async #fetch(ids?: string[]): Promise<Stored[]> {
    return asList(await request({ kind: "pack", name: this.metadata.name, ids }));
  }
}
