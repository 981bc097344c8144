import {
  isPhysical,
  RARITIES,
  roundGold,
  text,
  type ActorState,
  type PhysicalItem,
  type Text,
} from "../../core/index.ts";
import { hasProfession, tradeWith } from "../growth/professions.ts";
import { priceOf } from "./crafting.ts";
import { field, named } from "./fields.ts";
import { HOURS_IN_A_WORKWEEK } from "./jobs.ts";
import { progressOf } from "./progress.ts";
import type { Job, Kind } from "./project.ts";
import { missingTool, toolChoices, toolFor } from "./tools.ts";

const PROFESSIONS: Partial<Record<PhysicalItem["type"], string>> = { weapon: "weaponsmith", armor: "armorsmith" };

const damageOf = ({ system: { hp } }: PhysicalItem) => hp.max - hp.value;
const damaged = (actor: ActorState) => actor.items.filter(isPhysical).filter((item) => damageOf(item) > 0);
const itemIn = ({ actor, project }: Job) => actor.items.filter(isPhysical).find(({ id }) => id === project.subject);
const isOwnWork = ({ what }: { what: string }) => what === "self";

/** 0 for a plain item, and then 2 for each step of rarity. */
function itemLevel({ system: { rarity, magical } }: PhysicalItem): number {
  return 2 * Math.max(RARITIES.findIndex((step) => step === rarity) + 1, Number(magical));
}

/** A magic weapon or armor takes its smith, and any other magic item a profession that works with the tool. */
function missingProfession({ actor, project }: Job, item: PhysicalItem): Text[] {
  const smith = PROFESSIONS[item.type];
  if (!item.system.magical || (smith ? hasProfession(actor, smith) : tradeWith(actor, project.check))) return [];
  return [text(`project.missing.${smith ?? "profession"}`)];
}

/** An hour's work mends a hit point. A craftsman does it for a fee, with no roll. */
export function repair({ dc, fee }: { dc: number; fee: number }): Kind {
  return {
    icon: "screwdriver-wrench",
    inHours: true,
    offered: (actor) => damaged(actor).length > 0,
    fromItem(item, actor) {
      const own = damaged(actor).find(({ uuid }) => uuid === item.uuid);
      return own && { subject: own.id, img: "" };
    },
    fields(job) {
      const { actor, project } = job;
      const item = itemIn(job);
      const choices = damaged(actor).map(({ id, name }) => ({ id, label: name }));
      const tools = toolChoices(actor, item ? toolFor(item) : "");
      return [
        field(project, "subject", "choice", { label: "item", choices }),
        field(project, "what", "choice", { label: "mender", choices: named(["self", "craftsman"], "project.mender") }),
        ...(isOwnWork(project) ? [field(project, "check", "choice", { label: "tool", choices: tools })] : []),
        field(project, "count", "number", { label: "points", value: project.count || (item ? damageOf(item) : 0) }),
      ];
    },
    terms(job) {
      const item = itemIn(job);
      if (!item) return {};
      const weeks = Math.min(job.project.count, damageOf(item)) / HOURS_IN_A_WORKWEEK;
      if (isOwnWork(job.project)) return { weeks, dc: dc + itemLevel(item), rolls: 1 };
      return { weeks, gold: roundGold((priceOf(item) * fee) / 100) };
    },
    basis(job) {
      const item = itemIn(job);
      if (!item) return undefined;
      return isOwnWork(job.project)
        ? text("project.basis.repair", { dc, level: itemLevel(item) })
        : text("project.basis.fee", { fee, price: priceOf(item) });
    },
    missing(job) {
      const { game, actor, project } = job;
      const item = itemIn(job);
      if (!item) return [text("project.missing.thing", { name: project.name })];
      return isOwnWork(project)
        ? [...missingTool(actor, project.check, game.rules, false), ...missingProfession(job, item)]
        : [];
    },
    isHandiwork: isOwnWork,
    onFinish(job) {
      const item = itemIn(job);
      if (item && progressOf(job).lastRoll?.success !== false)
        item.system.hp.value += Math.min(job.project.count, damageOf(item));
    },
    outcome: (job, roll) =>
      text(`project.${roll?.success === false ? "notMended" : itemIn(job) ? "mended" : "notThere"}`),
  };
}
