import { classToChange, levelOf, Refusal, registerRule, text, words, type Values } from "../../core/index.ts";
import { CHECKS, field } from "./fields.ts";
import type { Kind, ProjectRule } from "./project.ts";

const HOUSE = {
  actor: {
    /** The uuid of a subclass that the character has trained for and not yet taken up. */
    newSubclass: words(),
  },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
}

type Options = { weeks: number; perLevel: number; dc: number; rollEvery: number };

function kind(options: Options): Kind {
  const { weeks, perLevel, dc, rollEvery } = options;
  return {
    icon: "shuffle",
    fromItem(item, actor) {
      if (item.type !== "subclass") return undefined;
      const of = classToChange(actor, item);
      if (!of) throw new Refusal("noSubclassChange", { name: actor.name, item: item.name });
      return { what: item.uuid, check: of.system.spellAbility || of.system.suggests[0] };
    },
    aim: ({ name }) => `subclass:${name}`,
    fields: ({ project }) => [field(project, "check", "choice", { choices: CHECKS })],
    terms({ actor }) {
      const all = weeks + perLevel * levelOf(actor);
      return { weeks: all, dc, rolls: Math.ceil(all / rollEvery) };
    },
    basis: ({ actor }) => text("project.basis.subclass", { weeks, perLevel, level: levelOf(actor) }),
    conditions: () => ({ teacher: "end", quest: "end" }),
    shift: (success) => (success ? -1 : 0),
    onFinish: ({ actor, project }) => void (actor.system.house.newSubclass = project.what),
    outcome: ({ actor, project }) =>
      actor.system.house.newSubclass === project.what ? text("project.takeUp") : undefined,
  };
}

/** Months of training, with a teacher and a quest in any order. The builder then makes the change, as it has picks. */
export const subclassChange: ProjectRule<Options> = {
  id: "subclass-change",
  needs: ["downtime"],
  options: { weeks: 8, perLevel: 2, dc: 15, rollEvery: 8 },
  limits: {
    weeks: { min: 1, max: 100 },
    perLevel: { min: 0, max: 10 },
    dc: { min: 1, max: 30 },
    rollEvery: { min: 1, max: 100 },
  },
  on: {
    drop(event) {
      const { item, actor, dm } = event;
      if (!dm && classToChange(actor, item))
        event.button ??= { label: item.name, command: "project-plan", open: "window:downtime" };
    },
    advancement(event) {
      event.subclass = event.actor.system.house.newSubclass || undefined;
    },
    subclassChanged({ actor }) {
      actor.system.house.newSubclass = "";
    },
  },
  project: kind,
};

registerRule(subclassChange, { topic: "downtime", books: ["fiberverse"], position: 81, house: HOUSE });
