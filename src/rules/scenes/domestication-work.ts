import * as v from "valibot";
import { draw } from "../../core/dice.ts";
import { parseInput } from "../../core/input.ts";
import type { ActorState } from "../../core/model.ts";
import { Refusal, text } from "../../core/text.ts";
import { SECONDS } from "../../core/time.ts";
import { bestFirst, isTrained, rollOf } from "./any-roll.ts";
import { onScene } from "./commands.ts";
import type { Options } from "./domestication.ts";
import { field } from "./forms.ts";
import { gathering } from "./gathering.ts";
import type { RuleKind, SceneRoll, Sitting } from "./kind.ts";
import { manned, outcomeOf } from "./sitting.ts";
import { sceneAct } from "./tracker.ts";

const SKILLS = ["ani", "prf"];
const OPEN_TYPES = /\b(beast|dragon|monstrosity|plant|aberration|elemental|ooze)/i;
const CALM_FROM = 10;
// Foundry's numbers for the owner of an actor, and for a friendly token.
const OWNER = 3;
const FRIENDLY = 1;

/** What follows the type in brackets, as in "humanoid (dragonborn)", does not count. */
const isOpen = ({ system }: ActorState) => OPEN_TYPES.test(system.details.type.split("(")[0] ?? "");
const dayOf = (time: number) => Math.floor(time / SECONDS.day);

/** The rolls since the last gap that was too long, which may be the one up to now. */
function unbroken(sitting: Sitting, gap: number): SceneRoll[] {
  const { draft, rolls } = sitting;
  if (outcomeOf(sitting)) return rolls;
  return rolls.slice(rolls.findLastIndex(({ at }, index) => (rolls[index + 1]?.at ?? draft.now.time) - at >= gap) + 1);
}

function tame(sitting: Sitting): void {
  const { draft, scene, lead, target } = manned(sitting);
  const players = draft.reader.users().filter((user) => !user.dm && user.owns(lead.uuid));
  target.ownership = { ...target.ownership, ...Object.fromEntries(players.map(({ id }) => [id, OWNER])) };
  target.system.house.petOf = lead.name;
  const token = draft.findThing(target.uuid.replace(/\.Actor\.\w+$/, ""));
  if (token) token.data.disposition = FRIENDLY;
  draft.say(text("scene.tamed", { name: scene.targetName, lead: lead.name }));
}

/** For a table where nothing else moves the clock. */
export const passDay = onScene({}, ({ draft }) => {
  draft.world.clock += SECONDS.day;
  draft.announce(text("scene.act.day"));
  for (const rule of draft.rules) rule.onDowntime?.(draft, SECONDS.day);
});

export function kind(options: Options): RuleKind {
  const { dc, successes, perDay, days } = options;
  const counted = (sitting: Sitting) => unbroken(sitting, days * SECONDS.day);
  const triesLeft = ({ draft, rolls }: Sitting) =>
    Math.max(perDay - rolls.filter(({ at }) => dayOf(at) === dayOf(draft.now.time)).length, 0);
  return {
    name: "GRIT.rule.domestication.name",
    icon: "paw",
    roles: ["lead", "target"],
    form({ sender }, target) {
      if (target?.type !== "npc" || target.system.house.petOf || !(isOpen(target) || sender.dm)) return undefined;
      return [
        ...(isOpen(target) ? [] : [field("allow", "switch")]),
        ...(sender.dm ? [field("appealing", "switch")] : []),
      ];
    },
    suits: (actor) => isTrained(actor, SKILLS),
    plan(sitting, args) {
      const { draft, scene, lead, target } = manned(sitting);
      const Flag = v.optional(v.boolean(), false);
      const { allow, appealing } = parseInput(v.object({ allow: Flag, appealing: Flag }), args);
      if ((allow || appealing) && !draft.sender.dm) throw new Refusal("dmOnly");
      if (target === lead || target.type !== "npc" || !(allow || isOpen(target)))
        throw new Refusal("scene.untamable", { name: scene.targetName });
      scene.favored = appealing;
    },
    mayHelp: (actor) => isTrained(actor, SKILLS),
    lacks: (sitting) => (triesLeft(sitting) ? [] : ["tomorrow"]),
    acts: (sitting) => (triesLeft(sitting) ? [] : [sceneAct(sitting, "scene-day", "day", { dm: true })]),
    ...gathering({
      dc: ({ target }) => dc + Math.floor(target?.system.details.cr ?? 0),
      needed: successes,
      twenty: "twice",
      counted,
      notes: (sitting) => [
        ...(sitting.rolls.length && !counted(sitting).length ? [text("scene.lapsed", { days })] : []),
        ...(triesLeft(sitting) ? [text("scene.risk.taming", { count: triesLeft(sitting) })] : []),
      ],
      picks: (_sitting, lead) => bestFirst(lead, SKILLS),
      roll: (_sitting, lead, pick) => rollOf(lead, pick),
      failed({ draft, scene }, roll, dice) {
        const [face = 0] = roll.result === "mishap" ? [] : draw(dice, "wary", 1, 20);
        roll.shift = face ? Number(face < CALM_FROM) : 2;
        draft.say(text(`scene.wary.${roll.shift}`, { name: scene.targetName, face }));
      },
      complete: tame,
    }),
  };
}
