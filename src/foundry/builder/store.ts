import { getProperty } from "dot-prop";
import { difference } from "../../core/builder/difference.ts";
import { readLedger } from "../../core/builder/ledger.ts";
import type { Plan } from "../../core/builder/plan.ts";
import type { Brief, Task } from "../../core/builder/work.ts";
import { levelOf } from "../../core/creature/abilities.ts";
import { derive } from "../../core/stats/derive.ts";
import type { ActorSystem, ItemState } from "../../core/model/state.ts";
import { Refusal } from "../../core/base/text.ts";
import { storedAt } from "../fields/stored-values.ts";
import { FITS_ITSELF } from "../documents/falling-maximum.ts";
import { copyItems } from "../world/item-copies.ts";
import { rules } from "../world/settings.ts";
import { actorState, party } from "../world/state.ts";
import { SYSTEM } from "../base/system.ts";
import { hiddenEntries } from "../world/hidden-entries.ts";
import { hasClass } from "./index.ts";
import type { Stock } from "./library.ts";

const LEDGER = `flags.${SYSTEM}.ledger`;
const SORT_GAP = 100_000;

/** The character as stored, so that no effect's change is written into it for good. */
export function briefFor(actor: Actor.Implementation, task: Task, { library }: Stock): Brief {
  const others = party().filter((member) => member !== actor && member.type === "character" && hasClass(member));
  return {
    task,
    actor: { ...actorState(actor), system: storedAt(actor, "system") as ActorSystem },
    ledger: readLedger(getProperty(actor._source, LEDGER)),
    library,
    rules: rules(),
    party: others.map((member) => levelOf(actorState(member))),
    dm: game.user.isGM,
    hides: hiddenEntries(),
    newId: () => foundry.utils.randomID(),
  };
}

function creationData(item: ItemState, sort: number, { documents }: Stock) {
  const source = documents.get(item.uuid);
  const [copy] = copyItems(source ? [source] : [], { idAt: () => item.id, container: "" });
  return { ...copy, _id: item.id, name: item.name, type: item.type, system: item.system, sort } as Item.CreateData;
}

/** One operation for each of: new items, changed items, removed items and the actor. Any with nothing to do is left out. */
export async function store(
  actor: Actor.Implementation,
  brief: Brief,
  plan: Plan,
  stock: Stock,
  name: string,
): Promise<void> {
  const { system, added, changed, removed } = difference(brief.actor, plan.actor);
  const last = Math.max(0, ...actor.items.map(({ sort }) => sort));
  const [seen, sees] = [brief.actor, plan.actor].map((state) => derive(state, brief.rules).senses.darkvision);
  const update = {
    ...system,
    "system.attributes.hp.value": plan.actor.system.attributes.hp.value,
    // Stated even if it stays the same, as a new Constitution would otherwise move it a second time.
    "system.attributes.hp.max": plan.actor.system.attributes.hp.max,
    [LEDGER]: plan.ledger,
    ...(name !== actor.name && { name }),
    ...(!actor.isToken && name !== actor.name && { "prototypeToken.name": name }),
    ...(!actor.isToken && seen !== sees && { "prototypeToken.sight.range": sees }),
  };
  if (added.length) {
    const data = added.map((item, index) => creationData(item, last + (index + 1) * SORT_GAP, stock));
    const made = (await actor.createEmbeddedDocuments("Item", data, { ...FITS_ITSELF, keepId: true })) ?? [];
    // A module may veto an item. Half a level is worse than none.
    if (made.length < added.length) {
      if (made.length)
        await actor.deleteEmbeddedDocuments(
          "Item",
          made.map(({ id }) => id),
        );
      throw new Refusal("notBuilt", { name: actor.name });
    }
  }
  if (changed.length)
    await actor.updateEmbeddedDocuments(
      "Item",
      changed.map(({ item, system: paths }) => ({ _id: item.id, ...paths })),
      { ...FITS_ITSELF },
    );
  if (removed.length)
    await actor.deleteEmbeddedDocuments(
      "Item",
      removed.map(({ id }) => id),
      { ...FITS_ITSELF },
    );
  await actor.update(update as Actor.UpdateData);
}
