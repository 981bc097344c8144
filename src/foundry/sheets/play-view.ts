import { sumOf } from "../../core/base/numbers.ts";
import { basicsOf } from "../../core/cards/basic-actions.ts";
import { prepare } from "../../core/cards/prepare.ts";
import { conditionsOf } from "../../core/creature/conditions.ts";
import { isDormant, roleOf } from "../../core/extension/dormant.ts";
import type { Rules } from "../../core/extension/rule.ts";
import { CR_EXPERIENCE, FEATURE_CATEGORIES } from "../../core/model/config.ts";
import { isPhysical, type ActorState, type ItemState } from "../../core/model/state.ts";
import type { Derived } from "../../core/stats/derive.ts";
import { explain, list, shown, t } from "../base/words.ts";
import { challengeWords } from "../controls/number-views.ts";
import { actionView, conditionView, rollView, usableView } from "./action-views.ts";
import { abilitiesView, skillsView, speedLine, traitLines } from "./trait-views.ts";

const inHand = (item: ItemState) => Number(isPhysical(item) && item.system.equipped);

function basicsView(actor: ActorState, rules: Rules) {
  return basicsOf(actor)
    .filter(({ system }) => system.category === "action")
    .filter(({ id }) => id !== "basic-escape" || conditionsOf(actor).has("grappled"))
    .flatMap((item) =>
      item.system.actions.map((action) => ({
        ...actionView(actor, item, action, rules),
        name: shown(item.name),
        hint: t(`basic.${item.system.identifier}.hint`),
      })),
    );
}

export function playView(actor: ActorState, derived: Derived, rules: Rules) {
  const usable = (item: ItemState) => usableView(actor, item, rules);
  const ready = actor.items
    .filter((item) => isPhysical(item) && item.system.quantity && !isDormant(item, actor))
    .filter((item) => item.system.actions.some(({ kind }) => kind !== "rider"));
  const tools = actor.items
    .filter((item) => item.type === "tool")
    .map((item) => {
      const request = { kind: "check" as const, tool: item.id };
      const first = rollView(request, sumOf(prepare(actor, request, rules).test?.modifiers ?? []));
      return { id: item.id, name: item.name, img: item.img, condition: conditionView(item, rules), first };
    });
  const groups = [
    {
      id: "attacks",
      type: "weapon",
      items: ready
        .filter((item) => item.type === "weapon")
        .toSorted((a, b) => inHand(b) - inHand(a))
        .map(usable),
    },
    {
      id: "ready",
      items: [...ready.filter((item) => item.type !== "weapon" && item.type !== "tool").map(usable), ...tools],
    },
    {
      id: "features",
      type: "feature",
      items: actor.items
        .filter((item) => item.type === "feature")
        // The Career tab has all professions, perks and the like.
        .filter((item) => roleOf(item) !== "granted" || (item.system.actions.length > 0 && !isDormant(item, actor)))
        .toSorted((a, b) => Math.sign(b.system.actions.length) - Math.sign(a.system.actions.length))
        .map(usable),
    },
  ];
  return {
    abilities: abilitiesView(actor, derived),
    skills: skillsView(actor, derived),
    basics: basicsView(actor, rules),
    groups: groups
      .filter(({ type, items }) => type ?? items.length)
      .map((group) => ({ ...group, label: t(`group.${group.id}`), empty: t("ui.dropHere") })),
    lines: [
      { label: t("ui.armorClass"), words: explain(derived.ac, false) },
      { label: t("field.speed"), words: speedLine(actor, derived) },
      ...traitLines(actor, derived),
    ],
  };
}

/** `describe` turns an item's description into HTML that this user may read. */
export async function statBlockView(
  actor: ActorState,
  derived: Derived,
  rules: Rules,
  describe: (item: ItemState) => Promise<string>,
) {
  const {
    details,
    traits,
    resources: { legres, legact },
  } = actor.system;
  const placeOf = (item: ItemState) =>
    item.type === "feature"
      ? item.system.category
      : isPhysical(item) && item.system.actions.length
        ? "action"
        : undefined;
  const entry = async (item: ItemState) => {
    const described =
      item.type === "feature" ||
      (item.type === "weapon" && (item.system.category === "natural" || !item.system.price.value));
    return { ...usableView(actor, item, rules), html: described ? await describe(item) : "" };
  };
  const sections = FEATURE_CATEGORIES.map(async (place) => ({
    label: place === "trait" ? undefined : t(`group.${place}`),
    note: place === "legendary" && legact.max > 0 && t("ui.perRound", { count: legact.max }),
    entries: await Promise.all(
      actor.items
        .filter((item) => placeOf(item) === place)
        .toSorted((a, b) => Number(isPhysical(a)) - Number(isPhysical(b)))
        .map(entry),
    ),
  }));
  const skills = skillsView(actor, derived);
  return {
    kind: list([`${t(`size.${traits.size}`)} ${details.type}`.trim(), details.alignment]),
    armor: list(derived.ac.parts.map(({ source, name }) => name ?? (source === "natural" ? t("source.natural") : ""))),
    speed: speedLine(actor, derived),
    abilities: abilitiesView(actor, derived),
    skills: skills.filter((skill) => skill.trained),
    otherSkills: skills.filter((skill) => !skill.trained),
    lines: traitLines(actor, derived),
    basics: basicsView(actor, rules),
    resistances: legres.max > 0 && `${legres.max - legres.spent}/${legres.max}`,
    challenge: t("ui.challenge", {
      cr: challengeWords(details.cr),
      xp: (CR_EXPERIENCE[details.cr] ?? 0).toLocaleString("en"),
    }),
    sections: (await Promise.all(sections)).filter(({ entries }) => entries.length),
  };
}
