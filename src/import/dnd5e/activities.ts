import { deepCopy } from "../../core/builder/work.ts";
import { ABILITIES, SKILLS, type Ability } from "../../core/model/config.ts";
import type { ItemState } from "../../core/model/state.ts";
import type { Action } from "../../core/model/action.ts";
import { ACTION } from "../../core/model/initial.ts";
import { keysOf } from "../../core/base/numbers.ts";
import { text } from "../../core/base/text.ts";
import { oneOf } from "../imported.ts";
import { attacksOf } from "./attack.ts";
import { partOf } from "./damage.ts";
import { effectOf, isEnchantment } from "./effects.ts";
import { abilityDC, castingAbility, formulaOf, lacksCasting } from "./formula.ts";
import { note, type Scope } from "./job.ts";
import {
  among,
  choice,
  flag,
  includes,
  isJson,
  peek,
  records,
  skip,
  skipAll,
  whole,
  words,
  type Json,
} from "./json.ts";
import { withoutTags } from "./prose.ts";
import { lastsOf, placeOf, timingOf } from "./reach.ts";
import { costOf } from "./uses.ts";

export function activitiesOf({ piece }: Scope): Json[] {
  return records(piece?.source, "system.activities").toSorted(
    (a, b) => (whole(a, "sort", -1e9) ?? 0) - (whole(b, "sort", -1e9) ?? 0),
  );
}

/** Blank where our own DC is dnd5e's, so that it goes on following the owner. */
function dcOf(scope: Scope, item: ItemState, activity: Json, against: Ability): string {
  const given = peek(activity, "save.dc.calculation") ?? "initial";
  const calculation = given === "initial" ? (item.type === "spell" ? "spellcasting" : "") : given;
  const flat = words(activity, "save.dc.formula").replaceAll("@mod", `@abilities.${against}.mod`);
  if (calculation === "spellcasting") {
    // Version 3 takes the item's own ability, where it has one.
    const own = item.type === "spell" ? undefined : peek(activity, "legacy.ability");
    const by = oneOf(ABILITIES, own);
    if (by || own === "") return by ? formulaOf(scope, abilityDC(scope, by)) : "";
    if (lacksCasting(scope)) return "8 + @prof";
    // A loose item cannot know its owner's ability for spells, so it is marked as a spell and finds that in play.
    return item.type === "spell" || !scope.job.owner ? "" : formulaOf(scope, abilityDC(scope, castingAbility(scope)));
  }
  const by = oneOf(ABILITIES, calculation);
  const dc = formulaOf(scope, by ? abilityDC(scope, by) : flat);
  if (dc && dc !== "0") return dc;
  const written = /\bDC ?(\d{1,2})\b/.exec(withoutTags(words(scope.piece?.source, "system.description.value")))?.[1];
  note(scope, written ? text("import.note.writtenDC", { dc: written }) : text("import.lost.noDC"));
  return written ?? "";
}

function saveOf(scope: Scope, item: ItemState, activity: Json): Action["save"] {
  const ability = choice(activity, "save.ability", ABILITIES) ?? choice(activity, "save.ability.0", ABILITIES);
  const half = (choice(activity, "damage.onSave", ["half", "none"]) ?? "half") === "half";
  skip(activity, "save.dc.calculation");
  if (!ability) return { ...ACTION.save };
  return {
    ability,
    dc: dcOf(scope, item, activity, ability),
    half: half && records(activity, "damage.parts").length > 0,
  };
}

/** The ability behind `@mod` in anything but an attack. */
function abilityOf(scope: Scope, item: ItemState, activity: Json): Action["ability"] {
  const named = peek(activity, "legacy.ability") ?? peek(activity, "save.dc.calculation");
  if (item.type === "spell" && !oneOf(ABILITIES, named)) return "";
  if (named === "spellcasting") return scope.job.owner ? castingAbility(scope) : "";
  return (
    oneOf(ABILITIES, named) ?? (activity.legacy ? "" : (oneOf(ABILITIES, peek(activity, "save.ability.0")) ?? "none"))
  );
}

function effectsOf(scope: Scope, activity: Json): Action["effects"] {
  const lasts = lastsOf(scope, activity);
  return records(activity, "effects").flatMap((link) => {
    const effect = records(scope.piece?.source, "effects").find(({ _id }) => _id === words(link, "_id"));
    return effect && !isEnchantment(effect) ? effectOf(scope, effect, lasts) : [];
  });
}

function commonOf(scope: Scope, item: ItemState, activity: Json): Action {
  const concentration =
    flag(activity, "duration.concentration") || includes(scope.piece?.source, "system.properties", "concentration");
  skip(activity, "legacy", "_id");
  return {
    ...deepCopy(ACTION),
    ...timingOf(scope, activity),
    ...costOf(scope, item, activity),
    name: words(activity, "name"),
    kind: "utility",
    save: saveOf(scope, item, activity),
    effects: effectsOf(scope, activity),
    concentration: concentration && item.type !== "spell",
    magical: item.type === "feature" && includes(scope.piece?.source, "system.properties", "mgc"),
  };
}

function otherAction(scope: Scope, item: ItemState, activity: Json, common: Action): Action {
  const type = words(activity, "type");
  const ability = abilityOf(scope, item, activity);
  const given = isJson(activity.healing) ? [activity.healing] : records(activity, "damage.parts");
  const modifier = ability === "none" ? undefined : ability || castingAbility(scope);
  const parts = given.flatMap((part) => partOf(scope, part, modifier)?.part ?? []);
  const heals = (kind: string) => given.some((part) => includes(part, "types", kind));
  const action = { ...common, ...placeOf(scope, activity), ability, parts };
  if (given.some((part) => peek(part, "scaling.mode") === "half")) action.scaleEvery = 2;
  if (common.save.ability) {
    const spell = item.type !== "spell" && !common.save.dc && peek(activity, "save.dc.calculation") === "spellcasting";
    return { ...action, kind: "save", spell };
  }
  if (type === "check") {
    const [skill = ""] = among(activity, "check.associated", keysOf(SKILLS));
    const own = choice(activity, "check.ability", ABILITIES) ?? (skill ? SKILLS[skill] : undefined);
    // A check against a DC is one that others make, as to escape a grapple. Ours is its user's own.
    const isOwn = own && !peek(activity, "check.dc.formula") && !peek(activity, "check.dc.calculation");
    if (isOwn) return { ...action, kind: "check", self: true, ability: own, check: { skill, contest: false } };
    note(scope, text("import.lost.check", { name: common.name || item.name }));
    skip(activity, "check");
  }
  if (!parts.length) return action;
  if (heals("temphp")) return { ...action, kind: "temporary" };
  return { ...action, kind: type === "heal" || heals("healing") ? "healing" : "damage" };
}

/** The actions that one activity gives, short of casting a spell. */
export function actionsOf(scope: Scope, item: ItemState, activity: Json): Action[] {
  const type = words(activity, "type");
  if (type === "forward") {
    const target = activitiesOf(scope).find(({ _id }) => _id === words(activity, "activity.id"));
    const own = { ...costOf(scope, item, activity), name: words(activity, "name") };
    skip(activity, "activation", "_id");
    if (!target || target.type === "forward") return [];
    return actionsOf(scope, item, { ...target, consumption: { spellSlot: false } }).map((action) => ({
      ...action,
      ...own,
    }));
  }
  const common = commonOf(scope, item, activity);
  if (type === "attack") return attacksOf(scope, item, activity, { ...common, save: { ...common.save, half: false } });
  if (!["save", "damage", "heal", "check", "utility"].includes(type)) {
    note(scope, text("import.lost.activity", { type, name: common.name || item.name }));
    const action = otherAction(scope, item, activity, common);
    skipAll(activity);
    return [action];
  }
  return [otherAction(scope, item, activity, common)];
}

/** dnd5e keeps a bite's save beside the bite. One with no more to it than a DC and effects follows the hit here. */
export function joinSave(actions: Action[]): Action[] {
  const [save, second] = actions.filter(({ kind }) => kind === "save");
  const isBare = save && !second && !save.name && !save.area.shape && save.pay.with === "none";
  const attacks = actions.filter(({ kind, save: own }) => kind === "attack" && !own.ability);
  if (!isBare || !save.save.dc || !attacks.length || save.parts.some(({ formula }) => formula.includes("@mod")))
    return actions;
  const parts = save.parts.map((part) => ({ ...part, saved: true }));
  return actions.flatMap((action) => {
    if (!attacks.includes(action)) return action === save ? [] : action;
    const effects = save.effects.filter(({ name }) => !action.effects.some((own) => own.name === name));
    return { ...action, save: save.save, parts: [...action.parts, ...parts], effects: [...action.effects, ...effects] };
  });
}
