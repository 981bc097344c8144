import { asText } from "../../shared/data.ts";
import { getDragEventData } from "../applications/text-editor.ts";
import type { Macro } from "../documents/macro.ts";
import { fromUuid } from "../documents/uuid.ts";
import { dropAttributes, h } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { game, getDocumentClass, host } from "../state.ts";

export class Hotbar {
  readonly element = h("menu", { id: "hotbar" });

  constructor() {
    this.render();
    host.watchers.push((type) => ["User", "Macro"].includes(type) && this.render());
  }

  get locked(): boolean {
    return false;
  }

  render(): void {
    this.element.replaceChildren(...Array.from({ length: 10 }, (_, index) => this.#slot(index + 1)));
  }

  #slot(slot: number): HTMLElement {
    const macro = game.macros.get(game.user.hotbar[slot]);
    const described = { "aria-label": macro?.name ?? `Empty slot ${slot}`, "data-tooltip-text": macro?.name };
    const drop = dropAttributes((event) => this.#onDrop(event, slot));
    return h(
      "li",
      {
        class: macro ? "slot full" : "slot",
        role: "button",
        "data-slot": slot,
        ...described,
        ...drop,
        onclick: () => macro?.execute(),
      },
      macro && h("img", { src: macro.img, alt: "" }),
      h("span", { class: "key" }, String(slot % 10)),
    );
  }

  /** Unless a hook says no, anything other than a macro becomes a macro that opens its sheet. */
  async #onDrop(event: DragEvent, slot: number): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("hotbarDrop", this, data, slot)) return;
    const dropped = await fromUuid(asText(data.uuid));
    if (!dropped) return;
    const command = `(await fromUuid("${dropped.uuid}")).sheet?.render({ force: true });`;
    const macro =
      data.type === "Macro"
        ? dropped
        : await getDocumentClass("Macro").create({ name: `Display ${dropped.name}`, type: "script", command });
    await game.user.assignHotbarMacro(macro as Macro, slot);
  }
}
