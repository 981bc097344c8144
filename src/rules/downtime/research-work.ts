import { ABILITIES } from "../../core/config.ts";
import { text } from "../../core/text.ts";
import { gradeOf } from "../exploration/tiered-checks.ts";
import { field, named } from "./fields.ts";
import type { Kind } from "./project.ts";
import { boughtBonus, type Options } from "./research.ts";

const TOPICS = named(["lore", "magicItem", "science", "arcane", "occult", "technomagic"], "project.topic");
const BY_ABILITY = named(["int", ...ABILITIES.filter((id) => id !== "int")], "source");

export function kind(options: Options): Kind {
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
