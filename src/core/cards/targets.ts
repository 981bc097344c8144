import { armorClass } from "../stats/armor-class.ts";
import { bonusesOf, has, isAtWork, sourceOf, sourcesOf, type HeldBonus } from "../creature/bonuses.ts";
import { canAct } from "../creature/conditions.ts";
import { CREATURE_TYPES } from "../model/config.ts";
import { defensesOf } from "../health/damage.ts";
import { isDormant } from "../extension/dormant.ts";
import { maxHitPoints } from "../creature/hit-points.ts";
import type { ActorState } from "../model/state.ts";
import type { Action } from "../model/action.ts";
import type { Tag } from "../model/bonus.ts";
import { sum } from "../base/numbers.ts";
import type { Rules } from "../extension/rule.ts";
import { formulaOrNothing } from "../creature/values.ts";
import { ifAny, type Target } from "./card.ts";
import { paymentFor } from "./payment.ts";
import type { Against } from "./prepare.ts";
import { isForWeapon, type Usage } from "./usage.ts";

export const ADJACENT = 5;

/** A creature that an action is aimed at, with what the scene says about it. What is not known is left out. */
export interface Aim {
  actor: ActorState;
  token?: { name: string; hidden: boolean };
  /** In feet. */
  distance?: number;
  /** An able ally of the attacker is beside it. */
  allyNear?: boolean;
  reactionSpent?: boolean;
}

/** The reactions to this trigger that the creature can pay for now. `ac` is what one adds to AC, if that is all it does. */
export function reactionsOf(
  { actor, reactionSpent, distance = 0 }: Aim,
  trigger: Action["trigger"],
  rules: Rules,
  tags: readonly Tag[] = [],
): Target["reactions"] {
  if (reactionSpent || has(actor, "noReactions")) return undefined;
  const reactions = actor.items
    .filter((item) => item.type === "spell" || (isAtWork(item) && !isDormant(item, actor)))
    .flatMap((item) =>
      item.system.actions
        .filter((action) => action.trigger === trigger && (trigger === "hit" || distance <= action.range.value))
        .filter(({ when }) => when.every((tag) => tags.includes(tag)))
        .filter((action) => !paymentFor(actor, item, action, { kind: "use", item: item.id }, rules).lack)
        .map(({ id, name, effects }) => {
          const raises = effects.flatMap(({ bonuses }) => bonuses).filter(({ kind }) => kind === "ac");
          return {
            item: item.id,
            action: id,
            name: name || item.name,
            ac: sum(raises.map(({ value }) => formulaOrNothing(actor, value).flat)) || undefined,
          };
        }),
    );
  return ifAny(reactions);
}

const OTHERWORLDLY = ["aberration", "celestial", "elemental", "fey", "fiend", "undead"];

/** A character whose type is left blank is a humanoid. What stands in brackets is a people, such as a giant's kin. */
export function typesOf({ type, system }: ActorState): (typeof CREATURE_TYPES)[number][] {
  const named = system.details.type.toLowerCase().replace(/\(.*/, "") || (type === "character" ? "humanoid" : "");
  return CREATURE_TYPES.filter((known) => named.includes(known));
}

/** The tags of a creature's type, such as "fiend", for bonuses that count only against such creatures. */
export function natureOf(actor: ActorState): Tag[] {
  const types = typesOf(actor);
  return types.some((type) => OTHERWORLDLY.includes(type)) ? [...types, "otherworldly"] : types;
}

/** With no distance known, a melee attack is from within 5 feet and a ranged one from further. */
export function againstOf({ actor, distance, allyNear }: Aim, attacker: string, tags: readonly Tag[]): Against {
  const near = distance === undefined ? !tags.includes("ranged") : distance <= ADJACENT;
  const found: Tag[] = [near ? "near" : "far"];
  if (allyNear) found.push("allyNear");
  found.push(...typesOf(actor));
  if (found.includes("fiend") || found.includes("undead")) found.push("unholy");
  if (!found.includes("construct") && !found.includes("undead")) found.push("living");
  if (actor.system.attributes.hp.value < maxHitPoints(actor).total) found.push("hurt");
  const marks = bonusesOf(actor, "marked", [...tags, ...found]).filter(({ maker }) => maker === attacker);
  return { tags: found, marks };
}

/** The target's own bonuses that bear on an attack. */
export function bearingOn(aim: Aim, { actor, tags }: Usage): Record<"exposed" | "guarded" | "helpless", HeldBonus[]> {
  const all = [...tags, ...againstOf(aim, actor.uuid, tags).tags];
  if (natureOf(actor).includes("otherworldly")) all.push("otherworldly");
  const of = (kind: "exposed" | "guarded" | "helpless") => bonusesOf(aim.actor, kind, all);
  return { exposed: of("exposed"), guarded: of("guarded"), helpless: of("helpless") };
}

function attackOn(aim: Aim, usage: Usage, rules: Rules): Partial<Target> {
  const { actor, action, tags } = usage;
  const against = againstOf(aim, actor.uuid, tags).tags;
  const own = (kind: "advantage" | "disadvantage") =>
    bonusesOf(actor, kind, [...tags, ...against]).filter(
      (bonus) => bonus.when.some((tag) => against.includes(tag)) && isForWeapon(usage, bonus),
    );
  const { exposed, guarded, helpless } = bearingOn(aim, usage);
  const far = action.range.long > 0 && (aim.distance ?? 0) > action.range.value;
  const advantage = sourcesOf([...own("advantage"), ...exposed]);
  const disadvantage = [...sourcesOf([...own("disadvantage"), ...guarded]), ...(far ? ["longRange"] : [])];
  return {
    advantage: ifAny(advantage),
    disadvantage: ifAny(disadvantage),
    helpless: sourcesOf(helpless)[0],
    elusive: canAct(aim.actor) ? sourceOf(aim.actor, "elusive") : undefined,
    noCritical: sourceOf(aim.actor, "noCritical"),
    reactions: reactionsOf(aim, "hit", rules, tags),
  };
}

export function guardsOf(actor: ActorState): Pick<Target, "defenses" | "evasion" | "absorbs"> {
  const defenses = defensesOf(actor);
  const absorbs = bonusesOf(actor, "absorption").map(({ name, type }) => ({ name, type }));
  return {
    defenses: ifAny(defenses),
    absorbs: ifAny(absorbs),
    evasion: sourceOf(actor, "evasion"),
  };
}

/** A creature as a card remembers it. The name is its token's, where it has one. */
export function targetOf(aim: Aim, rules: Rules, usage?: Usage): Target {
  const { actor, token } = aim;
  return {
    uuid: actor.uuid,
    name: token?.name ?? actor.name,
    hidden: token?.hidden || undefined,
    player: actor.type === "character" || undefined,
    ac: armorClass(actor, rules).total,
    feet: aim.distance,
    allyNear: aim.allyNear || undefined,
    cover: usage?.request.cover,
    fullyHealed: sourceOf(actor, "fullyHealed"),
    ...guardsOf(actor),
    ...(usage?.action.kind === "attack" && attackOn(aim, usage, rules)),
  };
}
