import { levelOf } from "../../core/abilities.ts";
import { classToChange } from "../../core/builder/progress.ts";
import { Refusal, text } from "../../core/text.ts";
import { CHECKS, field } from "./fields.ts";
import type { Kind } from "./project.ts";
import type { Options } from "./subclass-change.ts";

export function kind(options: Options): Kind {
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
