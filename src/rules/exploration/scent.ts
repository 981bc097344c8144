import { has } from "../../core/bonuses.ts";
import { skillBasis } from "../../core/checks.ts";
import { canAct } from "../../core/conditions.ts";
import { passiveOf } from "../../core/derive.ts";
import type { Draft } from "../../core/draft.ts";
import type { Prompt } from "../../core/hooks/exploration.ts";
import type { ActorState } from "../../core/model.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { Rule } from "../../core/rule.ts";
import { text } from "../../core/text.ts";

const work = onDemand(() => import("./scent-work.ts"));

export type Options = { base: number; shift: number; feet: number };

export function scentOf({ system }: ActorState, { base, shift }: Options): number {
  return base + { plain: 0, masked: shift, reeking: -shift }[system.house.scent];
}

/** Passive Perception by nose, so that the advantage of keen smell adds its 5. */
function noseOf(actor: ActorState, { rules }: Draft): number {
  if (!canAct(actor) || has(actor, "fail", ["check", "smell"])) return -Infinity;
  return passiveOf(actor, skillBasis(actor, "prc", rules, "wis", ["smell"]), rules);
}

/** The seeker must beat the Stealth total, since a tie leaves things as they are. */
function sniffs(game: Draft, sneak: ActorState, stealth: number, options: Options): Prompt[] {
  const scent = scentOf(sneak, options);
  const args = { sneak: sneak.uuid };
  return game.reader.foes(sneak.uuid).flatMap(({ uuid, name, feet }): Prompt[] => {
    const seeker = feet <= options.feet && game.findActor(uuid);
    const nose = seeker ? noseOf(seeker, game) : -Infinity;
    if (nose <= scent) return [];
    const deed = { id: "sniff", args };
    return [
      {
        id: `scent-${sneak.uuid}-${uuid}`,
        label: text("scent.smells", { seeker: name, name: sneak.name, nose, scent }),
        acts: [
          {
            label: text("scent.seek", { stealth }),
            actor: uuid,
            roll: { kind: "check", skill: "prc", tags: ["smell"], dc: stealth + 1, deed },
          },
          { label: text("scent.finds"), command: "scent-found", actor: sneak.uuid },
        ],
      },
    ];
  });
}

/** One who sneaks can still be smelled, which earns the nose a Perception check to find them. */
export const scent: Rule<Options> = {
  id: "scent",
  options: { base: 15, shift: 5, feet: 30 },
  limits: { base: { min: 1, max: 30 }, shift: { min: 1, max: 10 }, feet: { min: 5, max: 300 } },

  prepareRoll({ tags, choices }) {
    if (tags.includes("ste")) choices.push("sneaking");
  },
  prompts({ choices, actor = "", total }, game) {
    const sneak = choices.includes("sneaking") && game.findActor(actor);
    return sneak && total !== undefined ? sniffs(game, sneak, total, this.options) : [];
  },
  deeds: () => ({ sniff: work.sniff }),
  commands: () => ({
    "set-scent": { run: work.setScent },
    "scent-found": { dm: true, run: work.found },
  }),
  panels() {
    return { health: ({ actor }) => (actor ? [work.scentPanel(actor, this.options)] : []) };
  },
};
