import { crewFields, field } from "./fields.ts";
import type { Kind } from "./project.ts";

/** Anything else that a character, or the party with them, wants to get done. The DM says what it takes. */
export const goal = (): Kind => ({
  icon: "flag",
  offered: () => true,
  fields: (job) => [
    field(job.project, "focus", "text", { label: "goal" }),
    field(job.project, "count", "number", { label: "weeks", min: 1, max: 1000 }),
    field(job.project, "price", "decimal", { label: "gold" }),
    ...crewFields(job),
    field(job.project, "notes", "text", { wide: true }),
  ],
  terms: ({ project: { count, price, helpers, hired } }) => ({
    weeks: count,
    gold: price,
    dc: 15,
    hands: 1 + helpers.length + hired,
  }),
  helps: () => true,
  shift: (success) => (success ? 0 : 1),
});
