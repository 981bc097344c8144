import { checkPossible, rayCount } from "../../core/cards/create.ts";
import { LACKS } from "../../core/cards/payment.ts";
import { prepare } from "../../core/cards/prepare.ts";
import type { RollRequest } from "../../core/cards/request.ts";
import type { Usage } from "../../core/cards/usage.ts";
import { sum } from "../../core/base/numbers.ts";
import { Refusal, text, type Text } from "../../core/base/text.ts";
import { setTargets } from "../canvas/targets.ts";
import { dmIds, postCard } from "../messages/post.ts";
import { defaultTargets, roll, type RollSetup } from "../rolls/roll.ts";
import { checkOwner } from "../world/rights.ts";
import { rollerFor } from "../rolls/lending.ts";
import { rules } from "../world/settings.ts";
import { isCreature } from "../world/state.ts";
import { creatureOf, targetedTokens, tokenOf, type Targetable } from "../world/tokens.ts";
import { readNumber } from "../base/typed-numbers.ts";
import { say, t } from "../base/words.ts";
import { askForm, confirm } from "./dialogs.ts";
import { choose, type Keys } from "./roll-dialog.ts";
import { canPlaceAreas, placeArea } from "../canvas/areas.ts";

async function placeFor(
  actor: Actor.Implementation,
  usage: Usage,
  shape: Exclude<Usage["action"]["area"]["shape"], "">,
): Promise<RollSetup | undefined> {
  const { item, action } = usage;
  const fromSelf = action.range.value === 0;
  if (!canPlaceAreas()) return shareRays(usage, defaultTargets(actor, usage));
  const area = await placeArea({ ...action.area, shape }, { token: tokenOf(actor), fromSelf, name: item.name });
  if (!area) return undefined;
  // An area that starts from its user spares the user, except in a healing or utility action.
  const spared = fromSelf && action.kind !== "healing" && action.kind !== "utility" ? actor.uuid : undefined;
  const targets = area.tokens.filter(
    (token) => isCreature(token.actor) && token.actor.uuid !== spared && !token.actor.statuses.has("dead"),
  );
  setTargets(targets.filter(({ hidden }) => !hidden));
  return { area, targets };
}

/** Asks how to share rays or darts among several targets, unless there is exactly one for each. */
async function shareRays(usage: Usage, targets: Targetable[]): Promise<RollSetup | undefined> {
  const count = rayCount(usage);
  if (count === 1 || targets.length < 2 || targets.length === count) return { targets };
  const rows = targets.map((target, index) => {
    const { actor, token } = creatureOf(target);
    return {
      name: token?.name ?? actor.name,
      count: Math.floor(count / targets.length) + Number(index < count % targets.length),
    };
  });
  const answer = await askForm(t("dialog.share", { count }), "apps/share", { rows }, { roll: "dialog.roll" });
  const shares = answer
    ?.all("count")
    .map((typed, index) => readNumber(typed.trim() || "0", rows[index]?.name ?? "", { integer: true, min: 0 }));
  if (shares && sum(shares) !== count) throw new Refusal("rayCount", { count, given: sum(shares) });
  return (
    shares && { targets: targets.flatMap((target, index) => Array.from({ length: shares[index] ?? 0 }, () => target)) }
  );
}

function aim(actor: Actor.Implementation, usage: Usage): Promise<RollSetup | undefined> {
  const { shape } = usage.action.area;
  return shape ? placeFor(actor, usage, shape) : shareRays(usage, defaultTargets(actor, usage));
}

/** Puts what a player may not do alone to the DM, who makes the roll by allowing it. */
function askDM(actor: Actor.Implementation, title: Text, why: Text, request: RollRequest, aimed?: Targetable[]) {
  const targets = aimed?.map((target) => creatureOf(target).actor.uuid);
  const rows = [{ uuid: actor.uuid, label: why, roll: request, targets, answer: foundry.utils.randomID() }];
  return postCard(
    "request",
    { title: text("title.allow", { name: actor.name, what: say(title) }), rows, dm: true },
    { whisper: [...dmIds(), game.user.id] },
  );
}

function isWaived(title: Text, { text: why }: Refusal): Promise<boolean> {
  return confirm(say(title), `${say(why)} ${t(game.user.isGM ? "dialog.allow" : "dialog.askDM")}`);
}

function mayBeWaived(error: unknown, causes: readonly string[]): error is Refusal {
  return error instanceof Refusal && causes.includes(error.text.key) && game.users.activeGM !== null;
}

/** What a click on a roll button does. Nothing is written until every choice is made, so cancelling costs nothing. */
export async function rollByClick(
  actor: Actor.Implementation,
  asked: RollRequest,
  keys: Keys | undefined,
  setup: RollSetup = {},
): Promise<unknown> {
  if (actor.pack) throw new Refusal("inCompendium", { name: actor.name });
  checkOwner(game.user, actor.uuid);
  const state = await rollerFor(actor, asked);
  const first = prepare(state, asked, rules());
  const lack = mayBeWaived(first.usage?.payment.lack, LACKS) ? first.usage.payment.lack : undefined;
  if (lack && !(await isWaived(first.title, lack))) return undefined;
  if (!lack) checkPossible(first, asked, rules());

  const free = lack && asked.kind === "use" ? prepare(state, { ...asked, free: true }, rules()) : first;
  const chosen = await choose(free, keys, { targets: setup.targets ?? targetedTokens() });
  if (!chosen) return undefined;
  const { request, mode, asIs } = chosen;
  const { usage } = asIs ? free : prepare(state, request, rules());
  const aimed = usage && !setup.targets ? await aim(actor, usage) : {};
  if (!aimed) return undefined;
  const targets = aimed.targets ?? setup.targets;
  if (lack && !game.user.isGM) return askDM(actor, first.title, lack.text, request, targets);
  try {
    return await roll(actor, request, { ...setup, ...aimed, mode });
  } catch (error) {
    if (!mayBeWaived(error, ["refusal.unsensed"])) throw error;
    return (await isWaived(first.title, error)) && askDM(actor, first.title, error.text, request, targets);
  }
}
