import { isData, type Data } from "../../shared/data.ts";
import { fail } from "../strict.ts";
import type { DataModel } from "./data-model.ts";
import { DataField } from "./field.ts";

export class ArrayField extends DataField {
  declare element: DataField;
  declare min: number;
  declare max: number;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = this._adopt(element, "element");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  override _emptyValue(): unknown {
    return [];
  }

  override _cast(value: unknown, root?: Data): unknown[] {
    const list: unknown[] = value instanceof Set || Array.isArray(value) ? [...(value as unknown[])] : [value];
    return list.map((entry) => this.element.clean(entry, { source: root }));
  }

  override _problem(value: unknown, path: string, root?: Data): string | undefined {
    const list = value as unknown[];
    list.forEach((entry, index) => this.element._check(entry, `${path}.${index}`, root));
    return list.length < this.min || list.length > this.max ? "has too few or too many elements" : undefined;
  }

  override _updated(current: unknown, change: unknown, path: string, root?: Data): unknown {
    if (isData(change)) fail(`${path} is an array, and can only be replaced whole.`);
    return super._updated(current, change, path, root);
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    return value && (value as unknown[]).map((entry) => this.element.initialize(entry, model));
  }

  override toObject(value: unknown): unknown {
    return value && [...(value as unknown[])].map((entry) => this.element.toObject(entry));
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model?: DataModel): unknown {
    return value && new Set(super.initialize(value, model) as unknown[]);
  }
}
