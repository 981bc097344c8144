import type { Listed } from "../listed.ts";

export const PEOPLE: Listed[] = [];
