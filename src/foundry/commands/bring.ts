import { getProperty } from "dot-prop";
import { formFrom, isAllowed } from "../../core/cards/candidates.ts";
import type { Card } from "../../core/cards/card.ts";
import { effectId } from "../../core/cards/create-use.ts";
import { canBring, formBearers } from "../../core/cards/creatures.ts";
import { saveOf } from "../../core/cards/prepare-item.ts";
import { prepare } from "../../core/cards/prepare.ts";
import { resolve } from "../../core/cards/resolve.ts";
import { idFrom } from "../../core/base/ids.ts";
import type { ActorState } from "../../core/model/state.ts";
import { sumOf } from "../../core/base/numbers.ts";
import { Refusal } from "../../core/base/text.ts";
import { cardRules } from "../../rules/selection.ts";
import { factsOf, findCard } from "../messages/facts.ts";
import { indexWith } from "../base/packs.ts";
import { actorState, findActor, formIdOf } from "../world/state.ts";
import { SYSTEM } from "../base/system.ts";
import type { Result } from "./order.ts";
import type { Write } from "./plan.ts";
import { checkOwner } from "../world/rights.ts";
import { summon } from "./summon.ts";
import type { History } from "../../core/history/history.ts";
import type { Form } from "../../core/model/effect.ts";

type Creatures = NonNullable<Card["creatures"]>;
const FIELDS = ["details.type", "details.cr", "attributes.movement"];
const MOST_SUMMONED = 50;

async function choicesFor(
  creatures: Creatures,
  bearer: ActorState | undefined,
): Promise<{ id: string; label: string }[]> {
  const pack = game.packs.get(`${SYSTEM}.monsters`);
  const index = pack && (await indexWith(pack, FIELDS));
  const allowed = (index?.contents ?? []).filter((entry) => {
    const [type = "", cr = 0, movement = {}] = FIELDS.map((path): unknown => getProperty(entry, `system.${path}`));
    return isAllowed(
      creatures,
      { name: entry.name ?? "", type: String(type), cr: Number(cr), movement: movement as Record<string, unknown> },
      bearer,
    );
  });
  return allowed
    .map(({ uuid, name = "" }) => ({ id: uuid, label: name }))
    .toSorted((a, b) => a.label.localeCompare(b.label));
}

/** A form's attacks and traits, with the creature's own attack bonuses and DCs. */
function formItems(creature: ActorState, effect: string) {
  return creature.items.map(({ id, name, img, type, system }) => {
    const actions = system.actions.map((action) => {
      if (action.kind === "rider") return action;
      const { test, usage } = prepare(creature, { kind: "use", item: id, action: action.id }, []);
      const dc = usage && saveOf(usage)?.dc;
      const fixed = test?.kind === "attack" ? { fixedAttack: sumOf(test.modifiers).total, bonus: 0 } : {};
      return { ...action, ...fixed, save: { ...action.save, dc: dc ? String(dc) : "" } };
    });
    return {
      _id: idFrom(effect + creature.uuid + id),
      name,
      img,
      type,
      system: { ...system, actions },
      flags: { [SYSTEM]: { form: effect } },
    };
  });
}

function transform(
  history: History,
  id: string,
  card: Card,
  form: Form,
  creature: ActorState,
  { uuid, effect }: { uuid: string; effect: string },
): Write[] {
  const held = history.view().actor(uuid).effects[effect];
  if (!held || held.maker !== card.actor.uuid) throw new Refusal("formEnded");
  if (held.form) throw new Refusal("formChosen", { name: held.form.name });
  const command = { type: "form" as const, actor: uuid, id: effect, form };
  // The step names the card, so it is taken back with that card and not by itself.
  history.edit({
    put: [{ id: idFrom(`${id} ${uuid}`), title: card.title, content: { kind: "command", command }, card: id }],
  });
  const items = formItems(creature, effect).map(({ _id, ...data }) => ({ uuid: `${uuid}.Item.${_id}`, data }));
  const old = findActor(uuid)?.items.filter(
    (item) => formIdOf(item) !== undefined && !items.some((one) => one.uuid === item.uuid),
  );
  return [
    ...(old ?? []).map((item) => ({ action: "delete" as const, uuid: item.uuid })),
    ...items.map((item) => ({ action: "create" as const, ...item })),
  ];
}

/** Summons what a card may bring, or gives its form. With no `creature`, this only says which there are. */
export async function bring(
  history: History,
  id: string,
  { message: messageId, creature: wanted }: { message: string; creature?: string },
  sender: User.Implementation,
): Promise<{ choices?: Result["choices"]; writes?: Write[] }> {
  if (!game.user.isGM) throw new Refusal("noDM");
  const card = factsOf(findCard(messageId), "roll");
  const { creatures } = card;
  const [summoner, bearers] = [findActor(card.actor.uuid), formBearers(card)];
  checkOwner(sender, card.actor.uuid);
  if (!creatures || !summoner || !canBring(resolve(card, cardRules(card))))
    throw new Refusal("noButton", { id: "bring" });
  const first = creatures.use === "summon" ? undefined : findActor(bearers[0]?.uuid ?? "");
  const choices = await choicesFor(creatures, first && actorState(first));
  if (!choices.length) throw new Refusal("noCreatures");
  if (wanted === undefined) return { choices };

  const chosen = choices.find((choice) => choice.id === wanted || choice.label === wanted);
  const creature: unknown = chosen && (await fromUuid(chosen.id as `Actor.${string}`));
  if (!(creature instanceof Actor)) throw new Refusal("wrongCreature", { name: wanted });
  if (creatures.use === "summon") {
    const concentrates = card.effects?.[0]?.state.conditions.includes("concentrating");
    const focus = concentrates ? effectId(card, 0) : undefined;
    if (focus && !history.view().actor(summoner.uuid).effects[focus]) throw new Refusal("formEnded");
    const summoned = { card: messageId, focus, by: summoner.uuid };
    return { writes: await summon(summoner, creature, Math.min(creatures.count, MOST_SUMMONED), summoned, id) };
  }
  const state = actorState(creature);
  return {
    writes: bearers.flatMap((bearer) => transform(history, id, card, formFrom(state, creatures), state, bearer)),
  };
}
