import type { ActorState } from "../../core/model/state.ts";
import { slug } from "../../core/base/slug.ts";
import { identifierOf } from "../../core/creature/values.ts";
import { itemPacks } from "./packs.ts";

/** Names by identifier: of the tools in our packs, and of those that the creature carries or is trained in. */
export function toolNames({ items, system }: ActorState): Map<string, string> {
  const listed = itemPacks().flatMap(({ index }) => index.contents as { name?: string; type?: string }[]);
  return new Map([
    ...system.tools.map(({ id }) => [id, id.replaceAll("-", " ")] as const),
    ...items.flatMap((item) => (item.type === "tool" ? [[identifierOf(item), item.name] as const] : [])),
    ...listed.flatMap(({ name = "", type }) => (type === "tool" ? [[slug(name), name] as const] : [])),
  ]);
}
