import { asText, isId, type Data } from "../../shared/data.ts";
import { fail } from "../strict.ts";
import { DataField } from "./field.ts";

export type Choices = unknown[] | Data | (() => unknown[] | Data);

function choiceProblem(choices: Choices | undefined, value: unknown): string | undefined {
  if (!choices) return undefined;
  const all = typeof choices === "function" ? choices() : choices;
  const valid = Array.isArray(all) ? all.includes(value) : asText(value) in all;
  return valid ? undefined : `${asText(value)} is not a valid choice`;
}

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  override _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer: boolean;
  declare positive: boolean;
  declare choices?: Choices;

  constructor(options: Data = {}) {
    super(options.choices ? { nullable: false, ...options } : options);
  }

  static override get _defaults(): Data {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }

  override _cast(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    let number = Number(value);
    if (this.integer) number = Math.round(number);
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    return Math.min(this.max ?? Infinity, Math.max(number, this.min ?? -Infinity));
  }

  override _problem(value: unknown): string | undefined {
    if (!Number.isFinite(value)) return "must be a finite number";
    return this.positive && Number(value) <= 0 ? "must be a positive number" : choiceProblem(this.choices, value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices?: Choices;

  constructor(options: Data = {}) {
    super(options.choices ? { nullable: false, blank: false, ...options } : options);
  }

  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }

  override _emptyValue(): unknown {
    return this.blank ? "" : super._emptyValue();
  }

  override _cast(value: unknown): string | null {
    const text = this.trim ? asText(value).trim() : asText(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  override _problem(value: unknown): string | undefined {
    if (value === "") return this.blank ? undefined : "may not be a blank string";
    return choiceProblem(this.choices, value) ?? this._formatProblem(value as string);
  }

  _formatProblem(_value: string): string | undefined {
    return undefined;
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

class ReferenceField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, nullable: true, blank: false, initial: null };
  }
}

export class DocumentIdField extends ReferenceField {
  override _cast(value: unknown): string | null {
    return super._cast((value as { _id?: string })._id ?? value);
  }

  override _formatProblem(value: string): string | undefined {
    return isId(value) ? undefined : "must be a valid 16-character alphanumeric ID";
  }
}

export class DocumentUUIDField extends ReferenceField {
  declare type?: string;

  static override get _defaults(): Data {
    return { ...super._defaults, type: undefined };
  }

  override _formatProblem(value: string): string | undefined {
    const type = /^(?:Compendium\.[\w-]+\.[\w-]+\.)?(?:[A-Z]\w+\.\w{16}\.)*([A-Z]\w+)\.\w{16}$/.exec(value)?.[1];
    return type && type === (this.type ?? type) ? undefined : `must be a valid ${this.type ?? "document"} UUID`;
  }
}

export class ColorField extends ReferenceField {
  override _formatProblem(value: string): string | undefined {
    return /^#[0-9a-f]{6}$/i.test(value) ? undefined : "must be a hexadecimal color";
  }
}

const EXTENSIONS: Record<string, string> = {
  AUDIO: "aac flac m4a mid mp3 ogg opus wav webm",
  IMAGE: "apng avif bmp gif jpeg jpg png svg tiff webp",
  VIDEO: "m4v mp4 ogv webm",
};

export class FilePathField extends ReferenceField {
  declare categories: string[];

  constructor(options: Data = {}) {
    super(options);
    if (this.categories.length === 0) fail("A FilePathField needs categories.");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: false, categories: [] };
  }

  override _formatProblem(value: string): string | undefined {
    const extension = /\.(\w+)(\?.*)?$/.exec(value)?.[1]?.toLowerCase() ?? "";
    const valid = this.categories.some((category) => EXTENSIONS[category]?.split(" ").includes(extension));
    return valid ? undefined : "does not have a valid file extension";
  }
}
