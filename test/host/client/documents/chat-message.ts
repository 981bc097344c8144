import { asText, type Data } from "../../shared/data.ts";
import { enrichHTML } from "../applications/text-editor.ts";
import { ArrayField } from "../data/array-fields.ts";
import { DataField } from "../data/field.ts";
import { SchemaField } from "../data/object-fields.ts";
import { DocumentIdField, HTMLField, NumberField, StringField } from "../data/value-fields.ts";
import { Roll } from "../dice/roll.ts";
import { classes, h, iconButton, withHTML } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { isV14 } from "../page.ts";
import { game, host, ui } from "../state.ts";
import { deprecated, onlyIn } from "../strict.ts";
import type { Token } from "../ui/token.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { common, flag, ForeignDocumentField, id, number, text, typed } from "./fields.ts";
import { applyMode, MODE_OPTION } from "./message-modes.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

/** JSON in the source, and a Roll once initialised. */
class RollField extends DataField {
  override _cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  override _problem(value: unknown): string | undefined {
    return (JSON.parse(value as string) as Data).evaluated ? undefined : "a message's rolls must be evaluated";
  }

  override initialize(value: unknown): Roll {
    return Roll.fromJSON(value as string);
  }

  override toObject(value: unknown): string {
    return JSON.stringify(value);
  }
}

async function drawMessage(message: ChatMessage): Promise<HTMLElement> {
  const shown = message.isContentVisible;
  const hasMarkup = shown && /<\w/.test(message.content);
  const rolls = hasMarkup ? [] : await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate: !shown })));
  const content = rolls.length > 0 ? rolls.join("") : await enrichHTML(shown ? message.content : "");
  const flavor = shown ? message.flavor : "Rolled privately";
  const recipients = message.whisper.map((userId) => game.users.get(userId)?.name).join(", ");
  const header = h(
    "header",
    { class: "message-header flexrow" },
    h("h4", { class: "message-sender" }, shown ? message.alias : (message.author?.name ?? "")),
    h(
      "span",
      { class: "message-metadata" },
      h(
        "time",
        { class: "message-timestamp" },
        new Date(message.timestamp).toLocaleTimeString("en", { timeStyle: "short" }),
      ),
      game.user.isGM && iconButton("trash", "Delete message", { "data-action": "deleteMessage" }),
    ),
    shown && recipients !== "" && h("span", { class: "whisper-to" }, `To: ${recipients}`),
    flavor !== "" && withHTML(h("span", { class: "flavor-text" }), flavor),
  );
  const kind = classes({ whisper: message.whisper.length > 0, blind: message.blind });
  const attributes = { class: `chat-message message flexcol ${kind}`, "data-message-id": message.id };
  return h("li", attributes, header, withHTML(h("div", { class: "message-content" }), content));
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";

  declare author: User | null;
  declare speaker: Speaker;
  declare timestamp: number;
  declare content: string;
  declare flavor: string;
  declare rolls: Roll[];
  declare whisper: string[];
  declare blind: boolean;

  static override defineSchema() {
    return {
      ...common(),
      ...typed("ChatMessage"),
      style: number(0),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      timestamp: new NumberField({ required: true, initial: () => Date.now() }),
      title: text(),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({ scene: id(), actor: id(), token: id(), alias: new StringField() }),
      whisper: new ArrayField(new DocumentIdField({ nullable: false })),
      blind: flag(),
      rolls: new ArrayField(new RollField()),
      sound: new StringField({ nullable: true, initial: null }),
      emote: flag(),
    };
  }

  static applyRollMode(data: Data, mode: string): Data {
    onlyIn(13, "ChatMessage.applyRollMode");
    return applyMode(data, mode);
  }

  static applyMode(data: Data, mode?: string): Data {
    onlyIn(14, "ChatMessage.applyMode");
    return applyMode(data, mode);
  }

  static getSpeaker({
    actor,
    token,
    alias,
  }: { actor?: Actor | null; token?: TokenDocument | Token | null; alias?: string } = {}): Speaker {
    let from = token && "document" in token ? token.document : token;
    from ??= actor
      ? (actor.getActiveTokens(false, true)[0] as TokenDocument | undefined)
      : host.board?.controlled[0]?.document;
    const speaking = from?.actor ?? actor ?? game.user.character;
    return {
      scene: game.scenes.viewed?.id ?? null,
      token: from?.id ?? null,
      actor: speaking?.id ?? null,
      alias: alias ?? from?.name ?? speaking?.name ?? game.user.name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    if (/^(gm|dm)$/i.test(name)) return game.users.filter((user) => user.isGM);
    return name === "players" ? game.users.players : game.users.filter((user) => user.name === name);
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get alias(): string {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    // Whether `blind` hides a message without rolls from its author is unconfirmed; the harsher reading is that it does not.
    if (!this.isRoll) return this.visible;
    return this.whisper.length === 0 || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    const system = this.system as { renderHTML?: (options: Data) => Promise<HTMLElement> };
    const html = await (system.renderHTML ? system.renderHTML(options) : drawMessage(this));
    Hooks.callAll(
      "renderChatMessageHTML",
      this,
      html,
      ...(system.renderHTML ? [] : [{ message: this.toObject(false) }]),
    );
    return html;
  }

  /** The stored content as text, and then every roll, whoever may see it. */
  export(): string {
    const words = withHTML(h("div", {}), this.content).textContent;
    const rolls = this.rolls.map(({ formula, total }) => `${formula} = ${total}`);
    const heading = `[${new Date(this.timestamp).toLocaleString("en")}] ${this.alias}`;
    return [heading, words, ...rolls].filter(Boolean).join("\n");
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ("user" in data) deprecated("A message's user");
    if (options[isV14 ? "rollMode" : "messageMode"]) deprecated("That mode option");
    if (options[MODE_OPTION]) this.updateSource(applyMode({}, asText(options[MODE_OPTION])));
    return super._preCreate(data, options, user);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    void ui.chat.postOne(this);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    void ui.chat.updateMessage(this);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    void ui.chat.deleteMessage(this.id);
  }
}
