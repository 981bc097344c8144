import { ApplicationV2 } from "../applications/application.ts";
import type { CompendiumCollection } from "../documents/compendium-collection.ts";
import { h, icon } from "../dom.ts";
import { game } from "../state.ts";
import { directoryParts, entryList } from "./directory.ts";
import type { Parts } from "./sidebar-tab.ts";

export class CompendiumWindow extends ApplicationV2 {
  readonly #pack: CompendiumCollection;

  constructor(pack: CompendiumCollection) {
    super({
      id: `compendium-${pack.collection.replace(".", "_")}`,
      classes: ["compendium-directory"],
      window: { title: pack.title, icon: "fa-solid fa-book-atlas" },
      position: { left: 8, top: 60, width: 260, height: innerHeight - 160 },
    });
    this.#pack = pack;
  }

  get collection(): CompendiumCollection {
    return this.#pack;
  }

  override _canRender(): void {
    if (!this.#pack.visible) throw new Error(`You may not view the compendium "${this.#pack.collection}".`);
  }

  override async _renderHTML(): Promise<HTMLElement> {
    return h("div", { class: "directory" }, ...entryList(this.#pack.documentName, this.#pack.index.contents));
  }

  override _replaceHTML(list: unknown, content: HTMLElement): void {
    content.replaceChildren(list as HTMLElement);
  }
}

function packList(): HTMLElement {
  const row = (pack: CompendiumCollection) =>
    h(
      "li",
      { class: "directory-item compendium", "data-pack": pack.collection, onclick: () => pack.render(true) },
      icon("book-atlas"),
      h("a", { class: "entry-name" }, pack.title),
    );
  return h("ol", { class: "directory-list plain" }, ...game.packs.filter((pack) => pack.visible).map(row));
}

export const compendiumDirectory = (): Parts => directoryParts(packList);
