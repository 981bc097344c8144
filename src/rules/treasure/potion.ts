import type { ItemState } from "../../core/index.ts";

/**
 * A consumable that is called a potion, philter, elixir or oil. One that has been veiled is told by its complexities.
 */
export function isPotion({ type, name, system }: ItemState): boolean {
  const { complexities } = system.house;
  if (complexities.length) return complexities.some(({ kind }) => kind === "brew");
  return type === "consumable" && /\b(potion|philter|elixir|oil of)\b/i.test(name);
}
