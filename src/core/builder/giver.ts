import { text, type Text } from "../base/text.ts";
import { identifierOf } from "../creature/values.ts";
import type { Grant } from "../model/grant.ts";
import type { ItemOf } from "../model/state.ts";
import { isFollowed } from "./progress.ts";
import type { AskedQuestion, BuilderStep } from "./question.ts";
import type { Work } from "./work.ts";

export type Source = ItemOf<"class" | "subclass" | "race" | "background" | "feature">;

/** A grant that is due, with what gives it. */
export interface Due {
  grant: Grant;
  source: Source;
  key: string;
  /** Where its picks are shown, unless their kind has a step of its own. */
  step: BuilderStep;
  /** The class whose level it comes with. */
  class?: ItemOf<"class">;
}

/** A source's grants at the levels that `when` accepts. */
export function dueFrom(source: Source, when: (grant: Grant) => boolean, of?: ItemOf<"class">): Due[] {
  const step = source.type === "feature" ? "feat" : source.type;
  return source.system.advancement.flatMap((grant, index) =>
    when(grant) ? [{ grant, source, step, class: of, key: `${source.type}:${identifierOf(source)}:${index}` }] : [],
  );
}

export function needsMet(work: Work, { needs }: Grant): boolean {
  const owns = (name: string) => work.actor.items.some((item) => item.name === name);
  return needs.every((name) => (name.startsWith("!") ? !owns(name.slice(1)) : owns(name)));
}

export function askedBy(due: Due, step = due.step, label?: Text): Omit<AskedQuestion, "options"> {
  const { grant, source, key } = due;
  return {
    key,
    step,
    label: label ?? (grant.name ? text("builder.ask.named", { name: grant.name }) : text(`builder.ask.${grant.kind}`)),
    from: { name: source.name, level: due.class && grant.level },
    count: grant.count,
  };
}

export function subclassOf(work: Work, of: ItemOf<"class">): ItemOf<"subclass"> | undefined {
  return work.all("subclass").find(({ system }) => system.of === identifierOf(of));
}

/** The library's entry for the subclass whose features a character has, as a ready-made one does. */
export function followedBy(work: Work, of: ItemOf<"class">): ItemOf<"subclass"> | undefined {
  return work.library.all("subclass").find((entry) => isFollowed(work.actor, of, entry));
}

/** The spells that a class and its subclass have given outright so far. */
export function spellsGivenBy(work: Work, of: ItemOf<"class">): { name: string; level: number }[] {
  const subclass = subclassOf(work, of) ?? followedBy(work, of);
  return [...of.system.advancement, ...(subclass?.system.advancement ?? [])]
    .filter(({ kind, count, level }) => (kind === "spell" || kind === "cantrip") && !count && level <= of.system.levels)
    .filter((grant) => needsMet(work, grant))
    .flatMap(({ values, level }) => values.map((name) => ({ name, level })));
}

/** The options that a class and its subclass have opened so far for the picks of this name. */
export function offered(work: Work, of: ItemOf<"class"> | undefined, name: string): string[] {
  if (!of) return [];
  return [...of.system.advancement, ...(subclassOf(work, of)?.system.advancement ?? [])]
    .filter(
      (grant) =>
        grant.kind === "offer" && grant.name === name && grant.level <= of.system.levels && needsMet(work, grant),
    )
    .flatMap(({ values }) => values);
}
