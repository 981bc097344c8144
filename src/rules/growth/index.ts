import type { Listed } from "../listed.ts";
import { archetypes } from "./archetypes.ts";
import { perks } from "./perks.ts";
import { professions } from "./professions.ts";
import { tributes } from "./tributes.ts";
import { unlockedMaterial } from "./unlocked-material.ts";

export const GROWTH: Listed[] = [
  { rule: professions, book: "fiberverse" },
  { rule: perks, book: "fiberverse" },
  { rule: tributes, book: "tribute" },
  { rule: archetypes, book: "tribute" },
  { rule: unlockedMaterial, book: "fiberverse" },
];
