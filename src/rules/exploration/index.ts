import type { Listed } from "../listed.ts";
import { agency } from "./agency.ts";
import { lockPicking } from "./lock-picking.ts";
import { packCharges } from "./pack-charges.ts";
import { proficiencyGate } from "./proficiency-gate.ts";
import { proficientHelp } from "./proficient-help.ts";
import { scent } from "./scent.ts";
import { tieredChecks } from "./tiered-checks.ts";
import { travel } from "./travel.ts";

export const EXPLORATION: Listed[] = [
  { rule: lockPicking, book: "orcon" },
  { rule: proficientHelp, book: "orcon" },
  { rule: packCharges, book: "orcon" },
  { rule: agency, book: "orcon" },
  { rule: tieredChecks, book: "tribute" },
  { rule: proficiencyGate, book: "tribute" },
  { rule: travel, book: "fiberverse" },
  { rule: scent, book: "scenes" },
];
