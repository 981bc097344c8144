import { about, text, type Label, type RollRequest } from "../../core/index.ts";
import type { Job } from "./project.ts";
import { rollFor } from "./rolls.ts";

/** Research is named after its question, which is the researcher's own affair. */
const hasPrivateName = ({ project }: Job) => project.kind === "research";
const kindKey = ({ project }: Job) => `project.kind.${project.kind}`;

export function labelOf(job: Job): Label {
  const [{ name }, kind] = [job.project, text(kindKey(job))];
  if (!name) return kind;
  return hasPrivateName(job) ? about(job.actor.uuid, text("title.item", { name }), kind) : name;
}

/** A project's roll is asked for and made before the whole table. */
export function openRoll(job: Job): RollRequest {
  return { ...rollFor(job), ...(hasPrivateName(job) && { title: kindKey(job), about: undefined }) };
}
