import * as v from "valibot";
import { ABILITIES, SKILLS } from "../../src/core/model/config.ts";
import type { Action, DamagePart, EffectSource } from "../../src/core/model/action.ts";
import { keysOf } from "../../src/core/base/numbers.ts";
import type { OwnAction } from "./action-source.ts";
import { slug } from "../../src/core/base/slug.ts";
import { ACTION, BONUS, EFFECT, PART } from "../../src/core/model/initial.ts";

/** What an item implies for those of its actions that do not say. */
export interface Usual {
  activation?: Action["activation"];
  range?: number;
  self?: boolean;
  lasts?: EffectSource["lasts"];
  /** The item is a spell. */
  spell?: boolean;
}

export function action(source: OwnAction, usual: Usual = {}): Action {
  const kind = kindOf(source);
  const magic = source.spell || Boolean(usual.spell);
  const { name, trigger, oncePerTurn, count, countScaling, scaleEvery, bonus, spell, level, concentration } = source;
  const checked = v.is(v.picklist(ABILITIES), source.check) ? source.check : undefined;
  const skill = v.is(v.picklist(keysOf(SKILLS)), source.check) ? source.check : "";
  const built: Action = {
    name,
    kind,
    trigger,
    oncePerTurn,
    count,
    countScaling,
    scaleEvery,
    bonus,
    spell,
    level,
    concentration,
    id: slug(name) || kind,
    activation: activationOf(source, usual),
    legendaryCost: source.legendaryCost ?? 1,
    when: source.when ?? [],
    pay: source.pay ?? ACTION.pay,
    ability: source.ability ?? checked ?? (skill ? SKILLS[skill] : magic || kind === "attack" ? "" : "none"),
    range: source.range ?? { value: usual.range ?? (source.area ? 0 : 5), long: 0 },
    style: source.attack ?? "",
    self: source.self ?? Boolean(usual.self && !source.area && !source.range),
    area: source.area ?? ACTION.area,
    fixedAttack: source.fixedAttack ?? null,
    addModifier: source.addModifier ?? (kind === "attack" && !magic),
    save: { ...ACTION.save, ...source.save, dc: source.dc ?? "" },
    check: { skill, contest: source.contest },
    parts: partsOf(source),
    effects: [
      ...source.effects.map((effect) => ({ ...effect, lasts: effect.lasts ?? usual.lasts ?? EFFECT.lasts })),
      ...termsOf(source),
    ],
    magical: source.magical,
    cures: source.cures,
    restores: { ...ACTION.restores, ...source.restores },
    creatures: { ...ACTION.creatures, ...source.creatures, limit: source.creatures?.limit ?? "" },
  };
  assertCoherent(built, source);
  return built;
}

function kindOf(source: OwnAction): Action["kind"] {
  if (source.kind) return source.kind;
  if (source.when && !source.trigger) return "rider";
  if (source.attack) return "attack";
  if (source.save) return "save";
  if (source.check) return "check";
  if (source.healing) return "healing";
  if (source.temporary) return "temporary";
  return source.damage ? "damage" : "utility";
}

function activationOf(source: OwnAction, usual: Usual): Action["activation"] {
  if (source.activation) return source.activation;
  if (source.legendaryCost) return "legendary";
  if (source.trigger) return source.trigger === "failure" ? "free" : "reaction";
  if (kindOf(source) === "rider" || (usual.spell && source.pay?.with === "none")) return "free";
  return usual.activation ?? "action";
}

/** Terms are stored as an instant effect on the user, which is never put on anyone. */
function termsOf({ terms, pool }: OwnAction): EffectSource[] {
  const bonuses = pool ? [{ ...BONUS, kind: "pool" as const }, ...terms] : terms;
  return bonuses.length ? [{ ...EFFECT, on: "self", bonuses, lasts: { amount: 1, unit: "instant" } }] : [];
}

function partsOf({ damage, healing, temporary, pool, scaling }: OwnAction): DamagePart[] {
  const formula = healing ?? temporary ?? pool;
  const parts = formula ? [{ ...PART, formula }] : (damage ?? []);
  return parts.map((part, index) => (scaling && index === 0 ? { ...part, scaling } : part));
}

function assertCoherent({ kind, parts, save, effects, ability }: Action, source: OwnAction): void {
  const saved = parts.some((part) => part.saved);
  const mistakes = {
    "damage: give only one of damage, healing, temporary and pool":
      [source.damage, source.healing, source.temporary, source.pool].filter(Boolean).length > 1,
    "damage: only a rider may leave out the type": kind !== "rider" && source.damage?.some(({ type }) => !type),
    "scaling: there is no damage or healing to scale": source.scaling && parts.length === 0,
    "save: missing, but dc, saved, repeatSave or the kind needs it":
      !save.ability && (save.dc || saved || kind === "save" || effects.some((effect) => effect.repeatSave)),
    "save: give a dc, or the ability that sets it": save.ability && !save.dc && ability === "none",
    'damage: mark the part that the save halves with "saved"': kind === "attack" && save.half && !saved,
  };
  const found = Object.entries(mistakes).find(([, made]) => made);
  if (found) throw new Error(`${found[0]}.`);
}
