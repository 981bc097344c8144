import * as v from "valibot";
import { ITEM_TYPES } from "../../core/config.ts";
import type { Material } from "../../core/hooks/characters.ts";
import type { WorldHouse } from "../../core/house/index.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { Act, Panel } from "../../core/panel.ts";
import type { Rule } from "../../core/rule.ts";
import { text } from "../../core/text.ts";

const work = onDemand(() => import("./unlocked-material-work.ts"));

export type Row = WorldHouse["material"][number];

export const Id = v.pipe(v.string(), v.regex(new RegExp(`^(${ITEM_TYPES.join("|")})/.+$`)));
export const idOf = ({ type, name }: Material) => `${type}/${name}`;
export const nameOf = (id: string) => id.slice(id.indexOf("/") + 1);
export const rowOf = ({ material }: WorldHouse, id: string) => material.find((row) => row.id === id);
export const idsOf = (rows: Row[], unlocked: boolean) =>
  rows.filter((row) => row.unlocked === unlocked).map(({ id }) => id);

export function unlockAct(id: string, label: Act["label"]): Act {
  return { label, question: text("material.forGood", { name: nameOf(id) }), command: "material-unlock", args: { id } };
}

const OPEN: Panel = { id: "material", label: "", acts: [{ label: text("window.material"), open: "window:material" }] };

/** The DM keeps entries from the players until the campaign unlocks them, which is for good. */
export const unlockedMaterial: Rule = {
  id: "unlocked-material",
  options: {},
  hides: (entry, world) => rowOf(world, idOf(entry))?.unlocked === false,
  entryAct(entry, world) {
    const id = idOf(entry);
    const row = rowOf(world, id);
    const { name } = entry;
    if (row?.unlocked || !v.is(Id, id)) return undefined;
    if (row) return { ...unlockAct(id, text("material.unlock", { name })), icon: "lock", look: "chosen" };
    return { label: text("material.lock", { name }), icon: "lock-open", command: "material-lock", args: { id } };
  },
  commands: () => ({
    "material-lock": { dm: true, run: work.lock },
    "material-unlock": { dm: true, run: work.unlock },
    "material-import": { dm: true, run: work.bring },
  }),
  panels: () => ({
    "window:material": work.lists,
    table: () => [OPEN],
    party: ({ game }) => (idsOf(game.world.house.material, true).length ? [OPEN] : []),
  }),
};
