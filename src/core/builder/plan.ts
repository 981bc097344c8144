import { clamp, recordOf } from "../base/numbers.ts";
import { text } from "../base/text.ts";
import { levelOf } from "../creature/abilities.ts";
import { maxHitPoints } from "../creature/hit-points.ts";
import { identifierOf } from "../creature/values.ts";
import { emit } from "../extension/events.ts";
import { slotsOf } from "../magic/slots.ts";
import { ABILITIES, SLOT_KEYS } from "../model/config.ts";
import type { ItemOf } from "../model/state.ts";
import { applyGrants, featTerms, giveFeats, isGoods } from "./give.ts";
import { dueFrom } from "./giver.ts";
import { newEntry } from "./ledger.ts";
import { loseLevel } from "./level-down.ts";
import { gainLevel, withTable } from "./level-up.ts";
import { takeOrigin } from "./origins.ts";
import { keepOwedSpells } from "./owed-spells.ts";
import { EXPERIENCE, HIGHEST_LEVEL, progressOf } from "./progress.ts";
import { isOpen, itemOption, STEPS, suggested, wordOptions, type BuilderStep } from "./question.ts";
import { baseScores } from "./scores.ts";
import { askToPrepare } from "./spells.ts";
import { changeSubclass } from "./subclass.ts";
import { Work, type Answers, type Brief } from "./work.ts";

export interface Plan extends Pick<Work, "actor" | "ledger" | "questions" | "hitDice" | "notes"> {
  steps: BuilderStep[];
  /** The steps that still need an answer. */
  open: BuilderStep[];
  /** What the chosen class suggests. */
  liked: string[];
}

export function newAnswers(): Answers {
  return { scores: { method: "array", bought: recordOf(ABILITIES, () => 8), rolled: [] }, picks: {}, hitDice: {} };
}

function askLevel(work: Work): number {
  const { rules, party, dm } = work.brief;
  const ruled = emit(rules, "creation", { party, levels: [] }).levels;
  const levels = ruled.length && !dm ? ruled : EXPERIENCE.map((_xp, index) => index + 1);
  const asked = { key: "level", step: "class", label: text("builder.ask.level"), count: 1 } as const;
  return Number(work.ask({ ...asked, options: wordOptions(levels.map(String)), usual: [String(ruled[0] ?? 1)] })[0]);
}

function create(work: Work): string[] {
  const { system } = work.actor;
  const [entry] = work.askItems(
    { key: "class", step: "class", label: text("builder.ask.class"), count: 1 },
    work.library.all("class"),
  );
  const level = askLevel(work);
  const liked = entry?.system.suggests ?? [];
  const scores = baseScores(
    work.answers.scores,
    liked,
    recordOf(ABILITIES, (id) => system.abilities[id].value),
  );
  for (const id of ABILITIES) system.abilities[id].value = scores?.[id] ?? 10;
  // What is left of classes that were deleted by hand must not be taken back later.
  work.ledger.splice(0, Infinity, ...work.ledger.filter(({ kind }) => kind !== "level"));
  takeOrigin(work, "race");
  takeOrigin(work, "background");
  if (!entry) return liked;
  const feats = {
    key: "feat",
    step: "feat",
    label: text("builder.ask.startingFeat"),
    count: featTerms(work).atCreation,
  } as const;
  let of = gainLevel(work, entry, () => giveFeats(work, feats));
  for (let next = 2; next <= level; next++) of = gainLevel(work, entry);
  // The rest belongs to no level, so it goes into an entry that is not kept.
  work.entry = newEntry("level");
  askToPrepare(work, of);
  for (const source of [of, ...work.all("background")]) applyGrants(work, dueFrom(source, isGoods));
  return liked;
}

/** A further class needs its own scores and those of every class that the character has. */
function levelUp(work: Work): string[] {
  if (levelOf(work.actor) >= HIGHEST_LEVEL) return [];
  const held = work.all("class").map((item) => withTable(work, item));
  const isHeld = (entry: ItemOf<"class">) => held.some((item) => identifierOf(item) === identifierOf(entry));
  const others = work.library.all("class").filter((entry) => !isHeld(entry));
  const needs = (entry: ItemOf<"class">) => [...new Set([...held, entry].flatMap(({ system }) => system.requires))];
  const options = [
    ...held.map(itemOption),
    ...others.map((entry) => ({ ...itemOption(entry), unmet: work.unmet(needs(entry)) })),
  ];
  const last = work.ledger.findLast(({ kind }) => kind === "level")?.class;
  const usual = [(held.find((item) => identifierOf(item) === last) ?? held[0])?.name ?? ""];
  const [name] = work.ask({
    key: "class",
    step: "class",
    label: text("builder.ask.gainClass"),
    count: 1,
    options,
    usual,
  });
  const entry = [...held, ...others].find((item) => item.name === name);
  if (!entry) return [];
  const wanted = options.find(({ id, unmet }) => unmet?.length && id === work.answers.picks.class?.[0]);
  if (wanted) work.notes.push(text("builder.note.unmet", { name: wanted.name }));
  const { due, by } = progressOf(work.actor, work.brief.rules);
  if (!due && !work.brief.dm) work.notes.push(text(`builder.note.early.${by}`));
  askToPrepare(work, gainLevel(work, entry));
  return entry.system.suggests;
}

/**
 * A level that was not earned by experience brings the points at which it begins, and takes them along when it goes.
 * A table can then change to experience at any time.
 */
function matchExperience({ actor, brief }: Work): void {
  if (brief.task !== "create" && progressOf(actor, brief.rules).by === "experience") return;
  const { details } = actor.system;
  const [before, now = 0] = [brief.actor, actor].map((state) => EXPERIENCE[levelOf(state) - 1]);
  details.xp = brief.task === "down" && details.xp === before ? now : Math.max(details.xp, now);
}

/** Hit points and slots that are left move with their maximum. One who is down stays down, and nobody else falls. */
function carryOver({ actor, brief }: Work): void {
  const { hp } = actor.system.attributes;
  const most = maxHitPoints(actor).total;
  if (brief.task === "create") hp.value = most;
  else if (hp.value > 0) hp.value = clamp(hp.value + most - maxHitPoints(brief.actor).total, 1, most);
  const [before, after] = [slotsOf(brief.actor), slotsOf(actor)];
  for (const key of SLOT_KEYS) {
    const slot = actor.system.spells[key];
    const gain = after[key].max - before[key].max;
    if (gain && typeof slot.value === "number") slot.value = clamp(slot.value + gain, 0, after[key].max);
  }
}

/** The character as the answers so far make it, and every question on the way. Nothing that is passed in is changed. */
export function plan(brief: Brief, answers: Answers): Plan {
  const work = new Work(brief, answers);
  const { task } = brief;
  if (task === "down" && levelOf(brief.actor) > 1) loseLevel(work);
  if (task === "race" || task === "background") work.apartFromLevels(() => takeOrigin(work, task));
  if (task === "subclass") work.apartFromLevels(() => changeSubclass(work));
  if (task === "feat")
    work.apartFromLevels(() =>
      giveFeats(work, { key: "feature", step: "feat", label: text("builder.ask.feat"), count: 1 }),
    );
  const liked = task === "create" ? create(work) : task === "up" ? levelUp(work) : [];
  keepOwedSpells(work);
  matchExperience(work);
  carryOver(work);
  const { actor, ledger, questions, hitDice, notes } = work;
  const unrolled = task === "create" && answers.scores.method === "roll" && !answers.scores.rolled.length;
  const asks = (step: BuilderStep) => questions.filter((question) => question.step === step);
  const steps = STEPS.filter(
    (step) => step === "review" || (step === "scores" ? task === "create" : asks(step).length),
  );
  const open = steps.filter((step) => (step === "scores" ? unrolled : asks(step).some(isOpen)));
  return { actor, ledger, questions, hitDice, notes, steps, open, liked };
}

/** The answers with the open questions of one step, or of all, settled as the class suggests. */
export function withSuggestions(brief: Brief, answers: Answers, step?: BuilderStep): Answers {
  const { questions, liked } = plan(brief, answers);
  const next = questions.find((question) => isOpen(question) && question.step === (step ?? question.step));
  if (!next) return answers;
  return withSuggestions(brief, { ...answers, picks: { ...answers.picks, [next.key]: suggested(next, liked) } }, step);
}
