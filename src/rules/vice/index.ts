import type { Listed } from "../listed.ts";

export const VICE: Listed[] = [];
