import type { Listed } from "../listed.ts";
import { bullRush } from "./bull-rush.ts";
import { dirtyTrick } from "./dirty-trick.ts";
import { disarm } from "./disarm.ts";
import { drag } from "./drag.ts";
import { feint } from "./feint.ts";
import { overrun } from "./overrun.ts";
import { reposition } from "./reposition.ts";
import { steal } from "./steal.ts";
import { sunder } from "./sunder.ts";

export const MANEUVERS: Listed[] = [
  { rule: bullRush, book: "fiberverse" },
  { rule: dirtyTrick, book: "fiberverse" },
  { rule: drag, book: "fiberverse" },
  { rule: overrun, book: "fiberverse" },
  { rule: reposition, book: "fiberverse" },
  { rule: steal, book: "fiberverse" },
  { rule: disarm, book: "fiberverse" },
  { rule: sunder, book: "fiberverse" },
  { rule: feint, book: "fiberverse" },
];
