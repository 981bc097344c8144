import type { Data } from "../../shared/data.ts";
import { StringField } from "../data/value-fields.ts";
import { game, getDocumentClass } from "../state.ts";
import type { ChatMessage } from "./chat-message.ts";
import { Document } from "./document.ts";
import { common, ForeignDocumentField, image, listed, text } from "./fields.ts";

type Script = (...values: unknown[]) => Promise<unknown>;
const AsyncFunction = (async () => {}).constructor as new (...parts: string[]) => Script;

export class Macro extends Document {
  static override documentName = "Macro";

  declare command: string;
  declare img: string;

  static override defineSchema() {
    return {
      ...common(),
      ...listed(),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      img: image("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get canExecute(): boolean {
    return this.visible;
  }

  async execute(scope: Data = {}): Promise<unknown> {
    const Message = getDocumentClass("ChatMessage") as typeof ChatMessage;
    const speaker = Message.getSpeaker();
    if (!this.canExecute) throw new Error(`You may not run the macro "${this.name}".`);
    if (this.type === "chat") return Message.create({ speaker, content: this.command });
    const token = game.scenes.viewed?.tokens.get(speaker.token)?.object ?? null;
    const values = {
      speaker,
      actor: Message.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
      ...scope,
    };
    return new AsyncFunction(...Object.keys(values), `{${this.command}\n}`).call(this, ...Object.values(values));
  }
}
