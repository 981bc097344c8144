import { Roll } from "../dice/roll.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { MODE_ICONS, MODE_OPTION, nativeMode, selectedMode } from "../documents/message-modes.ts";
import { closest, h, iconButton } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { i18n } from "../i18n.ts";
import { game, getDocumentClass, ui } from "../state.ts";
import { escapeHTML } from "../utils/text.ts";
import { Queue } from "../utils/timing.ts";
import { checkTooltips } from "./tooltip.ts";

export class ChatLog {
  readonly #log = h("ol", {
    class: "chat-log plain themed theme-light",
    onclick: (event: Event) => this.#onClick(event),
  });
  readonly #scroll = h("div", { class: "chat-scroll" }, this.#log);
  readonly #modes = h("div", { id: "roll-privacy" });
  readonly #queue = new Queue();
  readonly element = h(
    "section",
    { id: "chat" },
    this.#scroll,
    this.#modes,
    h("textarea", {
      id: "chat-message",
      placeholder: "Enter a message, or /r 1d20",
      "aria-label": "Chat",
      onkeydown: (event: KeyboardEvent) => this.#onKey(event),
    }),
  );

  get rendered(): boolean {
    return true;
  }

  /** Like Foundry's, this leaves the messages as they are. */
  async render(): Promise<this> {
    const button = ([mode, icon]: [string, string]) =>
      iconButton(icon, i18n.localize(`HOST.Mode.${mode}`), {
        "data-mode": mode,
        "aria-pressed": String(selectedMode() === nativeMode(mode)),
        onclick: () => game.settings.set("core", MODE_OPTION, nativeMode(mode)),
      });
    this.#modes.replaceChildren(...Object.entries(MODE_ICONS).map(button));
    return this;
  }

  postOne(message: ChatMessage): Promise<void> {
    return this.#queue.add(async () => {
      if (!message.visible) return;
      checkTooltips(this.#log.appendChild(await message.renderHTML()));
      this.scrollBottom();
    });
  }

  updateMessage(message: ChatMessage): Promise<void> {
    return this.#queue.add(async () => {
      const [existing, scroll] = [this.#find(message.id), this.#scroll];
      if (!message.visible || !game.messages.has(message.id)) return existing?.remove();
      const html = await message.renderHTML();
      checkTooltips(html);
      const atBottom = scroll.scrollHeight - scroll.scrollTop - scroll.clientHeight < 8;
      if (existing) existing.replaceWith(html);
      else this.#log.append(html);
      if (atBottom) this.scrollBottom();
    });
  }

  deleteMessage(id: string): Promise<void> {
    return this.#queue.add(() => this.#find(id)?.remove());
  }

  scrollBottom(): void {
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }

  async processMessage(text: string): Promise<unknown> {
    const Message = getDocumentClass("ChatMessage") as typeof ChatMessage;
    const speaker = Message.getSpeaker();
    if (!Hooks.call("chatMessage", this, text, { speaker, user: game.userId })) return undefined;
    const formula = /^\/r(?:oll)? (.+)/.exec(text)?.[1];
    return formula
      ? Roll.create(formula).toMessage({ speaker })
      : Message.create({ speaker, content: escapeHTML(text) });
  }

  #find(id: string): Element | null {
    return this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  #onClick(event: Event): void {
    if (!closest(event, "[data-action=deleteMessage]")) return;
    void game.messages.get(closest(event, "[data-message-id]")?.dataset.messageId)?.delete();
  }

  #onKey(event: KeyboardEvent): void {
    const input = event.target as HTMLTextAreaElement;
    if (event.key !== "Enter" || event.shiftKey || !input.value.trim()) return;
    event.preventDefault();
    this.processMessage(input.value.trim()).catch((error: unknown) => ui.notifications.error(error));
    input.value = "";
  }
}
