import { applyChanges, asData, isData, throughJson, type Data } from "../../shared/data.ts";
import { fail } from "../strict.ts";
import { expandObject } from "../utils/objects.ts";
import type { DataModel } from "./data-model.ts";
import { DataField } from "./field.ts";

const mapValues = (object: Data, transform: (value: unknown, key: string) => unknown): Data =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value, key)]));

/** A model stands for its source wherever plain data is expected. */
export const plain = (value: unknown): unknown => (value as Partial<DataModel> | null)?.toObject?.() ?? value;

/** Updates an object whose keys each have a field. */
function updateKeys(target: Data, change: Data, path: string, root: Data, fieldFor: (key: string) => DataField): Data {
  for (const [rawKey, value] of Object.entries(change)) {
    const key = rawKey.replace(/^[-=]=/, "");
    if (value === undefined) continue;
    const field = fieldFor(key);
    if (rawKey.startsWith("-=")) delete target[key];
    else if (rawKey.startsWith("==")) target[key] = field.clean(value, { source: root });
    else target[key] = field._updated(target[key], value, path ? `${path}.${key}` : key, root);
  }
  return target;
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  override _emptyValue(): unknown {
    return {};
  }

  override _cast(value: unknown, _root?: Data): unknown {
    return isData(plain(value)) ? expandObject(throughJson(value)) : {};
  }

  override _updated(current: unknown, change: unknown, path: string, root?: Data): unknown {
    if (!isData(change)) return super._updated(current, change, path, root);
    refuseIndexPaths(current, change, path);
    return applyChanges(asData(current), throughJson(change));
  }
}

function refuseIndexPaths(current: unknown, change: unknown, path: string): void {
  if (!isData(change)) return;
  if (Array.isArray(current)) fail(`${path} is an array, and can only be replaced whole.`);
  for (const key of Object.keys(change)) refuseIndexPaths(asData(current)[key], change[key], `${path}.${key}`);
}

export class TypedObjectField extends ObjectField {
  declare element: DataField;
  declare validateKey?: (key: string) => unknown;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = this._adopt(element, "element");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, validateKey: undefined };
  }

  override _cast(value: unknown, root?: Data): Data {
    return mapValues(expandObject(asData(value)), (entry) => this.element.clean(entry, { source: root }));
  }

  override _problem(value: unknown, path: string, root?: Data): string | undefined {
    mapValues(asData(value), (entry, key) => this.element._check(entry, `${path}.${key}`, root));
    const invalid = Object.keys(asData(value)).find((key) => this.validateKey?.(key) === false);
    return invalid && `${invalid} is not a valid key`;
  }

  override _updated(current: unknown, change: unknown, path: string, root: Data = {}): unknown {
    return isData(change) ? updateKeys(asData(current), change, path, root, () => this.element) : this.clean(change);
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    return value && mapValues(asData(value), (entry) => this.element.initialize(entry, model));
  }

  override toObject(value: unknown): unknown {
    return value && mapValues(asData(value), (entry) => this.element.toObject(entry));
  }
}

export class SchemaField extends DataField {
  declare fields: Record<string, DataField>;

  constructor(fields: Record<string, DataField>, options: Data = {}) {
    super(options);
    this.fields = fields;
    for (const [name, field] of Object.entries(fields)) this._adopt(field, name);
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    const keys = typeof path === "string" ? path.split(".") : path;
    return keys.reduce<DataField | undefined>((field, key) => {
      if (field instanceof TypedObjectField) return field.element;
      return field instanceof SchemaField ? field.get(key) : undefined;
    }, this);
  }

  override _emptyValue(): unknown {
    return {};
  }

  override getInitialValue(root?: Data): unknown {
    const initial = super.getInitialValue(root);
    return initial && this._cast(initial, root);
  }

  override _cast(value: unknown, root?: Data): Data {
    const given = { ...(plain(value) as Data) };
    const entries = this.entries().map(([key, field]) => [key, field.clean(given[key], { source: root ?? given })]);
    return Object.fromEntries(entries.filter(([, entry]) => entry !== undefined)) as Data;
  }

  override _problem(value: unknown, path: string, root?: Data): string | undefined {
    if (!isData(value)) return "must be an object";
    for (const [key, field] of this.entries()) field._check(value[key], path ? `${path}.${key}` : key, root ?? value);
    return undefined;
  }

  override _updated(current: unknown, given: unknown, path: string, root?: Data): unknown {
    const change = plain(given);
    if (!isData(change)) return change;
    const target = isData(current) ? current : this._cast({}, root);
    return updateKeys(target, change, path, root ?? target, (key) => {
      return this.get(key) ?? fail(`The update names "${path ? `${path}.` : ""}${key}", which is not in the schema.`);
    });
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    return value && mapValues(this.fields, (_, key) => this.fields[key]!.initialize((value as Data)[key], model));
  }

  override toObject(value: unknown): unknown {
    return value && mapValues(this.fields, (_, key) => this.fields[key]!.toObject((value as Data)[key]));
  }
}

export class EmbeddedDataField extends SchemaField {
  declare model: typeof DataModel;

  constructor(model: typeof DataModel, options: Data = {}) {
    super(model.defineSchema(), options);
    this.model = model;
  }

  override initialize(value: unknown, parent?: DataModel): unknown {
    return value && this.model._around(value as Data, parent);
  }
}
