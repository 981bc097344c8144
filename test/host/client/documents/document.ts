import { asData, type Data } from "../../shared/data.ts";
import { collectionName, EMBEDDED } from "../../shared/hierarchy.ts";
import { LEVELS, mayWrite, ownershipLevel, type Located } from "../../shared/permissions.ts";
import type { Action } from "../../shared/protocol.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { sheetClassFor } from "../applications/sheet-config.ts";
import { DataModel, SHARED, type ModelOptions } from "../data/data-model.ts";
import { ForcedDeletion } from "../data/operators.ts";
import { TypeDataModel } from "../data/type-data-model.ts";
import { isV14, manifest } from "../page.ts";
import { game, getDocumentClass, host } from "../state.ts";
import { fail, knownOptions, reachedBase, requireSuper } from "../strict.ts";
import type { Collection } from "../utils/collection.ts";
import { getProperty, mergeObject } from "../utils/objects.ts";
import { createDocuments, deleteDocuments, updateDocuments, type WriteOptions } from "./database.ts";
import { subtypes } from "./fields.ts";
import type { User } from "./user.ts";
import { fromUuid } from "./uuid.ts";

export type Level = number | keyof typeof LEVELS;

const sheets = new WeakMap<Document, ApplicationV2>();
/** A client merges a token's own ownership over its actor's. That the server does is unconfirmed, so ours does not. */
const findActor = (id: unknown, delta?: unknown) => ({
  ownership: { ...asData(game.actors.get(id as string)?._source.ownership), ...asData(asData(delta).ownership) },
});
const writer = ({ id, role }: User) => ({ id, role });
const typeModel = ({ system }: Document) => (system instanceof TypeDataModel ? system : undefined);
const classOf = (document: Document) => document.constructor as typeof Document;

function locate(document: Document): Located {
  return { type: document.documentName, data: document._source, parent: document.parent && locate(document.parent) };
}

function flagScope(scope: string): string {
  return ["core", "world", manifest.id].includes(scope) ? scope : fail(`"${scope}" is not a valid flag scope.`);
}

export function embeddedCollections(document: Document): Collection<Document>[] {
  const types = (EMBEDDED[document.documentName] ?? []).filter((type) => document.schema.has(collectionName(type)));
  return types.map((type) => document.getEmbeddedCollection(type));
}

/** Unlike Foundry, this lets an exception through. */
export function prepare(document: Document): void {
  host.preparing++;
  try {
    requireSuper(document, "prepareData");
  } finally {
    host.preparing--;
  }
}

export class Document extends DataModel {
  static documentName = "";

  declare parent: Document | null;
  declare pack: string | null;
  declare apps: Record<string, ApplicationV2>;
  declare _id: string;
  declare name: string;
  declare type: string;
  declare system: object;
  declare flags: Data;

  static get implementation(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  static get TYPES(): string[] {
    return [...new Set(["base", ...subtypes(this.documentName)])];
  }

  static createDocuments(data: object[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return createDocuments(this.implementation, data, options);
  }

  static updateDocuments(updates: Data[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return updateDocuments(this.implementation, updates, options);
  }

  static deleteDocuments(ids: string[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return deleteDocuments(this.implementation, ids, options);
  }

  static async create(data: object, options: WriteOptions = {}): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments(
      Array.isArray(data) ? (data as object[]) : [data],
      options,
    );
    return Array.isArray(data) ? created : created[0];
  }

  static async fromDropData({ uuid, data }: { uuid?: string; data?: Data }): Promise<Document> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (!document) throw new Error("The dropped data names no document.");
    return document;
  }

  override _configure({ pack = null }: ModelOptions): void {
    Object.defineProperties(this, { pack: { value: pack }, apps: { value: {} } });
  }

  override _initialize(options: ModelOptions = {}): void {
    super._initialize(options);
    if (host.documentsReady && !options[SHARED]) prepare(this);
  }

  get id(): string {
    return this._id;
  }

  get documentName(): string {
    return classOf(this).documentName;
  }

  /** On generation 14, a document that is not stored has none. */
  get uuid(): string {
    if (isV14 && !this.id) return null as never;
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [prefix, this.documentName, this.id].filter(Boolean).join(".");
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get compendium() {
    return game.packs.get(this.pack) ?? null;
  }

  get permission(): number {
    return this.getUserLevel(game.user);
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get sheet(): ApplicationV2 | null {
    const Sheet = sheets.has(this) ? undefined : sheetClassFor(this);
    if (Sheet) sheets.set(this, new Sheet({ document: this }));
    return sheets.get(this) ?? null;
  }

  getUserLevel(user: User = game.user): number {
    return this.compendium?.getUserLevel(user) ?? ownershipLevel(writer(user), locate(this), findActor);
  }

  testUserPermission(user: User, level: Level, { exact = false } = {}): boolean {
    const wanted = typeof level === "string" ? LEVELS[level] : level;
    return exact ? this.getUserLevel(user) === wanted : this.getUserLevel(user) >= wanted;
  }

  canUserModify(user: User, action: Action, changes: Data = {}): boolean {
    return mayWrite(writer(user), action, locate(this), changes, findActor);
  }

  prepareData(): void {
    reachedBase(this, "prepareData");
    typeModel(this)?.prepareBaseData();
    requireSuper(this, "prepareBaseData");
    requireSuper(this, "prepareEmbeddedDocuments");
    typeModel(this)?.prepareDerivedData();
    requireSuper(this, "prepareDerivedData");
  }

  prepareBaseData(): void {
    reachedBase(this, "prepareBaseData");
  }

  prepareEmbeddedDocuments(): void {
    reachedBase(this, "prepareEmbeddedDocuments");
    for (const collection of embeddedCollections(this)) collection.forEach(prepare);
  }

  prepareDerivedData(): void {
    reachedBase(this, "prepareDerivedData");
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...context, force });
  }

  override clone(changes: Data = {}, options: ModelOptions & { keepId?: boolean; save?: boolean } = {}): unknown {
    knownOptions("Document#clone", options, "keepId save parent pack");
    const { keepId = false, save = false, parent = this.parent, pack = this.pack } = options;
    const data = mergeObject({ ...this.toObject(), ...(keepId ? {} : { _id: null }) }, changes);
    return save
      ? classOf(this).create(data, { parent: parent as Document, pack, keepId })
      : new (classOf(this))(data, { parent, pack });
  }

  async update(changes: Data = {}, options: Data = {}): Promise<Document | undefined> {
    const where = { ...options, parent: this.parent, pack: this.pack };
    return (await classOf(this).updateDocuments([{ ...changes, _id: this.id }], where))[0];
  }

  async delete(options: Data = {}): Promise<Document | undefined> {
    return (await classOf(this).deleteDocuments([this.id], { ...options, parent: this.parent, pack: this.pack }))[0];
  }

  getEmbeddedCollection(name: string): Collection<Document> {
    const type = EMBEDDED[this.documentName]?.find((child) => child === name || collectionName(child) === name);
    if (!type) throw new Error(`${name} is not embedded in ${this.documentName}.`);
    return getProperty(this, collectionName(type)) as Collection<Document>;
  }

  getEmbeddedDocument(name: string, id: string, options?: { strict?: boolean }): Document | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  createEmbeddedDocuments(name: string, data: object[] = [], options: Data = {}): Promise<Document[]> {
    return getDocumentClass(name).createDocuments(data, { ...options, parent: this, pack: this.pack });
  }

  updateEmbeddedDocuments(name: string, updates: Data[] = [], options: Data = {}): Promise<Document[]> {
    return getDocumentClass(name).updateDocuments(updates, { ...options, parent: this, pack: this.pack });
  }

  deleteEmbeddedDocuments(name: string, ids: string[] = [], options: Data = {}): Promise<Document[]> {
    return getDocumentClass(name).deleteDocuments(ids, { ...options, parent: this, pack: this.pack });
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(asData(this.flags[flagScope(scope)]), key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    return this.update({ flags: { [flagScope(scope)]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    const path = `flags.${flagScope(scope)}.${key}`;
    return this.update(isV14 ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    reachedBase(this, "_preCreate");
    return typeModel(this)?._preCreate(data, options, user);
  }

  async _preUpdate(changed: Data, options: Data, user: User): Promise<boolean | void> {
    reachedBase(this, "_preUpdate");
    return typeModel(this)?._preUpdate(changed, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<boolean | void> {
    reachedBase(this, "_preDelete");
    return typeModel(this)?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    reachedBase(this, "_onCreate");
    if (options.renderSheet && userId === game.userId) void this.sheet?.render({ force: true });
    typeModel(this)?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    reachedBase(this, "_onUpdate");
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    typeModel(this)?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    reachedBase(this, "_onDelete");
    for (const app of Object.values(this.apps)) void app.close();
    typeModel(this)?._onDelete(options, userId);
  }

  _onCreateDescendantDocuments(..._args: unknown[]): void {
    reachedBase(this, "_onCreateDescendantDocuments");
  }

  _onUpdateDescendantDocuments(..._args: unknown[]): void {
    reachedBase(this, "_onUpdateDescendantDocuments");
  }

  _onDeleteDescendantDocuments(..._args: unknown[]): void {
    reachedBase(this, "_onDeleteDescendantDocuments");
  }
}
