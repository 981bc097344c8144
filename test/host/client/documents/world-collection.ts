import { asData, deepClone, type Data } from "../../shared/data.ts";
import { plain } from "../data/object-fields.ts";
import { getDocumentClass } from "../state.ts";
import { knownOptions } from "../strict.ts";
import { Collection } from "../utils/collection.ts";
import { saveDataToFile } from "../utils/files.ts";
import type { ChatMessage } from "./chat-message.ts";
import type { Document } from "./document.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

export class WorldCollection<T extends Document = Document> extends Collection<T> {
  readonly invalidDocumentIds = new Set<string>();

  constructor(readonly documentName: string) {
    super();
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  fromCompendium(document: Document | Data, options: Record<string, boolean> = {}): Data {
    knownOptions("fromCompendium", options, "clearFolder clearSort clearOwnership keepId");
    const { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = options;
    const data = deepClone(plain(document)) as Data;
    if (document.pack) asData(data._stats).compendiumSource = document.uuid;
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && data.ownership) data.ownership = { default: 0 };
    return data;
  }

  async importFromCompendium(
    pack: { getDocument(id: string): Promise<Document | undefined> },
    id: string,
    changes: Data = {},
    options: Record<string, boolean> = {},
  ) {
    const data = this.fromCompendium((await pack.getDocument(id))!, options);
    return this.documentClass.create({ ...data, ...changes }, options);
  }
}

export class Users extends WorldCollection<User> {
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return this.filter(condition).toSorted((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
  }
}

export class ChatMessages extends WorldCollection<ChatMessage> {
  /** Every message is asked for its text, whether or not this user may see it or has drawn it. */
  export(): void {
    saveDataToFile(this.map((message) => message.export()).join("\n---\n"), "text/plain", "chat-log.txt");
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get current(): Scene | undefined {
    return this.active;
  }

  get viewed(): Scene | undefined {
    return this.active;
  }
}
