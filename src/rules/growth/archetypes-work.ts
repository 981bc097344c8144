import type { Draft } from "../../core/draft.ts";
import type { ActorState } from "../../core/model.ts";
import { taking } from "../../core/rule-commands.ts";
import { Refusal, text } from "../../core/text.ts";
import { ARCHETYPES } from "./archetypes.ts";
import { Award } from "./granting-work.ts";
import { held, isKind, type Feature } from "./granting.ts";

export const award = taking(Award, (draft, uuid: string | undefined, { by }) => {
  const actor = draft.actor(uuid);
  const { house } = actor.system;
  house.soulEssence = Math.max(house.soulEssence + by, 0);
  draft.announce(text("growth.panel.archetypes")).only = [actor.uuid];
  draft.say(text("growth.essenceNow", { name: actor.name, count: house.soulEssence }));
});

export function admit(draft: Draft, actor: ActorState, item: Feature): void {
  const [own] = held(actor, ...ARCHETYPES);
  const about = { name: actor.name, item: item.name };
  if (own && isKind(item, ARCHETYPES)) throw new Refusal("oneArchetype", { ...about, item: own.name });
  if (!own && !isKind(item, ARCHETYPES)) throw new Refusal("noArchetype", about);
  const { house } = actor.system;
  const cost = item.system.house.growthEssence;
  if (house.soulEssence < cost) throw new Refusal("noEssence", { ...about, cost, count: house.soulEssence });
  house.soulEssence -= cost;
  if (cost) draft.say(text("growth.essenceNow", { name: actor.name, count: house.soulEssence }));
}
