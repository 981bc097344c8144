import { copyCard, family } from "../cards/children.ts";
import { remake } from "./remake.ts";
import { same } from "../model/changes.ts";
import { effectsOn } from "../creature/conditions.ts";
import { idFrom } from "../base/ids.ts";
import { Refusal, text } from "../base/text.ts";
import { hasExpired } from "../time/time.ts";
import type { Cards } from "./cards.ts";
import { HasDependents, type Dependent, type Later } from "../model/dependents.ts";
import type { History, StepResult } from "./history.ts";
import { mayUndo } from "./orders.ts";
import type { Past } from "./past.ts";
import { byPlace, comparePlaces } from "../model/place.ts";
import { subjectsOf } from "./run-step.ts";
import { takeBack, voidCard } from "./take-back.ts";

/** Follows an order's corrections through the later cards and steps, until nothing more changes. */
class Conclusion {
  /** What has had to be taken back, and whether the sender could have done that themselves. */
  readonly dependents: (Dependent & { allowed: boolean })[] = [];
  readonly #history: History;
  readonly #cards: Cards;
  readonly #shown = new Set<StepResult>();
  /** The cards that the order has pressed. They are the correction itself, so they are not made afresh. */
  readonly #pressed: Set<string>;
  /** For each card that has been made afresh: the past that its facts now rest on. */
  readonly #pasts = new Map<string, Past>();

  constructor(history: History, cards: Cards) {
    this.#history = history;
    this.#cards = cards;
    this.#pressed = new Set(cards.changed.keys());
  }

  run(): void {
    do this.#showOutcomes();
    while (this.#takeBackBlocked() || this.#remakeCards());
  }

  /** Has each card whose steps have run again show what they now come to. That may call for a save, or spare one. */
  #showOutcomes(): void {
    for (;;) {
      const fresh = [...this.#history.outcomes.values()].filter((outcome) => !this.#shown.has(outcome));
      if (!fresh.length) return;
      for (const outcome of fresh) this.#shown.add(outcome);
      const messages = fresh.flatMap(({ step }) => (step.content.kind === "card" && step.card) || []);
      for (const message of new Set(messages)) this.#cards.edit(message, () => {}, { onlyFocus: true });
    }
  }

  #takeBackBlocked(): boolean {
    const history = this.#history;
    const [step] = [...history.blocked.values()].toSorted(byPlace);
    if (!step) return false;
    const { reader, sender } = history.view();
    const names = subjectsOf(step.content).flatMap((uuid) => reader.actor(uuid)?.name ?? []);
    this.dependents.push({ id: step.id, title: step.title, names, allowed: sender.dm || mayUndo(step, sender) });
    takeBack(history, this.#cards, step);
    return true;
  }

  /** The cards of the corrected creatures that were rolled or applied after the earliest correction, oldest first. */
  #laterCards() {
    const { replayed, earliest } = this.#history;
    const isLater = (place: number[] | undefined) => place !== undefined && comparePlaces(place, earliest) >= 0;
    const entries = [...replayed].flatMap((uuid) => this.#history.journal(uuid).entries);
    const applied = entries.flatMap(
      ({ card, place, content }) => (content.kind === "card" && isLater(place) && card) || [],
    );
    const rolled = this.#cards.recent().filter(({ card }) => {
      const creatures = () => family(card).flatMap(({ actor, targets }) => [actor, ...targets].map(({ uuid }) => uuid));
      return isLater(card.after) && [card.needs?.actor ?? "", ...creatures()].some((uuid) => replayed.has(uuid));
    });
    return [...new Set([...applied, ...rolled.map(({ message }) => message)])]
      .flatMap((message) => (this.#pressed.has(message) ? [] : (this.#cards.find(message) ?? [])))
      .toSorted((a, b) => comparePlaces(a.card.after ?? [], b.card.after ?? []));
  }

  /** Stops at the first card that changes, since what follows from that may bear on the later ones. */
  #remakeCards(): boolean {
    const history = this.#history;
    for (const posted of this.#laterCards()) {
      const { message } = posted;
      const earlier = this.#pasts.get(message) ?? history.storedPast();
      if (posted.card.void || earlier === history.past()) continue;
      this.#pasts.set(message, history.past());
      const card = copyCard(posted.card);
      // A roll that has done nothing stands in nobody's way, even if it could no longer have been made.
      if (remake(history, { ...posted, card }, earlier) || !family(card).some(({ done }) => done.length)) {
        if (same(card, posted.card)) continue;
        this.#cards.edit(message, (facts) => Object.assign(facts, card), { isRuling: true });
        return true;
      }
      this.dependents.push({
        id: message,
        title: card.title,
        names: [card.actor.name],
        allowed: history.setting.sender.dm,
      });
      this.#cards.edit(message, voidCard);
      return true;
    }
    return false;
  }
}

/** An effect that a correction has brought back may have run out since the last step of its bearer. */
function endWhatRanOut(history: History, seed: string): void {
  for (const uuid of history.replayed) {
    const game = history.view(uuid);
    const bearer = game.reader.actor(uuid);
    if (!bearer || !effectsOn(bearer).some(([, effect]) => hasExpired(effect, game.now))) continue;
    const content = { kind: "command" as const, command: { type: "expire" as const, bearers: [uuid] } };
    history.edit({
      put: [{ id: idFrom(`${seed} ${uuid}`), title: text("history.expire"), content, by: undefined }],
    });
  }
}

/**
 * Ends an order that may have corrected the past. Later cards follow it, and the later changes that can no longer be
 * done are taken back, if the sender may do that and has agreed to it.
 */
export function conclude(history: History, cards: Cards, seed: string, later: Later): void {
  if (!history.replayed.size) return;
  const conclusion = new Conclusion(history, cards);
  conclusion.run();
  const { dependents } = conclusion;
  if (!dependents.every(({ allowed }) => allowed)) throw new Refusal("othersDepend");
  const isAgreed = ({ id }: Dependent) => later === true || (Array.isArray(later) && later.includes(id));
  if (!dependents.every(isAgreed))
    throw new HasDependents(dependents.map(({ id, title, names }) => ({ id, title, names })));
  endWhatRanOut(history, seed);
}
