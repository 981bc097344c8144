import { asData, asText, isData, type Data } from "../../shared/data.ts";
import { CONFIG } from "../state.ts";
import { DataModel } from "./data-model.ts";
import { ObjectField, plain, type SchemaField } from "./object-fields.ts";

/** The `system` of a document of one subtype. */
export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preDelete(_options: Data, _user: unknown): Promise<boolean | void> {}
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}

export function dataModels(documentName: string): Record<string, typeof TypeDataModel> {
  return (CONFIG as unknown as Record<string, { dataModels: Record<string, typeof TypeDataModel> }>)[documentName]!
    .dataModels;
}

/** The field behind `system`: the subtype's model if one is registered, and otherwise a free object. */
export class TypeDataField extends ObjectField {
  constructor(readonly documentName: string) {
    super();
  }

  getModelForType(type: unknown): typeof TypeDataModel | undefined {
    return dataModels(this.documentName)[asText(type ?? "base")];
  }

  override _cast(value: unknown, root?: Data): unknown {
    const model = this.getModelForType(root?.type);
    return model ? model.cleanData(model._migrated(asData(plain(value)))) : super._cast(value);
  }

  override _problem(value: unknown, path: string, root?: Data): undefined {
    this.getModelForType(root?.type)?._checkSource(asData(value), path);
  }

  override _updated(current: unknown, change: unknown, path: string, root?: Data): unknown {
    const model = this.getModelForType(root?.type);
    if (!model) return super._updated(current, change, path, root);
    return model.schema._updated(current, isData(change) ? model._migratedChanges(change) : change, path);
  }

  override initialize(value: unknown, parent?: DataModel): unknown {
    return this.getModelForType(parent?._source.type)?._around(value as Data, parent) ?? super.initialize(value);
  }

  override toObject(value: unknown): unknown {
    return value instanceof DataModel ? value.toObject(false) : super.toObject(value);
  }
}
