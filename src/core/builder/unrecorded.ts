import { keysOf } from "../base/numbers.ts";
import { text } from "../base/text.ts";
import { setToolTraining, toolTraining } from "../creature/tool-training.ts";
import { identifierOf } from "../creature/values.ts";
import { ABILITIES, SKILLS } from "../model/config.ts";
import type { Grant } from "../model/grant.ts";
import type { ItemOf } from "../model/state.ts";
import { askedBy, dueFrom, needsMet } from "./giver.ts";
import { wordsOf } from "./grant.ts";
import { itemOption, wordOptions, type Option } from "./question.ts";
import type { Work } from "./work.ts";

// A ready-made, imported or hand-made character has no record of what its subclass gave. That is worked out from the
// subclass's grants, and the player says which of their skills or spells were its picks.

type Class = ItemOf<"class">;
type Subclass = ItemOf<"subclass">;

/** Something that the character has, and that a grant may have given. */
interface Holding extends Option {
  drop(): void;
}

const each = (options: Option[], drop: (id: string) => void): Holding[] =>
  options.map((option) => ({ ...option, drop: () => drop(option.id) }));

function skillsAt({ actor: { system } }: Work, least: number): Holding[] {
  const held = keysOf(SKILLS).filter((id) => system.skills[id].value >= least);
  return held
    .toSorted((a, b) => system.skills[b].value - system.skills[a].value)
    .flatMap((id) => each(wordOptions([id], "skill"), () => (system.skills[id].value = least - 1)));
}

function spellsFor(work: Work, { kind, count, list }: Grant, of: Class): Holding[] {
  const fits = ({ system: { level, classes } }: ItemOf<"spell">) =>
    list === "any"
      ? kind !== "cantrip" || !level
      : (kind === "cantrip") === !level && classes.includes(list || identifierOf(of));
  return work
    .all("spell")
    .filter((spell) => !count || fits(spell))
    .flatMap((spell) => each([itemOption(spell)], () => work.remove([spell.id])));
}

/** All that the character has of a grant's kind. What is least likely to be missed comes last. */
function holdingsFor(work: Work, grant: Grant, of: Class): Holding[] {
  const { actor } = work;
  const { traits, abilities } = actor.system;
  const without = (list: string[], id: string) => list.filter((other) => other !== id);
  switch (grant.kind) {
    case "feature":
      return work.all("feature").flatMap((item) => each([itemOption(item)], () => work.remove([item.id])));
    case "spell":
    case "cantrip":
    case "book":
    case "arcanum":
      return spellsFor(work, grant, of);
    case "skill":
      return skillsAt(work, 1);
    case "expertise":
      return skillsAt(work, 2);
    case "tool":
      return work.library
        .all("tool")
        .filter((tool) => toolTraining(actor, identifierOf(tool)))
        .flatMap((tool) => each([itemOption(tool)], () => setToolTraining(actor, identifierOf(tool), 0)));
    case "language":
      return each(wordOptions(wordsOf(traits.languages)), (name) => {
        traits.languages = without(wordsOf(traits.languages), name).join(", ");
      });
    case "armor":
      return each(wordOptions(traits.armor), (id) => (traits.armor = without(traits.armor, id)));
    case "weapon":
      return each(wordOptions(traits.weapons), (id) => (traits.weapons = without(traits.weapons, id)));
    case "save":
      return ABILITIES.filter((id) => abilities[id].proficient).flatMap((id) =>
        each(wordOptions([id], "source"), () => (abilities[id].proficient = 0)),
      );
    case "score":
      return ABILITIES.flatMap((id) =>
        each(wordOptions([id], "source"), () => {
          abilities[id].value = Math.max(abilities[id].value - (grant.amount || 1), 0);
        }),
      );
    default:
      return [];
  }
}

/** What the classes, origins and feats give outright. A race or background may be only a name on the sheet. */
function otherGrants(work: Work, of: Class, old: Subclass): Grant[] {
  const { details } = work.actor.system;
  const named = (["race", "background"] as const).flatMap((kind) => {
    const own = work.library.find(kind, details[kind]);
    return work.library.all(kind).filter((entry) => entry === own || identifierOf(entry) === own?.system.of);
  });
  return [of, ...named, ...work.actor.items.filter(({ id }) => id !== old.id && id !== of.id)].flatMap((item) => {
    const reached = ({ level }: Grant) => item.type !== "class" || level <= item.system.levels;
    const grants = "advancement" in item.system ? item.system.advancement : [];
    return grants.filter((grant) => !grant.count && reached(grant) && needsMet(work, grant));
  });
}

/** Takes away what a subclass gave at the levels that `when` accepts, unless something else gives it too. */
export function dropUnrecorded(work: Work, of: Class, old: Subclass, when: (level: number) => boolean): void {
  const dues = dueFrom(old, (grant) => when(grant.level) && needsMet(work, grant), of);
  const others = otherGrants(work, of, old);
  const isShared = ({ kind }: Grant, id: string) =>
    kind !== "score" && others.some((other) => other.kind === kind && other.values.includes(id));
  for (const due of dues.toSorted((a, b) => a.grant.count - b.grant.count)) {
    const { grant } = due;
    const named = grant.kind === "expertise" ? [] : grant.values.map((value) => value.toLowerCase());
    const options = holdingsFor(work, grant, of).filter(
      ({ id }) => (named.length ? named.includes(id.toLowerCase()) : grant.count > 0) && !isShared(grant, id),
    );
    const ids = options.map(({ id }) => id);
    const label = text("builder.ask.giveUp", { name: grant.name || `GRIT.builder.ask.${grant.kind}` });
    const asked = { ...askedBy(due, "subclass", label), key: `lose:${due.key}`, usual: ids.slice(-grant.count) };
    const lost = grant.count ? work.ask({ ...asked, options }) : ids;
    for (const holding of options) if (lost.includes(holding.id)) holding.drop();
  }
}
