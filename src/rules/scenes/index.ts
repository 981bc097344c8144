import type { Listed } from "../listed.ts";
import { bodyParts } from "./body-parts.ts";
import { domestication } from "./domestication.ts";
import { grafting } from "./grafting.ts";
import { regenerationRite } from "./regeneration-rite.ts";
import { resurrection } from "./resurrection.ts";
import { sceneChecks } from "./scene-checks.ts";
import { skillChallenges } from "./skill-challenges.ts";
import { surgery } from "./surgery.ts";

export const SCENES: Listed[] = [
  { rule: bodyParts, book: "scenes" },
  { rule: sceneChecks, book: "scenes" },
  { rule: surgery, book: "scenes" },
  { rule: grafting, book: "scenes" },
  { rule: regenerationRite, book: "scenes" },
  { rule: domestication, book: "scenes" },
  { rule: skillChallenges, book: "fiberverse" },
  { rule: resurrection, book: "fiberverse" },
];
