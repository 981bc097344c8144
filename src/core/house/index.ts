import * as v from "valibot";
import * as combat from "./combat.ts";
import * as downtime from "./downtime.ts";
import * as exploration from "./exploration.ts";
import * as growth from "./growth.ts";
import * as people from "./people.ts";
import * as scenes from "./scenes.ts";
import * as table from "./table.ts";
import * as treasure from "./treasure.ts";
import * as vice from "./vice.ts";

/** What the house rules store under an actor's `system.house`. It is there whether or not they are on. */
export const ActorHouse = v.object({
  ...table.actor,
  ...combat.actor,
  ...scenes.actor,
  ...exploration.actor,
  ...vice.actor,
  ...downtime.actor,
  ...growth.actor,
  ...treasure.actor,
  ...people.actor,
});
export type ActorHouse = v.InferOutput<typeof ActorHouse>;

/** The same for an item. */
export const ItemHouse = v.object({
  ...combat.item,
  ...scenes.item,
  ...exploration.item,
  ...vice.item,
  ...downtime.item,
  ...growth.item,
  ...treasure.item,
  ...people.item,
});
export type ItemHouse = v.InferOutput<typeof ItemHouse>;

/** The same for the world. Only a DM's client can write it. */
export const WorldHouse = v.object({
  ...scenes.world,
  ...exploration.world,
  ...vice.world,
  ...downtime.world,
  ...growth.world,
  ...treasure.world,
  ...people.world,
});
export type WorldHouse = v.InferOutput<typeof WorldHouse>;
