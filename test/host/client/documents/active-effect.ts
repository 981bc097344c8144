import { asData, asList, deepClone, type Data } from "../../shared/data.ts";
import { ArrayField, SetField } from "../data/array-fields.ts";
import type { ModelOptions } from "../data/data-model.ts";
import { DataField } from "../data/field.ts";
import { ObjectField, plain, SchemaField } from "../data/object-fields.ts";
import { TypeDataModel } from "../data/type-data-model.ts";
import { ColorField, DocumentUUIDField, HTMLField, NumberField, StringField } from "../data/value-fields.ts";
import { label } from "../i18n.ts";
import { isV14 } from "../page.ts";
import { CONFIG } from "../state.ts";
import { deprecated, fail, unimplemented } from "../strict.ts";
import { Document } from "./document.ts";
import { CHANGE_TYPES } from "./effect-changes.ts";
import { common, flag, id, image, name, number, optionalNumber, text, typed } from "./fields.ts";
import type { User } from "./user.ts";

const numbers = (keys: string) => Object.fromEntries(keys.split(" ").map((key) => [key, optionalNumber()]));
const optionalText = () => new StringField({ required: true, nullable: true, blank: false, initial: null });

/** Generation 14 keeps an effect's changes in its `system`. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Record<string, DataField> {
    const change = {
      key: text(),
      type: text("add"),
      value: new DataField(),
      phase: text("initial"),
      priority: optionalNumber(),
    };
    return { changes: new ArrayField(new SchemaField(change)) };
  }
}

const v13Fields = () => ({
  changes: new ArrayField(new SchemaField({ key: text(), mode: number(2), value: text(), priority: optionalNumber() })),
  duration: new SchemaField({ ...numbers("seconds rounds turns startTime startRound startTurn"), combat: id() }),
  origin: optionalText(),
});

const v14Fields = () => ({
  duration: new SchemaField({
    value: optionalNumber(),
    units: text("seconds"),
    expiry: optionalText(),
    expired: flag(),
  }),
  start: new ObjectField({ nullable: true, initial: null }),
  origin: new DocumentUUIDField(),
  showIcon: new NumberField({ required: true, choices: [0, 1, 2], initial: 1 }),
});

/** Generation 14 takes generation 13's shape on creation, but not in an update. */
function upgrade(source: Data): Data {
  if (source.changes) {
    const changes = asList(source.changes).map(({ mode = 2, ...change }) => ({
      type: CHANGE_TYPES[Number(mode)],
      ...change,
    }));
    source.system = { ...asData(source.system), changes };
  }
  const duration = asData(source.duration);
  const units = ["seconds", "rounds", "turns"].find((key) => typeof duration[key] === "number");
  if (units) source.duration = { value: duration[units], units, expiry: "turnStart" };
  return source;
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";

  declare img: string | null;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare duration: Data;

  static override defineSchema() {
    return {
      ...common(),
      ...typed("ActiveEffect"),
      ...(isV14 ? v14Fields() : v13Fields()),
      name: name(),
      img: image(),
      description: new HTMLField(),
      disabled: flag(),
      transfer: flag(true),
      statuses: new SetField(name()),
      tint: new ColorField({ initial: "#ffffff" }),
      sort: number(0),
    };
  }

  static override cleanData(source: Data = {}): Data {
    return super.cleanData(isV14 ? upgrade({ ...(plain(source) as Data) }) : source);
  }

  static async fromStatusEffect(statusId: string, options?: ModelOptions): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find((entry) => entry.id === statusId);
    if (!status) throw new Error(`"${statusId}" is not in CONFIG.statusEffects.`);
    if ("label" in status || "icon" in status) deprecated("A status effect's label or icon");
    const statuses = [...new Set([statusId, ...(status.statuses ?? [])])];
    if (statuses.length > 1 && !status._id) fail(`The status "${statusId}" implies others, so it needs a fixed _id.`);
    const data = { showIcon: 2, ...deepClone(status), name: label(status.name), statuses };
    return new this.implementation(data, options) as ActiveEffect;
  }

  get isSuppressed(): boolean {
    return Boolean((this.system as Data).isSuppressed ?? this.duration.expired);
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get isTemporary(): boolean {
    const { value, seconds, rounds, turns } = this.duration;
    return isV14 ? Number.isFinite(value) : Boolean(seconds ?? rounds ?? turns) || this.statuses.size > 0;
  }

  get target(): Document | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    if (isV14) this.duration.value ??= Infinity;
    Object.defineProperty(this.duration, "remaining", {
      get: () => unimplemented("an effect's remaining time"),
      configurable: true,
    });
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if (isV14 && this.isTemporary && CONFIG.ActiveEffect.expiryAction !== null) unimplemented("the expiry of effects");
    return super._preCreate(data, options, user);
  }
}
