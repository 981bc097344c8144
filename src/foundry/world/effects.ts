import { getProperty } from "dot-prop";
import * as v from "valibot";
import type { ActorState } from "../../core/model/state.ts";
import { Effect } from "../../core/model/effect.ts";
import { tokenIcon } from "../base/compat.ts";
import { icon, SYSTEM } from "../base/system.ts";
import { shown, t } from "../base/words.ts";

const Stored = v.pipe(v.string(), v.parseJson(), Effect);
/** The parsed facts are cached, because every reading of an actor goes through its effects. */
const parsed = new WeakMap<object, { stored: unknown; facts?: Effect }>();

/**
 * Our effects are ActiveEffects with their facts in a flag, and with none of Foundry's changes or durations: those
 * differ between its generations, explain no number, and never end on v13. Effects made elsewhere work as Foundry has
 * them.
 */
export function factsOfEffect(effect: ActiveEffect.Implementation): Effect | undefined {
  const stored: unknown = getProperty(effect.flags, `${SYSTEM}.effect`);
  let known = parsed.get(effect);
  if (!known || known.stored !== stored) {
    const { success, output } = v.safeParse(Stored, stored);
    parsed.set(effect, (known = { stored, facts: success ? output : undefined }));
  }
  return known.facts && { ...known.facts, disabled: effect.disabled || undefined };
}

export function readEffects(actor: Actor.Implementation): Pick<ActorState, "effects" | "statuses"> {
  const ours = actor.effects.contents.flatMap((effect) => {
    const facts = factsOfEffect(effect);
    return facts ? [[effect.id ?? "", facts] as const] : [];
  });
  const effects = Object.fromEntries(ours);
  const marks = actor.statuses.size
    ? actor.appliedEffects.filter(({ id }) => !effects[id ?? ""]).flatMap(({ statuses }) => [...statuses])
    : [];
  return { effects, statuses: Object.fromEntries(marks.map((id) => [id, true])) };
}

export function effectName({ name, conditions }: Pick<Effect, "name" | "conditions">): string {
  return conditions.includes("concentrating") ? t("effect.concentrating", { name }) : shown(name);
}

export function effectData(_id: string, { disabled = false, ...facts }: Effect) {
  const img = facts.conditions.includes("concentrating") ? icon("meditation") : facts.img || icon("aura");
  return {
    _id,
    name: effectName(facts),
    img,
    disabled,
    statuses: facts.conditions,
    flags: { [SYSTEM]: { effect: JSON.stringify(facts) } },
    ...tokenIcon(),
  };
}

export function markData(id: string): ActiveEffect.CreateData | undefined {
  const status = CONFIG.statusEffects.find((known) => known.id === id);
  if (!status) return undefined;
  const mark = {
    name: game.i18n.localize(status.name ?? ""),
    img: status.img,
    statuses: [id],
    flags: { core: { overlay: id === "dead" } },
    ...tokenIcon(),
  };
  return mark as ActiveEffect.CreateData;
}
