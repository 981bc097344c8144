import type { Listed } from "../listed.ts";

export const SCENES: Listed[] = [];
