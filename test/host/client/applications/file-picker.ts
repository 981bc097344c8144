import type { Data } from "../../shared/data.ts";
import { h } from "../dom.ts";
import { DialogV2 } from "./dialog.ts";

interface PickerOptions {
  type?: string;
  current?: string;
  callback?: (path: string, picker: FilePicker) => unknown;
}

/** Asks for a path. The host has no file storage to browse. */
export class FilePicker {
  readonly #options: PickerOptions;

  constructor(options: PickerOptions = {}) {
    this.#options = options;
  }

  static get implementation(): typeof FilePicker {
    return FilePicker;
  }

  async browse(): Promise<this> {
    const input = h("input", { type: "text", name: "file", value: this.#options.current, "aria-label": "File path" });
    void DialogV2.input({
      window: { title: "File Browser" },
      content: input.outerHTML,
      ok: { label: "Select File" },
    }).then((data) => data && this.#options.callback?.((data as Data).file as string, this));
    return this;
  }

  render(): Promise<this> {
    return this.browse();
  }
}
