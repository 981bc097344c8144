import * as v from "valibot";
import {
  flag,
  ITEM_TYPES,
  Refusal,
  registerRule,
  rowsOf,
  text,
  withArgs,
  words,
  type Button,
  type Draft,
  type EntryName,
  type Line,
  type Panel,
  type Rule,
  type Values,
  type View,
  type WorldHouse,
} from "../../core/index.ts";

const HOUSE = {
  world: {
    /** An `id` is a type and a name, as in "spell/Wish", so that the list holds in another world. */
    material: rowsOf({ id: words(), unlocked: flag() }),
  },
};

declare module "../../core/index.ts" {
  interface WorldHouse extends Values<typeof HOUSE.world> {}
}

type Row = WorldHouse["material"][number];

const Id = v.pipe(v.string(), v.regex(new RegExp(`^(${ITEM_TYPES.join("|")})/.+$`)));
const idOf = ({ type, name }: EntryName) => `${type}/${name}`;
const nameOf = (id: string) => id.slice(id.indexOf("/") + 1);
const rowOf = ({ material }: WorldHouse, id: string) => material.find((row) => row.id === id);
const idsOf = (rows: Row[], unlocked: boolean) => rows.filter((row) => row.unlocked === unlocked).map(({ id }) => id);

function unlockButton(id: string, label: Button["label"]): Button {
  return { label, question: text("material.forGood", { name: nameOf(id) }), command: "material-unlock", args: { id } };
}

const OPEN: Panel = {
  id: "material",
  label: "",
  buttons: [{ label: text("window.material"), open: "window:material" }],
};

const Exported = v.pipe(v.string(), v.parseJson(), v.object({ locked: v.array(Id), unlocked: v.array(Id) }));

/** Whatever is unlocked stays so. */
function merge({ world: { house } }: Draft, rows: Row[]): void {
  const all = new Map(house.material.map((row) => [row.id, row]));
  for (const row of rows) if (!all.get(row.id)?.unlocked) all.set(row.id, row);
  house.material = [...all.values()];
}

function tellDM(draft: Draft, key: string, data: Record<string, string | number>): void {
  draft.announce(text("window.material")).only = [];
  draft.say(text(`material.${key}`, data));
}

const lock = withArgs({ id: v.optional(Id), dropped: v.optional(v.string(), "") }, (draft, _actor: unknown, args) => {
  const entry = args.id ? undefined : draft.reader.entry(args.dropped);
  const id = args.id ?? (entry && idOf(entry));
  if (!id) throw new Refusal("lockItems");
  if (rowOf(draft.world.house, id)?.unlocked) throw new Refusal("unlockedForGood", { name: nameOf(id) });
  merge(draft, [{ id, unlocked: false }]);
  tellDM(draft, "isLocked", { name: nameOf(id) });
});

const unlock = withArgs({ id: Id }, (draft, _actor: unknown, { id }) => {
  if (rowOf(draft.world.house, id)?.unlocked !== false) throw new Refusal("notLocked", { name: nameOf(id) });
  merge(draft, [{ id, unlocked: true }]);
  draft.announce(text("window.material"));
  draft.say(text("material.isUnlocked", { name: nameOf(id) }));
});

const bring = withArgs({ list: v.string() }, (draft, _actor: unknown, { list }) => {
  const { success, output } = v.safeParse(Exported, list);
  if (!success) throw new Refusal("materialList");
  const { locked, unlocked } = output;
  merge(draft, [...locked.map((id) => ({ id, unlocked: false })), ...unlocked.map((id) => ({ id, unlocked: true }))]);
  tellDM(draft, "imported", { locked: locked.length, unlocked: unlocked.length });
});

function lines(rows: Row[], unlocked: boolean): Line[] {
  return idsOf(rows, unlocked)
    .toSorted((a, b) => a.localeCompare(b))
    .map((id) => ({
      id,
      label: nameOf(id),
      tags: [{ label: text(`material.type.${id.split("/")[0]}`) }],
      buttons: unlocked ? [] : [unlockButton(id, text("material.unlockIt"))],
    }));
}

function lists({ game }: View): Panel[] {
  const { material } = game.world.house;
  const open = { id: "unlocked", label: text("material.unlocked"), lines: lines(material, true) };
  const shown = open.lines.length ? [open] : [];
  if (!game.sender.dm) return shown;
  const list = { name: "list", label: text("material.list"), kind: "text" as const, wide: true };
  const value = JSON.stringify({ locked: idsOf(material, false), unlocked: idsOf(material, true) });
  const locked: Panel = {
    id: "locked",
    label: text("material.locked"),
    lines: lines(material, false),
    drop: { label: text("material.drop"), command: "material-lock" },
    buttons: [
      { label: text("material.export"), question: text("material.copy"), form: [{ ...list, value }] },
      { label: text("material.import"), question: text("material.paste"), form: [list], command: "material-import" },
    ],
  };
  return [locked, ...shown];
}

/** The DM keeps entries from the players until the campaign unlocks them, which is for good. */
export const unlockedMaterial: Rule = {
  id: "unlocked-material",
  options: {},
  on: {
    entry(event) {
      const { name } = event.entry;
      const id = idOf(event.entry);
      const row = rowOf(event.world.house, id);
      if (row?.unlocked === false) event.hidden = true;
      if (row?.unlocked || !v.is(Id, id)) return;
      event.button = row
        ? { ...unlockButton(id, text("material.unlock", { name })), icon: "lock", look: "chosen" }
        : { label: text("material.lock", { name }), icon: "lock-open", command: "material-lock", args: { id } };
    },
  },
  commands: () => ({
    "material-lock": { dm: true, run: lock },
    "material-unlock": { dm: true, run: unlock },
    "material-import": { dm: true, run: bring },
  }),
  panels: () => ({
    "window:material": lists,
    table: () => [OPEN],
    party: ({ game }) => (idsOf(game.world.house.material, true).length ? [OPEN] : []),
  }),
};

registerRule(unlockedMaterial, { topic: "growth", books: ["fiberverse"], position: 86, house: HOUSE });
