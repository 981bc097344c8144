import { applyChanges, asData, changesBetween, deepClone, type Data } from "../../shared/data.ts";
import { fail, knownOptions } from "../strict.ts";
import { expandObject, isEmpty, mergeObject } from "../utils/objects.ts";
import { DataModelValidationError, type DataField } from "./field.ts";
import { plain, SchemaField } from "./object-fields.ts";
import { toOperators, toSpecialKeys } from "./operators.ts";

/** Marks data that is already clean and belongs to the parent's source, so that the model must share it. */
export const SHARED = Symbol("shared source");

export interface ModelOptions {
  parent?: DataModel | null;
  pack?: string | null;
  strict?: boolean;
  [SHARED]?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];

  declare _source: Data;
  declare parent: DataModel | null;

  constructor(data: object = {}, options: ModelOptions = {}) {
    const source = options[SHARED] ? data : this._initializeSource(data, options);
    Object.defineProperty(this, "_source", { value: source, writable: true });
    Object.defineProperty(this, "parent", { value: options.parent ?? null });
    this._configure(options);
    if (!options[SHARED]) this.validate();
    this._initialize(options);
  }

  static defineSchema(): Record<string, DataField> {
    return fail(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema()));
    return schemas.get(this)!;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static cleanData(source: Data = {}): Data {
    return this.schema._cast(source);
  }

  static validateJoint(_source: Data): void {}

  static fromSource(source: Data, options?: ModelOptions): DataModel {
    return new this(source, options);
  }

  static _around(source: Data, parent?: DataModel): DataModel {
    const model = new this(source, { parent, [SHARED]: true });
    const wiped = Object.keys(source).find((key) => (model as unknown as Data)[key] === undefined);
    if (wiped) fail(`A class field of ${this.name} wipes "${wiped}". Use "declare".`);
    return model;
  }

  static _migrated(source: Data): Data {
    if (this.migrateData(source) !== source) fail(`${this.name}.migrateData must change and return its argument.`);
    return source;
  }

  static _migratedChanges(changes: Data): Data {
    if (!isEmpty(this._migrated({})))
      fail(`${this.name}.migrateData fills in defaults, which would enter every update.`);
    return this._migrated(changes);
  }

  static _checkSource(source: Data, path = ""): void {
    this.schema._check(source, path);
    try {
      this.validateJoint(source);
    } catch (cause) {
      throw new DataModelValidationError((cause as Error).message, { cause });
    }
  }

  get schema(): SchemaField {
    return modelClass(this).schema;
  }

  get invalid(): boolean {
    return false;
  }

  _initializeSource(data: object, _options: ModelOptions): Data {
    return modelClass(this).cleanData(modelClass(this)._migrated(deepClone(asData(plain(data)))));
  }

  _configure(_options: ModelOptions): void {}

  _initialize(_options: ModelOptions = {}): void {
    for (const [key, field] of this.schema.entries()) {
      (this as unknown as Data)[key] = field.initialize(this._source[key], this);
    }
  }

  reset(): void {
    this._initialize();
  }

  validate(options: { changes?: Data } = {}): boolean {
    knownOptions("validate", options, "changes strict clean fallback");
    modelClass(this)._checkSource(options.changes ? this._sourceAfter(options.changes) : this._source);
    return true;
  }

  /** A valid copy of the source with the changes applied. */
  _sourceAfter(changes: Data, { recursive = true } = {}): Data {
    let special = toSpecialKeys(expandObject(changes));
    if (!recursive) special = Object.fromEntries(Object.entries(special).map(([key, value]) => [`==${key}`, value]));
    const next = this.schema._updated(deepClone(this._source), special, "") as Data;
    modelClass(this)._checkSource(next);
    return next;
  }

  updateSource(changes: Data = {}, options: { dryRun?: boolean; recursive?: boolean } = {}): Data {
    const diff = changesBetween(this._source, this._sourceAfter(changes, options));
    if (!options.dryRun) {
      applyChanges(this._source, diff);
      this._initialize();
    }
    return toOperators(diff);
  }

  clone(changes: Data = {}, options: ModelOptions = {}): unknown {
    return new (modelClass(this))(mergeObject(this.toObject(), changes), { parent: this.parent, ...options });
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : (this.schema.toObject(this) as Data);
  }

  toJSON(): Data {
    return this.toObject();
  }
}

export const modelClass = (model: DataModel) => model.constructor as typeof DataModel;
