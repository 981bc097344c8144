import { asList, asText, type Data } from "../../shared/data.ts";
import { CORE_SUBTYPES } from "../../shared/hierarchy.ts";
import { randomID } from "../../shared/random.ts";
import { SHARED, type DataModel } from "../data/data-model.ts";
import { DataField } from "../data/field.ts";
import { ObjectField, plain, SchemaField } from "../data/object-fields.ts";
import { TypeDataField } from "../data/type-data-model.ts";
import { BooleanField, DocumentIdField, FilePathField, NumberField, StringField } from "../data/value-fields.ts";
import { manifest } from "../page.ts";
import { game, getDocumentClass } from "../state.ts";
import { Collection } from "../utils/collection.ts";
import type { Document } from "./document.ts";

export const subtypes = (documentName: string): string[] => [
  ...(CORE_SUBTYPES[documentName] ?? []),
  ...Object.keys(manifest.documentTypes?.[documentName] ?? {}),
];

export const text = (initial = "") => new StringField({ required: true, initial });
export const name = () => new StringField({ required: true, blank: false });
export const flag = (initial = false) => new BooleanField({ initial });
export const number = (initial: number) => new NumberField({ required: true, nullable: false, initial });
export const whole = () => new NumberField({ required: true, nullable: false, integer: true, initial: 0 });
export const optionalNumber = () => new NumberField({ required: true, initial: null });
export const id = () => new DocumentIdField();
export const image = (initial: unknown = null) => new FilePathField({ categories: ["IMAGE", "VIDEO"], initial });

export function common() {
  const stats = {
    ...Object.fromEntries(
      "coreVersion systemId systemVersion lastModifiedBy compendiumSource duplicateSource"
        .split(" ")
        .map((key) => [key, new StringField({ required: true, nullable: true, initial: null })]),
    ),
    createdTime: optionalNumber(),
    modifiedTime: optionalNumber(),
  };
  return { _id: id(), flags: new ObjectField(), _stats: new SchemaField(stats) };
}

/** For documents that are listed in a directory. */
export function listed() {
  const ownership = new ObjectField({ initial: { default: 0 } });
  return { name: name(), folder: new ForeignDocumentField("Folder"), sort: number(0), ownership };
}

class SubtypeField extends StringField {
  constructor(readonly documentName: string) {
    super({ required: true, blank: false, initial: CORE_SUBTYPES[documentName]?.[0] });
  }

  override _formatProblem(value: string): string | undefined {
    if (subtypes(this.documentName).includes(value)) return undefined;
    return `"${value}" is not a valid ${this.documentName} type: system.json does not declare it in documentTypes`;
  }
}

export function typed(documentName: string) {
  return { type: new SubtypeField(documentName), system: new TypeDataField(documentName) };
}

/** An id in the source, and the world document once initialised. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(
    readonly documentName: string,
    options: Data = {},
  ) {
    super(options);
  }

  override initialize(value: unknown): unknown {
    return game.collections.get(this.documentName)?.get(value as string) ?? null;
  }

  override toObject(value: unknown): unknown {
    return (value as Document | null)?.id ?? null;
  }
}

export class EmbeddedCollectionField extends DataField {
  constructor(readonly documentName: string) {
    super({ required: true, initial: [] });
  }

  override _cast(value: unknown): Data[] {
    const Class = getDocumentClass(this.documentName);
    return asList(value).map((entry) => {
      const source = Class.cleanData(Class._migrated({ ...(plain(entry) as Data) }));
      return { ...source, _id: source._id ?? randomID() };
    });
  }

  override _problem(value: unknown, path: string): undefined {
    for (const entry of asList(value)) getDocumentClass(this.documentName)._checkSource(entry, `${path}.${entry._id}`);
  }

  override _updated(current: unknown, change: unknown): unknown {
    const merged = new Map(asList(current).map((entry) => [entry._id, entry]));
    for (const entry of asList(change)) {
      const existing = merged.get(entry._id);
      const [next] = existing
        ? [new (getDocumentClass(this.documentName))(existing)._sourceAfter(entry)]
        : this._cast([entry]);
      merged.set(asText(next!._id), next as typeof entry);
    }
    return [...merged.values()];
  }

  /** Keeps the collection and its documents, so that a sheet's reference to one stays good. */
  override initialize(value: unknown, parent?: DataModel): Collection<Document> {
    const collection = (parent as unknown as Record<string, Collection<Document>>)[this.name!] ?? new Collection();
    const before = new Map(collection.entries());
    collection.clear();
    for (const source of asList(value)) {
      const options = { parent, pack: (parent as Document).pack, [SHARED]: true };
      const existing = before.get(source._id);
      if (existing) Object.assign(existing, { _source: source })._initialize(options);
      collection.set(source._id, existing ?? new (getDocumentClass(this.documentName))(source, options));
    }
    return collection;
  }

  override toObject(value: unknown): unknown {
    return (value as Collection<Document>).map((document) => document.toObject(false));
  }
}
