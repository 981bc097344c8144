import type { ActorState } from "../model/state.ts";

// Training belongs to the creature, and counts for any tool with that identifier, such as "thieves-tools".

/** The proficiency level: 0, 0.5, 1 or 2. */
export function toolTraining({ system }: ActorState, identifier: string): number {
  return Math.max(0, ...system.tools.map(({ id, value }) => (id === identifier ? value : 0)));
}

/** The identifiers of the tools that the creature is proficient with, whether or not it has them. */
export function trainedTools({ system }: ActorState, least = 1): string[] {
  return system.tools.flatMap(({ id, value }) => (id && value >= least ? id : []));
}

export function setToolTraining({ system }: ActorState, identifier: string, value: number): void {
  const rows = system.tools.some(({ id }) => id === identifier)
    ? system.tools.map((row) => (row.id === identifier ? { ...row, value } : row))
    : [...system.tools, { id: identifier, value }];
  system.tools = rows.filter((row) => row.id !== identifier || value > 0);
}
