import { Refusal } from "../../core/base/text.ts";
import { cardLines } from "../chat/card-text.ts";
import { prepareCard, preparedCard } from "../chat/draw.ts";
import { isCard } from "../messages/facts.ts";
import { press, type PressDetails } from "../rolls/press.ts";
import { convertOnRead } from "../migrations/convert.ts";
import { forMacro } from "../base/refusals.ts";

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
    await prepareCard(this);
    return super.renderHTML(options);
  }

  /** A card as this user sees it. Foundry would print its dice, secret or not, and none of its words. */
  override export(): string {
    if (!isCard(this)) return super.export();
    if (!this.visible) return "";
    const speaker = this.isContentVisible ? this.alias : (this.author?.name ?? "");
    const heading = `[${new Date(this.timestamp).toLocaleString(game.i18n.lang)}] ${speaker}`;
    return [heading, ...cardLines(preparedCard(this) ?? "")].join("\n");
  }
}
