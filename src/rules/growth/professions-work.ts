import type { ActorState } from "../../core/model.ts";
import { Refusal } from "../../core/text.ts";
import { held, type Feature } from "./granting.ts";
import type { Options } from "./professions.ts";

export function admit(actor: ActorState, item: Feature, options: Options): void {
  const kind = item.system.house.growthKind as keyof Options;
  const count = held(actor, kind).length;
  const about = { name: actor.name, item: item.name };
  if (count >= options[kind]) throw new Refusal(`most.${kind}`, { ...about, count: options[kind] });
  if (kind === "specialization" && held(actor, "profession").length <= count) throw new Refusal("noProfession", about);
  if (kind === "combination" && held(actor, "specialization").length < 2)
    throw new Refusal("twoSpecializations", about);
}
