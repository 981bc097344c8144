import { getProperty } from "dot-prop";
import { SYSTEM } from "./system.ts";

/** The card that called a token up, and the concentration that keeps it. */
export interface Summoned {
  card: string;
  focus?: string;
}

export async function dismiss(fits: (summoned: Summoned) => boolean): Promise<void> {
  for (const scene of game.scenes) {
    const ids = scene.tokens.contents.flatMap((token) => {
      const summoned = getProperty(token.flags, `${SYSTEM}.summoned`) as Summoned | undefined;
      return summoned && fits(summoned) ? (token.id ?? []) : [];
    });
    if (ids.length) await scene.deleteEmbeddedDocuments("Token", ids);
  }
}
