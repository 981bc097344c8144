import type { Listed } from "../listed.ts";
import { professions } from "./professions.ts";

export const GROWTH: Listed[] = [{ rule: professions, book: "fiberverse" }];
