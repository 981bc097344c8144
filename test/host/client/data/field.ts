import { deepClone, type Data } from "../../shared/data.ts";
import { fail, knownOptions } from "../strict.ts";
import type { DataModel } from "./data-model.ts";

export class DataModelValidationError extends Error {}

const COMMON_OPTIONS = "required nullable initial readonly validate validationError label hint";

/** `root` is the source of the model that holds the field. */
export class DataField {
  declare options: Data;
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare readonly: boolean;
  declare label: string;
  declare hint: string;
  declare name: string | undefined;
  declare parent: DataField | undefined;

  constructor(options: Data = {}) {
    const defaults = new.target._defaults;
    knownOptions(new.target.name, options, `${COMMON_OPTIONS} ${Object.keys(defaults).join(" ")}`);
    const { validate: _validate, ...rest } = options;
    Object.assign(this, defaults, rest, { options });
  }

  static get _defaults(): Data {
    return { required: false, nullable: false, initial: undefined, readonly: false, label: "", hint: "" };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(root?: Data): unknown {
    if (typeof this.initial === "function") return (this.initial as (root?: Data) => unknown)(root);
    if (this.initial !== undefined || !this.required) return deepClone(this.initial);
    return this._emptyValue();
  }

  _emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }

  clean(value: unknown, { source }: { source?: Data } = {}): unknown {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(source);
    return given == null ? given : this._cast(given, source);
  }

  _cast(value: unknown, _root?: Data): unknown {
    return value;
  }

  /** Throws a DataModelValidationError that names the path. */
  _check(value: unknown, path: string, root?: Data): void {
    const custom = this.options.validate as ((value: unknown, options: Data) => unknown) | undefined;
    let problem: string | undefined;
    if (value === undefined) problem = this.required ? "may not be undefined" : undefined;
    else if (value === null) problem = this.nullable ? undefined : "may not be null";
    else
      problem =
        this._problem(value, path, root) ?? (custom?.(value, {}) === false ? "is not a valid value" : undefined);
    if (problem) throw new DataModelValidationError(`${path}: ${problem}`);
  }

  _problem(_value: unknown, _path: string, _root?: Data): string | undefined {
    return undefined;
  }

  /** The source value after an update. It may change `current` in place. */
  _updated(_current: unknown, change: unknown, path: string, root?: Data): unknown {
    if (change === null && !this.nullable)
      fail(`${path} may not be null. Foundry may refuse this, or store the initial value.`);
    return this.clean(change, { source: root });
  }

  initialize(value: unknown, _model?: DataModel): unknown {
    return deepClone(value);
  }

  toObject(value: unknown): unknown {
    return deepClone(value);
  }

  _adopt<Child extends DataField>(child: Child, name: string): Child {
    if (!(child instanceof DataField)) fail(`"${name}" in a schema is not a DataField.`);
    if (child.parent) fail(`The field "${name}" already belongs to another schema.`);
    return Object.assign(child, { name, parent: this });
  }
}
