import { prepareCard } from "../chat/draw.ts";

export class GritMessages extends foundry.documents.collections.ChatMessages {
  /** A message must give its text at once, and the chat log has drawn only the latest cards. */
  override export(): void {
    void Promise.all(this.contents.map(prepareCard)).then(() => super.export());
  }
}
