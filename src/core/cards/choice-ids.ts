import { choose, EDGES, RESULTS, SWITCHES, type Choice, type Choices } from "./choices.ts";

// Macros, forms and buttons name a choice with one string: `choices: ["bottle", "aim:head"]` in a request, or
// `message.press("step:0:ne")`. Those strings are published, and only this file knows how they are built.

const isOneOf = <Id extends string>(ids: readonly Id[], id: string): id is Id => ids.some((known) => known === id);

/** The string that names a choice in a request or on a button. */
export function choiceId(choice: Choice): string {
  if (choice.kind === "pick")
    return [choice.option, choice.index, choice.value].filter((part) => part !== undefined).join(":");
  return choice.kind === "rider" || choice.kind === "retry" ? `${choice.kind}:${choice.id}` : choice.id;
}

/** The choice that a string names. A word that core does not know is an option of some rule's. */
export function readChoice(id: string): Choice {
  if (id === "straight" || isOneOf(EDGES, id)) return { kind: "edge", id };
  if (isOneOf(RESULTS, id)) return { kind: "result", id };
  if (isOneOf(SWITCHES, id)) return { kind: "switch", id };
  const [, option, rest = ""] = /^([^:]*):(.*)$/s.exec(id) ?? [];
  if (option === undefined) return { kind: "option", id };
  if (option === "rider" || option === "retry") return { kind: option, id: rest };
  const [, index, value = rest] = /^(\d{1,9}):(.*)$/s.exec(rest) ?? [];
  return { kind: "pick", option, ...(index && { index: Number(index) }), value };
}

/** The choices that a request lists. */
export function readChoices(ids: readonly string[] = []): Choices {
  const choices: Choices = {};
  for (const id of new Set(ids)) choose(choices, readChoice(id));
  return choices;
}
