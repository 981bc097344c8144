import { getProperty } from "dot-prop";
import * as v from "valibot";
import type { History } from "../../core/history/history.ts";
import type { Effect } from "../../core/model/effect.ts";
import { factsOf, findCard } from "../messages/facts.ts";
import { allCreatures, findActor } from "../world/state.ts";
import { SYSTEM } from "../base/system.ts";
import type { Intent } from "./order.ts";
import type { Write } from "./plan.ts";
import type { Played } from "./play.ts";

// Summoned tokens stay for as long as what keeps them: a concentration, or else their card. The data of those that go
// is stored in a flag on their summoner ("put by"), so that a correction brings them back as they were.

/** The card that called a token up, the concentration that keeps it, and the creature whose that is. */
export interface Summoned {
  card: string;
  focus?: string;
  by?: string;
}

const PUT_BY = `flags.${SYSTEM}.dismissed`;
const Groups = v.array(
  v.object({
    keeper: v.string(),
    tokens: v.array(v.object({ uuid: v.string(), data: v.record(v.string(), v.unknown()) })),
  }),
);
const StoredGroups = v.fallback(v.pipe(v.string(), v.parseJson(), Groups), []);

export function summonedOf(token: TokenDocument.Implementation | null | undefined): Summoned | undefined {
  return (token && getProperty(token.flags, `${SYSTEM}.summoned`)) as Summoned | undefined;
}

/** Whether this is the actor of a summoned token that has gone, and whose data its summoner still keeps. */
export function isPutBy(uuid: string): boolean {
  const groups = allCreatures().flatMap((actor) => v.parse(StoredGroups, getProperty(actor, PUT_BY)));
  return groups.some(({ tokens }) => tokens.some((token) => uuid.startsWith(`${token.uuid}.`)));
}

export function summonedTokens(fits: (summoned: Summoned) => boolean): TokenDocument.Implementation[] {
  return game.scenes.contents.flatMap(({ tokens }) =>
    tokens.filter((token) => {
      const summoned = summonedOf(token);
      return summoned !== undefined && fits(summoned);
    }),
  );
}

/** A concentration or a card that has stopped keeping a creature's summons, or keeps them again. */
interface Keeping {
  summoner: string;
  keeper: string;
  keeps: boolean;
}

function keepings({ cards }: Played, { changes }: ReturnType<History["finish"]>, intent: Intent): Keeping[] {
  const concentrations = changes.flatMap(({ target, path, from, to }) => {
    const effect = path.startsWith("effects.") && !(from && to) ? ((from ?? to) as Effect) : undefined;
    const isOwn = effect?.conditions.includes("concentrating") && effect.maker === target;
    return isOwn ? [{ summoner: target, keeper: path.slice("effects.".length), keeps: to !== null }] : [];
  });
  const voided = [...cards.changed].flatMap(([id, { card }]) =>
    card.creatures && card.void !== factsOf(findCard(id), "roll").void
      ? [{ summoner: card.actor.uuid, keeper: id, keeps: !card.void }]
      : [],
  );
  const deleted = intent.type === "review" && intent.deleted;
  const isGone = deleted && !findActor(intent.actor)?.effects.has(deleted);
  return [...concentrations, ...voided, ...(isGone ? [{ summoner: intent.actor, keeper: deleted, keeps: false }] : [])];
}

/** The tokens that go and come back, and the flags of their summoners. */
export function summonWrites(
  played: Played,
  finished: ReturnType<History["finish"]>,
  intent: Intent,
): { writes: Write[]; flags: Map<string, Record<string, unknown>> } {
  const writes: Write[] = [];
  const flags = new Map<string, Record<string, unknown>>();
  // A player cannot delete tokens. Any that are left over are removed once a DM is online.
  for (const { summoner, keeper, keeps } of game.user.isGM ? keepings(played, finished, intent) : []) {
    const stored: unknown = flags.get(summoner)?.[PUT_BY] ?? getProperty(findActor(summoner) ?? {}, PUT_BY);
    const groups = v.parse(StoredGroups, stored);
    const isKept = ({ card, focus = card, by = summoner }: Summoned) => focus === keeper && by === summoner;
    const going = keeps ? [] : summonedTokens(isKept).map((token) => ({ uuid: token.uuid, data: token.toObject() }));
    const coming = keeps ? groups.flatMap((group) => (group.keeper === keeper ? group.tokens : [])) : [];
    if (!going.length && !coming.length) continue;
    writes.push(
      ...going.map(({ uuid }) => ({ action: "delete" as const, uuid })),
      ...coming.map((token) => ({ action: "create" as const, ...token })),
    );
    const remembered = JSON.stringify(played.history.journal(summoner));
    const others = groups.filter((group) => group.keeper !== keeper && remembered.includes(group.keeper));
    flags.set(summoner, { [PUT_BY]: JSON.stringify(keeps ? others : [...others, { keeper, tokens: going }]) });
  }
  return { writes, flags };
}
