import {
  HIGHEST_LEVEL,
  levelOf,
  Refusal,
  registerRule,
  text,
  whole,
  type ActorState,
  type Draft,
  type Panel,
  type Rule,
  type Values,
} from "../../core/index.ts";

const HOUSE = {
  actor: {
    /** The level that the DM has last granted. */
    milestone: whole(),
  },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
}

/** The level that one more milestone brings. Those not yet taken add up. */
export function nextMilestone(actor: ActorState): number {
  return Math.min(Math.max(levelOf(actor), actor.system.house.milestone) + 1, HIGHEST_LEVEL);
}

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
  on: {
    advancement(event) {
      event.progress = { by: "dm", earned: event.actor.system.house.milestone, grant: "milestone" };
    },
  },
  commands: () => ({ milestone: { dm: true, run: grant } }),
  panels: () => ({ table: () => [GRANT], party: ({ game }) => (game.sender.dm ? [GRANT] : []) }),
};

registerRule(milestones, { topic: "characters", books: ["tribute"], position: 52, house: HOUSE });
