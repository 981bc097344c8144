import type { Listed } from "../listed.ts";

export const EXPLORATION: Listed[] = [];
