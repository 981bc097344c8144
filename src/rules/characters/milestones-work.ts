import { nextMilestone } from "../../core/builder/progress.ts";
import type { Draft } from "../../core/draft.ts";
import { Refusal, text } from "../../core/text.ts";

/** Grants a level to each character of the party, or to the given one alone if it is not among them. */
export function grant(draft: Draft, uuid: string | undefined): void {
  const party = draft.party().filter(({ type }) => type === "character");
  const given = draft.findActor(uuid ?? "");
  const alone = given?.type === "character" && !party.includes(given);
  if (!alone && !party.length) throw new Refusal("noParty");
  draft.announce(text("builder.milestone")).only = alone ? [given.uuid] : undefined;
  for (const actor of alone ? [given] : party) {
    const level = nextMilestone(actor);
    actor.system.house.milestone = level;
    draft.say(text("builder.granted", { name: actor.name, level }));
  }
}
