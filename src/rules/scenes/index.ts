import type { Listed } from "../listed.ts";
import { bodyParts } from "./body-parts.ts";

export const SCENES: Listed[] = [{ rule: bodyParts, book: "scenes" }];
