import { asData, type Data } from "../../shared/data.ts";
import { EmbeddedDataField } from "../data/object-fields.ts";
import type { ModelOptions } from "../data/data-model.ts";
import { Hooks } from "../hooks.ts";
import { isV14 } from "../page.ts";
import { CONFIG, game, getDocumentClass } from "../state.ts";
import { fail, knownOptions, reachedBase, requireSuper } from "../strict.ts";
import type { Collection } from "../utils/collection.ts";
import { expandObject, getProperty, mergeObject } from "../utils/objects.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Combat } from "./combat.ts";
import { Document } from "./document.ts";
import { applyEffectChanges } from "./effect-changes.ts";
import { common, EmbeddedCollectionField, image, listed, subtypes, typed } from "./fields.ts";
import type { Item } from "./item.ts";
import { PrototypeToken, type TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

const appliedPhases = new WeakMap<Actor, Set<string | undefined>>();
const artwork = (source: Data) => (getDocumentClass("Actor") as typeof Actor).getDefaultArtwork(source);

export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";

  declare img: string;
  declare items: Collection<Item>;
  declare effects: Collection<ActiveEffect>;
  declare prototypeToken: PrototypeToken;
  declare statuses: Set<string>;
  declare overrides: Data;

  static override defineSchema() {
    return {
      ...common(),
      ...listed(),
      ...typed("Actor"),
      img: image((source: Data) => artwork(source).img),
      prototypeToken: new EmbeddedDataField(PrototypeToken),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  override _initializeSource(data: object, options: ModelOptions): Data {
    const source = super._initializeSource(data, options);
    const token = asData(source.prototypeToken);
    token.name ||= source.name;
    asData(token.texture).src ??= artwork(source).texture.src;
    return source;
  }

  override _initialize(options?: ModelOptions): void {
    Object.assign(this, { statuses: new Set(), overrides: {} });
    appliedPhases.set(this, new Set());
    super._initialize(options);
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get itemTypes(): Record<string, Item[]> {
    return Object.fromEntries(subtypes("Item").map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  /** That this goes through `Item#transferredEffects` is unconfirmed, so here it does not. */
  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  override prepareData(): void {
    super.prepareData();
    if (isV14) requireSuper(this, "applyActiveEffects", "final");
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    requireSuper(this, "applyActiveEffects", ...(isV14 ? ["initial"] : []));
  }

  applyActiveEffects(phase?: string): void {
    reachedBase(this, "applyActiveEffects");
    if (isV14 && !phase) fail("applyActiveEffects must be given its phase.");
    if (appliedPhases.get(this)!.has(phase)) fail("Effects were applied twice. Use reset(), not prepareData().");
    appliedPhases.get(this)!.add(phase);
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    mergeObject(this.overrides, expandObject(applyEffectChanges(this, effects, phase)));
  }

  getRollData(): object {
    return this.system;
  }

  getActiveTokens(linked = false, document = false): unknown[] {
    const onScene = game.scenes.viewed?.tokens.contents ?? [];
    const tokens = onScene.filter((token) =>
      this.isToken ? token === this.token : token.actorId === this.id && (!linked || token.actorLink),
    );
    return document ? tokens : tokens.flatMap((token) => token.object ?? []);
  }

  async getTokenDocument(data: Data = {}, options: ModelOptions = {}): Promise<TokenDocument> {
    const source: Data = { ...this.prototypeToken.toObject(), actorId: this.id };
    if (source.appendNumber && !source.actorLink) {
      const taken = game.scenes.viewed?.tokens.map((token) => token.name) ?? [];
      let number = 1;
      while (taken.includes(`${this.prototypeToken.name} (${number})`)) number++;
      source.name = `${this.prototypeToken.name} (${number})`;
    }
    return new (getDocumentClass("Token"))(mergeObject(source, data), options) as TokenDocument;
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`"${statusId}" is not in CONFIG.statusEffects.`);
    const present = this.effects.filter(({ id, statuses }) =>
      status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId),
    );
    if (present.length > 0) {
      if (active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        present.map(({ id }) => id),
      );
      return false;
    }
    if (active === false) return undefined;
    const Effect = getDocumentClass("ActiveEffect") as typeof ActiveEffect;
    const effect = await Effect.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return Effect.create(effect, { parent: this, keepId: true });
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const bar = getProperty(this.system, attribute) as { value: number; max: number };
    const next = isDelta ? Number(isBar ? bar.value : bar) + value : value;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.max(0, Math.min(next, bar.max)) }
      : { [`system.${attribute}`]: next };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  async rollInitiative(
    options: { createCombatants?: boolean; rerollInitiative?: boolean; initiativeOptions?: Data } = {},
  ) {
    knownOptions("Actor#rollInitiative", options, "createCombatants rerollInitiative initiativeOptions");
    let combat = game.combat;
    if (!combat && !game.user.isGM) return null;
    combat ??= (await getDocumentClass("Combat").create({ scene: game.scenes.viewed?.id, active: true })) as Combat;
    if (options.createCombatants) {
      const tokens = this.getActiveTokens(false, true) as TokenDocument[];
      const entries = tokens.filter((token) => !token.inCombat).map((token) => token._combatantData());
      const withoutToken = tokens.length === 0 && !this.inCombat;
      await combat.createEmbeddedDocuments("Combatant", withoutToken ? [{ actorId: this.id }] : entries);
    }
    const due = combat
      .getCombatantsByActor(this)
      .filter(({ initiative }) => options.rerollInitiative || initiative === null);
    return combat.rollInitiative(
      due.map(({ id }) => id),
      options.initiativeOptions,
    );
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    const tokenImage = getProperty(data, "prototypeToken.texture.src");
    if (!tokenImage && data.img) this.updateSource({ "prototypeToken.texture.src": data.img });
    return super._preCreate(data, options, user);
  }
}
