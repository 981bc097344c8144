import * as v from "valibot";
import { ABILITIES, parseInput, Refusal, SKILLS, text, type Args, type Field, type Label } from "../../core/index.ts";
import type { Project } from "./downtime-state.ts";
import { kindOf } from "./jobs.ts";
import type { Job } from "./project.ts";

export type Choices = { id: string; label: Label }[];
const LONGEST_TEXT = 500;

/** A control for one of a project's values. `label` is a key under `GRIT.project.field`. */
export function field(
  project: Project,
  name: keyof Project,
  kind: Field["kind"],
  { label = name, ...more }: Omit<Partial<Field>, "label"> & { label?: string } = {},
): Field {
  return { name, kind, label: text(`project.field.${label}`), value: project[name], ...more };
}

/** Choices whose words the language file has under `group`. */
export function named(ids: readonly string[], group: string): Choices {
  return ids.map((id) => ({ id, label: `GRIT.${group}.${id}` }));
}

export const CHECKS = [...named(ABILITIES, "source"), ...named(Object.keys(SKILLS), "skill")];

export function crewFields(job: Job): Field[] {
  const { game, actor, project } = job;
  const choices = game
    .party()
    .filter((member) => member.uuid !== actor.uuid && kindOf(job).helps?.(member, project))
    .map(({ uuid, name }) => ({ id: uuid, label: name }));
  return [field(project, "hired", "number", { max: 50 }), field(project, "helpers", "ticks", { choices })];
}

function schemaOf({ kind, choices = [], min = 0, max = 1e9 }: Field): v.GenericSchema {
  const one = v.picklist(choices.map(({ id }) => id));
  const amount = v.pipe(v.number(), v.minValue(min), v.maxValue(max));
  return {
    text: v.pipe(v.string(), v.trim(), v.maxLength(LONGEST_TEXT)),
    number: v.pipe(amount, v.integer()),
    decimal: amount,
    switch: v.boolean(),
    choice: one,
    ticks: v.pipe(
      v.array(one),
      v.transform((ids) => [...new Set(ids)]),
    ),
  }[kind];
}

/** What stands of a field's value, now that the fields before it may have changed. */
function standing({ kind, value, choices = [], min = 0 }: Field): unknown {
  const ids = choices.map(({ id }) => id);
  if (kind === "choice") return ids.find((id) => id === value) ?? ids[0] ?? "";
  if (kind === "ticks") return ids.filter((id) => Array.isArray(value) && value.includes(id));
  return typeof value === "number" ? Math.max(value, min) : value;
}

/**
 * The project with these answers to a form, which is made anew after each. An answer is held to what the form offers.
 */
export function answered(project: Project, form: (project: Project) => Field[], answers: Args): Project {
  for (let index = 0, next = form(project)[0]; next; next = form(project)[++index]) {
    const { name } = next;
    const given = answers[name] !== undefined && parseInput(v.object({ [name]: schemaOf(next) }), answers);
    project = { ...project, ...(given || { [name]: standing(next) }) };
  }
  const known = form(project).map(({ name }) => name);
  const stray = Object.keys(answers).find((name) => !known.includes(name));
  if (stray) throw new Refusal("projectField", { name: stray, known: known.join(", ") });
  return project;
}

/** The DM's form. */
export function termsForm(job: Job, project: Project): Field[] {
  const kind = kindOf(job);
  const checks = CHECKS.some(({ id }) => id === project.check) || !project.check;
  const conditions = Object.keys(kind.conditions?.(project) ?? {});
  const waivable = job.project.waived || (kind.missing?.(job) ?? []).length > 0;
  return [
    ...(kind.inHours ? [] : [field(project, "weeks", "decimal", { max: 100_000 })]),
    field(project, "gold", "decimal"),
    ...(kind.inHours ? [] : [field(project, "weekly", "decimal")]),
    ...(kind.helps ? [field(project, "hands", "number", { min: 1, max: 100 })] : []),
    ...(kind.shift || kind.terms(job).rolls
      ? [
          field(project, "dc", "number", { max: 10_000 }),
          ...(kind.shift ? [field(project, "rolls", "number", { max: 10_000 })] : []),
          ...(checks ? [field(project, "check", "choice", { choices: CHECKS })] : []),
        ]
      : []),
    ...(conditions.length ? [field(project, "met", "ticks", { choices: named(conditions, "project.condition") })] : []),
    ...(waivable ? [field(project, "waived", "switch", { wide: true })] : []),
  ];
}
