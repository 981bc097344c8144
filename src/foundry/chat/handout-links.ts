import type { Card } from "../../core/cards/card.ts";
import { idFrom } from "../../core/base/ids.ts";
import { rulesBearingOn } from "../../rules/bearing.ts";
import { factsOf, type CardMessage } from "../messages/facts.ts";
import { rules } from "../world/settings.ts";
import { enrich } from "../base/system.ts";

export const HANDOUT_ID = idFrom("grit5e.handout");

export const pageId = (name: string) => idFrom(`grit5e.handout.${name}`);

/** A card's facts are a new object after each change, and it is drawn more often than that. */
const bearing = new WeakMap<Card, string[]>();

function rulesOf(message: CardMessage): string[] {
  if (message.type === "note") return [factsOf(message, "note").rule ?? []].flat();
  if (message.type !== "roll") return [];
  const card = factsOf(message, "roll");
  if (!bearing.has(card)) bearing.set(card, rulesBearingOn(card, rules()));
  return bearing.get(card) ?? [];
}

/** Ends a drawn card with a link to the handout's page on each rule that bears on it. */
export async function addHandoutLinks(message: CardMessage, content: HTMLElement): Promise<void> {
  const handout = game.journal.get(HANDOUT_ID);
  if (!handout?.visible) return;
  const pages = rulesOf(message)
    .flatMap((id) => handout.pages.get(pageId(id)) ?? [])
    .filter((page) => page.testUserPermission(game.user, "OBSERVER"));
  if (!pages.length) return;
  const links = await enrich(pages.map(({ uuid }) => `@UUID[${uuid}]`).join(" "));
  content.querySelector(".grit-card")?.insertAdjacentHTML("beforeend", `<p class="handout-links">${links}</p>`);
}
