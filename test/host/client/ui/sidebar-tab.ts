import { h } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { track } from "../pending.ts";
import { fail, knownOptions, namespace } from "../strict.ts";
import { Queue } from "../utils/timing.ts";
import { checkTooltips } from "./tooltip.ts";

export type Parts = Record<string, () => HTMLElement>;

/** A panel of the sidebar. Its element lasts, and a render replaces all of its parts or only those that are named. */
export class SidebarTab {
  readonly element: HTMLElement;
  readonly #hook: string | undefined;
  readonly #parts: Parts;
  readonly #drawn = new Map<string, HTMLElement>();
  readonly #queue = new Queue();

  constructor(
    readonly id: string,
    className: string | undefined,
    parts: Parts,
  ) {
    this.element = h("section", { id });
    this.#hook = className && `render${className}`;
    this.#parts = parts;
  }

  get rendered(): boolean {
    return this.#drawn.size > 0;
  }

  render(given: boolean | { force?: boolean; parts?: string[] } = {}): Promise<this> {
    const options = typeof given === "boolean" ? { force: given } : given;
    knownOptions(`ui.${this.id}.render`, options, "force parts");
    const { parts = Object.keys(this.#parts) } = options;
    return track(this.#queue.add(() => this.#draw(parts)));
  }

  #draw(parts: string[]): this {
    const isFirstRender = !this.rendered;
    for (const name of parts) {
      const part = (this.#parts[name] ?? fail(`ui.${this.id} has no part "${name}".`))();
      part.dataset.applicationPart = name;
      const old = this.#drawn.get(name);
      if (old) old.replaceWith(part);
      else this.element.append(part);
      this.#drawn.set(name, part);
    }
    const context = namespace(`the context of ${this.#hook}`, {});
    if (this.#hook)
      Hooks.callAll(this.#hook, namespace(`ui.${this.id}`, this), this.element, context, { parts, isFirstRender });
    checkTooltips(this.element);
    return this;
  }
}
