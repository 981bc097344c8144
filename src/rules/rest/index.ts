import type { Listed } from "../listed.ts";
import { fatigue } from "./fatigue.ts";
import { threeRests } from "./three-rests.ts";

export const REST: Listed[] = [
  { rule: threeRests, book: "fiberverse" },
  { rule: fatigue, book: "fiberverse" },
];
