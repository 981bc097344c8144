import type { Action } from "../../src/core/model/action.ts";
import { upcast } from "../../src/core/magic/upcast.ts";
import type { CastAction } from "./action-source.ts";
import type { Catalogue } from "./catalogue.ts";
import { slug } from "../../src/core/base/slug.ts";
import { SpellSource } from "./item-source.ts";
import { check } from "./source.ts";
import { spellActions } from "./spell.ts";

/** A spell's actions as those of another item, such as a wand. */
export function castActions(cast: CastAction, catalogue: Catalogue): Action[] {
  const fields = catalogue("spells", cast.casts);
  if (!fields) throw new Error(`casts: the spells pack has no "${cast.casts}".`);
  const spell = check(SpellSource, fields);
  const level = cast.level ?? spell.level;
  if (level < spell.level || (level > 0 && spell.level === 0)) {
    throw new Error(`level: ${cast.casts} cannot be cast at level ${level}.`);
  }

  return spellActions(spell).map((action) => {
    const name = [cast.name ?? cast.casts, action.name].filter(Boolean).join(": ");
    const { effects, ...raised } = upcast(action, Math.floor((level - spell.level) / action.scaleEvery));
    return {
      ...raised,
      ...(action.pay.with !== "none" && casting(action, cast)),
      id: slug(name),
      name,
      spell: true,
      level,
      concentration: action.pay.with !== "none" && (cast.concentration ?? spell.concentration),
      ability: cast.ability ?? action.ability,
      fixedAttack: action.kind === "attack" ? (cast.fixedAttack ?? null) : null,
      save: { ...action.save, dc: (action.save.ability && cast.dc) || action.save.dc },
      effects: effects.map((effect) => ({
        ...effect,
        name: effect.name || cast.casts,
        lasts: effect.lasts.unit === "instant" ? effect.lasts : (cast.lasts ?? effect.lasts),
      })),
    };
  });
}

/** What bears on the casting itself, and not on the actions of later turns. */
function casting(action: Action, cast: CastAction) {
  return {
    pay: cast.pay ?? action.pay,
    activation: cast.activation ?? (cast.legendaryCost ? "legendary" : action.activation),
    legendaryCost: cast.legendaryCost ?? 1,
    self: cast.self ?? action.self,
  };
}
