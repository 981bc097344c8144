import type { Listed } from "../listed.ts";
import { addiction } from "./addiction.ts";
import { alcohol } from "./alcohol.ts";
import { narcotics } from "./narcotics.ts";

export const VICE: Listed[] = [
  { rule: alcohol, book: "fiberverse" },
  { rule: narcotics, book: "fiberverse" },
  { rule: addiction, book: "fiberverse" },
];
