import { getProperty, setProperty } from "dot-prop";
import { abilityScore, levelOf, modifierOf } from "../creature/abilities.ts";
import type { Ability, ItemType } from "../model/config.ts";
import { isPhysical, type ActorState, type ItemOf, type ItemState } from "../model/state.ts";
import type { Rules } from "../extension/rule.ts";
import type { Text } from "../base/text.ts";
import { setToolTraining, toolTraining } from "../creature/tool-training.ts";
import type { DieRoll } from "./hit-die.ts";
import { unmetScores } from "./grant.ts";
import { newEntry, TOOL_PATH, type LedgerEntry, type Value } from "./ledger.ts";
import type { Library } from "./library.ts";
import { itemOption, settle, type AskedQuestion, type Picks, type Question } from "./question.ts";
import type { ScoreAnswers } from "./scores.ts";

export type Task = "create" | "up" | "down" | "race" | "background" | "feat" | "subclass";

export interface Brief {
  task: Task;
  /** As it is stored, with null for slots that follow the classes. */
  actor: ActorState;
  ledger: LedgerEntry[];
  library: Library;
  rules: Rules;
  /** The levels of the party's other characters. */
  party: number[];
  /** A DM may start a character at any level. */
  dm: boolean;
  /** Whether the rules keep an entry from this user. */
  hides?(entry: ItemState): boolean;
  newId(): string;
}

/** All that the player has said. It is never pruned, which is why going back loses nothing. */
export interface Answers {
  scores: ScoreAnswers;
  picks: Picks;
  hitDice: Record<string, DieRoll[]>;
}

export interface HitDieRow {
  key: string;
  name: string;
  level: number;
  faces: number;
  /** A first level has the die's maximum. */
  fixed: boolean;
  rolls: DieRoll[];
  value: number;
}

export function deepCopy<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data)) as Data;
}

/** A copy of a character that is being changed, with the questions met so far. Each change goes into the open entry. */
export class Work {
  readonly brief: Brief;
  readonly answers: Answers;
  readonly actor: ActorState;
  readonly ledger: LedgerEntry[];
  readonly questions: Question[] = [];
  readonly hitDice: HitDieRow[] = [];
  readonly notes: Text[] = [];
  entry = newEntry("level");

  constructor(brief: Brief, answers: Answers) {
    this.brief = brief;
    this.answers = answers;
    this.actor = { ...deepCopy({ ...brief.actor, rules: undefined }), rules: brief.actor.rules };
    this.ledger = deepCopy(brief.ledger);
  }

  get library(): Library {
    return this.brief.library;
  }

  open(entry: LedgerEntry): void {
    this.ledger.push((this.entry = entry));
  }

  /** What the character has already is never hidden. */
  isHidden(entry: ItemState): boolean {
    return this.brief.hides?.(entry) === true && !this.owned(entry.type, entry.name);
  }

  ask(asked: AskedQuestion): string[] {
    const options = asked.options.filter(({ item }) => !item || !this.isHidden(item));
    const question = settle({ ...asked, options }, this.answers.picks);
    if (question.count > 0) this.questions.push(question);
    return question.chosen;
  }

  askItems<Item extends ItemState>(asked: Omit<AskedQuestion, "options">, items: Item[]): Item[] {
    const chosen = this.ask({ ...asked, options: items.map(itemOption) });
    return chosen.flatMap((name) => items.find((item) => item.name === name) ?? []);
  }

  all<Type extends ItemType>(type: Type): ItemOf<Type>[] {
    return this.actor.items.filter((item) => item.type === type) as ItemOf<Type>[];
  }

  owned<Type extends ItemType>(type: Type, name: string): ItemOf<Type> | undefined {
    return this.all(type).find((item) => item.name === name);
  }

  /** The copy keeps its entry's uuid, which says where it came from. */
  add<Item extends ItemState>(entry: Item, changes: Partial<Item["system"]> = {}, id = this.brief.newId()): Item {
    const item = { ...entry, id, system: { ...deepCopy(entry.system), ...changes } };
    // Bonuses are cached by the list, so it is replaced and not changed.
    this.actor.items = [...this.actor.items, item];
    this.entry.items.push(id);
    return item;
  }

  /** Runs a change, and marks all that it gives as the subclass's. */
  forSubclass<Result>(change: () => Result): Result {
    const { items, edits, ofSubclass } = this.entry;
    const before = { items: items.length, edits: edits.length };
    const result = change();
    ofSubclass.push(...items.slice(before.items));
    for (const edit of edits.slice(before.edits)) edit.ofSubclass = true;
    return result;
  }

  addSubclass(entry: ItemOf<"subclass">): ItemOf<"subclass"> {
    return this.forSubclass(() => this.add(entry));
  }

  remove(ids: readonly string[]): void {
    this.actor.items = this.actor.items.filter(({ id }) => !ids.includes(id));
  }

  set(path: string, to: Value, item?: ItemState): void {
    const { system } = item ?? this.actor;
    const from = getProperty(system, path) as unknown as Value;
    if (JSON.stringify(from) === JSON.stringify(to)) return;
    setProperty(system, path, to);
    if (!item || !this.entry.items.includes(item.id)) this.entry.edits.push({ item: item?.id ?? "", path, from, to });
  }

  train(tool: string, to: number): void {
    this.entry.edits.push({ item: "", path: TOOL_PATH + tool, from: toolTraining(this.actor, tool), to });
    setToolTraining(this.actor, tool, to);
  }

  /** A score with features, but without gear or passing effects. */
  score(ability: Ability): number {
    const items = this.actor.items.filter((item) => !isPhysical(item));
    return abilityScore({ ...this.actor, items, effects: {} }, ability);
  }

  modifier(ability: Ability): number {
    return modifierOf(this.score(ability));
  }

  /** The modifier that the stored hit point maximum counts. What features add to the score is worked out in play. */
  get constitution(): number {
    return modifierOf(this.actor.system.abilities.con.value);
  }

  /** Runs a change that is no level's, after which a change of Constitution counts for each level. */
  apartFromLevels(change: () => void): void {
    const con = this.constitution;
    change();
    const { hp } = this.actor.system.attributes;
    if (this.all("class").length) hp.max = Math.max(hp.max + (this.constitution - con) * levelOf(this.actor), 1);
  }

  unmet(requires: readonly string[]): string[] {
    return unmetScores(requires, (ability) => this.score(ability));
  }
}
