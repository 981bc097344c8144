import * as v from "valibot";
import {
  draw,
  emit,
  parseInput,
  Refusal,
  registerRule,
  SECONDS,
  text,
  words,
  type ActorState,
  type Values,
} from "../../core/index.ts";
import { outcomeOf, withActors } from "./active-check.ts";
import { bestFirst, isTrained, rollOf } from "./any-roll.ts";
import { onScene } from "./commands.ts";
import { field } from "./forms.ts";
import { gathering } from "./gathering.ts";
import type { ActiveSceneCheck, RuleKind, SceneRoll, SceneRule } from "./kind.ts";
import { SCENE_LIMITS } from "./limits.ts";
import { sceneButton } from "./tracker.ts";

const HOUSE = {
  actor: {
    /** The name of the one who tamed it. */
    petOf: words(),
  },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
}

type Options = Record<"dc" | "successes" | "perDay" | "days", number>;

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
function unbroken(sceneCheck: ActiveSceneCheck, gap: number): SceneRoll[] {
  const { draft, rolls } = sceneCheck;
  if (outcomeOf(sceneCheck)) return rolls;
  return rolls.slice(rolls.findLastIndex(({ at }, index) => (rolls[index + 1]?.at ?? draft.now.time) - at >= gap) + 1);
}

function tame(sceneCheck: ActiveSceneCheck): void {
  const { draft, scene, lead, target } = withActors(sceneCheck);
  const players = draft.reader.users().filter((user) => !user.dm && user.owns(lead.uuid));
  target.ownership = { ...target.ownership, ...Object.fromEntries(players.map(({ id }) => [id, OWNER])) };
  target.system.house.petOf = lead.name;
  const token = draft.findThing(target.uuid.replace(/\.Actor\.\w+$/, ""));
  if (token) token.data.disposition = FRIENDLY;
  draft.say(text("scene.tamed", { name: scene.targetName, lead: lead.name }));
}

/** For a table where nothing else moves the clock. */
const passDay = onScene({}, ({ draft }) => {
  draft.world.clock += SECONDS.day;
  draft.announce(text("scene.act.day"));
  emit(draft.rules, "downtime", { draft, seconds: SECONDS.day });
});

function kind(options: Options): RuleKind {
  const { dc, successes, perDay, days } = options;
  const counted = (sceneCheck: ActiveSceneCheck) => unbroken(sceneCheck, days * SECONDS.day);
  const triesLeft = ({ draft, rolls }: ActiveSceneCheck) =>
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
    plan(sceneCheck, args) {
      const { draft, scene, lead, target } = withActors(sceneCheck);
      const Flag = v.optional(v.boolean(), false);
      const { allow, appealing } = parseInput(v.object({ allow: Flag, appealing: Flag }), args);
      if ((allow || appealing) && !draft.sender.dm) throw new Refusal("dmOnly");
      if (target === lead || target.type !== "npc" || !(allow || isOpen(target)))
        throw new Refusal("scene.untamable", { name: scene.targetName });
      scene.favored = appealing;
    },
    mayHelp: (actor) => isTrained(actor, SKILLS),
    lacks: (sceneCheck) => (triesLeft(sceneCheck) ? [] : ["tomorrow"]),
    buttons: (sceneCheck) => (triesLeft(sceneCheck) ? [] : [sceneButton(sceneCheck, "scene-day", "day", { dm: true })]),
    ...gathering({
      dc: ({ target }) => dc + Math.floor(target?.system.details.cr ?? 0),
      needed: successes,
      twenty: "twice",
      counted,
      notes: (sceneCheck) => [
        ...(sceneCheck.rolls.length && !counted(sceneCheck).length ? [text("scene.lapsed", { days })] : []),
        ...(triesLeft(sceneCheck) ? [text("scene.risk.taming", { count: triesLeft(sceneCheck) })] : []),
      ],
      picks: (_sceneCheck, lead) => bestFirst(lead, SKILLS),
      roll: (_sceneCheck, lead, pick) => rollOf(lead, pick),
      failed({ draft, scene }, roll, dice) {
        const [face = 0] = roll.result === "mishap" ? [] : draw(dice, "wary", 1, 20);
        roll.shift = face ? Number(face < CALM_FROM) : 2;
        draft.say(text(`scene.wary.${roll.shift}`, { name: scene.targetName, face }));
      },
      complete: tame,
    }),
  };
}

/** Wins a creature over in a few tries a day. Failures make it warier, and neglect undoes the work. */
export const domestication: SceneRule<Options> = {
  id: "domestication",
  needs: ["scene-checks"],
  options: { dc: 10, successes: 5, perDay: 2, days: 7 },
  limits: {
    dc: SCENE_LIMITS.dc,
    successes: SCENE_LIMITS.successes,
    perDay: { min: 1, max: 10 },
    days: { min: 1, max: 365 },
  },
  commands: () => ({ "scene-day": { dm: true, run: passDay } }),
  on: {
    // A pet rests with the characters of the players who own it.
    restStart({ draft: { reader }, characters, companions }) {
      const players = reader.users().filter((user) => !user.dm && characters.some(({ uuid }) => user.owns(uuid)));
      const theirs = reader.followers().filter((uuid) => players.some((user) => user.owns(uuid)));
      companions.push(...theirs.filter((uuid) => reader.actor(uuid)?.system.house.petOf));
    },
  },
  panels: () => ({
    play({ actor }) {
      const name = actor?.system.house.petOf;
      return name ? [{ id: "pet", label: "", notes: [text("scene.pet", { name })] }] : [];
    },
  }),
  kind: kind,
};

registerRule(domestication, { topic: "scenes", books: ["scenes"], position: 59, house: HOUSE });
