import type { Listed } from "../listed.ts";
import { calledShots } from "./called-shots.ts";
import { counterspellSurge } from "./counterspell-surge.ts";
import { declaredBonuses } from "./declared-bonuses.ts";
import { declaredCritical } from "./declared-critical.ts";
import { fumbleTable, fumbleLuck } from "./fumbles.ts";
import { initiativeTwenty } from "./initiative-twenty.ts";
import { inspirationPoints, noInspiration } from "./inspiration.ts";
import { naturalSaves } from "./natural-saves.ts";
import { pureDamage } from "./pure-damage.ts";

export const DICE: Listed[] = [
  { rule: fumbleTable, book: "fiberverse" },
  { rule: fumbleLuck, book: "orcon" },
  { rule: inspirationPoints, book: "fiberverse" },
  { rule: noInspiration, book: "tribute" },
  { rule: naturalSaves, book: "orcon" },
  { rule: initiativeTwenty, book: "orcon" },
  { rule: declaredCritical, book: "fiberverse" },
  { rule: calledShots, book: "fiberverse" },
  { rule: declaredBonuses, book: "tribute", strict: true },
  { rule: pureDamage, book: "tribute" },
  { rule: counterspellSurge, book: "orcon" },
];
