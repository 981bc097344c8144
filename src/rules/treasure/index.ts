import type { Listed } from "../listed.ts";
import { coinWeight } from "./coin-weight.ts";
import { componentGold } from "./component-gold.ts";
import { identifyItems } from "./identify-items.ts";
import { identifyPotions } from "./identify-potions.ts";

export const TREASURE: Listed[] = [
  { rule: identifyItems, book: "fiberverse" },
  { rule: identifyPotions, book: "fiberverse" },
  { rule: coinWeight, book: "tribute" },
  { rule: componentGold, book: "tribute" },
];
