import type { Listed } from "../listed.ts";

export const DOWNTIME: Listed[] = [];
