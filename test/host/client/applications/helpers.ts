import { asData, asText, isData, type Data } from "../../shared/data.ts";
import { h } from "../dom.ts";
import { i18n, label } from "../i18n.ts";
import { fail, knownOptions, unimplemented } from "../strict.ts";
import { isEmpty } from "../utils/objects.ts";
import { Handlebars } from "./templates.ts";

interface Call {
  hash: Data;
}

const safe = (html: string) => new Handlebars.SafeString(html);
const operands = (args: unknown[]) => args.slice(0, -1);

export function optionElements(choices: unknown, hash: Data): HTMLOptionElement[] {
  knownOptions("selectOptions", hash, "selected blank localize valueAttr labelAttr");
  const selected = (hash.selected instanceof Set ? [...(hash.selected as Set<unknown>)] : [hash.selected].flat()).map(
    asText,
  );
  const entries = Object.entries(choices as Data).map(([key, choice]) => {
    const value = isData(choice) ? (choice[asText(hash.valueAttr ?? "value")] ?? key) : key;
    const text = asText(isData(choice) ? choice[asText(hash.labelAttr ?? "label")] : choice);
    return {
      value: asText(value),
      text: hash.localize ? label(text) : text,
      disabled: Boolean(asData(choice).disabled),
    };
  });
  if (hash.blank !== undefined)
    entries.unshift({ value: "", text: hash.localize ? label(hash.blank) : asText(hash.blank), disabled: false });
  return entries.map(({ value, text, disabled }) =>
    h("option", { value, disabled, selected: selected.includes(value) }, text),
  );
}

const HELPERS = {
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  concat: (...args: unknown[]) => safe(operands(args).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  localize: (key: unknown, { hash }: Call) =>
    isEmpty(hash) ? i18n.localize(asText(key)) : i18n.format(asText(key), hash),
  numberFormat(value: unknown, { hash }: Call) {
    const text = Number(value).toFixed(Number(hash.decimals ?? 0));
    return safe(hash.sign && Number(value) >= 0 ? `+${text}` : text);
  },
  object: ({ hash }: Call) => hash,
  selectOptions: (choices: unknown, { hash }: Call) =>
    safe(
      optionElements(choices, hash)
        .map((option) => option.outerHTML)
        .join(""),
    ),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...args: unknown[]) => operands(args).every(Boolean),
  or: (...args: unknown[]) => operands(args).some(Boolean),
};

/** Foundry has these too. They are registered so that, as there, they hide a context key of the same name. */
const LEFT_OUT = "editor numberInput radioBoxes formInput formGroup formField timeSince lte".split(" ");

/** Modules register helpers like these for the whole page, and each then hides a context key of its name. */
const OF_MODULES = "add subtract multiply divide sum json includes contains join capitalize times repeat".split(" ");

export function registerHelpers(): void {
  for (const [name, helper] of Object.entries(HELPERS)) Handlebars.registerHelper(name, helper);
  for (const name of OF_MODULES)
    Handlebars.registerHelper(name, () => fail(`A template calls "${name}", which may be a module's helper.`));
  for (const name of LEFT_OUT) Handlebars.registerHelper(name, () => unimplemented(`the Handlebars helper "${name}"`));
}
