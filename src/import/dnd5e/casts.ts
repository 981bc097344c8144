import { deepCopy } from "../../core/builder/work.ts";
import { ABILITIES } from "../../core/model/config.ts";
import { idFrom } from "../../core/base/ids.ts";
import type { ItemOf, ItemState } from "../../core/model/state.ts";
import type { Action } from "../../core/model/action.ts";
import { clamp } from "../../core/base/numbers.ts";
import { text } from "../../core/base/text.ts";
import { asCast, upcast } from "../../core/magic/upcast.ts";
import { note, type Piece, type Scope } from "./job.ts";
import { choice, flag, peek, records, skip, skipAll, whole, words, type Json } from "./json.ts";
import { spellAt } from "./links.ts";
import { timingOf } from "./reach.ts";
import { costOf, readUses } from "./uses.ts";

/** Where a spell is dnd5e's stand-in for one that another item casts: that item's and its activity's ids. */
export function castBy({ source }: Piece): string {
  return words(source, "flags.dnd5e.cachedFor");
}

/** The file's own copy of the spell, or else ours, by the name that the activity or a link in the text gives it. */
function spellOf({ job, piece }: Scope, activity: Json): ItemOf<"spell"> | undefined {
  const uuid = words(activity, "spell.uuid");
  const key = `.Item.${words(piece?.source, "_id")}.Activity.${words(activity, "_id")}`;
  const copy = job.pieces.find((other) => castBy(other) === key)?.item;
  const linked = words(piece?.source, "system.description.value").split(`${uuid}]{`)[1]?.split("}")[0];
  const found =
    copy ?? job.shelf("spell", linked ?? "") ?? job.shelf("spell", words(activity, "name")) ?? spellAt(job, uuid);
  return found?.type === "spell" ? found : undefined;
}

function figured(spell: ItemOf<"spell">, activity: Json, level: number): Action[] {
  const fixed = flag(activity, "spell.challenge.override");
  const [attack, dc] = [whole(activity, "spell.challenge.attack", 0, 100), whole(activity, "spell.challenge.save")];
  const ability = choice(activity, "spell.ability", ABILITIES);
  return deepCopy(spell.system.actions).map((action) => ({
    ...upcast(action, Math.floor((level - spell.system.level) / action.scaleEvery)),
    ability: action.ability || (ability ?? spell.system.ability),
    fixedAttack: fixed && action.kind === "attack" ? (attack ?? null) : action.fixedAttack,
    save: { ...action.save, dc: fixed && dc && action.save.ability ? String(dc) : action.save.dc },
  }));
}

/** A feature's own spell, at will or so often a day, joins the actor's spells. A wand's stays an action of the wand. */
export function castsOf(scope: Scope, item: ItemState, activity: Json): Action[] {
  const { job } = scope;
  const spell = spellOf(scope, activity);
  if (!spell) {
    note(scope, text("import.lost.spell", { name: words(activity, "name") || words(activity, "spell.uuid") }));
    skipAll(activity);
    return [];
  }
  const least = spell.system.level;
  const level = least && clamp(whole(activity, "spell.level") ?? least, least, 9);
  const actions = figured(spell, activity, level);
  const timing = flag(activity, "activation.override") ? timingOf({ job }, activity) : {};
  const isOwnUses = records(activity, "consumption.targets").every(({ type }) => type === "activityUses");
  skip(activity, "type", "name", "spell", "activation", "range", "target", "duration", "consumption.spellSlot");
  if (job.owner && item.type === "feature" && isOwnUses && !peek(activity, "activation.override")) {
    const innate = { ...deepCopy(spell), id: idFrom(`${item.id} ${job.actor.items.length}`) };
    Object.assign(innate.system, { mode: "innate", prepared: false, actions });
    readUses(scope, innate, activity.uses);
    skip(activity, "consumption");
    job.actor.items = [...job.actor.items, innate];
    return [];
  }
  const { pay } = costOf(scope, item, activity);
  return actions.map((action) => ({
    ...asCast(action, spell, level),
    ...(action.pay.with !== "none" && { ...timing, pay }),
  }));
}
