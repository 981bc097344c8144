import * as v from "valibot";
import {
  forDM,
  isPhysical,
  Refusal,
  SCHOOLS,
  text,
  unveiled,
  withArgs,
  type Draft,
  type ItemState,
  type PhysicalItem,
} from "../../core/index.ts";
import { amend, complexity, type Complexity } from "./complexities.ts";
import { auraOf } from "./divination.ts";
import { KNOWLEDGE } from "./identify-items-state.ts";
import { ruleFor } from "./identifying.ts";
import { SIDE_EFFECT_IDS } from "./side-effects.ts";

const between = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const Name = v.pipe(v.string(), v.trim());
const ROW = {
  label: v.optional(Name),
  dc: v.optional(between(0, 100)),
  skills: v.optional(v.array(v.picklist(KNOWLEDGE))),
};

/** What the DM does to an item's secrets is kept from its owner's History. */
function secretly(draft: Draft, title: string, item: ItemState): PhysicalItem {
  if (!isPhysical(item)) throw new Refusal("cannotVeil", { name: item.name });
  if (!ruleFor(draft.rules, item)) throw new Refusal("ruleOff");
  draft.title = forDM(text(title));
  draft.secret = true;
  return item;
}

/** An item that has been veiled before keeps its complexities, as the DM may have edited them. */
export function veil(draft: Draft, shown: ItemState): PhysicalItem {
  const item = secretly(draft, "veil.hide", shown);
  const { house } = item.system;
  const truth = unveiled(item);
  if (!house.complexities.length) {
    house.aura = auraOf(draft, truth);
    const rows = ruleFor(draft.rules, item)?.complexities(draft, truth) ?? [];
    house.complexities = rows.map((row, index) => ({ ...row, id: `found${index}` }));
  }
  amend(item, house.complexities, { known: false, stirred: false });
  Object.assign(house, { auraKnown: false, countKnown: false, examined: [], tasters: [] });
  return item;
}

function rowOf({ system }: PhysicalItem, id: string): Complexity {
  const row = system.house.complexities.find((one) => one.id === id);
  if (!row) throw new Refusal("gone");
  return row;
}

const given = <Values extends object>(values: Values) =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<Values>;

const editing = (draft: Draft, uuid: string) => secretly(draft, "veil.edited", draft.item(uuid));

export const veilItem = withArgs({ item: v.string() }, (draft, _actor, { item }) => veil(draft, draft.item(item)));

/**
 * Gives a creature an unidentified item. The copy is disguised before it is first written, so no player sees what it
 * really is.
 */
export const handOut = withArgs({ dropped: v.string() }, (draft, actor: string | undefined, { dropped }) => {
  const holder = draft.actor(actor);
  const own = holder.items.find(({ uuid }) => uuid === dropped);
  if (own) return veil(draft, own);
  const entry = draft.reader.entry(dropped);
  if (!entry) throw new Refusal("notAnItem");
  Object.assign(veil(draft, draft.addItem(holder, entry)).system, { container: "", equipped: false, attuned: false });
});

/** Makes the complexity with this `id` known or unknown, or all of them if there is no `id`. */
export const reveal = withArgs(
  { item: v.string(), id: v.optional(v.string()), known: v.optional(v.boolean(), true) },
  (draft, _actor, { item: uuid, id, known }) => {
    const item = secretly(draft, known ? "veil.reveal" : "veil.hide", draft.item(uuid));
    amend(item, id === undefined ? item.system.house.complexities : [rowOf(item, id)], { known, stirred: false });
  },
);

export const editVeil = withArgs(
  {
    item: v.string(),
    coverName: v.optional(Name),
    aura: v.optional(v.picklist(SCHOOLS)),
    brewModifier: v.optional(between(-30, 30)),
    mustTaste: v.optional(v.boolean()),
  },
  (draft, _actor, { item, ...values }) => Object.assign(editing(draft, item).system.house, given(values)),
);

export const addComplexity = withArgs({ item: v.string(), ...ROW }, (draft, _actor, { item, ...values }) => {
  const { house } = editing(draft, item).system;
  if (!house.complexities.length) throw new Refusal("veilFirst");
  if (!values.label) throw new Refusal("blankComplexity");
  const row = { ...complexity("own", "", 10, ["arc"]), ...given(values), id: draft.newId() };
  house.complexities = [...house.complexities, row];
});

export const editComplexity = withArgs(
  { item: v.string(), id: v.string(), ...ROW, side: v.optional(v.picklist(["", ...SIDE_EFFECT_IDS])) },
  (draft, _actor, { item: uuid, id, side, ...values }) => {
    const item = editing(draft, uuid);
    const row = rowOf(item, id);
    amend(item, [row], given({ ...values, key: row.kind === "side" ? side : undefined }));
  },
);

export const removeComplexity = withArgs({ item: v.string(), id: v.string() }, (draft, _actor, { item: uuid, id }) => {
  const item = editing(draft, uuid);
  if (rowOf(item, id).kind === "brew") throw new Refusal("keepBrew");
  item.system.house.complexities = item.system.house.complexities.filter((row) => row.id !== id);
});

export const allowExamining = withArgs({ item: v.string() }, (draft, _actor, { item }) => {
  editing(draft, item).system.house.examined = [];
});
