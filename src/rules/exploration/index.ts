import type { Listed } from "../listed.ts";
import { tieredChecks } from "./tiered-checks.ts";

export const EXPLORATION: Listed[] = [{ rule: tieredChecks, book: "tribute" }];
