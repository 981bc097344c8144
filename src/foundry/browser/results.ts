import type { WorldState } from "../../core/commands/draft.ts";
import { emit } from "../../core/extension/events.ts";
import { plain, t } from "../base/words.ts";
import { rules, storedWorld } from "../world/settings.ts";
import type { Entry } from "./entries.ts";
import { VirtualList } from "./virtual-list.ts";

function find<Found extends HTMLElement>(root: ParentNode, selector: string): Found {
  const found = root.querySelector<Found>(selector);
  if (!found) throw new Error(`The browser's template lacks "${selector}".`);
  return found;
}

/** The button that a house rule gives the DM beside an item, if any does. */
function drawButton(row: HTMLElement, { kind, name }: Entry, world: WorldState): void {
  const entry = { type: kind, name };
  const { button } = emit(game.user.isGM ? rules() : [], "entry", { entry, world, hidden: false });
  const element = find(row, ".ruled");
  element.hidden = !button;
  if (!button) return;
  element.ariaLabel = element.dataset.tooltipText = plain(button.label);
  element.dataset.button = JSON.stringify(button);
  element.classList.toggle("chosen", button.look === "chosen");
  find(element, "i").className = `fa-solid fa-${button.icon}`;
}

function rowFor(entry: Entry, blank: HTMLTemplateElement, world: WorldState): HTMLElement {
  const row = find(document.importNode(blank.content, true), "li");
  row.dataset.uuid = entry.uuid;
  for (const field of ["name", "detail", "figure", "pack"] as const)
    find(row, `.${field}`).textContent = entry[field] ?? "";
  if (entry.img) find<HTMLImageElement>(row, "img").src = entry.img;
  find(row, ".open").dataset.uuid = entry.uuid;
  const add = find(row, ".add");
  add.dataset.uuid = entry.uuid;
  add.ariaLabel = t("browser.add", { name: entry.name });
  if (!game.user.isGM || entry.cr === undefined) add.remove();
  drawButton(row, entry, world);
  return row;
}

/** The search box and the list. They are drawn here and not by a render, so that a keystroke is answered at once. */
export class Results {
  readonly input: HTMLInputElement;
  readonly #part: HTMLElement;
  readonly #list: VirtualList<Entry>;
  #first: Entry | undefined;
  #world = storedWorld();

  constructor(part: HTMLElement, on: { search(query: string): void; open(uuid: string): void }) {
    const blank = find<HTMLTemplateElement>(part, "template");
    this.#part = part;
    this.#list = new VirtualList(find(part, "ol"), (entry) => rowFor(entry, blank, this.#world));
    this.input = find(part, "input");
    this.input.addEventListener("input", () => on.search(this.input.value));
    this.input.addEventListener("keydown", ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing && this.#first) on.open(this.#first.uuid);
    });
    part.addEventListener("keydown", (event) => this.#onArrow(event));
  }

  show(entries: readonly Entry[], options?: { keepPlace: boolean }): void {
    this.#first = entries[0];
    this.#world = storedWorld();
    for (const [entry, row] of this.#list.rows) drawButton(row, entry, this.#world);
    this.#list.show(entries, options);
    find(this.#part, ".count").textContent = t("browser.count", { count: entries.length });
    find(this.#part, ".empty").hidden = entries.length > 0;
  }

  stop(): void {
    this.#list.stop();
  }

  #onArrow(event: KeyboardEvent): void {
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    event.stopPropagation();
    const row = (event.target as HTMLElement).closest("li");
    const below = row ? (row.nextElementSibling ?? row) : this.#part.querySelector("li");
    const next = event.key === "ArrowDown" ? below : row?.previousElementSibling;
    (next?.querySelector<HTMLElement>(".open") ?? this.input).focus();
  }
}
