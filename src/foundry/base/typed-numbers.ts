import { Refusal } from "../../core/base/text.ts";

export interface NumberLimits {
  integer?: boolean;
  min?: number;
  max?: number;
}

function plain(typed: string): string {
  return typed.normalize("NFKC").replace(/[−–—]/g, "-").replace(/\s/g, "").replace("⁄", "/");
}

/** Whether what was typed is a change, such as "-5" or "+2", rather than a new value. */
export function isChange(typed: string): boolean {
  return /^[+-]/.test(plain(typed));
}

/** Reads a number as people type it: "1,500", "2,5", "−3", "1/4". `label` names the field in a refusal. */
export function readNumber(typed: string, label: string, { integer, min, max }: NumberLimits): number {
  const grouped = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(plain(typed));
  const digits = grouped ? plain(typed).replaceAll(",", "") : plain(typed).replace(",", ".");
  const [, top, bottom = "1"] = /^([+-]?(?:\d+\.?\d*|\.\d+))(?:\/([1-9]\d*))?$/.exec(digits) ?? [];
  if (top === undefined) throw new Refusal("notANumber", { label, typed });
  return checkNumber(Number(top) / Number(bottom), label, { integer, min, max });
}

export function checkNumber(value: number, label: string, { integer, min = -1e9, max = 1e9 }: NumberLimits): number {
  if (integer && !Number.isInteger(value)) throw new Refusal("notWhole", { label, value });
  if (value < min) throw new Refusal("tooLow", { label, value, min });
  if (value > max) throw new Refusal("tooHigh", { label, value, max });
  return value;
}
