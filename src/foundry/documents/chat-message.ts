import { Refusal } from "../../core/text.ts";
import { drawCard } from "../chat/draw.ts";
import { isCard } from "../chat/facts.ts";
import { press, type PressDetails } from "../chat/press.ts";
import { convertOnRead } from "../migrations/convert.ts";
import { forMacro } from "../refusals.ts";

export class GritMessage extends ChatMessage {
  static override migrateData(source: never, ...options: []) {
    return super.migrateData(convertOnRead("message", source), ...options);
  }

  /** Presses one of the card's buttons. */
  press(id: string, details: PressDetails = {}): Promise<void> {
    return forMacro(() => {
      if (!isCard(this)) throw new Refusal("noButton", { id });
      return press(this, id, details);
    });
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector<HTMLElement>(".message-content");
    if (isCard(this) && this.isContentVisible && content) await drawCard(this, content);
    return html;
  }
}
