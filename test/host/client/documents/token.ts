import { asData, asText, type Data } from "../../shared/data.ts";
import { syntheticSource } from "../../shared/delta.ts";
import { ArrayField } from "../data/array-fields.ts";
import { DataModel } from "../data/data-model.ts";
import type { DataField } from "../data/field.ts";
import { ObjectField, SchemaField } from "../data/object-fields.ts";
import { DocumentIdField, StringField } from "../data/value-fields.ts";
import { isV14, manifest } from "../page.ts";
import { game, getDocumentClass, host } from "../state.ts";
import { knownOptions, namespace } from "../strict.ts";
import { getProperty } from "../utils/objects.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import { flag, id, image, number, optionalNumber, text, whole } from "./fields.ts";
import { planMovement, type Waypoint } from "./movement.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

/** A scene of generation 14 has this one level. */
export const DEFAULT_LEVEL = "defaultLevel0000";

function appearance(): Record<string, DataField> {
  const bar = (initial: string | null = null) =>
    new SchemaField({ attribute: new StringField({ required: true, nullable: true, blank: false, initial }) });
  return {
    name: text(),
    displayName: number(0),
    displayBars: number(0),
    actorLink: flag(),
    width: number(1),
    height: number(1),
    texture: new SchemaField({ src: image(), scaleX: number(1), scaleY: number(1) }),
    lockRotation: flag(),
    rotation: number(0),
    disposition: number(-1),
    bar1: bar(manifest.primaryTokenAttribute),
    bar2: bar(manifest.secondaryTokenAttribute),
    sight: new SchemaField({ enabled: flag(), range: optionalNumber(), visionMode: text("basic") }),
    flags: new ObjectField(),
  };
}

export class PrototypeToken extends DataModel {
  declare name: string;

  static override defineSchema() {
    return { ...appearance(), appendNumber: flag(), prependAdjective: flag() };
  }
}

/** The ActorDelta document is not modelled: its data is reached through the token's actor. */
class DeltaField extends ObjectField {
  override initialize(): unknown {
    return namespace("ActorDelta", {});
  }

  override toObject(): unknown {
    return null;
  }
}

const syntheticActors = new WeakMap<TokenDocument, Actor>();

export class TokenDocument extends Document {
  static override documentName = "Token";

  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare elevation: number;
  declare _movementHistory: Waypoint[];
  declare width: number;
  declare height: number;
  declare hidden: boolean;
  declare disposition: number;
  declare displayBars: number;
  declare texture: { src: string | null };

  static override defineSchema() {
    const place = { x: whole(), y: whole(), elevation: number(0), sort: number(0), hidden: flag() };
    return {
      _id: id(),
      ...appearance(),
      ...place,
      ...(isV14 && { level: new DocumentIdField({ nullable: false, initial: DEFAULT_LEVEL }) }),
      actorId: id(),
      delta: new DeltaField(),
      _movementHistory: new ArrayField(new ObjectField()),
    };
  }

  static async createCombatants(tokens: TokenDocument[]): Promise<Document[]> {
    const combat =
      game.combat ??
      ((await getDocumentClass("Combat").create({ scene: game.scenes.viewed?.id, active: true })) as Combat);
    return combat.createEmbeddedDocuments(
      "Combatant",
      tokens.filter((token) => !token.inCombat).map((token) => token._combatantData()),
    );
  }

  get baseActor(): Actor | undefined {
    return game.actors.get(this.actorId);
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    if (!syntheticActors.has(this)) {
      const source = syntheticSource(base._source, this._source.delta);
      syntheticActors.set(this, new (getDocumentClass("Actor"))(source, { parent: this }) as Actor);
    }
    return syntheticActors.get(this)!;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get object() {
    return host.board?.tokenFor(this) ?? null;
  }

  get combatant(): Combatant | null {
    return game.combat?.combatants.find(({ tokenId }) => tokenId === this.id) ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  get movementHistory(): Waypoint[] {
    return this._movementHistory;
  }

  async move(given: object | object[], options: { method?: string } = {}): Promise<boolean> {
    knownOptions("TokenDocument#move", options, "method");
    const movement = { [this.id]: { waypoints: [given].flat(), method: options.method } };
    return (await this.update({}, { movement })) !== undefined;
  }

  getOccupiedGridSpaceOffsets(data: Data = {}): { i: number; j: number }[] {
    knownOptions("getOccupiedGridSpaceOffsets", data, "x y width height");
    const { x = this.x, y = this.y, width = this.width, height = this.height } = data as Record<string, number>;
    return (this.parent as Scene).grid._hexesUnder({ x, y }, width, height);
  }

  async clearMovementHistory(): Promise<void> {
    await this.update({ _movementHistory: [] });
  }

  _shouldRecordMovementHistory(): boolean {
    return Boolean((this.combatant?.parent as Combat | undefined)?.started);
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  getBarAttribute(barName: string): { type: string; attribute: string; value: number; max?: number } | null {
    const attribute = asText(getProperty(this, `${barName}.attribute`) ?? "");
    const data = getProperty(this.actor?.system, attribute);
    if (typeof data === "number") return { type: "value", attribute, value: data };
    const { value, max } = asData(data);
    return value === undefined || max === undefined
      ? null
      : { type: "bar", attribute, value: Number(value), max: Number(max) };
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    await (active ? TokenDocument.createCombatants([this]) : this.combatant?.delete());
    return this.inCombat;
  }

  _combatantData(): Data {
    return { tokenId: this.id, sceneId: this.parent?.id, actorId: this.actorId, hidden: this.hidden };
  }

  _setDelta(delta: Data): void {
    this._source.delta = delta;
    this._rebuildActor();
  }

  /** Refreshes the synthetic actor in place, if there is one. */
  _rebuildActor(): Actor | undefined {
    const [actor, base] = [syntheticActors.get(this), this.baseActor];
    if (!actor || !base) return undefined;
    actor._source = getDocumentClass("Actor").cleanData(syntheticSource(base._source, this._source.delta));
    actor.reset();
    return actor;
  }

  override async _preUpdate(changed: Data, options: Data, user: User): Promise<boolean | void> {
    return (await super._preUpdate(changed, options, user)) !== false && planMovement(this, changed, options);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(syntheticActors.get(this)?.apps ?? {})) void app.close();
    if (userId === game.userId) void this.combatant?.delete();
  }
}
