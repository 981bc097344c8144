import type { ItemState } from "../../core/model/state.ts";
import type { Job } from "./job.ts";
import { peek, type Json } from "./json.ts";

/** Whether an item is a copy of this compendium entry. */
export function isCopyOf(source: Json, uuid: string): boolean {
  return [peek(source, "_stats.compendiumSource"), peek(source, "flags.core.sourceId")].includes(uuid);
}

/** The ids of dnd5e's 2024 spells hold the start of their names, as "phbsplFireball00" does. */
export function spellAt({ shelf }: Job, uuid: string): ItemState | undefined {
  const start = /\.phbspl([a-z]{1,10})0{0,9}$/i.exec(uuid)?.[1];
  return start ? shelf("spell", start) : undefined;
}

/** The name behind a link into a compendium, as far as the file or our packs tell. */
export function nameAt(job: Job, uuid: string): string | undefined {
  return (job.pieces.find(({ source }) => isCopyOf(source, uuid))?.item ?? spellAt(job, uuid))?.name;
}
