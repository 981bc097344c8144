import * as v from "valibot";
import { RollRequest } from "../../core/cards/request.ts";
import { Text } from "../../core/base/text.ts";
import { redrawWindows } from "../messages/refresh.ts";
import { onSettingChanged } from "../base/setting-changes.ts";
import { SYSTEM } from "../base/system.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "grit5e.questions": ObjectConstructor;
  }
}

const Ids = v.array(v.string());
const Posted = v.object({
  title: Text,
  actor: v.optional(v.string()),
  targets: Ids,
  choices: Ids,
  total: v.optional(v.number()),
});

/** A request that a rule kept from some creatures, and that the DM may put to them after all. */
const HeldRequest = v.object({ rule: v.string(), label: Text, release: Text, request: RollRequest, actors: Ids });
export type HeldRequest = v.InferOutput<typeof HeldRequest>;

/** What the DM's questions come from: a copy of what a chat message said, or a held request. */
const Occasion = v.object({
  /** The message's id, if there is one. */
  id: v.string(),
  /** `timestamp` is the real time at which it came about, and `time` is the world clock then. */
  timestamp: v.number(),
  time: v.number(),
  /** The message's revision that `posts` was read from. */
  revision: v.number(),
  posts: v.array(Posted),
  held: v.optional(HeldRequest),
  /** The ids of its questions that have been dealt with. */
  answered: Ids,
  /** Whether it paused the game. */
  paused: v.optional(v.boolean()),
});
export type Occasion = v.InferOutput<typeof Occasion>;

const Stored = v.fallback(v.object({ occasions: v.array(Occasion) }), { occasions: [] });

/** The most occasions that are remembered. */
export const MOST_OCCASIONS = 40;

/**
 * Any DM's tab may write the setting, and the last write wins. So each tab merges what it reads into what it knows, and
 * writes again if something of that has been lost. Merging only adds, so they all come to the same list.
 */
let known: Occasion[] = [];
let saving: Promise<unknown> = Promise.resolve();

/** Oldest first. Of two copies of an occasion, the later revision counts, with the answers of both. */
export function merged(occasions: Occasion[]): Occasion[] {
  const byId = new Map<string, Occasion>();
  for (const occasion of occasions) {
    const other = byId.get(occasion.id) ?? occasion;
    byId.set(occasion.id, {
      ...(other.revision > occasion.revision ? other : occasion),
      time: Math.min(other.time, occasion.time),
      answered: [...new Set([...other.answered, ...occasion.answered])].toSorted(),
      paused: other.paused ?? occasion.paused,
    });
  }
  return [...byId.values()].toSorted((a, b) => a.timestamp - b.timestamp || (a.id < b.id ? -1 : 1));
}

function stored(): Occasion[] {
  return v.parse(Stored, game.settings.get(SYSTEM, "questions")).occasions;
}

/** Parsing puts the keys in one order, so that equal lists have equal texts. */
const textOf = (occasions: Occasion[]) => JSON.stringify(v.parse(Stored, { occasions }));

export function keptOccasions(): Occasion[] {
  return known;
}

/** These count at once on this client, and are written unless the world has them already. */
export async function keepOccasions(...occasions: Occasion[]): Promise<void> {
  known = merged([...known, ...occasions, ...stored()]).slice(-MOST_OCCASIONS);
  const saved = saving.then(async () => {
    if (textOf(known) !== textOf(stored())) await game.settings.set(SYSTEM, "questions", { occasions: known });
  });
  saving = saved.catch(() => undefined);
  await saved;
}

export function registerQuestions(): void {
  game.settings.register(SYSTEM, "questions", {
    scope: "world",
    config: false,
    type: Object,
    default: { occasions: [] },
  });
  known = stored();
  onSettingChanged(`${SYSTEM}.questions`, () => {
    if (!game.user.isGM) return;
    void keepOccasions();
    redrawWindows("grit-table");
  });
}
