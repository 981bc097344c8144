import type { Change } from "../../core/changes.ts";
import type { EffectState } from "../../core/model/effect.ts";
import { effectData, factsOfEffect, markData } from "../effects.ts";

export async function writeEffects(
  actor: Actor.Implementation,
  changes: Change[],
  options: () => object,
): Promise<void> {
  const own = changes
    .filter(({ path }) => path.startsWith("effects."))
    .map(({ path, to }) => ({ id: path.slice("effects.".length), to }));
  const ended = own.filter(({ id, to }) => to === null && actor.effects.has(id)).map(({ id }) => id);
  const data = own.flatMap(({ id, to }) => (to === null ? [] : [effectData(id, to as EffectState)]));
  const [changed, made] = [true, false].map((exists) => data.filter(({ _id }) => actor.effects.has(_id) === exists));
  if (ended.length) await actor.deleteEmbeddedDocuments("ActiveEffect", ended, options());
  if (changed?.length)
    await actor.updateEmbeddedDocuments("ActiveEffect", changed as ActiveEffect.UpdateData[], options());
  if (made?.length)
    await actor.createEmbeddedDocuments("ActiveEffect", made as ActiveEffect.CreateData[], {
      ...options(),
      keepId: true,
    });
}

/** Foundry's own toggle would take one of our effects for the mark, and delete it or leave the mark unmade. */
export async function markStatus(
  actor: Actor.Implementation,
  id: string,
  active: boolean,
  options: object,
): Promise<void> {
  const marks = actor.effects
    .filter((effect) => effect.statuses.has(id) && !factsOfEffect(effect))
    .flatMap((effect) => effect.id ?? []);
  const mark = markData(id);
  if (!active && marks.length) await actor.deleteEmbeddedDocuments("ActiveEffect", marks, options);
  if (active && !marks.length && mark) await actor.createEmbeddedDocuments("ActiveEffect", [mark], options);
}
