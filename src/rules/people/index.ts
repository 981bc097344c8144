import type { Listed } from "../listed.ts";
import { guestPlayers } from "./guest-players.ts";
import { knives } from "./knives.ts";
import { secrets } from "./secrets.ts";

export const PEOPLE: Listed[] = [
  { rule: knives, book: "orcon" },
  { rule: secrets, book: "orcon" },
  { rule: guestPlayers, book: "tribute" },
];
