import type { Listed } from "../listed.ts";
import { crafting } from "./crafting.ts";
import { downtime } from "./downtime.ts";
import { learning } from "./learning.ts";
import { magicCrafting } from "./magic-crafting.ts";
import { research } from "./research.ts";
import { subclassChange } from "./subclass-change.ts";
import { training } from "./training.ts";

export const DOWNTIME: Listed[] = [
  { rule: downtime, book: "fiberverse" },
  { rule: crafting, book: "tribute" },
  { rule: magicCrafting, book: "tribute" },
  { rule: training, book: "tribute" },
  { rule: learning, book: "orcon" },
  { rule: research, book: "tribute" },
  { rule: subclassChange, book: "fiberverse" },
];
