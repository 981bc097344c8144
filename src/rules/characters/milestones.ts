import { nextMilestone } from "../../core/builder/progress.ts";
import type { Draft } from "../../core/commands/draft.ts";
import type { Panel } from "../../core/extension/panel.ts";
import type { Rule } from "../../core/extension/rule.ts";
import { Refusal, text } from "../../core/base/text.ts";

const GRANT: Panel = {
  id: "milestones",
  label: "",
  buttons: [{ label: text("builder.grant"), hint: text("builder.grantHint"), dm: true, command: "milestone" }],
};

/** Grants a level to each character of the party, or to the given one alone if it is not among them. */
function grant(draft: Draft, uuid: string | undefined): void {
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

/** There are no experience points: the DM levels the party. */
export const milestones: Rule = {
  id: "milestones",
  options: {},
  progress: (actor) => ({ by: "dm", earned: actor.system.house.milestone, grant: "milestone" }),
  commands: () => ({ milestone: { dm: true, run: grant } }),
  panels: () => ({ table: () => [GRANT], party: ({ game }) => (game.sender.dm ? [GRANT] : []) }),
};
