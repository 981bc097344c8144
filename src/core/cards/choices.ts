import * as v from "valibot";

export const EDGES = ["advantage", "disadvantage"] as const;
export const RESULTS = ["success", "failure"] as const;
export const SWITCHES = ["keep", "revealed", "reroll", "inspiration", "legendary", "unopposed"] as const;

const Flag = v.optional(v.boolean());
const Ids = v.optional(v.array(v.string()));

/**
 * An answer to a rule's question, such as `{ option: "aim", value: "head" }`. Where the question is asked several
 * times, as for each step of a move, `index` says which time, from 0.
 */
const PickedValue = v.object({ option: v.string(), index: v.optional(v.number()), value: v.string() });
export type PickedValue = v.InferOutput<typeof PickedValue>;

/** All that has been decided about a card, before its roll or after it. What has not been chosen is left out. */
export const Choices = v.object({
  /** The DM's ruling on how the d20 is rolled. */
  edge: v.optional(v.picklist(EDGES)),
  /** The result, whatever the die shows. It is the DM's ruling, or comes from a bonus that makes a save succeed. */
  result: v.optional(v.picklist(RESULTS)),
  /** The roller keeps the die, and turns down the offers that were holding the roll. */
  keep: Flag,
  /** The DM has applied a blind roll, so its results no longer wait. */
  revealed: Flag,
  /** The worst damage die of a critical hit is rolled again. */
  reroll: Flag,
  /** The roller adds the die that they were given, as by Bardic Inspiration. */
  inspiration: Flag,
  /** A legendary resistance is spent on the save. */
  legendary: Flag,
  /** The target of a contest does not resist. */
  unopposed: Flag,
  /** The ids of the riders taken, oldest first. Damage dice are stored by the place of their part, so the order matters. */
  riders: Ids,
  /** The ids of the retries taken. */
  retries: Ids,
  /** The rules' options that were taken, such as "bottle", and the marks by which a rule knows a card again. */
  options: Ids,
  /** Oldest first. */
  picks: v.optional(v.array(PickedValue)),
});
export type Choices = v.InferOutput<typeof Choices>;

/** One decision. An "edge" of "straight" takes the DM's advantage or disadvantage away again. */
export type Choice =
  | { kind: "edge"; id: (typeof EDGES)[number] | "straight" }
  | { kind: "result"; id: (typeof RESULTS)[number] }
  | { kind: "switch"; id: (typeof SWITCHES)[number] }
  | { kind: "rider" | "retry" | "option"; id: string }
  | ({ kind: "pick" } & PickedValue);

const LISTS = { rider: "riders", retry: "retries", option: "options" } as const;

const isSamePick = (a: PickedValue, b: PickedValue) =>
  a.option === b.option && a.index === b.index && a.value === b.value;

/** Adds a decision to `choices`. One that is made again moves to the end of its list. */
export function choose(choices: Choices, choice: Choice): void {
  if (choice.kind === "edge") choices.edge = choice.id === "straight" ? undefined : choice.id;
  else if (choice.kind === "result") choices.result = choice.id;
  else if (choice.kind === "switch") choices[choice.id] = true;
  else if (choice.kind === "pick") {
    const { kind: _kind, ...pick } = choice;
    choices.picks = [...(choices.picks ?? []).filter((other) => !isSamePick(other, pick)), pick];
  } else {
    const list = LISTS[choice.kind];
    choices[list] = [...(choices[list] ?? []).filter((id) => id !== choice.id), choice.id];
  }
}

export function isChosen(choices: Choices, choice: Choice): boolean {
  if (choice.kind === "edge") return (choices.edge ?? "straight") === choice.id;
  if (choice.kind === "result") return choices.result === choice.id;
  if (choice.kind === "switch") return choices[choice.id] === true;
  if (choice.kind === "pick") return (choices.picks ?? []).some((pick) => isSamePick(pick, choice));
  return (choices[LISTS[choice.kind]] ?? []).includes(choice.id);
}

export function addOption(choices: Choices, id: string): void {
  choose(choices, { kind: "option", id });
}

export function hasOption(choices: Choices, id: string): boolean {
  return isChosen(choices, { kind: "option", id });
}

/** Every value that has been picked for an option, oldest first. */
export function pickedValues({ picks = [] }: Choices, option: string): string[] {
  return picks.filter((pick) => pick.option === option).map(({ value }) => value);
}

/** The value that was picked last, such as "head" for "aim". */
export function pickedValue(choices: Choices, option: string): string | undefined {
  return pickedValues(choices, option).at(-1);
}
