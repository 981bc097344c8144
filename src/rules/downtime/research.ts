import { ABILITIES, registerRule, text } from "../../core/index.ts";
import { gradeOf } from "../exploration/tiered-checks.ts";
import type { Project } from "./downtime-state.ts";
import { field, named } from "./fields.ts";
import type { Kind, ProjectRule } from "./project.ts";

const boughtBonus = ({ what, count }: Project) => (what === "lore" ? count : 0);

type Options = { weeks: number; gold: number; step: number; most: number; dc: number };

const TOPICS = named(["lore", "magicItem", "science", "arcane", "occult", "technomagic"], "project.topic");
const BY_ABILITY = named(["int", ...ABILITIES.filter((id) => id !== "int")], "source");

function kind(options: Options): Kind {
  const { weeks, gold, step, most, dc } = options;
  const isFormula = (what: string) => what !== "lore" && what !== "magicItem";
  return {
    icon: "magnifying-glass",
    offered: () => true,
    fields: ({ project }) => [
      field(project, "what", "choice", { label: "topic", choices: TOPICS }),
      field(project, "focus", "text", { label: isFormula(project.what) ? "function" : "question" }),
      field(project, "check", "choice", { label: "ability", choices: BY_ABILITY }),
      ...(project.what === "lore" ? [field(project, "count", "number", { label: "bonus", max: most })] : []),
      field(project, "notes", "text", { label: "known", wide: true }),
    ],
    terms: ({ project }) => ({ weeks, gold: gold + step * boughtBonus(project), dc, rolls: 1 }),
    outcome: ({ project }, roll) =>
      roll &&
      text(`project.${isFormula(project.what) ? "foundFormula" : "found"}`, {
        total: roll.total,
        grade: `GRIT.grade.${gradeOf(roll.total, project.dc)}`,
        topic: `GRIT.project.topic.${project.what}`,
      }),
  };
}

/**
 * A week and a fee buy a roll that cannot fail. More gold buys a bonus, except about magic items and their formulas.
 */
export const research: ProjectRule<Options> = {
  id: "research",
  needs: ["downtime"],
  options: { weeks: 1, gold: 100, step: 100, most: 6, dc: 15 },
  limits: {
    weeks: { min: 1, max: 100 },
    gold: { min: 0, max: 10_000 },
    step: { min: 1, max: 10_000 },
    most: { min: 0, max: 20 },
    dc: { min: 1, max: 30 },
  },
  project: kind,
  graded: true,
  projectModifiers: (project) => [{ source: "research", value: boughtBonus(project) }],
};

registerRule(research, { topic: "downtime", books: ["tribute"], position: 80 });
