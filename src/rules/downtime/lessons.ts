import {
  ARMOR_CATEGORIES,
  identifierOf,
  keysOf,
  setToolTraining,
  skillBasis,
  SKILLS,
  text,
  toolTraining,
  wordsOf,
  type ActorState,
  type ItemState,
  type Skill,
} from "../../core/index.ts";
import { field, named, type Choices } from "./fields.ts";
import { itemOf, patternOf } from "./goods.ts";
import { twinsOf } from "./jobs.ts";
import type { Job, Kind } from "./project.ts";

/** Something that can be learned. With no `choices`, its name is typed. */
interface Lesson {
  choices?(job: Job): Choices;
  knows(actor: ActorState, subject: string, job: Job): boolean;
  teach(job: Job): void;
}

const baseOf = (item: ItemState) => (item.type === "weapon" && item.system.base) || identifierOf(item);
const isSkilled = (actor: ActorState, skill: string) =>
  skill in SKILLS && skillBasis(actor, skill as Skill, []).proficient;

/** The dropped item, and those of its type that the character carries. */
function itemsOf({ actor, project }: Job, type: "tool" | "weapon"): ItemState[] {
  return [itemOf(project) ?? [], actor.items].flat().filter((item) => item.type === type);
}

function itemChoices(job: Job, type: "tool" | "weapon"): Choices {
  const labels = new Map(itemsOf(job, type).map((item) => [baseOf(item), item.name]));
  return [...labels].map(([id, label]) => ({ id, label }));
}

function raise(level: number): Lesson["teach"] {
  return ({ actor, project }) => {
    const id = keysOf(SKILLS).find((skill) => skill === project.subject);
    if (id) actor.system.skills[id].value = Math.max(actor.system.skills[id].value, level);
  };
}

function addTo(list: "weapons" | "armor"): Lesson["teach"] {
  return ({ actor: { system }, project }) => void (system.traits[list] = [...system.traits[list], project.subject]);
}

const language: Lesson = {
  knows: ({ system }, _subject, { project }) =>
    wordsOf(system.traits.languages.toLowerCase()).includes(project.focus.toLowerCase()),
  teach({ actor: { system }, project }) {
    system.traits.languages = [...wordsOf(system.traits.languages), project.focus].join(", ");
  },
};

// With no list of weapons or armor, a character is trained with them all, and a first entry would take that away.
const LESSONS = {
  language,
  rareLanguage: language,
  skill: { choices: () => named(keysOf(SKILLS), "skill"), knows: isSkilled, teach: raise(1) },
  expertise: {
    choices: ({ actor }) =>
      named(
        keysOf(SKILLS).filter((id) => isSkilled(actor, id)),
        "skill",
      ),
    knows: ({ system }, id) => keysOf(SKILLS).some((skill) => skill === id && system.skills[skill].value >= 2),
    teach: raise(2),
  },
  tool: {
    choices: (job) => itemChoices(job, "tool"),
    knows: (actor, id) => toolTraining(actor, id) >= 1,
    teach: ({ actor, project }) => setToolTraining(actor, project.subject, 1),
  },
  weapon: {
    choices: (job) => itemChoices(job, "weapon"),
    knows({ system: { traits } }, id, job) {
      const item = itemsOf(job, "weapon").find((weapon) => baseOf(weapon) === id);
      const counts = [id, item?.type === "weapon" ? item.system.category : ""];
      return !traits.weapons.length || [...traits.weapons, "natural"].some((known) => counts.includes(known));
    },
    teach: addTo("weapons"),
  },
  weapons: {
    choices: () => named(["simple", "martial"], "category"),
    knows: ({ system: { traits } }, id) => !traits.weapons.length || traits.weapons.includes(id),
    teach: addTo("weapons"),
  },
  armor: {
    choices: () => named(ARMOR_CATEGORIES, "category"),
    knows: ({ system: { traits } }, id) => traits.armor.includes(id) || !(traits.armor.length + traits.weapons.length),
    teach: addTo("armor"),
  },
} satisfies Record<string, Lesson>;
export type LessonId = keyof typeof LESSONS;

/** What training and learning share: the choice of a lesson among `ids`, and the proficiency at the end. */
export function lessons(ids: readonly [LessonId, ...LessonId[]]): Omit<Kind, "icon" | "terms"> {
  const lessonOf = ({ project }: Job): Lesson => LESSONS[ids.find((id) => id === project.what) ?? ids[0]];
  const knows = (job: Job, subject = job.project.subject) => lessonOf(job).knows(job.actor, subject, job);
  return {
    offered: () => true,
    fromItem(item) {
      if (!ids.some((id) => id === item.type)) return undefined;
      if (item.type === "armor") return { what: "armor", subject: item.system.category, img: "" };
      if (item.type !== "tool" && item.type !== "weapon") return undefined;
      return { what: item.type, subject: baseOf(item), item: patternOf(item), img: "" };
    },
    aim({ what, subject, focus }) {
      const isLanguage = what === "language" || what === "rareLanguage";
      const [lesson, topic] = isLanguage ? ["language", focus.toLowerCase()] : [what, subject];
      return topic && `${lesson}:${topic}`;
    },
    takesDrops: ({ what }) => what === "tool" || what === "weapon",
    fields(job) {
      const { project } = job;
      const all = lessonOf(job).choices?.(job);
      const dropped = itemOf(project);
      // What was dropped stays listed even if it is known, so that the plan can say so.
      const open = all?.filter(({ id }) => !knows(job, id) || (dropped && baseOf(dropped) === id));
      // A plan starts with the first choice, so those that are planned already come last.
      const planned = (subject: string) => twinsOf({ ...job, project: { ...project, subject } }).length;
      const choices = open?.toSorted((a, b) => planned(a.id) - planned(b.id));
      return [
        field(project, "what", "choice", { label: "lesson", choices: named(ids, "project.lesson") }),
        choices
          ? field(project, "subject", "choice", { choices })
          : field(project, "focus", "text", { label: "language" }),
      ];
    },
    missing: (job) => (job.project.name && knows(job) ? [text("project.missing.known")] : []),
    onFinish(job) {
      if (!knows(job)) lessonOf(job).teach(job);
    },
    outcome: (job) => (knows(job) ? text("project.learned") : undefined),
  };
}
