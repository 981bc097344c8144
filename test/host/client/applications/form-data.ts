import type { Data } from "../../shared/data.ts";

type Control = HTMLInputElement | HTMLSelectElement;

function castValue(control: Control, text: string): unknown {
  const type = control.dataset.dtype ?? (["number", "range"].includes(control.type) ? "Number" : "String");
  if (type === "Number") return text === "" ? null : Number(text);
  if (type === "Boolean") return text === "true";
  return type === "JSON" ? JSON.parse(text) : text;
}

function valueOf(control: Control): unknown {
  if ("selectedOptions" in control && control.multiple) return [...control.selectedOptions].map(({ value }) => value);
  if (control.type !== "checkbox") return castValue(control, control.value);
  const { checked } = control as HTMLInputElement;
  if (!control.hasAttribute("value")) return checked;
  return checked ? castValue(control, control.value) : null;
}

export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    super();
    const named = ([...form.elements] as Control[]).filter(
      (control) => control.name && !control.matches("button, fieldset, output, :disabled"),
    );
    for (const name of new Set(named.map((control) => control.name))) {
      const group = named.filter((control) => control.name === name);
      const chosen = group.find((control) => control.matches(":checked"));
      if (group[0]!.type === "radio") this.object[name] = chosen ? valueOf(chosen) : null;
      else this.object[name] = group.length > 1 ? group.map(valueOf) : valueOf(group[0]!);
      this.set(name, String(this.object[name]));
    }
  }
}
