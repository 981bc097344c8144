import type { Draft } from "../../core/draft.ts";
import { Refusal, text } from "../../core/text.ts";
import type { Options } from "./stress.ts";

export function callIn(draft: Draft, uuid: string | undefined): void {
  const { name, system } = draft.actor(uuid);
  if (system.house.stress <= system.house.calledIn) throw new Refusal("noStress", { name });
  system.house.calledIn += 1;
  draft.announce(text("note.calledIn"));
  draft.say(text("event.calledIn", { name }));
}

export function relax(draft: Draft, uuid: string | undefined, { relaxHours: hours, relaxRemoves }: Options): void {
  const { name, system } = draft.actor(uuid);
  const { house } = system;
  if (!house.stress) throw new Refusal("noStress", { name });
  const count = relaxRemoves === "one" ? 1 : house.stress;
  house.stress -= count;
  house.calledIn = Math.min(house.calledIn, house.stress);
  draft.announce(text("note.relax"));
  draft.say(text("event.relaxed", { name, hours, count }));
}
