import { difference } from "../../core/builder/difference.ts";
import { wordsOf } from "../../core/builder/grant.ts";
import type { Plan } from "../../core/builder/plan.ts";
import type { Brief } from "../../core/builder/work.ts";
import { ABILITIES, SKILLS } from "../../core/model/config.ts";
import { derive } from "../../core/stats/derive.ts";
import { isPhysical, type ActorState, type ItemState } from "../../core/model/state.ts";
import { keysOf, signed } from "../../core/base/numbers.ts";
import { trainedTools } from "../../core/creature/tool-training.ts";
import { toolNames } from "../base/tool-names.ts";
import { list, t } from "../base/words.ts";

/** The character as it would be, for the banner. */
export function summaryView({ actor: before, rules, task }: Brief, { actor }: Plan) {
  const [old, now] = [derive(before, rules), derive(actor, rules)];
  const classes = actor.items.flatMap((item) => (item.type === "class" ? `${item.name} ${item.system.levels}` : []));
  const figure = (label: string, value: number, was: number, small = "") => ({
    label,
    value,
    small,
    change: task !== "create" && value !== was && signed(value - was),
  });
  return {
    subtitle: list([actor.system.details.race, classes.join(" / "), actor.system.details.background]),
    figures: [
      ...ABILITIES.map((id) =>
        figure(t(`ability.${id}`), now.abilities[id].score, old.abilities[id].score, signed(now.abilities[id].mod)),
      ),
      ...(classes.length
        ? [figure(t("builder.hp"), now.hp.total, old.hp.total), figure(t("builder.ac"), now.ac.total, old.ac.total)]
        : []),
    ],
  };
}

function trainingOf(actor: ActorState): Record<string, string[]> {
  const { abilities, skills, traits } = actor.system;
  const names = toolNames(actor);
  const skilled = (level: number) =>
    keysOf(SKILLS).flatMap((id) => (skills[id].value >= level ? t(`skill.${id}`) : []));
  const tools = (level: number) => trainedTools(actor, level).map((id) => names.get(id) ?? id);
  const kind = (id: string) => (game.i18n.has(`GRIT.category.${id}`) ? t(`category.${id}`) : id.replaceAll("-", " "));
  return {
    saves: ABILITIES.flatMap((id) => (abilities[id].proficient ? t(`source.${id}`) : [])),
    skills: skilled(1),
    expertise: [...skilled(2), ...tools(2)],
    tools: tools(1),
    weapons: traits.weapons.map(kind),
    armor: traits.armor.map(kind),
    languages: wordsOf(traits.languages),
  };
}

/** What `to` has that `from` lacks, as labelled lines. */
function linesOf(from: ActorState, to: ActorState) {
  const { added } = difference(from, to);
  const names = (test: (item: ItemState) => boolean) =>
    added
      .filter(test)
      .map((item) =>
        isPhysical(item) && item.system.quantity > 1 ? `${item.name} × ${item.system.quantity}` : item.name,
      );
  const had = trainingOf(from);
  const gold = to.system.currency.gp - from.system.currency.gp;
  const lines = {
    origins: names((item) => !isPhysical(item) && item.type !== "feature" && item.type !== "spell"),
    features: names(({ type }) => type === "feature"),
    ...Object.fromEntries(
      Object.entries(trainingOf(to)).map(([id, all]) => [id, all.filter((word) => !had[id]?.includes(word))]),
    ),
    spells: names(({ type }) => type === "spell"),
    equipment: [...names((item) => isPhysical(item) && item.system.quantity > 0), ...(gold > 0 ? [`${gold} gp`] : [])],
  };
  return Object.entries(lines).flatMap(([id, words]) =>
    words.length ? { label: t(`builder.line.${id}`), words: list(words) } : [],
  );
}

export function changesView(brief: Brief, plan: Plan) {
  return [
    { label: t("builder.gains"), lines: linesOf(brief.actor, plan.actor) },
    { label: t("builder.loses"), lines: linesOf(plan.actor, brief.actor) },
  ].filter(({ lines }) => lines.length);
}
