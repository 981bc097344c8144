import type { Listed } from "../listed.ts";
import { characterKnowledge } from "./character-knowledge.ts";
import { combatWeight } from "./combat-weight.ts";
import { flanking } from "./flanking.ts";

export const POSITION: Listed[] = [
  { rule: flanking, book: "fiberverse" },
  { rule: characterKnowledge, book: "tribute" },
  { rule: combatWeight, book: "tribute" },
];
