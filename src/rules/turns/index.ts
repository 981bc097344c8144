import type { Listed } from "../listed.ts";
import { holdTurn, jointTurn } from "./hold-turn.ts";
import { interAction } from "./inter-action.ts";
import { movementTasks } from "./movement-tasks.ts";
import { actionMaximum, bonusDrink } from "./potions.ts";
import { reactionAttack } from "./reaction-attack.ts";
import { standUp } from "./stand-up.ts";
import { weaponSwap } from "./weapon-swap.ts";

export const TURNS: Listed[] = [
  { rule: reactionAttack, book: "fiberverse" },
  { rule: movementTasks, book: "fiberverse" },
  { rule: holdTurn, book: "fiberverse" },
  { rule: jointTurn, book: "fiberverse" },
  { rule: interAction, book: "fiberverse" },
  { rule: weaponSwap, book: "fiberverse" },
  { rule: standUp, book: "fiberverse" },
  { rule: actionMaximum, book: "orcon" },
  { rule: bonusDrink, book: "fiberverse", also: "tribute" },
];
